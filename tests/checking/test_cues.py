"""What the `local` checker sees of a page, before any model reads it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from twinbench import Claim, page_text
from twinbench.checking.local.cues import STARTING_WEIGHTS, Sighting
from twinbench.checking.local.reader import Reading
from twinbench.checking.local.survey import Survey
from twinbench.checking.local.weighing import weigh
from twinbench.checking.outline import Markup, text_outline

CARD = '<div class="x1"><a href="/{0}"><img src="{0}.jpg">{0}</a><p>{1}</p></div>'
SHOP = f"""<html lang="nl"><title>Eiken wandplank 80 cm | Houtwinkel</title>
<script type="application/ld+json">{{"@type": "Product", "name": "Eiken wandplank 80 cm", "sku": "EW-80",
"offers": {{"price": "49.95", "priceCurrency": "EUR"}}}}</script>
<body class="has-sidebar"><h1>Houtwinkel</h1><nav><p>Onder € 10,00</p></nav>
<div class="promoBanner">€ 11,00</div><cart-drawer>Kaars € 13,00</cart-drawer>
<main><h2>Eiken wandplank 80 cm</h2><p><del>€ 69,95</del></p><p>Nu <span class="price">€ 49,95</span></p>
<p>+ € 4,95</p><p>Verzending € 6,95</p><p>Met olie: € 80,00 € 75,00</p><p>Los (€ 12,00 / kg)</p>
<p>Andere maten: € 14,00 – € 90,00</p><p>1 punt = € 0,10</p></main>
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
        ("0.10", "price_per_unit"),
        ("13", "basket"),
        ("14", "price_in_range"),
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


@pytest.mark.parametrize(
    "box",
    [
        '<div class="no-sidebar">{}</div>',
        '<div class="xAd3f">{}</div>',
        '<div class="price-list price-list--large">{}</div>',
        '<div><div><a href="/zoom"><img src="a.jpg">Zoom</a></div>'
        '<div>{}<a href="/pay"><img src="visa.png"></a></div></div>',
    ],
)
def test_the_box_around_the_price_is_not_taken_for_something_else(box):
    html = f"<title>Eiken plank</title><h1>Eiken plank</h1>{box.format('€ 49,95')}"
    found = Survey(claim_on(html, "price", "49.95")).own()[0].cues
    assert found.keys().isdisjoint({"aside", "banner", "card", "price_former"})


def test_plain_text_marks_other_items_by_their_heading():
    text = "Oak Shelf | Timber\nOak Shelf\n$50\nCustomers also bought\nAsh Stool\n$29"
    after = {
        value: "after_other_items_heading" in Survey(Claim(text, "price", value)).own()[0].cues
        for value in ("50", "29")
    }
    assert after == {"50": False, "29": True}


@pytest.mark.parametrize(
    ("field", "value", "text"),
    [
        ("name", "Ridgeback 2P Tent", "Pegs, 2p each"),
        ("name", "Sao Mai 6L", "Mai 6"),
        ("sku", "ЛС-072", "72 links"),
    ],
)
def test_the_digits_of_a_name_or_a_code_are_no_value_of_their_own(field, value, text):
    assert not Survey(Claim(text, field, value)).own()


@pytest.mark.parametrize(
    ("markup", "field", "value", "is_open"),
    [
        ('<link rel="canonical" href="/oak-p3897500">', "sku", "3897500", True),
        ('<i aria-label="4.8 out of 5"></i>', "rating", "4.8", True),
        ('<p role="tabpanel" hidden>Weight: 1.6 kg</p>', "weight", "1.6 kg", True),
        ('<a href="mailto:jo@shop.example">Write</a>', "email", "jo@shop.example", True),
        ('<i data-rating="4.8"></i><script>sku = "3897500"</script>', "rating", "4.8", False),
        ('<i title="Was $70"></i>', "price", "70", False),
    ],
)
def test_a_value_that_a_person_could_reach_is_not_refuted(markup, field, value, is_open):
    survey = Survey(claim_on(f"<h1>Oak Shelf</h1><p>$50</p>{markup}", field, value))
    assert (survey.own(), bool(survey.why_unchecked())) == ([], is_open)


@pytest.mark.parametrize(
    ("field", "value", "cue"),
    [("currency", "€", "stated"), ("currency", "EUR", "stated"), ("name", "Kruk", "not_heading")],
)
def test_other_fields_of_a_record(field, value, cue):
    assert cue in cues(field, value)


def test_an_items_values_share_a_row_and_a_lists_items_stand_together():
    def found(field, value, *fellows):
        text = "Tickets\nAdult | £35\nStudent | £20\nSkills\nSQL\nGit\n" + "Filler. " * 30 + "\nWindows"
        return Survey(Claim(text, field, value, fellows=fellows)).own()[0].cues

    assert "beside_fellow" in found("offers[].price", "20", "Student")
    assert "in_row_without_fellow" in found("offers[].price", "35", "Student")
    assert "beside_fellow" in found("skills[]", "SQL", "Git")
    assert "beside_fellow" not in found("skills[]", "Windows", "Git")


@pytest.mark.parametrize(
    ("description", "subject"),
    [
        ("Product SKU. Return null if missing.", "Product SKU"),
        ("The SKU, or null if there is none", "The SKU"),
        ("The SKU (e.g. AB-1)", "The SKU"),
        ("Return null if missing.", "The sku"),
        ("The price (e.g. 19.99) before the discount", "The price before the discount"),
        ("Null if absent. The list price", "The list price"),
        ("The list price. If missing, return null. Do not guess.", "The list price"),
        ("The price. Do not include shipping.", "The price. Do not include shipping"),
        ("The price, not the list price", "The price, not the list price"),
    ],
)
def test_an_instruction_is_no_part_of_what_is_claimed(description, subject):
    assert Claim("", "sku", "1", description).subject == subject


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
