"""Lengths of time, in seconds."""

import re
from collections.abc import Iterator
from decimal import Decimal

from twinbench.values.cldr import conjunction
from twinbench.values.convention import (
    WORD_END,
    WORD_START,
    Convention,
    ValueMatch,
    any_of,
    fold,
    single_spaced,
)
from twinbench.values.numerals import follows_letters, is_negative, numerals
from twinbench.values.units import UNITS, unit_at

MINUTE, HOUR = UNITS["min"].size, UNITS["h"].size

_MINUTES_IN_PHRASE = {
    phrase: minutes
    for minutes, phrases in {
        1: "a minute, eine minute",
        15: "quarter of an hour, a quarter of an hour, quarter hour, a quarter hour, viertelstunde",
        30: "half an hour, half hour, a half hour, half-hour, halbe stunde, halben stunde, "
        "半小时, media hora, meia hora, demi-heure",
        45: "three quarters of an hour, three-quarters of an hour, dreiviertelstunde",
        60: "an hour, eine stunde, einer stunde",
        90: "anderthalb stunden, eineinhalb stunden",
        150: "zweieinhalb stunden",
        1440: "a day, ein tag, einen tag",
        10080: "a week, eine woche",
    }.items()
    for phrase in phrases.split(", ")
}
_ISO_UNITS = [UNITS[name].size for name in ("year", "month", "week", "day", "hour", "min", "sec")]
_ISO_DATE, _ISO_TIME = (
    "".join(rf"(?:(\d{{1,9}}(?:[.,]\d{{1,9}})?){u})?" for u in us) for us in ("ymwd", "hms")
)
_NOTATION = re.compile(
    rf"""{WORD_START}(?:
        p(?=t?\d){_ISO_DATE}(?:t{_ISO_TIME})?
      | (?<!:)(?P<clock>\d{{1,3}}(?::[0-5]\d){{1,2}})(?!:\d|\s?(?:[ap]\.?m\b|uhr))
      | (?=[aehmqtvdz半])(?P<phrase>{any_of(_MINUTES_IN_PHRASE)})
    ){WORD_END}""",
    re.VERBOSE,
)
_AND_A_PART = re.compile(
    r"\sand\sa\s(half|quarter)|[个個]?半|\s?반|\s(?:y|et?)\s(?:media|demie?|meia|mezz[ao])\b"
)
_BARE_START = re.compile(r"(?<![$€£¥])")
_OTHER_UNIT = re.compile(r"\s?(?!(?:or|to|oder|bis)\s)(?:[^\W\d]|[%$€£¥°])")
_PRIME = re.compile(r"['′](?![a-z\d])")


def find(text: str, convention: Convention) -> Iterator[ValueMatch[Decimal]]:
    folded = fold(text)
    whole: ValueMatch[Decimal] | None = None
    last_unit = Decimal(0)
    parts = [*_notations(folded, convention), *_counted(folded, convention)]
    for part, unit in sorted(parts, key=lambda pair: (pair[0].start, -pair[0].end)):
        if whole and part.start < whole.end:
            continue
        if whole and whole.evident and _only_joins(folded[whole.end : part.start], convention):
            # "1 h 15 min" and "1h15" are one duration, but "15 min 15 min" is two.
            seconds = part.value if part.evident else part.value / unit * MINUTE
            if (unit < last_unit if part.evident else last_unit == HOUR) and seconds < last_unit:
                whole, last_unit = ValueMatch(whole.start, part.end, whole.value + seconds), unit
                continue
        if whole:
            yield whole
        whole, last_unit = part, unit
    if whole:
        yield whole


def _only_joins(between: str, convention: Convention) -> bool:
    joining = ("", "and", "und", "&", "と", conjunction(convention.locale))
    return len(between) < 10 and between.removeprefix(".").removeprefix(",").strip() in joining


def _field_unit(convention: Convention) -> Decimal:
    unit, _ = _time_unit_at(convention.unit, 0, convention)
    return unit or MINUTE


def _time_unit_at(folded: str, position: int, convention: Convention) -> tuple[Decimal | None, int]:
    unit, end = unit_at(folded, position, convention)
    if unit and unit.dimension == "time":
        return unit.size, end
    if unit and folded[position:end].strip() == "m":
        return MINUTE, end
    prime = _PRIME.match(folded, position)
    return (MINUTE, prime.end()) if prime else (None, position)


def _notations(folded: str, convention: Convention) -> Iterator[tuple[ValueMatch[Decimal], Decimal]]:
    """`PT1H15M`, `1:15` and `half an hour`, each with its smallest unit."""
    for match in _NOTATION.finditer(folded):
        end, smallest = match.end(), Decimal(0)
        if match["phrase"]:
            seconds = smallest = _MINUTES_IN_PHRASE[single_spaced(match["phrase"])] * MINUTE
            part, end = _added_part(folded, end)
            seconds *= 1 + part
        elif match["clock"]:
            counts = match["clock"].split(":")
            stated, end = _time_unit_at(folded, end, convention)
            in_minutes = stated == MINUTE or (stated or _field_unit(convention)) < MINUTE
            largest = MINUTE if in_minutes and len(counts) == 2 else HOUR
            seconds = sum(
                (int(count) * largest / 60**place for place, count in enumerate(counts)), Decimal(0)
            )
        else:
            sized = zip(match.groups(), _ISO_UNITS, strict=False)
            seconds = sum((Decimal(n.replace(",", ".")) * size for n, size in sized if n), Decimal(0))
        yield ValueMatch(match.start(), end, seconds), smallest


def _counted(folded: str, convention: Convention) -> Iterator[tuple[ValueMatch[Decimal], Decimal]]:
    """Each numeral with its unit of time, or with the field's if it has none."""
    previous_end, field_unit = -1, _field_unit(convention)
    for numeral in numerals(folded, convention):
        start = numeral.start
        part_before, end = _added_part(folded, numeral.end)
        unit, end = _time_unit_at(folded, end, convention)
        part_after, end = _added_part(folded, end)
        if start != previous_end and follows_letters(folded, start):
            continue
        amount = numeral.value + part_before + part_after
        if is_negative(folded, start):
            start, amount = start - 1, -amount
        if unit and not _is_calendar(folded, start, end, amount):
            previous_end = end
            yield ValueMatch(start, end, amount * unit), unit
        elif numeral.evident and _BARE_START.match(folded, start) and not _OTHER_UNIT.match(folded, end):
            yield ValueMatch(start, end, amount * field_unit, evident=False), field_unit


def _added_part(folded: str, position: int) -> tuple[Decimal, int]:
    match = _AND_A_PART.match(folded, position)
    return (
        (Decimal("0.25" if match[1] == "quarter" else "0.5"), match.end())
        if match
        else (Decimal(0), position)
    )


def _is_calendar(folded: str, start: int, end: int, amount: Decimal) -> bool:
    """The parts of 2021年3月18日 and 10時15分, and "the 1990s", are not lengths of time."""
    is_year = 1000 <= amount < 2200 and folded[start + 4 : end] in ("年", "년", "s")
    return is_year or folded[max(start - 1, 0) : start] in ("月", "時")


def equal(answer: Decimal, shown: Decimal, convention: Convention) -> bool:
    return abs(answer - shown) < Decimal("0.0005")  # A third of an hour has no exact decimal.
