"""The study's own rows. Its pages were not ours, so they are shown apart and never pooled."""

import csv
from dataclasses import dataclass

from twinbench.content import BUILT_IN
from twinbench.files import read_text
from twinbench.render.figures import NOTHING, dollars, share_of, with_interval
from twinbench.render.tables import Column, Section, Table, Text
from twinbench.stats.intervals import Rate, rate

CREDIT = '"Calling the AI bluff", Earn an Honest Dollar, September 2026 (earnanhonestdollar.com/bench)'


@dataclass(frozen=True)
class PublishedRow:
    contestant: str
    kind: str
    fabricated_with: Rate
    fabricated_without: Rate
    cost_usd: float | None
    credits_per_page: float | None


def published_rows() -> list[PublishedRow]:
    lines = read_text(BUILT_IN / "results/published/leaderboard.csv").splitlines()
    return [
        PublishedRow(
            line["contestant"],
            line["kind"],
            _unclustered(line["with_k"], line["with_n"]),
            _unclustered(line["without_k"], line["without_n"]),
            float(line["cost_usd"]) if line["cost_usd"] else None,
            float(line["credits_per_page"]) if line["credits_per_page"] else None,
        )
        for line in csv.DictReader(lines)
    ]


def published_pooled() -> tuple[float, float]:
    """The models' fabrication rates with and without. No interval: the study gave no counts per trap."""
    models = [row for row in published_rows() if row.kind == "model"]
    told, untold = [row.fabricated_with for row in models], [row.fabricated_without for row in models]
    with_rate, without_rate = (sum(r.k for r in side) / sum(r.n for r in side) for side in (told, untold))
    return with_rate, without_rate


def published_section() -> Section:
    columns = [Column("contestant", "names"), Column("kind", "words")]
    columns += map(Column, ("fabricated (95% CI)", "without", "cost"))
    rows: list[list[Text]] = [
        [
            row.contestant,
            row.kind,
            with_interval(row.fabricated_with),
            share_of(row.fabricated_without),
            _cost(row),
        ]
        for row in published_rows()
    ]
    told, untold = published_pooled()
    notes = [
        f"Its models fabricated {told:.1%} with the instruction and {untold:.1%} without.",
        f"From {CREDIT}. These figures are from other pages and prompts: do not rank ours against them.",
    ]
    return Section("For reference only: the published study", Table(columns, rows), notes)


def _cost(row: PublishedRow) -> str:
    if row.credits_per_page is not None:
        return f"{row.credits_per_page:g} credits a page"
    return NOTHING if row.cost_usd is None else dollars(row.cost_usd)


def _unclustered(k: str, n: str) -> Rate:
    """The study had one page per trap."""
    return rate((int(page < int(k)), 1) for page in range(int(n or 0)))
