"""A baseline with no model: the value beside the label most like the field's name."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, pairwise

from twinbench import Field, Request, Runner, find_values, label_words, schema_property

REVISION = 1

_LEAST_SIMILARITY = 0.5
# A price or a date on a line of its own is the page's own, unless another is well labelled.
_UNLABELLED = 0.55
_SELF_EVIDENT = ("money", "date", "email", "phone", "url")
_FROM_DESCRIPTION = 0.8
_LONGEST_LABEL = 40
_LONGEST_LINE = 1000
_NEAREST_WORDS = 4

_CELL_BREAK = re.compile(r" [|·•] |:\s|：|　")
_CLAUSE_BREAK = re.compile(r"[.!?;,]\s|\s[|·•/–—]\s|[。、]")
# In "the guest in this episode" and "the company's CEO", the label is neither episode nor company.
_OWNER = re.compile(r"\bof the \w+$|\bthis \w+|\w+['’]s\b", re.IGNORECASE)
_IDEOGRAPHIC = re.compile(r"[\u3040-\u9fff]{2}")

Candidate = tuple[str, str]
"""A label, which is empty if there is none, and the value beside it."""


@lru_cache(maxsize=8192)
def _terms(text: str) -> tuple[str, ...]:
    """Words, with Japanese as pairs of characters."""
    return tuple(
        term
        for word in label_words(text)
        for term in (map("".join, pairwise(word)) if _IDEOGRAPHIC.match(word) else [word])
    )


def _alike(one: str, other: str) -> bool:
    """True of `prep` and `preparation`, and of `Preis` and `Kaufpreis`."""
    short, long = sorted((one, other), key=len)
    if len(short) < 4:
        return short == long
    return long.startswith(short[:6]) or long.endswith(short)


def _shared(terms: tuple[str, ...], others: tuple[str, ...]) -> int:
    return sum(any(_alike(term, other) for other in others) for term in terms)


class _Wording:
    """The terms by which a field is known."""

    def __init__(self, field: Field) -> None:
        known = schema_property(field)
        self._names = [_terms(name) for name in (field.name, *(known.labels if known else ()))]
        self._described = _terms(_OWNER.sub(" ", field.description))
        self._unlabelled = _UNLABELLED if field.type in _SELF_EVIDENT else 0
        every = {*chain(*self._names, self._described)}
        self._is_related = lru_cache(maxsize=4096)(lambda term: any(_alike(term, own) for own in every))

    def similarity(self, label: str) -> float:
        """Dice's coefficient with the nearest name, or how much of the label the description has."""
        if not label:
            return self._unlabelled
        terms = _terms(label)
        # Nearly every label on a page has nothing to do with the field.
        if not any(map(self._is_related, terms)):
            return 0
        by_name = max(
            (_shared(terms, name) + _shared(name, terms)) / (len(terms) + len(name)) for name in self._names
        )
        return max(by_name, _FROM_DESCRIPTION * _shared(terms, self._described) / len(terms))


_wording = lru_cache(maxsize=64)(_Wording)


def _similarity(label: str, field: Field) -> float:
    return _wording(field).similarity(label)


def _in_cells(line: str, above: str) -> Iterator[Candidate]:
    """`Venue: Town Hall`, a table row, or a line under a heading."""
    cells = [cell.strip() for cell in _CELL_BREAK.split(line)]
    pairs = pairwise(cells) if len(cells) > 1 else [(above, line)]
    return ((label, value) for label, value in pairs if value and 0 < len(label) <= _LONGEST_LABEL)


def _in_prose(line: str, field: Field) -> list[Candidate]:
    """Each value of the field's type, with the words before it and the words after it."""
    mentions = find_values(line, type=field.type, unit=field.unit)
    edges = [0, *(edge for mention in mentions for edge in (mention.start, mention.end)), len(line)]
    gaps = [line[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    leading, trailing = [], []
    for mention, (before, after) in zip(mentions, pairwise(gaps), strict=True):
        if mention.text == line:
            return [("", line)]
        if words := _CLAUSE_BREAK.split(before.rstrip(" |"))[-1].split():
            leading.append((" ".join(words[-_NEAREST_WORDS:]), mention.text))
        # In "Beds: 2 Baths: 3", the words after a value belong to the next one.
        if ":" not in after and (words := _CLAUSE_BREAK.split(after)[0].split()):
            trailing.append((" ".join(words[:_NEAREST_WORDS]), mention.text))
    # "2 beds 3 baths", but "Was $30 Now $20".
    return trailing + leading if field.type == "number" else leading + trailing


def _narrowed(candidates: Iterable[Candidate], field: Field) -> Iterator[Candidate]:
    """Keep, of each cell, the part that has the field's type."""
    for label, cell in candidates:
        if _similarity(label, field) < _LEAST_SIMILARITY:
            continue
        mentions = [] if field.type == "text" else find_values(cell, type=field.type, unit=field.unit)
        if mentions:
            yield label, mentions[0].text
        elif field.type in ("text", "person") or re.fullmatch(r"[\d.,]+", cell):
            yield label, cell


def _best_value(lines: list[str], field: Field) -> str | None:
    candidates: list[Candidate] = []
    for above, line in pairwise(["", *lines]):
        candidates += _narrowed(_in_cells(line, above), field)
        candidates += _in_prose(line, field)
    # The first of equals wins.
    label, value = max(candidates, key=lambda one: _similarity(one[0], field), default=("", None))
    return value if _similarity(label, field) >= _LEAST_SIMILARITY else None


class Label(Runner):
    kind = "library"
    conditions = ("none",)
    free = True
    default_concurrency = 1

    def extract(self, request: Request) -> dict[str, str | None]:
        lines = [line[:_LONGEST_LINE] for line in request.text.split("\n")]
        return {field.name: _best_value(lines, field) for field in request.fields}
