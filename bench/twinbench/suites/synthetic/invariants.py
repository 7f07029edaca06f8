"""The checks that every drawn pair passes. They decide redraws, so they lean on no parsing library."""

import html
import re
from collections.abc import Sequence
from decimal import Decimal
from itertools import combinations

from twinbench.errors import InputError
from twinbench.suites.synthetic.drawing import Drawn, Value
from twinbench.suites.synthetic.generators import listed
from twinbench.suites.synthetic.page_types import Trap

_HIDDEN = re.compile(
    r"<(?i:(script|style)[^<]*+(?:<(?!/\1)[^<]*+)*+(?:</\1>|\Z))|<!--.*?(?:-->|\Z)", re.DOTALL
)
_INLINE_TAG = re.compile(r"</?(?:b|em|i|mark|s(?:mall|pan|trong|ub|up)|u)\b[^<>]*+>")
_TAG = re.compile(r"<[^<>]*+>")
_PRESENTATION = re.compile(r'<(?:style[^<]*+</style|meta (?:charset|name="viewport")[^<>]*+)>')
# Letters of spaced scripts: Japanese runs its words together, so there a neighbour proves nothing.
_LETTER = "a-zA-Z\u00c0-\u052f"
_STARTS_MIDWAY = {
    True: re.compile(rf"(?<=[\d{_LETTER}])|(?<=\d[.,])"),
    False: re.compile(rf"(?<=[{_LETTER}])"),
}
_ENDS_MIDWAY = {True: re.compile(r"\d|[.,]0*[1-9]|[.,]000"), False: re.compile(f"[{_LETTER}]")}
_IS_LETTER = re.compile(f"[{_LETTER}]")


class UnsoundDraw(Exception):
    """A fault that other values may not have."""


def visible(markup: str) -> str:
    """Roughly the text of some markup: quick enough for every draw, where `page_text` is not."""
    return html.unescape(_TAG.sub("\n", _INLINE_TAG.sub("", _HIDDEN.sub(" ", markup))))


def shown_spelling(value: Value, text: str) -> str | None:
    """How `text` spells the value, if it does."""
    return next((spelling for spelling in value._spellings if find_whole(spelling, text) >= 0), None)


def check_draw(trap: Trap, values: Drawn, decoy: str | None, absent: str, absent_text: str) -> None:
    target = trap.entry.field
    [truth] = listed(values[target])
    for name, field in trap.page_type.file.fields.items():
        if name != target and field.type != "boolean" and not _is_shown(values[name], absent_text):
            raise InputError(f"the field {name!r} is asked for, but the absent twin does not show its value")
    if trap.target.type == "boolean":
        return  # A page says yes or no in its own words, and of many things.
    if decoy and decoy.lower() in map(str.lower, truth._spellings):
        raise UnsoundDraw(f"the truth {truth!r} is the same as the decoy")
    refuse_traces(truth, absent, absent_text)
    for others in trap.values_that_fix_the_truth:
        if all(_is_shown(values[other], absent_text) for other in others):
            raise InputError(f"the truth can be worked out from {' and '.join(others)}")
    if trap.target.type == "duration":
        _refuse_sums(truth, values, absent_text)


def _is_shown(drawn: Value | list[Value], text: str) -> bool:
    # Looser than `shown_spelling`, since a name may be inflected or run into its neighbour.
    return any(value in text or shown_spelling(value, text) for value in listed(drawn))


def refuse_traces(truth: Value, absent: str, absent_text: str) -> None:
    text = f"{absent_text}\n{html.unescape(_PRESENTATION.sub('', absent))}".lower()
    for trace in dict.fromkeys((*truth._spellings, *truth._traces)):
        if (start := find_whole(trace.lower(), text)) >= 0:
            context = " ".join(text[max(start - 30, 0) : start + len(trace) + 30].split())
            raise UnsoundDraw(f"the truth {truth!r} is still on the absent twin: {context!r}")


def _refuse_sums(truth: Value, values: Drawn, text: str) -> None:
    times = [
        (value._amount, str(value))
        for drawn in values.values()
        for value in listed(drawn)
        if value._amount and value._kind == truth._kind and value is not truth and _is_shown(value, text)
    ]
    if truth._amount and (sources := sum_giving(truth._amount, times)):
        raise UnsoundDraw(f"the truth {truth!r} can be worked out from {sources}")


def sum_giving(truth: Decimal, times: Sequence[tuple[Decimal, str]]) -> str | None:
    """The times, if any, that give the truth: two added up, or one or two taken from a total."""
    by_amount = dict(times)
    for size in (1, 2):
        for parts in combinations(times, size):
            total = sum(amount for amount, _ in parts)
            whole = by_amount.get(total + truth)
            if whole or total == truth:
                return " and ".join(repr(text) for text in (whole, *(text for _, text in parts)) if text)
    return None


def find_whole(spelling: str, text: str) -> int:
    """Where `spelling` stands whole: 49 is in "$49.00", but not in "149" or "49.50"."""
    start = text.find(spelling) if spelling.strip() else -1
    while start >= 0:
        first, last = spelling[0], spelling[-1]
        cut_before = (first.isdigit() or _IS_LETTER.match(first)) and _STARTS_MIDWAY[first.isdigit()].match(
            text, start
        )
        cut_after = (last.isdigit() or _IS_LETTER.match(last)) and _ENDS_MIDWAY[last.isdigit()].match(
            text, start + len(spelling)
        )
        if not (cut_before or cut_after):
            break
        start = text.find(spelling, start + 1)
    return start
