"""Finds values in running text."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from twinbench.fields import ValueType
from twinbench.values import free_text
from twinbench.values.compare import reader_of, values_in
from twinbench.values.convention import Convention, ValueMatch, convention_of
from twinbench.values.json_values import clean


@dataclass(frozen=True, slots=True)
class Mention:
    start: int
    end: int
    text: str


def find_values(
    text: str, *, type: ValueType, locale: str = "en_US", unit: str | None = None
) -> list[Mention]:
    """Everything that looks like a value of the type. For text and person, runs of capitalised words."""
    convention = convention_of(locale, unit)
    if reader_of(type):
        return _mentions(
            text, ((one.start, one.end) for one in _found(text, type, convention) if one.evident)
        )
    return _mentions(text, free_text.find_names(text))


def find_mentions(
    text: str, value: str, *, type: ValueType, locale: str = "en_US", unit: str | None = None
) -> list[Mention]:
    """Every statement of the value, in any spelling. A value that is not of its type is sought as text.

    A bare `379` mentions `$379`. A bare `15` mentions `15 minutes` only where it is the whole text, as in
    an attribute: small numbers are everywhere.
    """
    convention, reader = convention_of(locale, unit), reader_of(type)
    sought = values_in(value, type, convention)
    if not (reader and sought and all(reader.equal(other, sought[0], convention) for other in sought)):
        return _mentions(text, free_text.find_spelling(text, clean(value), type == "person"))
    whole_length = len(text.strip())
    spans = (
        (one.start, one.end)
        for one in _found(text, type, convention)
        if (one.evident or type not in ("duration", "number") or one.end - one.start == whole_length)
        and reader.equal(one.value, sought[0], convention)
    )
    return _mentions(text, spans)


@lru_cache(maxsize=4)
def _found(text: str, type: ValueType, convention: Convention) -> tuple[ValueMatch[Any], ...]:
    """Twinning and checking search one page several times over."""
    reader = reader_of(type)
    return tuple(reader.find(text, convention)) if reader else ()


def _mentions(text: str, spans: Iterable[tuple[int, int]]) -> list[Mention]:
    return [Mention(start, end, text[start:end]) for start, end in spans]
