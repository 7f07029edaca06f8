"""The work that the engine is given, and what it says of it."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Generic, TypeVar

from twinbench.adapters.adapter import Adapter
from twinbench.adapters.reply import Answer
from twinbench.engine.journal import read_journal
from twinbench.errors import InputError

Task = TypeVar("Task")


@dataclass(frozen=True)
class Backlog:
    keys: list[str]
    """Jobs with no reply. Those that failed before come last, so that they block no others."""
    blank_tries: dict[str, int]
    spent_usd: float


@dataclass(frozen=True)
class Workload(Generic[Task]):
    """One adapter's jobs. A job whose key has a reply in the journal is never sent again."""

    name: str
    adapter: Adapter
    journal: Path
    """The caller names it after everything that can change an answer and is not in the job keys."""
    jobs: Mapping[str, Task]
    prompt: Callable[[Task], str]
    """The text that is sent: it is stored with the reply, and costs are estimated from it."""
    send: Callable[[Task], Awaitable[Answer]]

    @cached_property
    def backlog(self) -> Backlog:
        entries = read_journal(self.journal, self.adapter.settings.price)
        failed = {key: entry for key, entry in entries.items() if entry.reply is None and key in self.jobs}
        return Backlog(
            keys=[key for key in self.jobs if key not in entries] + list(failed),
            blank_tries={key: entry.blank_tries for key, entry in failed.items()},
            spent_usd=sum(entry.cost_usd or 0 for entry in entries.values()),
        )


@dataclass(frozen=True)
class Limits:
    concurrency: int | None = None
    """The ceiling on requests in flight per endpoint."""
    budget: float | None = None
    """In dollars, counting what these workloads have already spent in their journals."""
    confirm: Callable[[float], bool] | None = None
    """GivenClaim, with the estimate, before dear work that has no budget."""

    def __post_init__(self) -> None:
        if self.concurrency is not None and self.concurrency < 1:
            raise InputError("concurrency must be at least 1")
        if self.budget is not None and not self.budget >= 0:
            raise InputError("the budget must be 0 dollars or more")


@dataclass(frozen=True)
class Unanswered:
    """A workload's requests that still have no reply."""

    name: str
    missing: int
    cause: str
