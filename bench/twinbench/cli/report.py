"""`twinbench report`."""

from pathlib import Path
from typing import Annotated

import typer

import twinbench
from twinbench.cli.options import AnyFormat, Names


def report(
    runs: Annotated[list[Path], typer.Argument(metavar="RUN...", help="Runs on one suite merge.")],
    format: AnyFormat = "table",
    extractor: Annotated[
        Names, typer.Option("--extractor", "-e", metavar="NAME", help="Only this one. Repeat it for more.")
    ] = None,
    condition: Annotated[Names, typer.Option(metavar="NAME", help="Only this condition.")] = None,
    kind: Annotated[Names, typer.Option(metavar="NAME", help="Only this kind of extractor.")] = None,
    sort: Annotated[
        str, typer.Option(metavar="KEY", help="both-right, fabricated, found, cost, latency or name.")
    ] = "both-right",
    max_fabricated: Annotated[
        str | None,
        typer.Option(metavar="RATE", help="Keep rows whose upper bound is within this, such as 10%."),
    ] = None,
    min_found: Annotated[
        str | None, typer.Option(metavar="RATE", help="Keep rows that found this much. A choice needs 80%.")
    ] = None,
    cheapest: Annotated[bool, typer.Option("--cheapest", help="Keep the cheapest that qualifies.")] = False,
    by: Annotated[
        Names,
        typer.Option(metavar="GROUP", help="Break down by field, site, page-type, kind, language or trap."),
    ] = None,
    details: Annotated[
        bool, typer.Option("--details", help="Add costs, paired tests, and the checkers' other tables.")
    ] = False,
    trend: Annotated[bool, typer.Option("--trend", help="Show the runs over time, not merged.")] = False,
    published: Annotated[bool, typer.Option("--published", help="Add the study's rows, apart.")] = False,
    failures: Annotated[
        bool, typer.Option("--failures", help="List failing cases and their replies.")
    ] = False,
    replies: Annotated[
        bool, typer.Option("--replies", help="One row per reply, instead of the board.")
    ] = False,
    outcome: Annotated[
        Names, typer.Option(metavar="NAME", help="List the replies with this outcome.")
    ] = None,
    prompts: Annotated[bool, typer.Option("--prompts", help="List replies with their prompts.")] = False,
    include_real: Annotated[
        bool, typer.Option("--include-real", help="Show real pages' content, prompts and replies.")
    ] = False,
) -> None:
    """Print the verdict and the board of stored runs."""
    listing = failures or replies or outcome or prompts
    board = twinbench.report(
        runs,
        extractors=extractor or (),
        conditions=condition or (),
        kinds=kind or (),
        sort=sort,
        max_fabricated=max_fabricated,
        min_found=min_found,
        cheapest=cheapest,
        by=by or (),
        details=details,
        published=published,
        include_real=include_real,
        trend=trend,
    )
    if not listing:
        print(board.render(format))
    elif failures and not outcome:
        print(board.failures(prompts=prompts).render(format))
    else:
        print(board.replies(*outcome or (), prompts=prompts).render(format))
