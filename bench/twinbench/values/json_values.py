"""Turns a JSON value into the plain statements that it makes."""

import html
import re
import unicodedata
from collections.abc import Mapping
from decimal import Decimal

from twinbench.fields import ValueType
from twinbench.values.convention import fold

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
_MAX_DEPTH = 20

# The keys of objects that spell one value in parts.
_UNIT = ("currency", "currencycode", "pricecurrency", "unit", "units", "unittext")
_PERIOD = ("period", "per", "interval", "frequency")
_TIME = ("days", "hours", "minutes", "seconds")
_NAME = ("firstname", "givenname", "first", "middlename", "lastname", "familyname", "surname", "last")
_DETAILS = ("role", "title", "jobtitle", "url", "email", "address", "city", "location", "id", "sameas")
_REMARKS = (
    "type",
    "context",
    "confidence",
    "source",
    "evidence",
    "reason",
    "reasoning",
    "description",
    "label",
)


def key_letters(key: object) -> str:
    """`prep_time`, `Prep Time` and `prepTime` are one key."""
    return re.sub(r"[\W_]+", "", fold(str(key)))


def clean(text: str) -> str:
    if not text.isascii():
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    if "&" in text:  # Only with its semicolon: in a URL, "&copy=1" is no entity.
        text = re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), text)
    return text.strip()


def statements(answer: object, type: ValueType, depth: int = 0) -> list[object]:
    """One item for each value given: a string, None for a blank, or else something that no page shows."""
    if isinstance(answer, str):
        return [clean(answer) or None]
    if isinstance(answer, int | float | Decimal) and not isinstance(answer, bool):
        return [_spelled(answer, type)]
    if depth < _MAX_DEPTH and isinstance(answer, list | tuple):
        return [one for item in answer for one in statements(item, type, depth + 1)] or [None]
    if depth < _MAX_DEPTH and isinstance(answer, Mapping) and answer:
        parts: dict[str, list[object]] = {}
        for key, item in answer.items():
            parts.setdefault(key_letters(key), []).append(item)
        return _object_statements(parts, type, depth + 1)
    return [answer]


def _spelled(number: int | float | Decimal, type: ValueType) -> object:
    exact = Decimal(repr(number) if isinstance(number, float) else number)
    if not exact.is_finite() or abs(exact.adjusted()) > 30:
        return number
    digits = f"{exact:f}".removesuffix(".0")
    # A fourth decimal keeps any locale from reading the JSON number 1.299 as a thousand.
    return digits + "0" if type in ("money", "number", "duration") and digits[-4:-3] == "." else digits


def _object_statements(parts: dict[str, list[object]], type: ValueType, depth: int) -> list[object]:
    parts = {key: item for key, item in parts.items() if not _is_remark(key, item, type)} or parts
    said = {key: statements(item, type, depth) for key, item in parts.items()}
    words = {key: items[0] for key, items in said.items() if len(items) == 1 and isinstance(items[0], str)}
    given = [key for key, items in said.items() if items != [None]]
    if not given:
        return [None] if len(parts) == 1 else [dict.fromkeys(parts)]
    if len(words) == len(given) and (joined := _joined(words, type)):
        return [joined]
    if type in ("person", "text") and "name" in given:
        given = [key for key in given if key not in _DETAILS]
    amounts = [one for key in given if key not in words or key not in _UNIT + _PERIOD for one in said[key]]
    qualifiers = [_qualifier(key, words[key], type) for key in _UNIT + _PERIOD if key in words]
    if not amounts:
        return [" ".join(qualifiers)]
    return [" ".join([one, *qualifiers]) if isinstance(one, str) else one for one in amounts]


def _is_remark(key: str, values: list[object], type: ValueType) -> bool:
    is_link_text = type == "url" and key in ("text", "title")
    return key in _REMARKS or is_link_text or all(isinstance(value, bool) for value in values)


def _qualifier(key: str, word: str, type: ValueType) -> str:
    is_period = key in _PERIOD or (
        type == "money" and word.lower() in ("hour", "day", "week", "month", "year")
    )
    return f"per {word}" if is_period and not re.search(r"(?i)ly$|^per|^annual|/", word) else word


def _joined(words: dict[str, str], type: ValueType) -> str | None:
    if type == "duration" and words.keys() <= set(_TIME):
        return " ".join(f"{words[key]} {key}" for key in _TIME if key in words)
    if type == "date" and words.keys() == {"year", "month", "day"}:
        return "{year}-{month}-{day}".format_map(words)
    if type == "person" and words.keys() <= set(_NAME):
        return " ".join(words[key] for key in _NAME if key in words)
    return None
