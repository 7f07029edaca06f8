"""What a page's JSON-LD, microdata and Open Graph tags say about its main item, and about nothing else."""

import html
import re
from collections.abc import Iterable, Iterator
from typing import Any

from lxml import etree
from lxml.html import HTMLParser

from twinbench.values.convention import fold, single_spaced

Node = dict[str, Any]

# Types that describe the site or the page's furniture. A page's own `mainEntity` is still followed.
_FURNITURE = re.compile(
    r"(?:web|collection|item|searchresults|profile|faq|about|contact)page|website|\w*(?:list|listitem|element)"
    r"|wp\w+|(?:online|newsmedia)?organization|corporation|onlinestore|brand|imageobject|\w*(?:rating|action)"
    r"|review|comment|blog|postaladdress|url|thing|"
)
# The main item only on a page that has nothing else: beside a product, they are its shop or its video.
_BYSTANDER = re.compile(r"\w*(?:store|business|offer)|person|place|videoobject")
# Properties whose own properties belong to the item too.
_OFFERS = ("offers", "priceSpecification", "hasVariant")
_PARTS = (*_OFFERS, "aggregateRating", "nutrition", "address", "baseSalary", "value")
_NOT_INHERITED = frozenset({"name", "url", "image", "description", "value"})
_SAME_PROPERTY = {
    "headline": "name",
    "title": "name",
    "lowPrice": "price",
    "highPrice": "price",
    "pricecurrency": "priceCurrency",
    **dict.fromkeys(("gtin8", "gtin12", "gtin13", "gtin14"), "gtin"),
}
_FORMER_PRICE = re.compile("list|strikethrough|msrp|srp|regular|minimumadvertised", re.IGNORECASE)
_META = {
    "price": "product:sale_price:amount product:price:amount og:price:amount og:price",
    "priceCurrency": "product:price:currency og:price:currency",
    "brand": "product:brand og:brand",
    "sku": "product:retailer_item_id product:sku",
    "gtin": "product:ean product:upc product:gtin og:ean og:upc",
    "availability": "product:availability og:availability",
    "author": "article:author",
    "datePublished": "article:published_time",
    "dateModified": "article:modified_time",
}
_LINK_PROPERTIES = frozenset({"url", "image", "availability", "itemCondition", "eventStatus"})
# In microdata a link's value is its address, but shops that mark one with these mean its text.
_NAMED_BY_LINK_TEXT = ("name", "brand", "author")
_MOST_DEPTH = 6
_LIKELY_SUBJECT = 0.6


def main_item(page: str) -> dict[str, list[str]]:
    """The values of each schema.org property of the page's main item, in the page's own spelling.

    An offer's `price` counts as the product's, and a `brand` or an `author` is its name. A property has
    several values where the page gives several, as for variants. A listing page has no main item.
    """
    root = etree.fromstring(
        page.encode(errors="replace") or b" ", HTMLParser(encoding="utf-8", huge_tree=True)
    )
    if root is None:
        return {}
    metas = {
        str(meta.get("property") or meta.get("name")).lower(): str(meta.get("content", ""))
        for meta in reversed(list(root.iter("meta")))
    }
    headings = [*map(_text_of, root.iter("h1", "title")), metas.get("og:title", "")]
    links = list(root.iter("a"))
    for link in links:
        if link.get("itemprop") in _NAMED_BY_LINK_TEXT:
            link.tag = "span"
    nodes = list(_top_level(_read(root), _MOST_DEPTH))
    by_id = {str(node["@id"]): node for node in nodes if "@id" in node and len(node) > 2}
    stated = [
        statement
        for node in _main_nodes(nodes, headings, map(_text_of, links))
        for statement in _statements(node, by_id, depth=0)
    ]
    stated += [(name, metas.get(key, "")) for name, keys in _META.items() for key in keys.split()]
    item: dict[str, dict[str, None]] = {}
    for name, value in stated:
        value = single_spaced(html.unescape(value))
        if value and (name in _LINK_PROPERTIES or not value.startswith(("http:", "https:", "/"))):
            item.setdefault(name, {})[value] = None
    return {name: list(values) for name, values in item.items()}


def _text_of(element: Any) -> str:
    return " ".join(map(str, element.itertext()))


