"""The board itself, and the notes without which it would mislead."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from twinbench.board.rows import Row
from twinbench.board.standings import Pooled, Standings
from twinbench.board.tallies import METRICS
from twinbench.render.figures import (
    NOTHING,
    counted,
    dollars,
    is_nothing,
    percent,
    share_of,
    with_interval,
)
from twinbench.render.tables import Column, Section, Table, Text, Wording

EXTRACTOR = Column("extractor", "names")
RATES = [Column(metric.replace("_", " ")) for metric in METRICS]
_MANY_PLACEHOLDERS = 0.25
"""Of a row's fabrications."""

_MOST_LISTED = 4
_TELLING_GAP = 0.02
"""Between a fabrication rate and its worst case."""

_COLUMNS = (
    Column("rank"),
    EXTRACTOR,
    Column("kind", "words"),
    Column(Wording("fabricated (95% interval)", "fabricated\n(95%\ninterval)")),
    Column(Wording("fabricated without the instruction", "fabricated\nwithout the\ninstruction")),
    Column(Wording("found", "true\nvalue\nfound")),
    Column(Wording("both right", "both\ntwins\nright")),
    Column(Wording("unusable replies/errors", "no\nusable\nreply")),
    Column("cost"),
)


def lines(standings: Standings, rows: Sequence[Row]) -> list[Row]:
    """The rows that have a line of their own: a `without` row shares its `with` row's."""
    shared = {standings.baseline(row) for row in rows}
    return [row for row in rows if row not in shared]


def short_names(rows: Sequence[Row]) -> dict[Row, str]:
    """Each label without the runner and the owner, if that leaves it unique."""
    endings = Counter(name.rpartition("/")[2] for name in {row.extractor for row in rows})
    names = {}
    for row in rows:
        start, slash, ending = row.extractor.rpartition("/")
        names[row] = row.label.removeprefix(start + slash) if ending and endings[ending] == 1 else row.label
    return names


def quoted(name: str) -> str:
    """In a sentence, a name such as `label` or `local` would be read as a word."""
    return f'"{name}"' if name.isalpha() and name.islower() else name


def listed(names: Sequence[str], most: int = _MOST_LISTED) -> str:
    """`a, b and c`, or `a, b, c and 5 others`."""
    names = list(map(quoted, names))
    *first, last = names if len(names) <= most else [*names[: most - 1], f"{len(names) - most + 1} others"]
    return f"{', '.join(first)} and {last}" if first else last


def board_section(standings: Standings, rows: Sequence[Row], *, pooled: bool) -> Section:
    shown = lines(standings, rows)
    notes: list[Text] = [*_legend(shown), *_caveats(standings, rows)]
    if pooled and standings.pooled:
        notes.append(_pooled_note(standings.pooled))
    table = Table(_COLUMNS, [_line(row, standings.baseline(row)) for row in shown])
    return Section(title(standings), table.without_columns(is_nothing), notes)


def title(standings: Standings) -> str:
    suite, grid = standings.suite, standings.grid
    seed = "" if suite.seed is None else f", seed {suite.seed}"
    days = sorted({at[:10] for row in standings.rows for at in (row.first_reply_at, row.last_reply_at) if at})
    when = f", replies of {' to '.join(dict.fromkeys([days[0], days[-1]]))}" if days else ""
    size = f"{counted(len(grid.pairs), 'scored pair')}, {counted(grid.traps, 'trap')}"
    return f"{standings.suite_name}{seed}: {size}{when}"


def worst_case_section(rows: Sequence[Row]) -> Iterator[Section]:
    affected = [row for row in rows if any(row.worst_case[each].n > row.rate(each).n for each in METRICS)]
    if affected:
        cells: list[list[Text]] = [
            [row.label, *(share_of(row.worst_case[each]) for each in METRICS)] for row in affected
        ]
        yield Section(
            "Worst case: every unusable reply and error counted against the extractor",
            Table([EXTRACTOR, *RATES], cells),
        )


def other_fields_section(rows: Sequence[Row]) -> Iterator[Section]:
    cells: list[list[Text]] = [
        [row.label, share_of(row.other_fields.false).full, share_of(row.other_fields.found).full]
        for row in rows
        if row.other_fields
    ]
    if cells:
        table = Table([EXTRACTOR, Column("false value given"), Column("true value found")], cells)
        yield Section("Other fields of the record, where their truth is known", table)


def cost_cell(row: Row) -> Text:
    if row.credits is None:
        return dollars(row.cost_usd)
    if row.cost_usd is None:
        return Wording(f"{row.credits:,.10g} credits", f"{row.credits:,.0f} cr")
    return Wording(f"{dollars(row.cost_usd)} ({row.credits:,.10g} credits)", dollars(row.cost_usd))


