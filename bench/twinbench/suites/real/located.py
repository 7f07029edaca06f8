"""Text that has been rewritten for searching, and still knows where in the source each character lies."""

import html
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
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
