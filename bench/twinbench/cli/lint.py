"""`twinbench lint`"""

from typing import Annotated

import typer

import twinbench
from twinbench.cli.options import Flags, SuiteName, suite_filters, takes
from twinbench.errors import InputError
from twinbench.terminal import printable


@takes(filters=suite_filters)
def lint(
    filters: Flags,
    name: Annotated[str | None, typer.Argument(metavar="[NAME|DIR]", help="The same as --suite.")] = None,
    suite: SuiteName = None,
    seeds: Annotated[int, typer.Option(metavar="N", min=1, help="How many seeds to try.")] = 20,
) -> None:
    """Check that traps make sound twins: every trap, or one page type, suite or folder."""
    from twinbench.render.figures import counted

    if name and suite:
        raise InputError("name one suite, as the argument or with --suite")
    report = twinbench.lint(name or suite, seeds=seeds, **filters)
    for problem in report.problems:
        print(printable(problem))
    verdict = "all sound" if report.ok else f"{len(report.problems):,} to mend"
    print(f"Checked {counted(report.traps, 'trap')}, {counted(report.pairs, 'pair')}: {verdict}.")
    raise typer.Exit(0 if report.ok else 1)
