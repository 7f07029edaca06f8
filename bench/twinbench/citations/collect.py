"""`twinbench.collect`: puts questions to answer engines, and saves the answers for an audit."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, Unpack

import orjson
from pydantic import Field, model_validator

from twinbench.adapters.loader import distribute, find
from twinbench.citations.judging import prompt_key
from twinbench.citations.responses import SearchFailed, normalise
from twinbench.citations.search_engines import SearchEngine
from twinbench.engine.budget import estimate, request_cost, spent
from twinbench.engine.dated_folders import chosen_folder
from twinbench.engine.options import SendOptions, shared_settings
from twinbench.engine.send import Sent, send
from twinbench.engine.workload import Workload
from twinbench.errors import InputError
from twinbench.files import AnyCase, Record, Records, read_records, write_whole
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
class Collected(Sent):
    """Pass it to `audit`, as a path."""

    path: Path

    def __fspath__(self) -> str:
        return str(self.path)


def collect(
    engines: str | Sequence[str], questions: Records | None = None, **options: Unpack[SendOptions]
) -> Collected:
    """Ask each engine (`perplexity/effort/fast`) each question that the folder has no answer to."""
    asked = {
        prompt_key(each.question): each
        for _, each in read_records(QUESTIONS if questions is None else questions, _Question)
    }
    names = [engines] if isinstance(engines, str) else engines
    if not (asked and names):
        raise InputError(f"{questions}: has no questions" if names else "name at least one engine")
    shared, dry_run = shared_settings(options), options.get("dry_run", False)
    distribute(shared, [(find(name), {}) for name in names], "engine")
    budgeted = options.get("budget") is not None
    opened = (SearchEngine(name, shared, dry_run, budgeted) for name in names)
    chosen = {engine.fingerprint: engine for engine in opened}

    def workloads_in(folder: Path) -> list[Workload[str]]:
        jobs = {key: each.question for key, each in asked.items()}
        return [
            Workload(
                engine.name, engine, folder / "responses" / f"{fingerprint}.jsonl", jobs, str, engine.ask
            )
            for fingerprint, engine in chosen.items()
        ]

    with chosen_folder(options, "answers", _is_ours, workloads_in) as folder:
        path, workloads = folder / _ANSWERS, workloads_in(folder)
        if not _is_ours(folder):
            raise InputError(f"{path} was not collected here, and would be changed: choose another --out")
        if (budget := options.get("budget")) is not None:
            _advise_on_budget(workloads, budget)
        sent = send(workloads, folder, options, after=lambda: _add_answers(path, workloads, asked))
    return Collected(path, **vars(sent))


def _advise_on_budget(workloads: Sequence[Workload[str]], budget: float) -> None:
    """A request's worst case is many times its likely cost, so a budget that covers the estimate can fail."""
    waiting = [each.adapter for each in workloads if each.backlog.keys]
    worst = max((request_cost(each, "", at_most=True) or 0 for each in waiting), default=0)
    likely = sum(spent(each) + (estimate(each).cost_usd or 0) for each in workloads)
    if worst and budget < likely + worst:
        say(
            f"All the answers should cost about ${likely:.2f}, but one request could cost ${worst:.2f}, and "
            f"is sent only while the budget has room for that. To finish, give --budget "
            f"{math.ceil((likely + worst) * 10) / 10:.2f} or more."
        )


def _is_ours(folder: Path) -> bool:
    return (folder / "responses").exists() or not (folder / _ANSWERS).exists()


def _add_answers(path: Path, workloads: Sequence[Workload[str]], asked: Mapping[str, _Question]) -> None:
    """Other engines' answers, and answers to other questions, stay in the file."""
    earlier = [each.model_dump() for _, each in read_records(path, _Saved)] if path.exists() else []
    records = {(record["system"], record["question"]): record for record in earlier}
    for workload in workloads:
        entries = workload.entries()
        for key, question in asked.items():
            entry = entries.get(key)
            if entry and entry.reply and not entry.reply.text:
                say(f"{workload.name}: left out {question.question!r}: {entry.error}")
            elif entry and entry.reply:
                try:
                    answer = normalise(orjson.loads(entry.reply.text))
                except SearchFailed as error:
                    # Only the first release stored such a response as an answer.
                    say(f"{workload.name}: left out {question.question!r}: {error}")
                    records.pop((workload.name, question.question), None)
                    continue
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
