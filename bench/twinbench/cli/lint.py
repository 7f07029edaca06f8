"""`twinbench lint`"""

from typing import Annotated

import typer

from twinbench.cli.options import Kinds, Languages, PageTypes, SuiteName
from twinbench.errors import InputError
from twinbench.terminal import printable


def lint(
    name: Annotated[str | None, typer.Argument(metavar="[NAME|DIR]", help="The same as --suite.")] = None,
    suite: SuiteName = None,
    seeds: Annotated[int, typer.Option(metavar="N", min=1, help="How many seeds to try.")] = 20,
    page_types: PageTypes = None,
    kinds: Kinds = None,
    languages: Languages = None,
) -> None:
    """Check that traps make sound twins: every trap, or one page type, suite or folder."""
    from twinbench.render.figures import counted
    from twinbench.suites import loading as api

    if name and suite:
        raise InputError("name one suite, as the argument or with --suite")
    report = api.lint(
        name or suite, seeds=seeds, page_types=page_types or (), kinds=kinds or (), languages=languages or ()
    )
    for problem in report.problems:
        print(printable(problem))
    verdict = "all sound" if report.ok else f"{len(report.problems):,} to mend"
    print(f"Checked {counted(report.traps, 'trap')}, {counted(report.pairs, 'pair')}: {verdict}.")
    raise typer.Exit(0 if report.ok else 1)
