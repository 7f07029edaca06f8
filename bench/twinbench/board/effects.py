"""What an instruction does: for each extractor, and for the models together."""

from collections.abc import Sequence
from dataclasses import dataclass

from twinbench.board.rows import Row
from twinbench.board.tallies import Grid, Metric, Tally
from twinbench.stats.intervals import Rate
from twinbench.stats.paired import Difference

Sides = tuple[Row, Row]
"""One extractor without any instruction, and with one."""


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
    """Only prompted models count: a schema that allows or forbids null is an instruction of its own."""
    models = [
        (untold, told)
        for untold, told in _contrasts(rows)
        if (told.condition, told.kind, told.schema_mode) == ("with", "model", "prompt")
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
    return untold.tallies.usual[metric], told.tallies.usual[metric]


def _total(tallies: Sequence[Tally]) -> Tally:
    first, *others = tallies
    return Tally(sum((each.k for each in others), first.k), sum((each.n for each in others), first.n))
