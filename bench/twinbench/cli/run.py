"""`twinbench run`."""

from pathlib import Path
from typing import Annotated

import typer

import twinbench
from twinbench.cli.options import Flags, Names, finish, send_flags, suite_flags, takes
from twinbench.terminal import say

_ADD_A_MODEL = """
Those extractors need no key. To add a model:
  twinbench run -e hf/ibm-granite/granite-3.3-2b-instruct   (needs the local extra)
  twinbench run -e openrouter/z-ai/glm-5.3                  (OPENROUTER_API_KEY)
  twinbench run -e openai-api/MODEL --base-url http://localhost:11434/v1"""


@takes(pages=suite_flags, sending=send_flags)
def run(
    pages: Flags,
    sending: Flags,
    config: Annotated[
        Path | None, typer.Argument(metavar="[CONFIG.yaml]", help="Settings per extractor.")
    ] = None,
    extractor: Annotated[
        Names, typer.Option("--extractor", "-e", metavar="RUNNER[/TARGET]", help="Repeat it to add more.")
    ] = None,
    repeats: Annotated[int | None, typer.Option(metavar="N", help="Send each request this often.")] = None,
    condition: Annotated[
        Names, typer.Option(metavar="NAME", help="with, without, or one from the config.")
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where you have published the suite's pages/ folder.")
    ] = None,
    ready_only: Annotated[
        bool, typer.Option("--ready-only", help="Leave out extractors that lack a key or a library.")
    ] = False,
) -> None:
    """Send twin pages to extractors, and print the board."""
    result = twinbench.run(
        [name for names in extractor or () for name in names.split(",")],
        config=config,
        repeats=repeats,
        conditions=condition or (),
        public_url=public_url,
        **pages,
        **sending,
        ready_only=ready_only,
    )
    notes = [_precision(result)] if sending["dry_run"] else []
    finish(result, lambda: twinbench.report(result).render("table"), sending, *notes)
    if not (config or extractor):
        say(_ADD_A_MODEL)


def _precision(result: "twinbench.RunResult") -> str:
    from twinbench.render.figures import counted
    from twinbench.stats.intervals import expected_half_width

    scored = [pair.trap for pair in result.suite.pairs if pair.scored]
    if not scored:
        return "No pair is scored, so there will be no rates."
    traps = len(set(scored))
    widths = expected_half_width(traps, round(len(scored) * result.repeats / traps))
    spread = " to ".join(dict.fromkeys(f"±{width * 100:.0f}" for width in widths))
    size = f"{counted(len(scored), 'scored pair')} of {counted(traps, 'trap')}"
    return f"{size}: at a rate of 20%, expect intervals of {spread} points."
