"""A page as a model reads it."""

import warnings
from functools import lru_cache

from bs4 import BeautifulSoup, Tag, UnusualUsageWarning
from bs4.element import NavigableString, PageElement, PreformattedString

# A page may be XHTML, or no more than a URL. It is read as HTML all the same.
warnings.filterwarnings("ignore", category=UnusualUsageWarning)

_UNSEEN = frozenset({"script", "style", "template", "svg", "rt", "rp"})
_BLOCKS = frozenset(
    "address article aside blockquote br button caption dd details div dl dt fieldset figcaption figure "  # noqa: SIM905
    "footer form h1 h2 h3 h4 h5 h6 header hr legend li main nav ol option p pre section summary table "
    "title tr ul".split()
)
_CELLS = frozenset({"td", "th"})


@lru_cache(maxsize=1024)
def page_text(html: str) -> str:
    """Strip a page to text: a line per block, with a table row or a term and its definition on one line."""
    pieces: list[str] = []
    # A stack, since real pages nest deeper than Python recurses. Plain strings are closing separators.
    stack: list[PageElement | str] = [BeautifulSoup(html, "lxml")]
    while stack:
        node = stack.pop()
        if isinstance(node, Tag):
            if node.name not in _UNSEEN:
                before, after = _separators(node)
                pieces.append(before)
                stack.append(after)
                stack.extend(reversed(node.contents))
        elif isinstance(node, NavigableString):
            if not isinstance(node, PreformattedString):
                pieces.append(node.replace("\n", " "))
        else:
            pieces.append(str(node))
    lines = (" ".join(line.split()).strip("| ") for line in "".join(pieces).split("\n"))
    return "\n".join(filter(None, lines))


def _separators(tag: Tag) -> tuple[str, str]:
    if tag.name in _CELLS:
        return "", " | "
    if tag.name == "dt":
        return "\n", " | "
    if tag.name == "dd":
        return "", "\n"
    if tag.name in _BLOCKS:
        return "\n", "\n"
    # Links set side by side are spaced by CSS; without this a menu reads as one word.
    following = tag.next_sibling
    return "", " " if tag.name == "a" and isinstance(following, Tag) else ""


@lru_cache(maxsize=1024)
def page_markdown(html: str) -> str:
    """Convert a page to Markdown, keeping its links, headings and tables."""
    from markdownify import MarkdownConverter

    converter = MarkdownConverter(heading_style="ATX", escape_underscores=False, bs4_options="lxml")
    return str(converter.convert(html)).strip()
