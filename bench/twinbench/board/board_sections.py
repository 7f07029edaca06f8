"""The board itself, and the notes without which it would mislead."""

from collections.abc import Iterator, Sequence

from twinbench.board.rows import Row
from twinbench.board.standings import Pooled, Standings
from twinbench.board.tallies import METRICS
from twinbench.render.figures import NOTHING, counted, dollars, percent, points, share_of, with_interval
from twinbench.render.tables import Column, Section, Table, Text, Wording

EXTRACTOR = Column("extractor", "names")
RATES = [Column(metric.replace("_", " ")) for metric in METRICS]
_MANY_PLACEHOLDERS = 0.25
"""Of a row's fabrications."""

_COLUMNS = (
    Column("rank"),
    EXTRACTOR,
    Column("kind", "words"),
    Column(Wording("fabricated (95% CI)", "fabricated\n(95% CI)")),
    Column(Wording("fabricated without", "w/o")),
    Column("found"),
    Column(Wording("both right", "both\nright")),
    Column(Wording("unusable/errors", "bad/\nerr")),
    Column("cost"),
)
_LEGEND = Wording(
    "Fabricated, found, both right and cost are with the instruction, where an extractor takes one; unusable "
    "replies and errors are counted in both conditions. A rank is the range that paired tests leave open.",
    "w/o: fabricated without the instruction. bad/err: unusable replies/errors.",
)


def lines(standings: Standings, rows: Sequence[Row]) -> list[Row]:
    """The rows that have a line of their own: a `without` row shares its `with` row's."""
    shared = {standings.baseline(row) for row in rows}
    return [row for row in rows if row not in shared]


def board_section(standings: Standings, rows: Sequence[Row], *, pooled: bool) -> Section:
    shown = lines(standings, rows)
    notes: list[Text] = [_LEGEND, *_caveats(standings, rows)]
    if pooled and standings.pooled:
        notes.append(_pooled_note(standings.pooled))
    table = Table(_COLUMNS, [_line(row, standings.baseline(row)) for row in shown])
    return Section(title(standings), table, notes)


def title(standings: Standings) -> str:
    suite, grid = standings.suite, standings.grid
    seed = "" if suite.seed is None else f", seed {suite.seed}"
    days = sorted({at[:10] for row in standings.rows for at in (row.first_reply_at, row.last_reply_at) if at})
    when = f", replies of {' to '.join(dict.fromkeys([days[0], days[-1]]))}" if days else ""
    return (
        f"{suite.name}{seed}: {counted(len(grid.pairs), 'scored pair')}, {counted(grid.traps, 'trap')}{when}"
    )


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
        table = Table([EXTRACTOR, Column("false"), Column("found")], cells)
        yield Section("Other fields of the record, where their truth is known", table)


def cost_cell(row: Row) -> Text:
    if row.credits is None:
        return dollars(row.cost_usd)
    if row.cost_usd is None:
        return Wording(f"{row.credits:,.10g} credits", f"{row.credits:,.0f} cr")
    return Wording(f"{dollars(row.cost_usd)} ({row.credits:,.10g} credits)", dollars(row.cost_usd))


def _line(row: Row, baseline: Row | None) -> list[Text]:
    both = [row, baseline] if baseline else [row]
    return [
        str(row.rank or NOTHING),
        row.label,
        Wording(row.kind, row.kind.removeprefix("paid ")),
        with_interval(row.fabricated),
        share_of(baseline.fabricated) if baseline else NOTHING,
        share_of(row.found),
        share_of(row.both_right),
        f"{sum(each.unusable for each in both)}/{sum(each.errors for each in both)}",
        cost_cell(row),
    ]


def _caveats(standings: Standings, rows: Sequence[Row]) -> Iterator[Text]:
    shown = lines(standings, rows)
    for row in shown:
        if row.set_apart:
            yield f"Not ranked: {row.label}: {row.set_apart}."
        elif (baseline := standings.baseline(row)) and baseline.set_apart:
            yield f"In doubt: {baseline.label}: {baseline.set_apart}."
    yield from _unsent_notes(rows)
    yield from _placeholder_notes(shown)
    if credits := [f"{row.label} {row.credits:,.10g}" for row in shown if row.credits is not None]:
        yield f"Credits (cr) used: {', '.join(credits)}."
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
    removed, lost = points(pooled.fabrications_removed), points(pooled.right_answers_lost)
    rates = [
        f"{rate.k}/{rate.n} = {percent(rate.value, 1)}"
        for rate in (pooled.fabricated_with, pooled.fabricated_without)
    ]
    models = counted(len(pooled.models), "model")
    return Wording(
        f"Pooled over {models}: fabricated {told.full} with the instruction and {untold.full} without. "
        f"In points, fabrications removed {removed.full}, right answers lost {lost.full}. "
        "A star marks a significant change.",
        f"Pooled over {models}: fabricated {rates[0]} with, {rates[1]} without.",
    )
