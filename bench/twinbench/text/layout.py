"""Lays a page out as a person sees it: a line per block, and a table's row on one line."""

import re
from dataclasses import dataclass, field
from html import escape
from typing import NamedTuple

from lxml import etree

from twinbench.text.joints import CENTS, Joint, as_cents, joined
from twinbench.text.styles import Attributes, Styles, is_blank

_CELL_END = "\ufdd0"
"""Stands for " | " until the lines are made, so that a page's own bars are not taken for cells."""

_UNSEEN = frozenset(
    "script style template svg rt rp noscript noembed noframes iframe canvas audio video datalist "  # noqa: SIM905
    "annotation".split()
)
_BLOCKS = frozenset(
    "address article aside blockquote br button caption center details dialog div dl fieldset figcaption "  # noqa: SIM905
    "figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main menu nav ol option p pre section summary "
    "table textarea title tr ul".split()
)
_BEFORE = dict.fromkeys([*_BLOCKS, "dt"], "\n")
_AFTER = dict.fromkeys([*_BLOCKS, "dd"], "\n") | dict.fromkeys(["td", "th", "dt"], _CELL_END)
# Scripts hide a whole page only until it has loaded, and the parser puts their neighbours inside the others.
_NEVER_HIDDEN = frozenset({"html", "body", "embed", "source", "track", "wbr"})
_STRUCK = frozenset({"s", "del", "strike"})
_CENTS_CLASS = re.compile(
    r"(?<![a-z])(?:cents?|centavos|fraction|decimals?|dec|pence|minor|sup|super)(?![a-z])"
)
_SAID_TO_BE_OLD = re.compile(r"\b(?:was|uvp|statt)\b[^\d\n]{0,24}\Z", re.IGNORECASE)
_NO_WIDTH = re.compile(f"[\u00ad\u200b\u2060\ufeff{_CELL_END}]")
_CONTEXT_PIECES, _CONTEXT_LENGTH = 24, 40
_LONGEST_ROW, _WIDEST_SPAN = 1000, 50

Tag = tuple[str, Attributes | None]
"""An end tag has no attributes."""


class _Open(NamedTuple):
    start: int
    is_struck: bool
    is_blank: bool
    names: set[str]
    """Those that a style rule asks of an ancestor."""


@dataclass
class _Table:
    row_start: int = 0
    column: int = 0
    row: int = 0
    spanned_until: dict[int, int] = field(default_factory=dict)
    """For each column that a tall cell fills, the first row in which it is free again."""
    frames_page: bool = False
    """The row holds a heading or a table, so its cells are the page's columns and keep their lines."""


