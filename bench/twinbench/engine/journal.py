"""Append-only files of raw replies: one JSON line for each reply, and each failure worth keeping."""

import codecs
import glob
import json
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import orjson

from twinbench.adapters.prices import Price, cost_of
from twinbench.adapters.reply import Reply
from twinbench.errors import InputError

_REPLY_KEYS = tuple(field.name for field in fields(Reply))


@dataclass(slots=True)
class Entry:
    """All that is stored about one job."""

    reply: Reply | None = None
    """None until it is answered. After three tries with no answer, its text is empty."""
    error: str | None = None
    """Why the last try failed, or why the reply is empty."""
    cost_usd: float | None = 0.0
    """Of every try that was billed, or may have been; None if any was unknown."""
    known_usd: float = 0.0
    unpriced_tries: int = 0
    credits: float | None = None
    billed_tries: int = 0
    blank_tries: int = 0
    latency_s: float | None = None
    at: str = ""
    prompt: str | None = None


def total_cost(entries: Iterable[Entry]) -> float | None:
    """None if any part of it is unknown."""
    costs = [entry.cost_usd for entry in entries]
    return None if None in costs else round(sum(filter(None, costs)), 12)


def reply_fields(reply: Reply) -> dict[str, Any]:
    return {key: value for key in _REPLY_KEYS if (value := getattr(reply, key)) is not None}


def read_journal(path: Path, price: Price | None = None, *, prompts: bool = False) -> dict[str, Entry]:
    """Read entries by job key. `price` costs the replies that were stored without a cost."""
    entries: dict[str, Entry] = {}
    for part in _parts(path):
        for number, line in _whole_lines(part):
            try:
                record = _checked(orjson.loads(line.removeprefix(codecs.BOM_UTF8)))
                entry = entries.setdefault(record["key"], Entry())
                _apply(record, entry, price, prompts)
            except (ValueError, KeyError, TypeError, AttributeError):
                raise InputError(f"{part}, line {number}: damaged; delete the line to ask again") from None
    return entries


def _checked(record: dict[str, Any]) -> dict[str, Any]:
    texts = (record["key"], record["at"], record.get("error") or "", record.get("prompt") or "")
    if not (all(isinstance(text, str) for text in texts) and isinstance(record["latency_s"], int | float)):
        raise TypeError("not a line of ours")
    return record


def _apply(record: Mapping[str, Any], entry: Entry, price: Price | None, prompts: bool) -> None:
    billed = record.get("reply", record.get("billed"))
    reply = None if billed is None else Reply(**billed)
    if reply is not None and (fault := reply.fault()):
        raise ValueError(fault)
    if reply is not None:
        cost = cost_of(reply, price)
        entry.known_usd += cost or 0
        entry.unpriced_tries += cost is None
        entry.cost_usd = None if entry.unpriced_tries else entry.known_usd
        entry.billed_tries += 1
        entry.blank_tries += "no_answer" in record
        if reply.credits is not None:
            entry.credits = (entry.credits or 0) + reply.credits
    if entry.reply is None:
        entry.reply = reply if "reply" in record else None
        entry.error = record.get("error")
        entry.latency_s = record["latency_s"]
        entry.at = record["at"]
        entry.prompt = record.get("prompt") if prompts else None


def _parts(path: Path) -> list[Path]:
    overflow = sorted(path.parent.glob(f"{glob.escape(path.stem)}.overflow-*.jsonl"))
    return [path, *overflow] if path.exists() else overflow


def _whole_lines(path: Path) -> Iterator[tuple[int, bytes]]:
    with path.open("rb") as file:
        for number, line in enumerate(file, 1):
            if line.strip() and not _is_torn(line):
                yield number, line


def _is_torn(line: bytes) -> bool:
    """A write that was cut short leaves a last line with no end."""
    if line.endswith(b"\n"):
        return False
    try:
        orjson.loads(line)
    except ValueError:
        return True
    return False


def encode(record: Mapping[str, Any]) -> bytes:
    try:
        return orjson.dumps(record, default=str, option=orjson.OPT_APPEND_NEWLINE)
    except TypeError:
        # Half a surrogate pair or a huge integer must not cost us a reply that is paid for.
        return json.dumps(record, ensure_ascii=False, default=str).encode(errors="replace") + b"\n"


class Journal:
    """Appends lines unbuffered, so that a killed process has lost none."""

    def __init__(self, path: Path) -> None:
        self._path = path
        path.parent.mkdir(parents=True, exist_ok=True)
        _end_last_line(path)
        self._file = path.open("ab", buffering=0)
        self._unsynced = False

    def append(self, line: bytes) -> None:
        while line:
            line = line[self._file.write(line) :]
        self._unsynced = True

    def sync(self) -> None:
        """So that a machine that loses power keeps them too."""
        if self._unsynced:
            self._unsynced = False
            # The writer may have closed it meanwhile, and some file systems cannot sync.
            with suppress(OSError, ValueError):
                os.fsync(self._file.fileno())

    def overflow(self) -> None:
        """Go on in a new file, after a failed write that may have left half a line in this one."""
        self._file.close()
        number = len(_parts(self._path))
        self._file = self._path.with_suffix(f".overflow-{number}.jsonl").open("xb", buffering=0)

    def close(self) -> None:
        self.sync()
        self._file.close()


def _end_last_line(path: Path) -> None:
    if not path.exists():
        return
    with path.open("r+b") as file:
        last = b"\n"
        for last in file:  # noqa: B007
            pass
        if _is_torn(last):
            file.truncate(file.tell() - len(last))
        elif not last.endswith(b"\n"):
            file.write(b"\n")
