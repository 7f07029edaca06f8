"""`twinbench.report` and `twinbench.compare`."""

import os
from collections import defaultdict
from collections.abc import Iterable, Sequence

from twinbench.board.board import Board
from twinbench.board.comparison import Comparison, by_condition, contrasts, counterparts, one_extractor
from twinbench.board.gate import Gate
from twinbench.board.rows import Row
from twinbench.board.selection import SORTS, choice, filtered, fraction, known_key, named, ordered
from twinbench.board.standings import GROUPINGS, Standings
from twinbench.board.trend import Trend, time_of
from twinbench.checking.score_tables import checks_of
from twinbench.errors import InputError
from twinbench.runs.cases import Run, RunPath, open_run

Names = str | Sequence[str]

USUAL_CHANGES = 20


def report(
    *runs: RunPath | Iterable[RunPath],
    extractors: Names = (),
    conditions: Names = (),
    kinds: Names = (),
    sort: str = "both_right",
    max_fabricated: float | str | None = None,
    min_found: float | str | None = None,
    cheapest: bool = False,
    by: Names = (),
    details: bool = False,
    published: bool = False,
    include_real: bool = False,
    trend: bool = False,
) -> Board:
    """Grade stored replies, and make a board of them. Runs on one suite merge.

    `max_fabricated`, `min_found` and `cheapest` make a choice: only ranked rows that are not controls and
    that found at least `min_found` (80% unless given) are kept. Ranks are always among all the rows.
    With `trend`, runs do not merge: the board is the latest run's, and `.trend` has each run's rows.
    """
    sort = known_key(sort, list(SORTS), "--sort")
    groupings = list(dict.fromkeys(known_key(each, list(GROUPINGS), "--by") for each in as_list(by)))
    asked = choice(max_fabricated, min_found, cheapest)
    suites = _by_suite(runs)
    if cheapest and len(suites) > 1 and not trend:
        raise InputError(
            "--cheapest: these runs used different pages, so they cannot be set against each other"
        )
    standings = [
        Standings(each) for each in ([[run] for each in suites for run in each] if trend else suites)
    ]
    every = [row for each in standings for row in ordered(each.rows, sort)]
    rows = filtered(every, as_list(extractors), as_list(conditions), as_list(kinds))
    history = Trend(rows) if trend else None
    if trend:
        standings = [max(reversed(standings), key=lambda each: max(map(time_of, each.rows), default=""))]
        rows = [row for row in rows if row in standings[0].rows]
    objections: dict[Row, str] = {}
    if asked:
        baselines = {each.baseline(row) for each in standings for row in each.rows if row in rows}
        rows, objections = asked.apply([row for row in rows if row not in baselines])
    checks = list(checks_of(standings, rows))
    return Board(
        standings, rows, groupings, details, published, include_real, asked, objections, checks, history, sort
    )


def compare(
    baseline: RunPath,
    candidate: RunPath | None = None,
    *,
    extractors: Names = (),
    conditions: Names = (),
    tolerance: float | str = 0,
    allow: int = 0,
    most_changes: int | None = USUAL_CHANGES,
) -> Comparison:
    """Set two runs, or two extractors, side by side. `.passed` is false if the candidate regressed.

    Name no extractor to compare each with itself across two runs, one to compare only that one, or two:
    the baseline, then the candidate. `tolerance` is the share of requests by which errors and unusable
    replies may rise. `allow` is how many pages may newly fail, for an extractor that is no model or paid API.
    """
    if allow < 0:
        raise InputError(f"--allow {allow}: expected a number of pages, 0 or more")
    gate, names = Gate(fraction(tolerance, "--tolerance"), allow), as_list(extractors)
    if len(names) > 2 or (candidate is None and len(names) < 2):
        raise InputError("compare takes two runs, or one run and two extractors: -e BASELINE -e CANDIDATE")
    old = Standings([open_run(baseline)])
    new = old if candidate is None else Standings([open_run(candidate)])
    if old.suite.fingerprint != new.suite.fingerprint:
        raise InputError(
            f"{baseline} and {candidate} are runs of different suites or seeds, and only the same pairs "
            f"can be compared; run the candidate with --suite {baseline}"
        )
    before = filtered(old.rows, (), as_list(conditions), ())
    missing: list[Row] = []
    if len(names) == 2:
        matches, _ = by_condition(one_extractor(before, names[0]), one_extractor(new.rows, names[1]))
    else:
        matches, missing = counterparts(before, new.rows)
    if len(names) == 1:
        wanted = set(named([*before, *new.rows], names[0]))
        matches = [match for match in matches if wanted.intersection(match)]
        missing = [row for row in missing if row in wanted]
    if not matches:
        raise InputError("no extractor and condition is on both sides; name two: -e BASELINE -e CANDIDATE")
    matched = {row for _, row in matches}
    added = [] if names or conditions else [row for row in new.rows if row not in matched]
    return Comparison(contrasts(matches, old.grid, gate), missing, added, most_changes)


def as_list(names: Names) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def _by_suite(given: Iterable[RunPath | Iterable[RunPath]]) -> list[list[Run]]:
    paths = [path for each in given for path in ([each] if isinstance(each, str | os.PathLike) else each)]
    if not paths:
        raise InputError("give at least one run folder")
    suites: defaultdict[str, list[Run]] = defaultdict(list)
    for path in {(os.path.realpath(path), repr(getattr(path, "asked", ()))): path for path in paths}.values():
        run = open_run(path)
        suites[run.suite.fingerprint].append(run)
    return list(suites.values())
