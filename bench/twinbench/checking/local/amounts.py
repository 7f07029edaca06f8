"""The signs by which a shopper tells an item's price from a former one, a charge or a rate."""

import re
from bisect import bisect_left
from collections.abc import Sequence

from twinbench.checking.claims import Claim, line_span
from twinbench.checking.outline import Setting
from twinbench.values.compare import values_in
from twinbench.values.convention import convention_of, fold
from twinbench.values.mentions import Mention

_ASKS_FOR_FORMER = re.compile(
    r"\b(?:(?:list|original|old|was|regular|previous|former|compare at|retail) price|rrp|msrp|price was"
    r"|before (?:\w+ )?(?:discount|sale|reduction)|strike\w*|struck|crossed)"
)
_ASKS_FOR_CURRENT = re.compile(r"\b(?:current\w*|now|today|not|never|rather|instead|ignor\w+|exclud\w+)\b")
_FORMER_NAME = re.compile(
    r"\b(?:old|was|previous|former|before|rrp|msrp|uvp|compare|(?:list|original|retail) price)\b"
)
_FORMER_WORD = re.compile(
    r"\b(?:was|rrp|msrp|uvp|pvpr?|statt|list price|originally|antes|avant"
    r"|conseille|consigliato|adviesprijs)\b"
)
_CHARGE_NAME = re.compile(
    r"\b(?:ship\w*|delivery|postage|sav(?:e|ings?)|instal+ments?|financ\w+|credit|warranty|insurance|coupon"
    r"|voucher|points|subtotal|accessor\w+|addon|bundle|unit price|per unit|members?|loyalty)\b"
)
# Stems, in the languages of most shops.
_CHARGE_WORD = re.compile(
    r"\b(?:shipping|deliver|postage|sav(?:e|ing)|off\b|orders?\b|warranty|coupon|voucher|gift card"
    r"|approx|total|versand|liefer|spar(?:en|st)|rabatt|gutschein|livraison|economi|envio|ahorr|frete|portes"
    r"|spedizion|risparm|verzend|bespaar|dostaw|doprav|garanti|garanzia|доставк|скидк|эконом)"
    r"|送料|배송|運費|运费"
)
_CHARGE_AFTER = re.compile(rf"\W{{0,3}}(?:de |di |for )?(?:{_CHARGE_WORD.pattern})")
_PER_UNIT = re.compile(
    r"\s?(?:/|per|pro|par|al|a)\s?(?:\d+\s?)?(?:k?g|m?l|lb|oz|ounce|count|mo|mon\w+|mes\w*|mois|man|mnd|mies\w*|мес\w*)\b"
    r"|\s?[x×]\s?\d"
)
_RATE_BEFORE = re.compile(r"(?:\b\d+\s?[x×](?: de)?|\(|\d ?\w* ?=)\s?\Z")
_RANGE_MARK = re.compile(r" ?[-–—～] ?")
_ONLY_MARKS = re.compile(r"[\s~()|*]*(?:-?\d+\s?%[\s~()]*)?")
_MARK = r"(?:[^\W\d]{1,3}|[$€£¥\u20a0-\u20c0])"
_REACH, _LONGEST_TAG = 28, 40
_MOST_DISCOUNT = 5


def asks_for_former(subject: str) -> bool:
    return bool(_ASKS_FOR_FORMER.search(subject.lower()) and not _ASKS_FOR_CURRENT.search(subject.lower()))


def is_struck(text: str, mention: Mention) -> bool:
    return text.count("~~", line_span(text, mention, 300)[0], mention.start) % 2 == 1


def price_tags(text: str, value: str) -> list[Mention]:
    """Short lines that show a bare amount, under any currency's mark and any country's grouping.

    Many shops declare no language or the wrong one, so "12.990 Ft" cannot be read by the page's locale.
    """
    amount = re.fullmatch(r"([1-9]\d{0,11})(?:\.(\d\d?))?", value)
    if not amount:
        return []
    whole = f"{int(amount[1]):,}".replace(",", "[ .,']?")
    cents = (amount[2] or "").ljust(2, "0")
    ending = r"(?:[.,]00|[.,:]-)?" if cents == "00" else rf"\s?[.,\n]\s?{cents}"
    tag = rf"(?<![\w.,-])(?<!\d )(?:{_MARK})?{whole}{ending}(?![ .,']?\d)(?: ?{_MARK})?(?![\w%])"
    found = (Mention(*match.span(), match[0]) for match in re.finditer(tag, text))
    return [each for each in found if _line_length(text, each) < _LONGEST_TAG]


def _line_length(text: str, mention: Mention) -> int:
    start, end = line_span(text, mention, 2 * _LONGEST_TAG)
    return end - start


def amount_cues(
    claim: Claim, mention: Mention, setting: Setting, amounts: Sequence[Mention]
) -> dict[str, float]:
    """`amounts` are all of the page's, in order."""
    text = claim.text
    start, end = line_span(text, mention, 4 * _REACH)
    place = bisect_left(amounts, mention.start, key=lambda each: each.start)
    earlier = [each for each in amounts[max(place - 1, 0) : place] if each.end <= mention.start]
    later = [each for each in amounts[place : place + 2] if each.start >= mention.end][:1]
    # Words beyond a neighbouring amount are about that one.
    before = fold(text[max(start, mention.start - _REACH, *(each.end for each in earlier)) : mention.start])
    after = fold(text[mention.end : min(end, mention.end + _REACH, *(each.start for each in later))])
    words = len(re.findall(r"[^\W\d]{2,}", text[start : mention.start] + " " + text[mention.end : end]))
    names = ", ".join(setting.names[:2])
    # In "$20 + shipping" and "$20 Save $5", the next word is about something else.
    leads_on = re.match(r"\s*(?:[+&(,.]|\w+ \d+ ?%)", after) or (
        len(after.split()) == 1 and any(each.start == mention.end + len(after) for each in later)
    )
    return {
        "price_alone": not words,
        "price_in_prose": words > 5,
        "price_unmarked": not re.search(r"[^\d\s.,'pP-]", mention.text),
        "price_in_control": not setting.parts.isdisjoint(("control", "link")),
        "price_added": before.rstrip().endswith("+") or bool(re.search(r"(?<!\w )-\Z", before)),
        "price_per_unit": bool(_PER_UNIT.match(after) or _RATE_BEFORE.search(before)),
        "price_other_charge": bool(
            _CHARGE_NAME.search(names)
            or _CHARGE_WORD.search(before)
            or (not leads_on and _CHARGE_AFTER.match(after))
        ),
        "price_in_range": any(_RANGE_MARK.fullmatch(_gap(text, each, mention)) for each in earlier + later),
        "price_zero": set(re.findall(r"\d", fold(mention.text))) == {"0"},
        "price_former": bool(
            is_struck(text, mention) or _FORMER_NAME.search(names) or _FORMER_WORD.search(before)
        ),
        "price_undercut": any(_undercuts(other, mention, claim) for other in earlier + later),
    }


def _gap(text: str, one: Mention, other: Mention) -> str:
    return text[min(one.end, other.end) : max(one.start, other.start)]


def _undercuts(other: Mention, mention: Mention, claim: Claim) -> bool:
    """Of two amounts side by side, the higher is the former price, even if no style that we see says so."""
    if not _ONLY_MARKS.fullmatch(_gap(claim.text, other, mention)):
        return False
    convention = convention_of(claim.locale, None)
    own, beside = (values_in(each.text, "money", convention) for each in (mention, other))
    return bool(own and beside) and beside[0].amount < own[0].amount < _MOST_DISCOUNT * beside[0].amount
