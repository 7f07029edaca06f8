"""Cuts statements out of attributes, scripts and comments, and keeps their syntax whole."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from twinbench.suites.real.markup import Attribute, Element, Page, Region, Span, merged
from twinbench.suites.real.phrases import Passage
from twinbench.suites.real.target import Target

_KEY = r"""(?:"[^"\n]{1,80}"|'[^'\n]{1,80}'|[\w$]+)"""
_MEMBER_KEY = re.compile(rf"(?<=[{{,])\s*+({_KEY})\s*:\s*\Z")
_ITEM_START = re.compile(r"(?:,|(?<![\w\])])\[)\s*\Z")
_ITEM_END = re.compile(r"\s*([,\]}])")
_PARAMETER = re.compile(r"(?<=[?&;#])[\w.\[\]-]+=\Z")
_PARAMETER_END = re.compile(r"""[&;]|(?=["'#]|\Z)""")
_STRING = re.compile(r""""(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|`(?:[^`\\]|\\.)*+`""", re.DOTALL)
_PROPERTY_VALUE = re.compile(r"""["']?(?:value|content|text)["']?\s*:""", re.IGNORECASE)
_CARD_FIGURE = re.compile(r"twitter:data(\d)")
_LITERAL = re.compile(r"[\d.]+|true|false")
_LOOK_AROUND = 600


class Edit(NamedTuple):
    span: Span
    replacement: str = ""


def passage_of(page: Page, region: Region, target: Target) -> Passage:
    return Passage(page.data.text, Span(*map(page.data.from_source, region.span)), target)


class DataCutter:
    """Takes values found in `Page.data`, and gives edits of the source."""

    def __init__(self, page: Page, target: Target) -> None:
        self._page = page
        self._target = target
        self._edits: list[Edit] = []
        self._items: dict[Region, list[Span]] = {}
        self._strings: dict[Region, list[int]] = {}

    def add(self, span: Span, region: Region) -> None:
        passage = passage_of(self._page, region, self._target)
        value = passage.with_affixes(span)
        is_summary = region.element.name == "meta" and "description" in self._page.start_tag(region.element)
        labelled = passage.with_label(value, any_before_colon=is_summary)
        if region.attribute and passage.is_all(labelled):
            self._edits += map(Edit, self._whole_attribute(region.element, region.attribute))
        elif item := self._item(passage, labelled) or self._item(passage, value):
            self._items.setdefault(region, []).append(item)
        elif stand_in := self._stand_in(span, region):
            self._edits.append(Edit(self._page.data.source_span(span), stand_in))
        else:
            cut = _parameter(passage, value) or passage.slug_cut(value) or passage.closed_up(labelled)
            self._edits.append(Edit(self._page.data.source_span(cut)))

    def edits(self) -> list[Edit]:
        edits = list(self._edits)
        for region, items in self._items.items():
            passage = passage_of(self._page, region, self._target)
            edits += (Edit(self._page.data.source_span(cut)) for cut in _item_cuts(passage, items))
        return edits

    def _whole_attribute(self, element: Element, attribute: Attribute) -> Iterator[Span]:
        source = self._page.source
        carrier = {"meta": "content", "link": "href", "input": "value"}.get(element.name)
        if attribute.name != carrier:
            start, end = attribute.span
            yield Span(start - (source[start - 1] == " " and source[end : end + 1] in " \r\n\t/>"), end)
            return
        yield element.span
        if element.name == "input" and element.previous and element.previous.name == "label":
            yield element.previous.span
        if figure := _CARD_FIGURE.search(self._page.start_tag(element)):
            for neighbour in filter(None, (element.previous, element.next)):
                if f"twitter:label{figure[1]}" in self._page.start_tag(neighbour):
                    yield neighbour.span

    def _item(self, passage: Passage, span: Span) -> Span | None:
        """The object member or list item whose whole value is the span."""
        start, end = span
        opening = passage.before(re.compile(r"""(["']) *\Z"""), start)
        closing = passage.after(re.compile(r""" *(["'])"""), end)
        if opening and closing:
            # An escaped quote does not close a string that a plain one opened.
            if self._spelling(opening.start()) != self._spelling(closing.end() - 1):
                return None
            start, end = opening.start(), closing.end()
        elif not _LITERAL.fullmatch(passage.text, start, end):
            return None
        return _item_holding(passage, Span(start, end))

    def _spelling(self, offset: int) -> str:
        return self._page.source[slice(*self._page.data.source_span(Span(offset, offset + 1)))]

    def _stand_in(self, span: Span, region: Region) -> str | None:
        """Code needs something in the place of a bare number, or of the name of a variable or a class."""
        in_code = region.kind == "script" and self._is_in_code(span, region)
        if in_code and _LITERAL.fullmatch(self._page.data.text, *span):
            return "null"
        is_selector = region.kind == "style" or (
            region.attribute and region.attribute.name in ("class", "id")
        )
        return "x" if self._target.type == "text" and (in_code or is_selector) else None

    def _is_in_code(self, span: Span, script: Region) -> bool:
        if script not in self._strings:
            strings = _STRING.finditer(self._page.source, *script.span)
            self._strings[script] = [offset for string in strings for offset in string.span()]
        return bisect_right(self._strings[script], self._page.data.to_source(span.start)) % 2 == 0


