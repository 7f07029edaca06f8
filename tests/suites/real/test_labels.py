"""Labels from structured data and from trusted records, on pages as people save them."""

import json
import plistlib
import quopri
from pathlib import Path

import pytest

import twinbench
from tests.support.shops import SCHEMA, save_shops, shop_page
from twinbench import InputError, RealPair
from twinbench.suites.suite_folder import read_suite


def truths(results):
    return {each.pair.field: each.pair.truth for each in results if isinstance(each, RealPair)}


def refusals(results):
    return "\n".join(each.reason for each in results if not isinstance(each, RealPair))


def test_structured_data_labels_a_page():
    results = twinbench.twin(save_shops(1), out="suite")
    assert truths(results) == {
        "name": "Wexley reading light",
        "price": "40.99",
        "sku": "WX-7000",
        "brand": "Norvo",
        "availability": "InStock",
    }
    assert {(each.pair.scored, each.pair.site, each.pair.page) for each in results} == {
        (True, "lamps.example", "saved/lamp-0.html")
    }
    assert truths(twinbench.twin("saved", field="sku", out="one")) == {"sku": "WX-7000"}


@pytest.mark.parametrize("price", ["45.00", "159.00"])
def test_a_price_that_is_not_shown_as_todays_is_no_label(price):
    Path("a.html").write_text(shop_page(0, offers={"price": price}), "utf-8")
    results = twinbench.twin("a.html", out="suite")
    assert "price" not in truths(results)
    assert f"a.html, price: the text does not confirm '{price}'" in refusals(results)


def test_a_code_is_labelled_as_it_is_printed_and_is_right_in_either_form():
    Path("a.html").write_text(shop_page(0, sku="4667999").replace("SKU: WX-7000", "466/7999"), "utf-8")
    (made,) = twinbench.twin("a.html", field="sku", out="suite")
    asked = {"field": "sku", "type": "text", "truth": made.pair.truth, "decoy": None, "fields": ["sku"]}
    outcomes = [twinbench.grade(json.dumps({"sku": sku}), **asked).outcome for sku in ("4667999", "4667998")]
    assert (made.pair.truth, outcomes) == ("466/7999", ["correct", "wrong"])


def test_an_unfilled_template_is_no_label():
    Path("a.html").write_text(shop_page(0).replace("Norvo", "$brand"), "utf-8")
    assert "brand" not in truths(twinbench.twin("a.html", out="suite"))


def test_a_schema_names_the_fields_and_words_the_values():
    results = twinbench.twin(save_shops(1), schema=SCHEMA, out="suite")
    assert list(truths(results)) == ["title", "sku", "brand.name", "offer.price", "offer.availability"]
    pair = results[3].pair
    assert [field.name for field in pair.fields][-2:] == ["tags[]", "dimmable"]
    assert pair.others["offer.availability"] == ("in_stock",)
    assert read_suite("suite").pairs[3] == pair


def test_cents_and_stock_flags_are_cut_as_pages_show_them():
    schema = {"properties": {"price_cents": {"type": "integer"}, "inStock": {"type": "boolean"}}}
    results = twinbench.twin(save_shops(1), schema=schema, out="suite")
    assert truths(results) == {"price_cents": "4099", "inStock": "true"}
    assert "40.99" not in Path("suite", results[0].pair.absent).read_text("utf-8")


@pytest.mark.parametrize("key", [{"file": "lamp-1.html"}, {"url": "http://lights.example/p/1/?utm=x"}])
def test_trusted_records_label_their_pages(key):
    record = {"offer": {"price": 41.99}, "sku": "WRONG-1", "dimmable": False, "tags": ["steel", "brass"]}
    lines = [key | record | {"brand": None}, {"url": "https://gone.example/"}]
    Path("trusted.jsonl").write_text("\n".join(map(json.dumps, lines)))
    results = twinbench.twin(save_shops(2), labels="trusted.jsonl", schema=SCHEMA, out="suite")
    assert truths(results) == {"offer.price": "41.99", "dimmable": "false"}
    assert results[1].pair.others == {"brand.name": (), "tags[]": ("steel", "brass"), "dimmable": ("false",)}
    assert "does not confirm 'WRONG-1'" in refusals(results)
    assert "line 2: no saved page has its file or url" in refusals(results)


def test_a_table_of_records_needs_no_schema():
    save_shops(1)
    Path("ours.csv").write_text("file;price;sku;colour\nsaved/lamp-0.html;£40.99;WX-7000;\n", "utf-8-sig")
    assert truths(twinbench.twin("ours.csv", out="suite")) == {"price": "40.99", "sku": "WX-7000"}


