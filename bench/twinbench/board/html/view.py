"""One suite's part of the page: the rows on show, and links from their figures to the cases."""

from collections import Counter
from collections.abc import Iterable, Sequence
from urllib.parse import urlencode

from twinbench.board.board_sections import lines
from twinbench.board.rows import Row
from twinbench.board.standings import Standings


class SuiteView:
    def __init__(self, number: int, standings: Standings, shown: Sequence[Row]) -> None:
        self.number, self.standings = number, standings
        self.whole = len(shown) == len(standings.rows)
        self.pooled = standings.pooled if self.whole else None
        self.lines = lines(standings, shown)
        self.rows = [each for line in self.lines for each in self.conditions(line)]
        self.contestants = [row for row in self.lines if row.kind != "control" and row.fabricated.n]
        self._places = {row: place for place, row in enumerate(self.rows)}
        self._endings = Counter(name.rpartition("/")[2] for name in {row.extractor for row in self.rows})

    def conditions(self, line: Row) -> list[Row]:
        """The rows that share a line of the board."""
        baseline = self.standings.baseline(line)
        return [line, baseline] if baseline else [line]

    def pooled_rows(self) -> list[Row]:
        models = self.pooled.models if self.pooled else ()
        return [row for row in self.rows if row.extractor in models and row.condition in ("with", "without")]

    def link(self, rows: Row | Iterable[Row], show: str, **narrowed: str) -> str:
        """`show` is one of the views in case_list.js. `narrowed` picks pairs by `kind`, `trap` and so on."""
        places = ".".join(str(self._places[row]) for row in ([rows] if isinstance(rows, Row) else rows))
        return "#" + urlencode({"suite": self.number, "rows": places, "show": show, **narrowed})

    def short_name(self, row: Row) -> str:
        """Its label without the runner and the owner, if that leaves it unique."""
        start, slash, ending = row.extractor.rpartition("/")
        return row.label.removeprefix(start + slash) if ending and self._endings[ending] == 1 else row.label
