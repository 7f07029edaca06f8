"""Calendar days. A timestamp means the day as written, and nothing depends on today's date."""

import re
from collections.abc import Iterator
from datetime import date, datetime
from functools import cache
from typing import NamedTuple

from babel import Locale

from twinbench.values.convention import Convention, ValueMatch, any_of, fold, single_spaced
from twinbench.values.numerals import in_kanji
from twinbench.values.units import UNITS, unit_at

_ERA_STARTS = {"令和": 2019, "平成": 1989, "昭和": 1926, "大正": 1912, "明治": 1868}
_ERA_STARTS |= {"r": 2019, "h": 1989, "s": 1926}
_LAST_SHORT_YEAR_AFTER_2000 = 68  # As in POSIX.
_LEAP_YEAR = 2000
_BUDDHIST_ERA = -543

_DAY = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th|er|[o°]|\.)?"
_YEAR = r"(?P<year>[12]\d{3})"
_GAP = r"[\s,./-]{0,3}"
_CLOCK = r"""(?:
    \d\d?:\d\d(?::\d\d(?:[.,]\d{1,9})?)?(?:\s?(?:[ap]\.?m\b\.?|uhr))?
  | \d\d?(?:\.\d\d)?\s?(?:[ap]\.?m\b\.?|uhr|noon|midnight|o'clock)
  | (?<=t)\d{4,6}
  | (?:午[前後])?\d\d?時(?:\d\d?分)?(?:\d\d?秒)?
)"""
_TIME = re.compile(
    rf"""(?:t|\+|[\s,|@·(-]{{0,3}}(?:(?:at|um|from|ab|von)\s)?) {_CLOCK}
    (?:\s?(?:z|utc|gmt)(?![a-z]))?
    (?:\s?[+-](?:[01]\d:?[034][05]|(?<=[ct][+-])\d\d?|\d\d)(?![\d:]|\s?[ap]\.?m))?
    (?:\s?(?:[-~〜]|to|bis)\s?{_CLOCK})?""",
    re.VERBOSE,
)
_TIME_OF_DAY = re.compile(
    r"""(?<!\d)(?:
        [0-2]?\d(?:(?::|\s?h\s?)[0-5]\d){1,2}(?:[.,]\d+)?
      | (?:[0-2]?\d)(?:\.[0-5]\d){1,2} | [0-2]?\d\s?(?:[時时시点點]|นาฬิกา|[ap]\.?m\b) | [0-5]?\d\s?[分분秒초]
      | (?:(?<=\b(?:kl\.|las|ore|klo)\s)|(?<=\balle\s))[0-2]?\d
      | (?<=gmt|utc)[+-]\d\d?(?::?\d\d)?
    )(?!(?<=\d)\d)(?:\s?[+-][01]\d:?[034][05])?""",
    re.VERBOSE,
)
# Much of Europe writes a time as it does a date: "13. sep. 2023 kl. 14.05.00".
_DOTTED_TIME = r"(?:(?<=\d{4}\s|\d{3},\s|\skl\.\s|\sklo\s|ukul\s))\d\d?\.\d\d\.\d\d(?!\d)"
_WEEKDAY_AFTER = re.compile(r"\s?\([月火水木金土日](?:曜日?)?\)")


class Day(NamedTuple):
    """`March 2021` has no day and `March 18` no year; neither is `March 18, 2021`."""

    year: int | None
    month: int
    day: int | None


@cache
def _months(language: str) -> dict[str, int]:
    names = {"sept": 9, "mrz": 3, "maerz": 3, "janner": 1}
    for locale in map(Locale, dict.fromkeys(["en", "de", language])):
        for widths in locale.months.values():
            for width in ("wide", "abbreviated"):
                names |= {fold(name).rstrip("."): number for number, name in widths[width].items()}
    return {name: number for name, number in names.items() if not re.search(r"\d", name)}


@cache
def _shapes(language: str) -> list[re.Pattern[str]]:
    """Most specific first: where two overlap, the earlier one wins."""
    month = rf"(?P<month>{any_of(_months(language))})(?![a-z])\.?"
    named = rf"(?<![a-z])(?=[^\W\d]){month}"
    era = rf"(?P<era>{any_of(_ERA_STARTS)})"
    cjk = r"[\d〇一二三四五六七八九十]{1,4}"
    start, end = r"(?=\d)(?<!\d)(?<!\d[.,:/])", r"(?![.,:/]?\d)"
    shapes = [
        rf"{start}{_YEAR}(?P<mark>[-/.]|\s(?=\d\d\s\d\d\Z))\s?(?P<month>\d\d?)(?P=mark)\s?(?P<day>\d\d?)(?!\d)",
        rf"(?<![a-z\d])(?:{era}\s?)?(?P<year>{cjk}|元)\s?[年년]\s?(?P<month>{cjk})\s?[月월]"
        rf"(?:\s?(?P<day>{cjk})\s?[日일号號])?",
        rf"(?<![a-z\d]){era}(?P<year>\d\d?)[./](?P<month>\d\d?)[./](?P<day>\d\d?){end}",
        rf"{start}(?!{_DOTTED_TIME})(?P<first>\d\d?)(?P<mark>[-/.])\s?(?P<second>\d\d?)"
        rf"(?P=mark)\s?(?P<third>[12]\d{{3}}|\d\d){end}",
        rf"{start}{_DAY}{_GAP}(?:of\s|de\s|d'|ב)?{month}{_GAP}(?:del?\s|ค\.ศ\.\s?|พ\.ศ\.\s?|،\s)?"
        rf"(?:{_YEAR}|'?(?P<short>\d\d)(?=\Z|(?<=[-']\d\d)))(?!\d)",
        rf"{start}{_DAY}\s(?:thang|thg)\s(?P<month>\d\d?){_GAP}(?:nam\s)?{_YEAR}(?!\d)",
        rf"{named}{_GAP}(?:the\s)?{_DAY}(?!\d){_GAP}(?:{_YEAR}|'(?P<short>\d\d))(?!\d)",
        rf"{start}{_YEAR}{_GAP}{month}{_GAP}{_DAY}{end}",
        r"(?=[12])(?<![\w.,-])(?P<year>(?:19|20)\d\d)(?P<month>[01]\d)(?P<day>[0-3]\d)(?![.,]?\d|[a-su-z])",
        rf"{named}{_GAP}{_YEAR}{end}",
        rf"{start}{_DAY}\s?(?:of\s)?{month}",
        rf"{named}\s{_DAY}{end}",
        rf"{start}(?P<month>\d\d?)月(?P<day>\d\d?)[日号號]",
        rf"{start}{_YEAR}[-/](?P<month>[01]\d)(?![-\d])",
        rf"{start}(?P<month>[01]\d)[/.]{_YEAR}{end}",
    ]
    return [re.compile(shape) for shape in shapes]


