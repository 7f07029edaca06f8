"""The plots of a board, and those of a trend."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from markupsafe import Markup
from matplotlib.artist import Artist
from matplotlib.ticker import MaxNLocator, PercentFormatter

from twinbench.board.html.suite_view import SuiteView
from twinbench.board.html.svg import BAD, CARD, GOOD, INK, MUTED, Drawing, fitted, placed, plotting, width_of
from twinbench.board.rows import Row
from twinbench.board.tallies import Metric
from twinbench.board.trend import Point, Trend
from twinbench.render.figures import dollars, percent, share_of, with_interval

_ROW_HEIGHT = 31
_MOST_NAMED = 8
"""With more points than this, names would crowd them: they get numbers, and a key."""
_PERCENT = PercentFormatter(1, decimals=0)

Key = Sequence[tuple[int, str, str]]
"""Each numbered point's number, name and link."""


@dataclass(frozen=True)
class Plot:
    title: str
    caption: str
    svg: Markup
    note: str = ""
    key: Key = ()


def plots(view: SuiteView) -> Iterator[Plot]:
    """In the board's order and with no control, so that saying nothing never looks best."""
    rows = [row for row in view.standings.rows if row in view.contestants]
    for draw in (_intervals, _instruction, _against_found, _against_cost) if rows else ():
        with plotting(f"{view.number} {draw.__name__}"):
            plot = draw(view, rows)
        if plot:
            yield plot


def trend_plots(trend: Trend) -> Iterator[Plot]:
    caption = "Fabricated (●) with its 95% interval, and found (■), in each run."
    for name, points in trend.series.items():
        with plotting(f"trend {name}"):
            svg = _over_time(points)
        yield Plot(name, caption, svg)


def _over_time(points: Sequence[Point]) -> Markup:
    drawing = Drawing(200, left=40, right=10, top=10, bottom=22)
    axes, places = drawing.axes, np.arange(len(points))
    axes.set(xlim=(-0.5, len(points) - 0.5), ylim=(-0.04, 1.04))
    axes.yaxis.set(**_percent_ticks())
    axes.grid(axis="y")
    named = places[:: math.ceil(len(points) / 4)]
    axes.set_xticks(named, fitted([points[place].run for place in named], 330 / len(named)))
    rates = [point.row.fabricated for point in points]
    figures = [
        (rate.value, rate.low, rate.high, point.row.found.value)
        for rate, point in zip(rates, points, strict=True)
    ]
    fabricated, low, high, found = np.array(figures, dtype=float).T
    axes.vlines(places, low, high, color=BAD, lw=3, alpha=0.3)
    axes.plot(places, found, color=GOOD, marker="s", ms=5)
    axes.plot(places, fabricated, color=BAD, marker="o", ms=5)
    return drawing.svg()


def _intervals(view: SuiteView, rows: Sequence[Row]) -> Plot:
    drawing = _ladder(len(rows))
    names = _rung_names(view, drawing, rows, 185)
    for place, row in enumerate(rows):
        rate, marker = row.fabricated, _marker(row)
        span = np.array([rate.low, rate.high], dtype=float)
        artists: list[Artist] = [
            *drawing.axes.plot(span, [place, place], color=marker["mec"], lw=3, alpha=0.4),
            *drawing.axes.plot(_fabricated(row), place, **marker),
            names[place],
            _rung_figure(
                drawing,
                place,
                f"{with_interval(rate).brief.replace('-', '–')}, found {percent(row.found.value)}",
            ),
        ]
        drawing.link(artists, view.link(row, "fabricated"), _described(row))
    caption = "Fabrication rate with its 95% interval. Further left is better, unless it found little."
    unmeasured = [row for row in view.lines if row not in rows and row.kind != "control"]
    return Plot(
        "How often each one fabricates", caption, drawing.svg(), _left_out(unmeasured, "no usable reply")
    )


