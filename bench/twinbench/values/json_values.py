"""Turns a JSON value into the plain statements that it makes."""

import html
import re
import unicodedata
from collections.abc import Mapping
from decimal import Decimal
from functools import lru_cache

from babel.numbers import is_currency

from twinbench.fields import ValueType
from twinbench.values.convention import fold

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
_CITATION = re.compile(
    r"""</?(?:cite|co)\b[^<>]{0,200}> | <sup>[^<>]{0,20}</sup> | <grok:render\b.{0,400}?</grok:render>
      | \ue200[^\ue201]{0,200}\ue201 | 【[\d:]{1,10}(?:†[^】]{0,100})?】
      | :contentReference\[[^\]]{0,40}\]\{[^}]{0,40}\}
      | \[cite_start\] | \[\[?\d\d?\]\]?\(https?:[^\s()]{0,500}\)
      | (?<=\S)\ \(\[[^\]]{1,80}\]\(https?:[^\s()]{0,500}\)\)
      | \[(?:\^|(?:cite|citation|source|ref|web|doc)[:\ ]{0,2})?\d\d?(?:[,–-]\ ?\d\d?){0,9}\](?![\w=&/])
      | (?<=[^\W\d]{3})[⁰¹²³⁴-⁹]{1,2}\Z""",
    re.VERBOSE | re.IGNORECASE,
)
_MAX_DEPTH = 20

# The keys of objects that spell one value in parts.
_UNIT = ("currency", "currencycode", "pricecurrency", "unit", "units", "unittext", "unitofmeasure", "uom")
_PERIOD = ("period", "per", "interval", "frequency")
_TIME = ("days", "hours", "minutes", "seconds")
_NAME = ("firstname", "givenname", "first", "middlename", "lastname", "familyname", "surname", "last")
_DETAILS = ("role", "title", "jobtitle", "url", "email", "address", "city", "location", "id", "sameas")
_VALUE = ("value", "answer")
# Keys that say how a value was found, or that only qualify it.
_REMARK = re.compile(
    r".*(?:citation|source|evidence|reason|confiden|explan|comment|note|quote|snippet|selector|xpath|score).*"
    r"|type|context|description|label|status|message|method|meta(?:data)?|ref(?:erence)?s?|page|line|span|probability"
    r"|symbol|currency(?:symbol|name)|timezone|tz|format|precision|locale|language|countrycode|basis|field"
)
# Beside a `value`, only these keys give a value too.
_RIVAL = re.compile(
    r".*(?:was|old|alt|guess|candidate|fallback|estimat|min|max|raw|text|format|display|amount|price).*"
)


def letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", fold(text))


@lru_cache(maxsize=4096)
def key_letters(key: str) -> str:
    """`prep_time`, `Prep Time` and `prepTime` are one key."""
    return letters(key)


def clean(text: str) -> str:
    if not text.isascii():
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    if "&" in text:  # Only with its semicolon: in a URL, "&copy=1" is no entity.
        text = re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), text)
    if "[" in text or "<" in text or not text.isascii():
        text = _CITATION.sub("", text).strip() or text
    return text.strip()


def statements(answer: object, type: ValueType, depth: int = 0) -> list[object]:
    """One item for each value given: a string, None for a blank, or else something that no page shows."""
    if isinstance(answer, str):
        return [clean(answer) or None]
    if isinstance(answer, bool) and type in ("boolean", "enum"):
        return [str(answer).lower()]
    if isinstance(answer, int | float | Decimal) and not isinstance(answer, bool):
        return [_spelled(answer, type)]
    if depth < _MAX_DEPTH and isinstance(answer, list | tuple):
        return [one for item in answer for one in statements(item, type, depth + 1)] or [None]
    if depth < _MAX_DEPTH and isinstance(answer, Mapping) and answer:
        parts: dict[str, list[object]] = {}
        for key, item in answer.items():
            parts.setdefault(key_letters(str(key)), []).append(item)
        if type == "money" and parts.keys().isdisjoint(_UNIT):
            parts = {"currency" if _is_currency(items) else key: items for key, items in parts.items()}
        return _object_statements(parts, type, depth + 1)
    return [answer]


def _is_currency(values: list[object]) -> bool:
    """Its key may be in any language."""
    return all(isinstance(one, str) and (one in ("$", "€", "£", "¥") or is_currency(one)) for one in values)


def _spelled(number: int | float | Decimal, type: ValueType) -> object:
    exact = Decimal(repr(number) if isinstance(number, float) else number)
    if not exact.is_finite() or abs(exact.adjusted()) > 30:
        return number
    digits = f"{exact:f}".removesuffix(".0")
    # A fourth decimal keeps any locale from reading the JSON number 1.299 as a thousand.
    return digits + "0" if type in ("money", "number", "duration") and digits[-4:-3] == "." else digits


def _object_statements(parts: dict[str, list[object]], type: ValueType, depth: int) -> list[object]:
    has_value = not parts.keys().isdisjoint(_VALUE)
    parts = {key: item for key, item in parts.items() if not _is_remark(key, item, type, has_value)} or parts
    if type in ("person", "text") and "name" in parts:
        parts = {key: item for key, item in parts.items() if key not in _DETAILS}
    said = {key: statements(item, type, depth) for key, item in parts.items()}
    words = {key: items[0] for key, items in said.items() if len(items) == 1 and isinstance(items[0], str)}
    given = [key for key, items in said.items() if items != [None]]
    if given and len(words) == len(given) and (joined := _joined(words, type)):
        return [joined]
    amounts = [one for key in given if key not in words or key not in _UNIT + _PERIOD for one in said[key]]
    qualifiers = [_qualifier(key, words[key], type) for key in _UNIT + _PERIOD if key in words]
    if not amounts:  # A currency with no amount is no price, though it may be the whole of a text field.
        return [" ".join(qualifiers) if type == "text" and given and len(given) == len(parts) else None]
    return [
        " ".join([one, *qualifiers]) if isinstance(one, str) and re.search(r"\d", one) else one
        for one in amounts
    ]


def _is_remark(key: str, values: list[object], type: ValueType, has_value: bool) -> bool:
    if key in _VALUE + _UNIT + _PERIOD:
        return False
    is_link_text = type == "url" and key in ("text", "title")
    is_flag = type != "boolean" and all(isinstance(value, bool) for value in values)
    return (
        is_link_text or is_flag or bool(_REMARK.fullmatch(key)) or (has_value and not _RIVAL.fullmatch(key))
    )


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
