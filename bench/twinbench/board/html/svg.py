"""Turns a matplotlib figure into inline SVG that takes the page's colours and links to its cases."""

import io
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from lxml import etree
from markupsafe import Markup
from matplotlib import style
from matplotlib.artist import Artist
from matplotlib.figure import Figure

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
