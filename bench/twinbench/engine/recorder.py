"""Writes the journals of one sending: keeps keys out of them, and survives a full disk or a kill."""

import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import orjson

from twinbench.adapters.redaction import Redactor
from twinbench.adapters.reply import Reply
from twinbench.engine.journal import Journal, encode, reply_fields
from twinbench.engine.output import Reserve

_LONGEST_MESSAGE = 400
_SYNC_EVERY_S = 1.0
_GRADED = ("text", "page_read")


class Recorder:
    def __init__(self, journals: Sequence[Path], secrets: Iterable[str]) -> None:
        self.disk_error: str | None = None
        self._redact = Redactor(secrets)
        self._journals = {path: Journal(path) for path in journals}
        self._in_flight: dict[Path, Journal] = {}
        self._reserve = Reserve(journals[0].parent)
        self._synced_at = time.monotonic()

    def one_line(self, message: str) -> str:
        # Keys go first: cutting could leave half of one behind.
        line = " ".join(self._redact(message).split())
        return line if len(line) <= _LONGEST_MESSAGE else f"{line[:_LONGEST_MESSAGE]}…"

    def stored(self, reply: Reply, given: Callable[[], str]) -> dict[str, Any]:
        """The reply without keys. `given` is the text that it may honestly repeat."""
        return {
            name: self._redact.in_answer(value, given) if name in _GRADED else self._redact(value)
            for name, value in reply_fields(reply).items()
        }

    def record(self, path: Path, key: str, latency_s: float, facts: dict[str, Any]) -> bool:
        """Store a line. False if even the reserve had no room for it."""
        if "prompt" in facts:
            facts["prompt"] = self._redact(facts["prompt"])
        line = _line(key, latency_s, facts)
        journal = self._journals[path]
        try:
            journal.append(line)
        except (OSError, ValueError) as error:
            self.disk_error = self.disk_error or f"cannot write {path}: {error}"
            self._reserve.release()
            try:
                journal.overflow()
                journal.append(line)
            except OSError:
                return False
        return True

    def note_flight(self, path: Path, key: str, may_cost: Reply | None) -> None:
        """Note what a request may cost as it leaves, and None once it is back."""
        # A full disk is met, and reported, by the journal itself.
        with suppress(OSError):
            if path not in self._in_flight:
                self._in_flight[path] = Journal(_flight_notes(path))
            self._in_flight[path].append(encode({"key": key, "billed": may_cost and reply_fields(may_cost)}))

    def sync(self) -> None:
        """Call it often, from another thread than the writer's, so that a slow disk delays no request."""
        if time.monotonic() - self._synced_at >= _SYNC_EVERY_S:
            for journal in self._journals.values():
                journal.sync()
            self._synced_at = time.monotonic()

    def close(self) -> None:
        self._reserve.release()
        for journal in (*self._journals.values(), *self._in_flight.values()):
            journal.close()
        for path in self._in_flight:
            with suppress(OSError):
                count_abandoned(path)


def count_abandoned(path: Path) -> None:
    """Store, as billed, the requests that were in flight when a sending was given up or killed."""
    notes = _flight_notes(path)
    if not notes.exists():
        return
    last_said = {}
    for line in notes.read_bytes().splitlines():
        with suppress(ValueError):
            note = orjson.loads(line)
            last_said[note["key"]] = note["billed"]
    journal = Journal(path)
    for key, billed in last_said.items():
        if billed is not None:
            journal.append(_line(key, 0, {"error": "the run ended before the reply came", "billed": billed}))
    journal.close()
    notes.unlink()


def _flight_notes(journal: Path) -> Path:
    return journal.with_suffix(".in-flight")


def _line(key: str, latency_s: float, facts: dict[str, Any]) -> bytes:
    at = datetime.now(UTC).isoformat(timespec="seconds")
    return encode({"key": key, "at": at, "latency_s": round(latency_s, 4), **facts})
