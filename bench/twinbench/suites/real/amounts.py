"""Finds a price or a number, and tells it from the equal digits that any page has by chance."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import cached_property
from itertools import islice

from babel.numbers import get_group_symbol

from twinbench.suites.real.data_cuts import passage_of
from twinbench.suites.real.markup import Page, Region, Span, merged
from twinbench.suites.real.phrases import Passage
from twinbench.suites.real.spellings import Spellings, is_layout, key_of
from twinbench.suites.real.target import CURRENCY, GAP, LETTER
from twinbench.suites.real.text_cuts import line_around
from twinbench.values.convention import any_of
from twinbench.values.units import UNITS

_SIGN_BEFORE = re.compile(rf"{CURRENCY}{GAP}\Z", re.IGNORECASE)
_SIGN_AFTER = re.compile(rf"[.,][-–—]|{GAP}{CURRENCY}(?!{GAP}\d)", re.IGNORECASE)
# Besides units of measure: those of style sheets, the clock and sizes. "In" is more often a word.
_MEASURE = re.compile(
    rf" ?(?:[%°″]|(?:{any_of(UNITS.keys() - {'in'})}[sn]?|px|r?em|pt|v[wh]|[ap]\.?m|x)\b)", re.IGNORECASE
)
# Digits joined to other digits are part of a date, a time, a code or a longer number.
_JOINED_BEFORE = re.compile(r"(?:\d[.,:/'’-]?|(?<![\w)])\.|#)\Z")
_JOINED_AFTER = re.compile(r"[.,:'’-]?\d|/(?!5\b|10\b|100\b)\d")
_THOUSANDS_BEFORE = re.compile(r"(?<![\d.,])\d{1,3}[ \xa0\u202f]\Z")
_THOUSANDS_AFTER = re.compile(r"[ \xa0\u202f]\d{3}(?!\d)")
_OTHER_CENTS = re.compile(r" *+\x1f[\x1f ]*+(?!00)\d\d(?![\d.,%])")
_WHOLE_PART = re.compile(r"\d *\x1f[\x1f ]*\Z")
_SPLIT_MARK = r"(?:\x1f[\x1f ]*+[.,](?: *\x1f[\x1f ]*+)?|[.,]\x1f[\x1f ]*+)"
_SPLIT_MARK_BEFORE = re.compile(rf"\d{_SPLIT_MARK}\Z")
_SPLIT_MARK_AFTER = re.compile(rf"{_SPLIT_MARK}(?!00?(?!\d))\d")
_CENTS_TAG = re.compile("<su[pb]|<small|cent(?!er|re)|frac|decimal|pence", re.IGNORECASE)
_OTHER_KEY = re.compile(r"(?:\b|_|(?-i:(?=[A-Z])))(?:id|sku|width|height|lat|lng|lon|ver|version)\Z", re.I)
# Minor units: cents, and the thousandths and millionths that some shops count in.
_SCALES = (100, 1_000, 100_000, 1_000_000)


class Amounts(Spellings):
    @cached_property
    def amount(self) -> Decimal:
        return abs(Decimal(self.target.parsed.amount))

    def pattern(self) -> str:
        whole, _, fraction = f"{self.amount.normalize():f}".partition(".")
        # Each later digit may open a group: 1,679 and 1 679, but also 1,25,000.
        grouped = whole[0] + "".join(
            r"[.,'’ \xa0\u202f]?" * (left % 3 == 0 or (left > 3 and left % 2 == 1)) + digit
            for left, digit in zip(range(len(whole) - 1, 0, -1), whole[1:], strict=True)
        )
        if not fraction:
            return rf"{grouped}(?:[.,]00?(?!\d)|\.0{{4,}})?"
        # Padded to exactly three places, 12.5 would read as 12,500.
        zeros = r"(?:0{4,}|0)?" if len(fraction) == 1 else r"(?:0{2,})?"
        return rf"{grouped}[.,]{fraction}(?:0{{6,}}\d+|{zeros})"

    def matches(self, text: str) -> Iterable[Span]:
        return (span for span in super().matches(text) if _is_whole_number(text, span))

    def is_distinctive(self) -> bool:
        digits = self.amount.normalize().as_tuple().digits
        is_year = self.amount in range(1900, 2100)
        return not is_year and (len(digits) > 3 or (len(digits) == 3 and self.amount % 1 != 0))

    def in_text(self, page: Page) -> list[Span]:
        spans = merged([*super().in_text(page), *self._split_prices(page)])
        return [line_around(page, span, self.target).without_anothers_sign(span) for span in spans]

    def in_data(self, page: Page) -> Iterator[tuple[Span, Region]]:
        yield from super().in_data(page)
        if self.target.type == "money":
            yield from self._in_minor_units(page)
            yield from self._in_slugs(page)

    def counts_in_text(self, page: Page, span: Span) -> bool:
        line = line_around(page, span, self.target)
        found = line.text[span.start : span.end]
        if _is_part_of_amount(page, line, span):
            return False
        if self._has_sign(line, span):
            return self.target.type == "money" or self._is_labelled(line, span)
        if self.target.type == "number":
            digits = re.match(r"[\d.,]+", found)
            number = Span(span.start, span.start + digits.end()) if digits else span
            if self.target.parsed.unit and number != span:
                return True
            # "33 cm" is not stated by every 33, nor by the one in "0848 11 33 11".
            lacks_unit = self.target.parsed.unit and not self.is_distinctive()
            in_series = line.before(re.compile(r"\d \Z"), span.start) and line.after(
                re.compile(r" \d"), span.end
            )
            doubtful = in_series or (lacks_unit and not line.stands_apart(span))
            return self._is_labelled(line, span) or not (doubtful or self._is_something_else(line, number))
        if self._is_something_else(line, span):
            return False
        owners = islice(page.element_at(span.start).lineage(), 3)
        marked = any(self.target.keys.search(page.start_tag(owner)) for owner in owners)
        named = self.target.keys.search(line.text, max(0, span.start - 30), span.start)
        cents = re.search(r"[.,]\d\d\Z", found)
        alone = not line.after(re.compile(rf"[ \xa0]?{LETTER}"), span.end)
        return bool(cents or self.is_distinctive() or ((marked or named) and alone))

    def counts_in_data(self, page: Page, span: Span, region: Region) -> bool:
        passage = passage_of(page, region, self.target)
        if self._has_sign(passage, span) and not re.fullmatch(
            r"\$\d", passage.text[span.start - 1 : span.end]
        ):
            return self.target.type == "money"
        if is_layout(region) or self._is_something_else(passage, span):
            return False
        key = key_of(page, span, region, self.target)
        if self.target.keys.search(key) or self._is_labelled(passage, span):
            return True
        found = passage.text[span.start : span.end]
        is_fraction = self.amount % 1 == 0 and re.fullmatch(r"\d+\.\d{3}", found)
        if is_fraction or _OTHER_KEY.search(key) or _is_in_drawing(passage, span):
            return False
        in_name = passage.before(re.compile(r"[_/-]\Z"), span.start) or passage.after(
            re.compile("_"), span.end
        )
        has_cents = re.search(r"[.,]\d\d\Z", found)
        prose = region.element.name == "meta" and self.target.type == "number" and not passage.is_all(span)
        spelled_alike = has_cents and self.amount >= 1 and self.target.type == "money"
        return bool(spelled_alike or (not in_name and (self.is_distinctive() or prose)))

    def _has_sign(self, passage: Passage, span: Span) -> bool:
        inside = re.search(CURRENCY, passage.text[span.start : span.end], re.IGNORECASE)
        return bool(
            inside or passage.before(_SIGN_BEFORE, span.start) or passage.after(_SIGN_AFTER, span.end)
        )

    def _is_labelled(self, passage: Passage, span: Span) -> bool:
        nearby = passage.text[max(passage.bounds.start, span.start - 20) : span.end + 20]
        near = re.compile(rf"(?:{self.target.keys.pattern})\w*:? +\Z", re.IGNORECASE)
        follows = self.target.type == "number" and passage.with_affixes(span).end > span.end
        return bool(self.target.keys.search(nearby) and passage.before(near, span.start)) or follows

    def _is_something_else(self, passage: Passage, span: Span) -> bool:
        """A measure in another unit, part of a code, or 1.149 where the point marks decimals."""
        found = passage.text[span.start : span.end]
        measure = passage.after(_MEASURE, span.end)
        if measure and found[-1].isdigit() and passage.with_affixes(span).end < measure.end():
            named = f"{self.target.field.name} {self.target.field.description} {self.target.value}".lower()
            return self.target.type == "money" or (
                measure[0].strip().lower() not in named and not self.is_distinctive()
            )
        if re.fullmatch(r"\d+\.\d{3}", found) and self.amount % 1 == 0:
            return get_group_symbol(self.target.locale) != "." and found not in self.target.value
        glued = re.search(
            "[A-Za-z]", passage.text[span.start - 1 : span.start] + passage.text[span.end : span.end + 1]
        )
        return (
            bool(glued)
            and found[0].isdigit()
            and found[-1].isdigit()
            and not self._is_labelled(passage, span)
        )

    def _split_prices(self, page: Page) -> Iterator[Span]:
        """Cents set in an element of their own, with or without a point: 34<sup>98</sup>."""
        whole, cents = f"{self.amount:.2f}".split(".")
        digits = r"[.,'’ \xa0]?".join(whole)
        between = rf"\s*+(?:[.,]|{CURRENCY}(?: and)?)?\s*+"
        if self.target.type == "money":
            for match in re.finditer(
                rf"(?<![\d.,]){digits}({between}){cents}(?![.,]?\d| ?%)", page.flow.text
            ):
                line = line_around(page, Span(*match.span()), self.target)
                owners = islice(page.element_at(match.start()).lineage(), 3)
                marked = any(self.target.keys.search(page.start_tag(owner)) for owner in owners)
                if match[1] and (marked or self._has_sign(line, Span(*match.span()))):
                    yield Span(*match.span())

    def _in_slugs(self, page: Page) -> Iterator[tuple[Span, Region]]:
        """/deals/desk-lamp-49-99"""
        slug = f"{self.amount:.2f}".replace(".", "[-_]")
        for match in re.finditer(rf"(?<=[a-z][-_]){slug}(?![^\W_]|[-_.]\d)", page.data.text):
            region = page.region_at(page.data.to_source(match.start()))
            if region and re.search(
                r"/[\w-]+\Z", page.data.text[max(0, match.start() - 200) : match.start()]
            ):
                yield Span(*match.span()), region

    def _in_minor_units(self, page: Page) -> Iterator[tuple[Span, Region]]:
        scaled = "|".join(str(int(self.amount * scale)) for scale in _SCALES if self.amount * scale % 1 == 0)
        for match in re.finditer(rf"(?:{scaled})(?![\w.])", page.data.text) if scaled else ():
            span = Span(*match.span())
            region = page.region_at(page.data.to_source(span.start))
            if region and not page.data.text[span.start - 1].isalnum():
                key = key_of(page, span, region, self.target)
                vague = len(match[0].strip("0")) > 3 and key.lower().endswith("value")
                if vague or (self.target.keys.search(key) and not _OTHER_KEY.search(key)):
                    yield span, region


def _is_part_of_amount(page: Page, line: Passage, span: Span) -> bool:
    """Tags split $20<sup>99</sup> and £1<i>.</i>20, but <b>$20</b><i>12</i> is a price and a count."""
    found = line.text[span.start : span.end]
    if re.match(r"\d\d(?![\d.,])", found) and line.before(_WHOLE_PART, span.start):
        return _is_set_as_cents(page, span.start)
    if found[0].isdigit() and line.before(_SPLIT_MARK_BEFORE, span.start):
        return True
    if not found[-1].isdigit() or re.search(r"[.,]\d\d\Z", found):
        return False
    cents = _OTHER_CENTS.match(line.text, span.end)
    return bool(
        line.after(_SPLIT_MARK_AFTER, span.end) or (cents and _is_set_as_cents(page, cents.end() - 1))
    )


def _is_set_as_cents(page: Page, offset: int) -> bool:
    return bool(_CENTS_TAG.search(page.start_tag(page.element_at(offset))))


def _is_whole_number(text: str, span: Span) -> bool:
    found = text[span.start : span.end]
    reach = max(0, span.start - 5)
    before, after = _JOINED_BEFORE.search(text, reach, span.start), _JOINED_AFTER.match(text, span.end)
    # In a list or a range, a comma or a dash parts this number from the next: [5,34.99,7] and 9.99-19.99.
    has_point = "." in found and not re.match(r"\d{3}\b", found)
    if any(joint and not (has_point and re.search("[,-]", joint[0])) for joint in (before, after)):
        return False
    if re.match(r"\d{3}\b", found) and _THOUSANDS_BEFORE.search(text, reach, span.start):
        return text[span.start - 1] == " " and not re.search(CURRENCY, text[span.end : span.end + 4])
    return not (found.isdigit() and len(found) <= 3 and _THOUSANDS_AFTER.match(text, span.end))


def _is_in_drawing(passage: Passage, span: Span) -> bool:
    """Scripts carry icons as SVG paths: long runs of numbers and single letters."""
    around = passage.text[max(0, span.start - 8) : span.end + 8]
    return bool(
        re.fullmatch(r"(?:[\d .,-]|[a-zA-Z](?![a-zA-Z]{2}))+", around) and re.search("[a-zA-Z -]", around)
    )
