"""`twinbench audit`, and the two commands that serve it: `collect` and `score-judge`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import twinbench
from twinbench.cli.options import AnyFormat, Flags, TextFormat, finish, send_flags, takes
from twinbench.terminal import say

if TYPE_CHECKING:
    from twinbench.citations.judging import JudgeWork

_JUDGE_HELP = "local, or a chat model such as openrouter/z-ai/glm-5.3."
PassageSize = Annotated[
    int | None, typer.Option(metavar="N", help="Characters of a source in one call. [default: 40000]")
]


@takes(sending=send_flags)
def audit(
    sending: Flags,
    answers: Annotated[Path, typer.Argument(metavar="ANSWERS.jsonl", help="Or one pasted answer, as .md.")],
    judge: Annotated[str | None, typer.Option(metavar="NAME", help=_JUDGE_HELP)] = None,
    format: AnyFormat = "table",
    question: Annotated[
        str | None, typer.Option(metavar="TEXT", help="What a pasted answer answers.")
    ] = None,
    debate: Annotated[bool, typer.Option("--debate", help="That question has two sides.")] = False,
    statements_per_call: Annotated[
        int | None, typer.Option(metavar="N", help="1 makes a call for each pair. [default: 40]")
    ] = None,
    passage_size: PassageSize = None,
    allow_private: Annotated[
        bool, typer.Option("--allow-private", help="Fetch sources from private addresses too.")
    ] = False,
) -> None:
    """Measure whether answers' sources support what they say."""
    from twinbench.engine.send import Sent

    result = twinbench.audit(
        answers,
        judge,
        question=question,
        debate=debate,
        statements_per_call=statements_per_call,
        passage_size=passage_size,
        allow_private=allow_private,
        **sending,
    )
    finish(result.work or Sent(), lambda: result.render(format), sending)
    _fail_on_unreadable_replies(result.work)


def _fail_on_unreadable_replies(work: "JudgeWork | None") -> None:
    if work and work.unreadable_replies:
        say(
            f"{work.judge}: no verdict could be read in {work.unreadable_replies:,} of {work.requests:,} "
            "replies. They are kept, so try another judge, or other settings such as a higher max_tokens."
        )
        raise typer.Exit(1)


@takes(sending=send_flags)
def score_judge(
    sending: Flags,
    pairs: Annotated[Path, typer.Argument(metavar="PAIRS.jsonl", help="statement, source_text and label.")],
    judge: Annotated[str, typer.Option(metavar="NAME", help=_JUDGE_HELP)],
    format: TextFormat = "table",
    passage_size: PassageSize = None,
) -> None:
    """Score a citation judge against labelled pairs."""
    result = twinbench.score_judge(pairs, judge, passage_size=passage_size, **sending)
    finish(result.work, lambda: result.render(format), sending)
    _fail_on_unreadable_replies(result.work)


@takes(sending=send_flags)
def collect(
    sending: Flags,
    engine: Annotated[
        list[str],
        typer.Option("--engine", "-e", metavar="PROVIDER/MODEL", help="perplexity, openai or anthropic."),
    ],
    questions: Annotated[
        Path | None, typer.Argument(metavar="[QUESTIONS.jsonl]", help="[default: the 30 built-in ones]")
    ] = None,
) -> None:
    """Collect cited answers from search-enabled models."""
    result = twinbench.collect(engine, questions, **sending)
    finish(result, lambda: result.path, sending, "A rough figure: an engine decides how much to search.")
    say(f"Next: twinbench audit {result.path} --judge NAME")
