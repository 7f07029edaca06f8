"""The structured data that extruct reads from a page: JSON-LD, microdata and Open Graph."""

from collections.abc import Iterator
from typing import Any

from twinbench import Field, Request, Runner, schema_property

REVISION = 1

# Where else pages put a property, best first. The names with a colon are Open Graph's.
_FALLBACKS = {
    "name": ("headline", "title", "og:title"),
    "description": ("og:description",),
    "publisher": ("og:site_name",),
    "articleSection": ("article:section",),
    "image": ("og:image",),
    "url": ("og:url",),
    "author": ("article:author",),
    "price": ("product:price:amount", "og:price:amount"),
    "priceCurrency": ("product:price:currency", "og:price:currency"),
    "gtin": ("gtin13", "gtin12", "gtin14", "gtin8"),
    "location": ("jobLocation",),
    "datePublished": ("datePosted", "uploadDate", "article:published_time"),
    "datePosted": ("datePublished",),
    "dateModified": ("article:modified_time",),
    "releaseDate": ("datePublished",),
}
# What hangs from these is about something else: a review has an author too.
_OTHER_THINGS = frozenset(
    {"review", "comment", "citation", "isRelatedTo", "isSimilarTo", "isPartOf", "itemListElement", "addOn"}
)
_ADDRESS = ("streetAddress", "addressLocality", "addressRegion", "postalCode")


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _nodes(items: list[Any]) -> Iterator[dict[str, Any]]:
    """Every object, outermost first."""
    while level := [item for item in items if isinstance(item, dict)]:
        yield from level
        items = [
            inner
            for node in level
            for key, value in node.items()
            if key not in _OTHER_THINGS and key != "@context"
            for inner in _as_list(value)
        ]


def _plain(value: Any, by_id: dict[str, Any]) -> Any:
    """One value for a property, which may hold a list, an object or a reference to one."""
    value = next(iter(_as_list(value)), None)
    if not isinstance(value, dict):
        return value
    node = {**by_id.get(str(value.get("@id")), {}), **value}
    for key in ("value", "@value", "name", "address", "url"):
        if node.get(key):
            return _plain(node[key], {})
    return ", ".join(str(node[key]) for key in _ADDRESS if node.get(key))


def _fits(value: Any, field: Field) -> bool:
    # Pages often give a link to the author's profile as the author.
    is_link = str(value).startswith(("http://", "https://", "/"))
    return value not in (None, "") and not (is_link and field.type == "person")


class Extruct(Runner):
    kind = "library"
    conditions = ("none",)
    free = True
    default_concurrency = 1

    def covers(self, field: Field) -> bool:
        return schema_property(field) is not None

    def extract(self, request: Request) -> dict[str, Any]:
        import extruct

        syntaxes = ["json-ld", "microdata", "opengraph"]
        found = extruct.extract(request.html.encode(), syntaxes=syntaxes, uniform=True, errors="ignore")
        nodes = list(_nodes([item for syntax in syntaxes for item in found.get(syntax, [])]))
        by_id = {str(node["@id"]): node for node in nodes if "@id" in node and len(node) > 2}

        def first(name: str, field: Field) -> Any:
            keys = (name, *_FALLBACKS.get(name, ()))
            values = (_plain(node.get(key), by_id) for node in nodes for key in keys)
            return next((value for value in values if _fits(value, field)), None)

        return {
            field.name: first(known.name, field)
            for field in request.fields
            if (known := schema_property(field))
        }
