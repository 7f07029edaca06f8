"""Ways in which a page gives a value that no type's reader finds, and near misses that one would accept."""

import re
from collections.abc import Iterator
from datetime import datetime

from twinbench.values.compare import is_value, same_value
from twinbench.values.convention import fold
from twinbench.values.mentions import Mention, find_mentions
from twinbench.values.units import UNITS

_MONTH, _DAY_ENDING = r"[^\W\d]{3,10}\.?", r"(?:st|nd|rd|th|er|\.)?"
_DAYS = re.compile(
    rf"""(?P<opening>(?:\b(?P<month_before_first>{_MONTH})\ )?\b(?P<first>\d\d?){_DAY_ENDING}
                     (?:\ (?:de\ )?(?P<month_after_first>{_MONTH}))??)
    \ ?(?:[-–—]|to|through|bis|au|al)\ ?
    (?P<closing>(?:(?P<month_before_last>{_MONTH})\ )?(?P<last>\d\d?){_DAY_ENDING}
                (?:\ (?:de\ )?(?P<month_after_last>{_MONTH}))?,?\ (?:de\ )?(?P<year>\d{{4}}))""",
    re.VERBOSE,
)
# Each end of a range of days: its part of the match, its day, and where its month may be.
_ENDS = (
    ("opening", "first", ("month_after_first", "month_before_first", "month_after_last")),
    ("closing", "last", ("month_after_last", "month_before_last", "month_before_first")),
)
_CLOCK = re.compile(r"(?i)(?<![\d:+])(\d\d?)(?::(\d\d)(?::\d\d)?|(?= ?[ap]\.?m\b))(?: ?([ap])\.?m\b)?")
_JOINED_BEFORE, _JOINED_AFTER = re.compile(r"(?<=[0-9A-Z][-_])"), re.compile(r"[-_/.][0-9A-Z]")
_NO_AFTER = re.compile(r"(?i)[?:| ]+(?:no|nein|non|false|0)$", re.MULTILINE)
OPPOSITE_STOCK = {"instock": "outofstock", "outofstock": "instock"}


def respelled(value: str) -> str | None:
    """A pattern for what an extractor tidied."""
    if clock := re.fullmatch(r"([01]?\d|2[0-3]):([0-5]\d)(?::00)?", value):  # 7:30 PM
        hour, minutes = int(clock[1]), f"(?:[:.]{clock[2]})" + "?" * (clock[2] == "00")
        return rf"(?i)(?<![\d:.]){(hour - 1) % 12 + 1}{minutes} ?{'ap'[hour // 12]}\.?m\b"
    if re.fullmatch(r"\d{10,}", value):  # 978-1-4028-9462-6
        return rf"(?<![\d-]){'[ -]?'.join(value)}(?!-?\d)"
    if re.fullmatch(r"[1-9]\d{3,8}", value):  # 2 347, and the 40 of 40-50k
        spaced = f"{int(value):,}".replace(",", " ")
        short = rf"|{value[:-3]}(?= ?[-–] ?\W?\d+[kK]\b)" if value.endswith("000") else ""
        return rf"(?<![\w.,])(?<!\d )(?:{spaced}(?![.,]?\d| \d{{3}}){short})"
    if re.fullmatch(r"[\d.,]+(?: ?[x×] ?[\d.,]+)+ ?[a-z]*", value):  # 40 × 15 cm
        pieces = re.findall(r"[\d.,]+|[x×]|\w+", value)
        parts = ("[x×]" if piece in "x×" else re.escape(piece) for piece in pieces)
        return rf"(?<![\d.,]){' ?'.join(parts)}(?![\w.,]?\d)"
    if value.lower() in UNITS:  # The g of 500g
        return rf"(?i)(?<=\d){re.escape(value)}\b"
    return None


def free_mentions(text: str) -> Iterator[Mention]:
    from twinbench.values.money import FREE  # Slow to load, and most claims need no amounts.

    return (Mention(*match.span(), text[slice(*match.span())]) for match in FREE.finditer(fold(text)))


def days_in_ranges(text: str, value: str, locale: str) -> Iterator[Mention]:
    """Either end of "June 12-14, 2026"."""
    for match in _DAYS.finditer(text):
        for part, day, months in _ENDS:
            whole = (f"{match[day]} {match[month]} {match['year']}" for month in months if match[month])
            date = next((each for each in whole if is_value(each, type="date", locale=locale)), None)
            if date and same_value(value, date, type="date", locale=locale):
                yield Mention(*match.span(part), match[part])


def shows_another_time(shown: str, value: str) -> bool:
    """Dates are compared by their day. A timestamp with a zone may differ from the page by its hours."""
    try:
        stamp = datetime.fromisoformat(value)
    except ValueError:
        return False
    given, period = stamp.hour * 60 + stamp.minute, 30 if stamp.tzinfo else 24 * 60
    times = {
        (int(hour) % 12 + 12 * (half.lower() == "p") if half else int(hour)) * 60 + int(minute or 0)
        for hour, minute, half in _CLOCK.findall(shown)
    }
    return bool(given and times) and all((given - each) % period for each in times)


def is_part_of_code(text: str, mention: Mention) -> bool:
    """NP-TR2 is not the code NP-TR2-001, but SKU-4471 is how a page may label 4471."""
    is_labelled = text[max(mention.start - 4, 0) : mention.start - 1].lower() in ("sku", "ref", "ean", "sbn")
    return bool(
        _JOINED_AFTER.match(text, mention.end)
        or (_JOINED_BEFORE.match(text, mention.start) and not is_labelled)
    )


def stock_mentions(text: str, stock: str) -> Iterator[Mention]:
    """`stock` is a key of OPPOSITE_STOCK. "In stock: No" mentions the opposite."""
    for said, is_denied in ((stock, False), (OPPOSITE_STOCK[stock], True)):
        for each in find_mentions(text, said, type="enum"):
            denial = _NO_AFTER.match(text, each.end)
            if bool(denial) == is_denied:
                end = denial.end() if denial else each.end
                yield Mention(each.start, end, text[each.start : end])
