"""The rows of one suite set against each other: their ranks, and what an instruction does."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from operator import attrgetter

import numpy as np

from twinbench.board.rows import Rank, Row, build_row, gather
from twinbench.board.suite_part import part_of
from twinbench.board.tallies import METRICS, Grid, Metric, Tally
from twinbench.runs.cases import Run
from twinbench.stats.intervals import Rate
from twinbench.stats.paired import Difference, rank_ranges
from twinbench.suites.suite import Pair

Sides = tuple[Row, Row]
"""One extractor without any instruction, and with one."""
GROUPINGS: Mapping[str, Callable[[Pair], str]] = {
    name: attrgetter(name) for name in ("page_type", "kind", "language", "trap", "field")
} | {"site": lambda pair: pair.site or "unknown"}


@dataclass(frozen=True)
class Effect:
    extractor: str
    condition: str
    fabrications_removed: Difference
    right_answers_lost: Difference


@dataclass(frozen=True)
class Pooled:
    models: Sequence[str]
    fabricated_with: Rate
    fabricated_without: Rate
    found_with: Rate
    found_without: Rate
    fabrications_removed: Difference
    right_answers_lost: Difference


def effects(rows: Sequence[Row], grid: Grid) -> list[Effect]:
    contrasts = _contrasts(rows)
    removed, lost = (
        grid.differences([[_tallies(sides, metric)] for sides in contrasts]) for metric in _AFFECTED
    )
    return [
        Effect(told.extractor, told.condition, *changes)
        for (_, told), *changes in zip(contrasts, removed, lost, strict=True)
    ]


def pooled(rows: Sequence[Row], grid: Grid) -> Pooled | None:
    """Only prompted models count: a schema that allows or forbids null is an instruction of its own.

    Nor does a row with words that count as null, which may be a second grading of another row's replies.
    """
    models = [
        (untold, told)
        for untold, told in _contrasts(rows)
        if (told.condition, told.kind, told.schema_mode) == ("with", "model", "prompt")
        and not told.sample.extractor.missing
        and told.fabricated.n
        and untold.fabricated.n
    ]
    if not models:
        return None
    sides = [[_tallies(each, metric) for each in models] for metric in _AFFECTED]
    fabricated_without, fabricated_with, found_without, found_with = grid.rates(
        [_total(side) for tallies in sides for side in zip(*tallies, strict=True)]
    )
    removed, lost = (grid.differences([tallies])[0] for tallies in sides)
    names = [told.extractor for _, told in models]
    return Pooled(names, fabricated_with, fabricated_without, found_with, found_without, removed, lost)


_AFFECTED: tuple[Metric, Metric] = ("fabricated", "found")


def _contrasts(rows: Sequence[Row]) -> list[Sides]:
    untold = {row.extractor_id: row for row in rows if row.condition == "without"}
    return [
        (untold[row.extractor_id], row)
        for row in rows
        if row.extractor_id in untold and row.condition != "without"
    ]


def _tallies(sides: Sides, metric: Metric) -> tuple[Tally, Tally]:
    untold, told = sides
    return untold.tallies[metric], told.tallies[metric]


def _total(tallies: Sequence[Tally]) -> Tally:
    first, *others = tallies
    return Tally(sum((each.k for each in others), first.k), sum((each.n for each in others), first.n))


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
    def part(self) -> str | None:
        """The filter or the sample, if the runs had only part of the suite."""
        return part_of(self.suite)

    @property
    def suite_name(self) -> str:
        return f"{self.suite.name} ({self.part})" if self.part else self.suite.name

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
            self.grid.rates([Tally(k * mask, n * mask) for mask in masks for k, n in row.tallies.values()])
        )
        return {name: {metric: next(rates) for metric in METRICS} for name in names}

    def _test(self, rivals: Sequence[Row]) -> list[tuple[int, int, Difference]]:
        tallies = [row.tallies["both_right"] for row in rivals]
        places = list(combinations(range(len(rivals)), 2))
        found = self.grid.differences([[(tallies[first], tallies[second])] for first, second in places])
        return [(*place, difference) for place, difference in zip(places, found, strict=True)]


def _standing(row: Row) -> tuple[object, ...]:
    """By both right; ties go to the one that fabricates less, then finds more, in the worst case."""
    fabricated, found = row.worst_case["fabricated"].value, row.worst_case["found"].value or 0
    fabricated = 1 if fabricated is None else fabricated
    return row.set_apart is not None, -(row.both_right.value or 0), fabricated, -found, row.full_label
