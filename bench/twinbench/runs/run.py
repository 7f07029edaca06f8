"""`twinbench.run`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from pathlib import Path
from typing import Any, Unpack

from twinbench.adapters.loader import Use
from twinbench.engine.send import Sent, send
from twinbench.engine.workload import Workload
from twinbench.runs.config import RunOptions, find_config, read_config, split_options
from twinbench.runs.extractors import build_extractors, one_per_journal
from twinbench.runs.manifest import StoredExtractor
from twinbench.runs.run_folder import run_folder
from twinbench.runs.workloads import PageJob, check_published, extraction_workload
from twinbench.suites.loading import load_suite, worth_sending
from twinbench.suites.suite import Suite
from twinbench.terminal import say

Contestant = Use | Mapping[str, Any]


@dataclass(frozen=True)
class RunResult(Sent):
    """Pass it wherever a run's path is taken, such as to `report`."""

    folder: Path
    suite: Suite
    repeats: int
    asked: Sequence[StoredExtractor] = ()
    """The rows that it stands for, if the folder is the day's and so may hold others."""

    def __fspath__(self) -> str:
        return str(self.folder)

    def __repr__(self) -> str:
        return f"RunResult({str(self.folder)!r}, estimates={self.estimates}, shortfalls={self.shortfalls})"


def run(
    extractors: Contestant | Sequence[Contestant] = (),
    *,
    config: str | Path | None = None,
    suite: str | Path | Suite | None = None,
    repeats: int | None = None,
    conditions: Sequence[str] = (),
    instructions: Mapping[str, str] | None = None,
    public_url: str | None = None,
    ready_only: bool = False,
    **options: Unpack[RunOptions],
) -> RunResult:
    """Send a suite to extractors and store their replies, sending only what the folder lacks.

    An extractor is `RUNNER[/TARGET]`, a function of a `Request`, or a mapping like an entry of a config:
    `{"use": "openrouter/z-ai/glm-5.3", "input": "markdown"}`. With none, the keyless ones run. `settings`
    go to every extractor that has them. Arguments override the config.
    """
    path = None if config is None else find_config(Path(config))
    plan = read_config(
        path,
        extractors=extractors,
        instructions=instructions,
        repeats=repeats,
        public_url=public_url,
        **options,
    )
    drawn, sending = split_options({**options, **plan.model_dump(include=set(RunOptions.__annotations__))})
    pages = worth_sending(load_suite(suite or plan.suite or "classic", **drawn))
    contestants = build_extractors(plan, path, pages, sending, conditions, ready_only=ready_only)
    senders = one_per_journal(contestants)

    def workloads_in(folder: Path) -> list[Workload[PageJob]]:
        return [extraction_workload(each, pages, plan.repeats, plan.public_url, folder) for each in senders]

    def prepare() -> None:
        fetching = compress(workloads, (each.runner.needs_url for each in senders))
        jobs = [workload.jobs[key] for workload in fetching for key in workload.backlog.keys]
        if plan.public_url and jobs:
            check_published(pages, sorted({job.pair.path(job.twin) for job in jobs}), plan.public_url)
        for workload in workloads:
            if workload.backlog.keys:
                workload.adapter.install()
        folder.record(contestants, plan.repeats)

    with run_folder(sending, pages, workloads_in, contestants) as folder:
        # A folder that cannot take the run is refused before any question of money, in a dry run too.
        others = len(folder.manifest_with(contestants, plan.repeats).extractors) - len(contestants)
        workloads = workloads_in(folder.path)
        sent = send(workloads, folder.path, sending, before=prepare)
        asked = () if plan.out else tuple(folder.asked_of(contestants, plan.repeats))
    if asked and others and not sending.get("dry_run"):
        say(f"Other commands added rows to this folder. To see them all: twinbench report {folder.path}")
    return RunResult(folder.path, pages, plan.repeats, asked, **vars(sent))