def find(text: str, convention: Convention) -> Iterator[ValueMatch[Day]]:
    folded = fold(text)
    taken = bytearray(len(folded))
    found = []
    for shape in _shapes(convention.locale.language):
        for match in shape.finditer(folded):
            start, end = match.span()
            if any(taken[start:end]):
                continue
            for tail in (_WEEKDAY_AFTER, _TIME):
                end = more.end() if (more := tail.match(folded, end)) else end
            taken[start:end] = b"\1" * (end - start)
            if day := _day(match.groupdict(), convention):
                found.append(ValueMatch(start, end, day))
        if 0 not in taken:
            break
    return iter(sorted(found, key=lambda one: one.start))


def _day(parts: dict[str, str | None], convention: Convention) -> Day | None:
    if parts.get("first"):
        return _in_locale_order([int(parts[name] or 0) for name in ("first", "second", "third")], convention)
    year, month, day = parts.get("year") or parts.get("short"), parts["month"] or "", parts.get("day")
    years_before = _ERA_STARTS.get(parts.get("era") or "", 1) - 1
    if convention.locale.language == "th" and (year or "").startswith("25"):
        years_before = _BUDDHIST_ERA
    return _existing(
        years_before + _number(year) if year else None,
        _months(convention.locale.language).get(single_spaced(month)) or _number(month),
        _number(day) if day else None,
    )


def _number(numeral: str) -> int:
    return int(numeral if numeral.isdecimal() else in_kanji(numeral.replace("元", "1")))


def _in_locale_order(numbers: list[int], convention: Convention) -> Day | None:
    """The locale's order decides, unless it gives a day that does not exist."""
    for order in (convention.date_order, "mdy", "dmy"):
        part = dict(zip(order, numbers, strict=True))
        if day := _existing(part["y"], part["m"], part["d"]):
            return day
    return None


def _existing(year: int | None, month: int, day: int | None) -> Day | None:
    if year is not None and year < 100:
        year += 2000 if year <= _LAST_SHORT_YEAR_AFTER_2000 else 1900
    try:
        date(year or _LEAP_YEAR, month, 1 if day is None else day)
    except ValueError:
        return None
    return Day(year, month, day)


def without_times(folded: str, convention: Convention) -> str:
    """The words around a date, less the numbers that only tell the time: `14h05`, `오후 7시`, `15 uur`."""

    def unless_timed(number: re.Match[str]) -> str:
        unit, _ = unit_at(rest, number.end(), convention)
        return "" if unit in (UNITS["hour"], UNITS["minute"], UNITS["second"]) else number[0]

    rest = _TIME_OF_DAY.sub("", folded)
    return re.sub(r"(?<!\d)\d\d?(?!\d)", unless_timed, rest)


def read_unusual(text: str, convention: Convention) -> Day | None:
    """A whole answer in no common shape, such as `Thu Mar 18 10:00:00 2021`. Far slower than `find`."""
    numbers = (
        [int(digits) for digits in re.findall(r"\d+", _TIME.sub(" ", fold(text)))] if len(text) < 80 else []
    )
    if len(numbers) != 2 or not min(numbers) <= 31 < 1000 <= max(numbers) or not re.search(r"[^\W\d]", text):
        return None  # Given more numbers, dateparser would read "March 18-20, 2021" as a day and a time.
    from dateparser.date import DateDataParser

    settings = {
        "STRICT_PARSING": True,
        "PARSERS": ["absolute-time"],
        "RELATIVE_BASE": datetime(_LEAP_YEAR, 1, 1),
    }
    try:
        languages = list(dict.fromkeys([convention.locale.language, "en"]))
        moment = DateDataParser(languages=languages, settings=settings).get_date_data(text).date_obj
    except (ValueError, OverflowError):  # Among them, a language that dateparser lacks.
        return None
    return Day(moment.year, moment.month, moment.day) if moment else None


def equal(answer: Day, shown: Day, convention: Convention) -> bool:
    return answer == shown
