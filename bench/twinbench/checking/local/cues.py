"""The cues for and against a mention of a value, and what each weighs before a fit."""

from collections.abc import Mapping
from typing import NamedTuple

from twinbench.values.mentions import Mention

Cues = dict[str, float]

STARTING_WEIGHTS: Cues = {
    # The entailment model's log odds. It reads English, and knows least where a value stands alone.
    "entailed": 1.0,
    "entailed_abroad": 0.6,
    "entailed_bare_price": 0.5,
    "entailed_price_abroad": 0.15,
    "entailed_status": 0.4,
    "english": 0.0,
    "abroad": 0.6,
    # Any field.
    "stated": 3.5,
    "stated_otherwise": -1.0,
    "unshown": -1.5,
    "labelled": 0.5,
    "own_label": 1.0,
    "named": 1.0,
    "beside_fellow": 3.5,
    "in_row_without_fellow": -3.0,
    "struck": -4.0,
    "struck_as_asked": 4.0,
    "card": -3.0,
    "aside": -2.0,
    "menu": -1.5,
    "banner": -1.0,
    "basket": -3.0,
    "after_other_items_heading": -2.0,
    "footer": -2.0,
    "comments": -1.0,
    "near_heading": 0.5,
    # A rival must fit clearly better, above all where no markup says whose it is.
    "rival": -0.5,
    "rival_in_plain_text": -1.0,
    "rival_price": -1.0,
    # Fields that the entailment model cannot judge.
    "heading": 5.0,
    "not_heading": -3.0,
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
    "price_in_range": -1.5,
    "price_zero": -3.0,
    "price_former": -3.0,
    "price_undercut": -3.0,
}
"""In log odds. They choose which mentions are read, and a fit moves them only as far as its pages show."""


class Sighting(NamedTuple):
    mention: Mention | None
    """None for a value that only the structured data gives."""
    cues: Cues


def weighed(cues: Cues, weights: Mapping[str, float]) -> float:
    return sum(weights.get(name, 0) * strength for name, strength in cues.items())
