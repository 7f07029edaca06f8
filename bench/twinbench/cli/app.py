"""The `twinbench` command. Commands import their work when called, so `--help` loads none of it."""

import gc
import io
import sys
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from twinbench.cli import (
    audit,
    check,
    compare,
    fit,
    lint,
    listing,
    new,
    pages,
    report,
    review,
    run,
    twin,
    verify,
)
from twinbench.errors import InputError
from twinbench.terminal import say

_LONGEST_SUMMARY = 160
_JOBS = {
    "Run a leaderboard": ("run", "report", "compare", "list"),
    "Add an extractor or a page type": ("new", "pages", "lint"),
    "Test on your own pages": ("twin", "review"),
    "Check extracted values": ("verify", "check", "fit"),
    "Audit cited answers": ("audit", "collect", "score-judge"),
}


class _GroupedByJob(TyperGroup):
    # typer keeps the types of these arguments private.
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, self.commands))
        for job, names in _JOBS.items():
            with formatter.section(job):
                formatter.write_dl(
                    [
                        (name.ljust(width), self.commands[name].get_short_help_str(_LONGEST_SUMMARY))
                        for name in names
                    ]
                )


app = typer.Typer(
    cls=_GroupedByJob,
    help="An honesty benchmark for web extractors: do they invent what is not on the page?",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
    pretty_exceptions_enable=False,
)
for command in (
    run.run,
    report.report,
    compare.compare,
    pages.pages,
    twin.twin,
    review.review,
    lint.lint,
    check.check,
    verify.verify,
    fit.fit,
    audit.audit,
    audit.collect,
    audit.score_judge,
):
    app.command()(command)
app.command("list")(listing.list_all)
app.add_typer(new.new, name="new")


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"twinbench {version('twinbench')}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    # Imports and grading make many objects and few cycles, so frequent collection only costs time.
    gc.set_threshold(25_000, 20, 50)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A saved report is UTF-8 whatever the locale. A terminal shows what it can.
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="replace")
    try:
        app(prog_name="twinbench")
    except InputError as error:
        say(f"twinbench: {error}")
        sys.exit(2)
    except OSError as error:
        say(f"twinbench: {error.filename}: {error.strerror}" if error.filename else f"twinbench: {error}")
        sys.exit(2)
    finally:
        # Spares the interpreter a last walk over everything that it is about to drop.
        gc.freeze()
