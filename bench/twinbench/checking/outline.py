"""What a person takes in before reading: a page's main heading, and which of its parts a line is in."""

import hashlib
import re
import zlib
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from twinbench.text.passages import terms

if TYPE_CHECKING:
    from twinbench.text.layout import Layout

# Each part, with the tags that make one, and the words that name one in a class, an id or a role.
# Sites name their classes in English, whatever the language of their pages.
_PARTS = {
    "menu": ("nav menu", "nav|navbar|navigation|menu|megamenu|breadcrumbs?|top ?bar"),
    "basket": (
        "cart-drawer",
        "(?:mini|side|header) ?(?:cart|basket|bag)|cart (?:drawer|items?|popup)|line item",
    ),
    "footer": ("footer", "footer|contentinfo"),
    "banner": ("dialog", "banner|announcement|promobar|newsletter|cookies?|consent|modal|popup|advert|ads?"),
    "aside": (
        "aside",
        "sidebar|related|recommend\\w*|similar\\w*|carousel|upsell|crosssell|sponsored|teaser|recently|also",
    ),
    "card": ("", "product (?:tile|miniature|pod)"),  # Many shops call the main item a product card.
    "comments": ("", "comments?|reviews?|testimonials?"),
    "control": ("option label button", ""),
}
_PART_OF_TAG = {tag: part for part, (tags, _) in _PARTS.items() for tag in tags.split()}
# "no-sidebar" and "with-sidebar" name the main column.
_PART_NAME = re.compile(
    r"(?<!\bno )(?<!\bhas )(?<!\bwith )(?<!\bwithout )\b(?:"
    + "|".join(f"(?P<{part}>{words})" for part, (_, words) in _PARTS.items() if words)
    + r")\b"
)
_NAMING = ("class", "id", "role", "itemprop", "rel", "data-testid", "data-test")
_WORD = re.compile("[A-Z]?[a-z]+|[A-Z]+")
_HEADING_BONUS = {"h1": 0.35, "h2": 0.1}
_TITLES = ("h2", "h3", "h4", "h5")
_LEAST_LIKENESS = 0.2
_LONGEST_HEADING, _LONGEST_CARD = 300, 600
_LEAST_CARD_LINES = 3
_AMOUNT = re.compile(r"[$£¥\u20a0-\u20c0円元원]|\d[.,]\d\d\b")
_NAMED_LEVELS = 3
_ENGLISH = re.compile(r"\b(?:the|and|of|to|for|with|this|your?|from|by|is|are)\b", re.IGNORECASE)
_ENGLISH_SHARE, _ENOUGH_WORDS = 0.03, 150
_FOREIGN_LETTER = re.compile(r"[^\W\x00-\x7f]")
_FOREIGN_SHARE, _STRAY_LETTERS = 0.05, 10
# For text that has no markup to tell by, and for shops whose classes say nothing.
_OTHER_ITEMS = re.compile(
    r"(?im)^(?=.{8,60}$)(?!see|shop|show|view|find).*\b(?:recently viewed"
    r"|(?:related|similar|recommended|sponsored) (?:products|items)"
    r"|also (?:like|bought|viewed|love)|bought together|kauften auch|ähnliche (?:produkte|artikel)"
    r"|produits similaires|aimerez aussi|pro(?:duc?t|dott)[oi]s? (?:relacionados|correlati)|похожие товары)\b"
)
_OTHER_ITEMS_REACH = 300


class Setting(NamedTuple):
    """Where a piece of text stands."""

    parts: frozenset[str] = frozenset()
    """Such as "menu", "link" and "card". What also holds the main heading is no part."""
    names: tuple[str, ...] = ()
    """The words in the classes and ids of the elements just around it, from the inside out."""
    shared_length: int | None = None
    """Of the text of the smallest element that holds both it and the main heading."""


