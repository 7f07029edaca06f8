"""Chooses the folder for work that names none. The day's replies are reused, and older ones are stale."""

import hashlib
import itertools
import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from datetime import date
from pathlib import Path
from typing import Any

from twinbench.engine.options import SendOptions
from twinbench.engine.output import RESULTS, Busy, locked, slug
from twinbench.engine.workload import Workload
from twinbench.errors import InputError
from twinbench.terminal import say

Workloads = Sequence[Workload[Any]]

_DATE = r"\d{4}-\d\d-\d\d"
# Long enough to mend an error after midnight, and too short for a nightly job to meet its last run.
_MEND_WITHIN_S = 6 * 3600


class Unfinished:
    """A mark in a dated folder, by which the same command may finish its work on a later day."""

    def __init__(self, folder: Path, workloads: Workloads) -> None:
        self._is_dated = re.match(_DATE, folder.name)
        self._path = folder / f".unfinished-{_digest(workloads)}"

    def __bool__(self) -> bool:
        if not self._path.exists():
            return False
        facts = self._path.stat()
        return bool(facts.st_size) or time.time() - facts.st_mtime < _MEND_WITHIN_S

    def begin(self) -> None:
        if self._is_dated:
            self._path.write_text("This command was interrupted.\n")

    def end(self, *, may_mend: bool) -> None:
        """An error that outlasts a second try must not keep old answers on the board."""
        if may_mend and self._is_dated:
            self._path.write_text("")
        else:
            self._path.unlink(missing_ok=True)


@contextmanager
def chosen_folder(
    options: SendOptions,
    name: str,
    can_join: Callable[[Path], bool],
    workloads_in: Callable[[Path], Workloads],
) -> Iterator[Path]:
    """Yield `out`, or else a dated folder that no other command is writing to, and keep it so."""
    if out := options.get("out"):
        yield Path(out)
        return
    workloads = workloads_in(Path())
    candidates = _candidates(slug(name), can_join, workloads_in, workloads)
    if options.get("dry_run"):
        yield next(candidates)
        return
    with ExitStack() as held:
        # In a folder of its own, the same command would buy everything a second time.
        lock = f".{slug(name)}-{_digest(workloads)}.lock"
        try:
            held.enter_context(locked(RESULTS, lock))
        except Busy:
            raise Busy("another twinbench process is running the same command here") from None
        held.callback((RESULTS / lock).unlink, missing_ok=True)
        for folder in candidates:
            with suppress(Busy):
                held.enter_context(locked(folder))
                break
        yield folder


def _candidates(
    name: str, can_join: Callable[[Path], bool], workloads_in: Callable[[Path], Workloads], asked: Workloads
) -> Iterator[Path]:
    def fits(folder: Path) -> bool:
        with suppress(InputError):
            return can_join(folder)
        return False

    def was_begun(folder: Path) -> bool:
        return any((folder / each.journal).exists() for each in asked) or bool(Unfinished(folder, asked))

    today = date.today().isoformat()
    named = [path for path in RESULTS.glob("*") if re.fullmatch(rf"{_DATE}-{name}(-\d+)?", path.name)]
    earlier = sorted((path for path in named if not path.name.startswith(today)), reverse=True)
    todays = sorted(path for path in named if path not in earlier and fits(path))
    if len(todays) > 1:
        todays.sort(key=lambda folder: sum(len(each.backlog.keys) for each in workloads_in(folder)))
    if not any(map(was_begun, todays)):
        last = next((folder for folder in earlier if was_begun(folder) and fits(folder)), None)
        if last and Unfinished(last, asked):
            say(
                f"{last}: finishing this command's work of {last.name[:10]}. To start anew, give a new --out."
            )
            yield last
        if last:
            say(
                f"{last} has replies from {last.name[:10]}. Answers go stale, so they are asked for again; "
                f"to reuse them instead, give --out {last}"
            )
    yield from todays
    endings = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
    yield from (path for ending in endings if not (path := RESULTS / f"{today}-{name}{ending}").exists())


def _digest(workloads: Workloads) -> str:
    asked = sorted((each.journal.name, list(each.jobs)) for each in workloads)
    return hashlib.sha256(ascii(asked).encode()).hexdigest()[:12]
