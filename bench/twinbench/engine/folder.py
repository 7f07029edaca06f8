"""Guards a folder that paid replies are written to."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from twinbench.errors import InputError

_RESERVE_BYTES = 2 * 1024 * 1024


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


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file in one step, so that a crash leaves the old one or the new one."""
    draft = path.with_name(f".{path.name}.draft")
    draft.write_bytes(data)
    draft.replace(path)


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
