"""Guards the folder that paid replies are written to."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from twinbench.errors import InputError

RESULTS = Path("results")
_RESERVE_BYTES = 2 * 1024 * 1024


class Busy(InputError):
    """Another process has the folder."""


def slug(name: str) -> str:
    return re.sub("[^a-z0-9]+", "-", name.lower()).strip("-")


@contextmanager
def locked(folder: Path, name: str = ".lock") -> Iterator[None]:
    """Create a folder and be its only writer. The lock ends with the process, however that ends."""
    if folder.is_file():
        raise InputError(f"{folder}: a file, where a folder is needed")
    created = not folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    # One object for each path, so that a thread may take again what it holds.
    lock = FileLock(folder.resolve() / name, is_singleton=True)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise Busy(f"{folder}: another twinbench process is writing to this folder") from None
    try:
        yield
    finally:
        lock.release()
        # Work that was refused before it wrote anything leaves no folder behind.
        with suppress(OSError):
            if created and set(folder.iterdir()) <= {folder / name}:
                (folder / name).unlink(missing_ok=True)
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
