"""Gathers the cases of runs on one suite by extractor and condition, counting no request twice."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from twinbench.extraction.manifest import StoredExtractor
from twinbench.extraction.stored import Case, Run, job_key


@dataclass(eq=False)
class Sample:
    """All that one extractor answered in one condition."""

    extractor: StoredExtractor
    name: str
    """Unique to the extractor among the merged runs."""
    condition: str
    instruction: str | None
    cases: list[Case] = field(repr=False)
    runs: list[Run] = field(repr=False)
    superseded: int = 0
    """Replies left out because another run has a newer one to the same request."""


def gather(runs: Sequence[Run]) -> list[Sample]:
    samples: dict[tuple[str, str, str | None], Sample] = {}
    for run in runs:
        for (_, condition), group in groupby(run.cases(), lambda case: (case.extractor.id, case.condition)):
            cases = list(group)
            extractor = cases[0].extractor
            instruction = extractor.conditions[condition].instruction
            key = extractor.id, condition, instruction
            if key in samples:
                _merge(samples[key], cases, run)
            else:
                samples[key] = Sample(extractor, extractor.name, condition, instruction, cases, [run])
    _tell_apart(list(samples.values()))
    return list(samples.values())


def case_key(case: Case) -> str:
    return job_key(case.pair, case.twin, case.condition, case.repeat)


def _merge(sample: Sample, cases: Iterable[Case], run: Run) -> None:
    kept = {case_key(case): case for case in sample.cases}
    for case in cases:
        other = kept.setdefault(case_key(case), case)
        if case.grade and other.grade and _stamp(case) != _stamp(other):
            sample.superseded += 1
        if _freshness(case) >= _freshness(other):
            kept[case_key(case)] = case
    sample.cases = list(kept.values())
    sample.runs.append(run)


def _stamp(case: Case) -> object:
    """The same in a copy of the folder."""
    return case.entry and (case.entry.at, case.entry.latency_s, case.entry.reply)


def _freshness(case: Case) -> tuple[bool, str]:
    return case.grade is not None, case.entry.at if case.entry else ""


def _tell_apart(samples: Sequence[Sample]) -> None:
    """One name for each extractor, and one for each wording of a condition."""
    names: dict[str, str] = {}
    owners: defaultdict[str, set[str]] = defaultdict(set)
    wordings: defaultdict[str, list[str | None]] = defaultdict(list)
    for sample in samples:
        sample.name = names.setdefault(sample.extractor.id, sample.name)
        owners[sample.name].add(sample.extractor.id)
        if sample.instruction not in wordings[sample.condition]:
            wordings[sample.condition].append(sample.instruction)
    for sample in samples:
        if len(owners[sample.name]) > 1:
            sample.name += f" @{sample.extractor.id[:6]}"
        if earlier := wordings[sample.condition].index(sample.instruction):
            sample.condition += f", wording {earlier + 1}"
