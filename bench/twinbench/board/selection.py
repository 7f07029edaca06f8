"""Sorts and filters rows, and chooses among them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from twinbench.board.rows import Row
from twinbench.errors import InputError
from twinbench.files import plain_key, suggestion
from twinbench.render.figures import percent

DEFAULT_MIN_FOUND = 0.8


def _highest_first(value: float | None) -> float | None:
    return None if value is None else -value


SORTS: Mapping[str, Callable[[Row], float | str | None]] = {
    "both_right": lambda row: _highest_first(row.both_right.value),
    "fabricated": lambda row: row.fabricated.value,
    "found": lambda row: _highest_first(row.found.value),
    "cost": lambda row: row.cost_per_1000_pages,
    "latency": lambda row: row.latency_s,
    "name": lambda row: row.extractor.casefold(),
}


@dataclass(frozen=True)
class Choice:
    """What a buyer asks of an extractor."""

    max_fabricated: float | None
    min_found: float
    cheapest: bool

    def objection(self, row: Row) -> str | None:
        """Why the row does not qualify."""
        if row.kind == "control":
            return "it is a control"
        if row.rank is None:
            return f"it is not ranked: {row.set_apart or 'it is the baseline of a `with` row'}"
        return self.shortcoming(row)

    def shortcoming(self, row: Row) -> str | None:
        """Why its figures fall short."""
        if (row.found.value or 0) < self.min_found:
            return f"it found only {percent(row.found.value, 1)}"
        if self.max_fabricated is not None:
            upper, worst = row.fabricated.high or 0, row.worst_case["fabricated"].value or 0
            if upper > self.max_fabricated:
                return f"its fabrication rate may be as high as {percent(upper, 1)}"
            if worst > self.max_fabricated:
                return f"counting unusable and failed replies, it fabricated {percent(worst, 1)}"
        if self.cheapest and row.cost_per_1000_pages is None:
            return "its cost is unknown"
        return None

    def apply(self, rows: Sequence[Row]) -> tuple[list[Row], dict[Row, str]]:
        """The rows chosen, and why each other one was not."""
        objections = {row: objection for row in rows if (objection := self.objection(row))}
        chosen = [row for row in rows if row not in objections]
        if self.cheapest and chosen:
            cheapest = ordered(chosen, "cost")[0]
            objections |= {row: "it qualifies, but is no cheaper" for row in chosen if row is not cheapest}
            chosen = [cheapest]
        return chosen, objections


GOOD_ENOUGH = Choice(max_fabricated=0.1, min_found=DEFAULT_MIN_FOUND, cheapest=False)
"""What a verdict asks of an extractor, when the user has set no terms."""


def choice(
    max_fabricated: float | str | None, min_found: float | str | None, cheapest: bool
) -> Choice | None:
    if max_fabricated is None and min_found is None and not cheapest:
        return None
    least = DEFAULT_MIN_FOUND if min_found is None else fraction(min_found, "--min-found")
    if not least:
        raise InputError("--min-found: must be above 0, or an extractor that never answers would qualify")
    most = None if max_fabricated is None else fraction(max_fabricated, "--max-fabricated")
    return Choice(most, least, cheapest)


def fraction(given: float | str, option: str) -> float:
    """Read `10%` or `0.1`. A bare 10 is refused: 1 would then mean two things."""
    text = str(given).strip().replace(",", ".")
    try:
        share = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        share = -1
    if not 0 <= share <= 1:
        raise InputError(f"{option} {given}: expected a percentage such as 10%, or a fraction such as 0.1")
    return share


def known_key(given: str, known: Sequence[str], option: str) -> str:
    if plain_key(given) not in known:
        raise InputError(f"{option} {given}: unknown{suggestion(plain_key(given), known)}")
    return plain_key(given)


def ordered(rows: Sequence[Row], sort: str) -> list[Row]:
    """Best first. Unknown figures go last, and rows that are set apart stay below the others."""
    figure = SORTS[sort]
    return sorted(rows, key=lambda row: (row.set_apart is not None, figure(row) is None, figure(row)))


def named(rows: Sequence[Row], name: str) -> list[Row]:
    """The rows of an extractor, by its name or the end of it, in any case. `NAME (CONDITION)` names one."""
    wanted = name.strip().removeprefix("…").removeprefix("/")
    tail = f"/{wanted}".casefold()
    exact = [row for row in rows if wanted in (row.extractor, row.full_label)]
    found = exact or [
        row
        for row in rows
        if any(f"/{each}".casefold().endswith(tail) for each in (row.extractor, row.full_label))
    ]
    if not found:
        known = list(dict.fromkeys(row.extractor for row in rows))
        raise InputError(f"no extractor named {name!r}{suggestion(name, known)}")
    return found


def filtered(
    rows: Sequence[Row], extractors: Sequence[str], conditions: Sequence[str], kinds: Sequence[str]
) -> list[Row]:
    kept = {row for name in extractors for row in named(rows, name)} if extractors else set(rows)
    for option, wanted in (("condition", conditions), ("kind", kinds)):
        values = {row: plain_key(getattr(row, option)) for row in rows}
        keys = [known_key(each, sorted(set(values.values())), f"--{option}") for each in wanted]
        kept = {row for row in kept if not keys or values[row] in keys}
    return [row for row in rows if row in kept]
