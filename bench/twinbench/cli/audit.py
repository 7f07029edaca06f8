"""`twinbench audit`, and the two commands that serve it: `collect` and `score-judge`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from twinbench.cli import options as sending
from twinbench.terminal import say

if TYPE_CHECKING:
    from twinbench.citations.labelling import Work
    from twinbench.render.documents import Document

_JUDGE_HELP = "local, or a chat model such as openrouter/z-ai/glm-5.3."
Store = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Keeps sources and judgments. [default: results/audits/FILE'S NAME]"),
]
PassageSize = Annotated[
    int | None, typer.Option(metavar="N", help="Characters of a source in one call. [default: 40000]")
]


def audit(
    answers: Annotated[Path, typer.Argument(metavar="ANSWERS.jsonl", help="Or one pasted answer, as .md.")],
    judge: Annotated[str | None, typer.Option(metavar="NAME", help=_JUDGE_HELP)] = None,
    format: Annotated[str, typer.Option(metavar="table|md|csv|json|html")] = "table",
    question: Annotated[
        str | None, typer.Option(metavar="TEXT", help="What a pasted answer answers.")
    ] = None,
    debate: Annotated[bool, typer.Option("--debate", help="That question has two sides.")] = False,
    out: Store = None,
    statements_per_call: Annotated[
        int | None, typer.Option(metavar="N", help="1 makes a call for each pair. [default: 40]")
    ] = None,
    passage_size: PassageSize = None,
    allow_private: Annotated[
        bool, typer.Option("--allow-private", help="Fetch sources from private addresses too.")
    ] = False,
    base_url: sending.BaseUrl = None,
    api_key_env: sending.ApiKeyEnv = None,
    settings: sending.Set = None,
    concurrency: sending.Concurrency = None,
    budget: sending.Budget = None,
    dry_run: sending.DryRun = False,
) -> None:
    """Measure whether answers' sources support what they say."""
    from twinbench.citations import audit as api
    from twinbench.citations.report import Audit
    from twinbench.render.documents import checked_format

    checked_format(format, Audit.formats)
    result = api.audit(
        answers,
        judge,
        question=question,
        debate=debate,
        out=out,
        statements_per_call=statements_per_call,
        passage_size=passage_size,
        allow_private=allow_private,
        base_url=base_url,
        api_key_env=api_key_env,
        settings=sending.parse_settings(settings),
        concurrency=concurrency,
        budget=budget,
        confirm=sending.asker(),
        dry_run=dry_run,
    )
    _finish(result, result.work, format, dry_run)


def score_judge(
    pairs: Annotated[Path, typer.Argument(metavar="PAIRS.jsonl", help="statement, source_text and label.")],
    judge: Annotated[str, typer.Option(metavar="NAME", help=_JUDGE_HELP)],
    format: Annotated[str, typer.Option(metavar="table|md|csv|json")] = "table",
    out: Store = None,
    passage_size: PassageSize = None,
    base_url: sending.BaseUrl = None,
    api_key_env: sending.ApiKeyEnv = None,
    settings: sending.Set = None,
    concurrency: sending.Concurrency = None,
    budget: sending.Budget = None,
    dry_run: sending.DryRun = False,
) -> None:
    """Score a citation judge against labelled pairs."""
    from twinbench.citations import agreement
    from twinbench.render.documents import checked_format

    checked_format(format, agreement.Agreement.formats)
    result = agreement.score_judge(
        pairs,
        judge,
        out=out,
        passage_size=passage_size,
        base_url=base_url,
        api_key_env=api_key_env,
        settings=sending.parse_settings(settings),
        concurrency=concurrency,
        budget=budget,
        confirm=sending.asker(),
        dry_run=dry_run,
    )
    _finish(result, result.work, format, dry_run)


def collect(
    engine: Annotated[
        list[str],
        typer.Option("--engine", "-e", metavar="PROVIDER/MODEL", help="perplexity, openai or anthropic."),
    ],
    questions: Annotated[
        Path | None, typer.Argument(metavar="[QUESTIONS.jsonl]", help="[default: the 30 built-in ones]")
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="The folder to start or continue.")] = None,
    base_url: sending.BaseUrl = None,
    api_key_env: sending.ApiKeyEnv = None,
    settings: sending.Set = None,
    concurrency: sending.Concurrency = None,
    budget: sending.Budget = None,
    dry_run: sending.DryRun = False,
) -> None:
    """Collect cited answers from search-enabled models."""
    from twinbench.citations import collect as collecting

    result = collecting.collect(
        engine,
        questions,
        out=out,
        base_url=base_url,
        api_key_env=api_key_env,
        settings=sending.parse_settings(settings),
        concurrency=concurrency,
        budget=budget,
        confirm=sending.asker(),
        dry_run=dry_run,
    )
    if dry_run:
        sending.print_estimates(result.estimates, "A rough figure: an engine decides how much to search.")
        return
    print(result.path)
    sending.exit_if_short(result.shortfalls)
    say(f"Next: twinbench audit {result.path} --judge NAME")


def _finish(document: "Document", work: "Work | None", format: str, dry_run: bool) -> None:
    if dry_run:
        sending.print_estimates(work.estimates if work else ())
        return
    print(document.render(format))
    sending.exit_if_short(work.shortfalls if work else ())
