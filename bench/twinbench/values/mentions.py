"""Finds values in running text."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from twinbench.fields import ValueType
from twinbench.values import attached, choices, free_text
from twinbench.values.compare import CHOICES, reader_of, values_in
from twinbench.values.convention import Convention, ValueMatch, convention_of, fold
from twinbench.values.json_values import clean
from twinbench.values.remembering import remembered

_LONGEST_WORD = 24
_MATCH_BYTES = 400


@dataclass(frozen=True, slots=True)
class Mention:
    start: int
    end: int
    text: str


def find_values(
    text: str,
    *,
    type: ValueType,
    locale: str = "en_US",
    unit: str | None = None,
    options: Sequence[str] = (),
) -> list[Mention]:
    """Everything that looks like a value of the type. For text and person, runs of capitalised words."""
    convention = convention_of(locale, unit, tuple(options))
    if type in CHOICES:
        return _mentions(
            text, ((start, end) for start, end, meant in choices.find(text, type, convention) if meant)
        )
    if reader_of(type):
        return _mentions(
            text, ((one.start, one.end) for one in _found(text, type, convention) if one.evident)
        )
    return _mentions(text, free_text.find_names(text))


def find_mentions(
    text: str,
    value: str,
    *,
    type: ValueType,
    locale: str = "en_US",
    unit: str | None = None,
    options: Sequence[str] = (),
) -> list[Mention]:
    """Every statement of the value, in any spelling. A value that is not of its type is sought as text.

    A bare `379` mentions `$379`. A bare `15` mentions `15 minutes` only where it is the whole text, as in
    an attribute: small numbers are everywhere.
    """
    convention, reader = convention_of(locale, unit, tuple(options)), reader_of(type)
    if type in CHOICES and (wanted := choices.meaning(clean(value), type, convention)):
        found = choices.find(text, type, convention, also=clean(value))
        return _mentions(text, ((start, end) for start, end, meant in found if meant == wanted))
    sought = values_in(value, type, convention)
    if not (reader and sought and all(reader.equal(other, sought[0], convention) for other in sought)):
        return _mentions(text, free_text.find_spelling(text, clean(value), type == "person"))
    whole_length = len(text.strip())
    spans = (
        (one.start, one.end)
        for one in _found(text, type, convention)
        if (one.evident or type not in ("duration", "number") or one.end - one.start == whole_length)
        and reader.equal(one.value, sought[0], convention)
        and not (
            one.open_ended and _is_scaled(text[one.end : one.end + _LONGEST_WORD], value, type, convention)
        )
    )
    return _mentions(text, spans)


def _is_scaled(after: str, value: str, type: ValueType, convention: Convention) -> bool:
    """Whether a scale word of another language follows on the page, which the value lacks."""
    word = attached.word_after(fold(after), 0, type, convention)
    return word not in fold(value) and after.lstrip()[:1].islower() and attached.is_scale(word)


@remembered(lambda matches: len(matches) * _MATCH_BYTES)
def _found(text: str, type: ValueType, convention: Convention) -> tuple[ValueMatch[Any], ...]:
    """Twinning, checking and grading search one page several times over."""
    reader = reader_of(type)
    return tuple(reader.find(text, convention)) if reader else ()


def _mentions(text: str, spans: Iterable[tuple[int, int]]) -> list[Mention]:
    return [Mention(start, end, text[start:end]) for start, end in spans]
