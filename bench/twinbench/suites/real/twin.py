"""Turns saved pages into pairs of a suite folder."""

import signal
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path
from typing import Any, overload

from twinbench.adapters.record_schema import SchemaSource, read_schema
from twinbench.errors import InputError
from twinbench.suites.real.jobs import Options, jobs_for
from twinbench.suites.real.labels import MANIFEST_SUFFIXES, Label, is_manifest
from twinbench.suites.real.pairing import Job, Made, make_pairs
from twinbench.suites.real.results import RealPair, Refusal
from twinbench.suites.real.soundness import UnsoundPairError
from twinbench.suites.suite_folder import SuiteFolder

Results = list[RealPair | Refusal]
# Starting a process costs about as much as twinning this many pages.
_PAGES_FOR_A_WORKER = 4


@overload
def twin(
    page: str | Path,
    *,
    out: str | Path,
    field: str,
    value: str,
    type: str | None = None,
    decoy: str | None = None,
    description: str | None = None,
    locale: str | None = None,
    unit: str | None = None,
    options: Sequence[str] | None = None,
    schema: SchemaSource | None = None,
) -> RealPair: ...
@overload
def twin(
    page: str | Path,
    *,
    out: str | Path,
    schema: SchemaSource | None = None,
    labels: str | Path | None = None,
    field: str | None = None,
    locale: str | None = None,
    workers: int = 1,
) -> Results: ...
def twin(
    page: str | Path,
    *,
    out: str | Path,
    schema: SchemaSource | None = None,
    labels: str | Path | None = None,
    workers: int = 1,
    **label: Any,
) -> RealPair | Results:
    """Add pairs to the suite folder `out`: a saved page, and a copy that nowhere states one of its values.

    With `field`, `type` and `value` (and perhaps `decoy`, `description`, `locale`, `unit` and `options`),
    this makes one pair, or else raises InputError with the reason and writes nothing.

    Without `value`, `page` may be a folder too. Labels then come from the trusted records in the file
    `labels`, or else from each page's structured data, and each gives a RealPair or a Refusal.
    `schema` is the record to ask for: a JSON Schema, its file, or a pydantic model.
    """
    jobs = plan(Path(page), label, schema, labels)
    results = [result for of_page in twin_each(jobs, Path(out), workers) for result in of_page]
    if label.get("value") is None or is_manifest(Path(page)):
        return results
    if isinstance(results[0], Refusal):
        raise UnsoundPairError(results[0].reason)
    return results[0]


def twin_manifest(
    manifest: str | Path,
    *,
    out: str | Path,
    schema: SchemaSource | None = None,
    workers: int = 1,
    **defaults: str | None,
) -> Results:
    """Add the pairs of a CSV or JSONL file. `defaults`, like `type="money"`, fill empty cells."""
    if not is_manifest(Path(manifest)):
        raise InputError(f"{manifest}: a manifest's name ends in one of {', '.join(MANIFEST_SUFFIXES)}")
    jobs = plan(Path(manifest), defaults, schema, None)
    return [result for of_row in twin_each(jobs, Path(out), workers) for result in of_row]


def plan(
    source: Path, label: Options, schema: SchemaSource | None, labels: str | Path | None
) -> list[Job | Refusal]:
    for name in label.keys() - Label.model_fields.keys():
        raise TypeError(f"unexpected keyword argument {name!r}")
    record = None if schema is None else read_schema(schema)
    return jobs_for(source, label, record, Path(labels) if labels else None)


def twin_each(jobs: Sequence[Job | Refusal], out: Path, workers: int) -> Iterator[Results]:
    """The results of each job, in order, once its pairs are in the folder."""
    suite = SuiteFolder(out)
    workers = min(workers, len(jobs) // _PAGES_FOR_A_WORKER)
    for made in _in_processes(jobs, workers) if workers > 1 else map(_done, jobs):
        yield [each if isinstance(each, Refusal) else _added(*each, suite) for each in made]


def _done(job: Job | Refusal) -> list[Made]:
    return [job] if isinstance(job, Refusal) else make_pairs(job)


def _in_processes(jobs: Sequence[Job | Refusal], workers: int) -> Iterator[list[Made]]:
    """Only a few pages are under way at once, so that memory stays flat. Ctrl-C is the parent's to handle."""
    ignore_interrupts = (signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(workers, get_context("spawn"), signal.signal, ignore_interrupts)
    waiting: deque[Future[list[Made]]] = deque()
    try:
        for job in jobs:
            waiting.append(pool.submit(_done, job))
            if len(waiting) > 3 * workers:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _added(made: RealPair, pages: dict[str, str], suite: SuiteFolder) -> RealPair | Refusal:
    try:
        there = suite.add(made.pair, pages)
    except InputError as error:
        return Refusal(f"{made.page}: {error}", made.page, made.pair.field)
    return replace(made, pair=there, is_new=False) if there else made
