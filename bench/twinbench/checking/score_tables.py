"""The checkers' part of a report."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from twinbench.board.rows import Row
from twinbench.board.standings import Standings
from twinbench.board.tallies import METRICS
from twinbench.checking.scores import CheckedRow, CheckerScore, measure_checkers
from twinbench.render.documents import Document
from twinbench.render.figures import NOTHING, counted, dollars, with_interval
from twinbench.render.tables import Column, Section, Table, Text, Wording, flattened
from twinbench.runs.manifest import Source
from twinbench.stats.intervals import Rate

_SOURCES: dict[Source, str] = {"replies": "the extractors' values", "suite": "the truths and decoys"}
_GROUPS = {"kind": "decoy: {}", "language": "language: {}", "fit": "page types: {}", "extractor": "{}"}
_ITSELF = " (checks itself)"
_SCORE_COLUMNS = (
    Column(Wording("made-up values caught", "made-up values\ncaught")),
    Column(Wording("right values rejected", "right values\nrejected")),
    Column(Wording("no verdict", "no\nverdict")),
    Column("cost"),
)


@dataclass(frozen=True, repr=False, eq=False)
class Checks(Document):
    """It holds counts only, so nothing of a real page can show."""

    suite: str
    suite_fingerprint: str
    scores: Sequence[CheckerScore]
    after_checking: Sequence[CheckedRow]

    def sections(self) -> Sequence[Section]:
        sections = []
        for source, values in _SOURCES.items():
            scores = [each for each in self.scores if each.source == source]
            totals = [each for each in scores if each.by == "all"]
            if totals:
                sections.append(_summary(f"Checkers on {values}: {self.suite}", totals))
            for total in totals:
                groups = [each for each in scores if each.checker == total.checker and each is not total]
                rows = [each for each in self.after_checking if each.checker == total.checker]
                sections += [_breakdown(total, groups)] if groups else []
                sections += [_after(total, rows)] if rows and source == "replies" else []
        return sections

    def data(self) -> Mapping[str, Any]:
        suite = {"suite": self.suite, "suite_fingerprint": self.suite_fingerprint}
        return suite | {
            "rows": [asdict(each) | suite for each in self.scores],
            "after_checking": [each.data() for each in self.after_checking],
        }

    def _each_record(self) -> Iterator[dict[str, object]]:
        """Both tables. A checked row's name has its checker's too, so it is not taken for the plain one."""
        data = self.to_dict()
        rows = [{"table": "checkers"} | row for row in data["rows"]]
        rows += [
            {"table": "after_checking"} | row | {"extractor": f"{row['extractor']} + {row['checker']}"}
            for row in data["after_checking"]
        ]
        return map(flattened, rows)


def checks_of(every: Sequence[Standings], shown: Sequence[Row]) -> Iterator[Checks]:
    """One for each suite that has been checked."""
    for standings in every:
        suite = standings.suite
        rows = [row for row in shown if row.suite_fingerprint == suite.fingerprint]
        scores, checked = measure_checkers(standings, rows)
        if scores:
            yield Checks(suite.name, suite.fingerprint, scores, checked)


def _summary(title: str, totals: Sequence[CheckerScore]) -> Section:
    rows = [[each.checker + " (fitted)" * bool(each.on_fitted_pages), *_figures(each)] for each in totals]
    notes = [
        "Each distinct page, field and value counts once, with 95% intervals. Placeholders and unscored "
        "traps are checked and paid for, but not counted."
    ]
    notes += [f"{each.checker}: {' '.join(said)}" for each in totals if (said := list(_remarks(each)))]
    return Section(title, Table([Column("checker", "names"), *_SCORE_COLUMNS], rows), notes)


def _remarks(score: CheckerScore) -> Iterator[str]:
    if score.wrong_caught.n:
        yield f"It also caught {score.wrong_caught.k:,} of {counted(score.wrong_caught.n, 'wrong value')}."
    if score.on_fitted_pages:
        yield (
            f"It was fitted on the page types of {score.on_fitted_pages:,} of these values, so expect less "
            "of it on other pages."
        )
    if score.checks_itself:
        yield "This model also checks its own answers, and may repeat its own mistakes."
    if score.errors:
        yield (
            f"{score.errors:,} of {counted(score.checks, 'check')} failed or were not sent, and are left "
            "out. Run `twinbench check` again to send them."
        )


def _breakdown(total: CheckerScore, groups: Sequence[CheckerScore]) -> Section:
    rows = [
        [_GROUPS[each.by].format(each.group) + _ITSELF * each.checks_itself, *_figures(each)]
        for each in groups
    ]
    by = "kind of decoy" + " and by extractor" * (total.source == "replies")
    return Section(f"{total.checker}, by {by}", Table([Column("", "names"), *_SCORE_COLUMNS], rows))


def _figures(score: CheckerScore) -> list[Text]:
    return [_share(score.caught), _share(score.rejected), f"{score.no_verdict:,}", dollars(score.cost_usd)]


def _share(rate: Rate) -> Wording:
    """The counts matter even in a terminal, since they are often small."""
    full, brief = with_interval(rate)
    return Wording(full, f"{rate.k}/{rate.n} {brief}" if rate.n else NOTHING)


def _after(total: CheckerScore, checked: Sequence[CheckedRow]) -> Section:
    columns = [Column("extractor", "names"), *(Column(metric.replace("_", " ")) for metric in METRICS)]
    columns.append(Column(Wording("cost per 1,000 pages", "per 1,000\npages")))
    rows: list[list[Text]] = [
        [
            each.after.label + _ITSELF * each.checks_itself + " †" * bool(each.after.set_apart),
            *(with_interval(each.after.rate(metric)) for metric in METRICS),
            dollars(each.after.cost_per_1000_pages),
        ]
        for each in checked
    ]
    notes = ["Rejected values become null. The cost is the extractor's, plus a check of one field a page."]
    if unjudged := sum(each.no_verdict for each in checked):
        notes.append(f"Values with no verdict stand as the extractor gave them: {unjudged:,} here.")
    if total.errors:
        notes.append("A row is left out until all its values have been checked.")
    if any(each.after.set_apart for each in checked):
        notes.append("† Not comparable with the other rows, for the same reason as on the board.")
    fitted = " (on pages it was fitted on)" * bool(total.on_fitted_pages)
    return Section(f"The board after checking with {total.checker}{fitted}", Table(columns, rows), notes)
