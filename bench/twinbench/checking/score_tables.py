"""The checkers' part of a report."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from twinbench.board.board_sections import listed, quoted, short_names
from twinbench.board.rows import Row
from twinbench.board.selection import GOOD_ENOUGH
from twinbench.board.standings import Standings
from twinbench.board.tallies import METRICS, Metric
from twinbench.checking.scores import CheckedRow, CheckerScore, measure_checkers
from twinbench.render.documents import Document
from twinbench.render.figures import NOTHING, counted, dollars, is_nothing, percent, with_interval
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
_LEAD_COLUMNS = (
    Column("checker", "names"),
    Column(Wording("made-up values caught", "made-up\nvalues\ncaught")),
    Column(Wording("right values rejected", "right\nvalues\nrejected")),
    Column(Wording("fabricated, before → after", "fabricated\nbefore\n→ after")),
    Column(Wording("both right, before → after", "both right\nbefore\n→ after")),
    *_SCORE_COLUMNS[2:],
)


@dataclass(frozen=True, repr=False, eq=False)
class Checks(Document):
    """It holds counts only, so nothing of a real page can show."""

    title: str
    suite: str
    suite_fingerprint: str
    scores: Sequence[CheckerScore]
    after_checking: Sequence[CheckedRow]

    def sections(self) -> Sequence[Section]:
        return [
            _lead(
                f"{values} in the suite {self.title}",
                totals,
                self.after_checking if source == "replies" else (),
            )
            for source, values in _SOURCES.items()
            if (totals := self._totals(source))
        ]

    def detail_sections(self) -> Sequence[Section]:
        sections = []
        for source, values in _SOURCES.items():
            if totals := self._totals(source):
                sections.append(_summary(f"Checkers on {values}: all figures", totals))
            for total in totals:
                groups = [
                    each
                    for each in self.scores
                    if (each.checker, each.source) == (total.checker, source) and each is not total
                ]
                rows = [each for each in self.after_checking if each.checker == total.checker]
                sections += [_breakdown(total, groups)] if groups else []
                sections += [_after(total, rows)] if rows and source == "replies" else []
        return sections

    def _totals(self, source: Source) -> list[CheckerScore]:
        """Best first."""
        totals = [each for each in self.scores if each.source == source and each.by == "all"]
        return sorted(totals, key=lambda each: (not each.works, -each.merit))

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
            yield Checks(standings.suite_name, suite.name, suite.fingerprint, scores, checked)


def _lead(values: str, totals: Sequence[CheckerScore], checked: Sequence[CheckedRow]) -> Section:
    """One sentence and one table."""
    pools = [_pool([each for each in checked if each.checker == total.checker]) for total in totals]
    rows: list[list[Text]] = [
        [
            _name(total),
            _count(total.caught),
            _count(total.rejected),
            *(_pooled_change(pool, metric) for metric in ("fabricated", "both_right")),
            f"{total.no_verdict + total.errors:,}",
            dollars(total.cost_usd),
        ]
        for total, pool in zip(totals, pools, strict=True)
    ]
    scope = f"Measured on {values}."
    after = " After checking, a rejected value is null. Those rates pool the extractors." * any(pools)
    notes: list[Text] = [
        Wording(f"A checker is asked whether the page supports a value. {scope}{after}", scope + after)
    ]
    if totals[0].works and (good := _good_enough(pools[0])):
        notes.append(f"Good enough to use once {quoted(totals[0].checker)} has checked them: {listed(good)}.")
    if fitted := [each.checker for each in totals[1:] if each.on_fitted_pages]:
        notes.append(f"Fitted on these page types, so expect less on others: {listed(fitted)}.")
    if any(each.errors for each in totals):
        notes.append("Some checks failed or were not sent. Run `twinbench check` again.")
    return Section(
        _which_works(totals[0], len(totals)), Table(_LEAD_COLUMNS, rows).without_columns(is_nothing), notes
    )


def _which_works(best: CheckerScore, count: int) -> str:
    if not best.caught.n and not best.no_verdict and not best.errors:
        return "There was no made-up value for a checker to catch."
    name = quoted(best.checker)
    if best.works:
        standing = f"The best checker is {name}" if count > 1 else f"The checker {name} works"
    else:
        standing = "No checker works here" if count > 1 else f"The checker {name} does not work here"
    who = "it" if best.works or count == 1 else f"the nearest, {name},"
    if not best.is_decisive:
        return f"{standing}: {who} gave a verdict on only {percent(best.answered)} of the values."
    rejected = f" and rejected {percent(best.rejected.value)} of right ones" * bool(best.rejected.n)
    fitted = " It was fitted on these page types, so expect less on others." * bool(best.on_fitted_pages)
    return f"{standing}: {who} caught {percent(best.caught.value)} of made-up values{rejected}.{fitted}"


def _pool(checked: Sequence[CheckedRow]) -> Sequence[CheckedRow]:
    """The ranked rows, as on the board. Failing those, whichever are shown."""
    return [each for each in checked if each.before.rank] or checked


def _good_enough(pool: Sequence[CheckedRow]) -> list[str]:
    names = short_names([each.before for each in pool])
    return [
        names[each.before] for each in pool if each.before.rank and not GOOD_ENOUGH.shortcoming(each.after)
    ]


def _pooled_change(pool: Sequence[CheckedRow], metric: Metric) -> str:
    sides = [each.before.rate(metric) for each in pool], [each.after.rate(metric) for each in pool]
    if not any(rate.n for rate in sides[0]):
        return NOTHING
    return " → ".join(percent(sum(rate.k for rate in side) / sum(rate.n for rate in side)) for side in sides)


def _name(score: CheckerScore) -> str:
    return score.checker + " (fitted)" * bool(score.on_fitted_pages)


def _count(rate: Rate) -> Wording:
    return Wording(with_interval(rate).full, f"{percent(rate.value)} of {rate.n:,}" if rate.n else NOTHING)


def _summary(title: str, totals: Sequence[CheckerScore]) -> Section:
    rows = [[_name(each), *_figures(each)] for each in totals]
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


def _change(row: CheckedRow, metric: Metric) -> Wording:
    before, after = percent(row.before.rate(metric).value), row.after.rate(metric)
    return Wording(f"{before} → {with_interval(after).full}", f"{before} → {percent(after.value)}")


def _after(total: CheckerScore, checked: Sequence[CheckedRow]) -> Section:
    columns = [Column("extractor", "names"), *(Column(metric.replace("_", " ")) for metric in METRICS)]
    columns.append(Column(Wording("cost per 1,000 pages", "per 1,000\npages")))
    rows: list[list[Text]] = [
        [
            each.after.label + _ITSELF * each.checks_itself + " †" * bool(each.after.set_apart),
            *(_change(each, metric) for metric in METRICS),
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
