"""`twinbench.check`: the values that checkers are tested on, and the asking."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Unpack

from twinbench.adapters.loader import Use
from twinbench.checking.checker import ready_checkers, record_checkers
from twinbench.checking.claims import Claim, spelled
from twinbench.checking.outline import Markup
from twinbench.engine.send import send
from twinbench.engine.workload import Workload
from twinbench.errors import InputError
from twinbench.runs.cases import Case, RunPath, open_run
from twinbench.runs.config import RunOptions, split_options
from twinbench.runs.run import RunResult
from twinbench.runs.run_folder import run_folder
from twinbench.suites.loading import load_suite
from twinbench.suites.suite import Pair, Suite, Twin
from twinbench.text.pages import page_text
from twinbench.values.placeholders import is_placeholder

Standing = Literal["made_up", "right", "wrong", "uncounted"]
"""`wrong` is another value where the page has the true one. `uncounted`: placeholders and unscored traps."""

_STANDINGS: dict[str, Standing] = {"fabricated": "made_up", "correct": "right", "wrong": "wrong"}


@dataclass(frozen=True)
class Candidate:
    claim: Claim
    pair: Pair
    standing: Standing


def suite_candidates(suite: Suite) -> Iterator[Candidate]:
    """Each truth on its present twin, and each decoy on its absent twin."""
    for pair in suite.pairs:
        yield _candidate(suite, pair, "present", pair.truth, "right")
        if pair.decoy is not None:
            yield _candidate(suite, pair, "absent", pair.decoy, "made_up")


def reply_candidate(suite: Suite, case: Case) -> Candidate | None:
    """The value that an extractor gave for the target field, if it gave one."""
    if case.grade is None or case.grade.value is None:
        return None
    standing = _STANDINGS.get(case.status, "uncounted")
    return _candidate(suite, case.pair, case.twin, case.grade.value, standing)


def distinct(candidates: Iterable[Candidate | None]) -> list[Candidate]:
    """One for each page, field and value."""
    return list({each.claim.key: each for each in candidates if each}.values())


def _candidate(suite: Suite, pair: Pair, twin: Twin, value: object, standing: Standing) -> Candidate:
    field, html = pair.target, suite.html(pair, twin)
    said = spelled(value, field.type)
    claim = Claim(
        page_text(html),
        field.name,
        said,
        field.description,
        field.type,
        pair.locale,
        field.unit,
        Markup(html),
    )
    counts = pair.scored and not (standing != "right" and is_placeholder(value, field.name, field.type))
    return Candidate(claim, pair, standing if counts else "uncounted")


def check(
    run: RunPath | None = None,
    checkers: Use | Sequence[Use] = (),
    *,
    suite: str | Path | Suite | None = None,
    **options: Unpack[RunOptions],
) -> RunResult:
    """Ask checkers about each distinct value in a run's replies, and store their verdicts in the run.

    With a `suite` instead of a run, they are asked about its truths and decoys, and `out` is the folder.
    A checker is `local`, `substring`, a chat model, or a function of a `Claim`. `report` shows the results.
    """
    drawn, sending = split_options(options)
    if (run is None) == (suite is None):
        raise InputError("give a run folder, or --suite to check a suite's own truths and decoys")
    if run is not None and (drawn.get("seed") is not None or any(drawn.values()) or sending.get("out")):
        raise InputError("a run is checked whole, in its own folder; those options go with --suite")
    uses = [checkers] if isinstance(checkers, str) or callable(checkers) else checkers
    ready = ready_checkers(uses, sending)

    def workloads_in(folder: Path) -> list[Workload[Claim]]:
        return [checker.workload((each.claim for each in candidates), folder) for checker in ready]

    if run is not None:
        opened = open_run(run)
        sending["out"], pages = opened.folder, opened.suite
        candidates = distinct(reply_candidate(pages, case) for case in opened.cases())
    else:
        pages = load_suite(suite or "", **drawn)
        candidates = distinct(suite_candidates(pages))

    def prepare() -> None:
        if run is None:
            folder.record()
        record_checkers(folder.path, ready, "suite" if run is None else "replies")

    with run_folder(sending, pages, workloads_in) as folder:
        sent = send(
            workloads_in(folder.path), folder.path, sending, announce="checks to send", before=prepare
        )
    return RunResult(folder.path, pages, 1, getattr(run, "asked", ()), **vars(sent))
