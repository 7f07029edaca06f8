"""Gathers what the templates show."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from twinbench.board.board_sections import board_section
from twinbench.board.detail_sections import choice_section
from twinbench.board.html.breakdowns import details, hardest_traps, heat_maps
from twinbench.board.html.case_data import case_data, twin_lines
from twinbench.board.html.plots import plots
from twinbench.board.html.view import SuiteView
from twinbench.board.published import published_section
from twinbench.board.rows import LEAST_USABLE
from twinbench.render.html.shell import render_page
from twinbench.suites.suite import TWINS
from twinbench.text.pages import page_text

if TYPE_CHECKING:
    from twinbench.board.board import Board

_LONGEST_EXAMPLE_LINE = 60


def board_page(board: "Board") -> str:
    shown = [(each, rows) for each in board.standings if (rows := board.rows_of(each))]
    views = [SuiteView(number, *each) for number, each in enumerate(shown)]
    return render_page(
        Path(__file__).parent,
        suites=[_suite(view, board, room=1 / len(views)) for view in views],
        example=_example(views[0]) if views else None,
        instructions=dict.fromkeys(
            (row.condition, row.sample.instruction) for view in views for row in view.rows
        ),
        least_usable=LEAST_USABLE,
        include_real=board.include_real,
        choice=board.choice and choice_section(board.choice, board.rows, board.objections),
        checks=[section for check in board.checks for section in check.sections()],
        published=published_section() if board.published else None,
    )


def _suite(view: SuiteView, board: "Board", room: float) -> dict[str, Any]:
    ranked = [row for row in view.contestants if row.rank and row.both_right.k]
    times = sorted(at for row in view.rows for at in (row.first_reply_at, row.last_reply_at) if at)
    return {
        "view": view,
        "collected": list(dict.fromkeys(at[:10] for at in times[:1] + times[-1:])),
        "leader": min(ranked, key=view.standings.rows.index, default=None),
        "contenders": [row for row in view.standings.rows if row.rank and row.rank.best == 1],
        "notes": board_section(view.standings, view.rows, pooled=view.whole).notes,
        "plots": list(plots(view)),
        "heat_maps": list(heat_maps(view, board.by)),
        "hardest": hardest_traps(view),
        "details": list(details(view)),
        "cases": case_data(view, include_real=board.include_real, room=room),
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