def _parameter(passage: Passage, value: Span) -> Span | None:
    name, end = passage.before(_PARAMETER, value.start), passage.after(_PARAMETER_END, value.end)
    if not (name and end):
        return None
    is_first = passage.text[name.start() - 1] not in "&;"
    return Span(name.start(), end.end()) if is_first and end[0] else Span(name.start() - 1, value.end)


def _item_holding(passage: Passage, value: Span) -> Span | None:
    if not (end := passage.after(_ITEM_END, value.end)):
        return None
    reach = max(passage.bounds.start, value.start - _LOOK_AROUND)
    if end[1] != "]" and (key := _MEMBER_KEY.search(passage.text, reach, value.start)):
        return Span(key.start(1), value.end)
    return value if end[1] != "}" and _ITEM_START.search(passage.text, reach, value.start) else None


def _item_cuts(passage: Passage, items: list[Span]) -> Iterator[Span]:
    """Cut each run of items with one comma, and with any container that held nothing else."""
    runs = _runs(passage, items)
    while (wider := _runs(passage, [_hollow_container(passage, run) or run for run in runs])) != runs:
        runs = wider
    for start, end in runs:
        if comma := passage.after(re.compile(r"\s*,\s*"), end):
            yield Span(start, comma.end())
        else:
            reach = max(passage.bounds.start, start - _LOOK_AROUND)
            comma = re.compile(r",\s*\Z").search(passage.text, reach, start)
            yield Span(comma.start() if comma else start, end)


def _runs(passage: Passage, items: list[Span]) -> list[Span]:
    runs: list[Span] = []
    for item in merged(items):
        if runs and passage.text[runs[-1].end : item.start].strip() == ",":
            runs[-1] = Span(runs[-1].start, item.end)
        else:
            runs.append(item)
    return runs


def _hollow_container(passage: Passage, run: Span) -> Span | None:
    """The item around a run, if all else in it only described the value, as `"@type": "Person"` does."""
    keys = "@type|@id|@context|__typename"
    if passage.target.type == "person":
        keys += "|url|sameAs"
    if passage.after(_PROPERTY_VALUE, run.start):
        keys += "|name|label|key|unitText|unitCode"
    member = rf""""(?:{keys})"\s*:\s*"[^"]*"\s*"""
    reach = max(passage.bounds.start, run.start - _LOOK_AROUND)
    opening = re.compile(rf"[{{\[]\s*(?:{member},\s*)*\Z").search(passage.text, reach, run.start)
    closing = passage.after(re.compile(rf"\s*(?:,\s*{member})*[}}\]]"), run.end)
    return _item_holding(passage, Span(opening.start(), closing.end())) if opening and closing else None
