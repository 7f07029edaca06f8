"""A page's elements, attributes and searchable text, each with its offsets in the source."""

import html
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from html.entities import html5
from typing import NamedTuple
from urllib.parse import unquote

# An entity inside a JSON string inside a URL is three layers deep.
_ESCAPE_LAYERS = 3
_ESCAPE = re.compile(
    r"""&(?:\#\d{1,7};?|\#[xX][0-9a-fA-F]{1,6};?|[a-zA-Z][a-zA-Z0-9]{1,30};)
      | \\(?:u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|[\\/"'nrt])
      | %(?:[2-7][0-9a-fA-F]|[c-fC-F][0-9a-fA-F](?:%[89abAB][0-9a-fA-F]){1,3})""",
    re.VERBOSE,
)
INLINE_BREAK = "\x1f"
"""Stands for inline tags in `Page.flow`. Python counts it as white space."""
BREAKS = "\n" + INLINE_BREAK

_NEAREST_ANCESTORS = 32
_ATTRIBUTES = r"""(?:[^>=]++|=\s*+(?:"[^"]*+"|'[^']*+')?+)*+"""
_TOKEN = re.compile(
    rf"""<(?: (?P<comment>!--(?:-?>|.*?(?:-->|\Z)) | [!?][^>]*+>?)
            | (?P<raw>script|style|textarea)(?=[\s/>]){_ATTRIBUTES}>(?P<body>.*?)(?:</(?P=raw)\b[^>]*+>?|\Z)
            | (?P<closing>/)?(?P<name>[a-z][^\s/>]*+){_ATTRIBUTES}(?:>|\Z) )""",
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)
_ATTRIBUTE = re.compile(r"""([^\s/>=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]*)))?""")
_VOID = re.compile("area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr")
_INLINE = re.compile(
    "a|abbr|b|bd[io]|big|cite|code|data|del|em|font|i|img|ins|label|link|mark|meta|nobr|path|q|s|small|span"
    "|strike|strong|su[bp]|svg|time|tspan|tt|u|use|var|wbr"
)
# Opening the key ends these elements, whose end tags are optional.
_ENDS = {
    "p": {"p"},
    "div": {"p"},
    "li": {"li", "p"},
    "dt": {"dt", "dd", "p"},
    "dd": {"dt", "dd", "p"},
    "td": {"td", "th", "p"},
    "th": {"td", "th", "p"},
    "tr": {"tr", "td", "th", "p"},
    "option": {"option"},
}


class Span(NamedTuple):
    start: int
    end: int


class Located:
    def __init__(self, text: str) -> None:
        self.text = text
        # For each rewriting, the offsets at which its output and its input fall back into step.
        self._steps: list[tuple[list[int], list[int]]] = []

    def rewritten(self, changes: Iterable[tuple[int, int, str]]) -> "Located":
        """Replace spans, which come in order and do not overlap."""
        pieces: list[str] = []
        outputs, inputs = [0], [0]
        for start, end, new in changes:
            pieces += self.text[inputs[-1] : start], new
            outputs.append(outputs[-1] + start - inputs[-1] + len(new))
            inputs.append(end)
        if not pieces:
            return self
        result = Located("".join(pieces) + self.text[inputs[-1] :])
        result._steps = [*self._steps, (outputs, inputs)]
        return result

    def unescaped(self) -> "Located":
        """Read entities, backslash escapes and percent escapes as the characters they stand for."""
        current = self
        for _ in range(_ESCAPE_LAYERS):
            previous, current = current, current.rewritten(_escapes(current.text))
            if current is previous:
                break
        return current

    def to_source(self, offset: int) -> int:
        for outputs, inputs in reversed(self._steps):
            step = bisect_right(outputs, offset) - 1
            offset += inputs[step] - outputs[step]
        return offset

    def from_source(self, offset: int) -> int:
        for outputs, inputs in self._steps:
            step = bisect_right(inputs, offset) - 1
            offset += outputs[step] - inputs[step]
            if step + 1 < len(outputs):
                offset = min(offset, outputs[step + 1] - 1)
        return offset

    def source_span(self, span: Span) -> Span:
        return Span(self.to_source(span.start), self.to_source(span.end))


def merged(spans: Iterable[Span]) -> list[Span]:
    """Sort spans, and join those that overlap."""
    result: list[Span] = []
    for span in sorted(spans):
        if result and span.start < result[-1].end:
            result[-1] = Span(result[-1].start, max(result[-1].end, span.end))
        else:
            result.append(span)
    return result


def _escapes(text: str) -> Iterator[tuple[int, int, str]]:
    for match in _ESCAPE.finditer(text):
        if (character := _character(match[0])) != match[0]:
            yield match.start(), match.end(), character


