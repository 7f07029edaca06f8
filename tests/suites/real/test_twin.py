import gzip
import json
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import twinbench
from twinbench import InputError
from twinbench.fields import Field
from twinbench.suites.real.markup import Page
from twinbench.suites.real.removal import remove_value
from twinbench.suites.real.soundness import ParsedTwin, UnsoundPairError, check_twins
from twinbench.suites.real.target import Target
from twinbench.suites.suite_folder import read_suite

SHOP = """<!doctype html>\r
<html lang="en-GB"><head><title>Desk lamp</title><meta name="csrf" content="s3cret-token">\r
<script type="application/ld+json">{"@type":"Offer","price":"49.99","sku":"149.99"}</script></head>\r
<body><h1>Desk lamp</h1><p>Was <del>£59.99</del></p><p>Price: £49.99</p><p>By Jane Doe</p></body></html>"""
PRICE = {"field": "price", "type": "money", "value": "£49.99"}


def save(html=SHOP, name="lamp.html", encoding="utf-8"):
    Path(name).write_bytes(html.encode(encoding))
    return name


def test_pair_is_added_to_a_suite_folder():
    made = twinbench.twin(save(), **PRICE, decoy="£59.99", out="suite")
    suite = read_suite("suite")
    (pair,) = suite.pairs
    assert pair == made.pair
    assert (pair.real, pair.kind, pair.locale, pair.decoy) == (True, "natural", "en_GB", "£59.99")
    assert [field.name for field in pair.fields] == ["price", "title"]
    assert suite.html(pair, "present") == SHOP
    assert suite.html(pair, "absent") == SHOP.replace('"price":"49.99",', "").replace(
        "<p>Price: £49.99</p>", ""
    )
    assert [(one.line, one.place) for one in made.removals] == [(3, "JSON-LD"), (4, "text")]
    assert made.look_alikes == ("£59.99",)
    assert all(re.fullmatch(r"[0-9a-f]{16}\.html", page.name) for page in Path("suite/pages").iterdir())


def test_each_field_is_its_own_trap_and_none_is_added_twice():
    assert twinbench.twin(save(), **PRICE, out="suite").is_new
    key = Path("suite/pairs.jsonl")
    key.write_text(key.read_text().rstrip())
    assert twinbench.twin("lamp.html", field="author", type="person", value="Jane Doe", out="suite").is_new
    assert not twinbench.twin(save(name="copy.html"), **PRICE, out="suite").is_new
    with pytest.raises(InputError, match="already, with other details"):
        twinbench.twin("lamp.html", **PRICE | {"value": "£59.99"}, out="suite")
    assert len({pair.trap for pair in read_suite("suite").pairs}) == len(key.read_text().splitlines()) == 2
    assert len(list(Path("suite/pages").iterdir())) == 3
    assert Path("suite/.gitattributes").read_text() == "/pages/** -text\n"


def test_pairs_added_at_once_are_all_kept():
    pages = [save(f"{SHOP}<!-- {number} -->", f"{number}.html") for number in range(6)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda page: twinbench.twin(page, **PRICE, out="suite"), pages * 2))
    assert len(read_suite("suite").pairs) == 6


@pytest.mark.parametrize(
    ("encoding", "head", "name"),
    [
        ("shift_jis", '<meta charset="Shift_JIS">', "山田太郎"),
        (
            "cp1252",
            '<meta http-equiv="Content-Type" content="text/html; charset=windows-1252">',
            "René Müller",
        ),
        ("utf-8-sig", '<meta charset="utf-8">', "René Müller"),
        ("utf-16", "<meta charset=utf-16>", "René Müller"),
    ],
)
def test_pages_are_stored_as_utf8_and_say_so(encoding, head, name):
    page = save(
        f"<html><head>{head}</head><body><h1>News §1</h1><p>{name}</p></body></html>", encoding=encoding
    )
    pair = twinbench.twin(page, field="author", type="person", value=name, out="suite").pair
    stored = Path("suite", pair.present).read_text("utf-8")
    assert f"<h1>News §1</h1><p>{name}</p>" in stored
    assert re.search(r"charset=\"?utf-8", stored)


@pytest.mark.parametrize(
    ("body", "details", "reason"),
    [
        ("<p>£149.99</p>", {}, "does not state"),
        ('<meta itemprop="price" content="49.99">', {}, "only in the page's markup"),
        ("<p>£49.99</p>", {"value": "£49.99 or £5"}, "not one value of the type money"),
        ("<p>£49.99</p>", {"decoy": "49.99"}, "the decoy is the value itself"),
        ("<p>£49.99</p>", {"decoy": "£12"}, "does not show the decoy"),
        ("<p>£49.99</p>", {"type": "price"}, "type: Input should be"),
        ("<p>£49.99</p>", {"value": " "}, "value: is missing"),
        ("<p>£49.99</p>", {"locale": "xx"}, "unknown locale"),
        ("<p>March 2021</p>", {"type": "date", "value": "March 2021"}, "day, month and year"),
        ("<li>1</li>" * 13, {"type": "number", "value": "1"}, "too often to tell"),
        (
            "<p>Acme makes the finest of lamps.</p>" * 20,
            {"type": "text", "value": "Acme"},
            "most of the page",
        ),
    ],
)
def test_refusal_says_why_and_writes_nothing(body, details, reason):
    with pytest.raises(InputError, match=rf"lamp\.html.*{reason}"):
        twinbench.twin(save(f"<h1>Lamp</h1>{body}"), **PRICE | details, out="suite")
    assert not Path("suite").exists()


