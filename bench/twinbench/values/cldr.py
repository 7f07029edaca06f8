"""Each language's words for scales, units, lists and its currencies, from CLDR through Babel. All folded."""

import re
from collections.abc import Iterator
from functools import cache

from babel import Locale
from babel.core import get_global
from babel.lists import format_list
from babel.numbers import get_currency_name, get_currency_symbol
from babel.units import format_unit

from twinbench.values.convention import fold, single_spaced

# Between them, these take every plural form.
_COUNTS = (1, 2, 3, 5, 11, 21, 100, 1.5)
_WIDELY_USED = "es pt fr it nl pl ru uk tr id vi sv da fi cs ro hu el hi bn ar fa he th"


def _plain(words: str) -> str:
    return single_spaced(fold(words).replace("'", "")).strip(".\u200e\u200f ")


@cache
def scale_words(locale: Locale) -> dict[str, int]:
    """Such as `mil`, `crore` and `млн`."""
    words = {}
    for width, by_plural in locale.compact_decimal_formats.items():
        for patterns in by_plural.values():
            for size, pattern in patterns.items():
                if written := re.fullmatch(r"(0+)([^0;]+)", pattern.pattern):
                    scale = int(size) // 10 ** (len(written[1]) - 1)
                    # Trillions are rare, and their short forms are other words: "Bio", "T".
                    if width == "long" or scale < 10**12:
                        words[_plain(written[2])] = scale
    return words


@cache
def foreign_scale_words() -> frozenset[str]:
    """Those of the widely used languages, for a page whose locale is not the one that we were told."""
    return frozenset(word for name in _WIDELY_USED.split() for word in scale_words(Locale(name)) if word[1:])


def unit_words(unit: str, locale: Locale) -> Iterator[str]:
    """What may follow a number to give it a unit such as `duration-hour`."""
    for width in ("long", "short", "narrow"):
        for count in _COUNTS:
            if written := re.fullmatch(r"\W*[\d.,]+(\D+)", format_unit(count, unit, width, locale=locale)):
                yield _plain(written[1])


@cache
def conjunction(locale: Locale) -> str:
    """The word for "and"."""
    return _plain(format_list(["0", "1"], locale=locale).strip("01"))


@cache
def currencies_in(territory: str) -> list[str]:
    """Babel's own function for this asks for a date."""
    return [code for code, _, ended, _ in get_global("territory_currencies").get(territory, ()) if not ended]


@cache
def currency_words(locale: Locale, territory: str) -> frozenset[str]:
    """The words in the names and symbols of the territory's own money: `reais`, `Ft`, `рублей`."""
    names = [
        name
        for code in (*currencies_in(territory), "EUR")
        for name in (
            get_currency_symbol(code, locale),
            *(get_currency_name(code, n, locale) for n in _COUNTS),
        )
    ]
    return frozenset(_plain(word) for name in names for word in name.split())
