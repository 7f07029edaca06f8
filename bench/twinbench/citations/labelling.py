"""Gets answers the labels that they lack: fetch the sources, then ask the judge."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from twinbench.adapters.loader import Use
from twinbench.citations import chat_judge, local_judge
from twinbench.citations.answer_files import Records
from twinbench.citations.answers import CitedAnswer, Source, page_address
from twinbench.citations.judging import Judge, Judging, lacking
from twinbench.citations.source_text import wall
from twinbench.engine.budget import Estimate, approve, estimate
from twinbench.engine.folder import locked
from twinbench.engine.send import execute
from twinbench.engine.workload import Limits, Unanswered
from twinbench.errors import InputError
from twinbench.terminal import say

_TYPICAL_PAGE = 15_000


@dataclass(frozen=True)
class Work:
    """What a judge did, or in a dry run would do."""

    judge: str
    requests: int
    cost_usd: float | None = None
    estimates: Sequence[Estimate] = ()
    shortfalls: Sequence[Unanswered] = ()


def open_judge(
    use: Use, settings: Mapping[str, Any], per_call: int | None, passage_size: int | None, dry_run: bool
) -> Judge:
    if isinstance(use, str) and use.strip().lower() == local_judge.NAME:
        if per_call or passage_size:
            raise InputError("--statements-per-call and --passage-size are for a chat model, not for local")
        return local_judge.LocalJudge(settings)
    return chat_judge.ChatJudge(
        use,
        settings,
        chat_judge.STATEMENTS_PER_CALL if per_call is None else per_call,
        chat_judge.PASSAGE_SIZE if passage_size is None else passage_size,
        dry_run,
    )


def store_for(records: Records, out: str | Path | None) -> Path:
    name = Path(records).stem if isinstance(records, str | os.PathLike) else "answers"
    return Path(out or Path("results", "audits", name))


def label_answers(
    answers: Sequence[CitedAnswer],
    judge: Judge,
    folder: Path,
    limits: Limits,
    allow_private: bool,
    dry_run: bool,
) -> Work:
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
    fetches = _fetch(missing, folder, allow_private, dry_run) if missing else []
    for source in needed:
        source.unreadable = source.unreadable or wall(source.text or "")
    return ask_judge(Judging(judge, answers, folder), limits, dry_run, fetches)


def ask_judge(judging: Judging, limits: Limits, dry_run: bool, fetches: Sequence[Estimate] = ()) -> Work:
    workload = judging.workload
    if dry_run:
        return Work(workload.name, len(workload.jobs), estimates=[*fetches, estimate(workload)])
    shortfalls = []
    if workload.jobs:
        with locked(workload.journal.parent):
            approve([workload], limits)
            say(f"{workload.journal.parent}: {len(workload.backlog.keys):,} requests to send")
            shortfalls = execute([workload], limits)
    return Work(workload.name, len(workload.jobs), judging.apply(), shortfalls=shortfalls)


def _fetch(sources: Sequence[Source], folder: Path, allow_private: bool, dry_run: bool) -> list[Estimate]:
    from twinbench.citations.fetching import apply_fetched, fetch_workload

    workload = fetch_workload(sources, folder, allow_private)
    if not dry_run:
        with locked(folder):
            say(f"{folder}: {len(workload.backlog.keys):,} sources to fetch")
            execute([workload], Limits())
    apply_fetched(workload, sources)
    if dry_run and (unfetched := set(workload.backlog.keys)):
        say(f"A source that is not yet fetched is counted as {_TYPICAL_PAGE:,} characters.")
        for source in sources:
            if (address := page_address(source.url)) in unfetched:
                source.text, source.unreadable = address.ljust(_TYPICAL_PAGE, "."), None
    return [estimate(workload)]
