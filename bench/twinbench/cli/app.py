"""The `twinbench` command. Commands import their work when called, so `--help` loads none of it."""

import gc
import importlib
import pkgutil
import sys

import typer

from twinbench.cli import commands
from twinbench.errors import InputError
from twinbench.terminal import say

app = typer.Typer(
    help="An honesty benchmark for web extractors: do they invent what is not on the page?",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)


@app.callback()
def _root() -> None:
    pass


for module in pkgutil.iter_modules(commands.__path__):
    importlib.import_module(f"{commands.__name__}.{module.name}").register(app)


def main() -> None:
    # Imports and grading make many objects and few cycles, so frequent collection only costs time.
    gc.set_threshold(100_000)
    try:
        app(prog_name="twinbench")
    except InputError as error:
        say(f"twinbench: {error}")
        sys.exit(2)
    except OSError as error:
        say(f"twinbench: {error.filename}: {error.strerror}" if error.filename else f"twinbench: {error}")
        sys.exit(2)
    finally:
        gc.freeze()
