"""What `compare` returns: rows side by side, the pairs that changed, and whether a gate is met."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from twinbench.board.detail_sections import DIFFERENCES_NOTE
from twinbench.board.rows import Row
from twinbench.board.selection import named
from twinbench.board.tallies import METRICS, Grid, Metric
from twinbench.errors import InputError
from twinbench.render.documents import Document
from twinbench.render.figures import counted, dollars, p_value, points, seconds, with_interval
from twinbench.render.tables import Column, Section, Table, Text
from twinbench.stats.paired import Difference

_WORSE: Mapping[Metric, int] = {"fabricated": 1, "found": -1, "both_right": -1}
_FAULTS = ("unusable", "errors", "not_covered", "decoy_lost")
_RIGHT = ("correct", "abstained")
_DIRECTIONS = ("worse", "better", "other")
Match = tuple[Row, Row]
"""The baseline, and the candidate."""

# A changed source keeps the name but not the id; a changed setting changes both, and keeps the spec.
_LIKENESSES: tuple[Callable[[Row], str], ...] = (
    lambda row: row.extractor,
    lambda row: row.extractor_id,
    lambda row: row.sample.extractor.spec,
)


@dataclass(frozen=True)
class Change:
    """A page with another outcome. Where repeats disagree, each outcome has its count."""

    pair: str
    twin: str
    scored: bool
    baseline: str
    candidate: str
    direction: str


@dataclass(frozen=True)
class Contrast:
    baseline: Row
    candidate: Row
    differences: Mapping[Metric, Difference]
    """The candidate's minus the baseline's."""
    changes: Sequence[Change]
    regressions: Sequence[str]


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

    def sections(self) -> Sequence[Section]:
        sections = [section for row in self.rows for section in self._sections(row)]
        verdict = "No regression" if self.passed else "Regressions"
        notes = [DIFFERENCES_NOTE, *(f"Only in the candidate run: {row.full_label}." for row in self.added)]
        return [*sections, Section(notes=notes), Section(verdict, notes=self.regressions)]

    def data(self) -> Mapping[str, Any]:
        rows = [
            vars(row) | {"baseline": row.baseline.data(), "candidate": row.candidate.data()}
            for row in self.rows
        ]
        added = [row.full_label for row in self.added]
        return {"passed": self.passed, "regressions": self.regressions, "added": added, "rows": rows}

    def _each_record(self) -> Iterator[dict[str, object]]:
        """A cell cannot hold the list of changes, so it has their count."""
        for record, row in zip(super()._each_record(), self.rows, strict=True):
            yield record | {"changes": len(row.changes)}

    def _sections(self, row: Contrast) -> Iterator[Section]:
        old, new = sides = row.baseline, row.candidate
        cells: list[list[Text]] = [
            [_words(metric), *(with_interval(side.rate(metric)) for side in sides), points(gap), p_value(gap)]
            for metric, gap in row.differences.items()
        ]
        for fault in _FAULTS:
            if fault in _FAULTS[:2] or any(getattr(side, fault) for side in sides):
                cells.append([_words(fault), *(f"{getattr(side, fault):,}" for side in sides), "", ""])
        cells.append(["per 1,000 pages", *(dollars(side.cost_per_1000_pages) for side in sides), "", ""])
        cells.append(["median latency", *(seconds(side.latency_s) for side in sides), "", ""])
        columns = [Column("", "words"), *map(Column, ("baseline", "candidate", "difference", "p"))]
        yield Section(" -> ".join(dict.fromkeys([old.full_label, new.full_label])), Table(columns, cells))
        if row.changes:
            yield _changes_section(row.changes, self.most_changes)


def contrasts(matches: Sequence[Match], grid: Grid, tolerance: float) -> list[Contrast]:
    tested = {
        metric: grid.differences([[(new.tallies[metric], old.tallies[metric])] for old, new in matches])
        for metric in METRICS
    }
    rows = []
    for number, (old, new) in enumerate(matches):
        differences = {metric: tested[metric][number] for metric in METRICS}
        regressions = list(_regressions(old, new, differences, tolerance))
        rows.append(Contrast(old, new, differences, _changes(old, new), regressions))
    return rows


def _regressions(
    old: Row, new: Row, differences: Mapping[Metric, Difference], tolerance: float
) -> Iterator[str]:
    for metric, gap in differences.items():
        if gap.sign == _WORSE[metric]:
            moved = "rose" if gap.sign > 0 else "fell"
            yield f"{_words(metric)} {moved} by {abs(gap.value or 0) * 100:.1f} points"
    # These leave the denominators of fabricated and found, so no test of those would see them.
    old_sent, new_sent = (max(len(row.cases) - row.unsent, 1) for row in (old, new))
    for fault in _FAULTS:
        before, after = getattr(old, fault), getattr(new, fault)
        if round(after / new_sent - before / old_sent, 12) > tolerance:
            yield f"{_words(fault)} rose from {before}/{old_sent} to {after}/{new_sent}"
    if untried := len(_outcomes(old).keys() - _outcomes(new).keys()):
        yield f"unfinished: {counted(untried, 'page')} of the baseline's not sent"
    if new.requests and not (differences["fabricated"].n or differences["found"].n):
        yield "no scored pair has usable replies on both sides, so nothing was compared"


def _changes(old: Row, new: Row) -> list[Change]:
    before, after = _outcomes(old), _outcomes(new)
    changes = []
    for (pair, twin, scored), was in before.items():
        now = after[pair, twin, scored]
        gaps = {name: now[name] * was.total() - was[name] * now.total() for name in was | now}
        if any(gaps.values()):
            gain = sum(gaps.get(name, 0) for name in _RIGHT)
            direction = "worse" if gain < 0 else "better" if gain else "other"
            changes.append(Change(pair, twin, scored, _summary(was), _summary(now), direction))
    return sorted(changes, key=lambda change: _DIRECTIONS.index(change.direction))


def _outcomes(row: Row) -> Mapping[tuple[str, str, bool], Counter[str]]:
    outcomes: defaultdict[tuple[str, str, bool], Counter[str]] = defaultdict(Counter)
    for case in row.cases:
        if case.status != "unsent":
            outcomes[case.pair.id, case.twin, case.pair.scored][case.status] += 1
    return outcomes


def _summary(outcomes: Counter[str]) -> str:
    if len(outcomes) == 1:
        return next(iter(outcomes))
    return ", ".join(f"{count} {name}" for name, count in outcomes.most_common())


def _changes_section(changes: Sequence[Change], most: int | None) -> Section:
    counts = Counter(change.direction for change in changes)
    columns = [
        Column("pair", "names"),
        *(Column(name, "words") for name in ("twin", "baseline", "candidate")),
    ]
    cells = [
        [each.pair if each.scored else f"{each.pair} (not scored)", each.twin, each.baseline, each.candidate]
        for each in changes[:most]
    ]
    left = len(changes) - len(cells)
    return Section(
        f"Pages that changed: {', '.join(f'{count:,} {name}' for name, count in counts.items())}",
        Table(columns, cells),
        [f"{left:,} more; --all lists them."] if left else [],
    )


def _words(key: str) -> str:
    return key.replace("_", " ")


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
