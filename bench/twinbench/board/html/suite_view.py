"""One suite's part of the page: its rows, their links to the cases, heat maps and the smaller tables."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import urlencode

from twinbench.board import detail_sections as detail
from twinbench.board.board_sections import lines, other_fields_section, short_names, worst_case_section
from twinbench.board.rows import Row
from twinbench.board.standings import GROUPINGS, Standings
from twinbench.render.tables import Section, full
from twinbench.stats.intervals import Rate
from twinbench.suites.suite import Pair

_HARDEST_SHOWN = 6
_LITTLE_FOUND = 0.5
_TITLES = {
    "kind": "Kind of decoy",
    "page_type": "Page type",
    "language": "Language",
    "trap": "Trap",
    "field": "Field",
    "site": "Site",
}


class SuiteView:
    def __init__(self, number: int, standings: Standings, shown: Sequence[Row], *, by_name: bool) -> None:
        self.number, self.standings, self.shown = number, standings, shown
        self.whole = len(shown) == len(standings.rows)
        self.pooled = standings.pooled if self.whole else None
        self.lines = lines(standings, shown)
        self._names = short_names([each for line in self.lines for each in self.conditions(line)])
        if by_name:
            self.lines.sort(key=lambda row: self._names[row].casefold())
        self.rows = [each for line in self.lines for each in self.conditions(line)]
        self.contestants = [row for row in self.lines if row.kind != "control" and row.fabricated.n]

    def conditions(self, line: Row) -> list[Row]:
        """The rows that share a line of the board."""
        baseline = self.standings.baseline(line)
        return [line, baseline] if baseline else [line]

    def pooled_rows(self) -> list[Row]:
        models = self.pooled.models if self.pooled else ()
        return [row for row in self.rows if row.extractor in models and row.condition in ("with", "without")]

    def link(self, rows: Row | Iterable[Row], show: str, **narrowed: str) -> str:
        """`show` is one of the views in case_list.js. `narrowed` picks pairs by `kind`, `trap` and so on."""
        names = [row.full_label for row in ([rows] if isinstance(rows, Row) else rows)]
        # Fingerprints and names, never places, so that a link outlives another sort, filter or run.
        address = {"suite": self.standings.suite.fingerprint, "row": names, "show": show, **narrowed}
        return "#" + urlencode(address, doseq=True, safe="/")

    def short_name(self, row: Row) -> str:
        return self._names[row]


@dataclass(frozen=True)
class HeatCell:
    fabricated: Rate
    found: Rate

    @property
    def finds_little(self) -> bool:
        """Then a low fabrication rate is silence, and no sign of honesty."""
        return self.found.k < _LITTLE_FOUND * self.found.n


@dataclass(frozen=True)
class HeatMap:
    title: str
    by: str
    groups: Sequence[str]
    cells: Mapping[Row, Sequence[HeatCell]]


@dataclass(frozen=True)
class TrapCount:
    """The contestants' fabrications on one trap, of their usable replies."""

    pair: Pair
    k: int
    n: int


def heat_maps(view: SuiteView, asked: Sequence[str]) -> Iterator[HeatMap]:
    """Traps are too many for columns, and sites are private, unless they are asked for."""
    pairs = view.standings.grid.pairs
    if not view.contestants:
        return
    is_own = all(pair.real for pair in pairs)
    for by in ("field", "site"):
        if by in asked or (by == "field" and is_own):
            yield _heat_map(view, _TITLES[by], by, view.contestants)
    yield _heat_map(view, _TITLES["kind"], "kind", view.contestants)
    if baselines := [row for row in view.rows if row not in view.lines and row.fabricated.n]:
        yield _heat_map(view, "Without the instruction", "kind", baselines)
    for by in ("page_type", "language", "trap"):
        if by in asked or (by != "trap" and len(set(map(GROUPINGS[by], pairs))) > 1):
            yield _heat_map(view, _TITLES[by], by, view.contestants)


def hardest_traps(view: SuiteView) -> list[TrapCount]:
    pairs = view.standings.grid.pairs
    fooled: Counter[str] = Counter()
    usable: Counter[str] = Counter()
    for row in view.contestants:
        for pair, k, n in zip(pairs, *row.tallies["fabricated"], strict=True):
            fooled[pair.trap] += int(k)
            usable[pair.trap] += int(n)
    traps = {pair.trap: TrapCount(pair, fooled[pair.trap], usable[pair.trap]) for pair in pairs}
    fooling = [each for each in traps.values() if each.k]
    return sorted(fooling, key=lambda each: (-each.k / each.n, -each.n))[:_HARDEST_SHOWN]


def details(view: SuiteView) -> Iterator[tuple[Section, dict[str, str]]]:
    """The text report's own tables, each with a link for every row, by the row's name."""
    standings, shown = view.standings, {(row.extractor, row.condition) for row in view.rows}

    def links(show: str) -> dict[str, str]:
        return {row.label: view.link(row, show) for row in view.rows}

    yield detail.fabrications_section(view.lines), links("fabrications")
    for section in other_fields_section(view.rows):
        yield section, links("all")
    effects = [each for each in standings.effects if (each.extractor, each.condition) in shown]
    untold = {row.extractor: [row] for row in view.rows if row.condition == "without"}
    contrasts = {row.label: view.link([row, *untold.get(row.extractor, ())], "all") for row in view.rows}
    for section in detail.effects_section(effects, view.pooled):
        if view.pooled and section.table:
            contrasts[full(section.table.rows[-1][0])] = view.link(view.pooled_rows(), "all")
        yield section, contrasts
    for section in worst_case_section(view.rows):
        yield section, links("all")
    yield detail.cost_section(view.lines), links("all")
    matchups = [each for each in standings.matchups if {each.first, each.second} <= set(view.lines)]
    for section in detail.matchups_section(matchups):
        yield section, {}


def _heat_map(view: SuiteView, title: str, by: str, rows: Sequence[Row]) -> HeatMap:
    found = {row: view.standings.breakdown(row, by) for row in rows}
    groups = [group for group in found[rows[0]] if any(found[row][group]["fabricated"].n for row in rows)]
    cells = {
        row: [HeatCell(found[row][group]["fabricated"], found[row][group]["found"]) for group in groups]
        for row in rows
    }
    return HeatMap(title, by, groups, cells)
