"""`checks.json`: the checkers that a run folder has verdicts from."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

from twinbench.checking.checker import Checker, ReadyChecker, journal_path
from twinbench.engine.folder import write_whole
from twinbench.engine.journal import Entry, read_journal
from twinbench.engine.prices import Price
from twinbench.engine.secrets import Redactor
from twinbench.extraction.manifest import Stored
from twinbench.files import parse_json, read_text, validated

CHECKS = "checks.json"

Source = Literal["replies", "suite"]
"""Where the checked values came from: extractors' replies, or the suite's own truths and decoys."""


class StoredChecker(Stored):
    id: str
    spec: str
    settings: dict[str, Any]
    price: Price | None
    fitted_on: list[str]
    sources: list[Source]

    def entries(self, folder: Path) -> dict[str, Entry]:
        return read_journal(journal_path(folder, self.spec, self.id), self.price)


class _Checks(Stored):
    checkers: list[StoredChecker]


def read_checkers(folder: Path) -> list[StoredChecker]:
    path = folder / CHECKS
    if not path.exists():
        return []
    return validated(_Checks, parse_json(read_text(path), str(path)), str(path)).checkers


def record_checkers(folder: Path, checkers: Sequence[ReadyChecker], source: Source) -> None:
    stored = {each.id: each for each in read_checkers(folder)}
    for checker in checkers:
        adapter, earlier = checker.adapter, stored.get(checker.id)
        stored[checker.id] = StoredChecker(
            id=checker.id,
            spec=checker.spec,
            settings=Redactor(adapter.secrets)(adapter.settings.model_dump(mode="json", by_alias=True)),
            price=adapter.settings.price or (earlier.price if earlier else None),
            fitted_on=list(adapter.fitted_on) if isinstance(adapter, Checker) else [],
            sources=sorted({source, *(earlier.sources if earlier else ())}),
        )
    data = _Checks(checkers=list(stored.values())).model_dump(mode="json")
    write_whole(folder / CHECKS, f"{json.dumps(data, indent=2)}\n".encode())
