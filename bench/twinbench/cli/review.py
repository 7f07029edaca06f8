"""`twinbench review`: see what `twin` cut, and overrule it."""

from pathlib import Path
from typing import Annotated

import typer

from twinbench.cli.options import Names
from twinbench.terminal import printable, say


def review(
    folder: Annotated[Path, typer.Argument(help="A suite folder that `twin` made.")],
    names: Annotated[
        Names,
        typer.Argument(help="Show these: a pair's id, a field, a site or a page. Default: the doubtful."),
    ] = None,
    show_all: Annotated[bool, typer.Option("--all", help="Show the scored pairs too.")] = False,
    score: Annotated[Names, typer.Option(metavar="NAME", help="Score these pairs. Repeatable.")] = None,
    skip: Annotated[Names, typer.Option(metavar="NAME", help="Do not score these. Repeatable.")] = None,
) -> None:
    """Show what was cut from saved pages, and overrule which pairs are scored."""
    from twinbench.render.figures import counted
    from twinbench.suites.real.review import described, overrule, pairs_named
    from twinbench.suites.suite_folder import read_suite

    if score or skip:
        changed = overrule(folder, score=score or (), skip=skip or ())
        for pair in changed:
            print(printable(f"{pair.id}: now {'scored' if pair.scored else 'not scored'}"))
        say(f"Changed {counted(len(changed), 'pair')}.")
        return
    suite = read_suite(folder)
    unscored = [pair for pair in suite.pairs if not pair.scored]
    named = [pair for name in names or () for pair in pairs_named(suite, name)]
    for pair in named or (suite.pairs if show_all else unscored):
        print(printable(described(folder, suite, pair)), end="\n\n")
    pairs = counted(len(suite.pairs), "pair")
    say(f"{len(unscored):,} of {pairs} not scored. Overrule with --score ID or --skip ID.")
