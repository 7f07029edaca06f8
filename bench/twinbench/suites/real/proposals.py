"""The values that a page's own data proposes as labels."""

import re
from collections.abc import Sequence

from twinbench.fields import Field
from twinbench.suites.real.saved_pages import SavedPage
from twinbench.suites.real.spellings import plain
from twinbench.suites.real.target import Target, labelled_values, property_name

# Two honest readers word these differently, so the page's data is no truth for them.
_FREELY_WORDED = ("description", "keywords", "category")
_SKU = Field("sku", "text", "")
_ENTRY = r"""\\?["']? ?[:=] ?\\?["']?([^"'\\<>{}\[\],;&\n]{2,40})\\?["',;&}]"""
_SKU_ENTRY = re.compile(
    rf"(?:sku|asin|(?:item|product|article)[_-]?(?:id|code|no|number)|p(?:id|no)){_ENTRY}"
)
_BRAND_ENTRY = re.compile(rf"brand(?:[_-]?name)?{_ENTRY}")


def proposed(fields: Sequence[Field], page: SavedPage) -> dict[Field, list[str]]:
    values = {field: _values(field, page) for field in fields}
    return {field: found for field, found in values.items() if found}


def _values(field: Field, page: SavedPage) -> list[str]:
    name = property_name(field)
    stated = [] if name in _FREELY_WORDED else page.parsed.item.get(name, [])
    if field.unit == "cents":
        amounts = (Target(Field("", "money", ""), value, "en_US") for value in stated)
        return [f"{amount.parsed.amount * 100:.0f}" for amount in amounts if amount.is_valid]
    if name == "sku":
        return list(dict.fromkeys(stated + _sku_in_code(page)))
    return stated or (_brand_in_code(field, page) if name == "brand" else [])


def _sku_in_code(page: SavedPage) -> list[str]:
    """The one code that the text labels as a SKU, if scripts or attributes keep it as one too."""
    shown = list(dict.fromkeys(labelled_values(page.parsed.text, _SKU)))
    return shown if len(shown) == 1 and shown[0].lower() in _SKU_ENTRY.findall(page.html.lower()) else []


def _brand_in_code(field: Field, page: SavedPage) -> list[str]:
    """Scripts name other items' brands too, so the text must label it, or the heading open with it."""
    if not ("price" in page.parsed.item or _sku_in_code(page)):
        return []  # A listing of one brand has no main item.
    kept = {plain(brand).strip() for brand in _BRAND_ENTRY.findall(page.html.lower())}
    openings = [heading.split()[:count] for heading in page.parsed.main_headings for count in (1, 2, 3)]
    shown = [*labelled_values(page.parsed.text, field), *map(" ".join, openings)]
    return [brand for brand in dict.fromkeys(shown) if plain(brand) in kept]
