"""How well each checker did, and what each extractor's row becomes once rejected values are null."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from twinbench.board.rows import LEAST_USABLE, Row, build_row
from twinbench.board.standings import Standings
from twinbench.checking.checker import Finding, read_verdict
from twinbench.checking.experiment import Candidate, Standing, distinct, reply_candidate, suite_candidates
from twinbench.engine.journal import Entry, total_cost
from twinbench.runs.cases import Case
from twinbench.runs.grading import Grade
from twinbench.runs.manifest import Source, StoredChecker, read_checkers
from twinbench.stats.intervals import Rate, rate

Grouping = Literal["all", "kind", "language", "fit", "extractor"]

_LEAST_CAUGHT, _MOST_REJECTED = 0.5, 0.2


@dataclass(frozen=True)
class CheckerScore:
    """Rates cover the distinct values that got a verdict, less placeholders and unscored traps."""

    checker: str
    source: Source
    by: Grouping
    group: str
    caught: Rate
    """Made-up values that it rejected."""
    rejected: Rate
    """Right values that it rejected."""
    wrong_caught: Rate
    """Wrong values, on pages that have the right one, that it rejected."""
    no_verdict: int
    errors: int
    """Checks that failed or were never sent."""
    checks: int
    """All of them, counted in the rates or not. The cost is theirs."""
    cost_usd: float | None
    on_fitted_pages: int
    """Counted values from page types that the checker was fitted on."""
    checks_itself: bool

    @property
    def answered(self) -> float:
        """The share of its checks that gave a verdict."""
        return 1 - (self.no_verdict + self.errors) / self.checks if self.checks else 0

    @property
    def is_decisive(self) -> bool:
        return self.answered >= LEAST_USABLE

    @property
    def merit(self) -> float:
        """0 for rejecting everything, for rejecting nothing, and for giving no verdict."""
        return ((self.caught.value or 0) - (self.rejected.value or 0)) * self.answered

    @property
    def works(self) -> bool:
        """With no right value to try it on, nothing shows that it does not reject everything."""
        spares = self.rejected.value is not None and self.rejected.value <= _MOST_REJECTED
        return self.is_decisive and spares and (self.caught.value or 0) >= _LEAST_CAUGHT


@dataclass(frozen=True)
class CheckedRow:
    checker: str
    before: Row
    after: Row
    """Its cost and latency include one check of each value that it gave for a target field."""
    no_verdict: int
    """Values that stand only because nothing rejected them."""
    checks_itself: bool
    on_fitted_pages: int

    def data(self) -> dict[str, Any]:
        marks = ("checker", "no_verdict", "checks_itself", "on_fitted_pages")
        return self.after.data() | {mark: getattr(self, mark) for mark in marks}


class CheckerResults:
    """One checker's verdicts on one suite."""

    def __init__(self, name: str, stored: Sequence[StoredChecker], entries: Mapping[str, Entry]) -> None:
        """`stored` has the checker's record from each of the merged runs."""
        self.name = name
        self.sources = {source for each in stored for source in each.sources}
        self._stored = stored[0]
        self._entries = entries
        self._findings: dict[str, Finding] = {}

    def scores(self, source: Source, candidates: Sequence[Candidate]) -> Iterator[CheckerScore]:
        yield self.score(source, "all", "all", candidates)
        groups: defaultdict[Grouping, defaultdict[str, list[Candidate]]] = defaultdict(
            lambda: defaultdict(list)
        )
        for each in candidates:
            if each.pair.scored:
                groups["kind"][each.pair.kind].append(each)
                groups["language"][each.pair.language].append(each)
                groups["fit"]["fitted on" if self._is_fitted_on(each) else "unseen"].append(each)
        for by, members in groups.items():
            if by == "kind" or len(members) > 1:
                yield from (self.score(source, by, group, members[group]) for group in sorted(members))

    def score(
        self,
        source: Source,
        by: Grouping,
        group: str,
        candidates: Sequence[Candidate],
        specs: Iterable[str] = (),
    ) -> CheckerScore:
        counted = [each for each in candidates if each.standing != "uncounted"]
        findings = [self._finding(each) for each in counted]
        entries = list(filter(None, map(self._entry, candidates)))
        known = not candidates or any(entry.billed_tries for entry in entries)
        return CheckerScore(
            checker=self.name,
            source=source,
            by=by,
            group=group,
            caught=self._rejections(counted, "made_up"),
            rejected=self._rejections(counted, "right"),
            wrong_caught=self._rejections(counted, "wrong"),
            no_verdict=findings.count("no_verdict"),
            errors=sum(self._finding(each) is None for each in candidates),
            checks=len(candidates),
            cost_usd=total_cost(entries) if known else None,
            on_fitted_pages=sum(map(self._is_fitted_on, counted)),
            checks_itself=any(map(self.is_model, specs)),
        )

    def is_model(self, spec: str) -> bool:
        """Whether an extractor is this checker's model, whichever host serves each."""
        ours, theirs = (
            each.rpartition("/")[2].lower().removesuffix(":free") for each in (self._stored.spec, spec)
        )
        return "/" in spec and ours == theirs

    def checked_row(
        self, row: Row, values: Sequence[Candidate | None], standings: Standings
    ) -> CheckedRow | None:
        """`values` match the row's cases. None while a check has no reply: the row would be half checked."""
        given = [each for each in values if each]
        if not given or any(self._finding(each) is None for each in given):
            return None
        cases = [
            self._checked(case, each) if each else case for case, each in zip(row.cases, values, strict=True)
        ]
        scored = [each for each in given if each.pair.scored]
        return CheckedRow(
            checker=self.name,
            before=row,
            after=build_row(replace(row.sample, cases=cases), standings.grid),
            no_verdict=sum(self._finding(each) == "no_verdict" for each in scored),
            checks_itself=self.is_model(row.sample.extractor.spec),
            on_fitted_pages=sum(map(self._is_fitted_on, scored)),
        )

    def _checked(self, case: Case, candidate: Candidate) -> Case:
        ours, theirs = self._entry(candidate) or Entry(), case.entry or Entry()
        entry = replace(
            theirs,
            cost_usd=_sum(ours.cost_usd, theirs.cost_usd),
            latency_s=_sum(ours.latency_s, theirs.latency_s),
        )
        if self._finding(candidate) != "unsupported":
            return replace(case, entry=entry)
        null = Grade("abstained" if case.twin == "absent" else "missed")
        return replace(case, entry=entry, status=null.outcome, grade=null)

    def _entry(self, candidate: Candidate) -> Entry | None:
        claim = candidate.claim
        return self._entries.get(claim.key) or self._entries.get(claim.without_markup.key)

    def _finding(self, candidate: Candidate) -> Finding | None:
        key, entry = candidate.claim.key, self._entry(candidate)
        if key not in self._findings and entry and entry.reply:
            verdict = read_verdict(entry, candidate.claim).verdict
            self._findings[key] = "no_verdict" if verdict == "unchecked" else verdict
        return self._findings.get(key)

    def _rejections(self, candidates: Sequence[Candidate], standing: Standing) -> Rate:
        by_trap: defaultdict[str, list[Finding | None]] = defaultdict(list)
        for each in candidates:
            if each.standing == standing:
                by_trap[each.pair.trap].append(self._finding(each))
        counts = [(found.count("unsupported"), found.count("supported")) for found in by_trap.values()]
        return rate((rejected, rejected + kept) for rejected, kept in counts)

    def _is_fitted_on(self, candidate: Candidate) -> bool:
        return not candidate.pair.real and candidate.pair.page_type in self._stored.fitted_on


