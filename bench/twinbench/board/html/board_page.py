"""Gathers what the templates show."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from twinbench.board.board_sections import board_section, title
from twinbench.board.html.case_data import case_data
from twinbench.board.html.plots import plots, trend_plots
from twinbench.board.html.suite_view import SuiteView, details, hardest_traps, heat_maps
from twinbench.board.published import published_section
from twinbench.board.rows import LEAST_USABLE, Row
from twinbench.board.standings import Standings
from twinbench.board.trend import Trend
from twinbench.board.verdict import Verdict
from twinbench.render.documents import Document
from twinbench.render.html.shell import render_page
from twinbench.render.tables import Section


def board_page(
    shown: Sequence[tuple[Standings, Sequence[Row]]],
    by: Sequence[str],
    *,
    include_real: bool,
    choice: Section | None,
    checks: Sequence[Document],
    by_name: bool,
    published: bool,
    trend: Trend | None = None,
) -> str:
    views = [SuiteView(number, *each, by_name=by_name) for number, each in enumerate(shown)]
    return render_page(
        Path(__file__).parent,
        suites=[
            _suite(view, by, include_real, room=1 / len(views), is_chosen=bool(choice)) for view in views
        ],
        has_control=any(row.kind == "control" for view in views for row in view.rows),
        instructions=dict.fromkeys(
            (row.condition, row.sample.instruction) for view in views for row in view.rows
        ),
        least_usable=LEAST_USABLE,
        include_real=include_real,
        choice=choice,
        trend=trend and {"plots": list(trend_plots(trend)), "sections": trend.sections()},
        checks=[section for check in checks for section in check.sections()],
        check_details=[section for check in checks for section in check.detail_sections()],
        published=published_section() if published else None,
    )


def _suite(
    view: SuiteView, by: Sequence[str], include_real: bool, room: float, is_chosen: bool
) -> dict[str, Any]:
    verdict = Verdict(view.standings, view.shown, is_chosen=is_chosen)
    times = sorted(at for row in view.rows for at in (row.first_reply_at, row.last_reply_at) if at)
    return {
        "view": view,
        "collected": list(dict.fromkeys(at[:10] for at in times[:1] + times[-1:])),
        "verdict": verdict.section(),
        "title": title(view.standings),
        "leader": verdict.leader,
        "notes": board_section(view.standings, view.rows, pooled=view.whole).notes,
        "plots": list(plots(view)),
        "heat_maps": list(heat_maps(view, by)),
        "hardest": hardest_traps(view),
        "details": list(details(view)),
        "cases": case_data(view, include_real=include_real, by_site="site" in by, room=room),
    }
