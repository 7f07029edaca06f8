"""`twinbench fit`."""

from pathlib import Path
from typing import Annotated

import typer

import twinbench
from twinbench.terminal import say


def fit(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write the fit to.")],
    tune: Annotated[
        bool, typer.Option(help="Tune the entailment model again too, which takes most of the time.")
    ] = True,
) -> None:
    """Rebuild the model of the `local` checker. One ships, so few people need this."""
    twinbench.fit(out, tune=tune)
    say(f"Use it with: --checker local --set fitted={out}")
