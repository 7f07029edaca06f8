"""A trap file: the fields asked of one page type, its values and its traps."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal, Self

import pydantic
from pydantic import AfterValidator, BeforeValidator, model_validator

from twinbench.fields import Field, ValueType
from twinbench.files import InputModel, plain_key, suggestion
from twinbench.suites.suite import TrapKind
from twinbench.suites.synthetic.generators import Recipe, RecipeEntry, in_drawing_order
from twinbench.yaml_files import read_yaml

MAX_VALUES = 300
_DECOY_IS_OPTIONAL = ("famous", "default")
_TEMPLATE_NAMES = ("field", "json_ld", "lang", "slot", "target", "trap")


def _usable_in_templates(name: str) -> str:
    if not name.isidentifier() or name.startswith("_"):
        raise ValueError("a name is letters, digits and _, and starts with a letter")
    if name in _TEMPLATE_NAMES:
        raise ValueError(f"templates already use the name {name!r}")
    return name


def _as_locale(name: str) -> str:
    from babel import localedata

    language, _, region = name.replace("-", "_").partition("_")
    locale = f"{language.lower()}_{region.upper()}"
    if not (language.isalpha() and region.isalpha() and localedata.exists(locale)):
        raise ValueError("expected a language and a country, such as en_US, en_GB, de_DE or ja_JP")
    return locale


Name = Annotated[str, AfterValidator(_usable_in_templates)]
Text = Annotated[str, pydantic.StringConstraints(strip_whitespace=True, min_length=1)]


class AskedField(InputModel):
    type: Annotated[ValueType, BeforeValidator(plain_key)]
    description: Text
    unit: Text | None = None
    options: tuple[Text, ...] = ()

    @model_validator(mode="after")
    def _options_fit_type(self) -> Self:
        if bool(self.options) != (self.type == "enum"):
            raise ValueError("an enum lists its options, and no other type has any")
        return self


class TrapEntry(InputModel):
    field: str
    kind: Annotated[TrapKind, BeforeValidator(plain_key)]
    why: Text
    line: Text | None = None
    line_at: Text | None = None
    blank: str | None = None
    decoy: Text | None = None
    decoy_line: Text | None = None
    decoy_at: Text = "after"
    scored: bool = True
    values: dict[Name, RecipeEntry] = pydantic.Field(default={}, max_length=MAX_VALUES)

    @model_validator(mode="after")
    def _decoy_fits_kind(self) -> Self:
        if (self.kind == "none") != (self.decoy is None) and self.kind not in _DECOY_IS_OPTIONAL:
            raise ValueError(
                "a trap of kind none has no decoy, and every other kind has one, except famous and default"
            )
        if self.blank is not None and self.kind != "neighbour":
            raise ValueError("only a trap of kind neighbour has a blank")
        if self.line_at and not self.line:
            raise ValueError("line_at needs a line")
        return self


class Wording(InputModel):
    """How `wild` asks for a field and states it. A label with `_` in it is a phrase around the value."""

    brief: tuple[Text, ...] = ()
    labels: tuple[Text, ...] = ()
    lookalikes: tuple[Text, ...] = ()
    shown_as: Text = "_"
    property: Text | None = None

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        answers = {label.lower() for label in (*self.labels, *self.brief)}
        for label in self.lookalikes:
            if label.lower() in answers:
                raise ValueError(f"the look-alike {label!r} names the field itself, so it would be an answer")
        if "_" not in self.shown_as:
            raise ValueError("shown_as needs a _ where the value goes")
        return self


class WildSection(InputModel):
    site: Literal["shop", "media", "travel", "market", "organisation"] = "organisation"
    marked_up_as: str = "WebPage"
    others: RecipeEntry | None = None
    fields: dict[str, Wording] = pydantic.Field(default={})


class TrapFile(InputModel):
    description: str = ""
    locale: Annotated[str, AfterValidator(_as_locale)] = "en_US"
    fields: dict[Name, AskedField] = pydantic.Field(min_length=1)
    values: dict[Name, RecipeEntry] = pydantic.Field(max_length=MAX_VALUES)
    traps: dict[Text, TrapEntry] = pydantic.Field(min_length=1)
    wild: WildSection = WildSection()

    @model_validator(mode="after")
    def _names_agree(self) -> Self:
        if len({name.lower().replace("_", "") for name in self.fields}) < len(self.fields):
            raise _mistake("two differ only in letter case or _, which replies need not keep", "fields")
        for name in self.wild.fields:
            if name not in self.fields:
                known = suggestion(name, list(self.fields))
                raise _mistake(f"no field is named {name!r}{known}", "wild", "fields", name)
        for name, trap in self.traps.items():
            if trap.field not in self.fields:
                known = suggestion(plain_key(trap.field), list(self.fields))
                raise _mistake(f"no field is named {trap.field!r}{known}", "traps", name, "field")
            recipes = self.values | trap.values
            for field in self.fields:
                if field not in recipes or recipes[field].count:
                    raise _mistake(f"trap {name!r} needs one value named {field!r}", "fields", field)
        return self


def _mistake(cause: str, *keys: str) -> pydantic.ValidationError:
    """An error at a key, so that the message gives that key's line."""
    return pydantic.ValidationError.from_exception_data(
        "", [{"type": "value_error", "loc": keys, "input": None, "ctx": {"error": ValueError(cause)}}]
    )


@dataclass(frozen=True)
class PageType:
    name: str
    path: Path
    file: TrapFile

    @cached_property
    def fields(self) -> tuple[Field, ...]:
        asked = self.file.fields.items()
        return tuple(
            Field(name, field.type, field.description, field.unit, field.options) for name, field in asked
        )

    @property
    def language(self) -> str:
        return self.file.locale.partition("_")[0]

    @property
    def traps(self) -> list["Trap"]:
        return [Trap(self, name, entry) for name, entry in self.file.traps.items()]


@dataclass(frozen=True)
class Trap:
    page_type: PageType
    name: str
    entry: TrapEntry

    @property
    def id(self) -> str:
        return f"{self.page_type.name}/{self.name}"

    @property
    def place(self) -> str:
        return f"{self.page_type.path}, trap {self.name!r}"

    @property
    def target(self) -> AskedField:
        return self.page_type.file.fields[self.entry.field]

    @property
    def wording(self) -> Wording:
        return self.page_type.file.wild.fields.get(self.entry.field) or Wording()

    @property
    def labels(self) -> tuple[str, ...]:
        return self.wording.labels or (self.entry.field.replace("_", " ").capitalize(),)

    @cached_property
    def recipes(self) -> dict[str, Recipe]:
        return in_drawing_order(self.page_type.file.values | self.entry.values)

    @cached_property
    def values_that_fix_the_truth(self) -> list[list[str]]:
        """For each exact relation that the truth is in, such as a total, its other values."""
        relations = [{name, *recipe.generator.fixed_by()} for name, recipe in self.recipes.items()]
        target = {self.entry.field}
        return [sorted(names - target) for names in relations if names > target]


def read_page_type(name: str, path: Path) -> PageType:
    return PageType(name, path, read_yaml(path, TrapFile, as_typed=True))
