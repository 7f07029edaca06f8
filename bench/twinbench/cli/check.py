"""`twinbench check`."""

from pathlib import Path
from typing import Annotated

import typer

import twinbench
from twinbench.cli.options import AnyFormat, Flags, Names, finish, send_flags, suite_flags, takes


@takes(pages=suite_flags, sending=send_flags)
def check(
    pages: Flags,
    sending: Flags,
    run: Annotated[
        Path | None, typer.Argument(metavar="[RUN]", help="The run whose values to check.")
    ] = None,
    checker: Annotated[
        Names,
        typer.Option(
            "--checker", "-c", metavar="NAME", help="local, substring, a chat model or your own. Repeatable."
        ),
    ] = None,
    format: AnyFormat = "table",
) -> None:
    """Measure checkers on a run's values, or on a suite's truths and decoys."""
    result = twinbench.check(run, checker or (), **pages, **sending)
    finish(result, lambda: twinbench.report(result).render(format), sending)
