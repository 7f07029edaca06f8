"""Booleans and enums: one of a few values, which a page puts in its own words."""

import re
from collections.abc import Iterator
from functools import lru_cache

from twinbench.fields import ValueType
from twinbench.values.convention import LETTER, Convention, any_of, fold, single_spaced
from twinbench.values.json_values import letters

_BOOLEANS = {
    "true": "true, yes, y, 1, ✓, ✔, ✅, ja, oui, si, sim, tak, да, はい, あり, 有, 可, 是, 예, "
    "included, allowed, available, inklusive, vorhanden, erlaubt",
    "false": "false, no, n, 0, ✗, ✘, ✕, ❌, nein, non, nao, nee, nej, nie, нет, "
    "いいえ, なし, 無, 不可, 否, 아니요, not included, not allowed, not available, "
    "nicht inklusive, nicht vorhanden, nicht erlaubt",
}
# schema.org's values, as shops word them.
_ENUMS = {
    "instock": "in stock, available, available now, add to cart, add to basket, add to bag, buy now, "
    "auf lager, lieferbar, sofort lieferbar, verfugbar, vorratig, in den warenkorb, en stock, disponible, "
    "disponibile, em estoque, op voorraad, i lager, w magazynie, dostepny, в наличии, "
    "在庫あり, カートに入れる, 有货",
    "outofstock": "out of stock, sold out, not in stock, unavailable, currently unavailable, not available, "
    "temporarily out of stock, currently out of stock, temporarily unavailable, "
    "ausverkauft, nicht auf lager, nicht lieferbar, nicht verfugbar, rupture de stock, epuise, indisponible, "
    "agotado, no disponible, esaurito, non disponibile, esgotado, uitverkocht, niet op voorraad, "
    "niedostepny, нет в наличии, 在庫なし, 在庫切れ, 売り切れ, 品切れ, 缺货",
    "preorder": "pre order, pre order now, available for pre order, vorbestellen, vorbestellbar, precommande",
    "backorder": "back order, on backorder, backordered, available on backorder",
    "limitedavailability": "limited availability, low stock, limited stock",
    "discontinued": "discontinued, no longer available",
    "new": "new condition, new, brand new, neu, neuf, nuevo, 新品",
    "used": "used condition, used, pre owned, second hand, gebraucht, occasion, usado, 中古",
    "refurbished": "refurbished condition, refurbished, renewed, generaluberholt",
    "fulltime": "full time, vollzeit, temps plein",
    "parttime": "part time, teilzeit, temps partiel",
    "cancelled": "event cancelled, cancelled, canceled, abgesagt",
    "postponed": "event postponed, postponed, verschoben",
}
_WORDINGS = {
    type: {wording: meaning for meaning, wordings in table.items() for wording in wordings.split(", ")}
    for type, table in (("boolean", _BOOLEANS), ("enum", _ENUMS))
}
_SCHEMA_ORG = re.compile(r"(?:https?://)?(?:www\.)?schema(?:\.org/|:)", re.IGNORECASE)
_SOME_LEFT = re.compile(r"(?:only )?[1-9]\d*\+? (?:left(?: in stock)?|in stock|available)\b", re.IGNORECASE)
_CLAUSE_END = re.compile(r"[,.;!(]|\s[-–—]\s")
_DOUBT = re.compile(
    r"\?|\b(?:or|maybe|probably|likely|assumed?|unknown|not (?:stated|specified|mentioned))\b"
)
_DENIED = re.compile(r"\b(?:not|no|never|longer|back|when|if|once|nicht|wieder|pas|non|niet)\s\Z")
_CLAUSE_BEFORE, _CLAUSE_AFTER = (
    re.compile(r"(?:\A|[\n|:>\"(.,·•])\s*\Z"),
    re.compile(r"[^\S\n]*(?:\Z|[\n|<\".,;!()·•])"),
)


def _key(text: str) -> str:
    """`InStock`, `IN_STOCK`, `https://schema.org/InStock` and "In stock" share one. "A+" and "A" do not."""
    bare = _SCHEMA_ORG.sub("", text).strip("\ufe0f ")
    marks = "".join(re.findall(r"[+#]|(?<=\d)[.,](?=\d)|(?<=\w)-\Z", bare))
    return letters(bare) + marks or bare


_MEANINGS = {
    type: {_key(wording): meaning for wording, meaning in wordings.items()}
    for type, wordings in _WORDINGS.items()
}


def meaning(text: str, type: ValueType, convention: Convention) -> str | None:
    """What is meant, as a key. None if it is neither yes nor no, or is none of the field's options."""
    if (whole := _known(_key(text), type, convention)) is not None:
        return whole
    plain = _SOME_LEFT.sub("in stock", _SCHEMA_ORG.sub("", text))
    first, *others = map(_key, _CLAUSE_END.split(plain))
    # "Yes, for a fee" and "In stock (3 left)", but not "In stock, sold out".
    lead = _known(first, type, convention)
    if (
        lead
        and not _DOUBT.search(fold(text))
        and {_known(key, type, convention) for key in others} <= {None, lead}
    ):
        return lead
    return None if type == "boolean" or convention.options else _key(text)


def _known(key: str, type: ValueType, convention: Convention) -> str | None:
    options = list(map(_key, convention.options))
    if key in options:
        return key
    meant = _MEANINGS[type].get(key)
    if not (meant and options) or meant in options:
        return meant
    return next((each for each in options if _MEANINGS[type].get(each) == meant), None)


def find(
    text: str, type: ValueType, convention: Convention, also: str = ""
) -> Iterator[tuple[int, int, str | None]]:
    """Each wording that we know, of the field's options or of `also`, with its meaning."""
    folded = fold(text)
    own = (*convention.options, also) if also and type == "enum" else convention.options
    for match in _pattern(type, own).finditer(folded):
        start, end = match.span()
        before = folded[max(start - 20, 0) : start]
        # "No" and "available" are everywhere, so one word of ours counts only as a clause of its own.
        is_common = (type == "boolean" or re.fullmatch("[a-z]+", match[0])) and match[0] in _WORDINGS[type]
        if is_common and not (_CLAUSE_BEFORE.search(before) and _CLAUSE_AFTER.match(folded, end)):
            continue
        if not _DENIED.search(before):
            yield start, end, meaning(text[start:end], type, convention)


@lru_cache(maxsize=256)
def _pattern(type: ValueType, own: tuple[str, ...]) -> re.Pattern[str]:
    spaced = (re.sub(r"(?<=[a-z])(?=[A-Z])|[_-](?=.)", " ", _SCHEMA_ORG.sub("", each)) for each in own)
    known = [wording for wording in _WORDINGS[type] if wording not in ("0", "1", "y", "n")]
    wordings = any_of(filter(None, [*known, *(single_spaced(fold(each)) for each in spaced)]))
    loose = wordings.replace(r"\s", r"[\s_-]?")
    return re.compile(rf"(?<!{LETTER})(?<!\d)(?:{_SCHEMA_ORG.pattern})?{loose}(?!{LETTER}|[\d+#])")
