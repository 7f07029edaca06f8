"""`twinbench fit`."""

from pathlib import Path
from typing import Annotated

import typer

import twinbench
from twinbench.terminal import say


def fit(out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write the fit to.")]) -> None:
    """Rebuild the model of the `local` checker. One ships, so few people need this."""
    twinbench.fit(out)
    say(f"Use it with: --checker local --set fitted={out}")
