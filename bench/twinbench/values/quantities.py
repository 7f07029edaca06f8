"""Counts, ratings and measures."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from twinbench.values.convention import Convention, ValueMatch, fold
from twinbench.values.numerals import is_inside_word, is_negative, numerals
from twinbench.values.units import UNITS, Unit, unit_at

_OUT_OF = re.compile(r"(?:\s?stars?|\s?sterne?n?)?\s?(?:/|out\sof|of|von)\s?(5|10|100)(?:[.,]0)?(?![.,]?\d)")
_ORDINAL = re.compile(r"(?:st|nd|rd|th|x)(?![a-z0-9])")
_CURRENCY_SIGN = re.compile("[$€£¥]")
_MEASURES = frozenset(UNITS.values())
_WORD = re.compile(r"[ \xa0]?(?!(?:an?|and|or|per|in|on|at|for|of|to|each)\b)[^\W\dA-Z]")
_MILLIONS = re.compile(r"M(?!\w)")


class Number(NamedTuple):
    amount: Decimal
    unit: Unit | None
    has_other_word: bool = False
    """A word follows that may be a unit which we do not know: "5 stone" is not "5 kg"."""


def find(text: str, convention: Convention) -> Iterator[ValueMatch[Number]]:
    folded = fold(text)
    end = 0
    for numeral in numerals(folded, convention):
        if numeral.start < end:
            continue
        if folded.startswith("点満点", numeral.end):  # The scale comes first in 5点満点中4.5.
            continue
        start, amount = numeral.start, numeral.value
        unit, end = unit_at(folded, numeral.end, convention)
        if _MILLIONS.match(text, numeral.end):
            amount, unit = amount * 10**6, None
        elif scale := _OUT_OF.match(folded, end):
            unit, end = Unit(f"out of {scale[1]}", Decimal(1)), scale.end()
        elif ordinal := _ORDINAL.match(folded, end):
            end = ordinal.end()
        elif not unit and (sign := _CURRENCY_SIGN.search(folded, max(start - 1, 0), end + 2)):
            unit = Unit(sign[0], Decimal(1))
        if is_negative(folded, start):
            start, amount = start - 1, -amount
        if not is_inside_word(folded, start, end):
            evident = numeral.evident or unit is not None
            number = Number(amount, unit, has_other_word=not unit and bool(_WORD.match(text, end)))
            yield ValueMatch(start, end, number, evident, open_ended=end == numeral.end)


def equal(answer: Number, shown: Number, convention: Convention) -> bool:
    if any(
        one.has_other_word and other.unit in _MEASURES for one, other in ((answer, shown), (shown, answer))
    ):
        return False
    field_unit, _ = unit_at(convention.unit, 0, convention)
    given, true = answer.unit or field_unit, shown.unit or field_unit
    if given is None or true is None:
        return answer.amount == shown.amount
    return given.dimension == true.dimension and answer.amount * given.size == shown.amount * true.size
