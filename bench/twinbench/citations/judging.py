"""What the audit needs of a judge, and the requests that it sends one."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from twinbench.adapters.adapter import Adapter
from twinbench.adapters.reply import Answer
from twinbench.citations.answers import CitedAnswer, Statement
from twinbench.engine.journal import total_cost
from twinbench.engine.send import Sent
from twinbench.engine.workload import Workload


@dataclass(frozen=True)
class SupportRequest:
    """One request about some claims and one part of a source."""

    prompt: str
    claims: Sequence[int]
    read: Callable[[str], Sequence[bool | None]]
    """From the reply, a verdict for each of those claims."""


@dataclass(frozen=True)
class LabelRequest:
    prompt: str
    apply: Callable[[str], None]


@dataclass(frozen=True)
class JudgeWork(Sent):
    """What a judge did, or in a dry run would do."""

    judge: str
    requests: int
    cost_usd: float | None = None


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
            journal=folder / f"judgments-{judge.fingerprint}.jsonl",
            jobs={prompt_key(prompt): prompt for prompt in prompts},
            prompt=str,
            send=judge.send,
        )

    def apply(self) -> float | None:
        """Fill in what the replies say, and return what they cost."""
        entries = self.workload.entries()

        def reply_to(prompt: str) -> str:
            entry = entries.get(prompt_key(prompt))
            return entry.reply.text if entry and entry.reply else ""

        for label in self._labels:
            label.apply(reply_to(label.prompt))
        for column in self._columns:
            verdicts: list[set[bool | None]] = [set() for _ in column.statements]
            for request in column.requests:
                for claim, verdict in zip(
                    request.claims, request.read(reply_to(request.prompt)), strict=True
                ):
                    verdicts[claim].add(verdict)
            for statement, found in zip(column.statements, verdicts, strict=True):
                if True in found or None not in found:
                    statement.support[column.source] = True in found
        return total_cost(entries[key] for key in self.workload.jobs if key in entries)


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
