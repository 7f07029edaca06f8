"""Whole values that only spell "missing"."""

import math
import re
from collections.abc import Mapping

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
    # German
    "k ?a|n ?v|keine?r?|leer|fehlt|entfallt|(?:[a-z]+ )?unbekannt",
    "(?:keine|ohne) (?:angaben?|daten|informationen?)",
    "(?:[a-z]+ )?(?:noch )?nicht (?:angegeben|verfugbar|vorhanden|bekannt|gefunden|genannt|zutreffend)",
    "keine? [a-z]+ (?:angegeben|verfugbar|vorhanden|gefunden|genannt)|wird noch bekannt ?gegeben",
    # Japanese
    "不明(?:です)?|不詳|未定|未記載|未設定|未掲載|非公開",
    "(?:該当|記載|情報|データ|指定)? ?(?:なし|無し|ナシ|が?ありません)",
    "見つかりません(?:でした)?|記載されていません",
)
_PLACEHOLDER = re.compile("|".join(PLACEHOLDERS))
_DIGIT_OR_AT = re.compile(r"[\d@]")
_ONLY_MARKS = re.compile(r"[-?_.…/*ー―\s]+|\[\]|\{\}|\"\"|''")


def is_placeholder(value: object) -> bool:
    """True for "N/A", "<UNKNOWN>", "k. A.", "不明" and "-"; false for null, 0 and false."""
    said = [one for one in statements(value, "text") if one is not None]
    return bool(said) and all(map(spells_missing, said))


def spells_missing(said: object) -> bool:
    """As `is_placeholder`, for one of an answer's `statements`."""
    if isinstance(said, float):
        return math.isnan(said)
    if not isinstance(said, str):
        return isinstance(said, Mapping) and all(item in (None, "", []) for item in said.values())
    if len(said) > 120 or _DIGIT_OR_AT.search(said):
        return False
    folded = fold(said)
    # "N/A (not listed)" says it twice.
    clauses = [re.sub(r"[\W_]+", " ", clause).strip() for clause in re.split(r"[(,;:]|\s-\s", folded)]
    words = list(filter(None, clauses))
    return all(map(_PLACEHOLDER.fullmatch, words)) if words else bool(_ONLY_MARKS.fullmatch(folded))
