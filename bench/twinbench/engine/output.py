"""Chooses and guards the folder that paid replies are written to."""

import itertools
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path

from filelock import FileLock, Timeout

from twinbench.errors import InputError

RESULTS = Path("results")
_RESERVE_BYTES = 2 * 1024 * 1024


def slug(name: str) -> str:
    return re.sub("[^a-z0-9]+", "-", name.lower()).strip("-")


def default_folder(
    name: str, can_join: Callable[[Path], bool], left_unfinished: Callable[[Path], bool]
) -> Path:
    """Today's folder of this name. Answers go stale, so an earlier one is taken only to finish its work."""
    name, today = slug(name), date.today().isoformat()
    dated = re.compile(rf"\d{{4}}-\d\d-\d\d-{name}(-\d+)?")
    for folder in sorted(RESULTS.glob(f"*-{name}*"), reverse=True):
        with suppress(InputError):
            takes = can_join if folder.name.startswith(today) else left_unfinished
            if dated.fullmatch(folder.name) and takes(folder):
                return folder
    endings = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
    return next(path for ending in endings if not (path := RESULTS / f"{today}-{name}{ending}").exists())


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Create a folder and be its only writer. The lock ends with the process, however that ends."""
    if folder.is_file():
        raise InputError(f"{folder}: a file, where a folder is needed")
    created = not folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / ".lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise InputError(f"{folder}: another twinbench process is writing to this folder") from None
    try:
        yield
    finally:
        lock.release()
        # Work that was refused before it wrote anything leaves no folder behind.
        if created and set(folder.iterdir()) <= {folder / ".lock"}:
            (folder / ".lock").unlink(missing_ok=True)
            folder.rmdir()


class Reserve:
    """Disk space set aside, and given up when the disk fills so that the replies in flight still fit."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._path = folder / ".reserve"
        # On a disk too full for all of it, the part that was written still serves.
        with suppress(OSError):
            self._path.write_bytes(bytes(_RESERVE_BYTES))

    def release(self) -> None:
        self._path.unlink(missing_ok=True)
