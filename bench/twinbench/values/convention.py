"""What the readers of all types share: the locale, and text folded for matching."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, TypeVar

from babel import Locale, UnknownLocaleError
from babel.core import get_global

from twinbench.errors import InputError

Value = TypeVar("Value", covariant=True)

# Japanese has no spaces between words, so `\b` would miss most of its values.
WORD_START = r"(?<![a-z0-9])"
WORD_END = r"(?![a-z0-9])"
LETTER = r"[a-zß-öø-\u0dff]"
"""In folded text, of the scripts that put spaces between words."""


@dataclass(frozen=True, slots=True)
class ValueMatch(Generic[Value]):
    start: int
    end: int
    value: Value
    evident: bool = True
    """Looks like its type with no label beside it: `$379` does, `379` does not."""
    open_ended: bool = False
    """It ends in its number, with no unit or currency after it, so the next word may belong to it."""


@dataclass(frozen=True, slots=True, eq=False)
class Convention:
    """What settles an ambiguous spelling: the page's locale, and the field's unit and options."""

    locale: Locale
    territory: str
    decimal_mark: str
    date_order: str
    """`mdy`, `dmy` or `ymd`."""
    unit: str
    options: tuple[str, ...] = ()


@lru_cache(maxsize=1024)
def convention_of(locale: str, unit: str | None, options: tuple[str, ...] = ()) -> Convention:
    try:
        parsed = Locale.parse(str(locale).strip().replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        raise InputError(f"unknown locale {locale!r}; write it like en_US, de-DE or ja") from None
    likely = get_global("likely_subtags").get(parsed.language, "en_Latn_US")
    letters = re.findall("[dmy]", parsed.date_formats["short"].pattern.lower())
    return Convention(
        locale=parsed,
        territory=parsed.territory or likely.rpartition("_")[2],
        decimal_mark=parsed.number_symbols["latn"]["decimal"],
        date_order="".join(dict.fromkeys(letters)),
        unit=fold(unit or "").replace("_", " ").strip(),
        options=options,
    )


class _PlainCharacters(dict[int, str]):
    def __missing__(self, code: int) -> str:
        self[code] = plain = _plain_character(chr(code))
        return plain


def _plain_character(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Nd":
        return str(unicodedata.decimal(character))
    if category == "No":  # A footnote's ² must not become a digit.
        return character
    if category == "Pd" or character == "−":
        return "-"
    if character in "\u00a0\u2009\u202f":  # Kept apart from plain spaces, as these group digits.
        return "\u00a0"
    if character in "‘’ʼ":
        return "'"
    base = unicodedata.normalize("NFKD", character)
    if base[0].isascii() and all(map(unicodedata.combining, base[1:])):
        return base[0].lower()
    plain = unicodedata.normalize("NFKC", character).lower()
    return plain if len(plain) == 1 else character


_PLAIN_CHARACTERS = _PlainCharacters()


def fold(text: str) -> str:
    """Lower case, with plain digits, dashes and Latin letters. Every character keeps its offset."""
    return text.lower() if text.isascii() else text.translate(_PLAIN_CHARACTERS)


def any_of(spellings: Iterable[str]) -> str:
    """A pattern for these literal spellings that prefers the longest."""
    longest_first = sorted(set(spellings), key=lambda spelling: (-len(spelling), spelling))
    return "(?:" + "|".join(re.escape(spelling).replace(r"\ ", r"\s") for spelling in longest_first) + ")"


def single_spaced(text: str) -> str:
    return " ".join(text.split())
