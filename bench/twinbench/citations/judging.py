"""What the audit needs of a judge, and the requests that it sends one."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from twinbench.adapters.adapter import Adapter
from twinbench.adapters.reply import Answer
from twinbench.citations.answers import CitedAnswer, Reading, Statement
from twinbench.engine.journal import total_cost
from twinbench.engine.send import Sent
from twinbench.engine.workload import Workload

_NOT_READ = Reading(False, "The source has too few of the statement's words to be worth reading.")
_NO_REPLY = Reading(None, "The judge has not replied.")


@dataclass(frozen=True)
class SupportRequest:
    """One request about some claims and one part of a source."""

    prompt: str
    claims: Sequence[int]
    read: Callable[[str], Sequence[Reading]]
    """From the reply, a verdict for each of those claims."""


@dataclass(frozen=True)
class LabelRequest:
    prompt: str
    apply: Callable[[str], bool]
    """False if the reply has no label in it."""


@dataclass(frozen=True)
class JudgeWork(Sent):
    """What a judge did, or in a dry run would do."""

    judge: str
    requests: int
    cost_usd: float | None = None
    unreadable_replies: int = 0
    """Replies with no verdict in them. They are kept, and not bought again."""


class Judge(Protocol):
    name: str
    adapter: Adapter
    fingerprint: str
    """Changes with anything, besides the prompt, that can change a reply."""

    def can_read(self, text: str) -> bool: ...

    def label_requests(self, answer: CitedAnswer) -> Iterable[LabelRequest]:
        """Requests for the relevance, stances and confidence that an answer lacks.

        A judge that cannot tell filler from content requests nothing, and marks relevance as assumed.
        """

    def support_requests(self, question: str, claims: Sequence[str], text: str) -> Iterable[SupportRequest]:
        """A claim is supported if any request says so, and unsupported if all that cover it say not."""

    async def send(self, prompt: str) -> Answer: ...


@dataclass(frozen=True)
class _Column:
    """Some statements against one source."""

    statements: Sequence[Statement]
    source: int
    requests: Sequence[SupportRequest]


class Judging:
    """The requests that some answers need, and the filling in of their labels from the stored replies."""

    def __init__(self, judge: Judge, answers: Sequence[CitedAnswer], folder: Path) -> None:
        self._labels = [request for answer in answers for request in judge.label_requests(answer)]
        self._columns = [column for answer in answers for column in _columns(judge, answer)]
        prompts = [request.prompt for request in self._labels]
        prompts += [request.prompt for column in self._columns for request in column.requests]
        self.workload: Workload[str] = Workload(
            name=judge.name,
            adapter=judge.adapter,
            journal=folder / journal_name(judge),
            jobs={prompt_key(prompt): prompt for prompt in prompts},
            prompt=str,
            send=judge.send,
        )

    def apply(self) -> JudgeWork:
        """Fill in what the replies say."""
        entries = {key: entry for key, entry in self.workload.entries().items() if key in self.workload.jobs}
        replies = {self.workload.jobs[key]: entry.reply.text for key, entry in entries.items() if entry.reply}
        understood = {label.prompt for label in self._labels if label.apply(replies.get(label.prompt, ""))}
        for column in self._columns:
            readings: list[list[Reading]] = [[] for _ in column.statements]
            for request in column.requests:
                reply = replies.get(request.prompt)
                found = [_NO_REPLY] * len(request.claims) if reply is None else request.read(reply)
                if any(each.supports is not None for each in found):
                    understood.add(request.prompt)
                for claim, reading in zip(request.claims, found, strict=True):
                    readings[claim].append(reading)
            for statement, found in zip(column.statements, readings, strict=True):
                reading = statement.readings[column.source] = max(found, key=_weight, default=_NOT_READ)
                if reading.supports is not None:
                    statement.support[column.source] = reading.supports
        cost, unreadable = total_cost(entries.values()), len(replies.keys() - understood)
        return JudgeWork(self.workload.name, len(self.workload.jobs), cost, unreadable)


def _weight(reading: Reading) -> tuple[bool, bool, float]:
    """Support in any part of a source counts, and a part with no verdict might have held it."""
    return reading.supports is True, reading.supports is None, reading.score


def journal_name(judge: Judge) -> str:
    return f"judgments-{judge.fingerprint}.jsonl"


def prompt_key(prompt: str) -> str:
    return hashlib.sha256(prompt.encode(errors="replace")).hexdigest()[:24]


def lacking(answer: CitedAnswer, source: int) -> list[Statement]:
    """The statements that still need judging against a source."""
    return [each for each in answer.sentences if each.relevant is not False and source not in each.support]


def _columns(judge: Judge, answer: CitedAnswer) -> Iterator[_Column]:
    for number, source in enumerate(answer.sources, 1):
        statements = [each for each in lacking(answer, number) if judge.can_read(each.claim)]
        if statements and source.text and not source.unreadable and judge.can_read(source.text):
            requests = judge.support_requests(
                answer.question, [each.claim for each in statements], source.text
            )
            yield _Column(statements, number, list(requests))
