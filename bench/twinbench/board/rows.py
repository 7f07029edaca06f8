"""One extractor in one condition: its cases from every merged run, and their figures."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from itertools import groupby
from statistics import median
from typing import Any

import numpy as np

from twinbench.board.tallies import METRICS, Grid, Metric, Tallies
from twinbench.engine.journal import total_cost
from twinbench.render.figures import counted, percent
from twinbench.runs.cases import Case, Run, job_key
from twinbench.runs.manifest import StoredExtractor
from twinbench.stats.intervals import Rate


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

    @cached_property
    def unfinished_repeats(self) -> frozenset[int]:
        """Further repeats that were not sent whole. They are in no rate, so that they spoil none."""
        tried = {(case.pair.id, case.twin) for case in self.cases if case.repeat == 1 and case.entry}
        return frozenset(
            case.repeat
            for case in self.cases
            if case.status == "unsent" and case.pair.scored and (case.pair.id, case.twin) in tried
        )

    def counts(self, case: Case) -> bool:
        """Whether the case is in the rates."""
        return case.pair.scored and case.repeat not in self.unfinished_repeats


def gather(runs: Sequence[Run]) -> list[Sample]:
    samples: dict[tuple[str, str, str | None], Sample] = {}
    for run in runs:
        for (_, condition), group in groupby(
            run.cases(), lambda case: (case.extractor.row_id, case.condition)
        ):
            cases = list(group)
            extractor = cases[0].extractor
            instruction = extractor.conditions[condition].instruction
            key = extractor.row_id, condition, instruction
            if key in samples:
                _merge(samples[key], cases, run)
            else:
                samples[key] = Sample(extractor, extractor.shown_name, condition, instruction, cases, [run])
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
        sample.name = names.setdefault(sample.extractor.row_id, sample.name)
        owners[sample.name].add(sample.extractor.row_id)
        if sample.instruction not in wordings[sample.condition]:
            wordings[sample.condition].append(sample.instruction)
    for sample in samples:
        if len(owners[sample.name]) > 1:
            sample.name += f" @{sample.extractor.id[:6]}"
        if earlier := wordings[sample.condition].index(sample.instruction):
            sample.condition += f", wording {earlier + 1}"


LEAST_USABLE = 0.8
"""Of the requests on each twin. Below it, the rates say more about what went missing."""


@dataclass(frozen=True)
class Fabrications:
    decoy: int
    misread: int
    placeholder: int
    invention: int


@dataclass(frozen=True)
class OtherFields:
    """The fields beside each pair's target, where their truth is known. They are in no other figure."""

    false: Rate
    """Given a wrong value, or a value where the page has none."""
    found: Rate


@dataclass(frozen=True)
class Rank:
    """The places that the paired tests cannot rule out."""

    best: int
    worst: int

    def __str__(self) -> str:
        return str(self.best) if self.best == self.worst else f"{self.best}-{self.worst}"


@dataclass(frozen=True, eq=False)
class Row:
    """Rates cover scored pairs. Counts, cost and latency cover every request, scored or not."""

    extractor: str
    condition: str
    kind: str
    fabricated: Rate
    found: Rate
    both_right: Rate
    unusable: int
    errors: int
    """Requests that were tried, and got no reply."""
    unsent: int
    not_covered: int
    cost_usd: float | None
    cost_per_1000_pages: float | None
    credits: float | None
    latency_s: float | None
    """The median."""
    latency_p95_s: float | None
    rank: Rank | None
    """None for a row that is set apart, and for a `without` row that has a `with` row."""
    set_apart: str | None
    """Why its figures cannot be set against the others'."""
    worst_case: Mapping[Metric, Rate]
    fabrications: Fabrications
    other_fields: OtherFields | None
    """None on a suite that knows the truth of no other field."""
    changed_answer: Rate
    decoy_lost: int
    requests: int
    replies: int
    repeats: int
    first_reply_at: str | None
    last_reply_at: str | None
    schema_mode: str | None
    extractor_id: str
    suite: str
    suite_fingerprint: str
    sample: Sample = field(repr=False)
    tallies: Tallies = field(repr=False)

    @property
    def label(self) -> str:
        return self.extractor if self.condition in ("with", "none") else self.full_label

    @property
    def full_label(self) -> str:
        return self.extractor if self.condition == "none" else f"{self.extractor} ({self.condition})"

    @property
    def cases(self) -> Sequence[Case]:
        return self.sample.cases

    def rate(self, metric: Metric) -> Rate:
        return {"fabricated": self.fabricated, "found": self.found, "both_right": self.both_right}[metric]

    def data(self) -> dict[str, Any]:
        data = {each.name: getattr(self, each.name) for each in fields(self) if each.repr}
        data["rank_best"], data["rank_worst"] = (
            (self.rank.best, self.rank.worst) if self.rank else (None,) * 2
        )
        del data["rank"]
        if not self.other_fields:
            del data["other_fields"]
        return data | {"ranked": self.rank is not None}