def _instruction(view: SuiteView, rows: Sequence[Row]) -> Plot | None:
    title = "With and without the instruction"
    both = [(row, base) for row in rows if (base := view.standings.baseline(row)) and base.fabricated.n]
    if not both:
        return None
    drawing = _ladder(len(both))
    names = _rung_names(view, drawing, [told for told, _ in both], 270)
    for place, (told, untold) in enumerate(both):
        after, before = _fabricated(told), _fabricated(untold)
        drawing.axes.plot([before, after], [place, place], color=MUTED, lw=1.2)
        without: list[Artist] = [
            *drawing.axes.plot(
                before, place, marker="X", ms=9, mec=BAD, mew=0.8, mfc=CARD if untold.set_apart else BAD
            ),
            _rung_figure(drawing, place, f"{percent(before)} →", inset=0.1),
        ]
        drawing.link(without, view.link(untold, "fabricated"), _described(untold))
        with_it: list[Artist] = [
            *drawing.axes.plot(after, place, **_marker(told)),
            names[place],
            _rung_figure(drawing, place, percent(after)),
        ]
        drawing.link(with_it, view.link(told, "fabricated"), _described(told))
    return Plot(title, "Fabrication rate without the instruction (✕) and with it (●).", drawing.svg())


def _against_found(view: SuiteView, rows: Sequence[Row]) -> Plot | None:
    found = {row: row.found.value for row in rows if row.found.value is not None}
    if len(found) < 2:
        return None
    least = min(0.8, math.floor(min(found.values()) * 10) / 10)
    drawing, key = _scatter(
        view, found, (least, 1), "fabricated", "found", lambda row: f"found {share_of(row.found).full}"
    )
    drawing.axes.xaxis.set(label_text="found", **_percent_ticks())
    caption = "Top right is best. Top left looks honest by saying nothing."
    note = _left_out([row for row in rows if row not in found], "no usable reply on a present twin")
    return Plot("Honesty against finding", caption, drawing.svg(), note, key)


def _against_cost(view: SuiteView, rows: Sequence[Row]) -> Plot | None:
    costs = {row: row.cost_per_1000_pages for row in rows if row.cost_per_1000_pages is not None}
    if len(set(costs.values())) < 2:
        return None
    places, ticks = _cost_scale(costs)
    limits = min(ticks), max(ticks)
    drawing, key = _scatter(
        view, places, limits, "both_right", "all", lambda row: f"{dollars(costs[row])} per 1,000 pages"
    )
    drawing.axes.set_xlabel("cost per 1,000 pages")
    drawing.axes.set_xticks(list(ticks), list(ticks.values()))
    free = " $0 means no bill: your own hardware is not counted." * (0 in costs.values())
    caption = f"Top left is best. The scale of cost is logarithmic.{free}"
    note = _left_out([row for row in rows if row not in costs], "cost unknown")
    return Plot("Both right against cost", caption, drawing.svg(), note, key)


def _cost_scale(costs: Mapping[Row, float]) -> tuple[dict[Row, float], dict[float, str]]:
    """Powers of ten, with a place of its own for $0, which has no logarithm."""
    logs = {row: math.log10(cost) for row, cost in costs.items() if cost > 0}
    low, high = math.floor(min(logs.values())), math.ceil(max(logs.values()))
    step = (high - low) // 6 + 1
    ticks: dict[float, str] = {
        power: f"${10.0**power:,.{0 if power >= 0 else max(2, -power)}f}"
        for power in range(low, high + step, step)
    }
    free: dict[float, str] = {low - step: "$0"} if len(logs) < len(costs) else {}
    return {row: logs.get(row, low - step) for row in costs}, free | ticks


def _ladder(rungs: int) -> Drawing:
    """A rung for each extractor, with its name above its marks."""
    drawing = Drawing(rungs * _ROW_HEIGHT + 24, left=10, right=16, top=4, bottom=20)
    axes = drawing.axes
    axes.set(xlim=(0, 1), ylim=(rungs - 0.7, -0.7), xticks=np.linspace(0, 1, 5), yticks=range(rungs))
    axes.tick_params(labelleft=False)
    axes.xaxis.set_major_formatter(_PERCENT)
    axes.grid(axis="y")
    axes.vlines(np.linspace(0, 1, 5), rungs - 0.85, rungs - 0.7, color=MUTED, lw=0.8, clip_on=False)
    return drawing


