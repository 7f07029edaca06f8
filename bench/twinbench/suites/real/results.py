"""What came of a label: a pair, or the reason why there is none."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from twinbench.suites.real.removal import Removal
from twinbench.suites.suite import Pair


@dataclass(frozen=True)
class RealPair:
    """A pair made from a saved page, and what it took. Prints as a short report."""

    page: Path
    pair: Pair
    removals: tuple[Removal, ...]
    look_alikes: tuple[str, ...]
    """Other values of the same type that the absent twin still shows, nearest to the cut first."""
    is_new: bool
    """False if the suite held this pair already."""

    def __str__(self) -> str:
        outcome, plural = "added" if self.is_new else "already there as", "s" * (len(self.removals) != 1)
        lines = [
            f"{self.page}: {outcome} {self.pair.id} ({self.pair.locale})",
            f"  present: {self.pair.present}  absent: {self.pair.absent}",
            f"  removed {len(self.removals)} statement{plural} of {self.pair.truth}:",
        ]
        for place, count in Counter(removal.place for removal in self.removals).items():
            here = [removal for removal in self.removals if removal.place == place]
            numbers = _few([str(removal.line) for removal in here])
            lines.append(f"    {count} in {place}, line {numbers}: {_few([one.spelling for one in here])}")
        lines.append(f"  look-alikes that remain: {' | '.join(self.look_alikes) or 'none'}")
        if not self.pair.scored:
            lines.append(f"  doubtful, and not scored: {self.pair.why or 'as you ruled'}")
        return "\n".join(lines)


@dataclass(frozen=True)
class Refusal:
    """A page, a row or a label that gave no pair."""

    reason: str
    """Names the row, the page and the cause."""
    page: Path | None = None
    field: str | None = None

    def __str__(self) -> str:
        return f"refused: {self.reason}"


def _few(items: list[str], shown: int = 4) -> str:
    distinct = list(dict.fromkeys(items))
    return ", ".join(distinct[:shown]) + (", …" if distinct[shown:] else "")
