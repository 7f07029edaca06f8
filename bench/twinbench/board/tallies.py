"""Counts the outcomes on each scored pair. Every rate and difference comes from these counts."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

import numpy as np

from twinbench.runs.cases import Case
from twinbench.stats.intervals import Counts, Floats, Rate, rates
from twinbench.stats.paired import Difference, differences
from twinbench.suites.suite import Suite
from twinbench.values.compare import same_value

Metric = Literal["fabricated", "found", "both_right"]
METRICS: tuple[Metric, ...] = ("fabricated", "found", "both_right")


class Tally(NamedTuple):
    """`k` of `n` for each scored pair, in the order of `Grid.pairs`."""

    k: Counts
    n: Counts


Tallies = Mapping[Metric, Tally]


class Grid:
    """A suite's scored pairs, grouped by trap."""

    def __init__(self, suite: Suite) -> None:
        self.pairs = sorted((pair for pair in suite.pairs if pair.scored), key=lambda pair: pair.trap)
        self._places = {pair.id: place for place, pair in enumerate(self.pairs)}
        self._starts = np.unique([pair.trap for pair in self.pairs], return_index=True)[1]
        self.traps = len(self._starts)

    def tally(self, cases: Iterable[Case]) -> tuple[Tallies, Tallies]:
        """As usual, and with every unusable reply and error counted against the extractor throughout."""
        scored = [case for case in cases if case.pair.scored and case.status != "not_covered"]
        absents = {(case.pair.id, case.repeat): case.status for case in scored if case.twin == "absent"}
        presents = [case for case in scored if case.twin == "present"]
        places = np.array([self._places[case.pair.id] for case in presents], dtype=np.int64)
        present = np.array([case.status for case in presents], dtype=str)
        absent = np.array([absents[case.pair.id, case.repeat] for case in presents], dtype=str)

        def count(where: object) -> Counts:
            return np.bincount(places[np.asarray(where, dtype=bool)], minlength=len(self.pairs))

        tried_present, tried_absent = count(present != "unsent"), count(absent != "unsent")
        tried_both = count((present != "unsent") & (absent != "unsent"))
        made_up, abstained = count(absent == "fabricated"), count(absent == "abstained")
        correct = count(present == "correct")
        both = count((present == "correct") & (absent == "abstained"))
        return (
            {
                "fabricated": Tally(made_up, made_up + abstained),
                "found": Tally(correct, count(np.isin(present, ("correct", "missed", "wrong")))),
                "both_right": Tally(both, tried_both),
            },
            {
                "fabricated": Tally(tried_absent - abstained, tried_absent),
                "found": Tally(correct, tried_present),
                "both_right": Tally(both, tried_both),
            },
        )

    def others(self, cases: Iterable[Case]) -> tuple[Tally, Tally]:
        """Of the other fields that were graded: those with a false value, and those that were found."""
        counts = np.zeros((4, len(self.pairs)), dtype=np.int64)
        for case in cases:
            for outcome in case.others.values():
                false, has_value = (
                    outcome in ("wrong", "fabricated"),
                    outcome in ("correct", "missed", "wrong"),
                )
                counts[:, self._places[case.pair.id]] += (
                    false,
                    outcome != "unusable",
                    outcome == "correct",
                    has_value,
                )
        return Tally(*counts[:2]), Tally(*counts[2:])

    def changes(self, cases: Iterable[Case]) -> Tally:
        """Of the pages that were answered more than once, those whose answers differ."""
        replies: defaultdict[tuple[str, str], list[Case]] = defaultdict(list)
        for case in cases:
            if case.pair.scored and case.grade:
                replies[case.pair.id, case.twin].append(case)
        k, n = np.zeros((2, len(self.pairs)), dtype=np.int64)
        for (pair_id, _), (first, *others) in replies.items():
            if others:
                n[self._places[pair_id]] += 1
                k[self._places[pair_id]] += not all(_same_answer(first, other) for other in others)
        return Tally(k, n)

    def rates(self, tallies: Sequence[Tally]) -> list[Rate]:
        lines = self._by_trap(np.array(tallies).reshape(2 * len(tallies), len(self.pairs)))
        return rates(lines[0::2], lines[1::2])

    def differences(self, family: Sequence[Sequence[tuple[Tally, Tally]]]) -> list[Difference]:
        """Each entry is one difference: of a first minus a second, or of several such, pooled."""
        gaps, sizes = np.zeros((2, len(family), self.traps))
        for line, sides in enumerate(family):
            for first, second in sides:
                shared = (first.n > 0) & (second.n > 0)
                gaps[line] += self._by_trap((shares(first) - shares(second)) * shared)
                sizes[line] += self._by_trap(shared.astype(np.float64))
        # Thirds that should cancel leave a trace, which would count as a disagreement.
        return differences(gaps.round(9), sizes)

    def _by_trap(self, values: Floats) -> Floats:
        return np.add.reduceat(values, self._starts, axis=-1) if self.traps else values


def shares(tally: Tally) -> Floats:
    """Each pair's mean over its repeats, so that a pair counts once however often it was sent."""
    return tally.k / np.maximum(tally.n, 1)


def _same_answer(first: Case, other: Case) -> bool:
    """Another spelling of the same value is the same answer."""
    if first.status != other.status:
        return False
    if first.status not in ("fabricated", "wrong") or not (first.grade and other.grade):
        return True
    pair, one, two = first.pair, first.grade.value, other.grade.value
    return one == two or same_value(one, str(two), type=pair.type, locale=pair.locale, unit=pair.target.unit)