@dataclass(frozen=True)
class Outline:
    text: str
    heading: tuple[int, int]
    """Where the main heading starts and ends in the text."""
    item: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """What the page's structured data says of its main item."""
    starts: Sequence[int] = (0,)
    settings: Sequence[Setting] = (Setting(),)

    def setting(self, offset: int) -> Setting:
        return self.settings[max(bisect_right(self.starts, offset) - 1, 0)]

    def follows_other_items_heading(self, offset: int) -> bool:
        start = max(offset - _OTHER_ITEMS_REACH, self.heading[1] if offset >= self.heading[0] else 0)
        return bool(_OTHER_ITEMS.search(self.text, start, self.text.rfind("\n", 0, offset)))

    @cached_property
    def is_about_item(self) -> bool:
        """Whether the item has no name, or one that is mostly in the title or the main heading."""
        subject = set(terms(self.text.partition("\n")[0])) | set(terms(self.text[slice(*self.heading)]))
        names = [set(terms(name)) for name in self.item.get("name", ())]
        return not names or any(2 * len(name & subject) > len(name) for name in names)

    @cached_property
    def is_english(self) -> bool:
        """By its words, since many pages declare no language or the wrong one. A snippet is taken to be."""
        if len(_FOREIGN_LETTER.findall(self.text)) > _FOREIGN_SHARE * len(self.text) + _STRAY_LETTERS:
            return False
        words = len(terms(self.text))
        return words < _ENOUGH_WORDS or len(_ENGLISH.findall(self.text)) > _ENGLISH_SHARE * words


class Markup:
    """A page's HTML, which is parsed when first needed. It is kept packed, since a batch holds many."""

    def __init__(self, html: str) -> None:
        encoded = html.encode(errors="replace")
        self.digest = hashlib.sha256(encoded).hexdigest()
        self._packed = zlib.compress(encoded, level=1)

    @property
    def html(self) -> str:
        return zlib.decompress(self._packed).decode()

    @cached_property
    def outline(self) -> Outline:
        from twinbench.text.pages import laid_out
        from twinbench.text.structured_data import main_item

        html = self.html
        return _outline(laid_out(html), main_item(html))

    @cached_property
    def tucked_away(self) -> str:
        from twinbench.text.pages import tucked_away

        return tucked_away(self.html)


@lru_cache(maxsize=64)
def text_outline(text: str) -> Outline:
    """Of a page that came as text or Markdown."""
    marked = {match.start(): "h1" for match in re.finditer("(?m)^# ", text)}
    return Outline(text, _main_heading(text, marked, []))


def _main_heading(text: str, tags: Mapping[int, str], names: Sequence[str]) -> tuple[int, int]:
    """The line that is most like the page's title, which is its first line, or like its item's name.

    A page may have many an h1, or none. `tags` says which lines are headings or links, by their starts.
    """
    title = text.partition("\n")[0][:_LONGEST_HEADING]
    subjects = [words for name in (title, *names[:1]) if (words := set(terms(name)))]

    def likeness(line: re.Match[str]) -> float:
        tag, words = tags.get(line.start(), ""), set(terms(line[0]))
        shared = max((len(words & each) ** 2 / len(each) for each in subjects), default=0) / (len(words) or 1)
        if not line.start():
            return 1 + _HEADING_BONUS["h1"] if tag == "h1" and len(words) > 2 else _LEAST_LIKENESS
        return shared * (0.5 if tag == "a" else 1) + _HEADING_BONUS.get(tag, 0)

    best = max(re.finditer(rf"(?m)^.{{1,{_LONGEST_HEADING}}}$", text), key=likeness, default=None)
    return best.span() if best and likeness(best) >= _LEAST_LIKENESS else (0, len(title))


@dataclass(eq=False, slots=True)
class _Element:
    tag: str
    names: str
    parent: "_Element | None"
    start: int
    end: int = 0
    in_link: bool = False
    in_title: bool = False
    has_link: bool = False
    leads_away: bool = False
    """It holds a picture or a title that is a link, as the card of another item does."""