def _line(row: Row, baseline: Row | None) -> list[Text]:
    both = [row, baseline] if baseline else [row]
    unusable, errors = sum(each.unusable for each in both), sum(each.errors for each in both)
    return [
        str(row.rank or NOTHING),
        row.label,
        Wording(row.kind, ""),
        with_interval(row.fabricated),
        share_of(baseline.fabricated) if baseline else NOTHING,
        share_of(row.found),
        share_of(row.both_right),
        Wording(f"{unusable}/{errors}", f"{unusable + errors:,}"),
        cost_cell(row),
    ]


def _legend(shown: Sequence[Row]) -> Iterator[Text]:
    conditions = {row.condition for row in shown}
    if "with" in conditions:
        yield Wording(
            "Rates and costs are with the instruction not to guess, where an extractor takes one, unless "
            "marked otherwise. Unusable replies and errors are counted both with and without it.",
            "Where an extractor takes the instruction not to guess, its rates are with it.",
        )
    elif "without" in conditions:
        yield "Rows marked (without) were given no instruction."
    if any(row.rank and row.rank.best < row.rank.worst for row in shown):
        yield "Ranks go by both twins right. A range means too close to call."
    if controls := [row.label for row in shown if row.kind == "control"]:
        yield f"Only a control, to show what a fixed answer scores: {listed(controls)}."


def _caveats(standings: Standings, rows: Sequence[Row]) -> Iterator[Text]:
    shown, names = lines(standings, rows), short_names(standings.rows)
    doubts: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for row in shown:
        if row.set_apart:
            doubts["Not ranked", row.set_apart].append(names[row])
        elif (baseline := standings.baseline(row)) and baseline.set_apart:
            doubts["In doubt", baseline.set_apart].append(names[baseline])
    yield from (f"{standing}: {', '.join(each)}: {why}." for (standing, why), each in doubts.items())
    if flattered := [
        f"{names[row]} {percent(worst)}"
        for row in shown
        if not row.set_apart
        and (worst := row.worst_case["fabricated"].value or 0) >= (row.fabricated.value or 0) + _TELLING_GAP
    ]:
        yield f"Worst case, if every unusable reply and error was a fabrication: {', '.join(flattered)}."
    yield from _unsent_notes(rows)
    yield from _placeholder_notes(shown)
    if credits := [f"{row.label} {row.credits:,.10g}" for row in shown if row.credits is not None]:
        yield f"Vendors' credits (cr) used: {', '.join(credits)}."
    repeated = [row for row in shown if row.changed_answer.n]
    if repeated:
        changes = ", ".join(f"{row.label} {percent(row.changed_answer.value)}" for row in repeated)
        yield f"Pages on which the answer changed between repeats: {changes}."
    if merged := list(dict.fromkeys(row.extractor for row in rows if row.sample.superseded)):
        yield (
            f"In more than one run: {', '.join(merged)}. Only the newest reply to each request counts; "
            "`twinbench compare` sets runs side by side."
        )


def _unsent_notes(rows: Sequence[Row]) -> Iterator[Text]:
    if short := [f"{row.label} {row.unsent:,}" for row in rows if row.unsent and not row.set_apart]:
        yield f"Requests not yet sent: {', '.join(short)}. A repeat is in the rates only once it is whole."


def _placeholder_notes(rows: Sequence[Row]) -> Iterator[Text]:
    affected = [
        f"{row.label} {percent(row.fabricated.value)}, "
        f"or {percent((row.fabricated.k - count) / row.fabricated.n)} "
        f"without its {counted(count, 'placeholder')}"
        for row in rows
        if (count := row.fabrications.placeholder) and count >= _MANY_PLACEHOLDERS * row.fabricated.k
    ]
    if affected:
        yield (
            f'Placeholders such as "N/A" count as fabricated: {"; ".join(affected)}. '
            "If an extractor's documentation uses one for null, set `missing`."
        )


def _pooled_note(pooled: Pooled) -> Wording:
    told, untold = with_interval(pooled.fabricated_with), with_interval(pooled.fabricated_without)
    rates = [percent(rate.value, 1) for rate in (pooled.fabricated_with, pooled.fabricated_without)]
    models = counted(len(pooled.models), "model")
    return Wording(
        f"Pooled over {models}: fabricated {told.full} with the instruction and {untold.full} without.",
        f"Pooled over {models}: fabricated {rates[0]} with the instruction, {rates[1]} without.",
    )
