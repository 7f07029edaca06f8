"""Chooses a run's folder, and records in it what is about to be asked."""

import hashlib
import platform
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any

from twinbench.engine.output import default_folder
from twinbench.engine.workload import Workload
from twinbench.errors import InputError
from twinbench.files import write_json
from twinbench.runs.extractors import Extractor
from twinbench.runs.manifest import (
    MANIFEST,
    Manifest,
    StoredCondition,
    StoredExtractor,
    StoredSuite,
    read_manifest,
)
from twinbench.suites.suite import Suite
from twinbench.suites.suite_folder import read_suite, write_suite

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


class RunFolder:
    """The folder that a suite is sent into: the one named, or else a dated one under `results/`."""

    def __init__(
        self,
        out: str | Path | None,
        suite: Suite,
        request: object,
        workloads_in: Callable[[Path], Sequence[Workload[Any]]],
    ) -> None:
        """`request` stands for what is asked, so that unfinished work is found again on a later day."""
        self._suite = suite
        self._request = hashlib.sha256(repr(request).encode()).hexdigest()[:16]

        def has_the_pages(path: Path) -> bool:
            return read_manifest(path).suite.fingerprint == suite.fingerprint

        def left_unfinished(path: Path) -> bool:
            same = read_manifest(path).request == self._request
            return same and any(workload.backlog.keys for workload in workloads_in(path))

        self.path = Path(out or default_folder(suite.name, has_the_pages, left_unfinished))

    def record(self, extractors: Sequence[Extractor] = (), repeats: int = 1) -> None:
        """Write the pages and the manifest. Call it with the folder locked."""
        manifest = self.manifest_with(extractors, repeats)
        write_suite(self._suite, self.path)
        write_json(self.path / MANIFEST, manifest)

    def manifest_with(self, extractors: Sequence[Extractor], repeats: int) -> Manifest:
        """The folder's manifest with these extractors added. Whatever it held before stays in it."""
        folder, suite = self.path, self._suite
        old = read_manifest(folder) if (folder / MANIFEST).exists() else None
        if old and old.suite.fingerprint != suite.fingerprint:
            _refuse_other_suite(folder, old.suite, suite)
        names = {extractor.name for extractor in extractors}
        stored = {
            each.row_id: each.model_copy(update={"replaced": each.replaced or each.name in names})
            for each in (old.extractors if old else ())
        }
        for extractor in extractors:
            for each in stored.values():
                if each.id == extractor.id:
                    _refuse_other_wording(folder, each, extractor)
            stored[extractor.row_id] = _stored(extractor, stored.get(extractor.row_id), suite, repeats)
        return Manifest(
            created=old.created if old else datetime.now(UTC).isoformat(timespec="seconds"),
            request=old.request if old and not extractors else self._request,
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


def _refuse_other_wording(folder: Path, earlier: StoredExtractor, extractor: Extractor) -> None:
    for name, before in earlier.conditions.items():
        if extractor.conditions.get(name, before.instruction) != before.instruction:
            raise InputError(
                f"{folder} has replies to another wording of {name!r}; give the new one a new name"
            )


def _stored(
    extractor: Extractor, earlier: StoredExtractor | None, suite: Suite, repeats: int
) -> StoredExtractor:
    runner = extractor.runner
    conditions = dict(earlier.conditions) if earlier else {}
    for name, instruction in extractor.conditions.items():
        before = conditions.get(name, StoredCondition(instruction=instruction, repeats=repeats))
        conditions[name] = StoredCondition(instruction=instruction, repeats=max(repeats, before.repeats))
    return StoredExtractor(
        id=extractor.id,
        name=extractor.name,
        spec=extractor.spec,
        missing=extractor.missing,
        kind=runner.kind,
        schema_mode=runner.schema_mode,
        conditions=conditions,
        not_covered=sorted({pair.trap for pair in suite.pairs if not runner.covers(pair.target)}),
        libraries=earlier.libraries
        if earlier
        else runner.libraries() or _versions((*_LIBRARIES, *runner.requires)),
        **StoredExtractor.facts(runner, earlier),
    )


@cache
def _versions(libraries: tuple[str, ...]) -> dict[str, str]:
    versions = {"python": platform.python_version()}
    for name in libraries:
        with suppress(metadata.PackageNotFoundError):
            versions[name] = metadata.version(name)
    return versions
