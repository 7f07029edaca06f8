"""`twinbench.collect`: puts questions to answer engines, and saves the answers for an audit."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Annotated, Any, Literal

import orjson
from pydantic import Field, model_validator

from twinbench.adapters.loader import find
from twinbench.adapters.shared_settings import distribute, shared_settings
from twinbench.citations.answer_files import AnyCase, Record, Records, read_records
from twinbench.citations.judging import prompt_key
from twinbench.citations.responses import normalise
from twinbench.citations.search_engines import SearchEngine
from twinbench.engine.budget import Estimate, approve, estimate
from twinbench.engine.folder import locked, write_whole
from twinbench.engine.journal import read_journal
from twinbench.engine.send import execute
from twinbench.engine.workload import Limits, Unanswered, Workload
from twinbench.errors import InputError
from twinbench.terminal import say

QUESTIONS = Path(__file__).with_name("questions.jsonl")
_ANSWERS = "answers.jsonl"


class _Question(Record):
    question: str = Field(pattern=r"\S")
    type: Annotated[Literal["debate", "expertise"] | None, AnyCase] = None
    debate: bool | None = None

    @model_validator(mode="after")
    def _marked(self) -> "_Question":
        if self.type is None and self.debate is None:
            raise ValueError('needs "type": "debate" or "expertise"')
        return self


@dataclass(frozen=True)
class Collected:
    """Pass it to `audit`, as a path."""

    path: Path
    estimates: Sequence[Estimate] = ()
    """What a dry run would send."""
    shortfalls: Sequence[Unanswered] = ()

    def __fspath__(self) -> str:
        return str(self.path)


def collect(
    engines: str | Sequence[str],
    questions: Records | None = None,
    *,
    out: str | Path | None = None,
    base_url: str | None = None,
    api_key_env: str | None = None,
    settings: Mapping[str, Any] | None = None,
    concurrency: int | None = None,
    budget: float | None = None,
    confirm: Callable[[float], bool] | None = None,
    dry_run: bool = False,
) -> Collected:
    """Ask each engine (`perplexity/preset/fast-search`) each question that the folder has no answer to."""
    asked = {
        prompt_key(each.question): each
        for _, each in read_records(QUESTIONS if questions is None else questions, _Question)
    }
    names = [engines] if isinstance(engines, str) else engines
    if not (asked and names):
        raise InputError(f"{questions}: has no questions" if names else "name at least one engine")
    shared = shared_settings(settings, base_url, api_key_env)
    distribute(shared, [(find(name), {}) for name in names], "engine")
    chosen = {
        engine.fingerprint: engine for engine in (SearchEngine(name, shared, dry_run) for name in names)
    }

    def workloads_in(folder: Path) -> list[Workload[str]]:
        jobs = {key: each.question for key, each in asked.items()}
        return [
            Workload(
                engine.name, engine, folder / "responses" / f"{fingerprint}.jsonl", jobs, str, engine.ask
            )
            for fingerprint, engine in chosen.items()
        ]

    folder = Path(out) if out else _default_folder(workloads_in)
    limits = Limits(concurrency, budget, confirm)
    if dry_run:
        return Collected(
            folder / _ANSWERS, estimates=[estimate(workload) for workload in workloads_in(folder)]
        )
    with locked(folder):
        if (folder / _ANSWERS).exists() and not (folder / "responses").exists():
            raise InputError(
                f"{folder / _ANSWERS} was not collected here, and would be changed: choose another --out"
            )
        workloads = workloads_in(folder)
        approve(workloads, limits)
        say(f"{folder}: {sum(len(workload.backlog.keys) for workload in workloads):,} requests to send")
        shortfalls = execute(workloads, limits)
        _add_answers(folder / _ANSWERS, workloads, asked)
    return Collected(folder / _ANSWERS, shortfalls=shortfalls)


def _default_folder(workloads_in: Callable[[Path], list[Workload[str]]]) -> Path:
    """The latest collection if these engines left it unfinished, or else today's: answers go stale."""
    for folder in sorted(Path("results").glob("????-??-??-answers"))[-1:]:
        workloads = workloads_in(folder)
        if all(workload.journal.exists() for workload in workloads) and any(
            workload.backlog.keys for workload in workloads
        ):
            return folder
    return Path("results", f"{date.today()}-answers")


def _add_answers(path: Path, workloads: Sequence[Workload[str]], asked: Mapping[str, _Question]) -> None:
    """Other engines' answers, and answers to other questions, stay in the file."""
    earlier = [each.model_dump() for _, each in read_records(path, _Saved)] if path.exists() else []
    records = {(record["system"], record["question"]): record for record in earlier}
    for workload in workloads:
        entries = read_journal(workload.journal, workload.adapter.settings.price)
        for key, question in asked.items():
            entry = entries.get(key)
            if entry and entry.reply and not entry.reply.text:
                say(f"{workload.name}: left out {question.question!r}: {entry.error}")
            elif entry and entry.reply:
                answer = normalise(orjson.loads(entry.reply.text))
                records[workload.name, question.question] = {
                    "system": workload.name,
                    "question": question.question,
                    "debate": question.type == "debate" if question.type else question.debate,
                    "answer": answer.text,
                    "sources": [
                        {"number": each.label, "url": each.url, "title": each.title}
                        for each in answer.sources
                    ],
                    "source_list": answer.source_list,
                    "collected_at": entry.at,
                    "cost_usd": entry.cost_usd,
                }
    write_whole(path, b"".join(orjson.dumps(record) + b"\n" for record in records.values()))


class _Saved(Record, extra="allow"):
    system: str
    question: str
