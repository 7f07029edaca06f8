"""`twinbench compare`."""

from pathlib import Path
from typing import Annotated

import typer

import twinbench
from twinbench.cli.options import Names, TextFormat
from twinbench.terminal import say


def compare(
    baseline: Annotated[Path, typer.Argument(metavar="RUN", help="The baseline.")],
    candidate: Annotated[Path | None, typer.Argument(metavar="[RUN]", help="The candidate.")] = None,
    extractor: Annotated[
        Names,
        typer.Option(
            "--extractor", "-e", metavar="NAME", help="Once: only this one. Twice: baseline, then candidate."
        ),
    ] = None,
    condition: Annotated[Names, typer.Option(metavar="NAME", help="Only this condition.")] = None,
    fail_on_regression: Annotated[
        bool,
        typer.Option(
            "--fail-on-regression",
            help="Exit 1 if a page newly fails; for a model or paid API, if a rate is significantly worse.",
        ),
    ] = False,
    allow: Annotated[int, typer.Option(metavar="N", min=0, help="How many pages may newly fail.")] = 0,
    tolerance: Annotated[
        str, typer.Option(metavar="RATE", help="How far errors and unusable replies may rise, such as 1%.")
    ] = "0%",
    every_change: Annotated[bool, typer.Option("--all", help="List every page that changed.")] = False,
    format: TextFormat = "table",
) -> None:
    """Set two runs, or two extractors, side by side."""
    from twinbench.reports import USUAL_CHANGES

    comparison = twinbench.compare(
        baseline,
        candidate,
        extractors=extractor or (),
        conditions=condition or (),
        tolerance=tolerance,
        allow=allow,
        most_changes=None if every_change else USUAL_CHANGES,
    )
    print(comparison.render(format))
    if fail_on_regression and not comparison.passed:
        say("The gate is not met.")
        raise typer.Exit(1)
