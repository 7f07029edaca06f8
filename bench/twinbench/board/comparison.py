"""What `compare` returns: rows side by side, the pairs that changed, and whether a gate is met."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from twinbench.board.case_records import place_of
from twinbench.board.detail_sections import DIFFERENCES_NOTE
from twinbench.board.gate import FAULTS, Change, Gate, changes_between, words
from twinbench.board.rows import Row
from twinbench.board.selection import named
from twinbench.board.tallies import METRICS, Grid, Metric
from twinbench.errors import InputError
from twinbench.render.documents import Document
from twinbench.render.figures import dollars, p_value, points, seconds, with_interval
from twinbench.render.tables import Column, Section, Table, Text
from twinbench.stats.paired import Difference

Match = tuple[Row, Row]
"""The baseline, and the candidate."""

# A changed source keeps the name but not the id; a changed setting changes both, and keeps the spec.
_LIKENESSES: tuple[Callable[[Row], str], ...] = (
    lambda row: row.extractor,
    lambda row: row.extractor_id,
    lambda row: row.sample.extractor.spec,
)


@dataclass(frozen=True)
class Contrast:
    baseline: Row
    candidate: Row
    differences: Mapping[Metric, Difference]
    """The candidate's minus the baseline's."""
    changes: Sequence[Change]
    regressions: Sequence[str]
    caution: str | None
    """Set if it is no regression, although more pages got worse than better."""


@dataclass(frozen=True, repr=False, eq=False)
class Comparison(Document):
    rows: Sequence[Contrast]
    missing: Sequence[Row]
    """Rows of the baseline that the candidate did not run."""
    added: Sequence[Row]
    """Rows of the candidate that have nothing to be compared with."""
    most_changes: int | None
    """How many changed pages a table lists. The JSON has them all."""

    @property
    def regressions(self) -> list[str]:
        found = [f"{row.candidate.full_label}: {why}" for row in self.rows for why in row.regressions]
        return found + [f"{row.full_label}: not in the candidate run" for row in self.missing]

    @property
    def passed(self) -> bool:
        return not self.regressions

    @property
    def cautions(self) -> list[str]:
        return [f"{row.candidate.full_label}: {row.caution}" for row in self.rows if row.caution]

    def sections(self) -> Sequence[Section]:
        return self._all_sections(located=False)

    def terminal_sections(self) -> Sequence[Section]:
        return self._all_sections(located=True)

    def _all_sections(self, *, located: bool) -> Sequence[Section]:
        sections = [section for row in self.rows for section in self._sections(row, located)]
        passed = "The gate is met, but more pages got worse than better" if self.cautions else "No regression"
        notes = [DIFFERENCES_NOTE, *(f"Only in the candidate run: {row.full_label}." for row in self.added)]
        return [
            *sections,
            Section(notes=notes),
            Section(passed if self.passed else "Regressions", notes=[*self.regressions, *self.cautions]),
        ]

    def data(self) -> Mapping[str, Any]:
        rows = [
            vars(row) | {"baseline": row.baseline.data(), "candidate": row.candidate.data()}
            for row in self.rows
        ]
        added = [row.full_label for row in self.added]
        return {
            "passed": self.passed,
            "regressions": self.regressions,
            "cautions": self.cautions,
            "added": added,
            "rows": rows,
        }

    def _each_record(self) -> Iterator[dict[str, object]]:
        """A cell cannot hold the list of changes, so it has their count."""
        for record, row in zip(super()._each_record(), self.rows, strict=True):
            yield record | {"changes": len(row.changes)}

    def _sections(self, row: Contrast, located: bool) -> Iterator[Section]:
        old, new = sides = row.baseline, row.candidate
        cells: list[list[Text]] = [
            [words(metric), *(with_interval(side.rate(metric)) for side in sides), points(gap), p_value(gap)]
            for metric, gap in row.differences.items()
        ]
        for fault in FAULTS:
            if fault in FAULTS[:2] or any(getattr(side, fault) for side in sides):
                cells.append([words(fault), *(f"{getattr(side, fault):,}" for side in sides), "", ""])
        cells.append(["per 1,000 pages", *(dollars(side.cost_per_1000_pages) for side in sides), "", ""])
        cells.append(["median latency", *(seconds(side.latency_s) for side in sides), "", ""])
        columns = [Column("", "words"), *map(Column, ("baseline", "candidate", "difference", "p"))]
        yield Section(" -> ".join(dict.fromkeys([old.full_label, new.full_label])), Table(columns, cells))
        if row.changes:
            pairs = {case.pair.id: case.pair for case in new.cases if located and case.pair.page}
            names = {id: f"{place_of(pair)}: {pair.field}" for id, pair in pairs.items()}
            yield _changes_section(row.changes, self.most_changes, names)


def contrasts(matches: Sequence[Match], grid: Grid, gate: Gate) -> list[Contrast]:
    tested = {
        metric: grid.differences([[(new.tallies[metric], old.tallies[metric])] for old, new in matches])
        for metric in METRICS
    }
    rows = []
    for number, (old, new) in enumerate(matches):
        differences = {metric: tested[metric][number] for metric in METRICS}
        changes = changes_between(old, new)
        regressions = list(gate.regressions(old, new, differences, changes))
        caution = None if regressions else gate.caution(old, new, changes, len(matches))
        rows.append(Contrast(old, new, differences, changes, regressions, caution))
    return rows


def _changes_section(changes: Sequence[Change], most: int | None, names: Mapping[str, str]) -> Section:
    counts = Counter(change.direction for change in changes)
    columns = [
        Column("pair", "names"),
        *(Column(name, "words") for name in ("twin", "baseline", "candidate")),
    ]
    cells = [
        [
            names.get(each.pair, each.pair) + " (not scored)" * (not each.scored),
            each.twin,
            each.baseline,
            each.candidate,
        ]
        for each in changes[:most]
    ]
    left = len(changes) - len(cells)
    return Section(
        f"Pages that changed: {', '.join(f'{count:,} {name}' for name, count in counts.items())}",
        Table(columns, cells),
        [f"{left:,} more; --all lists them."] if left else [],
    )


def counterparts(before: Sequence[Row], after: Sequence[Row]) -> tuple[list[Match], list[Row]]:
    """Match each extractor of one run with itself in another. Also returns the baseline rows left over."""
    if len(_ids(before)) == len(_ids(after)) == 1:
        return by_condition(before, after)
    partners: dict[str, str] = {}
    for likeness in _LIKENESSES:
        olds = _unique(
            {row.extractor_id: likeness(row) for row in before if row.extractor_id not in partners}
        )
        taken = set(partners.values())
        news = _unique({row.extractor_id: likeness(row) for row in after if row.extractor_id not in taken})
        partners |= {olds[key]: news[key] for key in olds if key in news}
    matches, missing = [], []
    for old in _ids(before):
        found, left = by_condition(_of(before, old), _of(after, partners.get(old)))
        matches += found
        # No candidate need repeat a version that its own run folder has since replaced.
        missing += [row for row in left if not row.sample.extractor.replaced]
    return matches, missing


def by_condition(before: Sequence[Row], after: Sequence[Row]) -> tuple[list[Match], list[Row]]:
    """Match the rows of two extractors. One that takes no instruction meets the other's `with` row."""
    if len(before) == len(after) == 1:
        return [(before[0], after[0])], []
    news = {_slot(row): row for row in after}
    matches = [(row, news[_slot(row)]) for row in before if _slot(row) in news]
    return matches, [row for row in before if _slot(row) not in news]


def one_extractor(rows: Sequence[Row], name: str) -> list[Row]:
    found = named(rows, name)
    if len(_ids(found)) > 1:
        raise InputError(f"{name!r} could be {' or '.join(dict.fromkeys(row.extractor for row in found))}")
    return found


def _slot(row: Row) -> str:
    return "with" if row.condition == "none" else row.condition


def _ids(rows: Sequence[Row]) -> list[str]:
    return list(dict.fromkeys(row.extractor_id for row in rows))


def _of(rows: Sequence[Row], extractor_id: str | None) -> list[Row]:
    return [row for row in rows if row.extractor_id == extractor_id]


def _unique(keys: dict[str, str]) -> dict[str, str]:
    """Ids by key, for the keys that only one extractor has."""
    uses = Counter(keys.values())
    return {key: extractor_id for extractor_id, key in keys.items() if uses[key] == 1}
