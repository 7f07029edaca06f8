"""Cuts an answer at its Markdown structure: no sentence runs across a list item, a row or a heading."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

BULLET = re.compile(
    r"[ \t>]*(?:(?:[-*+•◦▪]|\(?\d{1,3}(?:\[\d{1,3}\])*[.)]|[a-z][.)])[ \t]+|[・•]|\d{1,3}[．）])?"
)
_FENCE = re.compile(r"\s*(```|~~~)[^`]*")
_HEADING = re.compile(r"#{1,6}\s.*|(\*\*|__)[^*_.!?。]{1,80}\1:?")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[|:\-\s]+")
_CLOSED = re.compile(r"[.!?:;。！？：\])）」|*]")
_WRAPPED_AT_LEAST = 60


class Block(NamedTuple):
    kind: Literal["prose", "heading", "header", "row", "code"]
    start: int
    end: int


def find_blocks(text: str) -> Iterator[Block]:
    """Every character that is not white space is in exactly one block."""
    lines = [match.span() for match in re.finditer(r"(?m)^.*$", text)]
    texts = [text[start:end].strip() for start, end in lines]
    index = 0
    while index < len(lines):
        line, first = texts[index], index
        start = lines[first][0]
        index += 1
        if not line:
            continue
        if fence := _FENCE.fullmatch(line):
            while index < len(lines) and not texts[index].startswith(fence[1]):
                index += 1
            index = min(index + 1, len(lines))
            yield Block("code", start, lines[index - 1][1])
        elif "|" in line and index < len(lines) and _TABLE_RULE.fullmatch(texts[index]):
            yield Block("header", start, lines[index][1])
            index += 1
            while index < len(lines) and "|" in texts[index]:
                yield Block("row", *lines[index])
                index += 1
        # With nothing under it, a bold line is the answer itself.
        elif _HEADING.fullmatch(line) and index < len(lines):
            yield Block("heading", *lines[first])
        else:
            while index < len(lines) and _continues(texts[index - 1], texts[index]):
                index += 1
            yield Block("prose", start, lines[index - 1][1])


def body_start(line: str) -> int:
    """Where a line's words begin, after its bullet or number."""
    bullet = BULLET.match(line)
    return bullet.end() if bullet else 0


def _continues(line: str, following: str) -> bool:
    """True where a sentence was wrapped onto the next line."""
    if not following or body_start(following) or following[0] in "#|`~" or "|" in following:
        return False
    unfinished = not _CLOSED.fullmatch(line[-1])
    return following[0].islower() or (unfinished and len(line) >= _WRAPPED_AT_LEAST)
