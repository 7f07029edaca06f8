"""Puts each result on disk."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from twinbench.engine.folder import Reserve
from twinbench.engine.jobs import Lane
from twinbench.engine.journal import Journal, encode
from twinbench.engine.secrets import Redactor

_LONGEST_MESSAGE = 400


class Recorder:
    def __init__(self, lanes: Sequence[Lane[Any]]) -> None:
        self.disk_error: str | None = None
        self._redact = Redactor(secret for lane in lanes for secret in lane.adapter.secrets)
        self._journals = {lane.journal: Journal(lane.journal) for lane in lanes}
        self._reserve = Reserve(lanes[0].journal.parent)

    def one_line(self, message: str) -> str:
        # Keys go first: cutting could leave half of one behind.
        line = " ".join(self._redact(message).split())
        return line if len(line) <= _LONGEST_MESSAGE else f"{line[:_LONGEST_MESSAGE]}…"

    def record(self, lane: Lane[Any], key: str, latency_s: float, facts: dict[str, Any]) -> bool:
        """Store a line. False if even the reserve had no room for it."""
        at = datetime.now(UTC).isoformat(timespec="seconds")
        line = encode({"key": key, "at": at, "latency_s": round(latency_s, 4), **self._redact(facts)})
        journal = self._journals[lane.journal]
        try:
            journal.append(line)
        except (OSError, ValueError) as error:
            self.disk_error = self.disk_error or f"cannot write {lane.journal}: {error}"
            self._reserve.release()
            try:
                journal.overflow()
                journal.append(line)
            except OSError:
                return False
        return True

    def close(self) -> None:
        self._reserve.release()
        for journal in self._journals.values():
            journal.close()
