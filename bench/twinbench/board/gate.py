"""Which pages changed between two rows, and whether that is a regression."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from twinbench.board.case_records import UNTRUE
from twinbench.board.rows import Row
from twinbench.board.tallies import Metric
from twinbench.render.figures import counted
from twinbench.stats.intervals import ALPHA
from twinbench.stats.paired import Difference

FAULTS = ("unusable", "errors", "not_covered", "decoy_lost")

_WORSE: Mapping[Metric, int] = {"fabricated": 1, "found": -1, "both_right": -1}
_RIGHT = ("correct", "abstained")
_DIRECTIONS = ("worse", "better", "other")
# These answer differently from one run to the next, so a page that got worse may be chance.
_NOISY_KINDS = ("model", "paid API", "framework")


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
class Gate:
    tolerance: float
    """The share of requests by which each of FAULTS may rise."""
    allow: int
    """How many pages may newly fail, for an extractor that answers the same each time."""

    def regressions(
        self, old: Row, new: Row, differences: Mapping[Metric, Difference], changes: Sequence[Change]
    ) -> Iterator[str]:
        for metric, gap in differences.items():
            if gap.sign == _WORSE[metric]:
                moved = "rose" if gap.sign > 0 else "fell"
                yield f"{words(metric)} {moved} by {abs(gap.value or 0) * 100:.1f} points"
        # These leave the denominators of fabricated and found, so no test of those would see them.
        old_sent, new_sent = (max(len(row.cases) - row.unsent, 1) for row in (old, new))
        for fault in FAULTS:
            before, after = getattr(old, fault), getattr(new, fault)
            is_allowed = _is_steady(old, new) and 0 < after - before <= self.allow
            if round(after / new_sent - before / old_sent, 12) > self.tolerance and not is_allowed:
                yield f"{words(fault)} rose from {before}/{old_sent} to {after}/{new_sent}"
        if untried := len(_outcomes(old).keys() - _outcomes(new).keys()):
            yield f"unfinished: {counted(untried, 'page')} of the baseline's not sent"
        if new.requests and not (differences["fabricated"].n or differences["found"].n):
            yield "no scored pair has usable replies on both sides, so nothing was compared"
        if _is_steady(old, new) and (failing := self._newly_failing(old, new, changes)) > self.allow:
            yield f"{counted(failing, 'page')} newly failed; --allow permits {self.allow}"

    def _newly_failing(self, old: Row, new: Row, changes: Sequence[Change]) -> int:
        """Pages with no usable reply are left to the tolerance, if one was given."""
        worse = [change for change in changes if change.scored and change.direction == "worse"]
        untrue = [change for change in worse if any(name in change.candidate for name in UNTRUE)]
        pages = {page for page, _ in _other_fields(old, right=True) & _other_fields(new, right=False)}
        return len(untrue if self.tolerance else worse) + len(pages)

    def caution(self, old: Row, new: Row, changes: Sequence[Change], tests: int) -> str | None:
        """What to say of a row that passes, although more of its pages got worse than better."""
        worse, better = worse_and_better(changes)
        if worse <= better:
            worse, better = worse_and_better(changes, scored_only=False)
            unscored = (
                f"{counted(worse, 'page')} got worse and {better} better, counting pairs that are not scored"
            )
            return f"{unscored}. Read them to be sure." if worse > better else None
        seen = f"{counted(worse, 'page')} got worse and {better} better"
        if _is_steady(old, new):
            return f"{seen}, which is within what was allowed."
        pairs = len(new.tallies["both_right"].n)
        needed = math.ceil(pairs * _times_as_many(worse, better, tests))
        return (
            f"{seen}, which may be chance. To be sure of a change this size takes about {needed:,} scored "
            f"pairs of as many traps, where this suite has {pairs:,}. Running the baseline again shows how "
            "many pages change by chance."
        )


def _is_steady(old: Row, new: Row) -> bool:
    return old.kind not in _NOISY_KINDS and new.kind not in _NOISY_KINDS


def _other_fields(row: Row, *, right: bool) -> set[tuple[str, str]]:
    """Pages with a field beside the target, unless a pair of that page tests the field itself."""
    cases = [case for case in row.cases if case.pair.scored]
    targets = {(case.pair.present, case.pair.field) for case in cases}
    return {
        (case.pair.present, name)
        for case in cases
        for name, outcome in case.others.items()
        if case.twin == "present" and outcome in (_RIGHT if right else UNTRUE)
    } - targets


def worse_and_better(changes: Sequence[Change], *, scored_only: bool = True) -> tuple[int, int]:
    directions = Counter(change.direction for change in changes if change.scored or not scored_only)
    return directions["worse"], directions["better"]


def _times_as_many(worse: int, better: int, tests: int) -> float:
    """How much larger a suite would make this share of worse and better pages significant."""
    from scipy.stats import binom

    times = 1.1
    while 2 * binom.cdf(round(better * times), round((worse + better) * times), 0.5) >= ALPHA / tests:
        times *= 1.1
    return times


def words(key: str) -> str:
    return key.replace("_", " ")


def changes_between(old: Row, new: Row) -> list[Change]:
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
