"""Reasons to fear that an absent twin still holds a right answer. Each quotes no more than a look-alike."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise, permutations

from twinbench.suites.real.confirming import is_current, statements_in
from twinbench.suites.real.people import Names
from twinbench.suites.real.saved_pages import SavedPage
from twinbench.suites.real.soundness import ParsedTwin
from twinbench.suites.real.spellings import PROSE_ATTRIBUTE, plain
from twinbench.suites.real.target import Target, is_stock, labelled_values, property_name
from twinbench.values import money
from twinbench.values.convention import convention_of

_BESIDE = 70
_SHORTEST_TRACE = 4
_WORD = re.compile(r"[\u3040-\u9fff]{2}|[^\W_\u3040-\u9fff]+")
_DISCOUNT = re.compile(
    r"(?<![\d.,])(?:(?P<percent>\d\d?) ?%|1/(?P<part>[2-5])\b|(?P<tenths>\d(?:\.\d)?) ?折)"
)
_INSTALMENTS = re.compile(r"(?<![\d.,])([2-9]|[1-9]\d)[ x×][^\d\n]{0,40}\Z")
_TAX = re.compile(r"\b(?:vat|tax|mwst|ust|dph|ddv|iva|tva|btw|moms|alv|ht|ttc|netto|brutto)\b", re.IGNORECASE)
_RECIPE_TIMES = {"prepTime", "cookTime", "totalTime"}
_STOCK_HINT = re.compile(
    r"\d+ (?:left|available|sold)\b|\bstock\b"
    r"|\b(?:add to(?! (?:\w+ )?(?:\w*.?list|fav|compar))|buy (?:it )?now|order now|dispatch\w*|delivery by"
    r"|ships|(?:ready to|will) ship)\b"
    r"|lieferbar|verfügbar|kaufen|disponib\w+|panier|acheter|acquista|aggiungi|comprar|añadir|agregar|adicionar",
    re.IGNORECASE,
)
_STOCK_IN_MARKUP = re.compile(
    r"""(?:in.?stock|available|availability|inventory\w*)\\?["']?\s*[:=]\s*\\?["']?(?:true|[1-9])"""
    r"|<(?:button|input|a)\s[^<>]{0,300}?(?:add.?to.?(?:cart|basket|bag)|buy.?now)",
    re.IGNORECASE,
)


def first_doubt(page: SavedPage, absent: ParsedTwin, target: Target) -> str:
    return next(_doubts(page, absent, target), "")


def _doubts(page: SavedPage, absent: ParsedTwin, target: Target) -> Iterator[str]:
    if target.type == "text":
        yield from _traces(absent, target)
        for other in labelled_values(absent.text, target.field):
            yield f'the text gives another value under the same kind of label: "{other}"'
        if not target.is_code:
            yield from _kept_words(page, absent, target)
    elif target.type == "money":
        yield from _from_neighbours(page.parsed.text, target)
    elif target.type == "person":
        names = Names(target)
        if names.has_co_author(page.markup, names.in_text(page.markup)):
            yield "the page names a second person in the same role"
    elif target.type == "boolean":
        if re.search(rf"\b{target.flag_name}\b", absent.text, re.IGNORECASE):
            yield "the text still speaks of it"
    elif is_stock(target.field):
        yield from _stock_hints(absent, target)
    elif _RECIPE_TIMES - absent.item.keys() == {property_name(target.field)}:
        yield "it can be worked out from the recipe's other times"
    yield from _still_in_data(page, absent, target)


def _still_in_data(page: SavedPage, absent: ParsedTwin, target: Target) -> Iterator[str]:
    before, after = (twin.item.get(property_name(target.field), []) for twin in (page.parsed, absent))
    for stated in (value for value in after if value in before):
        other = replace(target, value=stated)
        is_former = other.type == "money" and other.mentions(page.parsed.text) and not is_current(other, page)
        if other.is_valid and not is_former:
            yield f'its structured data still gives "{stated[:60]}"'


def _prose(page: ParsedTwin) -> list[str]:
    """Its text, and what its pictures and meta tags say in words."""
    described = [
        value for name, value, _ in page.attributes if PROSE_ATTRIBUTE.fullmatch(name) and " " in value
    ]
    return [*page.text.split("\n"), *described]


