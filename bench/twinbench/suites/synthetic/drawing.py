"""Seeded values. They come from hashes alone, so no library's version can change a page."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from hashlib import sha256
from typing import TypeVar

from twinbench.errors import InputError
from twinbench.files import InputModel, suggestion
from twinbench.suites.synthetic.locales import LOCALES, Locale

Item = TypeVar("Item")


class Value(str):
    """A drawn value. It is its own text, and its other forms are attributes: `{{ price.machine }}`."""

    _spellings: tuple[str, ...] = ()
    """The forms that state the whole value."""
    _traces: tuple[str, ...] = ()
    """Parts that would give it away, such as a surname."""
    _kind = "text"
    _amount: Decimal | None = None
    """Its size, for values drawn relative to it."""

    @classmethod
    def of(
        cls,
        spellings: Mapping[str, str],
        parts: Mapping[str, str] | None = None,
        *,
        format: str | None = None,
        traces: tuple[str, ...] = (),
        kind: str = "text",
        amount: Decimal | None = None,
    ) -> "Value":
        """The text is the spelling named by `format`, or else the first."""
        if format and format not in spellings:
            raise InputError(f"no format is named {format!r}{suggestion(format, list(spellings))}")
        text = spellings[format] if format else next(iter(spellings.values()))
        value = cls(text)
        vars(value).update(spellings, **(parts or {}))
        value._spellings, value._traces = (text, *spellings.values()), traces
        value._kind, value._amount = kind, amount
        return value


Drawn = dict[str, Value | list[Value]]


@dataclass(slots=True)
class Draw:
    """What a generator works with: dice of its own, the page's locale and the values before it."""

    key: str
    locale_name: str
    earlier: Drawn
    fill: Callable[[str, Drawn], str]
    rolls: int = 0

    def below(self, limit: int) -> int:
        self.rolls += 1
        return int.from_bytes(sha256(f"{self.key}/{self.rolls}".encode()).digest()) % limit

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self.below(2**32))

    @property
    def locale(self) -> Locale:
        if self.locale_name not in LOCALES:
            known = ", ".join(LOCALES)
            raise InputError(
                f"this generator writes only {known}; in {self.locale_name}, use a list or a code"
            )
        return LOCALES[self.locale_name]

    def value(self, name: str) -> Value | list[Value]:
        if name not in self.earlier:
            raise InputError(f"no value is named {name!r}, or it depends on this one")
        return self.earlier[name]


class Generator(InputModel):
    """One entry under `values`."""

    def make(self, draw: Draw) -> Value:
        raise NotImplementedError

    def uses(self) -> Sequence[str]:
        """The names that must be drawn first."""
        return ()

    def fixed_by(self) -> Sequence[str]:
        """The values that decide this one exactly, with no chance left in it."""
        return ()
