"""Each extractor's figures from run to run."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from twinbench.board.board_sections import RATES
from twinbench.board.gate import changes_between, worse_and_better
from twinbench.board.rows import Row
from twinbench.render.documents import Document
from twinbench.render.figures import NOTHING, share_of, with_interval
from twinbench.render.tables import Column, Section, Table, Text, Wording

_COLUMNS = [
    Column("run", "names"),
    Column("date", "words"),
    *RATES,
    Column(Wording("worse/better", "worse/\nbetter")),
]


@dataclass(frozen=True)
class Point:
    run: str
    row: Row
    changed: tuple[int, int] | None
    """Scored pages that are worse, and better, than in the run before. None if that had other pages."""


def time_of(row: Row) -> str:
    return row.last_reply_at or row.sample.runs[0].manifest.created


class Trend(Document):
    def __init__(self, rows: Sequence[Row]) -> None:
        """Each row is of one run. An extractor is followed by its name, through changes to its source."""
        folders = {row: row.sample.runs[0].folder for row in rows}
        uses = Counter(folder.resolve().name for folder in set(folders.values()))
        self.series: dict[str, list[Point]] = {}
        for row in sorted(rows, key=time_of):
            name = row.sample.extractor.name
            points = self.series.setdefault(
                name if row.condition == "none" else f"{name} ({row.condition})", []
            )
            comparable = points and points[-1].row.suite_fingerprint == row.suite_fingerprint
            changed = worse_and_better(changes_between(points[-1].row, row)) if comparable else None
            run = folders[row].resolve().name
            points.append(Point(run if uses[run] == 1 else str(folders[row]), row, changed))

    def sections(self) -> Sequence[Section]:
        return [
            Section(f"Over time: {name}", Table(_COLUMNS, list(map(_cells, points))), _notes(points))
            for name, points in self.series.items()
        ]

    def data(self) -> Mapping[str, Any]:
        rows = [
            {"series": name, "run": point.run, "at": time_of(point.row)}
            | dict(zip(("pages_worse", "pages_better"), point.changed or (None, None), strict=True))
            | point.row.data()
            for name, points in self.series.items()
            for point in points
        ]
        return {"rows": rows}


def _cells(point: Point) -> list[Text]:
    row, at = point.row, time_of(point.row)
    return [
        point.run,
        Wording(f"{at[:10]} {at[11:16]}", at[:10]),
        with_interval(row.fabricated),
        share_of(row.found),
        share_of(row.both_right),
        "/".join(map(str, point.changed)) if point.changed else NOTHING,
    ]


def _notes(points: Sequence[Point]) -> list[str]:
    moved = [point.run for point in points[1:] if point.changed is None]
    notes = (
        [f"The pages changed at {', '.join(moved)}, so a step there may be the pages' doing."]
        if moved
        else []
    )
    return notes + [f"In {point.run}: {point.row.set_apart}." for point in points if point.row.set_apart]
