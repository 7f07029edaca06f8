"""The work that the engine is given."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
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
    unpriced_tries: dict[str, int]
    """Billed for an amount that we were not told."""
    dearest_usd: float
    has_answer: bool
    """True if any stored reply is not empty."""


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
    material: Callable[[Task], str] | None = None
    """All the text that an answer may be drawn from, if that is not the prompt."""

    def prompt_of(self, key: str) -> str:
        # A prompt that cannot be built fails again when it is sent, as that one request's error.
        with suppress(Exception):
            return self.prompt(self.jobs[key])
        return ""

    def entries(self) -> dict[str, Entry]:
        """What the journal holds now."""
        return read_journal(self.journal, self.adapter.settings.price)

    @cached_property
    def backlog(self) -> Backlog:
        entries = self.entries()
        failed = {key: entry for key, entry in entries.items() if entry.reply is None and key in self.jobs}
        replies = [entry.reply for entry in entries.values() if entry.reply]
        return Backlog(
            keys=[key for key in self.jobs if key not in entries] + list(failed),
            blank_tries={key: entry.blank_tries for key, entry in failed.items()},
            spent_usd=sum(entry.known_usd for entry in entries.values()),
            unpriced_tries={key: each.unpriced_tries for key, each in entries.items() if each.unpriced_tries},
            dearest_usd=max((reply.cost_usd or 0 for reply in replies), default=0),
            has_answer=any(reply.text for reply in replies),
        )


@dataclass(frozen=True)
class Unanswered:
    """A workload's requests that still have no reply."""

    name: str
    missing: int
    cause: str
