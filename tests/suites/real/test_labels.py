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
