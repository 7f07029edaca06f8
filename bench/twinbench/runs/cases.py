"""Each request of a run, with its grade. Grades are worked out from the raw replies each time."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from twinbench.engine.journal import Entry
from twinbench.errors import InputError
from twinbench.runs.grading import Grade, Outcome, grade
from twinbench.runs.manifest import MANIFEST, Manifest, StoredExtractor, read_manifest
from twinbench.suites.suite import TWINS, Pair, Suite, Twin
from twinbench.suites.suite_folder import read_suite
from twinbench.values.mentions import find_mentions

RunPath = str | os.PathLike[str]
Status = Outcome | Literal["error", "not_covered"]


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
                    covered = pair.trap not in extractor.not_covered
                    for repeat in range(1, asked.repeats + 1):
                        for twin in TWINS:
                            entry = entries.get(job_key(pair, twin, condition, repeat))
                            graded = _grade(pair, twin, entry.reply.text) if entry and entry.reply else None
                            status: Status = (
                                graded.outcome if graded else "error" if covered else "not_covered"
                            )
                            yield Case(extractor, condition, pair, twin, repeat, status, entry, graded)


def _grade(pair: Pair, twin: Twin, reply: str) -> Grade:
    return grade(
        reply,
        field=pair.field,
        type=pair.type,
        truth=pair.truth if twin == "present" else None,
        decoy=pair.decoy,
        fields=[field.name for field in pair.fields],
        locale=pair.locale,
        unit=pair.target.unit,
    )


def open_run(folder: RunPath) -> Run:
    path = Path(folder)
    manifest = read_manifest(path)
    suite = replace(read_suite(path), name=manifest.suite.name, seed=manifest.suite.seed)
    if suite.fingerprint != manifest.suite.fingerprint:
        raise InputError(f"{path}: its pages or pairs.jsonl were changed, and no longer match {MANIFEST}")
    return Run(path, manifest, suite)
