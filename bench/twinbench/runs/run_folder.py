"""Chooses a run's folder, and records in it what is about to be asked."""

import platform
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any

from twinbench.adapters.runner import Runner
from twinbench.engine.dated_folders import chosen_folder
from twinbench.engine.options import SendOptions
from twinbench.engine.workload import Workload
from twinbench.errors import InputError
from twinbench.files import write_json, write_whole
from twinbench.runs.extractors import Extractor
from twinbench.runs.manifest import (
    MANIFEST,
    Manifest,
    StoredCondition,
    StoredExtractor,
    StoredSuite,
    read_manifest,
    read_pages,
)
from twinbench.suites.suite import Suite
from twinbench.suites.suite_folder import write_suite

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
    """The folder that a suite is sent into."""

    def __init__(self, path: Path, suite: Suite) -> None:
        self.path = path
        self._suite = suite

    def record(self, extractors: Sequence[Extractor] = (), repeats: int = 1) -> None:
        """Write the pages and the manifest. Call it with the folder locked."""
        manifest = self.manifest_with(extractors, repeats)
        self._mend_line_endings()
        write_suite(self._suite, self.path)
        write_json(self.path / MANIFEST, manifest)

    def _mend_line_endings(self) -> None:
        """Undo git's autocrlf in a folder that had no .gitattributes."""
        for name in self._suite.pages if (self.path / MANIFEST).exists() else ():
            file, page = self.path / name, self._suite.pages[name].encode()
            there = file.read_bytes() if file.is_file() else page
            if there != page and there.replace(b"\r\n", b"\n") == page:
                write_whole(file, page)

    def asked_of(self, extractors: Sequence[Extractor], repeats: int) -> list[StoredExtractor]:
        """These extractors as the folder has them, less what other commands asked of them."""
        stored = {each.row_id: each for each in self.manifest_with(extractors, repeats).extractors}
        return [
            stored[each.row_id].model_copy(update={"conditions": _conditions(each, None, repeats)})
            for each in extractors
        ]

    def manifest_with(self, extractors: Sequence[Extractor], repeats: int) -> Manifest:
        """The folder's manifest with these extractors added. Whatever it held before stays in it."""
        folder, suite = self.path, self._suite
        old = read_manifest(folder) if (folder / MANIFEST).exists() else None
        if old:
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
                    _refuse_other_server(folder, each, extractor)
            stored[extractor.row_id] = _stored(extractor, stored.get(extractor.row_id), suite, repeats)
        # Read back from the folder to continue a run, the pages know neither their suite's name nor its seed.
        named = (
            old.suite if old and old.suite.fingerprint == suite.fingerprint and suite.seed is None else suite
        )
        return Manifest(
            created=old.created if old else datetime.now(UTC).isoformat(timespec="seconds"),
            suite=StoredSuite(
                name=named.name, seed=named.seed, fingerprint=suite.fingerprint, pairs=len(suite.pairs)
            ),
            extractors=list(stored.values()),
        )


@contextmanager
def run_folder(
    options: SendOptions,
    suite: Suite,
    workloads_in: Callable[[Path], Sequence[Workload[Any]]],
    extractors: Sequence[Extractor] = (),
) -> Iterator[RunFolder]:
    """The folder named, or else a dated one under `results/`."""

    def can_join(path: Path) -> bool:
        same_pages = read_manifest(path).suite.fingerprint == suite.fingerprint
        return same_pages and bool(RunFolder(path, suite).manifest_with(extractors, 1))

    with chosen_folder(options, suite.name, can_join, workloads_in) as path:
        yield RunFolder(path, suite)


def _refuse_other_suite(folder: Path, stored: StoredSuite, suite: Suite) -> None:
    """A suite may grow under a run, but no pair that was sent may change or go."""
    before = read_pages(folder, stored)
    if before.fingerprint != suite.fingerprint and not set(map(before.pair_digest, before.pairs)) <= set(
        map(suite.pair_digest, suite.pairs)
    ):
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


def _refuse_other_server(folder: Path, earlier: StoredExtractor, extractor: Extractor) -> None:
    before = earlier.settings.get("address_from_environment")
    if before is not None and before != extractor.runner.shown_settings().get("address_from_environment"):
        raise InputError(
            f"{folder} has replies of {earlier.name} from another server: the variable that gives its "
            "address has changed. Choose another --out, or give the address as --base-url"
        )


def _conditions(
    extractor: Extractor, earlier: StoredExtractor | None, repeats: int
) -> dict[str, StoredCondition]:
    conditions = dict(earlier.conditions) if earlier else {}
    for name, instruction in extractor.conditions.items():
        before = conditions.get(name, StoredCondition(instruction=instruction, repeats=repeats))
        conditions[name] = StoredCondition(instruction=instruction, repeats=max(repeats, before.repeats))
    return conditions


def _stored(
    extractor: Extractor, earlier: StoredExtractor | None, suite: Suite, repeats: int
) -> StoredExtractor:
    runner = extractor.runner
    return StoredExtractor(
        id=extractor.id,
        name=extractor.name,
        spec=extractor.spec,
        missing=extractor.missing,
        kind=runner.kind,
        schema_mode=runner.schema_mode,
        conditions=_conditions(extractor, earlier, repeats),
        not_covered=sorted({pair.trap for pair in suite.pairs if not runner.covers(pair.target)}),
        libraries=_libraries(runner, earlier),
        **StoredExtractor.facts(runner, earlier),
    )


def _libraries(runner: Runner, earlier: StoredExtractor | None) -> dict[str, str]:
    """If a runner's own environment has changed under a run, each version is named."""
    if not earlier:
        return runner.libraries() or _versions((*_LIBRARIES, *runner.requires))
    libraries = dict(earlier.libraries)
    for name, version in runner.libraries().items():
        if version not in libraries.setdefault(name, version).split(", "):
            libraries[name] += f", {version}"
    return libraries


@cache
def _versions(libraries: tuple[str, ...]) -> dict[str, str]:
    versions = {"python": platform.python_version()}
    for name in libraries:
        with suppress(metadata.PackageNotFoundError):
            versions[name] = metadata.version(name)
    return versions
