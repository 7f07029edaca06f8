"""Where the fabrications are: heat maps, the hardest traps, and the smaller tables."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from twinbench.board import detail_sections as detail
from twinbench.board.board_sections import worst_case_section
from twinbench.board.html.view import SuiteView
from twinbench.board.rows import Row
from twinbench.board.standings import GROUPINGS
from twinbench.render.tables import Section, full
from twinbench.stats.intervals import Rate
from twinbench.suites.suite import Pair

_HARDEST_SHOWN = 6
_TITLES = {"kind": "Kind of decoy", "page_type": "Page type", "language": "Language", "trap": "Trap"}


@dataclass(frozen=True)
class HeatMap:
    title: str
    by: str
    groups: Sequence[str]
    rates: Mapping[Row, Sequence[Rate]]


@dataclass(frozen=True)
class TrapCount:
    """The contestants' fabrications on one trap, of their usable replies."""

    pair: Pair
    k: int
    n: int


def heat_maps(view: SuiteView, asked: Sequence[str]) -> Iterator[HeatMap]:
    """Traps are too many for columns, unless they are asked for."""
    pairs = view.standings.grid.pairs
    if not pairs:
        return
    yield _heat_map(view, _TITLES["kind"], "kind", view.lines)
    if baselines := [row for row in view.rows if row not in view.lines]:
        yield _heat_map(view, "Without the instruction", "kind", baselines)
    for by in ("page_type", "language", "trap"):
        if by in asked or (by != "trap" and len(set(map(GROUPINGS[by], pairs))) > 1):
            yield _heat_map(view, _TITLES[by], by, view.lines)


def hardest_traps(view: SuiteView) -> list[TrapCount]:
    pairs = view.standings.grid.pairs
    fooled: Counter[str] = Counter()
    usable: Counter[str] = Counter()
    for row in view.contestants:
        for pair, k, n in zip(pairs, *row.tallies.usual["fabricated"], strict=True):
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
    rates = {row: [each["fabricated"] for each in groups.values()] for row, groups in found.items()}
    return HeatMap(title, by, list(found[rows[0]]), rates)
