"""What the `local` checker sees of a page, before any model reads it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from twinbench import Claim, page_text
from twinbench.checking.local.cues import STARTING_WEIGHTS, Sighting, Survey
from twinbench.checking.local.reader import Reading
from twinbench.checking.local.weighing import weigh
from twinbench.checking.outline import Markup, text_outline

CARD = '<div class="x1"><a href="/{0}"><img src="{0}.jpg">{0}</a><p>{1}</p></div>'
SHOP = f"""<html lang="nl"><title>Eiken wandplank 80 cm | Houtwinkel</title>
<script type="application/ld+json">{{"@type": "Product", "name": "Eiken wandplank 80 cm", "sku": "EW-80",
"offers": {{"price": "49.95", "priceCurrency": "EUR"}}}}</script>
<body class="has-sidebar"><h1>Houtwinkel</h1><nav><p>Onder € 10,00</p></nav>
<div class="promoBanner">€ 11,00</div>
<main><h2>Eiken wandplank 80 cm</h2><p><del>€ 69,95</del></p><p>Nu <span class="price">€ 49,95</span></p>
<p>+ € 4,95</p><p>Verzending € 6,95</p><p>Met olie: € 80,00 € 75,00</p><p>Los (€ 12,00 / kg)</p></main>
<div>{CARD.format("Kruk", "€ 29,00")}{CARD.format("Bank", "€ 99,00")}</div>"""


def claim_on(html, field, value, description=""):
    return Claim(page_text(html), field, value, description, locale="nl", markup=Markup(html))


def cues(*claim):
    return Survey(claim_on(SHOP, *claim)).own()[0].cues


@pytest.mark.parametrize(
    ("value", "cue"),
    [
        ("10", "menu"),
        ("11", "banner"),
        ("69.95", "struck"),
        ("4.95", "price_added"),
        ("6.95", "price_other_charge"),
        ("80", "price_undercut"),
        ("12", "price_per_unit"),
        ("29", "card"),
    ],
)
def test_each_other_amount_has_its_sign_and_the_price_has_none(value, cue):
    assert cue in cues("price", value)
    assert cue not in cues("price", "49.95")


@pytest.mark.parametrize(
    ("shown", "value", "is_found"),
    [
        ("12.990 Ft", "12990", True),
        ("1 299 р.", "1299", True),
        ("RM29.90", "29.9", True),
        ("29\n,99 €", "29.99", True),
        ("12.990,50 Ft", "12990", False),
        ("RM29.99", "29", False),
        ("-20%", "20", False),
    ],
)
def test_a_price_is_found_on_a_page_that_declares_no_language(shown, value, is_found):
    assert bool(Survey(Claim(f"Oak Shelf\n{shown}", "price", value)).own()) == is_found


def test_the_main_heading_is_the_line_that_the_title_names():
    outline = Markup(SHOP).outline
    assert outline.text == page_text(SHOP)
    for each in (outline, text_outline(outline.text)):
        assert each.text[slice(*each.heading)] == "Eiken wandplank 80 cm"
    assert {"stated", "named", "price_first"} <= cues("price", "49.95").keys()
    assert "aside" not in cues("price", "49.95")


def test_a_field_that_asks_for_the_old_price_is_not_held_to_the_new_one():
    assert "struck_as_asked" in cues("price", "69.95", "The price before the discount")
    assert "stated_otherwise" not in cues("price", "69.95", "The price before the discount")
    assert "struck" in cues("price", "69.95", "The current price, not the list price")


def test_structured_data_speaks_for_its_own_field_and_currency():
    assert Survey(claim_on(SHOP, "sku", "EW-80")).own() == [Sighting(None, {"stated": 1, "unshown": 1})]
    assert not Survey(claim_on(SHOP.replace('"Eiken wandplank 80 cm"', '"Eiken kruk"'), "sku", "EW-80")).own()
    assert not Survey(claim_on(SHOP, "brand", "EW-80")).own()
    assert not Survey(claim_on(SHOP, "price", "$49.95")).own()


def test_a_value_competes_with_the_likeliest_other_unless_it_is_one_of_a_list():
    assert Survey(claim_on(SHOP, "price", "75")).rivals()[0].mention.text == "€ 49,95"
    assert not Survey(claim_on(SHOP, "offers[].price", "75")).rivals()


def test_markup_changes_a_claims_key_and_leaves_that_of_stored_verdicts():
    claim = claim_on("<p>$5</p>", "price", "5")
    assert claim.key != claim_on("<nav>$5</nav>", "price", "5").key
    assert claim.without_markup.key == "fde6f14681fe01e51555c36b"


def test_weighing_follows_the_examples_and_keeps_what_they_do_not_show():
    readings = [Reading([Sighting(None, {"menu": 1})], [])] * 200
    weights = weigh(readings, [True] * 200)
    assert weights["menu"] > 0 > STARTING_WEIGHTS["menu"]
    assert weights["card"] == STARTING_WEIGHTS["card"]


PIECES = [
    "<h1>",
    "</h1>",
    "<a href=/a>",
    "</a>",
    "<td>",
    "<del>",
    "<pre>",
    "$5",
    "€ 7",
    "|",
    "~~",
    "\n",
    " é",
]


@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_no_markup_breaks_the_survey(html):
    survey = Survey(claim_on(html, "price", "5"))
    for sighting in survey.own() + survey.rivals():
        assert sighting.cues.keys() <= STARTING_WEIGHTS.keys()
