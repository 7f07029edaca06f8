"""`twinbench twin`: make pairs of saved pages."""

import os
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from twinbench.cli.options import Flags, takes, value_flags
from twinbench.errors import InputError
from twinbench.terminal import printable, say

if TYPE_CHECKING:
    from twinbench.suites.real.twin import Results

_OUTCOMES = ("scored", "doubtful", "refused")


@takes(label=value_flags)
def twin(
    label: Flags,
    page: Annotated[
        Path,
        typer.Argument(help="A saved page (.html, .mhtml), a folder of them, or a CSV or JSONL manifest."),
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The suite folder to add to; made if missing.")],
    schema: Annotated[
        Path | None, typer.Option(metavar="FILE.json", help="A JSON Schema of the record to ask for.")
    ] = None,
    labels: Annotated[
        Path | None,
        typer.Option(metavar="FILE.jsonl", help="Records that you trust, each with its page's file or url."),
    ] = None,
    decoy: Annotated[str | None, typer.Option(help="A look-alike on the page, to count copies of.")] = None,
    options: Annotated[str | None, typer.Option(metavar="A,B", help="The values of an enum.")] = None,
    workers: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Processes to use. Default: one for each core.")
    ] = None,
) -> None:
    """Turn saved pages into pairs, by cutting every statement of one value out of a copy.

    Without --value or --labels, the labels come from each page's structured data. With a manifest, the
    options fill the cells that a row leaves empty.
    """
    from twinbench.suites.real.results import Refusal
    from twinbench.suites.real.twin import plan, twin_each

    jobs = plan(page, label | {"decoy": decoy, "options": options}, schema, labels)
    planned = [job for job in jobs if not isinstance(job, Refusal)]
    by_hand = not planned or any(job.label for job in planned)
    # Labels that were typed get a full report each, and should all work. Of found ones, some never do.
    counts: Counter[tuple[str, str]] = Counter()
    for results in _with_progress(twin_each(jobs, out, workers or _cores()), len(jobs)):
        for result in results:
            if isinstance(result, Refusal):
                if result.page == page and len(results) == 1:
                    raise InputError(result.reason)
                counts[result.field or "", "refused"] += 1
                print(printable(str(result)))
            else:
                pair = result.pair
                counts[pair.field, "scored" if pair.scored else "doubtful"] += 1
                doubt = "" if pair.scored else f"; doubtful: {pair.why}"
                print(
                    printable(str(result) if by_hand else f"{result.page}, {pair.field}: {pair.truth}{doubt}")
                )
    scored, doubtful, refused = (
        sum(n for (_, kind), n in counts.items() if kind == each) for each in _OUTCOMES
    )
    if not by_hand:
        asked = [field.name for job in planned[:1] if job.schema for field in job.schema.fields]
        _summarise(counts, asked, len(jobs), out)
    elif len(jobs) > 1 or refused:
        say(f"{scored + doubtful} of {len(jobs)} rows are pairs in {out}; {refused} refused.")
    if doubtful:
        say(f"Doubtful pairs are not sent or scored. To see or overrule them: twinbench review {out}")
    if (refused and by_hand) or not (scored or doubtful):
        raise typer.Exit(1)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _with_progress(results: Iterable["Results"], total: int) -> Iterator["Results"]:
    from rich import progress as bars
    from rich.console import Console

    if not sys.stderr.isatty():
        for done, each in enumerate(results, 1):
            yield each
            if done % 25 == 0:
                say(f"{done:,} of {total:,} pages")
        return
    columns = bars.BarColumn(), bars.MofNCompleteColumn(), bars.TimeRemainingColumn()
    console = Console(stderr=True, soft_wrap=True)
    with bars.Progress(*columns, console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
        yield from bar.track(results, total)


def _summarise(counts: Counter[tuple[str, str]], asked: list[str], pages: int, out: Path) -> None:
    from twinbench.render.figures import counted
    from twinbench.render.tables import Column, Section, Table
    from twinbench.render.terminal_tables import terminal_section

    fields = [field for field in dict.fromkeys(field for field, _ in counts) if field]
    rows = [[field, *(f"{counts[field, outcome]:,}" for outcome in _OUTCOMES)] for field in fields]
    notes = []
    if unlabelled := counts["", "refused"]:
        notes.append(
            f"{counted(unlabelled, 'page')} gave no label. Give records that you trust with --labels."
        )
    if uncut := [name for name in asked if name not in fields]:
        notes.append(f"Asked for, but cut from no page: {', '.join(uncut)}.")
    table = Table([Column("field", "names"), *map(Column, _OUTCOMES)], rows)
    print()
    print(terminal_section(Section(f"Pairs in {out}, from {counted(pages, 'page')}", table, notes)))
