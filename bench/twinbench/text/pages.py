"""A page as a model reads it."""

import re
import sys
from typing import TYPE_CHECKING

from lxml import etree

from twinbench.text.layout import Layout
from twinbench.values.remembering import remembered

if TYPE_CHECKING:
    from bs4 import BeautifulSoup

_SHADOW_ROOT = re.compile(r"<template\s[^<>]{0,300}shadowroot", re.IGNORECASE)
_MAY_HAVE_DATA = re.compile(r"""content=(?!["']width=)|datetime=|<data\s|/(?:ld\+)?json""", re.IGNORECASE)
_DATA = etree.XPath(
    "//meta[not(@name='viewport')]/@content | //*[@itemprop]/@content | //time/@datetime | //data/@value"
    " | //script[contains(translate(@type, 'JSON', 'json'), 'json')]/text()"
)
# Apart, since libxml2 takes quadratic time to unite large sets.
_TUCKED_AWAY = [
    etree.XPath(path, smart_strings=False)
    for path in (
        "//link[@rel='canonical']/@href",
        "//meta[@name='description' or @property='og:description' or @property='og:url']/@content",
        "//@*[name()='aria-label' or name()='title' or name()='alt' or name()='datetime']",
        "//a/@href[starts-with(., 'mailto:') or starts-with(., 'tel:')]",
        "//text()[normalize-space()][not(parent::script or parent::style)]"
        "[ancestor::*[@role='tabpanel' or contains(@class, 'tab-pane') or contains(@class, 'accordion')]]",
    )
]


@remembered(sys.getsizeof)
def page_text(html: str) -> str:
    """The text that a person sees: a line per block, table row, or term with its definition."""
    return laid_out(html).text()


@remembered(sys.getsizeof)
def page_markdown(html: str) -> str:
    """What a person sees as Markdown, with its links, headings and tables."""
    from markdownify import MarkdownConverter

    converter = MarkdownConverter(heading_style="ATX", escape_underscores=False)
    return str(converter.convert_soup(_soup(laid_out(html).html()))).strip()


@remembered(sys.getsizeof)
def page_data(html: str) -> str:
    """What a page states for machines, in meta tags, microdata and JSON: a line for each."""
    return _selected(html, _DATA) if _MAY_HAVE_DATA.search(html) else ""


def tucked_away(html: str) -> str:
    """What a person can reach but may not see: closed tabs, tooltips, labels, contact links, the address."""
    return _selected(html, *_TUCKED_AWAY)


def _selected(html: str, *paths: etree.XPath) -> str:
    root = etree.HTML(html.encode(errors="replace"), etree.HTMLParser(encoding="utf-8", huge_tree=True))
    return "" if root is None else "\n".join(text for path in paths for text in path(root))


def laid_out(html: str) -> Layout:
    return Layout(_flattened(html) if _SHADOW_ROOT.search(html) else html)


def _flattened(html: str) -> str:
    """Put each declarative shadow root in place of its host's children, and those in its slots."""
    soup = _soup(html)
    for root in reversed(soup.select("template[shadowrootmode], template[shadowroot]")):
        children = [child.extract() for child in [*reversed([*root.previous_siblings]), *root.next_siblings]]
        for slot in root.select("slot"):
            assigned = [
                each for each in children if getattr(each, "attrs", {}).get("slot") == slot.get("name")
            ]
            if any(str(each).strip() for each in assigned):
                slot.clear()
                slot.extend(assigned)
            slot.unwrap()
        root.unwrap()
    return str(soup)


def _soup(html: str) -> "BeautifulSoup":
    from bs4 import BeautifulSoup

    # With a comment first, a page that is XHTML or a bare URL draws no warning.
    return BeautifulSoup(f"<!---->{html}".encode(errors="replace"), "lxml", from_encoding="utf-8")
