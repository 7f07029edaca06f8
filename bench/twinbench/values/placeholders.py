"""Whole values that only spell "missing"."""

import math
import re
from collections.abc import Mapping

from twinbench.fields import ValueType
from twinbench.values.convention import fold
from twinbench.values.json_values import statements

# Matched against the whole value: lower case, no accents, and one space for each run of punctuation.
_THING = (
    r"(?:(?:the |an? )?[a-z]+ (?:(?:date|time|number|name|address|information|info|range|url|link) ){0,2})"
)
_FIELD = (
    "(?:data|info|information|answer|value|author|name|price|date|time|venue|location|salary|email|phone|url)"
)
_STATED = (
    "(?:available|applicable|specified|provided|found|listed|stated|given|mentioned|shown|known|present|set"
    "|disclosed|determined|defined|included|indicated|displayed|published|announced|reported|identified)"
)
_WHERE = r"(?: (?:on|in|from) (?:the |this )?(?:provided |given )?(?:web ?)?[a-z]+| here| yet)?"
PLACEHOLDERS = (
    # English
    "n ?a|n ?d|none|null|nil|nan|undefined|empty|blank|nothing|absent|not sure|unclear",
    f"(?:{_FIELD} )?t ?b ?[acd]|to be (?:announced|confirmed|determined|decided)",
    rf"(?:(?:[a-z]+ )?{_FIELD} (?:is )?)?"
    rf"(?:un(?:known|available|specified|disclosed|listed|stated|determined)|missing){_WHERE}",
    rf"{_THING}?(?:is |was )?(?:not|none) ?(?:yet |explicitly |publicly )?{_STATED}{_WHERE}",
    rf"not(?= on | in ){_WHERE}",
    rf"(?:there is )?no {_THING}(?:is |was )?{_STATED}{_WHERE}",
    f"(?:no|unknown|missing) {_FIELD}",
    "(?:cannot|can t|could not|unable to) (?:be )?(?:find|found|determined?)",
    "(?:the |this )?(?:page|text|article|listing) (?:does not|doesn t) "
    rf"(?:list|state|mention|give|provide|specify|show) {_THING}?[a-z]+",
    # German
    "k ?a|n ?v|keine?r?|leer|fehlt|entfallt|(?:[a-z]+ )?unbekannt",
    "(?:keine|ohne) (?:angaben?|daten|informationen?)",
    "(?:[a-z]+ )?(?:noch )?nicht (?:angegeben|verfugbar|vorhanden|bekannt|gefunden|genannt|zutreffend)",
    "keine? [a-z]+ (?:angegeben|verfugbar|vorhanden|gefunden|genannt)|wird noch bekannt ?gegeben",
    # Japanese
    "不明(?:です)?|不詳|未定|未記載|未設定|未掲載|非公開",
    "(?:該当|記載|情報|データ|指定)? ?(?:なし|無し|ナシ|が?ありません)",
    "見つかりません(?:でした)?|記載されていません",
    # The commonest in other languages
    "(?:non?|nao) (?:dispon[a-z]+|specifi[a-z]+|especificad[oa]|informad[oa]|renseignee?"
    "|indi(?:que|cat|cad)[aeo]?)",
    "inconnue?|desconocid[oa]|desconhecid[oa]|sconosciut[oa]|onbekend|niet (?:vermeld|beschikbaar)",
    "brak danych|не указан[ао]?|неизвестно|нет данных|未(?:提供|知|提及|找到)|暂无|(?:정보 )?없음",
)
_PLACEHOLDER = re.compile("|".join(PLACEHOLDERS))
_DIGIT_OR_AT = re.compile(r"[\d@]")
_CLAUSE_END = re.compile(r"""[(),;:"“”]|\s-\s|(?<=[a-z]{3})\.\s|(?<!\w)'|'(?!\w)""")
_IN_DIGITS = ("money", "date", "duration", "number", "phone")
_LONGEST = 200
_ONLY_MARKS = re.compile(r"[-?_.…/*ー―\s]+|\[\]|\{\}|\"\"|''")


def is_placeholder(value: object, field: str = "", type: ValueType = "text") -> bool:
    """True for "N/A", "<UNKNOWN>", "k. A.", "不明" and "-"; false for null, 0 and false."""
    said = [one for one in statements(value, "text") if one is not None]
    return bool(said) and all(spells_missing(one, field, type) for one in said)


def spells_missing(said: object, field: str = "", type: ValueType = "text") -> bool:
    """As `is_placeholder`, for one of an answer's `statements`."""
    if isinstance(said, float):
        return math.isnan(said)
    if not isinstance(said, str):
        return isinstance(said, Mapping) and not said
    if len(said) > _LONGEST or _DIGIT_OR_AT.search(said):
        return False
    folded = fold(said)
    # "N/A (not listed)" says it twice.
    clauses = list(filter(None, (re.sub(r"[\W_]+", " ", each).strip() for each in _CLAUSE_END.split(folded))))
    missing = list(filter(_PLACEHOLDER.fullmatch, clauses))
    if len(missing) == len(clauses):
        return bool(clauses or _ONLY_MARKS.fullmatch(folded))
    # "In stock (no price mentioned)" gives no price, but "Oak Hall (no date given)" gives a venue.
    named = set(re.findall(r"[^\W_]{3,}", fold(field)))
    return any(type in _IN_DIGITS or not named.isdisjoint(clause.split()) for clause in missing)
