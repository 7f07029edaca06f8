"""Finds templates, traps and runners: the built-in ones and the user's, on equal terms."""

from collections.abc import Callable
from pathlib import Path

from twinbench.errors import InputError

_PACKAGE = Path(__file__).resolve().parent
# A wheel holds the content folders inside the package; a checkout holds them at its root.
BUILT_IN = _PACKAGE if (_PACKAGE / "traps").is_dir() else _PACKAGE.parents[1]


def content_files(folder: str, *suffixes: str, key: Callable[[Path], str]) -> dict[str, list[Path]]:
    """Group a content folder's files by name, built-in first. Pass a group to `only` before using it."""
    found: dict[str, list[Path]] = {}
    for root in dict.fromkeys((BUILT_IN, Path.cwd().resolve())):
        for path in sorted((root / folder).glob("[!.]*")):
            if path.suffix.lower() in suffixes and path.is_file():
                found.setdefault(key(path), []).append(path)
    return found


def only(name: str, paths: list[Path]) -> Path:
    """Return the file behind a name, refusing two different ones rather than shadowing either."""
    first, *others = paths
    for other in others:
        if other.read_bytes() != first.read_bytes():
            raise InputError(f"{other} and {first} are different files named {name!r}: rename yours")
    return first
