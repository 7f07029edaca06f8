"""`twinbench run`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from twinbench.cli import options as sending
from twinbench.cli import options as suite_options
from twinbench.terminal import say

if TYPE_CHECKING:
    from twinbench.runs.run import RunResult

_ADD_A_MODEL = """
Those extractors need no key. To add a model:
  twinbench run -e hf/HuggingFaceTB/SmolLM2-360M-Instruct   (needs the local extra)
  twinbench run -e openrouter/z-ai/glm-5.3                  (OPENROUTER_API_KEY)
  twinbench run -e openai-api/MODEL --base-url http://localhost:11434/v1"""


def run(
    config: Annotated[
        Path | None, typer.Argument(metavar="[CONFIG.yaml]", help="Settings per extractor.")
    ] = None,
    extractor: Annotated[
        list[str] | None,
        typer.Option("--extractor", "-e", metavar="RUNNER[/TARGET]", help="Repeat it to add more."),
    ] = None,
    suite: suite_options.SuiteName = None,
    seed: suite_options.Seed = None,
    pairs: suite_options.Pairs = None,
    page_type: suite_options.PageTypes = None,
    kind: suite_options.Kinds = None,
    language: suite_options.Languages = None,
    repeats: Annotated[int | None, typer.Option(metavar="N", help="Send each request this often.")] = None,
    condition: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="with, without, or one from the config.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The run folder to start or continue.")
    ] = None,
    base_url: sending.BaseUrl = None,
    api_key_env: sending.ApiKeyEnv = None,
    settings: sending.Set = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where you have published the suite's pages/ folder.")
    ] = None,
    concurrency: sending.Concurrency = None,
    budget: sending.Budget = None,
    ready_only: Annotated[
        bool, typer.Option("--ready-only", help="Leave out extractors that lack a key or a library.")
    ] = False,
    dry_run: sending.DryRun = False,
) -> None:
    """Send twin pages to extractors, and print the board."""
    from twinbench.runs.run import run as run_extractors

    result = run_extractors(
        [name for names in extractor or () for name in names.split(",")],
        config=config,
        suite=suite,
        seed=seed,
        pairs=pairs,
        page_types=page_type or (),
        kinds=kind or (),
        languages=language or (),
        repeats=repeats,
        conditions=condition or (),
        out=out,
        base_url=base_url,
        api_key_env=api_key_env,
        settings=sending.parse_settings(settings),
        public_url=public_url,
        concurrency=concurrency,
        budget=budget,
        confirm=sending.asker(),
        ready_only=ready_only,
        dry_run=dry_run,
    )
    if dry_run:
        sending.print_estimates(result.estimates, _precision(result))
        return
    from twinbench.reports import report

    print(report(result).render("table"))
    if not (config or extractor):
        say(_ADD_A_MODEL)
    sending.exit_if_short(result.shortfalls)


def _precision(result: "RunResult") -> str:
    from twinbench.stats.intervals import expected_half_width

    scored = [pair.trap for pair in result.suite.pairs if pair.scored]
    if not scored:
        return "No pair is scored, so there will be no rates."
    traps = len(set(scored))
    widths = expected_half_width(traps, round(len(scored) * result.repeats / traps))
    spread = " to ".join(dict.fromkeys(f"±{width * 100:.0f}" for width in widths))
    size = f"{len(scored):,} scored pairs of {traps:,} traps"
    return f"{size}: at a rate of 20%, expect intervals of {spread} points."
