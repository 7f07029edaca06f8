"""`twinbench.check`."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from twinbench.adapters.loader import Use
from twinbench.checking.candidates import distinct, reply_candidate, suite_candidates
from twinbench.checking.checker import ready_checkers, record_checkers
from twinbench.checking.claims import Claim
from twinbench.engine.budget import approve, estimate
from twinbench.engine.folder import locked
from twinbench.engine.send import execute
from twinbench.engine.workload import Limits, Workload
from twinbench.errors import InputError
from twinbench.runs.cases import RunPath, open_run
from twinbench.runs.folder import default_folder, next_manifest
from twinbench.runs.manifest import MANIFEST, read_manifest, write_manifest
from twinbench.runs.run import RunResult
from twinbench.suites.folder import write_suite
from twinbench.suites.loading import load_suite
from twinbench.suites.suite import Suite
from twinbench.terminal import say


def check(
    run: RunPath | None = None,
    checkers: Use | Sequence[Use] = (),
    *,
    suite: str | Path | Suite | None = None,
    seed: int | None = None,
    pairs: int | None = None,
    page_types: Sequence[str] = (),
    kinds: Sequence[str] = (),
    languages: Sequence[str] = (),
    out: str | Path | None = None,
    base_url: str | None = None,
    api_key_env: str | None = None,
    settings: Mapping[str, Any] | None = None,
    concurrency: int | None = None,
    budget: float | None = None,
    confirm: Callable[[float], bool] | None = None,
    dry_run: bool = False,
) -> RunResult:
    """Ask checkers about each distinct value in a run's replies, and store their verdicts in the run.

    With a `suite` instead of a run, they are asked about its truths and decoys, and `out` is the folder.
    A checker is `local`, `substring`, a chat model, or a function of a `Claim`. `report` shows the results.
    """
    if (run is None) == (suite is None):
        raise InputError("give a run folder, or --suite to check a suite's own truths and decoys")
    if run is not None and (seed is not None or pairs or page_types or kinds or languages or out):
        raise InputError("a run is checked whole, in its own folder; those options go with --suite")
    uses = [checkers] if isinstance(checkers, str) or callable(checkers) else checkers
    ready = ready_checkers(uses, settings, base_url, api_key_env, dry_run)
    limits = Limits(concurrency, budget, confirm)

    def workloads_in(folder: Path) -> list[Workload[Claim]]:
        return [checker.workload((each.claim for each in candidates), folder) for checker in ready]

    if run is not None:
        opened = open_run(run)
        folder, pages, request = opened.folder, opened.suite, None
        candidates = distinct(reply_candidate(pages, case) for case in opened.cases())
    else:
        pages = load_suite(
            suite or "", seed=seed, pairs=pairs, page_types=page_types, kinds=kinds, languages=languages
        )
        candidates = distinct(suite_candidates(pages))
        request = "-".join([pages.fingerprint, *sorted(checker.id for checker in ready)])
        folder = Path(
            out
            or default_folder(
                pages, request, lambda at: any(workload.backlog.keys for workload in workloads_in(at))
            )
        )
    if dry_run:
        return RunResult(
            folder, pages, 1, estimates=[estimate(workload) for workload in workloads_in(folder)]
        )

    with locked(folder):
        workloads = workloads_in(folder)
        approve(workloads, limits)
        if request:
            _start_folder(folder, pages, request)
        record_checkers(folder, ready, "suite" if request else "replies")
        say(f"{folder}: {sum(len(workload.backlog.keys) for workload in workloads):,} checks to send")
        return RunResult(folder, pages, 1, shortfalls=execute(workloads, limits))


def _start_folder(folder: Path, suite: Suite, request: str) -> None:
    """A run with no extractors. One that is already there keeps all it has."""
    manifest = next_manifest(folder, suite, (), 1)
    if (folder / MANIFEST).exists():
        request = read_manifest(folder).request
    write_suite(suite, folder)
    write_manifest(folder, manifest.model_copy(update={"request": request}))
