"""A suite on disk: `pages/`, which is safe to publish, and beside it the answer key, `pairs.jsonl`."""

import json
import sys
import threading
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from pathlib import Path, PurePosixPath
from typing import Any, Self
from zlib import crc32

from cachetools import LRUCache
from filelock import FileLock
from pydantic import ConfigDict, field_validator, model_validator

from twinbench.errors import InputError
from twinbench.files import MAX_PAGE_BYTES, MB, plain_key, read_bytes, read_jsonl, read_text, write_whole
from twinbench.suites.suite import TWINS, Pair, Suite

PAIRS_FILE = "pairs.jsonl"
# The largest page must fit, and a character can take four bytes in memory.
_PAGE_CACHE_BYTES = 4 * MAX_PAGE_BYTES + MB
_PAGE_CACHE_LOCK = threading.Lock()


class _Row(Pair):
    """A pair as anyone may write it: without `fields`, the target alone is asked for."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _ask_for_the_target(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        row = {plain_key(key): value for key, value in data.items()}
        name = str(row.get("field"))
        description = row.get("description") or f"The {name.replace('_', ' ')}"
        target = {"name": name, "type": row.get("type"), "description": description, "unit": row.get("unit")}
        target["options"] = row.get("options") or ()
        return data if row.get("fields") else {**row, "fields": [target]}

    @field_validator("present", "absent")
    @classmethod
    def _under_pages(cls, written: str) -> str:
        path = PurePosixPath(written.replace("\\", "/"))
        if len(path.parts) < 2 or path.parts[0] != "pages" or ".." in path.parts or not written.isprintable():
            raise ValueError("expected a path inside pages/, such as pages/a1.html")
        return str(path)

    @model_validator(mode="after")
    def _target_is_asked(self) -> Self:
        if not any((field.name, field.type) == (self.field, self.type) for field in self.fields):
            raise ValueError(f"fields has no {self.type} field named {self.field!r}")
        if not self.truth.strip():
            raise ValueError("truth is blank")
        return self


class PageFiles(Mapping[str, str]):
    """Saved pages can add up to gigabytes, so only those last used stay in memory."""

    def __init__(self, folder: Path, paths: Iterable[str]) -> None:
        self._folder = folder.resolve()
        self._checksums: dict[str, int | None] = dict.fromkeys(paths)
        self._recent: LRUCache[str, str] = LRUCache(_PAGE_CACHE_BYTES, sys.getsizeof)

    def only(self, paths: Iterable[str]) -> "PageFiles":
        fewer = copy(self)
        fewer._checksums = {path: self._checksums[path] for path in paths}
        return fewer

    def __getitem__(self, path: str) -> str:
        checksum = self._checksums[path]
        with _PAGE_CACHE_LOCK:
            if path not in self._recent:
                self._recent[path] = self._read(path, checksum)
            return self._recent[path]

    def _read(self, path: str, first_checksum: int | None) -> str:
        file = _inside(self._folder, path)
        data = read_bytes(file, MAX_PAGE_BYTES)
        checksum = crc32(data)
        if first_checksum not in (None, checksum):
            raise InputError(f"{file}: changed while it was in use; undo that, or start again")
        self._checksums[path] = checksum
        try:
            return data.decode()
        except UnicodeDecodeError:
            raise InputError(f"{file}: not UTF-8 text; save the page as UTF-8") from None

    def __iter__(self) -> Iterator[str]:
        return iter(self._checksums)

    def __len__(self) -> int:
        return len(self._checksums)


def _inside(resolved_folder: Path, path: str) -> Path:
    file = (resolved_folder / path).resolve()
    if not file.is_relative_to(resolved_folder / "pages"):
        raise InputError(f"{resolved_folder / path}: leads outside {resolved_folder / 'pages'}")
    return file


def read_suite(folder: str | Path) -> Suite:
    """Read a suite or run folder. Each page is read, byte for byte, when it is needed."""
    folder = Path(folder)
    if not (folder / PAIRS_FILE).is_file():
        raise InputError(f"{folder}: not a suite folder, since it has no {PAIRS_FILE}")
    pairs: dict[str, Pair] = {}
    for place, row in read_jsonl(folder / PAIRS_FILE, _Row):
        if row.id in pairs:
            raise InputError(f"{place}: the id {row.id!r} is given twice")
        pairs[row.id] = Pair.model_construct(**vars(row))
    if not pairs:
        raise InputError(f"{folder / PAIRS_FILE}: there are no pairs in it")
    paths = [pair.path(twin) for pair in pairs.values() for twin in TWINS]
    return Suite(folder.resolve().name, None, tuple(pairs.values()), PageFiles(folder, paths))


def write_suite(suite: Suite, folder: str | Path) -> None:
    """Write a suite, or grow the part of it that is there. Other files are left alone."""
    folder = Path(folder)
    key = folder / PAIRS_FILE
    new_pairs = _not_yet_in(folder, suite) if key.exists() else suite.pairs
    for file, path in _missing_pages(suite, folder.resolve()).items():
        file.write_bytes(suite.pages[path].encode())
    _protect_line_endings(folder)
    if new_pairs:
        # Lines already there stay as they are, with any keys of the user's own.
        old_lines = [key.read_bytes().rstrip()] if key.exists() else []
        # Last and in one step, so that a folder with a key has every page the key names.
        write_whole(key, b"\n".join([*old_lines, *(pair.as_line() for pair in new_pairs), b""]))


def _protect_line_endings(folder: Path) -> None:
    """Pages are known by their bytes, which git's autocrlf would change."""
    attributes = folder / ".gitattributes"
    if not attributes.exists():
        attributes.write_bytes(b"/pages/** -text\n")


