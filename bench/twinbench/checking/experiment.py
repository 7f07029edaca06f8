"""`twinbench.check`."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from twinbench.adapters.loading import Use
from twinbench.checking.candidates import distinct, reply_candidate, suite_candidates
from twinbench.checking.checker import ready_checkers
from twinbench.checking.claims import Claim
from twinbench.checking.stored import record_checkers
from twinbench.engine.execution import execute
from twinbench.engine.folder import locked
from twinbench.engine.jobs import Lane, Limits
from twinbench.engine.spending import approve, estimate
from twinbench.errors import InputError
from twinbench.extraction.api import RunResult
from twinbench.extraction.folders import default_folder, next_manifest
from twinbench.extraction.manifest import MANIFEST, read_manifest, write_manifest
from twinbench.extraction.stored import RunPath, open_run
from twinbench.suites.api import load_suite
from twinbench.suites.folder import write_suite
from twinbench.suites.model import Suite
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

    def lanes_in(folder: Path) -> list[Lane[Claim]]:
        return [checker.lane((each.claim for each in candidates), folder) for checker in ready]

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
            out or default_folder(pages, request, lambda at: any(lane.backlog.keys for lane in lanes_in(at)))
        )
    if dry_run:
        return RunResult(folder, pages, 1, estimates=[estimate(lane) for lane in lanes_in(folder)])

    with locked(folder):
        lanes = lanes_in(folder)
        approve(lanes, limits)
        if request:
            _start_folder(folder, pages, request)
        record_checkers(folder, ready, "suite" if request else "replies")
        say(f"{folder}: {sum(len(lane.backlog.keys) for lane in lanes):,} checks to send")
        return RunResult(folder, pages, 1, shortfalls=execute(lanes, limits))


def _start_folder(folder: Path, suite: Suite, request: str) -> None:
    """A run with no extractors. One that is already there keeps all it has."""
    manifest = next_manifest(folder, suite, (), 1)
    if (folder / MANIFEST).exists():
        request = read_manifest(folder).request
    write_suite(suite, folder)
    write_manifest(folder, manifest.model_copy(update={"request": request}))
