"""The work that the engine is given."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Generic, TypeVar

from twinbench.adapters.adapter import Adapter
from twinbench.adapters.reply import Answer
from twinbench.engine.journal import Entry, read_journal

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

    def entries(self) -> dict[str, Entry]:
        """What the journal holds now."""
        return read_journal(self.journal, self.adapter.settings.price)

    @cached_property
    def backlog(self) -> Backlog:
        entries = self.entries()
        failed = {key: entry for key, entry in entries.items() if entry.reply is None and key in self.jobs}
        return Backlog(
            keys=[key for key in self.jobs if key not in entries] + list(failed),
            blank_tries={key: entry.blank_tries for key, entry in failed.items()},
            spent_usd=sum(entry.cost_usd or 0 for entry in entries.values()),
        )


@dataclass(frozen=True)
class Unanswered:
    """A workload's requests that still have no reply."""

    name: str
    missing: int
    cause: str
