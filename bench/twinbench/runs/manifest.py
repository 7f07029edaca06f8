"""`run.json` and `checks.json`: what a run folder holds, and the settings that made it."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, ClassVar, Literal

from pydantic import BaseModel, ConfigDict

from twinbench.adapters.adapter import Adapter
from twinbench.adapters.prices import Price
from twinbench.adapters.redaction import Redactor
from twinbench.engine.journal import Entry, read_journal
from twinbench.engine.output import slug
from twinbench.errors import InputError
from twinbench.files import parse_json, read_json, read_text, validated
from twinbench.suites.suite import Suite
from twinbench.suites.suite_folder import read_suite

FORMAT = 2
MANIFEST, CHECKS = "run.json", "checks.json"

Source = Literal["replies", "suite"]
"""Where checked values came from: extractors' replies, or the suite's own truths and decoys."""


def row_id(id: str, missing: Sequence[str]) -> str:
    """The same replies make another row when other words count as null."""
    return "+".join([id, *sorted(missing)])


class Stored(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class StoredSuite(Stored):
    name: str
    seed: int | None
    fingerprint: str
    pairs: int | None = None
    """How many lines of `pairs.jsonl` the fingerprint covers."""


class StoredCondition(Stored):
    instruction: str | None
    repeats: int


class StoredAdapter(Stored):
    """What is recorded of an extractor and of a checker alike."""

    journals: ClassVar[str]
    """The folder of their replies."""

    id: str
    """A digest of all that can change its answers."""
    spec: str
    settings: dict[str, Any]
    price: Price | None
    """The user's own, which also prices replies stored before it was given."""

    @staticmethod
    def facts(adapter: Adapter, earlier: "StoredAdapter | None") -> dict[str, Any]:
        settings = adapter.shown_settings() | adapter.settled()
        return {
            "settings": Redactor(adapter.secrets)(settings),
            "price": adapter.settings.price or (earlier.price if earlier else None),
        }

    @classmethod
    def journal(cls, folder: Path, spec: str, id: str) -> Path:
        return folder / cls.journals / f"{slug(f'{spec[-60:]}-{id}')}.jsonl"

    def entries(self, folder: Path, *, prompts: bool = False) -> dict[str, Entry]:
        return read_journal(self.journal(folder, self.spec, self.id), self.price, prompts=prompts)


class StoredExtractor(StoredAdapter):
    journals = "replies"

    name: str
    replaced: bool = False
    """True once another version has been run into the folder under the same name."""
    kind: str
    schema_mode: str | None
    conditions: dict[str, StoredCondition]
    not_covered: list[str]
    """Traps whose field it cannot be asked for."""
    libraries: dict[str, str]
    missing: tuple[str, ...] = ()
    """Words that count as null."""

    @property
    def row_id(self) -> str:
        return row_id(self.id, self.missing)

    @property
    def shown_name(self) -> str:
        return f"{self.name} (earlier, {self.id[:6]})" if self.replaced else self.name


class StoredChecker(StoredAdapter):
    journals = "checks"

    fitted_on: list[str]
    sources: list[Source]


class StoredCheckers(Stored):
    checkers: list[StoredChecker]


class Manifest(Stored):
    format: int = FORMAT
    created: str
    suite: StoredSuite
    extractors: list[StoredExtractor]


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    if not path.is_file():
        raise InputError(f"{folder}: not a run folder: {_why_not_a_run(folder)}")
    data = parse_json(read_text(path), str(path))
    if isinstance(data, dict) and data.get("format") not in range(1, FORMAT + 1):
        raise InputError(
            f"{path}: format {data.get('format')} needs a newer twinbench; this one reads up to {FORMAT}"
        )
    manifest = validated(Manifest, data, str(path))
    return _from_format_1(manifest) if manifest.format == 1 else manifest


def _from_format_1(manifest: Manifest) -> Manifest:
    """It marked a replaced extractor only by a note in its name."""
    extractors = []
    for each in manifest.extractors:
        name = each.name.removesuffix(f" (earlier, {each.id[:6]})")
        extractors.append(each.model_copy(update={"name": name, "replaced": name != each.name}))
    return manifest.model_copy(update={"format": FORMAT, "extractors": extractors})


def read_pages(folder: Path, stored: StoredSuite) -> Suite:
    """The pages that the folder's replies are answers to."""
    suite = read_suite(folder)
    suite = replace(suite, name=stored.name, seed=stored.seed, pairs=suite.pairs[: stored.pairs])
    if suite.fingerprint != stored.fingerprint:
        # Git turns line endings into CRLF on Windows, in a folder from before it was told not to.
        suite = replace(suite, pages={path: html.replace("\r\n", "\n") for path, html in suite.pages.items()})
    if suite.fingerprint != stored.fingerprint:
        raise InputError(
            f"{folder}: its pages or pairs.jsonl were changed, and no longer match {MANIFEST}; "
            f"undo that, or run the changed pages into a new folder with --suite {folder} --out NEW"
        )
    return suite


def read_checkers(folder: Path) -> list[StoredChecker]:
    return read_json(folder / CHECKS, StoredCheckers).checkers if (folder / CHECKS).exists() else []


def _why_not_a_run(folder: Path) -> str:
    if not folder.exists():
        return "there is no such folder"
    if around := next((parent for parent in folder.parents if (parent / MANIFEST).is_file()), None):
        return f"it is part of the run {around}"
    if runs := list(folder.glob(f"*/{MANIFEST}")):
        return f"it holds runs, of which the latest is {max(runs, key=os.path.getmtime).parent}"
    return f"it has no {MANIFEST}"
