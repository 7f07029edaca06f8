"""The few lines about a mention that the entailment model reads."""

import re
from typing import NamedTuple

from twinbench.checking.claims import line_span
from twinbench.values.mentions import Mention

_REACH = 110
_LOOK_BACK = 1200
_HEADING_LINES = 6
_TITLE_WORDS, _NEIGHBOUR_WORDS, _VALUE_WORDS = 6, 8, 14
_CELL = " | "
_HEADING = re.compile(r"(?:[^\s\d|:]+ ){0,5}[^\s\d|:]*[^\s\d|:.!,”\"]:?")


class Excerpt(NamedTuple):
    context: str
    statement: str


def excerpt(text: str, mention: Mention, subject: str) -> Excerpt:
    """The statement uses the page's own spelling, so the model judges only the value's role."""
    start, end = line_span(text, mention, _REACH)
    above = _lines(text[max(start - _LOOK_BACK, 0) : start])
    own = " ".join(text[start:end].split())
    title = _lines(text[: min(start, _REACH)])[:1]
    if title and start <= _LOOK_BACK:
        del above[0]
    parts = [_start_of(line, _TITLE_WORDS) for line in title]
    parts += [line for line in above[-_HEADING_LINES:-1] if _HEADING.fullmatch(line)][-2:]
    if row := _labelled_row(own, above):
        parts.append(row)
    else:
        parts += [*(_start_of(line, _NEIGHBOUR_WORDS) for line in above[-1:]), own]
    # A value alone on its line may have its label underneath.
    if own == mention.text:
        parts += [line for line in _lines(text[end : end + _REACH])[:1] if _HEADING.fullmatch(line)]
    context = " ".join(map(_sentence, parts))
    value = _start_of(mention.text, _VALUE_WORDS)
    return Excerpt(context, f"{subject} {value}." if subject.endswith("?") else f"{subject} is {value}.")


def _lines(text: str) -> list[str]:
    return [" ".join(line.split()) for line in text.split("\n") if line.strip()]


def _start_of(line: str, words: int) -> str:
    return " ".join(line.split()[:words])


def _labelled_row(row: str, above: list[str]) -> str | None:
    """A row of a wide table, with its column's header before each cell."""
    cells, headers = row.split(_CELL), None
    for line in reversed(above):
        if line.count(_CELL) + 1 != len(cells):
            break
        headers = line.split(_CELL)
    if len(cells) < 3 or not headers:
        return None
    return ", ".join(f"{header}: {cell}" for header, cell in zip(headers, cells, strict=True))


def _sentence(line: str) -> str:
    line = line.replace(_CELL, ": ") if line.count(_CELL) == 1 else line
    return line if line.endswith((".", "!", "?", ":")) else f"{line}."