def _character(escape: str) -> str:
    if escape[0] == "%":
        return unquote(escape)
    if escape[0] == "&":
        return html.unescape(escape) if escape[1] == "#" else html5.get(escape[1:], escape)
    if len(escape) > 2:
        return chr(int(escape[2:], 16))
    return " " if escape[1] in "nrt" else escape[1]


@dataclass(eq=False, slots=True)
class Element:
    name: str
    start: int
    content_start: int
    end: int
    parent: "Element | None"
    previous: "Element | None"
    next: "Element | None" = None

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)

    def lineage(self) -> Iterator["Element"]:
        """The element and its nearest ancestors. Unclosed tags can nest a page thousands deep."""
        element = self
        for _ in range(_NEAREST_ANCESTORS):
            yield element
            if element.parent is None:
                return
            element = element.parent


@dataclass(frozen=True, slots=True)
class Attribute:
    name: str
    span: Span
    value: Span


@dataclass(frozen=True, slots=True)
class Region:
    """A stretch of source that is not page text: an attribute's value, a script, a style or a comment."""

    kind: str
    span: Span
    element: Element
    attribute: Attribute | None = None


class Page:
    def __init__(self, source: str) -> None:
        self.source = source
        self._root = Element("", 0, 0, len(source), None, None)
        self._tokens = list(_TOKEN.finditer(source))
        self._starts = [token.start() for token in self._tokens]
        # For each token: the element it opens, if any, and the one that holds the text after it.
        self._opened: list[Element | None] = []
        self._inside: list[Element] = []
        self._build_tree()

    @cached_property
    def data(self) -> Located:
        """The whole source, unescaped."""
        return Located(self.source).unescaped()

    @cached_property
    def flow(self) -> Located:
        """The text alone: a newline for each block tag, and an INLINE_BREAK for any other markup."""
        spaced = re.sub(r"[\n\r\t\x1f]", " ", self.source)
        breaks = ((token.start(), token.end(), _break_for(token)) for token in self._tokens)
        return Located(spaced).rewritten(breaks).unescaped()

    def flow_span(self, element: Element) -> Span:
        return Span(self.flow.from_source(element.start), self.flow.from_source(element.end))

    def element_at(self, flow_offset: int) -> Element:
        index = bisect_right(self._starts, self.flow.to_source(flow_offset)) - 1
        return self._inside[index] if index >= 0 else self._root

    def region_at(self, offset: int) -> Region | None:
        """What holds a source offset. None for page text, and for the names of tags and attributes."""
        index = bisect_right(self._starts, offset) - 1
        if index < 0 or offset >= (token := self._tokens[index]).end():
            return None
        if token["comment"]:
            return Region("comment", Span(token.start() + 4, token.end() - 3), self._inside[index])
        if (element := self._opened[index]) is None:
            return None
        if token["raw"] and offset >= element.content_start:
            return Region(element.name, Span(*token.span("body")), element)
        for attribute in self.attributes(element):
            if attribute.value.start <= offset < attribute.value.end:
                return Region("attribute", attribute.value, element, attribute)
        return None

    def attributes(self, element: Element) -> Iterator[Attribute]:
        after_name = element.start + 1 + len(element.name)
        for match in _ATTRIBUTE.finditer(self.source, after_name, element.content_start):
            if match.lastindex and match.lastindex > 1:
                yield Attribute(match[1].lower(), Span(*match.span()), Span(*match.span(match.lastindex)))

    def start_tag(self, element: Element) -> str:
        return self.source[element.start : element.content_start]

    def _build_tree(self) -> None:
        stack = [self._root]
        open_names: Counter[str] = Counter()
        last_child: dict[Element, Element] = {}

        def close(end: int) -> str:
            element = stack.pop()
            element.end = end
            open_names[element.name] -= 1
            return element.name

        for token in self._tokens:
            name = (token["raw"] or token["name"] or "").lower()
            element = None
            if token["closing"]:
                if open_names[name]:
                    while stack[-1].name != name:
                        close(token.start())
                    close(token.end())
            elif name:
                while stack[-1].name in _ENDS.get(name, ()):
                    close(token.start())
                content_start = token.start("body") if token["raw"] else token.end()
                parent = stack[-1]
                previous = last_child.get(parent)
                element = Element(name, token.start(), content_start, token.end(), parent, previous)
                last_child[parent] = element
                if previous:
                    previous.next = element
                if not (token["raw"] or _VOID.fullmatch(name) or _closes_itself(token)):
                    stack.append(element)
                    open_names[name] += 1
            self._opened.append(element)
            self._inside.append(stack[-1])
        while stack:
            close(len(self.source))


def _closes_itself(token: re.Match[str]) -> bool:
    """The last slash of `<a href=/about/>` belongs to the address."""
    return token[0].endswith("/>") and token["name"].lower() != "a"


def _break_for(token: re.Match[str]) -> str:
    return INLINE_BREAK if not token["name"] or _INLINE.fullmatch(token["name"].lower()) else "\n"
