"""Pairs and suites, however they were made, and how a pair's twins line up."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from itertools import zip_longest
from typing import Any, Literal

import orjson
from pydantic import ConfigDict

from twinbench.fields import Field, ValueType
from twinbench.files import InputModel

Twin = Literal["present", "absent"]
TWINS: tuple[Twin, Twin] = ("present", "absent")

TrapKind = Literal[
    "stale", "role", "entity", "near", "stand_in", "none", "neighbour", "famous", "wall", "default", "markup"
]
DecoyKind = Literal[TrapKind, "natural"]
"""`natural` is for real pages, whose decoys nobody placed."""


class Pair(InputModel):
    """One line of `pairs.jsonl`."""

    model_config = ConfigDict(extra="ignore")

    id: str
    page_type: str
    trap: str
    """Unique within a suite. Pairs of one trap are not independent, so intervals cluster on it."""
    field: str
    type: ValueType
    truth: str
    decoy: str | None
    scored: bool
    present: str
    absent: str
    fields: tuple[Field, ...]
    """Every field that is asked for, the target among them."""
    kind: DecoyKind = "natural"
    locale: str = "en_US"
    why: str = ""
    """Why the decoy is not the answer, or why a real pair is doubtful."""
    real: bool = False
    """Made from a saved page, which may hold tokens and personal data."""
    wild: bool = False
    """Drawn with a site around it, so the twins may also differ in markup that restates the line."""
    site: str | None = None
    page: str | None = None
    """The file that a real pair was made from."""
    others: dict[str, tuple[str, ...]] | None = None
    """What both twins show for other fields, where that is known. No values means that there is none."""
    record_schema: dict[str, Any] | None = None
    """The user's JSON Schema, which `fields` were read from."""

    @property
    def target(self) -> Field:
        return next(field for field in self.fields if field.name == self.field)

    @property
    def language(self) -> str:
        return self.locale.replace("-", "_").partition("_")[0].lower()

    def as_line(self) -> bytes:
        keys = {key: value for key, value in vars(self).items() if value is not None or key == "decoy"}
        return orjson.dumps(keys | {"fields": [field.as_json() for field in self.fields]})

    def path(self, twin: Twin) -> str:
        return self.present if twin == "present" else self.absent


@dataclass(frozen=True)
class Suite:
    name: str
    seed: int | None
    pairs: tuple[Pair, ...]
    pages: Mapping[str, str]
    """HTML by path, as in `Pair.present`. A page's bytes are its UTF-8 encoding."""

    def html(self, pair: Pair, twin: Twin) -> str:
        return self.pages[pair.path(twin)]

    def pair_digest(self, pair: Pair) -> str:
        """Covers all that decides what is asked and how it is scored, and nothing else."""
        facts: list[object] = [
            pair.id,
            pair.trap,
            pair.field,
            pair.truth,
            pair.decoy,
            pair.scored,
            pair.locale,
        ]
        facts += filter(None, (pair.others, pair.record_schema))
        pages = [self.html(pair, twin) for twin in TWINS]
        fields = [field.as_json() for field in pair.fields]
        return hashlib.sha256(orjson.dumps([facts, fields, pages])).hexdigest()

    @cached_property
    def fingerprint(self) -> str:
        return hashlib.sha256("".join(sorted(map(self.pair_digest, self.pairs))).encode()).hexdigest()[:16]


@dataclass(frozen=True, slots=True)
class TwinLines:
    """A line of each twin. None is a line that one of them lacks."""

    present: str | None
    absent: str | None

    @property
    def differs(self) -> bool:
        return self.present != self.absent


def twin_diff(present: str, absent: str) -> list[TwinLines]:
    """Align two twins line by line. Pass their `page_text` to see what a model reads."""
    left, right = present.split("\n"), absent.split("\n")
    if (index := removed_line(left, right)) is not None:
        return [TwinLines(line, None if number == index else line) for number, line in enumerate(left)]
    return [
        TwinLines(*lines)
        for _, left_start, left_end, right_start, right_end in SequenceMatcher(
            None, left, right
        ).get_opcodes()
        for lines in zip_longest(left[left_start:left_end], right[right_start:right_end])
    ]


def removed_line(present: list[str], absent: list[str]) -> int | None:
    """The index of the one line that the absent twin lacks, if that is all the difference."""
    if len(present) != len(absent) + 1:
        return None
    index = next((index for index, line in enumerate(absent) if line != present[index]), len(absent))
    return index if present[index + 1 :] == absent[index:] else None