@pytest.mark.parametrize(
    ("field", "value", "left", "reason"),
    [
        (Field("price", "money", ""), "49.99", "<p>&pound;49.<b>99</b></p>", "the text"),
        (
            Field("price", "money", ""),
            "49.99",
            '<meta itemprop="price" content="49.990">',
            "content attribute",
        ),
        (Field("price", "money", ""), "49.99", '<script>{"a":[{"lowPrice":49.99}]}</script>', "the JSON"),
        (Field("price", "money", ""), "49.99", '<script>{"a":1,}</script>', "break the page's JSON"),
        (Field("author", "person", ""), "Jane Doe", '<a href="/by/jane%2Ddoe">More</a>', "address"),
        (Field("author", "person", ""), "Jane Doe", "<script>f('J\\u0061ne Doe')</script>", "script"),
    ],
)
def test_check_catches_a_faulty_cut(field, value, left, reason):
    present = ParsedTwin(f'<h1>Lamp</h1><p>{value}</p><script>{{"a":1}}</script>')
    with pytest.raises(UnsoundPairError, match=reason):
        check_twins(present, ParsedTwin(f"<h1>Lamp</h1>{left}"), Target(field, value, "en_GB"))


JSON = st.recursive(
    st.sampled_from(
        [49.99, "49.99", "£49.99", "now £49.99, was £60", '"49.99"', "[49.99]", 7, "a,", "", None]
    ),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(st.sampled_from(["price", "value", "name", "@type", "x"]), inner, max_size=4)
    ),
)


@given(JSON, st.sampled_from([None, 2]), st.booleans())
def test_json_stays_valid_and_loses_the_value(document, indent, as_ascii):
    script = json.dumps({"offer": document, "keep": 1}, indent=indent, ensure_ascii=as_ascii)
    target = Target(Field("price", "money", ""), "49.99", "en_GB")
    absent, _ = remove_value(Page(f"<p>£49.99</p><script>{script}</script>"), target)
    assert "49.99" not in absent
    assert json.loads(absent.removeprefix("<script>").removesuffix("</script>"))["keep"] == 1


@given(
    st.lists(
        st.sampled_from([*"<>\"'=&\\%{}[], \n", "<p>", "</p>", "<td>", "<a ", "<!--", "<script>", "49.99"])
    )
)
def test_tag_soup_keeps_what_comes_before_it(pieces):
    target = Target(Field("price", "money", ""), "49.99", "en_GB")
    absent, _ = remove_value(Page(f"<h1>Lamp</h1><p>£49.99</p><hr>{''.join(pieces)}"), target)
    assert absent.startswith("<h1>Lamp</h1><hr>")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("m.csv", "file,field,type,value\nsaved/lamp.html.gz,price,money,49.99\n"),
        (
            "m.CSV",
            "\ufeffPage;Field;Type;Value;URL\r\n\r\nsaved\\lamp.html.gz; price;Money;49,99;x\r\n;;;;\r\n",
        ),
        ("m.csv", "sep=;\nOur pages;\nvalue;file\n49,99;saved/lamp.html.gz"),
        ("m.tsv", "file\tvalue\nsaved/lamp.html.gz\t49.99"),
        ("m.jsonl", '{"file": "saved/lamp.html.gz", "url": "x", "value": 49.99, "decoy": null}\n\n'),
    ],
)
def test_manifest_as_people_save_it(name, text):
    Path("in/saved").mkdir(parents=True)
    Path("in/saved/lamp.html.gz").write_bytes(gzip.compress(SHOP.encode()))
    (made,) = twinbench.twin_manifest(save(text, f"in/{name}"), out="suite", field="price", type="money")
    assert len(made.removals) == 2


def test_command_reports_the_cut_and_no_other_content(cli):
    done = cli("twin", save(), "--field", "price", "--type", "money", "--value", "49.99", "--out", "suite")
    assert done.returncode == 0
    assert "1 in JSON-LD, line 3: 49.99" in done.stdout
    assert "look-alikes that remain: £59.99" in done.stdout
    assert "s3cret" not in done.stdout + done.stderr
    refused = cli(
        "twin", "lamp.html", "--field", "price", "--type", "money", "--value", "5", "--out", "suite"
    )
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "does not state '5'" in refused.stderr


def test_refused_rows_stop_no_other(cli):
    save()
    rows = ["gone.html,price,money,1", "lamp.html,price,money,1,299.00", "lamp.html,price,money,49.99"]
    done = cli("twin", save("\n".join(["file,field,type,value", *rows]), "m.csv"), "--out", "suite")
    assert done.returncode == 1
    assert "m.csv, line 2: gone.html: No such file" in done.stdout
    assert "m.csv, line 3: more cells than columns" in done.stdout
    assert "1 of 3 rows" in done.stderr
    assert len(read_suite("suite").pairs) == 1
