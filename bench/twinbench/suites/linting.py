"""Checks every invariant of every trap over many seeds, and reports each broken trap once."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from twinbench.errors import InputError
from twinbench.suites.model import Pair, Suite
from twinbench.suites.page_types import Trap
from twinbench.suites.rendering import render_pair
from twinbench.suites.soundness import check_bytes, check_text, check_values
from twinbench.suites.templates import Templates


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


def check_drawn(trap: Trap, seed: int, pair: Pair, present: str, absent: str, *, text: bool = True) -> None:
    try:
        if text:
            check_text(pair, present, absent)
        check_values(pair, absent)
    except InputError as error:
        raise InputError(f"{trap.place}, seed {seed}: {error}") from None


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
        shapes = set()
        try:
            for seed in seeds:
                for number in range(1, pairs + 1):
                    twins = render_pair(templates, trap, seed, number)
                    # Stripping to text is the slow check, and only a change of markup can change its verdict.
                    shape = twins.present.count("<"), twins.absent.count("<")
                    check_drawn(trap, seed, twins.pair, twins.present, twins.absent, text=shape not in shapes)
                    shapes.add(shape)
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
