"""Turns a matplotlib figure into inline SVG with the page's colours, links, and names that do not collide."""

import io
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
from lxml import etree
from markupsafe import Markup
from matplotlib import style
from matplotlib.artist import Artist
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path
from wcwidth import wcwidth

from twinbench.stats.intervals import Floats

# matplotlib knows nothing of CSS variables, so it draws with stand-ins that are swapped afterwards.
_VARIABLES = {f"#00000{n}": name for n, name in enumerate(("ink", "muted", "line", "card", "good", "bad"), 1)}
INK, MUTED, LINE, CARD, GOOD, BAD = _VARIABLES

FONT_SIZE = 11
WIDTH = 400
"""In points. Narrow enough to be read on a phone, and scaled up on a wider screen."""

_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "text.parse_math": False,
    "text.color": INK,
    "font.size": FONT_SIZE,
    "axes.labelcolor": MUTED,
    "axes.axisbelow": True,
    "grid.color": LINE,
    "lines.solid_capstyle": "round",
    **{f"axes.spines.{side}": False for side in ("left", "right", "top", "bottom")},
    **{f"{axis}tick.{key}": value for axis in "xy" for key, value in (("color", MUTED), ("major.size", 0))},
}
_XLINK = "{http://www.w3.org/1999/xlink}href"
_LINE_HEIGHT = FONT_SIZE * 1.25
_CLEARANCE = 6
"""From the centre of a point to the edge of a label."""
_FURTHEST = 70

Box = tuple[Floats, Floats | float]
"""A centre, and half the size."""


class Drawing:
    def __init__(self, height: float, *, left: float, right: float, top: float, bottom: float) -> None:
        """The margins are in points."""
        self.figure = Figure(figsize=(WIDTH / 72, height / 72))
        self.size = WIDTH - left - right, height - top - bottom
        self.axes = self.figure.add_axes(
            (left / WIDTH, bottom / height, self.size[0] / WIDTH, self.size[1] / height)
        )
        self._links: list[tuple[str, str, int]] = []

    def link(self, artists: Sequence[Artist], href: str, title: str) -> None:
        for place, artist in enumerate(artists):
            artist.set(gid=f"link-{len(self._links)}-{place}", clip_on=False)
        self._links.append((href, legible(title), len(artists)))

    def svg(self) -> Markup:
        file = io.BytesIO()
        self.figure.savefig(file, format="svg", transparent=True)
        root = etree.fromstring(file.getvalue(), etree.XMLParser(remove_comments=True))
        for node in root.iter():
            node.tag = etree.QName(node).localname
            if target := node.attrib.pop(_XLINK, ""):
                node.set("href", target)
            if declarations := node.get("style"):
                node.set("style", _themed(declarations))
        etree.strip_elements(root, "metadata", "style")
        groups = {group.attrib.pop("id", ""): group for group in root.iter("g")}
        for number, (href, title, count) in enumerate(self._links):
            anchor = etree.SubElement(root, "a", href=href)
            etree.SubElement(anchor, "title").text = title
            anchor.extend(groups[f"link-{number}-{place}"] for place in range(count))
        del root.attrib["width"], root.attrib["height"]
        etree.cleanup_namespaces(root)
        return Markup(
            re.sub(' xmlns(:xlink)?="[^"]*"', "", etree.tostring(root, encoding="unicode"), count=1)
        )


@contextmanager
def plotting(salt: str) -> Iterator[None]:
    """Draws the same whatever the user's matplotlibrc. The salt keeps one plot's ids from another's."""
    with style.context(["default", _STYLE | {"svg.hashsalt": salt}]), warnings.catch_warnings():
        # The browser sets the text, with its own fonts.
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        yield


def legible(text: str) -> str:
    """XML cannot hold every character that a name can."""
    return "".join(each if each.isprintable() else " " for each in text)


def _themed(declarations: str) -> str:
    coloured = re.sub("#00000[1-6]", lambda match: f"var(--{_VARIABLES[match[0]]})", declarations)
    return re.sub("font-family:[^;]*;? ?", "", coloured)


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
