"""`twinbench check`."""

from pathlib import Path
from typing import Annotated

import typer

from twinbench.cli import options as sending
from twinbench.cli import options as suite_options


def check(
    run: Annotated[
        Path | None, typer.Argument(metavar="[RUN]", help="The run whose values to check.")
    ] = None,
    checker: Annotated[
        list[str] | None,
        typer.Option(
            "--checker", "-c", metavar="NAME", help="local, substring, a chat model or your own. Repeatable."
        ),
    ] = None,
    suite: suite_options.SuiteName = None,
    seed: suite_options.Seed = None,
    pairs: suite_options.Pairs = None,
    page_type: suite_options.PageTypes = None,
    kind: suite_options.Kinds = None,
    language: suite_options.Languages = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="With --suite: the folder to start or continue.")
    ] = None,
    format: Annotated[str, typer.Option(metavar="table|md|csv|json|html")] = "table",
    base_url: sending.BaseUrl = None,
    api_key_env: sending.ApiKeyEnv = None,
    settings: sending.Set = None,
    concurrency: sending.Concurrency = None,
    budget: sending.Budget = None,
    dry_run: sending.DryRun = False,
) -> None:
    """Measure checkers on a run's values, or on a suite's truths and decoys."""
    from twinbench.board.board import Board
    from twinbench.checking.experiment import check as check_values
    from twinbench.render.documents import checked_format
    from twinbench.reports import report

    checked_format(format, Board.formats)
    result = check_values(
        run,
        checker or (),
        suite=suite,
        seed=seed,
        pairs=pairs,
        page_types=page_type or (),
        kinds=kind or (),
        languages=language or (),
        out=out,
        base_url=base_url,
        api_key_env=api_key_env,
        settings=sending.parse_settings(settings),
        concurrency=concurrency,
        budget=budget,
        confirm=sending.asker(),
        dry_run=dry_run,
    )
    if dry_run:
        sending.print_estimates(result.estimates)
        return
    print(report(result).render(format))
    sending.exit_if_short(result.shortfalls)