def _cards(elements: Sequence[_Element], text: str) -> set[_Element]:
    """Short blocks that link elsewhere, and that have others like them alongside.

    The box with the price is not like the gallery beside it, though both may hold a linked picture.
    """
    alike: dict[object, list[_Element]] = defaultdict(list)
    for each in elements:
        if each.has_link and 0 < each.end - each.start < _LONGEST_CARD:
            if each.leads_away:
                alike[each.parent, each.tag, bool(_AMOUNT.search(text, each.start, each.end))].append(each)
            elif text.count("\n", each.start, each.end) >= _LEAST_CARD_LINES:
                alike[each.parent, each.tag, each.names].append(each)
    groups = (group for group in alike.values() if len(group) >= (2 if group[0].leads_away else 4))
    return {each for group in groups for each in group}


def _outline(layout: "Layout", item: Mapping[str, Sequence[str]]) -> Outline:
    text = layout.text()
    root = _Element("", "", None, 0, len(text))
    elements: list[_Element] = []
    owners = dict(_owners(layout, text, root, elements)) or {0: root}
    starts = list(owners)
    tags: dict[int, str] = {}
    for element in elements:
        if element.end > element.start and element.tag in _HEADING_BONUS:
            tags.setdefault(starts[bisect_left(starts, element.start)], element.tag)
    for start, owner in owners.items():
        if owner.in_link and tags.get(start) != "h1":
            tags[start] = "a"
    heading = _main_heading(text, tags, item.get("name", ()))
    cards = _cards(elements, text)
    settings = {root: Setting(shared_length=len(text))}
    for element in elements:
        if element.start <= heading[0] < element.end:
            settings[element] = Setting(shared_length=element.end - element.start)
        else:
            settings[element] = _within(settings[element.parent or root], element, is_card=element in cards)
    return Outline(text, heading, item, starts, [settings[owner] for owner in owners.values()])


def _within(outer: Setting, element: _Element, *, is_card: bool) -> Setting:
    parts = {str(match.lastgroup) for match in _PART_NAME.finditer(element.names)}
    parts |= {_PART_OF_TAG.get(element.tag, ""), "card" * is_card, "link" * element.in_link}
    parts -= {"", *outer.parts}
    if not (parts or element.names):
        return outer
    names = (element.names, *outer.names)[:_NAMED_LEVELS] if element.names else outer.names
    return Setting(outer.parts | parts if parts else outer.parts, names, outer.shared_length)


def _owners(
    layout: "Layout", text: str, root: _Element, elements: list[_Element]
) -> Iterator[tuple[int, _Element]]:
    """Where each piece of the text starts, and its element. Fills `elements`, parents first."""
    current, cursor = root, 0
    for place, piece in enumerate(layout.pieces):
        if place not in layout.tags:
            words = piece.split()
            if words and (start := text.find(words[0], cursor)) >= 0:
                yield start, current
                cursor = start + len(" ".join(words))
            continue
        tag, attributes = layout.tags[place]
        if attributes is not None:
            current = _opened(tag, attributes, current, cursor)
            elements.append(current)
        elif parent := current.parent:
            current.end = cursor
            parent.has_link |= current.has_link
            parent.leads_away |= current.leads_away
            current = parent


def _opened(tag: str, attributes: Mapping[str, str], parent: _Element, start: int) -> _Element:
    names = _words(" ".join(attributes[key] for key in _NAMING if key in attributes))
    is_link = tag == "a" and not attributes.get("href", "#").startswith(("#", "javascript", "mailto", "tel"))
    in_link, in_title = is_link or parent.in_link, tag in _TITLES or parent.in_title
    leads_away = in_link and (in_title or tag in ("img", "picture"))
    return _Element(tag, names, parent, start, start, in_link, in_title, is_link, leads_away)


@lru_cache(maxsize=4096)
def _words(names: str) -> str:
    """Commas part the names, or "price-list price" has a list price. A hash such as xAd3f is left out."""
    split = (_WORD.findall(name) for name in names.split())
    return ", ".join(" ".join(words) for words in split if any(word[2:] for word in words)).lower()
