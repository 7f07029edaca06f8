"""What a page's own markup and style sheets hide or strike out. Sheets in other files are not read."""

import math
import re
from collections.abc import Iterator, Mapping

_SHEET = re.compile(r"<style\b([^<>]*+)>((?:[^<]++|<(?!/?style\b))*+)", re.IGNORECASE)
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_FOR_SOME_MEDIA = re.compile(r"""media=(?!["']?(?:all|screen)?["'\s])""", re.IGNORECASE)
_DISPLAY = re.compile(r"(?<![\w-])display\s*:\s*([\w-]+)\s*(!\s*important)?", re.IGNORECASE)
_INVISIBLE = re.compile(r"(?<![\w-])visibility\s*:\s*(?:hidden|collapse)", re.IGNORECASE)
_NAME = re.compile(r"[.#](?:[\w-]|\\.)+")
_STRUCK_CLASS = re.compile(r"(?<![a-z])(?:strike|struck|line-?through|crossed)", re.IGNORECASE)
# React streams a page's later parts in hidden blocks, and then moves them into view.
_STREAMED = re.compile(r"S:\w+")

Attributes = Mapping[str, str]
Weight = tuple[bool, float]
"""Whether a rule is `!important`, and its place. The greater wins."""


class Styles:
    """Only a rule for one bare class or id hides anything, and any rule that may undo it does."""

    def __init__(self, html: str) -> None:
        self._hiding: dict[str, Weight] = {}
        self._showing: dict[str, Weight] = {}
        self._striking: set[str] = set()
        for place, (selector, declarations, always) in enumerate(_rules(html)):
            certain = always and _NAME.fullmatch(selector)
            if certain and "line-through" in declarations:
                self._striking.add(selector)
            for shape, important in _DISPLAY.findall(declarations)[-1:]:
                if shape.lower() != "none":
                    weight = bool(important), place if certain else math.inf
                    for name in _NAME.findall(selector.rpartition(" ")[2]):
                        name = name.replace("\\", "")
                        self._showing[name] = max(weight, self._showing.get(name, weight))
                elif certain:
                    self._hiding[selector] = bool(important), place

    def hides(self, attributes: Attributes) -> bool:
        style = attributes.get("style", "")
        if style and _INVISIBLE.search(style):
            return True
        if style and (displays := _DISPLAY.findall(style)):
            return bool(displays[-1][0].lower() == "none")
        if attributes.get("hidden", "until-found") != "until-found":
            return not _STREAMED.fullmatch(attributes.get("id", ""))
        if not self._hiding:
            return False
        names = _names(attributes)
        hiding = [self._hiding[name] for name in names if name in self._hiding]
        return bool(hiding) and all(max(hiding) > self._showing.get(name, (False, -1)) for name in names)

    def strikes(self, attributes: Attributes) -> bool:
        return (
            "line-through" in attributes.get("style", "")
            or attributes.get("data-a-strike") == "true"
            or bool(_STRUCK_CLASS.search(attributes.get("class", "")))
            or (bool(self._striking) and not self._striking.isdisjoint(_names(attributes)))
        )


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
