"""A word right after a number may change its size. One that we do not know is never passed over."""

import re

from twinbench.fields import ValueType
from twinbench.values.cldr import currency_words, foreign_scale_words
from twinbench.values.convention import LETTER, Convention

_WORD = re.compile(rf"[ \xa0]?(?:(?:d[ei]|of)\s)?({LETTER}++|[\u0e00-\u0e7f]++)")
# What may follow an amount of money and leave it as it is.
_BESIDE_MONEY = re.compile(
    """a|an|and|or|to|per|for|each|ea|every|only|now|today|total|in|on|at|with|without|plus|before|after|is
    |off|was|from|if|when|as|sale|price|current|regular|list|msrp|rrp|cash|flat|base|salary|fee|obo|approx
    |one|once|onwards|upfront|apiece|due|retail
    |(?:in|ex)[ck]?l?(?:uding|uded|usive)?|vat|gst|tax|taxes|net|gross|shipping|delivered|free
    |hourly|daily|nightly|weekly|monthly|yearly|annual|annually|quarterly|biweekly|fortnightly|p|pa|pp|pw|pcm
    |pro|je|im|fur|mit|ohne|und|zzgl|netto|brutto|mtl|vb|monatlich|jahrlich
    |ttc|ht|htva|tvac|par|pour|hors|avec|por|cada|con|com|sin|sem|iva|al|no|mas|btw|voor|d|đ""",
    re.VERBOSE,
)
# What is counted is no unit, and these count the same things.
_COUNTED_ALIKE = (
    "reviews ratings votes bewertungen rezensionen",
    "servings portions people persons guests portionen personen gaste",
    "stars star points sterne punkte",
    "bedrooms beds bed br bd schlafzimmer",
    "bathrooms baths bath ba",
    "employees staff mitarbeiter mitarbeitende beschaftigte",
    "pages pp seiten",
    "pieces pcs items units stuck stk",
)
_GROUPS = {word: group for group in _COUNTED_ALIKE for word in group.split()}
_STEM_LENGTH = 4


def word_after(folded: str, end: int, type: ValueType, convention: Convention) -> str:
    """The word that follows a number at `end`, unless it is known to be harmless."""
    word = found[1] if (found := _WORD.match(folded, end)) else ""
    if type == "money" and word:
        local = currency_words(convention.locale, convention.territory)
        if _BESIDE_MONEY.fullmatch(word) or any(_same_stem(word, name) for name in local):
            return ""
    return word


def is_scale(word: str) -> bool:
    return bool(word) and word not in _GROUPS and word in foreign_scale_words()


def agree(one: str, other: str, type: ValueType) -> bool:
    """A count may leave out what it counts, as in "1,204 reviews", unless that is a scale somewhere."""
    if one == other:
        return True
    if type == "money" or is_scale(one) or is_scale(other):
        return False
    return not (one and other) or _same_stem(one, other) or _GROUPS.get(one, one) == _GROUPS.get(other, other)


def _same_stem(one: str, other: str) -> bool:
    return one[:_STEM_LENGTH] == other[:_STEM_LENGTH]
