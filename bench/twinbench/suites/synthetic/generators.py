"""Generators of names, codes and choices, and the reading of one entry under `values`."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import BeforeValidator, Field, PlainValidator

from twinbench.errors import InputError
from twinbench.files import InputModel, plain_key, suggestion
from twinbench.suites.synthetic.drawing import Draw, Drawn, Generator, Value
from twinbench.suites.synthetic.measures import Date, Duration, Money, NameList, Number, Time
from twinbench.suites.synthetic.name_pieces import Pieces

_DRAWS_FOR_A_NEW_VALUE = 200
_JINJA_TAG = re.compile(r"\{[{%].*?[}%]\}", re.DOTALL)
_NAME_IN_TAG = re.compile(r"""'[^']*'|"[^"]*"|[.|] *\w+|(\w+)""")
_PLACEHOLDERS = {"#": "0123456789", "%": "123456789", "?": "ABCDEFGHJKLMNPRSTUVWXYZ", "*": "0123456789abcdef"}

Record = Annotated[
    dict[str, str],
    BeforeValidator(lambda item: {"text": item} if isinstance(item, str) else item),
    Field(min_length=1),
]


class Choice(Generator):
    """One of a list. An item with several keys is its first, and has the others as attributes."""

    of: list[Record] = Field(min_length=1)

    def uses(self) -> list[str]:
        tags = _JINJA_TAG.findall("\n".join(text for item in self.of for text in item.values()))
        return list(filter(None, _NAME_IN_TAG.findall(" ".join(tags))))

    def make(self, draw: Draw) -> Value:
        item = {key: draw.fill(text, draw.earlier) for key, text in draw.pick(self.of).items()}
        return Value.of({"text": next(iter(item.values()))}, item)


class Code(Generator):
    pattern: str = Field(min_length=1)

    def make(self, draw: Draw) -> Value:
        return Value.of({"text": _coded(self.pattern, draw)})


def _coded(pattern: str, draw: Draw) -> str:
    return "".join(draw.pick(_PLACEHOLDERS[mark]) if mark in _PLACEHOLDERS else mark for mark in pattern)


def _invented(pieces: tuple[Pieces, ...], draw: Draw) -> tuple[str, str]:
    """A name, and the same in ASCII."""
    written, plain = zip(*[draw.pick(choices) for choices in pieces], strict=True)
    return "".join(written), "".join(plain)


class Person(Generator):
    def make(self, draw: Draw) -> Value:
        names = draw.locale.names
        first, plain_first = draw.pick(names.given)
        last, plain_last = _invented(names.surname, draw)
        return Value.of(
            {"text": f"{last} {first}" if names.surname_first else f"{first} {last}"},
            {
                "first": first,
                "last": last,
                "slug": f"{plain_first}-{plain_last}",
                "user": f"{plain_first}.{plain_last}",
            },
            traces=(last, plain_last),
        )


class Brand(Generator):
    def make(self, draw: Draw) -> Value:
        name, slug = _invented(draw.locale.names.brand, draw)
        parts = {"short": name, "slug": slug, "domain": f"{slug}.example"}
        return Value.of({"text": self.in_full(name, draw)}, parts, traces=(name, slug))

    def in_full(self, name: str, draw: Draw) -> str:
        return name


class Company(Brand):
    suffix: NameList = Field(default=[])

    def in_full(self, name: str, draw: Draw) -> str:
        return name + draw.locale.space + draw.pick(self.suffix or draw.locale.company_suffixes)


class Town(Generator):
    def make(self, draw: Draw) -> Value:
        name, slug = _invented(draw.locale.names.town, draw)
        return Value.of({"text": name}, {"slug": slug, "postcode": _coded(draw.locale.postcode, draw)})


class Street(Generator):
    def make(self, draw: Draw) -> Value:
        name, _ = _invented(draw.locale.names.street, draw)
        text = draw.locale.street.format(name=name, number=draw.below(98) + 1, block=draw.below(6) + 1)
        return Value.of({"text": text}, {"name": name})


class Phone(Generator):
    format: str | None = None

    def make(self, draw: Draw) -> Value:
        national = _coded(draw.pick(draw.locale.phones), draw)
        international = f"+{draw.locale.calling_code} {national.lstrip('0(').replace(')', '')}"
        machine = international.replace(" ", "").replace("-", "")
        spellings = {"national": national, "international": international, "machine": machine}
        return Value.of(spellings, format=self.format)


GENERATORS: dict[str, type[Generator]] = {
    generator.__name__.lower(): generator
    for generator in (
        Brand,
        Choice,
        Code,
        Company,
        Date,
        Duration,
        Money,
        Number,
        Person,
        Phone,
        Street,
        Time,
        Town,
    )
}


class _Repetition(InputModel):
    count: int | None = Field(default=None, ge=1, le=200)
    unlike: NameList = Field(default=[])


@dataclass(frozen=True, slots=True)
class Recipe:
    """A generator, and how many different values it makes."""

    generator: Generator
    count: int | None = None
    unlike: tuple[str, ...] = ()

    def make(self, draw: Draw) -> Value | list[Value]:
        if not (self.count or self.unlike):
            return self.generator.make(draw)
        taken = {value for name in self.unlike for value in listed(draw.value(name))}
        made: list[Value] = []
        for _ in range(_DRAWS_FOR_A_NEW_VALUE * (self.count or 1)):
            if (value := self.generator.make(draw)) not in taken:
                taken.add(value)
                made.append(value)
                if len(made) == (self.count or 1):
                    return made if self.count else value
        raise InputError("it has too few different values for its count or unlike")


def listed(drawn: Value | list[Value]) -> list[Value]:
    return drawn if isinstance(drawn, list) else [drawn]


def _read_recipe(entry: object) -> Recipe:
    if not isinstance(entry, dict):
        return Recipe(Choice.model_validate({"of": entry if isinstance(entry, list) else [entry]}))
    options = {plain_key(key): option for key, option in entry.items()}
    name = plain_key(options.pop("make", ""))
    if name not in GENERATORS:
        cause = f"no generator is named {name!r}" if name else "`make` is missing"
        raise ValueError(cause + suggestion(name, list(GENERATORS)))
    repetition = _Repetition.model_validate(
        {key: options.pop(key) for key in ("count", "unlike") if key in options}
    )
    return Recipe(GENERATORS[name].model_validate(options), repetition.count, tuple(repetition.unlike))


RecipeEntry = Annotated[Recipe, PlainValidator(_read_recipe)]


def in_drawing_order(recipes: Mapping[str, Recipe], *wanted: str) -> dict[str, Recipe]:
    """Put each value after those it uses. If some are `wanted`, leave out what they do not need."""
    ordered: dict[str, Recipe] = {}
    waiting = dict(recipes)

    def place(name: str) -> None:
        if recipe := waiting.pop(name, None):
            for used in (*recipe.generator.uses(), *recipe.unlike):
                place(used)
            ordered[name] = recipe

    for name in wanted or recipes:
        place(name)
    return ordered


def draw_values(
    recipes: Mapping[str, Recipe], key: str, locale: str, fill: Callable[[str, Drawn], str]
) -> Drawn:
    """Each value has dice of its own, so adding one changes no other."""
    drawn: Drawn = {}
    for name, recipe in recipes.items():
        try:
            drawn[name] = recipe.make(Draw(f"{key}/{name}", locale, drawn, fill))
        except InputError as error:
            raise InputError(f"value {name!r}: {error}") from None
        except ArithmeticError:
            raise InputError(f"value {name!r}: the number grows too large") from None
    return drawn
