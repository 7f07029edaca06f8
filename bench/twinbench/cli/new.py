"""`twinbench new`."""

import typer

from twinbench.terminal import say

new = typer.Typer(help="Write a working runner or page type to edit.", no_args_is_help=True)


@new.command()
def runner(name: str) -> None:
    """Write runners/NAME.py."""
    from twinbench.adapters.catalog import new_runner

    print(new_runner(name))
    say(f"Edit it, then: twinbench run -e {name}")


@new.command()
def trap(name: str) -> None:
    """Write a page type: its template and its traps."""
    from twinbench.suites.synthetic.scaffold import new_trap

    paths = new_trap(name)
    print(*paths, sep="\n")
    say(f"Edit them, then: twinbench lint && twinbench run --suite {paths[-1].stem}")