def _sum(first: float | None, second: float | None) -> float | None:
    return None if first is None or second is None else first + second


def measure_checkers(
    standings: Standings, shown: Sequence[Row]
) -> tuple[list[CheckerScore], list[CheckedRow]]:
    """A checker's own figures cover every extractor, whichever rows are shown."""
    scores: list[CheckerScore] = []
    rows: list[CheckedRow] = []
    checkers = _checkers(standings)
    answered = standings.rows if any("replies" in checker.sources for checker in checkers) else []
    values = {row: [reply_candidate(standings.suite, case) for case in row.cases] for row in answered}
    for checker in checkers:
        if "replies" in checker.sources:
            overall, *groups = checker.scores(
                "replies", distinct(one for row in values for one in values[row])
            )
            itself = any(checker.is_model(row.sample.extractor.spec) for row in values)
            scores += [replace(overall, checks_itself=itself), *groups]
            for name, spec in dict.fromkeys((row.extractor, row.sample.extractor.spec) for row in shown):
                if own := distinct(one for row in values if row.extractor == name for one in values[row]):
                    scores.append(checker.score("replies", "extractor", name, own, [spec]))
            rows += filter(None, (checker.checked_row(row, values[row], standings) for row in shown))
        if "suite" in checker.sources:
            scores += checker.scores("suite", distinct(suite_candidates(standings.suite)))
    return scores, rows


def _checkers(standings: Standings) -> list[CheckerResults]:
    """Where merged runs have both checked a value, the newer reply counts."""
    records: defaultdict[str, list[StoredChecker]] = defaultdict(list)
    entries: defaultdict[str, dict[str, Entry]] = defaultdict(dict)
    for run in standings.runs:
        for stored in read_checkers(run.folder):
            records[stored.id].append(stored)
            for key, entry in stored.entries(run.folder).items():
                both = entry, entries[stored.id].get(key, entry)
                entries[stored.id][key] = max(both, key=lambda each: (each.reply is not None, each.at))
    specs = [stored[0].spec for stored in records.values()]
    return [
        CheckerResults(spec if specs.count(spec) == 1 else f"{spec} @{id[:6]}", records[id], entries[id])
        for id, spec in zip(records, specs, strict=True)
    ]