def _missing_pages(suite: Suite, folder: Path) -> dict[Path, str]:
    """The files to write, with their folders made. Nothing is made if any page would be overwritten."""
    paths = dict.fromkeys(pair.path(twin) for pair in suite.pairs for twin in TWINS)
    parents = {name: _inside(folder, name) for name in {path.rpartition("/")[0] for path in paths}}
    taken = {name for name, parent in parents.items() if parent.exists()}
    missing = {}
    for path in paths:
        parent, _, name = path.rpartition("/")
        file = parents[parent] / name
        if parent in taken and (file.exists() or file.is_symlink()):
            old, new = _inside(folder, path).read_bytes(), suite.pages[path].encode()
            if old == new:
                continue
            # The start of a page is what an interrupted write leaves.
            if not new.startswith(old):
                raise InputError(f"{file} is there already, with other content; choose another folder")
        missing[file] = path
    for directory in parents.values():
        directory.mkdir(parents=True, exist_ok=True)
    return missing


def _not_yet_in(folder: Path, suite: Suite) -> tuple[Pair, ...]:
    def identity(pair: Pair) -> dict[str, object]:
        return {**vars(pair), "why": None, "kind": None}

    ours = {pair.id: pair for pair in suite.pairs}
    for pair in read_suite(folder).pairs:
        if pair.id not in ours or identity(ours.pop(pair.id)) != identity(pair):
            raise InputError(
                f"{folder} holds another suite, whose pair {pair.id!r} would be lost; choose another folder"
            )
    return tuple(ours.values())


class SuiteFolder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._key = folder / PAIRS_FILE
        self._pairs: dict[str, Pair] = {}
        self._size_read = 0

    def add(self, pair: Pair, pages: Mapping[str, str]) -> Pair | None:
        """Return the pair that was there already, if any. Several processes may add to one folder at once."""
        (self._folder / "pages").mkdir(parents=True, exist_ok=True)
        with FileLock(self._folder / ".twin.lock"):
            there = self._known_pairs().get(pair.id)
            # A user's ruling stands, and so does the first file name of a page that was saved twice.
            settled = {"scored", "why", "site", "page"}
            if there and there.model_dump(exclude=settled) != pair.model_dump(exclude=settled):
                raise InputError(
                    f"{self._key} has this page and field already, with other details; "
                    f"twin into a new folder, or delete the line of {pair.id} to replace that pair"
                )
            _protect_line_endings(self._folder)
            # Pages first, so that the key never names a page that is missing.
            for path, html in pages.items():
                (self._folder / path).write_bytes(html.encode())
            if not there:
                self._append(pair)
        return there

    def set_scored(self, scored: Mapping[str, bool]) -> None:
        """Change only that key, in the lines of these pairs."""
        with FileLock(self._folder / ".twin.lock"):
            lines = []
            for line in filter(str.strip, read_text(self._key).split("\n")):
                row = json.loads(line)
                if row.get("id") in scored:
                    line = json.dumps(row | {"scored": scored[row["id"]]}, ensure_ascii=False)
                lines.append(line)
            write_whole(self._key, "\n".join([*lines, ""]).encode())

    def _known_pairs(self) -> dict[str, Pair]:
        if self._key.exists() and (size := self._key.stat().st_size) != self._size_read:
            blank = not self._key.read_bytes().strip()
            self._pairs = {} if blank else {pair.id: pair for pair in read_suite(self._folder).pairs}
            self._size_read = size
        return self._pairs

    def _append(self, pair: Pair) -> None:
        with self._key.open("a+b") as key:
            # An editor may have saved the last line without its line end.
            key.seek(max(self._size_read - 1, 0))
            line_end = b"" if key.read(1) in (b"", b"\n") else b"\n"
            key.write(line_end + pair.as_line() + b"\n")
        self._pairs[pair.id] = pair
        self._size_read = self._key.stat().st_size
