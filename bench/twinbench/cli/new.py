"""`twinbench new`."""

import typer

import twinbench
from twinbench.terminal import say

new = typer.Typer(help="Write a working runner or page type to edit.", no_args_is_help=True)


@new.command()
def runner(name: str) -> None:
    """Write runners/NAME.py."""
    print(twinbench.new_runner(name))
    say(f"Edit it, then: twinbench run -e {name}")


@new.command()
def trap(name: str) -> None:
    """Write a page type: its template and its traps."""
    paths = twinbench.new_trap(name)
    print(*paths, sep="\n")
    say(f"Edit them, then: twinbench lint {name} && twinbench run --suite {name}")
