import json

import pytest

from twinbench.text.structured_data import main_item

LAMP = {"@type": "Product", "name": "Desk lamp", "offers": {"price": 49.99}}
RUG = {"@type": "Product", "name": "Wool rug", "offers": {"price": 5}}


def page(*blocks, body="<h1>Desk lamp</h1>"):
    texts = (block if isinstance(block, str) else json.dumps(block) for block in blocks)
    return "".join(f'<script type="application/ld+json">{text}</script>' for text in texts) + body


@pytest.mark.parametrize(
    "html",
    [
        page(RUG, "{broken", LAMP),
        page(
            {"@graph": [{"@type": "WebPage", "name": "Desk lamp"}, {"@type": "Store", "name": "Desk"}, LAMP]}
        ),
        page({"@type": "ItemPage", "mainEntity": LAMP | {"isRelatedTo": RUG}}),
        page(LAMP | {"offers": {"lowPrice": 49.99, "highPrice": 60, "offers": [{"price": 49.99}]}}),
        page(
            LAMP
            | {"offers": {"priceSpecification": [{"price": 49.99}, {"price": 60, "priceType": "ListPrice"}]}}
        ),
        '<meta property="product:price:amount" content="49.99">',
        '<div itemscope itemtype="https://schema.org/Product"><h1 itemprop="name">Desk lamp</h1>'
        '<p itemprop="offers" itemscope><b itemprop="price" content="49.99">£49.99</b></p></div>'
        '<div itemscope itemtype="https://schema.org/Product"><i itemprop="name">Rug</i>'
        '<i itemprop="price">5</i>',
    ],
)
def test_only_the_main_items_price_is_read(html):
    assert main_item(html)["price"] == ["49.99"]


def test_references_are_followed_and_reviews_are_not():
    review = {"author": {"name": "John Roe"}}
    article = {"@type": "Article", "headline": "Lamps &amp; rugs", "author": {"@id": "#j"}, "review": review}
    item = main_item(page({"@graph": [article, {"@type": "Person", "@id": "#j", "name": "Jane Doe"}]}))
    assert item == {"name": ["Lamps & rugs"], "author": ["Jane Doe"]}


def test_variants_add_prices_but_not_skus():
    item = main_item(page(LAMP | {"sku": "L1", "offers": [{"sku": "L1-S", "price": 4}, {"price": 5}]}))
    assert (item["sku"], item["price"]) == (["L1"], ["4", "5"])


@pytest.mark.parametrize("html", ["", "<!-- -->", page(LAMP, RUG, body="<h1>Sale</h1>"), page("[" * 5000)])
def test_no_main_item(html):
    assert main_item(html) == {}
