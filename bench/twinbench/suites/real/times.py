"""Finds a date or a duration, in prose and as machines write them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from functools import cached_property

from twinbench.suites.real.markup import Page, Region, Span, merged
from twinbench.suites.real.soundness import UnsoundPairError
from twinbench.suites.real.spellings import Spellings, is_layout, key_of

_EPOCH = re.compile(r"(?<![\w.])([12]?\d{9})(?:\d{3})?(?![\w.])")
_TIMESTAMP = re.compile(r"(?<!\d)\d{4}-\d\d-\d\d[T ]\d\d:\d\d")
# No time zone is further than this from UTC.
_ZONES = timedelta(hours=14)


class Dates(Spellings):
    @cached_property
    def day(self) -> date:
        if None in self.target.parsed:
            raise UnsoundPairError(
                "a date needs its day, month and year; for a part of one, use the type text"
            )
        return date(*self.target.parsed)

    def in_text(self, page: Page) -> list[Span]:
        """A page that gives the day and month alone leaves the year to be understood."""
        yearless = replace(self.target, value=f"{self.day.month}月{self.day.day}日")
        return merged([*super().in_text(page), *yearless.mentions(page.flow.text)])

    def pattern(self) -> str:
        day = self.day
        parted = rf"{day.year}([-/._])0?{day.month}\1 ?0?{day.day}(?!\d)"
        return rf"(?<![\d.])(?:{parted}|{day:%Y%m%d}(?:T?\d{{4}}(?:\d\d)?Z?)?(?![\da-z]))"

    def anchor(self) -> str:
        day = self.day
        number = rf"(?<!\d)0?{day.day}(?!\d)"
        return rf"{number}(?=.{{0,25}}{day:%y}(?!\d))|{day.year}.{{1,12}}{number}"

    def is_distinctive(self) -> bool:
        return True

    def in_data(self, page: Page) -> Iterator[tuple[Span, Region]]:
        """Under a key that names the field, a moment counts if it falls on the day in some time zone."""
        yield from super().in_data(page)
        midnight = datetime.combine(self.day, time(), UTC)
        first, last = midnight - _ZONES, midnight + timedelta(days=1) + _ZONES
        own_key = "|".join(word[:6] for word in self.target.name_words if word not in ("date", "at", "on"))
        for span, moment in _moments(page.data.text):
            on_the_day = moment.startswith(f"{midnight:%Y-%m-%d}")
            if f"{first:%Y-%m-%d %H:%M}" <= moment < f"{last:%Y-%m-%d %H:%M}":
                region = page.region_at(page.data.to_source(span.start))
                is_epoch = page.data.text[span.start : span.end].isdigit()
                day = span if is_epoch else Span(span.start, span.start + len("2021-03-18"))
                key = key_of(page, day, region, self.target).lower() if region else ""
                is_utc = is_epoch or re.match(r"[:.\d]*(?:Z|\+00)", page.data.text[span.end : span.end + 20])
                named = own_key and is_utc and re.search(own_key, key)
                if region and (named or (on_the_day and is_epoch and self.target.keys.search(key))):
                    yield day, region


def _moments(text: str) -> Iterator[tuple[Span, str]]:
    for match in _EPOCH.finditer(text):
        yield Span(*match.span()), f"{datetime.fromtimestamp(int(match[1]), UTC):%Y-%m-%d %H:%M}"
    for match in _TIMESTAMP.finditer(text):
        yield Span(*match.span()), match[0].replace("T", " ")


class Durations(Spellings):
    def pattern(self) -> str:
        return "(?!)"

    def anchor(self) -> str:
        units = "h|min|std|stunde|sec|day|tage|week|woche|month|monat|year|jahr|時間|分"
        return rf"\bP(?:\d+[YMWD]|T\d)|(?<![\w%])\d+ ?(?:{units})|\d:\d\d"

    def counts_in_text(self, page: Page, span: Span) -> bool:
        return not page.flow.text[span.start : span.end].isdigit()

    def counts_in_data(self, page: Page, span: Span, region: Region) -> bool:
        found = page.data.text[span.start : span.end]
        has_unit = re.search("[^\\d:., ]{3}|^P", found)
        return not is_layout(region) and bool(has_unit or self.is_keyed(page, span, region))

    def in_data(self, page: Page) -> Iterator[tuple[Span, Region]]:
        yield from super().in_data(page)
        seconds = self.target.parsed
        counts = "|".join(
            f"{count:.0f}" for count in (seconds * 1000, seconds, seconds / 60) if count % 1 == 0
        )
        for match in re.finditer(rf"(?<![\w.])(?:{counts or '(?!)'})(?![\w.])", page.data.text):
            span = Span(*match.span())
            region = page.region_at(page.data.to_source(span.start))
            key = key_of(page, span, region, self.target) if region else ""
            if region and self.target.keys.search(key) and not re.search("timeout|anim|transit", key, re.I):
                yield span, region
