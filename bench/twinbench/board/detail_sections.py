"""What a board shows when asked for more."""

from collections.abc import Iterator, Mapping, Sequence

from twinbench.board.board_sections import EXTRACTOR, RATES
from twinbench.board.rows import Row
from twinbench.board.selection import Choice
from twinbench.board.standings import Effect, Matchup, Pooled, Standings
from twinbench.board.tallies import METRICS
from twinbench.render.figures import (
    NOTHING,
    dollars,
    is_nothing,
    p_value,
    percent,
    points,
    seconds,
    share_of,
    with_interval,
)
from twinbench.render.tables import Column, Section, Table, Text, Wording
from twinbench.stats.intervals import Rate

DIFFERENCES_NOTE = "Percentage points, with 95% intervals. * significant, corrected for the number of tests."


def cost_section(rows: Sequence[Row]) -> Section:
    headers: list[Text] = [Wording("per 1,000 pages", "per 1,000\npages"), "credits"]
    headers += [Wording(f"{name} latency", f"{name}\nlatency") for name in ("median", "p95")]
    cells = [
        [
            row.label,
            dollars(row.cost_per_1000_pages),
            NOTHING if row.credits is None else f"{row.credits:,.10g}",
            seconds(row.latency_s),
            seconds(row.latency_p95_s),
        ]
        for row in rows
    ]
    return Section(
        "Cost and latency", Table([EXTRACTOR, *map(Column, headers)], cells).without_columns(is_nothing)
    )


def fabrications_section(rows: Sequence[Row]) -> Section:
    headers = ("fabricated", "decoy", "misread", "placeholder", "invention")
    cells = [
        [row.label, f"{row.fabricated.k}/{row.fabricated.n}", *map(str, vars(row.fabrications).values())]
        for row in rows
    ]
    return Section("What the fabrications were", Table([EXTRACTOR, *map(Column, headers)], cells))


def effects_section(effects: Sequence[Effect], pooled: Pooled | None) -> Iterator[Section]:
    named: list[tuple[str, Effect | Pooled]] = [
        (each.extractor if each.condition == "with" else f"{each.extractor} ({each.condition})", each)
        for each in effects
    ]
    named += [("models, pooled", pooled)] if pooled else []
    if named:
        columns = [EXTRACTOR, Column("fabrications removed"), Column("right answers lost")]
        cells: list[list[Text]] = [
            [name, points(each.fabrications_removed), points(each.right_answers_lost)] for name, each in named
        ]
        yield Section("The instruction's effect", Table(columns, cells), [DIFFERENCES_NOTE])


def matchups_section(matchups: Sequence[Matchup]) -> Iterator[Section]:
    """Each row against the nearest one that it beats: all the pairs are in the JSON."""
    nearest: dict[Row, Matchup] = {}
    for matchup in matchups:
        if matchup.both_right.sign > 0:
            nearest.setdefault(matchup.first, matchup)
    notes = [
        f"{first.label} is ahead of {each.second.label} by {points(each.both_right).brief}, "
        f"p {p_value(each.both_right)}."
        for first, each in nearest.items()
    ]
    if matchups:
        count = f"{sum(each.both_right.significant for each in matchups)} of {len(matchups)}"
        yield Section(
            f"Paired tests on both right: {count} differences are significant",
            notes=[*notes, DIFFERENCES_NOTE] if notes else [],
        )


def breakdown_section(standings: Standings, rows: Sequence[Row], by: str) -> Section:
    name = "kind of decoy" if by == "kind" else by.replace("_", " ")

    def fabricated(rate: Rate) -> Wording:
        """A user's own fields and sites have few pairs each, so the counts matter in a terminal too."""
        full, brief = with_interval(rate)
        return Wording(full, f"{rate.k}/{rate.n}  {brief}" if by in ("field", "site") and rate.n else brief)

    cells: list[list[Text]] = [
        [
            row.label,
            group,
            fabricated(rates["fabricated"]),
            *(share_of(rates[each]) for each in METRICS[1:]),
        ]
        for row in rows
        for group, rates in standings.breakdown(row, by).items()
        if any(rate.n for rate in rates.values())
    ]
    return Section(f"By {name}", Table([EXTRACTOR, Column(name, "words"), *RATES], cells))


def choice_section(choice: Choice, chosen: Sequence[Row], objections: Mapping[Row, str]) -> Section:
    terms = [f"found at least {percent(choice.min_found, 1)}"]
    if choice.max_fabricated is not None:
        terms.append(f"fabricated at most {percent(choice.max_fabricated, 1)}, upper bound included")
    verdict = f"{'Cheapest' if choice.cheapest else 'Chosen'}: {', '.join(row.label for row in chosen)}"
    return Section(
        f"{verdict if chosen else 'No extractor qualifies'} ({'; '.join(terms)})",
        notes=[f"Not {row.label}: {objection}." for row, objection in objections.items()],
    )
