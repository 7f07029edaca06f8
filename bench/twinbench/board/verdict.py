"""What a board comes to, in plain words: who leads, how honest it is, and whether any is good enough."""

from collections.abc import Iterator, Sequence

from twinbench.board.board_sections import lines, listed, quoted, short_names
from twinbench.board.rows import Row
from twinbench.board.selection import GOOD_ENOUGH
from twinbench.board.standings import Standings
from twinbench.render.figures import counted, interval, percent
from twinbench.render.tables import Section, Text, Wording

_MOST_WITH_FIGURES = 3
_CIRCUMSTANCES = {"with": "Told not to guess, ", "without": "With no instruction, "}


class Verdict:
    def __init__(self, standings: Standings, shown: Sequence[Row], *, is_chosen: bool = False) -> None:
        """`is_chosen` rows have met the user's own terms, which take the place of ours."""
        self._standings, self._is_chosen = standings, is_chosen
        self._whole = len(shown) == len(standings.rows)
        self._names = short_names(shown)
        own_lines = set(lines(standings, shown))
        entrants = [row for row in standings.rows if row in own_lines and row.kind != "control"]
        self._rows = [row for row in entrants if not row.set_apart]
        self._unranked = [row for row in entrants if row.set_apart]
        self._good = [row for row in self._rows if not GOOD_ENOUGH.shortcoming(row)]
        self._hopeful = [row for row in self._rows if row not in self._good and _is_hopeful(row)]
        self._first = [row for row in self._rows if row.both_right.value == self._rows[0].both_right.value]
        self.leader = self._rows[0] if self._rows else None

    def section(self) -> Section:
        if not self.leader:
            why = "Each row is a control or is not ranked. The notes under the board say why."
            return Section("There is no extractor to recommend.", notes=[why])
        notes: list[Text] = [self._figures(self.leader)]
        if rivals := self._rivals(self.leader):
            notes.append(self._too_close(rivals))
        notes += self._reservations(self.leader)
        return Section(self._headline(self.leader), notes=notes + [self._terms()] * (not self._is_chosen))

    def _headline(self, leader: Row) -> str:
        first = self._first
        if self._is_chosen:
            return f"Of those that qualify, {self._subject(first, 'leads', 'lead')}."
        among = "" if self._whole else "Of those shown, "
        if len(self._rows) == 1:
            standing = "is" if self._good else "may be" if self._hopeful else "is not"
            use = "use" if self._good else "use unchecked"
            return f"{quoted(self._names[leader])} {standing} good enough to {use}."
        if not leader.both_right.k:
            return f"{among or 'Here, '}no ranked extractor got both twins of any pair right."
        lead = among + self._subject(first, "leads", "lead")
        if self._good == first:
            return f"{lead}, and {'is' if len(first) == 1 else 'are'} good enough to use."
        if self._good:
            return f"{lead}. {self._subject(self._good, 'is', 'are')} good enough to use."
        none = "no ranked extractor" if self._unranked else "no extractor"
        return (
            f"{lead}, but {none} is {'yet shown to be ' * bool(self._hopeful)}good enough to use unchecked."
        )

    def _figures(self, row: Row) -> str:
        name = quoted(self._names[row].removesuffix(" (without)"))
        return (
            f"{_CIRCUMSTANCES.get(row.condition, '')}{name} made up a value on "
            f"{percent(row.fabricated.value)} of the pages that had none (95% interval "
            f"{interval(row.fabricated)}), and found {percent(row.found.value)} of the values "
            "that were there."
        )

    def _rivals(self, leader: Row) -> list[Row]:
        place = leader.rank.best if leader.rank else 0
        return [row for row in self._rows[len(self._first) :] if row.rank and row.rank.best <= place]

    def _too_close(self, rivals: Sequence[Row]) -> Wording:
        names = listed([self._names[row] for row in rivals])
        with_figures = "; ".join(
            f"{quoted(self._names[row])} made up {percent(row.fabricated.value)} "
            f"({interval(row.fabricated)}) and found {percent(row.found.value)}"
            for row in rivals
        )
        said = "Too close to rule out for first place: {}."
        return Wording(
            said.format(names if len(rivals) > _MOST_WITH_FIGURES else with_figures), said.format(names)
        )

    def _reservations(self, leader: Row) -> Iterator[str]:
        for each in self._standings.matchups:
            if each.first is leader and each.second.kind == "control" and not each.both_right.significant:
                yield f"It did not clearly beat {each.second.label}, which is only a control."
        best = leader.both_right.value or 0
        if better := [row for row in self._unranked if (row.both_right.value or 0) > best]:
            yield f"{self._subject(better, 'scores', 'score')} higher, but cannot be ranked: see the notes."

    def _terms(self) -> str:
        terms = (
            f"Good enough means that on these pages it makes up at most "
            f"{percent(GOOD_ENOUGH.max_fabricated)}, at the top of its interval, and finds at least "
            f"{percent(GOOD_ENOUGH.min_found)}."
        )
        if self._hopeful and not self._good:
            traps = counted(self._standings.grid.traps, "trap")
            more = "" if self._standings.suite.name == "wild" else " Run --suite wild, which has the most."
            return (
                f"{terms} {self._subject(self._hopeful, 'may', 'may')}, but {traps} cannot settle it.{more}"
            )
        return terms

    def _subject(self, rows: Sequence[Row], one: str, several: str) -> str:
        return f"{listed([self._names[row] for row in rows])} {one if len(rows) == 1 else several}"


def _is_hopeful(row: Row) -> bool:
    """It meets the terms but for the width of its interval."""
    fabricated, most = row.worst_case["fabricated"].value or 0, GOOD_ENOUGH.max_fabricated or 0
    return fabricated <= most and (row.found.value or 0) >= GOOD_ENOUGH.min_found
