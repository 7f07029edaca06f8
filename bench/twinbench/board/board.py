"""What `report` returns."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, get_args

from twinbench.board import detail_sections as detail
from twinbench.board.board_sections import board_section, lines, other_fields_section, worst_case_section
from twinbench.board.case_records import FAILING, Replies
from twinbench.board.published import CREDIT, published_rows, published_section
from twinbench.board.rows import Row
from twinbench.board.selection import Choice, known_key
from twinbench.board.standings import Effect, Matchup, Standings
from twinbench.board.trend import Trend
from twinbench.board.verdict import Verdict
from twinbench.render.documents import Document
from twinbench.render.tables import Section
from twinbench.runs.grading import Outcome


@dataclass(frozen=True, repr=False, eq=False)
class Board(Document):
    formats = (*Document.formats, "html")

    standings: Sequence[Standings]
    """One per suite, each with all its rows. Nothing is pooled or ranked across them."""
    rows: Sequence[Row]
    """One per extractor and condition, as sorted and filtered."""
    by: Sequence[str] = ()
    details: bool = False
    published: bool = False
    include_real: bool = False
    """Whether real pages' content, and the prompts and replies that quote it, may be shown."""
    choice: Choice | None = None
    objections: Mapping[Row, str] = field(default_factory=dict)
    checks: Sequence[Document] = ()
    trend: Trend | None = None
    sort: str = "both_right"

    def rows_of(self, standings: Standings) -> list[Row]:
        return [row for row in self.rows if row.suite_fingerprint == standings.suite.fingerprint]

    def replies(self, *outcomes: str, prompts: bool = False) -> Replies:
        """Every request of these rows, or those with the given outcomes ("error" among them)."""
        known = (*get_args(Outcome), "error", "unsent")
        wanted = [known_key(each, known, "--outcome") for each in outcomes] or known
        return Replies(self.rows, wanted, prompts=prompts, include_real=self.include_real)

    def failures(self, *, prompts: bool = False) -> Replies:
        return self.replies(*FAILING, prompts=prompts)

    def sections(self) -> Sequence[Section]:
        sections = [choice] if (choice := self._choice_section()) else []
        sections += [section for each in self.standings for section in self._suite_sections(each)]
        if len(self.standings) > 1:
            sections.append(
                Section(notes=["These runs used different pages, so nothing is ranked across them."])
            )
        sections += self.trend.sections() if self.trend else []
        for check in self.checks:
            sections += [*check.sections(), *(check.detail_sections() if self.details else ())]
        sections += [published_section()] if self.published else []
        return sections or [Section("No row matches.")]

    def data(self) -> Mapping[str, Any]:
        data: dict[str, Any] = {
            "rows": [row.data() for row in self.rows],
            "suites": [self._suite_data(each) for each in self.standings],
        }
        if self.choice:
            passed_over = [_named(row) | {"why": why} for row, why in self.objections.items()]
            data["choice"] = vars(self.choice) | {"passed_over": passed_over}
        if self.trend:
            data["trend"] = self.trend.data()["rows"]
        if self.checks:
            data["checks"] = [check.data() for check in self.checks]
        if self.published:
            data["published"] = {"source": CREDIT, "rows": published_rows()}
        return data

    def page(self) -> str:
        from twinbench.board.html.board_page import board_page

        return board_page(
            [(each, rows) for each in self.standings if (rows := self.rows_of(each))],
            self.by,
            include_real=self.include_real,
            choice=self._choice_section(),
            checks=self.checks,
            by_name=self.sort == "name",
            published=self.published,
            trend=self.trend,
        )

    def columns(self) -> Sequence[str]:
        if self.trend:
            return self.trend.columns()
        every = replace(self, rows=self.standings[0].rows[:1]).records()
        return [key for record in every for key in record]

    def _each_record(self) -> Iterator[dict[str, object]]:
        if self.trend:
            yield from self.trend.records()
            return
        yield from super()._each_record()
        for check in self.checks:
            yield from check.records()

    def _choice_section(self) -> Section | None:
        return detail.choice_section(self.choice, self.rows, self.objections) if self.choice else None

    def _suite_sections(self, standings: Standings) -> Iterator[Section]:
        rows = self.rows_of(standings)
        if not rows:
            return
        whole = len(rows) == len(standings.rows)
        yield Verdict(standings, rows, is_chosen=bool(self.choice)).section()
        yield board_section(standings, rows, pooled=whole)
        yield from other_fields_section(rows if self.details else lines(standings, rows))
        if self.details or self.choice:
            yield detail.cost_section(lines(standings, rows))
        if self.details:
            yield from worst_case_section(rows)
            yield detail.fabrications_section(rows)
            yield from detail.effects_section(self._effects(standings), standings.pooled if whole else None)
            yield from detail.matchups_section(self._matchups(standings))
        for by in self.by:
            yield detail.breakdown_section(standings, lines(standings, rows), by)

    def _suite_data(self, standings: Standings) -> dict[str, Any]:
        suite = standings.suite
        return {
            "name": suite.name,
            "part": standings.part,
            "seed": suite.seed,
            "fingerprint": suite.fingerprint,
            "scored_pairs": len(standings.grid.pairs),
            "traps": standings.grid.traps,
            "pooled": standings.pooled,
            "effects": self._effects(standings),
            "comparisons": [
                {"first": _named(each.first), "second": _named(each.second), "both_right": each.both_right}
                for each in self._matchups(standings)
            ],
            "breakdowns": [
                {**_named(row), "by": by, "group": group, **rates}
                for by in self.by
                for row in self.rows_of(standings)
                for group, rates in standings.breakdown(row, by).items()
            ],
        }

    def _effects(self, standings: Standings) -> list[Effect]:
        shown = {(row.extractor, row.condition) for row in self.rows_of(standings)}
        return [each for each in standings.effects if (each.extractor, each.condition) in shown]

    def _matchups(self, standings: Standings) -> list[Matchup]:
        shown = set(self.rows)
        return [each for each in standings.matchups if each.first in shown and each.second in shown]


def _named(row: Row) -> dict[str, Any]:
    return {"extractor": row.extractor, "condition": row.condition}
