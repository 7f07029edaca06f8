"""The constants by which a plain file describes its `extract`, such as `COSTS_NOTHING = True`."""

import ast
from collections.abc import Mapping
from typing import Any

import pydantic

from twinbench.adapters.adapter import Settings
from twinbench.errors import InputError
from twinbench.fields import Field
from twinbench.files import InputModel, validated


class Declared(InputModel):
    model_config = pydantic.ConfigDict(alias_generator=str.upper)

    takes_instruction: bool = True
    costs_nothing: bool = False
    missing_words: tuple[str, ...] = ()
    covers_fields: tuple[str, ...] | None = None
    """Names and types of fields."""
    takes_settings: dict[str, bool | int | float | str] = pydantic.Field(default_factory=dict)
    """Their defaults. `extract` gets each as a keyword argument."""
    takes_model: bool = False

    @property
    def conditions(self) -> tuple[str, ...]:
        return ("with", "without") if self.takes_instruction else ("none",)

    def covers(self, field: Field) -> bool:
        return self.covers_fields is None or not {field.name, field.type}.isdisjoint(self.covers_fields)

    def settings_model(self, base: type[Settings]) -> type[Settings]:
        own: dict[str, Any] = {name: (type(value), value) for name, value in self.takes_settings.items()}
        return pydantic.create_model(base.__name__, __base__=base, **own) if own else base

    def arguments(self, settings: Settings) -> dict[str, Any]:
        return {name: getattr(settings, name) for name in self.takes_settings}


_NAMES = {name.upper() for name in Declared.model_fields}


def declared_in(constants: Mapping[str, object], place: str) -> Declared:
    return validated(Declared, {name: constants[name] for name in _NAMES & constants.keys()}, place)


def literal_constants(tree: ast.Module, place: str) -> dict[str, object]:
    """Read from the source, for a file that cannot be imported here."""
    constants = {}
    for statement in tree.body:
        match statement:
            case (
                ast.Assign(targets=[ast.Name(id=name)], value=value)
                | ast.AnnAssign(target=ast.Name(id=name), value=ast.expr() as value)
            ) if name in {*_NAMES, "REVISION"}:
                try:
                    constants[name] = ast.literal_eval(value)
                except (ValueError, TypeError):
                    raise InputError(
                        f"{place}, line {statement.lineno}: {name} must be written out, not computed"
                    ) from None
    return constants