class Layout:
    """A target for lxml's parser, which builds no tree and so has no limit on depth."""

    def __init__(self, html: str) -> None:
        self.pieces: list[str] = []
        """The text that is seen, and for each tag the separator that it stands for."""
        self.tags: dict[int, Tag] = {}
        """By their places among the pieces."""
        self._styles = Styles(html)
        self._hidden_depth = self._preformatted_depth = 0
        self._open = [_Open(0, False, False, set())]
        self._tables = [_Table()]
        self._last_text = -1
        self._joints: list[tuple[int, int]] = []
        self._struck: list[tuple[int, int]] = []
        self._left_out: set[int] = set()
        parser = etree.HTMLParser(target=self, encoding="utf-8", huge_tree=True)
        parser.feed(html.encode(errors="replace") or b" ")
        parser.close()

    def start(self, name: str, attributes: Attributes) -> None:
        if self._hidden_depth or self._is_hidden(name, attributes):
            self._hidden_depth += 1
            self._left_out.add(len(self.pieces))
            return
        is_struck = name in _STRUCK or bool(attributes and self._styles.strikes(attributes))
        blank = name not in _NEVER_HIDDEN and is_blank(attributes, self._open[-1].is_blank)
        self._open.append(_Open(len(self.pieces), is_struck, blank, self._styles.enter(attributes)))
        self.tags[len(self.pieces)] = name, attributes
        self.pieces.append(_BEFORE.get(name, ""))
        if name in ("table", "tr", "td", "th", "h1", "h2"):
            self._start_in_table(name, attributes)
        elif name == "pre":
            self._preformatted_depth += 1
        elif name == "input" and attributes.get("type") in ("submit", "button"):
            self.data(f" {attributes.get('value', '')} ")

    def end(self, name: str) -> None:
        if self._hidden_depth:
            self._hidden_depth -= 1
            return
        start, is_struck, _, names = self._open.pop()
        self._styles.leave(names)
        if is_struck and name not in _NEVER_HIDDEN:
            self._struck.append((start, len(self.pieces)))
        after = _AFTER.get(name, "")
        if name in ("td", "th"):
            after *= _span(self.tags[start][1], "colspan")
        elif name == "tr":
            self._end_row()
        elif name == "table":
            self._tables.pop()
        elif name == "pre":
            self._preformatted_depth -= 1
        self.tags[len(self.pieces)] = name, None
        self.pieces.append(after)

    def data(self, text: str) -> None:
        if self._hidden_depth or self._open[-1].is_blank:
            return
        pieces = self.pieces
        if not text.isascii():
            text = _NO_WIDTH.sub("", text)
        if not self._preformatted_depth:
            text = text.replace("\n", "\r")  # Only a space in the text, but Markdown keeps it.
        if pieces and len(pieces) - 1 == self._last_text and len(pieces[-1]) < _LONGEST_ROW:
            pieces[-1] += text  # An entity or a comment cut the text in two.
            return
        if text and not text.isspace():
            if 0 <= self._last_text < len(pieces) - 1:
                self._joints.append((self._last_text, len(pieces)))
            self._last_text = len(pieces)
        pieces.append(text)

    def close(self) -> None:
        for last, place in self._joints:
            self._join(last, place)

    def text(self) -> str:
        pieces = list(self.pieces)
        marked_from = len(pieces)
        for start, end in reversed(self._struck):  # The outermost first.
            if end < marked_from:
                marked_from = start
                self._mark_struck(pieces, start, end)
        return "\n".join(filter(None, map(_line, "".join(pieces).split("\n"))))

    def html(self) -> str:
        """Markup of only what is seen, with the same spaces and cents as the text."""
        starts, ends = ({span[side] for span in self._struck} for side in (0, 1))
        markup = []
        for place, piece in enumerate(self.pieces):
            name, attributes = self.tags.get(place, ("", None))
            name = "del" if name == "span" and (place in starts or place in ends) else name
            if place in self._left_out:
                markup.append("<style></style>")  # Markdown's blank lines depend on there being an element.
            if not name:
                markup.append(escape(piece).replace("\r", "\n"))
            elif attributes is not None:
                markup += [
                    "<",
                    name,
                    *(f' {key}="{escape(value)}"' for key, value in attributes.items()),
                    ">",
                ]
            elif name != "br":
                markup.append(f"</{name}>")
        return "".join(markup)

    def _is_hidden(self, name: str, attributes: Attributes) -> bool:
        if name in _UNSEEN or (name == "dialog" and "open" not in attributes):
            return True
        if name == "img" and is_blank(attributes, self._open[-1].is_blank):
            return True
        return bool(attributes) and name not in _NEVER_HIDDEN and self._styles.hides(name, attributes)

    def _start_in_table(self, name: str, attributes: Attributes) -> None:
        table = self._tables[-1]
        if name == "tr":
            table.row_start, table.column, table.frames_page = len(self.pieces), 0, False
            table.row += 1
        elif name in ("td", "th"):
            while table.spanned_until.get(table.column, 0) > table.row:
                self.pieces[-1] += _CELL_END
                table.column += 1
            for _ in range(_span(attributes, "colspan")):
                table.spanned_until[table.column] = table.row + _span(attributes, "rowspan")
                table.column += 1
        else:
            table.frames_page = True
            if name == "table":
                self._tables.append(_Table())

    def _end_row(self) -> None:
        table = self._tables[-1]
        if table.column > 1 and not table.frames_page:
            row = self.pieces[table.row_start :]
            if len(" ".join("".join(row).split())) <= _LONGEST_ROW:
                self.pieces[table.row_start :] = [piece.replace("\n", " ") for piece in row]

    def _join(self, last: int, place: int) -> None:
        pieces = self.pieces
        piece = pieces[place]
        touching = not (pieces[last][-1].isspace() or piece[0].isspace() or any(pieces[last + 1 : place]))
        starts_with_digits = piece.lstrip(" \t\r\xa0.,€$£")[:2].isdecimal()
        may_be_cents = starts_with_digits and place - last < _CONTEXT_PIECES and CENTS.match(piece)
        if not (touching or may_be_cents):
            return
        joint, before = self._joint(last, place), self._text_before(pieces, place)
        after = "".join(pieces[place + 1 : place + _CONTEXT_PIECES])[:_CONTEXT_LENGTH]
        if may_be_cents and (joint.is_cents or "\n" not in pieces[last + 1 : place]):
            spaced = self._text_before(pieces, last + 1) + " " * (not touching)
            if _CELL_END not in pieces[last + 1 : place] and (cents := as_cents(joint, spaced, piece, after)):
                pieces[last : place + 1] = [pieces[last].rstrip(), *[""] * (place - last - 1), cents]
                return
        if touching:
            pieces[place] = joined(joint, before, pieces[last].strip(), piece)

    def _joint(self, last: int, place: int) -> Joint:
        tags = [self.tags[between] for between in range(last + 1, place) if between in self.tags]
        classes = " ".join(attributes.get("class", "") for _, attributes in tags if attributes)
        return Joint(
            closed=tuple(name for name, attributes in tags if attributes is None),
            opened=tuple(name for name, attributes in tags if attributes is not None),
            is_cents=bool(_CENTS_CLASS.search(re.sub("(?=[A-Z][a-z])", " ", classes).lower())),
        )

    def _text_before(self, pieces: list[str], place: int) -> str:
        recent = pieces[max(place - _CONTEXT_PIECES, 0) : place]
        return "".join(piece[-_CONTEXT_LENGTH:] for piece in recent)[-_CONTEXT_LENGTH:]

    def _mark_struck(self, pieces: list[str], start: int, end: int) -> None:
        """As Markdown does it. "Was $493" needs no mark."""
        words = [place for place in range(start, end) if place not in self.tags and pieces[place].strip()]
        if words and not _SAID_TO_BE_OLD.search(self._text_before(pieces, start)):
            pieces[words[0]] = re.sub(r"(?=\S)", "~~", pieces[words[0]], count=1)
            last = pieces[words[-1]]
            pieces[words[-1]] = f"{last.rstrip()}~~{last[len(last.rstrip()) :]}"


def _line(text: str) -> str:
    """Empty cells at the start stay, so that the others keep their columns."""
    return " ".join(" ".join(text.split()).rstrip(f"{_CELL_END} ").replace(_CELL_END, " | ").split())


def _span(attributes: Attributes | None, name: str) -> int:
    count = (attributes or {}).get(name, "").strip()[:4]
    if (name, count) == ("rowspan", "0"):  # To the last row.
        return _WIDEST_SPAN
    return min(max(int(count), 1), _WIDEST_SPAN) if count.isdecimal() else 1
