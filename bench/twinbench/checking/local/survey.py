"""What a page shows for and against each mention of a value, and of the other values that could fit."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from twinbench.adapters.schema_org import label_words
from twinbench.checking.claims import CODES, Claim, line_span
from twinbench.checking.local.amounts import amount_cues, asks_for_former, is_struck, price_tags
from twinbench.checking.local.cues import STARTING_WEIGHTS, Cues, Sighting, weighed
from twinbench.fields import ValueType
from twinbench.text.passages import terms
from twinbench.values.compare import CHOICES, is_value
from twinbench.values.convention import fold
from twinbench.values.mentions import Mention, find_values
from twinbench.values.placeholders import is_placeholder

_OF_OTHER_ITEMS = ("card", "aside", "after_other_items_heading")
# The parts of a page that speak against a value, unless its field speaks of them.
_HOMES = {
    "comments": r"review|comment|rating",
    "menu": r"categor|breadcrumb|section|phone|email|contact|site",
    "footer": r"phone|email|contact|address|publisher|site|copyright|company|hours|author",
    "banner": r"promo|coupon|discount|offer|phone",
    "basket": r"cart|basket|order|total",
} | dict.fromkeys(_OF_OTHER_ITEMS, r"related|similar|recommend")
_BYLINES = {"author": {"author", "byline"}, "datePublished": {"date", "published"}, "brand": {"brand"}}
_BY = re.compile(r"\b(?:by|von|par|por|door|di|av|af|aut(?:h?or\w*|eur)|text)[\s:]+\Z", re.IGNORECASE)
_CODE_LABELS = {
    "sku": re.compile(r"\b(?:asin|item|arti[ck]|art\.|[ck]od(?:e|igo|ice)?\b|ref(?:\b|erenc)|артикул)|品番"),
    "gtin": re.compile(r"\b(?:ean|upc|isbn)"),
}
_MAIN_NAME_WORDS = {"name", "title", "headline", "product", "item"}
_OF_MAIN_ITEM = re.compile(r"\b(?:product|item|listing|article|page)\b", re.IGNORECASE)
_OWN_PART = re.compile(r"\A(?:offers?|aggregateRating|nutrition)(?:\[\])?\.")
_CODE = re.compile(r"(?=.*\d)\S{5,}")
_LONGEST_BYLINE, _LONGEST_LABEL = 120, 60
_LEAST_OF_NAME = 1 / 3
_WITH_RIVALS: tuple[ValueType, ...] = ("money", "date", "duration", "email", "phone")
_NEAR_CHARACTERS, _BESIDE_CHARACTERS = 400, 2000
_MOST_WEIGHED, _MOST_READ, _MOST_RIVALS = 300, 3, 2
_LINE_REACH = 110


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
        self._is_english = claim.is_english
        self._is_main_name = bool(
            set(label_words(claim.field)) <= _MAIN_NAME_WORDS
            and self._name == "name"
            and (not claim.description or _OF_MAIN_ITEM.search(claim.description))
        )
        self._words = {word for word in terms(" ".join(label_words(claim.field))) if len(word) > 2}
        about = f"{claim.field} {claim.subject}".lower()
        self._elsewhere = {part for part, words in _HOMES.items() if not re.search(words, about)}
        if "[]" in claim.field and not self._property:  # It may be a list of the page's cards.
            self._elsewhere -= set(_OF_OTHER_ITEMS)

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
        rival: Cues = {
            "rival": 1,
            "rival_in_plain_text": not self.claim.markup,
            "rival_price": self._is_price,
        }
        stated = {each.text: self._stated_cues(replace(self.claim, value=each.text)) for each in others}
        sightings = (Sighting(each, self._cues(each) | stated[each.text] | rival) for each in others)
        return self._likeliest(sightings, _MOST_RIVALS)

    def why_unchecked(self) -> str | None:
        """For a value that the page neither shows nor states: why it may be right all the same."""
        claim = self.claim
        # An item has many codes, and a description may be stated and fairly be summed up too.
        is_code = self._name in CODES and _CODE.fullmatch(claim.value)
        if not (is_code or claim.is_prose) and "stated_otherwise" in self._stated_cues(claim):
            return None
        if claim.may_be_reworded:
            return "the page may say so in other words"
        if is_placeholder(claim.value) or (self._is_price and self._candidate_amounts):
            return None
        unseen = claim.markup.tucked_away if claim.markup else ""
        is_in_address = is_code and re.search(rf"{re.escape(claim.value)}(?!-?[\dA-Z])", unseen)
        if is_in_address or replace(claim, text=unseen, markup=None).mentions:
            return "the page has it only out of sight, where its role cannot be judged"
        return None

    def entailment_cue(self, sighting: Sighting) -> str | None:
        """The cue that the entailment model's score is for. None where it has nothing to judge."""
        if self.claim.is_currency or self.claim.is_prose:
            return None
        if sighting.cues.get("availability"):
            return "entailed_status"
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
        name = self._name if claim.schema_property else _OWN_PART.sub("", claim.field)
        # A template's "0.00" states nothing.
        stated = [each for each in item.get(name, ()) if not re.fullmatch(r"\D{0,4}[0.,]+\D{0,4}", each)]
        # A bare "$" that the page shows may be any dollar or peso.
        is_shown = claim.value.startswith("$") and claim.value in claim.text
        if self._is_price and not is_shown and len(currencies := item.get("priceCurrency", ())) == 1:
            stated = [re.sub(r"\A[\d.,]+\Z", rf"\g<0> {_letters(currencies[0])}", each) for each in stated]
        if claim.is_currency:
            stated = [f"1 {each}" for each in stated]
        if self._name == "availability":
            stated = [each for each in stated if find_values(each, type="enum")]
        if self._name == "name":
            stated = [each for each in stated if _LEAST_OF_NAME * len(each) < len(claim.value)]
        if any(replace(claim, text=each, markup=None).mentions for each in stated):
            return {"stated": 1}
        # A page may show a second currency, or another size's stock, but states only its own.
        return {"stated_otherwise": 1, "currency": 0, "availability": 0} if stated else {}

    def _cues(self, mention: Mention) -> Cues:
        claim, outline = self.claim, self._outline
        setting = outline.setting(mention.start)
        names = set(terms(" ".join(setting.names)))
        start, end = line_span(claim.text, mention, _LINE_REACH)
        # The label may have a line of its own.
        line = claim.text[start if mention.start - start > 3 else max(start - 30, 0) : end]
        label = set(terms(line))
        near = 1 / (1 + self._distance(mention) / _NEAR_CHARACTERS)
        struck = is_struck(claim.text, mention)
        cues: Cues = dict.fromkeys(self._parts(mention), 1)
        cues |= {
            "english" if self._is_english else "abroad": 1,
            "labelled": len(self._words & label) / (len(self._words) or 1),
            "own_label": self._has_own_label(mention),
            "code_labelled": self._name in _CODE_LABELS and bool(_CODE_LABELS[self._name].search(fold(line))),
            "choice_labelled": claim.type in CHOICES and bool(self._words) and self._words <= label,
            "named": not names.isdisjoint(self._words | _BYLINES.get(self._name, set())),
            "struck_as_asked" if asks_for_former(claim.subject) else "struck": struck,
            "near_heading": near,
            "heading": self._name == "name" and self._is_heading(mention),
            "not_heading": self._is_main_name and self._is_far_from_heading(mention),
            "quoted": claim.is_prose,
            "currency": claim.is_currency,
            "availability": self._name == "availability" and claim.is_status(mention),
        }
        if claim.fellows:
            cues |= self._fellow_cues(mention)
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

    def _fellow_cues(self, mention: Mention) -> Cues:
        """The entailment model knows no lists. A list's items stand together, as do an item's values."""
        text = self.claim.text
        start, end = line_span(text, mention, _LINE_REACH)
        is_in_row = " | " in text[start:end] and not self.claim.field.endswith("[]")
        if not is_in_row:
            start, end = max(start - _LINE_REACH, 0), end + _LINE_REACH
        around = f"{text[start : mention.start]}\n{text[mention.end : end]}"
        is_beside = any(
            Claim(around, "", each, locale=self.claim.locale).mentions for each in self.claim.fellows
        )
        is_beside = is_beside or (is_in_row and mention.start == start)  # A row's label names its item.
        return {"beside_fellow": is_beside, "in_row_without_fellow": is_in_row and not is_beside}

    def _parts(self, mention: Mention) -> frozenset[str]:
        """Those around it that are no place for this field."""
        parts = self._outline.setting(mention.start).parts
        if parts.isdisjoint(_OF_OTHER_ITEMS) and self._outline.follows_other_items_heading(mention.start):
            parts |= {"after_other_items_heading"}
        return parts & self._elsewhere

    def _has_own_label(self, mention: Mention) -> bool:
        """Whether the line or cell before it is the field's name and nothing else, as in "Brand: Acme"."""
        before = self.claim.text[max(mention.start - _LONGEST_LABEL, 0) : mention.start].rstrip(" :：|#\n")
        label = label_words(re.split(r"[\n|]", before)[-1])
        known = (self.claim.field, *(self._property.labels if self._property else ()))
        return bool(label) and label in map(label_words, known)

    def _is_far_from_heading(self, mention: Mention) -> bool:
        """A name may run over the lines next to the heading. A page may also have none but its title."""
        has_heading = self._outline.heading[0] > 0
        return has_heading and self._distance(mention) > _LONGEST_LABEL and not self._is_heading(mention)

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
            if not (doubts or self._parts(each) or is_struck(self.claim.text, each)):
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
        is_evident = type in claim.types and not re.fullmatch(r"[\d\s.,]+", claim.value)
        if (type == likely or is_evident) and is_value(claim.value, type=type, locale=claim.locale):
            typed = replace(claim, type=type)
            return typed if likely == "money" or typed.mentions or not claim.mentions else claim
    return claim


def _digits(mention: Mention) -> str:
    return re.sub(r"\D", "", mention.text).strip("0")


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text))
