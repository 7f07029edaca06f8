"""`twinbench.audit`: fetches the sources, and asks the judge for the labels that answers lack."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Unpack

from twinbench.adapters.loader import Use
from twinbench.citations import chat_judge, local_judge
from twinbench.citations.answer_files import read_answers
from twinbench.citations.answers import CitedAnswer, Source, page_address
from twinbench.citations.judging import Judge, JudgeWork, Judging, journal_name, lacking
from twinbench.citations.report import Audit
from twinbench.citations.source_text import wall
from twinbench.engine.options import SendOptions, check_options, shared_settings
from twinbench.engine.output import RESULTS
from twinbench.engine.send import Sent, send
from twinbench.errors import InputError
from twinbench.files import Records
from twinbench.terminal import say

_TYPICAL_PAGE = 15_000


def audit(
    answers: Records,
    judge: str | Callable[..., Any] | None = None,
    *,
    question: str | None = None,
    debate: bool = False,
    statements_per_call: int | None = None,
    passage_size: int | None = None,
    allow_private: bool = False,
    **options: Unpack[SendOptions],
) -> Audit:
    """Score cited answers on DeepTRACE's eight metrics.

    `judge` is "local", a chat model, or a function from a prompt to a reply. It supplies only the labels
    that the answers lack. Without one, nothing is fetched, sent or written. Fetched sources and judgments
    are kept in `out`, so that a second audit asks only about what has changed.
    """
    check_options(options)
    found = read_answers(answers, question=question, debate=debate)
    if judge is None:
        if shared_settings(options) or statements_per_call or passage_size:
            raise InputError("those options are for a judge: name one with --judge")
        return Audit(found)

    chosen = open_judge(judge, statements_per_call, passage_size, options)
    folder = store_for(answers, options.get("out"))
    return Audit(found, label_answers(found, chosen, folder, allow_private, options))


def open_judge(use: Use, per_call: int | None, passage_size: int | None, options: SendOptions) -> Judge:
    settings = shared_settings(options)
    if isinstance(use, str) and use.strip().lower() == local_judge.NAME:
        if per_call or passage_size:
            raise InputError("--statements-per-call and --passage-size are for a chat model, not for local")
        return local_judge.LocalJudge(settings)
    return chat_judge.ChatJudge(use, settings, per_call, passage_size, options.get("dry_run", False))


def store_for(records: Records, out: str | Path | None) -> Path:
    """Not a dated folder: a judgment is about a text, and does not go stale."""
    name = Path(records).stem if isinstance(records, str | os.PathLike) else "answers"
    return Path(out or RESULTS / "audits" / name)


def label_answers(
    answers: Sequence[CitedAnswer], judge: Judge, folder: Path, allow_private: bool, options: SendOptions
) -> JudgeWork:
    needed = [
        source
        for answer in answers
        for number, source in enumerate(answer.sources, 1)
        if not source.unreadable and lacking(answer, number)
    ]
    for source in needed:
        if source.text is None and not source.url:
            source.unreadable = "it has neither a text nor a URL"
    missing = [source for source in needed if source.text is None and source.url]
    fetches = _fetch(missing, folder, allow_private, options.get("dry_run", False)) if missing else Sent()
    for source in needed:
        source.unreadable = source.unreadable or wall(source.text or "")
    work = ask_judge(judging_for(judge, answers, folder, options), options)
    return replace(
        work,
        estimates=[*fetches.estimates, *work.estimates],
        shortfalls=[*fetches.shortfalls, *work.shortfalls],
    )


def judging_for(judge: Judge, answers: Sequence[CitedAnswer], folder: Path, options: SendOptions) -> Judging:
    """An audit that version 0.1's local judge finished opens with its own judgments."""
    judging = Judging(judge, answers, folder)
    if judge.name == local_judge.NAME and judging.workload.backlog.keys:
        earlier = local_judge.LocalJudge(local_judge.FIRST_RELEASE | shared_settings(options))
        if (folder / journal_name(earlier)).exists():
            stored = Judging(earlier, answers, folder)
            if stored.workload.jobs and not stored.workload.backlog.keys:
                say(f"{folder}: judged by version 0.1's local judge; a new --out judges afresh")
                return stored
    return judging


def ask_judge(judging: Judging, options: SendOptions) -> JudgeWork:
    workload, dry_run = judging.workload, options.get("dry_run")
    sent = send([workload], workload.journal.parent, options) if workload.jobs or dry_run else Sent()
    if dry_run:
        return JudgeWork(workload.name, len(workload.jobs), estimates=sent.estimates)
    return replace(judging.apply(), **vars(sent))


def _fetch(sources: Sequence[Source], folder: Path, allow_private: bool, dry_run: bool) -> Sent:
    from twinbench.citations.fetching import apply_fetched, fetch_workload

    workload = fetch_workload(sources, folder, allow_private)
    sent = send([workload], folder, {"dry_run": dry_run}, announce="sources to fetch")
    apply_fetched(workload, sources)
    if dry_run and (unfetched := set(workload.backlog.keys)):
        say(f"A source that is not yet fetched is counted as {_TYPICAL_PAGE:,} characters.")
        for source in sources:
            if (address := page_address(source.url)) in unfetched:
                source.text, source.unreadable = address.ljust(_TYPICAL_PAGE, "."), None
    return sent
