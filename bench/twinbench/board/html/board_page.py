"""Gathers what the templates show."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from twinbench.board.board_sections import board_section
from twinbench.board.html.case_data import case_data, twin_lines
from twinbench.board.html.plots import plots, trend_plots
from twinbench.board.html.suite_view import SuiteView, details, hardest_traps, heat_maps
from twinbench.board.published import published_section
from twinbench.board.rows import LEAST_USABLE, Row
from twinbench.board.standings import Standings
from twinbench.board.trend import Trend
from twinbench.render.html.shell import render_page
from twinbench.render.tables import Section
from twinbench.suites.suite import TWINS
from twinbench.text.pages import page_text

_LONGEST_EXAMPLE_LINE = 60


def board_page(
    shown: Sequence[tuple[Standings, Sequence[Row]]],
    by: Sequence[str],
    *,
    include_real: bool,
    choice: Section | None,
    checks: Sequence[Section],
    published: bool,
    trend: Trend | None = None,
) -> str:
    views = [SuiteView(number, *each) for number, each in enumerate(shown)]
    return render_page(
        Path(__file__).parent,
        suites=[_suite(view, by, include_real, room=1 / len(views)) for view in views],
        example=_example(views[0]) if views else None,
        instructions=dict.fromkeys(
            (row.condition, row.sample.instruction) for view in views for row in view.rows
        ),
        least_usable=LEAST_USABLE,
        include_real=include_real,
        choice=choice,
        trend=trend and {"plots": list(trend_plots(trend)), "sections": trend.sections()},
        checks=checks,
        published=published_section() if published else None,
    )


def _suite(view: SuiteView, by: Sequence[str], include_real: bool, room: float) -> dict[str, Any]:
    ranked = [row for row in view.contestants if row.rank and row.both_right.k]
    times = sorted(at for row in view.rows for at in (row.first_reply_at, row.last_reply_at) if at)
    return {
        "view": view,
        "collected": list(dict.fromkeys(at[:10] for at in times[:1] + times[-1:])),
        "leader": min(ranked, key=view.standings.rows.index, default=None),
        "contenders": [row for row in view.standings.rows if row.rank and row.rank.best == 1],
        "notes": board_section(view.standings, view.rows, pooled=view.whole).notes,
        "plots": list(plots(view)),
        "heat_maps": list(heat_maps(view, by)),
        "hardest": hardest_traps(view),
        "details": list(details(view)),
        "cases": case_data(view, include_real=include_real, by_site="site" in by, room=room),
    }


def _example(view: SuiteView) -> dict[str, Any] | None:
    """The lines that matter of one short pair, to show a newcomer what twins are."""
    suite = view.standings.suite
    for pair in sorted(suite.pairs, key=lambda pair: (pair.kind, pair.type) != ("stale", "money")):
        if pair.scored and pair.decoy and not pair.real:
            rows = twin_lines(pair, *(page_text(suite.html(pair, twin)) for twin in TWINS))
            telling = [row for row in rows if len(row) > 1 or len(row[0] or ()) > 1]
            if len(telling) == 2 and all(
                len("".join(row[0] or ())) <= _LONGEST_EXAMPLE_LINE for row in telling
            ):
                return {"pair": pair, "rows": telling}
    return None