def _read(root: Any) -> list[Any]:
    """One faulty block must not hide the others, so each is read alone."""
    from extruct.jsonld import JsonLdExtractor
    from extruct.w3cmicrodata import MicrodataExtractor

    items = []
    for script in root.iter("script"):
        if "ld+json" in script.get("type", "").lower() and script.text:
            script.set("type", "application/ld+json")
            try:
                items += JsonLdExtractor().extract_items(script)
            except (ValueError, RecursionError):
                continue
    try:
        return items + [_from_microdata(item) for item in MicrodataExtractor().extract_items(root, None)]
    except (ValueError, RecursionError):
        return items


def _from_microdata(value: Any) -> Any:
    if isinstance(value, list):
        return [_from_microdata(item) for item in value]
    if not isinstance(value, dict):
        return value
    properties = {name: _from_microdata(item) for name, item in value.get("properties", {}).items()}
    return {"@type": value.get("type", ""), "@value": value.get("value"), **properties}


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _top_level(items: Any, depth: int) -> Iterator[Node]:
    for node in _as_list(items) if depth else ():
        if isinstance(node, list):
            yield from _top_level(node, depth - 1)
        elif isinstance(node, dict):
            yield node
            yield from _top_level([node.get(key) for key in ("@graph", "mainEntity", "blogPost")], depth - 1)


def _is_a(node: Node, types: re.Pattern[str]) -> bool:
    names = (re.split("[/:#]", str(name or "").strip("/ "))[-1] for name in _as_list(node.get("@type")))
    return all(types.fullmatch(name.lower()) for name in names)


def _main_nodes(nodes: list[Node], headings: list[str], links: Iterable[str]) -> list[Node]:
    """Those with the name that best fits the page's headings. Variants and other syntaxes repeat an item."""
    things = [node for node in nodes if not _is_a(node, _FURNITURE)]
    things = [node for node in things if not _is_a(node, _BYSTANDER)] or things
    by_name: dict[frozenset[str], list[Node]] = {}
    for node in things:
        names = (name for key in ("name", "headline", "title") for name in _plain(node.get(key), {}))
        by_name.setdefault(_words(next(names, "")), []).append(node)
    nameless = by_name.pop(frozenset(), [])
    if not by_name:
        return nameless if len(nameless) == 1 else []
    subjects = [words for heading in headings if (words := _words(heading))]
    shared = {name: max((len(name & subject) for subject in subjects), default=0) for name in by_name}
    fits = {name: (count, count / len(name)) for name, count in shared.items()}
    likely = {name: fit for name, fit in fits.items() if fit[1] >= _LIKELY_SUBJECT}
    if len(by_name) == 1:
        # Shops name an item otherwise than in their heading, but a related product's card also links away.
        (name,) = by_name
        is_card = subjects and not likely and any(name <= _words(link) for link in links)
        return [] if is_card else by_name[name]
    best = max(likely.values(), default=None)
    return [node for name, fit in likely.items() if fit == best for node in by_name[name]]


def _words(text: str) -> frozenset[str]:
    """Scripts without spaces count each character as a word."""
    return frozenset(re.findall(r"[\u3040-\u9fff]|[^\W_\u3040-\u9fff]+", fold(html.unescape(text))))


def _statements(node: Node, by_id: dict[str, Node], depth: int) -> Iterator[tuple[str, str]]:
    if depth > _MOST_DEPTH or _FORMER_PRICE.search(str(node.get("priceType", ""))):
        return
    # An AggregateOffer's range only sums up the offers in it.
    ranges = ("lowPrice", "highPrice") if "offers" in node or "price" in node else ()
    own = [
        (_SAME_PROPERTY.get(key, key), text)
        for key, value in node.items()
        if not (key.startswith("@") or key in (*ranges, *_OFFERS))
        for text in _plain(value, by_id)
    ]
    yield from own
    # A product's own SKU stands above those of its sizes.
    settled = _NOT_INHERITED | {name for name, _ in own if name != "price"}
    for part in (part for key in _PARTS for part in _as_list(node.get(key)) if isinstance(part, dict)):
        inherited = _statements(by_id.get(str(part.get("@id")), {}) | part, by_id, depth + 1)
        yield from ((name, text) for name, text in inherited if name not in settled)


def _plain(values: Any, by_id: dict[str, Node], depth: int = 0) -> Iterator[str]:
    """A property may hold a list, an object that has a name, or a reference to one."""
    for value in _as_list(values):
        if isinstance(value, dict) and depth < _MOST_DEPTH:
            node = by_id.get(str(value.get("@id")), {}) | value
            inner = next((node[key] for key in ("name", "value", "@value") if node.get(key)), None)
            yield from _plain(inner, {}, depth + 1)
        elif isinstance(value, bool):
            yield str(value).lower()
        elif isinstance(value, str | int | float):
            yield str(value)
