"""Chooses a run's folder, and records in it what is about to be asked."""

import hashlib
import itertools
import platform
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime
from functools import cache
from importlib import metadata
from pathlib import Path

from twinbench.adapters.redaction import Redactor
from twinbench.errors import InputError
from twinbench.runs.extractors import Extractor
from twinbench.runs.manifest import (
    MANIFEST,
    Manifest,
    StoredCondition,
    StoredExtractor,
    StoredSuite,
    journal_name,
    read_manifest,
)
from twinbench.suites.folder import read_suite
from twinbench.suites.suite import Suite

RESULTS = Path("results")
_LIBRARIES = (
    "twinbench",
    "beautifulsoup4",
    "lxml",
    "markdownify",
    "httpx",
    "litellm",
    "trafilatura",
    "extruct",
)


def request_digest(suite: Suite, extractors: Sequence[Extractor], repeats: int) -> str:
    asked = sorted((extractor.id, sorted(extractor.conditions.items())) for extractor in extractors)
    return hashlib.sha256(repr((suite.fingerprint, asked, repeats)).encode()).hexdigest()[:16]


def default_folder(suite: Suite, request: str, unfinished: Callable[[Path], bool]) -> Path:
    """The unfinished run of the same request, or else a new dated folder: a finished run is asked anew."""
    for path in sorted(RESULTS.glob(f"*/{MANIFEST}"), reverse=True):
        same = False
        with suppress(InputError):
            same = read_manifest(path.parent).request == request
        if same and unfinished(path.parent):
            return path.parent
    stem = Path(journal_name(date.today().isoformat(), suite.name)).stem
    names = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    return next(RESULTS / name for name in names if not (RESULTS / name).exists())


def next_manifest(folder: Path, suite: Suite, extractors: Sequence[Extractor], repeats: int) -> Manifest:
    """The folder's manifest with these extractors added. Whatever it held before stays in it."""
    old = read_manifest(folder) if (folder / MANIFEST).exists() else None
    if old and old.suite.fingerprint != suite.fingerprint:
        _refuse_other_suite(folder, old.suite, suite)
    stored = {extractor.id: extractor for extractor in old.extractors} if old else {}
    names = {extractor.name for extractor in extractors}
    for earlier in list(stored.values()):
        if earlier.name in names:
            stored[earlier.id] = earlier.model_copy(
                update={"name": f"{earlier.name} (earlier, {earlier.id[:6]})"}
            )
    for extractor in extractors:
        stored[extractor.id] = _stored(extractor, stored.get(extractor.id), suite, repeats, folder)
    return Manifest(
        created=old.created if old else datetime.now(UTC).isoformat(timespec="seconds"),
        request=request_digest(suite, extractors, repeats),
        suite=StoredSuite(name=suite.name, seed=suite.seed, fingerprint=suite.fingerprint),
        extractors=list(stored.values()),
    )


def _refuse_other_suite(folder: Path, stored: StoredSuite, suite: Suite) -> None:
    """A suite may grow under a run, but no pair that was sent may change or go."""
    before = read_suite(folder)
    if not set(map(before.pair_digest, before.pairs)) <= set(map(suite.pair_digest, suite.pairs)):
        raise InputError(
            f"{folder} holds a run of other pages (suite {stored.name}, seed {stored.seed}, fingerprint "
            f"{stored.fingerprint}); choose another --out, or continue it with --suite {folder}"
        )


def _stored(
    extractor: Extractor, earlier: StoredExtractor | None, suite: Suite, repeats: int, folder: Path
) -> StoredExtractor:
    runner = extractor.runner
    conditions = dict(earlier.conditions) if earlier else {}
    for name, instruction in extractor.conditions.items():
        before = conditions.get(name, StoredCondition(instruction=instruction, repeats=repeats))
        if before.instruction != instruction:
            raise InputError(
                f"{folder} has replies to another wording of {name!r}; give the new one a new name"
            )
        conditions[name] = StoredCondition(instruction=instruction, repeats=max(repeats, before.repeats))
    return StoredExtractor(
        id=extractor.id,
        name=extractor.name,
        spec=extractor.spec,
        kind=runner.kind,
        schema_mode=runner.schema_mode,
        settings=Redactor(runner.secrets)(runner.settings.model_dump(mode="json", by_alias=True)),
        price=runner.settings.price or (earlier.price if earlier else None),
        conditions=conditions,
        not_covered=sorted({pair.trap for pair in suite.pairs if not runner.covers(pair.target)}),
        libraries=earlier.libraries if earlier else _versions((*_LIBRARIES, *runner.requires)),
    )


@cache
def _versions(libraries: tuple[str, ...]) -> dict[str, str]:
    versions = {"python": platform.python_version()}
    for name in libraries:
        with suppress(metadata.PackageNotFoundError):
            versions[name] = metadata.version(name)
    return versions
