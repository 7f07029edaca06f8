"""What a page shows for and against each mention of a value, and of the other values that could fit."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from twinbench.adapters.schema_org import label_words
from twinbench.checking.claims import Claim, line_span
from twinbench.checking.local.amounts import amount_cues, asks_for_former, is_struck, price_tags
from twinbench.fields import ValueType
from twinbench.text.passages import terms
from twinbench.values.compare import CHOICES, is_value
from twinbench.values.mentions import Mention, find_values
from twinbench.values.placeholders import is_placeholder

Cues = dict[str, float]

STARTING_WEIGHTS: Cues = {
    # The entailment model's log odds. It reads English, and knows least where a value stands alone.
    "entailed": 1.0,
    "entailed_abroad": 0.6,
    "entailed_bare_price": 0.5,
    "entailed_price_abroad": 0.15,
    "english": 0.0,
    "abroad": 0.6,
    # Any field.
    "stated": 3.5,
    "stated_otherwise": -1.0,
    "unshown": -1.5,
    "labelled": 0.5,
    "named": 1.0,
    "struck": -4.0,
    "struck_as_asked": 4.0,
    "card": -3.0,
    "aside": -2.0,
    "menu": -1.5,
    "banner": -1.0,
    "footer": -0.5,
    "comments": -1.0,
    "near_heading": 0.5,
    # A rival must fit clearly better, above all where no markup says whose it is.
    "rival": -0.5,
    "rival_in_plain_text": -1.0,
    # Fields that the entailment model cannot judge.
    "heading": 5.0,
    "quoted": 4.0,
    "currency": 4.0,
    "availability": 2.0,
    "code_labelled": 1.5,
    "choice_labelled": 3.0,
    # An article's author or date, or a product's brand.
    "byline": 0.0,
    "byline_near_heading": 1.5,
    "byline_after_by": 2.0,
    "byline_of_author": 2.0,
    "byline_in_prose": -1.5,
    "byline_in_heading": -1.5,
    # The main item's price.
    "price": -1.5,
    "price_near_heading": 2.0,
    "price_beside_heading": 1.5,
    "price_first": 2.0,
    "price_repeated": 0.5,
    "price_alone": 1.0,
    "price_in_prose": -0.5,
    "price_unmarked": -1.5,
    "price_in_control": -1.5,
    "price_added": -3.0,
    "price_per_unit": -2.0,
    "price_other_charge": -2.5,
    "price_zero": -3.0,
    "price_former": -3.0,
    "price_undercut": -3.0,
}
"""In log odds. They choose which mentions are read, and a fit moves them only as far as its pages show."""

_ELSEWHERE = ("card", "aside", "menu", "banner", "footer", "comments")
# The parts of a page that are the right place for a field that speaks of them.
_HOMES = {
    "comments": r"review|comment|rating",
    "menu": r"categor|breadcrumb|section|phone|email|contact|site",
    "footer": r"phone|email|contact|address|publisher|site|copyright|company|hours|author",
    "banner": r"promo|coupon|discount|offer|phone",
    "card": r"related|similar|recommend",
    "aside": r"related|similar|recommend",
}
_BYLINES = {"author": {"author", "byline"}, "datePublished": {"date", "published"}, "brand": {"brand"}}
_BY = re.compile(r"\b(?:by|von|par|por|door|di|av|af|aut(?:h?or\w*|eur)|text)[\s:]+\Z", re.IGNORECASE)
_CODE_LABELS = {"sku": ("asin", "item", "articl", "code", "ref"), "gtin": ("ean", "upc", "isbn")}
_LONGEST_BYLINE = 120
_LEAST_OF_NAME = 1 / 3
_WITH_RIVALS: tuple[ValueType, ...] = ("money", "date", "duration", "email", "phone")
_NEAR_CHARACTERS, _BESIDE_CHARACTERS = 400, 2000
_MOST_WEIGHED, _MOST_READ, _MOST_RIVALS = 300, 3, 2
_LINE_REACH = 110


class Sighting(NamedTuple):
    mention: Mention | None
    """None for a value that only the structured data gives."""
    cues: Cues


def weighed(cues: Cues, weights: Mapping[str, float]) -> float:
    return sum(weights.get(name, 0) * strength for name, strength in cues.items())


class Survey:
    """The likeliest places at which a page gives a claim's value, and a rival's."""

    def __init__(self, claim: Claim) -> None:
        self._property = claim.schema_property
        if self._property and asks_for_former(claim.subject):
            self._property = None
        self._name = self._property.name if self._property else ""
        self.claim = _typed(claim, self._property.type if self._property else None)
        self._outline = claim.outline
        self._is_price = self._name == "price" and self.claim.type == "money"
        self._is_english = claim.locale.lower().startswith("en") and self._outline.is_english
        self._words = {word for word in terms(" ".join(label_words(claim.field))) if len(word) > 2}
        about = f"{claim.field} {claim.subject}".lower()
        self._elsewhere = {part for part in _ELSEWHERE if not re.search(_HOMES[part], about)}
        if "[]" in claim.field and not self._property:  # It may be a list of the page's cards.
            self._elsewhere -= {"card", "aside"}

    def own(self) -> list[Sighting]:
        if is_placeholder(self.claim.value):
            return []
        stated = self._stated_cues(self.claim)
        sightings = self._likeliest(self._sightings(self._mentions, stated), _MOST_READ)
        if "stated" in stated and self._outline.is_about_item:
            sightings.append(Sighting(None, stated | {"unshown": 1}))
        return sightings

    def rivals(self) -> list[Sighting]:
        """None for a list, which has room for every value."""
        if "[]" in self.claim.field:
            return []
        taken = {offset for each in self._mentions for offset in range(each.start, each.end)}
        others = [each for each in self._values if taken.isdisjoint(range(each.start, each.end))]
        others = self._nearest(others)
        rival: Cues = {"rival": 1} if self.claim.markup else {"rival": 1, "rival_in_plain_text": 1}
        stated = {each.text: self._stated_cues(replace(self.claim, value=each.text)) for each in others}
        sightings = (Sighting(each, self._cues(each) | stated[each.text] | rival) for each in others)
        return self._likeliest(sightings, _MOST_RIVALS)

    def is_stated_otherwise(self) -> bool:
        """A description may be stated, and fairly be summed up in other words too."""
        return not self.claim.is_prose and "stated_otherwise" in self._stated_cues(self.claim)

    def entailment_cue(self, sighting: Sighting) -> str | None:
        """The cue that the entailment model's score is for. None where it has nothing to judge."""
        if self.claim.is_currency or self.claim.is_prose:
            return None
        if not self._is_english:
            return "entailed_price_abroad" if self._is_price else "entailed_abroad"
        return "entailed_bare_price" if "price_alone" in sighting.cues else "entailed"

    @cached_property
    def _mentions(self) -> list[Mention]:
        claim = self.claim
        return claim.mentions or (price_tags(claim.text, claim.value) if self._is_price else [])

    @cached_property
    def _values(self) -> list[Mention]:
        claim = self.claim
        if claim.type is None or claim.type not in _WITH_RIVALS:
            return []
        return find_values(claim.text, type=claim.type, locale=claim.locale, unit=claim.unit)

    def _sightings(self, mentions: list[Mention], stated: Cues) -> Iterator[Sighting]:
        return (Sighting(each, self._cues(each) | stated) for each in self._nearest(mentions))

    def _nearest(self, mentions: list[Mention]) -> list[Mention]:
        return sorted(mentions, key=self._distance)[:_MOST_WEIGHED]

    def _likeliest(self, sightings: Iterable[Sighting], most: int) -> list[Sighting]:
        by_line: dict[str, Sighting] = {}
        for each in sorted(sightings, key=lambda each: -weighed(each.cues, STARTING_WEIGHTS)):
            if each.mention:
                # A bare value means something else under each label, so its line alone does not tell.
                line = self.claim.text[max(each.mention.start - 30, 0) : each.mention.end]
                by_line.setdefault(line, each)
        return list(by_line.values())[:most]

    def _distance(self, mention: Mention) -> int:
        start, end = self._outline.heading
        return max(mention.start - end, 2 * (start - mention.end), 0)

    def _stated_cues(self, claim: Claim) -> Cues:
        item = self._outline.item
        # A template's "0.00" states nothing.
        stated = [
            each for each in item.get(self._name, ()) if not re.fullmatch(r"\D{0,4}[0.,]+\D{0,4}", each)
        ]
        if self._is_price and len(currencies := item.get("priceCurrency", ())) == 1:
            stated = [re.sub(r"\A[\d.,]+\Z", rf"\g<0> {_letters(currencies[0])}", each) for each in stated]
        if self._name == "availability":
            stated = [each for each in stated if find_values(each, type="enum")]
        if self._name == "name":
            stated = [each for each in stated if _LEAST_OF_NAME * len(each) < len(claim.value)]
        if any(replace(claim, text=each, markup=None).mentions for each in stated):
            return {"stated": 1}
        # A page may show a price in a second currency, but states only its own.
        return {"stated_otherwise": 1, "currency": 0} if stated else {}

    def _cues(self, mention: Mention) -> Cues:
        claim, outline = self.claim, self._outline
        setting = outline.setting(mention.start)
        names = set(terms(" ".join(setting.names)))
        start, end = line_span(claim.text, mention, _LINE_REACH)
        # The label may have a line of its own.
        label = set(terms(claim.text[start if mention.start - start > 3 else max(start - 30, 0) : end]))
        near = 1 / (1 + self._distance(mention) / _NEAR_CHARACTERS)
        struck = is_struck(claim.text, mention)
        cues: Cues = dict.fromkeys(setting.parts & self._elsewhere, 1)
        cues |= {
            "english" if self._is_english else "abroad": 1,
            "labelled": len(self._words & label) / (len(self._words) or 1),
            "code_labelled": not label.isdisjoint(_CODE_LABELS.get(self._name, ())),
            "choice_labelled": claim.type in CHOICES and bool(self._words) and self._words <= label,
            "named": not names.isdisjoint(self._words | _BYLINES.get(self._name, set())),
            "struck_as_asked" if asks_for_former(claim.subject) else "struck": struck,
            "near_heading": near,
            "heading": self._name == "name" and self._is_heading(mention),
            "quoted": claim.is_prose,
            "currency": claim.is_currency,
            "availability": self._name == "availability",
        }
        if self._name in _BYLINES:
            is_brand = self._name == "brand"
            cues |= {
                "byline": not is_brand,
                "byline_near_heading": near,
                "byline_after_by": bool(_BY.search(claim.text[max(mention.start - 12, 0) : mention.start])),
                "byline_of_author": self._name == "author" and "author" in names,
                "byline_in_prose": not is_brand and end - start > _LONGEST_BYLINE,
                "byline_in_heading": not is_brand and self._distance(mention) == 0,
            }
        if self._is_price:
            beside = 1 / (1 + (setting.shared_length or 0) / _BESIDE_CHARACTERS)
            cues |= amount_cues(claim, mention, setting, self._values)
            cues |= {
                "price": 1,
                "price_unmarked": cues["price_unmarked"] or not claim.mentions,
                "price_near_heading": near,
                "price_beside_heading": near if setting.shared_length is None else beside,
                "price_first": near * self._is_first(mention),
                "price_repeated": self._plain_amounts.count(_digits(mention)) > 1,
            }
        return {name: float(strength) for name, strength in cues.items() if strength}

    def _is_heading(self, mention: Mention) -> bool:
        """Whether it is most of the main heading or of the title."""
        title = 0, len(self.claim.text.partition("\n")[0])
        return any(
            start <= mention.start < end and len(mention.text) > _LEAST_OF_NAME * (end - start)
            for start, end in (self._outline.heading, title)
        )

    @cached_property
    def _candidate_amounts(self) -> list[Mention]:
        """Those that nothing marks as another item's, or as other than its price."""
        found = []
        for each in self._nearest(self._values):
            setting = self._outline.setting(each.start)
            doubts = weighed(amount_cues(self.claim, each, setting, self._values), STARTING_WEIGHTS) < -1
            if not (doubts or setting.parts & self._elsewhere or is_struck(self.claim.text, each)):
                found.append(each)
        return found

    @cached_property
    def _plain_amounts(self) -> list[str]:
        return [_digits(each) for each in self._candidate_amounts]

    def _is_first(self, mention: Mention) -> bool:
        return any(
            each.start < mention.end and mention.start < each.end for each in self._candidate_amounts[:1]
        )


def _typed(claim: Claim, likely: ValueType | None) -> Claim:
    """A value's rivals are those of its type, so an untyped claim gets one if its field or shape tells."""
    if claim.type:
        return claim
    for type in _WITH_RIVALS:
        shapes = find_values(claim.value, type=type, locale=claim.locale, unit=claim.unit)
        is_evident = shapes and not re.fullmatch(r"[\d\s.,]+", claim.value)
        if (type == likely or is_evident) and is_value(claim.value, type=type, locale=claim.locale):
            typed = replace(claim, type=type)
            return typed if likely == "money" or typed.mentions or not claim.mentions else claim
    return claim


def _digits(mention: Mention) -> str:
    return re.sub(r"\D", "", mention.text).strip("0")


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text))
