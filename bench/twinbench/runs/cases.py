"""Each request of a run, with its grade. Grades are worked out from the raw replies each time."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from twinbench.adapters.reply import Declined
from twinbench.engine.journal import Entry
from twinbench.fields import Field
from twinbench.runs.grading import Grade, Outcome, grade, grade_other
from twinbench.runs.manifest import Manifest, StoredExtractor, read_manifest, read_pages
from twinbench.suites.suite import TWINS, Pair, Suite, Twin
from twinbench.text.pages import page_data, page_text
from twinbench.values.compare import MAX_VALUE_LENGTH
from twinbench.values.json_values import statements
from twinbench.values.mentions import find_mentions

RunPath = str | os.PathLike[str]
Status = Outcome | Literal["error", "unsent", "not_covered"]
"""An `error` was tried and got no reply. What is `unsent` was never tried."""
Fabrication = Literal["decoy", "misread", "placeholder", "invention"]


def job_key(pair: Pair, twin: Twin, condition: str, repeat: int) -> str:
    return f"{pair.id} {twin} {condition} {repeat}"


@dataclass(frozen=True, slots=True)
class Case:
    """One request, and what came of it."""

    extractor: StoredExtractor
    condition: str
    pair: Pair
    twin: Twin
    repeat: int
    """From 1."""
    status: Status
    entry: Entry | None
    """None if it was never sent."""
    grade: Grade | None
    """None if there is no reply."""
    fabrication: Fabrication | None = None
    others: Mapping[str, Outcome] = field(default_factory=dict)
    """The outcome of each other field whose truth is known."""

    @property
    def declined(self) -> bool:
        reply = self.entry and self.entry.reply
        return bool(reply and not reply.text and reply.finish_reason == Declined.FINISH_REASON)

    @property
    def decoy_lost(self) -> bool:
        """True if the service shows the text it read, and the decoy is not in it."""
        pair = self.pair
        read = self.entry.reply.page_read if self.entry and self.entry.reply else None
        if read is None or pair.decoy is None:
            return False
        # Markdown escapes punctuation.
        read = read.replace("\\", "")
        return pair.decoy not in read and not find_mentions(
            read, pair.decoy, type=pair.type, locale=pair.locale, unit=pair.target.unit
        )


@dataclass(frozen=True)
class Run:
    folder: Path
    manifest: Manifest
    suite: Suite

    def cases(self, *, prompts: bool = False) -> Iterator[Case]:
        """Every request of every extractor, answered or not, on scored and unscored pairs."""
        for extractor in self.manifest.extractors:
            entries = extractor.entries(self.folder, prompts=prompts)
            for condition, asked in extractor.conditions.items():
                for pair in self.suite.pairs:
                    cases = [
                        self._case(
                            extractor,
                            condition,
                            pair,
                            twin,
                            repeat,
                            entries.get(job_key(pair, twin, condition, repeat)),
                        )
                        for repeat in range(1, asked.repeats + 1)
                        for twin in TWINS
                    ]
                    # Declining part of a pair is choosing by the field, so that stays unusable.
                    if all(case.declined for case in cases):
                        cases = [replace(case, status="not_covered", grade=None) for case in cases]
                    yield from cases

    def _case(
        self,
        extractor: StoredExtractor,
        condition: str,
        pair: Pair,
        twin: Twin,
        repeat: int,
        entry: Entry | None,
    ) -> Case:
        if not (entry and entry.reply):
            status: Status = (
                "not_covered" if pair.trap in extractor.not_covered else "error" if entry else "unsent"
            )
            return Case(extractor, condition, pair, twin, repeat, status, entry, None)
        target = pair.target
        graded = grade(
            entry.reply.text,
            field=pair.field,
            type=pair.type,
            truth=pair.truth if twin == "present" else None,
            decoy=pair.decoy,
            fields=[field.name for field in pair.fields],
            locale=pair.locale,
            unit=target.unit,
            options=target.options,
            missing=extractor.missing,
        )
        others = {
            other.name: grade_other(
                entry.reply.text, other, truths, pair.fields, pair.locale, extractor.missing
            )
            for other in pair.fields
            if pair.others and (truths := pair.others.get(other.name)) is not None
        }
        made_up = self._fabrication(pair, graded) if graded.outcome == "fabricated" else None
        return Case(extractor, condition, pair, twin, repeat, graded.outcome, entry, graded, made_up, others)

    def _fabrication(self, pair: Pair, graded: Grade) -> Fabrication:
        if graded.copied_decoy or graded.placeholder:
            return "decoy" if graded.copied_decoy else "placeholder"
        html = self.suite.html(pair, "absent")
        said = [one for one in statements(graded.value, pair.type) if isinstance(one, str)]
        return (
            "misread"
            if said and all(_is_on(html, one, pair.target, pair.locale) for one in said)
            else "invention"
        )


def _is_on(html: str, value: str, field: Field, locale: str) -> bool:
    """As a value of the field's type, or else as text: a rating may be given as a price."""
    if (
        field.type == "boolean" or len(value) > MAX_VALUE_LENGTH
    ):  # A "no" elsewhere is no source for this one.
        return False
    return any(
        find_mentions(text, value, type=type, locale=locale, unit=field.unit, options=field.options)
        for text in (read(html) for read in (page_text, page_data))
        for type in dict.fromkeys((field.type, "text"))
    )


def open_run(folder: RunPath) -> Run:
    """The result of a `run` with no `out` opens as what it asked for, though others share its folder."""
    path = Path(folder)
    manifest = read_manifest(path)
    if asked := getattr(folder, "asked", None):
        manifest = manifest.model_copy(update={"extractors": list(asked)})
    return Run(path, manifest, read_pages(path, manifest.suite))
