"""`twinbench.run`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from twinbench.adapters.loader import Use
from twinbench.adapters.shared_settings import shared_settings
from twinbench.engine.budget import Estimate, approve, estimate
from twinbench.engine.folder import locked
from twinbench.engine.send import execute
from twinbench.engine.workload import Limits, Unanswered, Workload
from twinbench.runs.config import find_config, read_config
from twinbench.runs.extractors import build_extractors
from twinbench.runs.folder import default_folder, next_manifest, request_digest
from twinbench.runs.manifest import write_manifest
from twinbench.runs.workloads import PageJob, check_published, extraction_workload
from twinbench.suites.folder import write_suite
from twinbench.suites.loading import load_suite
from twinbench.suites.suite import Suite
from twinbench.terminal import say

Contestant = Use | Mapping[str, Any]

_FOR_THE_BOARD = ("statsmodels.stats.proportion", "statsmodels.stats.multitest")


@dataclass(frozen=True)
class RunResult:
    """Pass it wherever a run's path is taken, such as to `report`."""

    folder: Path
    suite: Suite
    repeats: int
    estimates: Sequence[Estimate] = ()
    """What a dry run would send."""
    shortfalls: Sequence[Unanswered] = ()
    """Requests that still have no reply. Running again retries them."""

    def __fspath__(self) -> str:
        return str(self.folder)

    def __repr__(self) -> str:
        return f"RunResult({str(self.folder)!r}, estimates={self.estimates}, shortfalls={self.shortfalls})"


def run(
    extractors: Contestant | Sequence[Contestant] = (),
    *,
    config: str | Path | None = None,
    suite: str | Path | Suite | None = None,
    seed: int | None = None,
    pairs: int | None = None,
    page_types: Sequence[str] = (),
    kinds: Sequence[str] = (),
    languages: Sequence[str] = (),
    repeats: int | None = None,
    conditions: Sequence[str] = (),
    instructions: Mapping[str, str] | None = None,
    out: str | Path | None = None,
    base_url: str | None = None,
    api_key_env: str | None = None,
    settings: Mapping[str, Any] | None = None,
    public_url: str | None = None,
    concurrency: int | None = None,
    budget: float | None = None,
    confirm: Callable[[float], bool] | None = None,
    ready_only: bool = False,
    dry_run: bool = False,
) -> RunResult:
    """Send a suite to extractors and store their replies, sending only what the folder lacks.

    An extractor is `RUNNER[/TARGET]`, a function of a `Request`, or a mapping like an entry of a config:
    `{"use": "openrouter/z-ai/glm-5.3", "input": "markdown"}`. With none, the keyless ones run. `settings`
    go to every extractor that has them. Arguments override the config.
    """
    path = None if config is None else find_config(Path(config))
    overrides = {
        "extractors": extractors,
        "instructions": instructions,
        "seed": seed,
        "pairs": pairs,
        "page_types": page_types,
        "kinds": kinds,
        "languages": languages,
        "repeats": repeats,
        "out": out,
        "public_url": public_url,
        "concurrency": concurrency,
        "budget": budget,
    }
    plan = read_config(path, overrides)
    shared = shared_settings(settings, base_url, api_key_env)
    contestants = build_extractors(plan, path, shared, conditions, ready_only=ready_only, dry_run=dry_run)
    pages = load_suite(
        suite or plan.suite or "classic",
        seed=plan.seed,
        pairs=plan.pairs,
        page_types=plan.page_types,
        kinds=plan.kinds,
        languages=plan.languages,
    )

    def workloads_in(folder: Path) -> list[Workload[PageJob]]:
        return [
            extraction_workload(each, pages, plan.repeats, plan.public_url, folder) for each in contestants
        ]

    folder = plan.out or default_folder(
        pages,
        request_digest(pages, contestants, plan.repeats),
        unfinished=lambda folder: any(workload.backlog.keys for workload in workloads_in(folder)),
    )
    limits = Limits(plan.concurrency, plan.budget, confirm)
    if dry_run:
        next_manifest(folder, pages, contestants, plan.repeats)
        return RunResult(
            folder, pages, plan.repeats, estimates=[estimate(workload) for workload in workloads_in(folder)]
        )

    with locked(folder):
        manifest = next_manifest(folder, pages, contestants, plan.repeats)
        workloads = workloads_in(folder)
        approve(workloads, limits)
        fetching = [
            workload for workload, each in zip(workloads, contestants, strict=True) if each.runner.needs_url
        ]
        if plan.public_url and fetching:
            jobs = [workload.jobs[key] for workload in fetching for key in workload.backlog.keys]
            check_published(pages, sorted({job.pair.path(job.twin) for job in jobs}), plan.public_url)
        write_suite(pages, folder)
        write_manifest(folder, manifest)
        say(f"{folder}: {sum(len(workload.backlog.keys) for workload in workloads):,} requests to send")
        return RunResult(folder, pages, plan.repeats, shortfalls=execute(workloads, limits, _FOR_THE_BOARD))