def build_row(sample: Sample, grid: Grid) -> Row:
    cases, suite = sample.cases, sample.runs[0].suite
    scored = list(filter(sample.counts, cases))
    tallies, worst_tallies = grid.tally(scored)
    fabricated, found, both_right, *worst, changed = grid.rates(
        [*tallies.values(), *worst_tallies.values(), grid.changes(scored)]
    )
    statuses = Counter(case.status for case in cases)
    entries = [case.entry for case in cases if case.entry]
    answered = [entry for entry in entries if entry.reply]
    latencies = [entry.latency_s for entry in answered if entry.latency_s is not None]
    credits = [entry.credits for entry in entries if entry.credits is not None]
    cost = total_cost(entries) if answered else None
    decoy_lost = sum(case.decoy_lost for case in cases)
    knows_others = any(pair.others for pair in grid.pairs)
    return Row(
        extractor=sample.name,
        condition=sample.condition,
        kind=sample.extractor.kind,
        fabricated=fabricated,
        found=found,
        both_right=both_right,
        unusable=statuses["unusable"],
        errors=statuses["error"],
        unsent=statuses["unsent"],
        not_covered=statuses["not_covered"],
        cost_usd=cost,
        cost_per_1000_pages=None if cost is None else round(1000 * cost / len(answered), 12),
        credits=sum(credits) if credits else None,
        latency_s=round(median(latencies), 4) if latencies else None,
        latency_p95_s=round(float(np.quantile(latencies, 0.95)), 4) if latencies else None,
        rank=None,
        set_apart=_set_apart(scored, grid, tallies, worst_tallies, decoy_lost),
        worst_case=dict(zip(METRICS, worst, strict=True)),
        fabrications=_fabrications(scored),
        other_fields=OtherFields(*grid.rates(grid.others(scored))) if knows_others else None,
        changed_answer=changed,
        decoy_lost=decoy_lost,
        requests=sum(case.status != "not_covered" or case.declined for case in cases),
        replies=len(answered),
        repeats=max(case.repeat for case in cases if case.repeat not in sample.unfinished_repeats),
        first_reply_at=min((entry.at for entry in answered), default=None),
        last_reply_at=max((entry.at for entry in answered), default=None),
        schema_mode=sample.extractor.schema_mode,
        extractor_id=sample.extractor.row_id,
        suite=suite.name,
        suite_fingerprint=suite.fingerprint,
        sample=sample,
        tallies=tallies,
    )


def _fabrications(cases: Sequence[Case]) -> Fabrications:
    kinds = Counter(case.fabrication for case in cases)
    return Fabrications(kinds["decoy"], kinds["misread"], kinds["placeholder"], kinds["invention"])


def _set_apart(
    cases: Sequence[Case], grid: Grid, usable: Tallies, tried: Tallies, decoy_lost: int
) -> str | None:
    if not grid.pairs:
        return "the suite has no scored pairs"
    reasons = []
    covered = {case.pair.id: case.pair.trap for case in cases if case.status != "not_covered"}
    if len(covered) < len(grid.pairs):
        reasons.append(f"covers {len(covered):,} of {counted(len(grid.pairs), 'scored pair')}")
    traps = set(covered.values())
    reached = {pair.trap for pair, trials in zip(grid.pairs, tried["both_right"].n, strict=True) if trials}
    if reached < traps:
        reasons.append(
            f"unfinished: sent {len(reached):,} of {counted(len(traps), 'trap')}; run it again to go on"
        )
    twins: dict[str, Metric] = {"absent": "fabricated", "present": "found"}
    for twin, metric in twins.items():
        good, asked = usable[metric].n.sum(), tried[metric].n.sum()
        if good < LEAST_USABLE * asked:
            share = f"{good:,} of {asked:,} on {twin} twins"
            reasons.append(f"too few usable replies ({share}; {percent(LEAST_USABLE)} needed)")
            break
    if decoy_lost:
        reasons.append(f"not fairly tested: the decoy was lost from {counted(decoy_lost, 'page')} it read")
    return "; ".join(reasons) or None
