"""What a page's own markup and style sheets hide or strike out. Sheets in other files are not read."""

import math
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

_SHEET = re.compile(r"<style\b([^<>]*+)>((?:[^<]++|<(?!/?style\b))*+)", re.IGNORECASE)
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_FOR_SOME_MEDIA = re.compile(r"""media=["']?+(?!(?:all|screen)?(?:["']|\Z))""", re.IGNORECASE)
_DISPLAY = re.compile(r"(?<![\w-])display\s*:\s*([\w-]+)\s*(!\s*important)?", re.IGNORECASE)
_VISIBILITY = re.compile(r"(?<![\w-])visibility\s*:\s*(hidden|collapse|visible)", re.IGNORECASE)
_NAME = re.compile(r"[.#](?:[\w-]|\\.)+")
# Scripts take "no-js" off a page as it loads.
_PLAIN_SELECTOR = re.compile(
    r"(?:(?!\.no-?js)(?P<ancestor>[.#][\w-]++)\s++)?(?P<tag>[a-z][\w-]*+)?(?P<names>(?:[.#][\w-]++)++)"
)
_STRUCK_CLASS = re.compile(r"(?<![a-z])(?:strike|struck|line-?through|crossed)", re.IGNORECASE)
# React streams a page's later parts in hidden blocks, and then moves them into view.
_STREAMED = re.compile(r"S:\w+")
_MOST_RULES_FOR_A_NAME = 100

Attributes = Mapping[str, str]
Weight = tuple[bool, float]
"""Whether a rule is `!important`, and its place. The greater wins."""


class _Selector(NamedTuple):
    ancestor: str | None
    tag: str | None
    names: frozenset[str]


class Styles:
    """Only a plain rule such as `.a`, `p.a.b` or `#a .b` hides, and any rule that may undo it does."""

    def __init__(self, html: str) -> None:
        self._hiding: dict[str, dict[_Selector, Weight]] = {}
        """By the last name in the selector."""
        self._showing: dict[str, Weight] = {}
        self._striking: set[str] = set()
        self._ancestors: dict[str, int] = {}
        """How many open elements have each name that a rule asks of an ancestor."""
        for place, (selector, declarations, always) in enumerate(_rules(html)):
            is_bare = always and _NAME.fullmatch(selector)
            if is_bare and "line-through" in declarations:
                self._striking.add(selector)
            for shape, important in _DISPLAY.findall(declarations)[-1:]:
                names = [name.replace("\\", "") for name in _NAME.findall(selector.rpartition(" ")[2])]
                if shape.lower() != "none":
                    weight = bool(important), place if is_bare else math.inf
                    for name in names:
                        self._showing[name] = max(weight, self._showing.get(name, weight))
                elif always and (plain := _PLAIN_SELECTOR.fullmatch(selector)):
                    self._ancestors[plain["ancestor"] or ""] = 0
                    rules = self._hiding.setdefault(names[-1], {})
                    if len(rules) < _MOST_RULES_FOR_A_NAME:
                        rules[_Selector(plain["ancestor"], plain["tag"], frozenset(names))] = (
                            bool(important),
                            place,
                        )

    def enter(self, attributes: Attributes) -> set[str]:
        """Note that an element opens. Give the result to `leave` when it closes."""
        names = self._ancestors.keys() & _names(attributes) if attributes and self._ancestors else set()
        for name in names:
            self._ancestors[name] += 1
        return names

    def leave(self, names: set[str]) -> None:
        for name in names:
            self._ancestors[name] -= 1

    def hides(self, tag: str, attributes: Attributes) -> bool:
        if "style" in attributes and (displays := _DISPLAY.findall(attributes["style"])):
            return bool(displays[-1][0].lower() == "none")
        if attributes.get("hidden", "until-found") != "until-found" or "popover" in attributes:
            return not _STREAMED.fullmatch(attributes.get("id", ""))
        names = _names(attributes) if self._hiding else []
        if self._hiding.keys().isdisjoint(names):
            return False
        hiding = [
            weight
            for name in names
            for selector, weight in self._hiding.get(name, {}).items()
            if selector.tag in (None, tag)
            and selector.names.issubset(names)
            and (selector.ancestor is None or self._ancestors[selector.ancestor])
        ]
        return bool(hiding) and all(max(hiding) > self._showing.get(name, (False, -1)) for name in names)

    def strikes(self, attributes: Attributes) -> bool:
        return (
            "line-through" in attributes.get("style", "")
            or attributes.get("data-a-strike") == "true"
            or bool(_STRUCK_CLASS.search(attributes.get("class", "")))
            or (bool(self._striking) and not self._striking.isdisjoint(_names(attributes)))
        )


def is_blank(attributes: Attributes, inherited: bool) -> bool:
    """An element with `visibility: hidden` keeps its place, and one inside it may show again."""
    visibility = _VISIBILITY.search(attributes["style"]) if "style" in attributes else None
    return visibility[1].lower() != "visible" if visibility else inherited


def _names(attributes: Attributes) -> list[str]:
    return [f"#{attributes.get('id', '')}", *(f".{name}" for name in attributes.get("class", "").split())]


def _rules(html: str) -> Iterator[tuple[str, str, bool]]:
    """Each selector that matters here, its declarations, and whether it holds on every screen."""
    for sheet in _SHEET.finditer(html):
        # What stands in <noscript> is for a browser without scripts.
        before = html[max(sheet.start() - 40, 0) : sheet.start()]
        for_some = _FOR_SOME_MEDIA.search(sheet[1]) or before.rstrip().endswith("<noscript>")
        depth = 0
        for block in _COMMENT.sub("", sheet[2]).split("}"):
            depth = max(depth + block.count("{") - 1, 0)
            if "display" in block or "line-through" in block:
                selectors, _, declarations = block.rpartition("{")
                for selector in selectors.rpartition("{")[2].rpartition(";")[2].split(","):
                    yield selector.strip(), declarations, not (depth or for_some)
