import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.runs import statuses
from twinbench import Field, Request, run, schema_property
from twinbench.adapters.loader import load

PRICE = Field("price", "money", "The current price")
AUTHOR = Field("author", "person", "Who wrote it")
PUBLISHED = Field("published_date", "date", "When it came out")
PREP = Field("prep_time", "duration", "The preparation time")
VENUE = Field("venue", "text", "Where the event is held")


def answer(runner, body, field, head=""):
    html = f"<html><head>{head}</head><body>{body}</body></html>"
    return load(runner, {})[1].extract(Request(html, (field,)))[field.name]


def json_ld(data):
    return f'<script type="application/ld+json">{json.dumps(data, ensure_ascii=False)}</script>'


@pytest.mark.parametrize(
    ("field", "expected"),
    [
        (Field("productPrice", "money", ""), "price"),
        (Field("Date Published", "date", ""), "datePublished"),
        (Field("author_name", "text", ""), "author"),
        (Field("contact-email", "email", ""), "email"),
        (Field("f1", "money", "The current price of the product"), "price"),
        (Field("gehalt", "money", ""), "baseSalary"),
        (Field("著者", "person", ""), "author"),
        (Field("date", "date", "The date of the event"), "startDate"),
        (Field("date", "date", "The date the article was first published"), "datePublished"),
        (Field("date", "date", "The day of the hearing"), None),
        (Field("original_price", "money", "The price before the sale"), None),
        (Field("author_email", "email", "How to reach the author"), None),
        (Field("author", "number", "How many wrote it"), None),
    ],
)
def test_a_field_is_recognised_by_its_name_description_and_type(field, expected):
    known = schema_property(field)
    assert (known and known.name) == expected


@pytest.mark.parametrize(
    ("body", "field", "expected"),
    [
        ("<p>Was $30.00 Now $20.00</p>", PRICE, "$20.00"),
        ("<p>Shipping: $4.00</p><p>$20.00</p>", PRICE, "$20.00"),
        ("<p>$4.00</p><table><tr><th>Price</th><td>$20.00 incl. tax</td></tr></table>", PRICE, "$20.00"),
        ("<p>Price: 20</p>", PRICE, "20"),
        ("<p>Versand: 4,90 €</p><p>Kaufpreis: 1.299,00 €</p>", PRICE, "1.299,00 €"),
        ("<p>送料：500円</p><p>販売価格：1,980円</p>", PRICE, "1,980円"),
        ("<p>Shipping: $4.00</p>", PRICE, None),
        ("<p>Photos by Ann Roe</p><p>By Tom Doe</p>", AUTHOR, "Tom Doe"),
        ("<p>Cook: 40 min Prep: 15 min</p>", PREP, "15 min"),
        ("<h2>Venue</h2><p>Old Mill</p>", VENUE, "Old Mill"),
        ("<dl><dt>Host</dt><dd>Ann</dd><dt>Location</dt><dd>Old Mill</dd></dl>", VENUE, "Old Mill"),
        ("<p>2 masts, 14 berths</p>", Field("berths", "number", ""), "14"),
        ("<p>Kaution: 900 €</p>", Field("deposit", "money", "Die Kaution der Wohnung"), "900 €"),
        ("", VENUE, None),
    ],
)
def test_label_takes_the_value_beside_the_most_similar_label(body, field, expected):
    assert answer("label", body, field) == expected


@given(st.text("Price:|$12., by Ann価格：円\n", max_size=60), st.sampled_from([PRICE, AUTHOR, VENUE, PREP]))
def test_label_only_ever_copies_from_the_page(body, field):
    assert (answer("label", body, field) or "") in " ".join(body.split())


@pytest.mark.parametrize(
    ("markup", "field", "expected"),
    [
        (json_ld({"@type": "Product", "offers": [{"price": 0}]}), PRICE, 0),
        (json_ld({"@type": "Event", "location": {"name": "Städtische 会館"}}), VENUE, "Städtische 会館"),
        (
            json_ld({"@graph": [{"author": {"@id": "#a"}}, {"@id": "#a", "@type": "Person", "name": "Tom"}]}),
            AUTHOR,
            "Tom",
        ),
        (json_ld({"@type": "Product", "review": {"author": "A Customer"}}), AUTHOR, None),
        ('<script type="application/ld+json">{broken</script>', PRICE, None),
        ('<div itemscope><meta itemprop="prepTime" content="PT15M"></div>', PREP, "PT15M"),
        ('<div itemscope><a itemprop="author" href="/staff/7">Tom</a></div>', AUTHOR, None),
        ("<p>Price: $20.00</p>", PRICE, None),
    ],
)
def test_extruct_reads_structured_data_and_nothing_else(markup, field, expected):
    assert answer("extruct", markup, field) == expected


def test_extruct_falls_back_on_open_graph():
    head = '<meta property="og:title" content="Mill"><meta property="product:price:amount" content="9.50">'
    assert answer("extruct", "<p>Mill</p>", PRICE, head) == "9.50"


def test_trafilatura_reads_the_author_and_a_date_whatever_today_is():
    head = (
        '<meta name="author" content="Tom Doe"><meta property="article:published_time" content="2039-03-04">'
    )
    assert answer("trafilatura", "<p>Text</p>", AUTHOR, head) == "Tom Doe"
    assert answer("trafilatura", "<p>Text</p>", PUBLISHED, head) == "2039-03-04"
    assert answer("trafilatura", "<p>Text</p>", AUTHOR) is None


def test_a_bare_run_scores_what_each_extractor_covers_and_no_more():
    result = run(out="run", page_types=["product", "article"])
    assert statuses(result, "trafilatura")["not_covered"] == 12
    assert statuses(result, "always-null") == {"abstained": 12, "missed": 12}
    for name in ("label", "extruct", "trafilatura"):
        counts = statuses(result, name)
        assert counts["correct"] and not counts["error"] and not counts["unusable"], name