@pytest.mark.parametrize("schema", [None, SCHEMA])
def test_columns_and_booleans_as_excel_writes_them(schema):
    save_shops(1)
    Path("ours.csv").write_text(
        "File,Offer.Price,Dimmable\r\nsaved/lamp-0.html,40.99,FALSE\r\n,,\r\n", "utf-8-sig"
    )
    assert list(truths(twinbench.twin("ours.csv", schema=schema, out="suite")).values()) == ["40.99", "false"]


def test_a_time_that_the_other_two_give_is_doubtful():
    recipe = {
        "@type": "Recipe",
        "name": "Soup",
        "prepTime": "PT15M",
        "cookTime": "PT20M",
        "totalTime": "PT35M",
    }
    text = "<h1>Soup</h1><p>Prep: 15 minutes</p><p>Cook: 20 minutes</p><p>Total: 35 minutes</p>"
    Path("a.html").write_text(f'<script type="application/ld+json">{json.dumps(recipe)}</script>{text}')
    (made,) = twinbench.twin("a.html", field="total_time", out="suite")
    assert made.pair.why == "it can be worked out from the recipe's other times"


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("m.csv", "file,price\na.html,£5".encode("cp1252"), "line 2: not UTF-8.*CSV UTF-8"),
        ("m.txt", "file\tprice\na.html\t5".encode("utf-16"), "not UTF-8.*CSV UTF-8"),
        ("m.xlsx", b"PK", "workbooks are not read"),
    ],
)
def test_what_excel_saves_gets_its_cause_named(name, data, cause):
    Path(name).write_bytes(data)
    with pytest.raises(InputError, match=cause):
        twinbench.twin_manifest(name, out="suite")


def test_a_code_that_a_spreadsheet_rounded_is_named():
    Path("m.csv").write_text("file,gtin\na.html,4.00556E+12\nb.html,1")
    assert "rounded a long code" in refusals(twinbench.twin_manifest("m.csv", out="suite"))


def mhtml(page):
    head = (
        "From: <Saved by Blink>\r\nSubject: Lamp\r\nMIME-Version: 1.0\r\n"
        'Content-Type: multipart/related;\r\n\ttype="text/html";\r\n\tboundary="B"\r\n\r\n--B\r\n'
        "Content-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\n"
        "Content-Location: https://saved.example/lamp\r\n\r\n"
    )
    return head.encode() + quopri.encodestring(page.encode()) + b"\r\n--B--\r\n"


def test_styles_that_chrome_moved_out_of_the_page_still_hide_text():
    link = '<link rel="stylesheet" type="text/css" href="cid:css-1@mhtml.blink" />'
    sheet = b"--B\r\nContent-Type: text/css\r\nContent-Location: cid:css-1@mhtml.blink\r\n\r\n"
    sheet += b".price{display:none}"
    Path("a.mhtml").write_bytes(mhtml(link + shop_page(0)).replace(b"--B--", sheet + b"\r\n--B--"))
    assert "does not confirm '40.99'" in refusals(twinbench.twin("a.mhtml", field="price", out="suite"))


def webarchive(page):
    main = {"WebResourceData": page.encode(), "WebResourceURL": "https://saved.example/lamp"}
    return plistlib.dumps({"WebMainResource": main}, fmt=plistlib.FMT_BINARY)


@pytest.mark.parametrize(
    ("name", "saved", "site"),
    [
        ("a.mhtml", mhtml, "saved.example"),
        ("a.webarchive", webarchive, "saved.example"),
        ("a.HTM", lambda page: page.encode("cp1252"), "lamps.example"),
    ],
)
def test_pages_as_browsers_save_them(name, saved, site):
    Path("saved/a_files").mkdir(parents=True)
    Path("saved/a_files/frame.html").write_text(shop_page(5), "utf-8")
    Path("saved", name).write_bytes(saved(shop_page(0)))
    (made,) = twinbench.twin("saved", field="price", out="saved/suite")
    assert made.pair.site == site
    assert Path("saved/suite", made.pair.present).read_text("utf-8") == shop_page(0)
    assert "40.99" not in Path("saved/suite", made.pair.absent).read_text("utf-8")
    assert [each.is_new for each in twinbench.twin("saved", field="price", out="saved/suite")] == [False]


def test_workers_make_the_same_suite_and_a_bad_page_stops_no_other(cli):
    save_shops(8)
    Path("saved/broken.mhtml").write_text("MIME-Version: 1.0\n\nnothing")
    done = cli("twin", "saved", "--field", "price", "--out", "two", "--workers", "2")
    assert done.returncode == 0
    assert "broken.mhtml: this archive holds no web page" in done.stdout
    twinbench.twin("saved", field="price", out="one")
    assert Path("one/pairs.jsonl").read_bytes() == Path("two/pairs.jsonl").read_bytes()
    assert len(read_suite("two").pairs) == 8


