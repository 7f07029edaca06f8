"""Shortens names for a plot, and finds each a place where it covers no other name and no point."""

from collections.abc import Sequence

import numpy as np
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path
from wcwidth import wcwidth

from twinbench.board.html.svg import FONT_SIZE, legible
from twinbench.stats.intervals import Floats

_LINE_HEIGHT = FONT_SIZE * 1.25
_CLEARANCE = 6
"""From the centre of a point to the edge of a label."""
_FURTHEST = 70

Box = tuple[Floats, Floats | float]
"""A centre, and half the size."""


def width_of(text: str) -> float:
    """In points. matplotlib's font is wider than most that a browser will use, but has no Japanese."""
    narrow = "".join(each for each in text if wcwidth(each) < 2)
    measured = text_to_path.get_text_width_height_descent(narrow, FontProperties(size=FONT_SIZE), False)
    return float(measured[0]) + (len(text) - len(narrow)) * FONT_SIZE


def fitted(names: Sequence[str], width: float) -> list[str]:
    """Long names lose a middle part: whichever leaves the most of them different."""
    whole = [legible(name) for name in names]
    kept = [_characters_that_fit(name, width) for name in whole]

    def cut(name: str, count: int, start: float) -> str:
        head = round(count * start)
        return name if count == len(name) else f"{name[:head]}…{name[len(name) - count + head :]}"

    ways = [[cut(*each, start) for each in zip(whole, kept, strict=True)] for start in (0.5, 0.8, 0.2)]
    return max(ways, key=lambda way: len(set(way)))


def placed(points: Floats, widths: Sequence[float], size: tuple[float, float]) -> Floats:
    """The centre of each point's label, in a frame of this size: the free place nearest to the point."""
    grid = np.stack(np.meshgrid(np.arange(0, size[0], 2), np.arange(0, size[1], 2)), axis=-1).reshape(-1, 2)
    labels: list[Box] = []
    centres = np.zeros_like(points)
    crowding = (np.linalg.norm(points[:, None] - points, axis=2) < 3 * _LINE_HEIGHT).sum(axis=1)
    for place in np.argsort(crowding, kind="stable"):
        point, half = points[place], np.array([widths[place], _LINE_HEIGHT]) / 2
        spots = grid[
            ((grid >= half) & (grid <= size - half) & (abs(grid - point) <= half + _FURTHEST)).all(1)
        ]
        ends = spots - np.sign(spots - point) * (half[0], 0)
        gaps = np.hypot(ends[:, :1] - points[:, 0], ends[:, 1:] - points[:, 1])
        covered = _overlaps(spots, half, [*labels, *((each, _CLEARANCE) for each in points)])
        crossed = sum(_overlaps(point + (ends - point) * part, 0, labels) for part in (0.3, 0.5, 0.7))
        # A label beside a neighbour's point would seem to be the neighbour's.
        astray = gaps[:, place] - gaps.min(axis=1)
        cost = gaps[:, place] + abs(spots - point)[:, 1] / 3 + 3 * astray + 10 * crossed + 1e4 * covered
        centres[place] = spots[cost.argmin()]
        labels.append((centres[place], half + np.array([3, 0])))
    return centres


def _overlaps(centres: Floats, half: Floats | float, boxes: Sequence[Box]) -> Floats:
    """How many of the boxes would be covered, by a box of this half size at each centre."""
    count = np.zeros(len(centres))
    for centre, reach in boxes:
        inside = abs(centres - centre) < half + reach
        count += inside[:, 0] & inside[:, 1]
    return count


def _characters_that_fit(name: str, width: float) -> int:
    whole = width_of(name)
    return len(name) if whole <= width else int(len(name) * (width - FONT_SIZE) / whole)
