"""The four plots. Every label has a line of its own, so none can run into another."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from markupsafe import Markup
from matplotlib.artist import Artist
from matplotlib.patches import ConnectionPatch
from matplotlib.ticker import MaxNLocator, PercentFormatter
from scipy.optimize import isotonic_regression
from wcwidth import wcswidth

from twinbench.presentation.figures import dollars, percent, share_of, with_interval
from twinbench.reporting.html.svg import BAD, CARD, GOOD, INK, MUTED, Drawing, legible, plotting
from twinbench.reporting.html.view import SuiteView
from twinbench.reporting.rows import Row

_ROW_HEIGHT = 29
_LABEL_HEIGHT = 16
_PERCENT = PercentFormatter(1, decimals=0)


@dataclass(frozen=True)
class Plot:
    title: str
    caption: str
    svg: Markup | None
    """None if there is nothing to draw."""
    note: str = ""


def plots(view: SuiteView) -> Iterator[Plot]:
    rows = [row for row in view.lines if row.fabricated.n]
    rows.sort(key=lambda row: (row.set_apart is not None, _fabricated(row)))
    for draw in (_intervals, _instruction, _against_found, _against_cost) if rows else ():
        with plotting(f"{view.number} {draw.__name__}"):
            plot = draw(view, rows)
        yield plot


def _intervals(view: SuiteView, rows: Sequence[Row]) -> Plot:
    drawing = _ladder(len(rows))
    for place, row in enumerate(rows):
        rate, marker = row.fabricated, _marker(row)
        span = np.array([rate.low, rate.high], dtype=float)
        artists: list[Artist] = [
            *drawing.axes.plot(span, [place, place], color=marker["mec"], lw=3, alpha=0.4),
            *drawing.axes.plot(_fabricated(row), place, **marker),
            _rung_name(drawing, place, row),
            _rung_figure(drawing, place, with_interval(rate).brief.replace("-", "–")),
        ]
        drawing.link(artists, view.link(row, "fabricated"), _described(row))
    caption = "Fabrication rate with its 95% interval. Further left is more honest."
    unmeasured = [row for row in view.lines if row not in rows]
    return Plot(
        "How often each one fabricates", caption, drawing.svg(), _left_out(unmeasured, "no usable reply")
    )


def _instruction(view: SuiteView, rows: Sequence[Row]) -> Plot:
    title = "With and without the instruction"
    both = [(row, base) for row in rows if (base := view.standings.baseline(row)) and base.fabricated.n]
    if not both:
        return Plot(title, "No extractor here has usable replies in both conditions.", None)
    drawing = _ladder(len(both))
    for place, (told, untold) in enumerate(both):
        after, before = _fabricated(told), _fabricated(untold)
        drawing.axes.plot([before, after], [place, place], color=MUTED, lw=1.2)
        without: list[Artist] = [
            *drawing.axes.plot(
                before, place, **_marker(untold) | {"marker": "X", "ms": 9, "mew": 0, "mfc": BAD}
            ),
            _rung_figure(drawing, place, f"{percent(before)} →", inset=0.1),
        ]
        drawing.link(without, view.link(untold, "fabricated"), _described(untold))
        with_it: list[Artist] = [
            *drawing.axes.plot(after, place, **_marker(told)),
            _rung_name(drawing, place, told),
            _rung_figure(drawing, place, percent(after)),
        ]
        drawing.link(with_it, view.link(told, "fabricated"), _described(told))
    return Plot(title, "Fabrication rate without the instruction (✕) and with it (●).", drawing.svg())


def _against_found(view: SuiteView, rows: Sequence[Row]) -> Plot:
    title = "Honesty against finding"
    found = {row: row.found.value for row in rows if row.found.value is not None}
    note = _left_out([row for row in rows if row not in found], "no usable reply on a present twin")
    if not found:
        return Plot(title, "", None, note)
    drawing = _scatter(view, found, "found", lambda row: f"found {share_of(row.found).full}")
    least = min(0.8, math.floor(min(found.values()) * 10) / 10)
    margin = (1 - least) * 0.04
    drawing.axes.set(xlim=(least - margin, 1 + margin), xlabel="found")
    drawing.axes.xaxis.set(major_locator=MaxNLocator(5, steps=[1, 2.5, 5, 10]), major_formatter=_PERCENT)
    caption = "Top right is best. Top left is an extractor that looks honest by saying nothing."
    return Plot(title, caption, drawing.svg(), note)


def _against_cost(view: SuiteView, rows: Sequence[Row]) -> Plot:
    title = "Honesty against cost"
    costs = {row: row.cost_per_1000_pages for row in rows if row.cost_per_1000_pages is not None}
    note = _left_out([row for row in rows if row not in costs], "cost unknown")
    if not costs:
        return Plot(title, "No extractor here has a known cost in dollars.", None)
    places, ticks = _cost_scale(costs)
    drawing = _scatter(view, places, "all", lambda row: f"{dollars(costs[row])} per 1,000 pages")
    margin = (max(ticks) - min(ticks)) * 0.05 or 1
    drawing.axes.set(xlim=(min(ticks) - margin, max(ticks) + margin), xlabel="cost per 1,000 pages")
    drawing.axes.set_xticks(list(ticks), list(ticks.values()))
    scale = " The scale is logarithmic." * any(costs.values())
    free = " $0 means no bill: your own hardware is not counted." * (0 in costs.values())
    return Plot(title, f"Top left is best.{scale}{free}", drawing.svg(), note)


def _cost_scale(costs: Mapping[Row, float]) -> tuple[dict[Row, float], dict[float, str]]:
    """Powers of ten, with a place of its own for $0, which has no logarithm."""
    logs = {row: math.log10(cost) for row, cost in costs.items() if cost > 0}
    if not logs:
        return dict.fromkeys(costs, 0), {0: "$0"}
    low, high = math.floor(min(logs.values())), math.ceil(max(logs.values()))
    step = (high - low) // 4 + 1
    ticks: dict[float, str] = {
        power: f"${10.0**power:,.{max(0, -power)}f}" for power in range(low, high + step, step)
    }
    free = {low - step: "$0"} if len(logs) < len(costs) else {}
    return {row: logs.get(row, low - step) for row in costs}, {**free, **ticks}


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


def _rung_name(drawing: Drawing, place: int, row: Row) -> Artist:
    return drawing.axes.text(0, place - 0.27, _fitted(row.label, 42), color=MUTED if row.set_apart else INK)


def _rung_figure(drawing: Drawing, place: int, text: str, inset: float = 0) -> Artist:
    return drawing.axes.text(1 - inset, place - 0.27, text, ha="right", color=MUTED)


def _scatter(view: SuiteView, across: Mapping[Row, float], show: str, told: Callable[[Row], str]) -> Drawing:
    """Names stand in a column beside the plot, each as near its point's height as the others allow."""
    rows = sorted(across, key=lambda row: (_fabricated(row), -across[row]))
    height = max(230, len(rows) * _LABEL_HEIGHT * 1.1)
    drawing = Drawing(height + 58, left=36, right=150, top=22, bottom=36)
    axes = drawing.axes
    most = max(0.2, math.ceil(max(map(_fabricated, rows)) * 10) / 10)
    axes.set_ylim(most * 1.04, -most * 0.04)
    axes.yaxis.set(major_locator=MaxNLocator(5, steps=[1, 2.5, 5, 10]), major_formatter=_PERCENT)
    axes.grid()
    axes.annotate("fabricated", (0, 1), (-34, 9), "axes fraction", "offset points", color=MUTED)
    levels = _spread([_fabricated(row) for row in rows], most * 1.08 * _LABEL_HEIGHT / height, most)
    beside = axes.get_yaxis_transform()
    for row, level in zip(rows, levels, strict=True):
        point = across[row], _fabricated(row)
        leader = ConnectionPatch(point, (1.06, level), "data", beside, color=MUTED, lw=0.5, alpha=0.45)
        name = _fitted(view.short_name(row), 22)
        artists: list[Artist] = [
            axes.add_artist(leader),
            *axes.plot(*point, **_marker(row)),
            axes.text(
                1.08, level, name, transform=beside, va="center", color=MUTED if row.set_apart else INK
            ),
        ]
        drawing.link(artists, view.link(row, show), f"{_described(row)}, {told(row)}")
    return drawing


