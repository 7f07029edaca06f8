"""What the commands that send requests have in common."""

import sys
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Annotated, Any

import typer

from twinbench.errors import InputError

if TYPE_CHECKING:
    from twinbench.engine.budget import Estimate
    from twinbench.engine.workload import Unanswered

BaseUrl = Annotated[str | None, typer.Option(metavar="URL", help="The host to send requests to.")]
ApiKeyEnv = Annotated[str | None, typer.Option(metavar="VAR", help="The variable that holds the key.")]
Concurrency = Annotated[
    int | None, typer.Option(metavar="N", help="The most requests in flight per endpoint.")
]
Budget = Annotated[float | None, typer.Option(metavar="USD", help="Stop before spending more than this.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Show the requests and their cost; send nothing.")]
Set = Annotated[
    list[str] | None,
    typer.Option(
        "--set", metavar="KEY=VALUE", help="A setting, such as timeout=30 or price.per_request=0.01."
    ),
]


def parse_settings(assignments: Sequence[str] | None) -> dict[str, Any]:
    """Read `--set` flags. A value is JSON where it can be, and dots in a key nest."""
    import json
    from contextlib import suppress

    settings: dict[str, Any] = {}
    for assignment in assignments or ():
        path, equals, value = assignment.partition("=")
        *parents, key = path.strip().split(".")
        within = settings
        for parent in parents:
            within = within.setdefault(parent, {}) if isinstance(within, dict) else within
        if not (equals and key and isinstance(within, dict)):
            raise InputError(f"--set {path}: expected KEY=VALUE, each key once")
        within[key] = value
        with suppress(ValueError, RecursionError):
            within[key] = json.loads(value)
    return settings


def asker() -> Callable[[float], bool] | None:
    """Asks before dear work, where there is a person to ask."""
    if not sys.stdin.isatty():
        return None
    return lambda cost: typer.confirm(f"This is estimated to cost ${cost:,.2f}. Go on?", err=True)


def print_estimates(estimates: "Sequence[Estimate]", *notes: str) -> None:
    from twinbench.render.figures import dollars
    from twinbench.render.tables import Column, Section, Table
    from twinbench.render.terminal_tables import terminal_section

    rows = [
        [
            each.name,
            f"{each.requests:,}",
            f"{each.stored:,}",
            dollars(each.cost_usd),
            "" if each.credits is None else f"{each.credits:,.0f}",
        ]
        for each in estimates
    ]
    costs = [each.cost_usd for each in estimates if each.cost_usd is not None]
    total = dollars(sum(costs) if len(costs) == len(estimates) else None)
    if sum(costs) and len(costs) < len(estimates):
        total = f"over {dollars(sum(costs))}"
    rows.append(["total", f"{sum(each.requests for each in estimates):,}", "", total, ""])
    if len(costs) < len(estimates):
        notes = ("A cost is unknown where no price is listed: set `price` to have it estimated.", *notes)
    columns = [Column("", "names"), *map(Column, ("requests", "stored", "estimated cost", "credits"))]
    print(terminal_section(Section("Dry run: nothing was sent", Table(columns, rows), notes)))


def exit_if_short(shortfalls: "Sequence[Unanswered]") -> None:
    if shortfalls:
        typer.echo(
            "Some requests have no reply. Mend the cause above, and run again to send only those.", err=True
        )
        raise typer.Exit(1)


SuiteName = Annotated[
    str | None,
    typer.Option(
        "--suite", metavar="NAME|DIR", help="A suite (classic, full), a page type, or a suite folder."
    ),
]
Seed = Annotated[int | None, typer.Option("--seed", metavar="N", help="Draw fresh values with this seed.")]
Pairs = Annotated[int | None, typer.Option("--pairs", metavar="N", min=1, help="Pairs per trap.")]
PageTypes = Annotated[
    list[str] | None, typer.Option("--page-type", metavar="NAME", help="Only this page type. Repeatable.")
]
Kinds = Annotated[
    list[str] | None,
    typer.Option(
        "--kind",
        metavar="KIND",
        help="Only this kind of decoy: stale, role, entity, near, stand_in, none. Repeatable.",
    ),
]
Languages = Annotated[
    list[str] | None,
    typer.Option("--language", metavar="CODE", help="Only this language: en, de, ja. Repeatable."),
]
