"""Checks every invariant of every trap over many seeds, and reports each broken trap once."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from twinbench.errors import InputError
from twinbench.suites.soundness import check_bytes, check_text, check_typed_times, check_values
from twinbench.suites.suite import Pair, Suite
from twinbench.suites.synthetic.measures import Duration
from twinbench.suites.synthetic.page_types import Trap
from twinbench.suites.synthetic.rendering import Twins, render_pair
from twinbench.suites.synthetic.templates import Templates


@dataclass
class LintReport:
    traps: int = 0
    pairs: int = 0
    """How many were found sound."""
    problems: list[str] = field(default_factory=list)
    """Each names the file, the trap and the cause."""

    @property
    def ok(self) -> bool:
        return not self.problems


class DrawnChecks:
    """Checks one trap's pairs. Stripping to text is slow, so it is done once for each shape of markup."""

    def __init__(self, trap: Trap) -> None:
        self._trap = trap
        self._shapes: set[tuple[int, int]] = set()

    def check(self, twins: Twins, seed: int) -> None:
        pair, shape = twins.pair, (twins.present.count("<"), twins.absent.count("<"))
        try:
            if shape not in self._shapes:
                check_text(pair, twins.present, twins.absent)
            check_values(pair, twins.absent)
            if pair.type == "duration" and not isinstance(self._trap.recipes[pair.field].generator, Duration):
                check_typed_times(pair, twins.absent)
        except InputError as error:
            raise InputError(f"{self._trap.place}, seed {seed}: {error}") from None
        self._shapes.add(shape)


def check_stored(suite: Suite, pair: Pair, *, thoroughly: bool) -> None:
    present, absent = suite.html(pair, "present"), suite.html(pair, "absent")
    try:
        check_bytes(pair, present, absent)
        if thoroughly:
            check_text(pair, present, absent)
            check_values(pair, absent)
    except InputError as error:
        raise InputError(f"{suite.name}, pair {pair.id!r}: {error}") from None


def lint_traps(report: LintReport, traps: Iterable[Trap], seeds: range, pairs: int) -> None:
    templates = Templates()
    for trap in traps:
        report.traps += 1
        checks = DrawnChecks(trap)
        try:
            for seed in seeds:
                for number in range(1, pairs + 1):
                    checks.check(render_pair(templates, trap, seed, number), seed)
                    report.pairs += 1
        except InputError as error:
            report.problems.append(str(error))


def lint_stored(suite: Suite) -> LintReport:
    report = LintReport(traps=len({pair.trap for pair in suite.pairs}))
    for pair in suite.pairs:
        try:
            check_stored(suite, pair, thoroughly=True)
            report.pairs += 1
        except InputError as error:
            report.problems.append(str(error))
    return report
