"""Adds pairs to a suite folder one at a time, at a cost that does not grow with the pages already there."""

from collections.abc import Mapping
from pathlib import Path

import orjson
from filelock import FileLock

from twinbench.errors import InputError
from twinbench.suites.folder import PAIRS_FILE, read_suite
from twinbench.suites.suite import Pair


class SuiteFolder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._key = folder / PAIRS_FILE
        self._pairs: dict[str, Pair] = {}
        self._size_read = 0

    def add(self, pair: Pair, pages: Mapping[str, str]) -> bool:
        """Return whether the pair is new. Several processes may add to one folder at once."""
        (self._folder / "pages").mkdir(parents=True, exist_ok=True)
        with FileLock(self._folder / ".twin.lock"):
            there = self._known_pairs().get(pair.id)
            if there and there != pair:
                raise InputError(
                    f"{self._key} has this page and field already, with other details; "
                    f"to replace that pair, delete the line of {pair.id}"
                )
            # Pages first, so that the key never names a page that is missing.
            for path, html in pages.items():
                (self._folder / path).write_bytes(html.encode())
            if not there:
                self._append(pair)
        return not there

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
            key.write(line_end + orjson.dumps(vars(pair)) + b"\n")
        self._pairs[pair.id] = pair
        self._size_read = self._key.stat().st_size
