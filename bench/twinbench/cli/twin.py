"""`twinbench twin`: make pairs of saved pages."""

from pathlib import Path
from typing import Annotated

import typer

import twinbench
from twinbench.cli.options import Flags, takes, value_flags
from twinbench.errors import InputError
from twinbench.terminal import printable, say


@takes(label=value_flags)
def twin(
    label: Flags,
    page: Annotated[Path, typer.Argument(help="A saved page (.html, .html.gz), or a CSV or JSONL manifest.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The suite folder to add to; made if missing.")],
    decoy: Annotated[str | None, typer.Option(help="A look-alike on the page, to count copies of.")] = None,
) -> None:
    """Turn a saved page into a pair, by cutting every statement of one value out of a copy.

    With a manifest, the options fill the cells that a row leaves empty.
    """
    from twinbench.suites.real.labels import MANIFEST_SUFFIXES

    if page.suffix.lower() not in MANIFEST_SUFFIXES:
        if None in (label["field"], label["type"], label["value"]):
            raise InputError("a page needs --field, --type and --value")
        print(printable(str(twinbench.twin(page, out=out, decoy=decoy, **label))))
        return
    results = twinbench.twin_manifest(page, out=out, decoy=decoy, **label)
    for result in results:
        print(printable(str(result)))
    refused = sum(isinstance(result, twinbench.Refusal) for result in results)
    say(f"{len(results) - refused} of {len(results)} rows are pairs in {out}; {refused} refused.")
    if refused:
        raise typer.Exit(1)
