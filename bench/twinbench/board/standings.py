"""The rows of one suite, ranked against each other."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from operator import attrgetter

import numpy as np

from twinbench.board.effects import Effect, Pooled, effects, pooled
from twinbench.board.rows import Rank, Row, build_row, gather
from twinbench.board.tallies import METRICS, Grid, Metric, Tally
from twinbench.runs.cases import Run
from twinbench.stats.intervals import Rate
from twinbench.stats.paired import Difference, rank_ranges
from twinbench.suites.suite import Pair

GROUPINGS: Mapping[str, Callable[[Pair], str]] = {
    name: attrgetter(name) for name in ("page_type", "kind", "language", "trap")
}


@dataclass(frozen=True)
class Matchup:
    first: Row
    second: Row
    both_right: Difference
    """The first's minus the second's."""


class Standings:
    def __init__(self, runs: Sequence[Run]) -> None:
        """The runs must share a fingerprint."""
        self.runs = runs
        self.suite = runs[0].suite
        self.grid = Grid(self.suite)
        rows = sorted((build_row(sample, self.grid) for sample in gather(runs)), key=_standing)
        told = {row.extractor_id for row in rows if row.condition == "with"}
        self._beside = {
            row.extractor_id: row for row in rows if row.condition == "without" and row.extractor_id in told
        }
        rivals = [row for row in rows if not row.set_apart and not self.is_baseline(row)]
        tested = self._test(rivals)
        ranges = zip(rivals, rank_ranges(len(rivals), tested), strict=True)
        ranked = {row: replace(row, rank=Rank(*places)) for row, places in ranges}
        self.rows: Sequence[Row] = [ranked.get(row, row) for row in rows]
        self.matchups = [
            Matchup(ranked[rivals[first]], ranked[rivals[second]], difference)
            for first, second, difference in tested
        ]

    def baseline(self, row: Row) -> Row | None:
        """The `without` row that shares this `with` row's line of the board."""
        return self._beside.get(row.extractor_id) if row.condition == "with" else None

    def is_baseline(self, row: Row) -> bool:
        return self._beside.get(row.extractor_id) is row

    @cached_property
    def effects(self) -> Sequence[Effect]:
        return effects(self.rows, self.grid)

    @cached_property
    def pooled(self) -> Pooled | None:
        return pooled(self.rows, self.grid)

    def breakdown(self, row: Row, by: str) -> dict[str, dict[Metric, Rate]]:
        """A row's rates in each group of pairs. `by` is one of GROUPINGS."""
        groups = np.array([GROUPINGS[by](pair) for pair in self.grid.pairs])
        names = np.unique(groups).tolist()
        masks = [groups == name for name in names]
        rates = iter(
            self.grid.rates(
                [Tally(k * mask, n * mask) for mask in masks for k, n in row.tallies.usual.values()]
            )
        )
        return {name: {metric: next(rates) for metric in METRICS} for name in names}

    def _test(self, rivals: Sequence[Row]) -> list[tuple[int, int, Difference]]:
        tallies = [row.tallies.usual["both_right"] for row in rivals]
        places = list(combinations(range(len(rivals)), 2))
        found = self.grid.differences([[(tallies[first], tallies[second])] for first, second in places])
        return [(*place, difference) for place, difference in zip(places, found, strict=True)]


def _standing(row: Row) -> tuple[object, ...]:
    """By both right; ties go to the one that fabricates less, then to the one that finds more."""
    fabricated = 1 if row.fabricated.value is None else row.fabricated.value
    found = row.found.value or 0
    return row.set_apart is not None, -(row.both_right.value or 0), fabricated, -found, row.full_label
