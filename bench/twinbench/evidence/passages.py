"""Splits a long text into overlapping passages, with nothing lost."""

import re

# The best places to cut come first: a line's end, a sentence's end, a space.
_BREAKS = tuple(map(re.compile, (r"\n", r"[.!?]\s|[。！？]", r"\s")))


def passages(text: str, size: int, overlap: int) -> list[str]:
    """Slices of at most `size` characters, in order. Any `overlap` characters in a row lie whole in one."""
    if not 0 <= overlap <= size // 3:
        raise ValueError("the overlap must be at most a third of the size")
    found, start = [], 0
    while len(text) - start > size:
        end = _last_break(text, start + size - size // 5, start + size)
        found.append(text[start:end])
        start = _last_break(text, end - overlap - overlap // 2, end - overlap)
    return [*found, text[start:]]


def _last_break(text: str, earliest: int, latest: int) -> int:
    for pattern in _BREAKS:
        if ends := [match.end() for match in pattern.finditer(text, earliest, latest)]:
            return ends[-1]
    return latest
