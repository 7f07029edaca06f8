"""`verify` with whole records, schemas and addresses."""

import json
from pathlib import Path

import pydantic
import pytest

import twinbench
from twinbench import InputError
from twinbench.text.layout import Layout

PAGE = """<html lang="en-GB"><title>Oak Shelf | Timber</title><h1>Oak Shelf</h1>
<img src="/media/oak%20shelf.jpg?w=800&amp;q=2" srcset="//cdn.timber.example/s.jpg 1x,thumbs/l.jpg 2x">
<p>£50</p><p>In stock</p><p>Colours: natural, smoked</p><p>The finish is waterproof.</p>
<script>{"zoom": "https:\\/\\/cdn.timber.example\\/zoom.png"}</script></html>"""


def findings(record, **more):
    verdicts = twinbench.verify(html=PAGE, record=record, checker="substring", **more)
    return {verdict.field: verdict.verdict for verdict in verdicts}


def test_each_value_gets_a_verdict_and_unsupported_ones_become_null():
    record = {
        "@type": "Product",
        "name": "Oak Shelf",
        "sku": None,
        "brand": "",
        "offer": {"price": 50, "currency": "GBP", "was": 70},
        "colours": ["smoked", "white", "natural"],
    }
    verdicts = twinbench.verify(html=PAGE, record=record, checker="substring")
    assert [(each.field, bool(each)) for each in verdicts] == [
        ("name", True),
        ("offer.price", True),
        ("offer.currency", True),
        ("offer.was", False),
        ("colours[0]", True),
        ("colours[1]", False),
        ("colours[2]", True),
    ]
    assert not verdicts and verdicts["offer.currency"].evidence == "£50"
    assert verdicts.record == record | {
        "offer": {"price": 50, "currency": "GBP", "was": None},
        "colours": ["smoked", None, "natural"],
    }
    assert record["offer"]["was"] == 70


@pytest.mark.parametrize(
    ("field", "value", "verdict"),
    [
        ("currency", "£", "supported"),
        ("priceCurrency", "EUR", "unsupported"),
        ("currency", "Doubloons", "unsupported"),
        ("availability", "https://schema.org/InStock", "supported"),
        ("in_stock", True, "supported"),
        ("in_stock", False, "unsupported"),
        ("availability", "PreOrder", "unchecked"),
        ("waterproof", True, "unchecked"),
        ("dishwasher_proof", False, "unsupported"),
        ("description", "A waterproof oak shelf, in natural or smoked colours. " * 3, "unchecked"),
        ("description", "Nothing here comes from anywhere near the page. " * 3, "unsupported"),
        ("description", "Far too long. " * 200, "unchecked"),
        ("image", "https://timber.example/media/oak%20shelf.jpg?w=800&q=2", "supported"),
        ("image", "https://cdn.timber.example/s.jpg", "supported"),
        ("image", "https://timber.example/shelves/thumbs/l.jpg", "supported"),
        ("image", "https://cdn.timber.example/zoom.png", "supported"),
        ("image", "/s.jpg", "supported"),
        ("image", "https://elsewhere.example/s.jpg", "unsupported"),
        ("image", "https://cdn.timber.example/zoom.pn", "unsupported"),
        ("image", "https://timber.example/l.jpg", "unsupported"),
        ("url", "https://timber.example/oak-shelf", "unchecked"),
    ],
)
def test_values_that_a_page_does_not_spell_out(field, value, verdict):
    assert findings({field: value}) == {field: verdict}


@pytest.mark.parametrize(
    ("text", "field", "value", "verdict"),
    [
        ("$50", "currency", "USD", "supported"),
        ("$50", "currency", "CAD", "unchecked"),
        ("$50\nPrices are in AUD.", "currency", "AUD", "supported"),
        ("$50\nPrices are in AUD.", "currency", "USD", "unchecked"),
        ("Availability: Sold out", "availability", "InStock", "unsupported"),
        ("Gift wrap is not available for this item", "availability", "InStock", "unchecked"),
        ("In stock\nDimmable: No", "in_stock", False, "unsupported"),
        ("Not in stock", "availability", "In stock", "unsupported"),
        ("In stock: No", "in_stock", True, "unsupported"),
        ("In stock: No", "isSoldOut", True, "supported"),
        ("June 12-14, 2026", "start", "2026-06-12", "supported"),
        ("June 12-14, 2026", "end", "2026-06-14", "supported"),
        ("June 12-14, 2026", "end", "2026-06-13", "unsupported"),
        ("Dates 30 June – 2 July 2026", "start", "2026-06-30", "supported"),
        ("Dates 30 June – 2 July 2026", "start", "2026-06-02", "unsupported"),
        ("June 12, 2026 at 7:30 PM", "start", "2026-06-12T19:30:00", "supported"),
        ("June 12, 2026 at 7:30 PM", "start", "2026-06-12T18:30:00Z", "supported"),
        ("June 12, 2026 at 7:30 PM", "start", "2026-06-12T07:30:00", "unsupported"),
        ("$120K – $150K", "salary", "$120,000 - $150,000", "supported"),
        ("$120K – $150K", "salary", "$120,000 - $160,000", "unsupported"),
        ("£40-50k", "salary_min", 40000, "supported"),
        ("Cook: 2 hours", "cook_minutes", 120, "supported"),
        ("Cook: 2 hours", "cook_minutes", 2, "unsupported"),
        ("280 g", "weightKg", 0.28, "supported"),
        ("2 lb", "weight_kg", 2, "unsupported"),
        ("$89.99", "price_cents", 8999, "supported"),
        ("500g", "unit", "g", "supported"),
        ("40 × 15 cm", "dimensions", "40x15 cm", "supported"),
        ("Admission is free", "price", 0, "supported"),
        ("Admission is free", "rating", 0, "unsupported"),
        ("Free returns", "feedback_count", 0, "unsupported"),
        ("SKU: NP-TR2-001", "sku", "NP-TR2", "unsupported"),
        ("SKU-4471", "sku", "4471", "supported"),
        ("Temps plein", "employment_type", "FULL_TIME", "supported"),
        ("2 347 оценок", "review_count", 2347, "supported"),
        ("12 347 оценок", "review_count", 2347, "unsupported"),
    ],
)
def test_a_value_is_refuted_only_by_what_the_page_says_of_it(text, field, value, verdict):
    assert twinbench.verify(text=text, field=field, value=value, checker="substring").verdict == verdict