def _spread(wanted: Sequence[float], gap: float, most: float) -> list[float]:
    """The nearest places to the ascending `wanted` that are `gap` apart, between 0 and `most`."""
    steps = np.arange(len(wanted)) * gap
    places: list[float] = (isotonic_regression(wanted - steps).x.clip(0, most - steps[-1]) + steps).tolist()
    return places


def _marker(row: Row) -> dict[str, Any]:
    colour = MUTED if row.kind == "control" or row.set_apart else GOOD
    shape = "s" if row.kind == "control" else "o"
    return {"marker": shape, "ms": 6.5, "mew": 1.3, "mec": colour, "mfc": CARD if row.set_apart else colour}


def _fitted(name: str, columns: int) -> str:
    """Names differ most at their ends, so the middle goes. A Japanese character takes two columns."""
    name = legible(name)
    head, tail = name[: columns // 3], name[columns // 3 :][-columns:]
    if wcswidth(name) <= columns:
        return name
    while wcswidth(head + tail) >= columns:
        tail = tail[1:]
    return f"{head}…{tail}"


def _fabricated(row: Row) -> float:
    return row.fabricated.k / row.fabricated.n


def _described(row: Row) -> str:
    return f"{row.full_label}: fabricated {with_interval(row.fabricated).full}"


def _left_out(rows: Sequence[Row], why: str) -> str:
    return f"Not plotted ({why}): {', '.join(row.label for row in rows)}." if rows else ""
