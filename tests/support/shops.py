"""Small product pages, and a record to ask of them."""

import json
from pathlib import Path

SCHEMA = {
    "type": "object",
    "properties": {
        "title": {"type": "string"},
        "sku": {"type": ["string", "null"]},
        "brand": {"$ref": "#/$defs/Brand"},
        "offer": {
            "type": "object",
            "properties": {
                "price": {"type": "number", "description": "What it costs today"},
                "availability": {"enum": ["in_stock", "out_of_stock"]},
            },
            "required": ["price"],
        },
        "tags": {"type": "array", "items": {"type": "string"}},
        "dimmable": {"type": "boolean"},
    },
    "required": ["title", "offer"],
    "$defs": {"Brand": {"type": "object", "properties": {"name": {"type": "string"}}}},
}


def shop_page(number, site="lamps.example", **stated):
    product = {
        "@type": "Product",
        "name": "Wexley reading light",
        "sku": f"WX-{7000 + number}",
        "brand": {"@type": "Brand", "name": "Norvo"},
        "offers": {"price": f"{40 + number}.99", "availability": "https://schema.org/InStock"},
    }
    return f"""<html lang="en-GB"><head><link rel="canonical" href="https://www.{site}/p/{number}">
<script type="application/ld+json">{json.dumps(product | stated)}</script></head>
<body><h1>Wexley reading light</h1><p>Brand: Norvo</p><p>SKU: WX-{7000 + number}</p>
<p>Was £159.00</p><p class="price">£{40 + number}.99</p><p>In stock</p><p>Dimmable: no</p>
<p>A fine lamp for any desk, in brushed steel and brass, with a long cord.</p></body></html>"""


def save_shops(count, folder="saved"):
    """Pages of two sites by turns, and the schema beside them."""
    Path(folder).mkdir()
    for number in range(count):
        page = shop_page(number, ("lamps.example", "lights.example")[number % 2])
        Path(folder, f"lamp-{number}.html").write_text(page, "utf-8")
    Path("product.schema.json").write_text(json.dumps(SCHEMA))
    return folder