def product_page(body, head="", **stated):
    data = json.dumps({"@type": "Product", "name": "Oak saw", **stated})
    script = f'<script type="application/ld+json">{data}</script>' if stated else ""
    prose = "<p>A fine tool for any workshop, with a long blade. We ship to most countries.</p>"
    Path("a.html").write_text(f"<html><head>{script}{head}</head><body>{body}{prose}</body></html>", "utf-8")
    return "a.html"


def scored(page, **options):
    results = twinbench.twin(page, out="suite", **options)
    return truths(each for each in results if isinstance(each, RealPair) and each.pair.scored)


CARD = """<div itemscope itemtype="https://schema.org/Product"><a href="/c" itemprop="name">Office chair</a>
<p itemprop="offers" itemscope>$<span itemprop="price">210.00</span></p></div>"""


def test_the_only_marked_up_item_may_be_another_product():
    assert scored(product_page(f"<h1>Walnut desk</h1><p>$640.00</p>{CARD}")) == {}
    assert scored(product_page(f"<h1>Office chair</h1>{CARD}"), field="price") == {"price": "210"}


@pytest.mark.parametrize(
    ("body", "is_label"),
    [
        ("<p>$135.00</p><p>Free shipping on orders over $120</p>", False),
        ("<p>$135.00</p><p>You save $120.00</p>", False),
        ("<p>$135.00</p><h2>You may also like</h2><p>Drill $120.00</p>", False),
        ("<h2>Related products</h2><p>Drill $99.00</p><p>Price: $120.00</p>", True),
        ("<p>120,– €</p>", True),
    ],
)
def test_an_equal_amount_of_something_else_confirms_no_price(body, is_label):
    page = product_page(f"<h1>Oak saw</h1>{body}", offers={"price": 120})
    assert scored(page, field="price") == ({"price": "120"} if is_label else {})


@pytest.mark.parametrize(
    ("body", "is_label"),
    [
        ("<p>© 2024 Tools</p>", False),
        ("<p>SKU: 2024</p><p>© 2024</p>", False),
        ("<p>Item no. 2024</p>", True),
    ],
)
def test_a_short_code_needs_its_label(body, is_label):
    assert scored(product_page(body, sku=2024), field="sku") == ({"sku": "2024"} if is_label else {})


@pytest.mark.parametrize(
    ("body", "labels"),
    [
        ("<h1>Norvo saw</h1><p>Item # 418295</p>", {"sku": "418295", "brand": "Norvo"}),
        ("<h1>Saw</h1><p>Item # 418295</p><p>Marque : Norvo</p>", {"sku": "418295", "brand": "Norvo"}),
        ("<h1>Case for Norvo saws</h1><p>Item # 418295</p>", {"sku": "418295"}),
        ("<h1>Norvo saws</h1><p>Item # 418295</p><p>Item # 418296</p>", {}),
        ("<h1>Norvo saw</h1><p>Item # 777777</p>", {}),
    ],
)
def test_scripts_give_a_label_that_the_text_gives_too(body, labels):
    script = '<script>dataLayer = [{"productId": "418295", "brand": "NORVO"}]</script>'
    assert scored(product_page(body, script)) == labels


def test_no_truth_is_claimed_where_an_honest_reader_may_word_it_otherwise():
    schema = {"properties": {name: {"type": "string"} for name in ("name", "sku", "description")}}
    body = "<h1>Norvo Oak saw 40 cm</h1><p>SKU: WX-7000</p><p>It cuts well. It lasts long.</p>"
    page = product_page(body, sku="WX-7000", description="It cuts well.")
    name, sku = (each.pair for each in twinbench.twin(page, schema=schema, out="suite"))
    assert (name.scored, name.why, sku.others) == (False, "the page's heading gives a longer name", None)


def test_doubtful_pairs_are_not_sent_until_they_are_scored():
    page = product_page("<p>SKU: WX-7000</p><p>$80</p><p>Was $100, save $20</p>", sku="WX-7000", price=80)
    twinbench.twin(page, out="suite")
    asked = []

    def extract(request):
        asked.append(request.html)
        return {}

    assert [pair.field for pair in twinbench.run(extract, suite="suite", out="one").suite.pairs] == ["sku"]
    assert all("$80" in html for html in asked)
    twinbench.overrule("suite", score=["price"])
    assert len(twinbench.run(extract, suite="suite", out="two").suite.pairs) == 2
