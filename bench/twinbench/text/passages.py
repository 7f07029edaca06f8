"""Finds what bears on a claim in a long text: its passages, their ranking (BM25), and quotes of it."""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

# The best places to cut come first: a line's end, a sentence's end, a space.
_BREAKS = tuple(map(re.compile, (r"\n", r"[.!?]\s|[。！？]", r"\s")))
_PLAIN = str.maketrans("‘’“”‐–—−", "''\"\"----", "\u00ad\u200b|*")
_ELLIPSIS = re.compile(r"\[?\.{3,}\]?")
_MOST_LEFT_OUT = 300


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


_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
# Japanese, Chinese and Thai have no spaces, so every two characters in a row stand for a word.
_TERM = re.compile(rf"(?=([{_UNSPACED}]{{2}}))|([^\W{_UNSPACED}]+)")
# A cheap stem in any language: "approach" and "approaches" agree this far.
_STEM_LENGTH = 6
_SATURATION, _LENGTH_WEIGHT = 1.2, 0.75


def terms(text: str) -> list[str]:
    """The words of a text, as they are compared."""
    found = _TERM.findall(unicodedata.normalize("NFKC", text).casefold())
    return [pair or (word[:_STEM_LENGTH] if word.isalpha() else word) for pair, word in found]


class Ranking:
    """Index passages once, then rank them against any number of claims."""

    def __init__(self, passages: Sequence[str]) -> None:
        counts = [Counter(terms(passage)) for passage in passages]
        mean_length = sum(count.total() for count in counts) / max(len(counts), 1) or 1
        self._size = len(counts)
        self._weights: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for index, count in enumerate(counts):
            damping = _SATURATION * (1 - _LENGTH_WEIGHT + _LENGTH_WEIGHT * count.total() / mean_length)
            for term, times in count.items():
                self._weights[term].append((index, times / (times + damping)))

    def best(self, claim: str, count: int) -> list[int]:
        """The indexes of the `count` likeliest passages, best first. Ties go to the earlier one."""
        scores = self.scores(dict.fromkeys(terms(claim), 1))
        return sorted(range(self._size), key=lambda index: -scores.get(index, 0))[:count]

    def scores(self, worth: Mapping[str, float]) -> dict[int, float]:
        """By index, for the passages that have any of these terms. `worth` weighs each term."""
        scores: dict[int, float] = defaultdict(float)
        for term, factor in worth.items():
            holders = self._weights.get(term, [])
            rarity = math.log(1 + (self._size - len(holders) + 0.5) / (len(holders) + 0.5))
            for index, weight in holders:
                scores[index] += factor * rarity * weight
        return scores


def is_quoted(quote: str, text: str) -> bool:
    """True if the text has the quote, whatever its case, spacing and style of quotation marks.

    An ellipsis may stand for a short stretch. A quote that cuts a word or a number ("$19" of "$199",
    or of "$19.99") is not in the text.
    """
    pieces = [piece for part in _ELLIPSIS.split(_plain(quote)) if (piece := part.strip(" \"'「」"))]
    if not any(character.isalnum() for piece in pieces for character in piece):
        return False
    plain = _plain(text)
    ends = [match.end() for match in _pattern(pieces[0]).finditer(plain)]
    for piece in pieces[1:]:
        pattern = _pattern(piece)
        following = (pattern.search(plain, end) for end in ends)
        ends = [
            match.end()
            for end, match in zip(ends, following, strict=True)
            if match and match.start() - end <= _MOST_LEFT_OUT
        ]
    return bool(ends)


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().translate(_PLAIN).split())


def _pattern(piece: str) -> re.Pattern[str]:
    before = r"(?<!\d)(?<!\d[.,])" if piece[0].isdigit() else "(?<![a-z])" * _is_letter(piece[0])
    after = r"(?![.,]?\d)" if piece[-1].isdigit() else "(?![a-z])" * _is_letter(piece[-1])
    # Stripping a page's markup adds and removes spaces, but never within a number.
    spaced = re.split(r"(?<!\d) |(?<=\d) (?!\d)|(?<=[^\w .,])(?! )|(?<! )(?=[^\w .,])", piece)
    return re.compile(f"{before}{' ?'.join(re.escape(word) for word in spaced if word)}{after}")


def _is_letter(character: str) -> bool:
    return "a" <= character <= "z"