def test_an_unchecked_value_stands_but_is_no_pass():
    record = {"image": "https://timber.example/a.jpg"}
    verdicts = twinbench.verify(text="Oak Shelf", record=record, checker="substring")
    assert (bool(verdicts), verdicts[0].verdict, verdicts.record) == (False, "unchecked", record)


def test_a_schema_gives_descriptions_types_and_units():
    class Offer(pydantic.BaseModel):
        price_cents: int = pydantic.Field(description="What one shelf costs")

    class Product(pydantic.BaseModel):
        offers: list[Offer]

    asked = []

    def checker(claim):
        asked.append((claim.field, claim.description, claim.type, claim.unit))
        return bool(claim.mentions)

    record = Product(offers=[Offer(price_cents=5000), Offer(price_cents=700)])
    verdicts = twinbench.verify(html=PAGE, record=record, schema=Product, checker=checker)
    assert set(asked) == {("offers[].price_cents", "What one shelf costs", "money", "cents")}
    assert verdicts.record == {"offers": [{"price_cents": 5000}, {"price_cents": None}]}


def test_the_command_passes_honest_nulls_and_names_bad_files(cli):
    Path("page.html").write_text(PAGE, encoding="utf-8")
    Path("schema.json").write_text('{"properties": {"price": {"type": "number"}}}')

    def verify(record):
        Path("record.json").write_text(record, encoding="utf-8-sig")
        return cli(
            "verify", "page.html", "--record", "record.json", "--schema", "schema.json", "-c", "substring"
        )

    assert verify('{"price": 50, "sku": null, "tags": []}').returncode == 0
    assert verify('{"price": 51, "sku": null}').returncode == 1
    refused = verify('[{"price": 50}]')
    assert (refused.returncode, "record.json: expected one record" in refused.stderr) == (2, True)


def test_a_batch_mixes_records_with_claims_and_parses_a_page_once(monkeypatch):
    parsed = []
    monkeypatch.setattr("twinbench.text.pages.Layout", lambda html: parsed.append(html) or Layout(html))
    Path("in").mkdir()
    Path("in/page.html").write_text(f"{PAGE}<p>Batch</p>", encoding="utf-8")
    lines = [
        {"id": "a", "record": {"price": 50, "name": "Ash Shelf"}},
        {"id": "b", "record": {"price": None}},
        {"id": "c", "field": "colours", "value": ["smoked", "natural"], "record": "a key of my own"},
        {"id": "d", "field": "colours", "value": ["smoked", "white"]},
    ]
    Path("in/batch.jsonl").write_text("\n".join(json.dumps(line | {"page": "page.html"}) for line in lines))
    verdicts = twinbench.verify_batch("in/batch.jsonl", "substring")
    assert [(each.id, bool(each)) for each in verdicts] == [("a", 1), ("a", 0), ("c", 1), ("d", 0)]
    assert (verdicts.cleaned, len(parsed)) == ([{"price": 50, "name": None}, {"price": None}], 1)


def test_an_empty_batch_is_no_pass_but_a_record_of_nulls_is():
    assert not twinbench.verify_batch([], "substring")
    assert twinbench.verify(html=PAGE, record={"sku": None}, checker="substring")


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"record": {}}, "expected one record"),
        ({"record": json.loads('{"a":' * 40 + "1" + "}" * 40)}, "nested deeper"),
        ({"record": {"a": 1}, "field": "a"}, "a record or a field"),
        ({"record": {"a": 1}, "schema": {"type": "string"}}, "JSON Schema"),
        ({}, "give a field and its value, or a record"),
    ],
)
def test_a_bad_record_is_refused(given, message):
    with pytest.raises(InputError, match=message):
        twinbench.verify(html=PAGE, checker="substring", **given)
