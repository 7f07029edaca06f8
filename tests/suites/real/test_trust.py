"""A cut changes no other value, and a pair that may still hold an answer is not scored."""

from pathlib import Path

import pytest

import twinbench
from twinbench import InputError, page_text
from twinbench.fields import Field
from twinbench.suites.real.soundness import ParsedTwin, check_twins
from twinbench.suites.real.target import Target

PAGES = Path(__file__).parent / "pages"
PROSE = "<p>A fine lamp for any desk, in brushed steel with a long cord.</p>"


def twinned(page, field, type, value, **details):
    if not page.endswith(".html"):
        Path("page.html").write_text(f'<html lang="en"><body>{page}{PROSE}</body></html>', "utf-8")
    path = PAGES / page if page.endswith(".html") else "page.html"
    pair = twinbench.twin(path, field=field, type=type, value=value, out="suite", **details).pair
    assert twinbench.lint("suite").ok
    return pair, Path("suite", pair.absent).read_text("utf-8")


@pytest.mark.parametrize(
    ("page", "value", "stays"),
    [
        ("cents.html", "50", "£1.50/ 5 pack"),
        ("strike-glued-eur.html", "65,00 €", "\n~~80,00 €~~\n"),
        ("table-cut-col.html", "29", "\n| $39.00 | $4.00"),
        ("strike-del.html", "65", "~~$80.00~~"),
        ("<p>£50</p><p>Hook <b>£1</b><sup>50</sup></p>", "50", "Hook £1.50"),
        ("<p>£50</p><p>Rail <b>£50</b><i>.</i><i>99</i> each</p>", "50", "Rail £50.99"),
        ("<p>50 €</p><p>Hook <b>1</b><sup>50</sup> €</p>", "50", "Hook 1,50 €"),
        ("<p><b>65,00 €</b><s>80,00 €</s></p>", "65", "~~80,00 €~~\n"),
        ("<p>Since 2019<b>$65</b>4 colours</p>", "65", "2019 4 colours"),
        ("<p><s>$80</s> $65</p>", "65", "~~$80~~\n"),
        ("<p><s><i>80</i><i>€</i></s><i>65</i><i>€</i></p>", "65", "€~~\n"),
    ],
)
def test_other_amounts_stay_whole(page, value, stays):
    pair, absent = twinned(page, "price", "money", value)
    assert pair.scored
    assert stays in page_text(absent)


@pytest.mark.parametrize(("left", "change"), [("£15", "15 would appear"), ("1.50", "£1.50 would not stay")])
def test_a_cut_that_changes_another_value_is_refused(left, change):
    present, absent = ParsedTwin("<p>£50</p><p>Hook £1.50</p>"), ParsedTwin(f"<p>Hook {left}</p>")
    with pytest.raises(InputError, match=change):
        check_twins(present, absent, Target(Field("price", "money", ""), "50", "en_GB"))


@pytest.mark.parametrize(
    ("page", "field", "type", "value", "gone"),
    [
        ("brand.html", "brand", "text", "norvo", ["norvo"]),
        ("sku.html", "sku", "text", "KT418C2M7-R30", ["kt418", "0006000"]),
        ("<p>Item # 88213</p><p>Ref. 88213</p>", "sku", "text", "88213", ["item", "ref"]),
        ("<p>In stock</p><p>We ship. Add to wishlist</p>", "availability", "enum", "InStock", ["stock"]),
        ("stock.html", "availability", "enum", "InStock", ["stock", "add to cart"]),
        ("stock.html", "in_stock", "boolean", "true", ["stock", "add to cart"]),
        ('<p>Item 466/7999</p><img src="/p4667999_a.jpg">', "sku", "text", "466/7999", ["466"]),
        (
            '<h2>Norvo</h2><img src="//staticnorvo.example/NorvoLamp.jpg">',
            "brand",
            "text",
            "Norvo",
            ["norvo"],
        ),
        (
            '<table><tr><th>Dimmable</th><td>No</td></tr></table><script>{"dimmable":false,"a":1}</script>',
            "dimmable",
            "boolean",
            "false",
            ["dimmable", ">no<"],
        ),
    ],
)
def test_every_trace_is_cut(page, field, type, value, gone):
    pair, absent = twinned(page, field, type, value)
    assert (pair.scored, pair.why) == (True, "")
    assert not [trace for trace in gone if trace in absent.lower()]


def test_a_code_is_not_cut_out_of_a_longer_number():
    with pytest.raises(InputError, match="555-77 would appear"):
        twinned("<p>SKU: 12050</p><p>Call 555-12050-77</p>", "sku", "text", "12050")


def test_a_name_in_code_is_renamed_so_that_the_code_still_parses():
    _, absent = twinned("<h2>Norvo</h2><script>var norvo = {}; norvo.go()</script>", "brand", "text", "Norvo")
    assert "var x = {}; x.go()" in absent


@pytest.mark.parametrize(
    ("page", "field", "type", "value", "why"),
    [
        ("name.html", "name", "text", "TESSA - Winter coat - black", 'keeps "tessa winter coat"'),
        ("<p>Tommy Jeans</p><p>More by Tommy</p>", "brand", "text", "Tommy Jeans", 'keeps "tommy"'),
        ("<p>Norvo</p><p>Join NorvoClub</p>", "brand", "text", "Norvo", '"norvoclub"'),
        ("<p>SKU: AB-1234</p><p>Product code: 998877</p>", "sku", "text", "AB-1234", '"998877"'),
        ("<p>£1.99</p><p>Approximately US $2.66</p>", "price", "money", "1.99", "another currency"),
        ("<p>£80</p><p>Was £100, save £20</p>", "price", "money", "80", "worked out from £100 and £20"),
        ("<p>£80</p><p><s>£100</s> -20%</p>", "price", "money", "80", "worked out from £100 and 20%"),
        ("<p>£9.99</p><p>Save 1/3 Was £14.99</p>", "price", "money", "9.99", "from £14.99 and 1/3"),
        ("<p>£120</p><p>£100 excl. VAT</p>", "price", "money", "120", "with or without tax"),
        ("<p>$79.95</p><p>or 4 payments of $19.99</p>", "price", "money", "79.95", "4 times $19.99"),
        ("<p>ToolBarn</p><p>Manufacturer: Bosko</p>", "brand", "text", "ToolBarn", '"Bosko"'),
        ("<p>By Jane Doe and John Roe</p>", "author", "person", "Jane Doe", "second person"),
        ("<p>By John Roe and Jane Doe</p>", "author", "person", "Jane Doe", "second person"),
        ("<p>In stock</p><p>Only 3 left</p>", "availability", "enum", "InStock", '"3 left"'),
    ],
)
def test_doubtful_pair_is_unscored_and_says_why(page, field, type, value, why):
    pair, _ = twinned(page, field, type, value)
    assert not pair.scored
    assert why in pair.why


def test_review_shows_the_cut_and_a_ruling_outlives_twinning_again(cli):
    details = "name.html", "name", "text", "TESSA - Winter coat - black"
    pair, _ = twinned(*details)
    shown = cli("review", "suite").stdout
    assert "- TESSA - Winter coat - black" in shown
    assert pair.why in shown
    assert cli("review", "suite", "--score", pair.id[-8:]).stdout == f"{pair.id}: now scored\n"
    assert twinned(*details)[0].scored
    assert [each.scored for each in twinbench.overrule("suite", skip=["name"])] == [False]
    assert "no pair, field, site or page named 'x'" in cli("review", "suite", "--skip", "x").stderr
