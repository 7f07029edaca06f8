"""Gathers the sentences of a source that bear on a statement, wherever they stand, into one short passage."""

import re
import unicodedata
from collections import Counter
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import sentencex

from twinbench.text.passages import Ranking, passages, terms

GAP = " […] "
_LONGEST_SENTENCE, _LONGEST_PARAGRAPH = 450, 5000
# A word that the passage already has is worth this much again, so each part of a statement gets its turn.
_REPEAT_WORTH = 0.3
_FUNCTION_WORDS = frozenset(
    terms(
        "a about after again all also although an and another any are as at be because been before being "
        "between both but by can could did do does during each for from further had has have having he her "
        "here him his how however i if in into is it its later may me might more most much must my of on "
        "one or other our out over s same she should since so some such than that the their them then there "
        "therefore these they this those through thus to under until up upon us very was we were what when "
        "where whether which while who whom whose will with within would you your"
    )
)
_WORD = re.compile(r"[^\W\d_]+|\d+(?:,\d{3})*")
# Capitals that mark no name: at the start of a sentence or a cell, in a label before a colon, and a month's.
_NO_NAME = re.compile(
    r"(?:\A|[.;:!?] )\W*(?:[^.;:]{1,60}(?=:)|\w+)"
    r"|\b(?:Jan|Feb|Mar|Apr|May|June?|July?|Aug|Sept?|Oct|Nov|Dec)(?:r?uary|ch|il|ust|[eo]m?ber)?\b"
)
# Shorter than the ranking's, since "elected" is no addition to a source that says "election".
_STEM_LENGTH = 4


class Absent(NamedTuple):
    """What a statement has and its source has nowhere."""

    words: list[str]
    has_specifics: bool
    """True if a name or a number is among them."""


def content_words(text: str) -> list[str]:
    return [term for term in dict.fromkeys(terms(text)) if term not in _FUNCTION_WORDS]


def shared_words(claim: str, text: str) -> float:
    """The share of a statement's content words that a text has."""
    words, found = content_words(claim), set(terms(text))
    return sum(word in found for word in words) / len(words) if words else 0


class Evidence:
    """Index a source once, then gather a passage for each statement."""

    def __init__(self, text: str) -> None:
        self._sentences = _sentences(text)
        self._ranking = Ranking(self._sentences)

    @cached_property
    def _stems(self) -> set[str]:
        return set(map(_stem, {word for each in self._sentences for word in _WORD.findall(each)}))

    def absent(self, claim: str) -> Absent:
        words = [
            word
            for word in dict.fromkeys(_WORD.findall(claim))
            if (word[0].isdigit() or (len(word) > 2 and content_words(word)))
            and _stem(word) not in self._stems
        ]
        names = {word for word in _WORD.findall(_NO_NAME.sub(" ", claim)) if word[0].isupper()}
        return Absent(words, any(word[0].isdigit() or word in names for word in words))

    def passage(self, claim: str, size: int, *, context: bool = True) -> str:
        """About `size` characters, in the source's order, with a mark where something is left out."""
        chosen: list[int] = []
        room = size
        best = self._best(claim, size)
        # What room is left goes to context: the title, and the sentences that a pronoun may point to.
        around = [0, *(near for index in best for near in (index - 1, index + 1))] if context else []
        for index in dict.fromkeys([*best, *around]):
            if 0 <= index < len(self._sentences) and len(self._sentences[index]) <= room:
                chosen.append(index)
                room -= len(self._sentences[index])
        chosen.sort()
        joints = ["", *(" " if index == before + 1 else GAP for before, index in pairwise(chosen))]
        return "".join(joint + self._sentences[index] for joint, index in zip(joints, chosen, strict=False))

    def _best(self, claim: str, size: int) -> list[int]:
        worth = dict.fromkeys(content_words(claim), 1.0)
        best: list[int] = []
        while size > 0:
            scores = Counter(self._ranking.scores(worth))
            for index in best:
                del scores[index]
            if not scores:
                break
            best.append(scores.most_common(1)[0][0])
            size -= len(self._sentences[best[-1]])
            for word in worth.keys() & terms(self._sentences[best[-1]]):
                worth[word] *= _REPEAT_WORTH
        return best


def _stem(word: str) -> str:
    if word[0].isdigit():
        return word.replace(",", "").lstrip("0")
    letters = unicodedata.normalize("NFKD", word.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))[:_STEM_LENGTH]


def _sentences(text: str) -> list[str]:
    """Each once, since menus and captions repeat."""
    lines = text.encode(errors="replace").decode().splitlines()
    found = (
        " ".join(piece.split())
        for line in lines
        for paragraph in passages(line, _LONGEST_PARAGRAPH, 0)
        for sentence in sentencex.segment("en", paragraph)
        for piece in passages(sentence, _LONGEST_SENTENCE, 0)
    )
    return list(dict.fromkeys(filter(None, found)))