def _traces(absent: ParsedTwin, target: Target) -> Iterator[str]:
    """The value as part of a longer word, code or address."""
    words = re.findall(r"[^\W_]+", plain(target.value))
    if sum(map(len, words)) < _SHORTEST_TRACE:
        return
    spelled = r"(?:[^\w\n]|_){0,3}".join(words)
    addresses = [value for name, value, _ in absent.attributes if name in ("href", "src", "content")]
    places = {
        "the text": _prose(absent),
        "an address": [each[:300] for each in addresses if each[:5] != "data:"],
    }
    for place, lines in places.items():
        text = plain("\n".join(lines))
        for found in re.finditer(spelled, text):
            start, end = found.span()
            head = re.split(r"[\W_]", text[max(0, start - 20) : start])[-1]
            tail = re.split(r"[\W_]", text[end : end + 20])[0]
            # Within a word or at its end, short letters turn up by chance: "Tork" in "stork".
            if target.is_code or not head or len(found[0]) > 5:
                yield f'{place} still has it in "{head}{found[0]}{tail}"'


def _kept_words(page: SavedPage, absent: ParsedTwin, target: Target) -> Iterator[str]:
    """A name lives on in its shortened forms."""
    words = [word for word in dict.fromkeys(_WORD.findall(plain(target.value))) if word[1:]]
    if len(words) < 2:
        return
    ordinary = {plain(word) for word in _WORD.findall(page.parsed.text) if word.islower()}
    for line in absent.headings:
        kept = _among(words, line)
        if set(kept) - ordinary or 2 * len(kept) >= len(words):
            yield f'a heading or the title keeps "{" ".join(kept)}"'
    for line in _prose(absent):
        kept = _among(words, line)
        leads = kept[:1] == words[:1] and words[0] not in ordinary and len(words[0]) > 2
        if leads or (len(kept) > 1 and (2 * len(kept) > len(words) or _keeps_phrase(line, words, ordinary))):
            yield f'the text keeps "{" ".join(kept)}"'


def _keeps_phrase(line: str, words: list[str], ordinary: set[str]) -> bool:
    spaced = f" {' '.join(_WORD.findall(plain(line)))} "
    return any(f" {' '.join(two)} " in spaced for two in pairwise(words) if not ordinary.issuperset(two))


def _among(words: list[str], line: str) -> list[str]:
    folded = plain(line)
    found = [word for word in words if word in folded]
    return [word for word in found if word >= "\u3040" or word in _WORD.findall(folded)]


def _from_neighbours(text: str, target: Target) -> Iterator[str]:
    """Amounts beside the price that are the same price, or that fix it."""
    price, convention = Decimal(target.parsed.amount), convention_of(target.locale, None)
    for start, end in statements_in(text, target)[:20]:
        window = text[max(0, start - _BESIDE) : end + _BESIDE]
        found = [one for one in money.find(window, convention) if one.value.currencies]
        own = {code for one in found if one.value.amount == price for code in one.value.currencies}
        others = {window[one.start : one.end]: one.value for one in found if one.value.amount != price}
        for shown, other in others.items():
            if own and own.isdisjoint(other.currencies) and other.amount:
                yield f"{shown} may be the same price in another currency"
            if _TAX.search(window) and _differ_by_tax(price, abs(other.amount)):
                yield f"{shown} may be the same price with or without tax"
            for discount, share in _discounts(window):
                if round(other.amount * share, 2) == price:
                    yield f"it can be worked out from {shown} and {discount}"
            count = _INSTALMENTS.search(window.rpartition(shown)[0])
            if count and abs(other.amount - price / int(count[1])) < 0.01:
                yield f"it can be worked out from {count[1]} times {shown}"
        for (was, former), (saved, saving) in permutations(others.items(), 2):
            if former.amount - abs(saving.amount) == price:
                yield f"it can be worked out from {was} and {saved}"


def _differ_by_tax(*amounts: Decimal) -> bool:
    net, gross = sorted(amounts)
    return any(abs(net * (100 + rate) / 100 - gross) < 0.011 for rate in range(5, 28))


def _discounts(text: str) -> Iterator[tuple[str, Decimal]]:
    """Each with the share that is left to pay: 20%, 1/3 off, or the Chinese 8折 for eight tenths."""
    for found in _DISCOUNT.finditer(text):
        if found["percent"]:
            yield found[0], 1 - Decimal(found["percent"]) / 100
        elif found["tenths"]:
            yield found[0], Decimal(found["tenths"]) / 10
        else:
            yield found[0], 1 - 1 / Decimal(found["part"])


def _stock_hints(absent: ParsedTwin, target: Target) -> Iterator[str]:
    if hint := _STOCK_HINT.search(absent.text):
        yield f'the text still hints at it with "{hint[0]}"'
    if _STOCK_IN_MARKUP.search(absent.source):
        yield "the markup still has a button to buy, or a stock figure"
    if target.locale[:2] not in ("en", "de"):
        yield "in this language, other words for it may remain"
