"""Fits sections into a terminal."""

import shutil
import textwrap
from collections.abc import Sequence

from tabulate import DataRow, TableFormat, tabulate
from wcwidth import wcswidth

from twinbench.render.escaping import one_line
from twinbench.render.tables import Section, Table, Wording, brief
from twinbench.terminal import printable

_WIDEST_PROSE = 100
_LEAST_ROOM_FOR_NAMES = 12


def terminal_section(section: Section) -> str:
    width = shutil.get_terminal_size().columns
    blocks = [_wrapped(section.title, width)]
    if section.table:
        blocks += ["", _table(section.table, width), ""]
    blocks += [_wrapped(brief(note), width) for note in section.notes if brief(note)]
    if section.quote is not None:
        blocks += [f"  | {line}" for line in printable(section.quote).split("\n")]
    return "\n".join(blocks).strip("\n")


def _wrapped(text: str, width: int) -> str:
    return textwrap.fill(
        one_line(text), min(width, _WIDEST_PROSE), subsequent_indent="  ", break_on_hyphens=False
    )


def _table(table: Table, width: int) -> str:
    table = table.without_columns(lambda cell: isinstance(cell, Wording) and not cell.brief)
    headers = [[one_line(line) for line in brief(column.header).split("\n")] for column in table.columns]
    depth = max(map(len, headers))
    head = [list(line) for line in zip(*([""] * (depth - len(h)) + h for h in headers), strict=True)]
    body = [[one_line(brief(cell)) for cell in row] for row in table.rows]
    widths = [max(map(wcswidth, column)) for column in zip(*head, *body, strict=True)]
    gap = 2 if sum(widths) + 2 * (len(widths) - 1) <= width else 1
    holds = [column.holds for column in table.columns]
    above: dict[int, str] = {}
    if "names" in holds:
        at = holds.index("names")
        room = max(width - sum(widths) + widths[at] - gap * (len(widths) - 1), _LEAST_ROOM_FOR_NAMES)
        above = _fit_names(body, at, room)
        widths[at] = max(wcswidth(row[at]) for row in head + body)
    cells = DataRow("", " " * gap, "")
    # The header goes in as rows, because tabulate pads a real one by two more columns than it needs.
    lines = tabulate(
        [*head, ["-" * each for each in widths], *body],
        tablefmt=TableFormat(None, None, None, None, cells, cells, 0, None),
        colalign=["right" if each == "figures" else "left" for each in holds],
        disable_numparse=True,
    ).split("\n")
    for number, name in above.items():
        at_line = depth + 1 + number
        lines[at_line] = f"{_wrapped(name, width)}\n{lines[at_line]}"
    return "\n".join(lines)


def _fit_names(body: Sequence[list[str]], at: int, room: int) -> dict[int, str]:
    """Shorten the names in place. Returns, by row, those that need a line of their own."""
    names = {row[at] for row in body}
    fitted = {name: _shortened(name, names, room) for name in names}
    above = {}
    for number, row in enumerate(body):
        if fitted[row[at]] is None:
            above[number] = row[at]
        row[at] = fitted[row[at]] or ("(above)" if row[at] else "")
    return above


def _shortened(name: str, names: set[str], room: int) -> str | None:
    """The longest tail of a path-like name that fits and is the tail of no other name."""
    if wcswidth(name) <= room:
        return name
    path = name.partition(" ")[0]
    for tail in (name[at + 1 :] for at, character in enumerate(path) if character == "/"):
        shared = any(f"/{other}".endswith(f"/{tail}") for other in names - {name})
        if wcswidth(tail) < room and not shared:
            return f"…{tail}" if wcswidth(tail) + 1 == room else f"…/{tail}"
    return None