def _rung_names(view: SuiteView, drawing: Drawing, rows: Sequence[Row], room: float) -> list[Artist]:
    names = zip(rows, fitted(list(map(view.short_name, rows)), room), strict=True)
    return [
        drawing.axes.text(0, place - 0.3, name, color=_ink(row)) for place, (row, name) in enumerate(names)
    ]


def _rung_figure(drawing: Drawing, place: int, text: str, inset: float = 0) -> Artist:
    return drawing.axes.text(1 - inset, place - 0.3, text, ha="right", color=MUTED)


def _scatter(
    view: SuiteView,
    across: Mapping[Row, float],
    limits: tuple[float, float],
    upward: Metric,
    show: str,
    told: Callable[[Row], str],
) -> tuple[Drawing, Key]:
    drawing = Drawing(max(280, len(across) * 16), left=36, right=6, top=22, bottom=36)
    axes = drawing.axes
    heights = {row: row.rate(upward).value or 0 for row in across}
    most = max(0.2, math.ceil(max(heights.values()) * 10) / 10)
    best_on_top = (most * 1.05, -most * 0.07) if upward == "fabricated" else (-most * 0.05, most * 1.07)
    margin = (limits[1] - limits[0]) * 0.05 or 1
    axes.set(xlim=(limits[0] - margin, limits[1] + margin), ylim=best_on_top)
    axes.yaxis.set(**_percent_ticks())
    axes.grid()
    axes.annotate(upward.replace("_", " "), (0, 1), (-34, 9), "axes fraction", "offset points", color=MUTED)
    points = axes.transLimits.transform([(x, heights[row]) for row, x in across.items()]) * drawing.size
    names = fitted(list(map(view.short_name, across)), 170)
    key: Key = []
    if len(across) > _MOST_NAMED:
        names = [str(view.lines.index(row) + 1) for row in across]
        key = [
            (place, view.short_name(row), view.link(row, show))
            for place, row in enumerate(view.lines, 1)
            if row in across
        ]
    widths = list(map(width_of, names))
    centres = placed(points, widths, drawing.size)
    for row, name, width, point, centre in zip(across, names, widths, points, centres, strict=True):
        on_right = centre[0] > point[0]
        end = centre + np.array([-width if on_right else width, 0]) / 2
        x, y = (np.array([point, end]) / drawing.size).T
        artists: list[Artist] = [
            *axes.plot(x, y, transform=axes.transAxes, color=MUTED, lw=0.6, alpha=0.7),
            *axes.plot(across[row], heights[row], **_marker(row)),
            axes.text(
                x[1],
                y[1],
                name,
                transform=axes.transAxes,
                ha="left" if on_right else "right",
                va="center",
                color=_ink(row),
            ),
        ]
        drawing.link(artists, view.link(row, show), f"{_described(row)}, {told(row)}")
    return drawing, key


def _percent_ticks() -> dict[str, Any]:
    return {"major_locator": MaxNLocator(6, steps=[1, 2, 5, 10]), "major_formatter": _PERCENT}


def _ink(row: Row) -> str:
    return MUTED if row.set_apart else INK


def _marker(row: Row) -> dict[str, Any]:
    colour = MUTED if row.set_apart else GOOD
    return {"marker": "o", "ms": 6.5, "mew": 1.3, "mec": colour, "mfc": CARD if row.set_apart else colour}


def _fabricated(row: Row) -> float:
    return row.fabricated.k / row.fabricated.n


def _described(row: Row) -> str:
    return f"{row.full_label}: fabricated {with_interval(row.fabricated).full}"


def _left_out(rows: Sequence[Row], why: str) -> str:
    return f"Not plotted ({why}): {', '.join(row.label for row in rows)}." if rows else ""
