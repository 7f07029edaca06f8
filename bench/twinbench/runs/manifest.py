"""`run.json`: what a run folder holds, and the settings that made it."""

import json
import os
import re
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict

from twinbench.adapters.prices import Price
from twinbench.engine.folder import write_whole
from twinbench.errors import InputError
from twinbench.files import parse_json, read_text, validated

FORMAT = 1
MANIFEST = "run.json"


class Stored(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class StoredSuite(Stored):
    name: str
    seed: int | None
    fingerprint: str


class StoredCondition(Stored):
    instruction: str | None
    repeats: int


class StoredExtractor(Stored):
    id: str
    """A digest of all that can change its answers."""
    name: str
    spec: str
    kind: str
    schema_mode: str | None
    settings: dict[str, Any]
    price: Price | None
    """The user's own, which also prices replies stored before it was given."""
    conditions: dict[str, StoredCondition]
    not_covered: list[str]
    """Traps whose field it cannot be asked for."""
    libraries: dict[str, str]

    @property
    def journal(self) -> str:
        return f"replies/{journal_name(self.spec, self.id)}"


class Manifest(Stored):
    format: int = FORMAT
    created: str
    request: str
    """A digest of what was last asked for, by which an unfinished run is found again."""
    suite: StoredSuite
    extractors: list[StoredExtractor]


def journal_name(spec: str, digest: str) -> str:
    return re.sub("[^a-z0-9]+", "-", f"{spec[-60:]}-{digest}".lower()).strip("-") + ".jsonl"


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    if not path.is_file():
        raise InputError(f"{folder}: not a run folder: {_why_not_a_run(folder)}")
    data = parse_json(read_text(path), str(path))
    if isinstance(data, dict) and data.get("format") != FORMAT:
        raise InputError(
            f"{path}: format {data.get('format')} needs a newer twinbench; this one reads {FORMAT}"
        )
    return validated(Manifest, data, str(path))


def _why_not_a_run(folder: Path) -> str:
    if not folder.exists():
        return "there is no such folder"
    if around := next((parent for parent in folder.parents if (parent / MANIFEST).is_file()), None):
        return f"it is part of the run {around}"
    if runs := list(folder.glob(f"*/{MANIFEST}")):
        return f"it holds runs, of which the latest is {max(runs, key=os.path.getmtime).parent}"
    return f"it has no {MANIFEST}"


def write_manifest(folder: Path, manifest: Manifest) -> None:
    text = json.dumps(manifest.model_dump(mode="json"), indent=2, ensure_ascii=False)
    write_whole(folder / MANIFEST, f"{text}\n".encode(errors="replace"))
