"""The flags that several commands share, and what those commands print alike."""

import inspect
import json
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import wraps
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, get_args

import typer

from twinbench.errors import InputError
from twinbench.fields import ValueType
from twinbench.terminal import say

if TYPE_CHECKING:
    from twinbench.engine.budget import Estimate
    from twinbench.engine.send import Sent

Flags = dict[str, Any]
"""The keyword arguments that a group of flags stands for."""
Names = list[str] | None
SuiteName = Annotated[
    str | None,
    typer.Option(
        "--suite", metavar="NAME|DIR", help="A suite (classic, full, wild), a page type, or a suite folder."
    ),
]


def takes(**groups: Callable[..., Any]) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Give a command the flags of each group. Its parameter of that name gets what the group returns."""

    def extend(command: Callable[..., Any]) -> Callable[..., Any]:
        flags = {name: inspect.signature(group).parameters for name, group in groups.items()}

        @wraps(command)
        def extended(**given: Any) -> Any:
            made = {name: groups[name](**{flag: given.pop(flag) for flag in flags[name]}) for name in groups}
            return command(**given, **made)

        own = [each for each in inspect.signature(command).parameters.values() if each.name not in groups]
        every = [
            each.replace(kind=each.KEYWORD_ONLY)
            for each in chain(own, *(each.values() for each in flags.values()))
        ]
        extended.__signature__ = inspect.Signature(every)  # type: ignore[attr-defined]
        extended.__annotations__ = {each.name: each.annotation for each in every}
        return extended

    return extend


def format_flag(*formats: str) -> Any:
    """A mistyped format is refused before any work is done."""

    def checked(format: str) -> str:
        from twinbench.render.documents import checked_format

        return checked_format(format, formats)

    return typer.Option(metavar="|".join(formats), callback=checked)


TextFormat = Annotated[str, format_flag("table", "md", "csv", "json")]
AnyFormat = Annotated[str, format_flag("table", "md", "csv", "json", "html")]


def suite_filters(
    page_type: Annotated[Names, typer.Option(metavar="NAME", help="Only this page type. Repeatable.")] = None,
    kind: Annotated[
        Names,
        typer.Option(
            "--kind",
            metavar="KIND",
            help="Only this kind of decoy: stale, role, entity, near, stand_in, none, and in wild also "
            "neighbour, famous, wall, default, markup. Repeatable.",
        ),
    ] = None,
    language: Annotated[
        Names, typer.Option(metavar="CODE", help="Only this language: en, de, ja. Repeatable.")
    ] = None,
) -> Flags:
    return {"page_types": page_type or (), "kinds": kind or (), "languages": language or ()}


@takes(filters=suite_filters)
def suite_flags(
    filters: Flags,
    suite: SuiteName = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Draw fresh values with this seed.")] = None,
    pairs: Annotated[int | None, typer.Option(metavar="N", min=1, help="Pairs per trap.")] = None,
    sample: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Only this many scored pairs, chosen by the seed.")
    ] = None,
) -> Flags:
    return {"suite": suite, "seed": seed, "pairs": pairs, "sample": sample} | filters


def value_flags(
    field: Annotated[str | None, typer.Option(metavar="NAME", help="Such as price or prep_time.")] = None,
    value: Annotated[str | None, typer.Option(metavar="TEXT", help="The field's value.")] = None,
    type: Annotated[
        str | None, typer.Option(metavar="NAME", help=f"{', '.join(get_args(ValueType))}.")
    ] = None,
    description: Annotated[str | None, typer.Option(metavar="TEXT", help="What the field means.")] = None,
    locale: Annotated[
        str | None, typer.Option(metavar="CODE", help="Such as de_DE. Default: the page's.")
    ] = None,
    unit: Annotated[str | None, typer.Option(metavar="NAME", help="What a bare number means.")] = None,
) -> Flags:
    return {
        "field": field,
        "value": value,
        "type": type,
        "description": description,
        "locale": locale,
        "unit": unit,
    }


def send_flags(
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The folder that keeps the replies. Only new ones are asked for."),
    ] = None,
    base_url: Annotated[str | None, typer.Option(metavar="URL", help="The host to send requests to.")] = None,
    api_key_env: Annotated[
        str | None, typer.Option(metavar="VAR", help="The variable that holds the key.")
    ] = None,
    settings: Annotated[
        Names,
        typer.Option(
            "--set", metavar="KEY=VALUE", help="A setting, such as timeout=30 or price.per_request=0.01."
        ),
    ] = None,
    concurrency: Annotated[
        int | None, typer.Option(metavar="N", help="The most requests in flight per endpoint.")
    ] = None,
    budget: Annotated[
        float | None, typer.Option(metavar="USD", help="Stop before spending more than this.")
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show the requests and their cost; send nothing.")
    ] = False,
) -> Flags:
    return {
        "out": out,
        "base_url": base_url,
        "api_key_env": api_key_env,
        "settings": parse_settings(settings),
        "concurrency": concurrency,
        "budget": budget,
        "confirm": _confirm if sys.stdin.isatty() else None,
        "dry_run": dry_run,
    }


def _confirm(cost: float) -> bool:
    return typer.confirm(f"This is estimated to cost ${cost:,.2f}. Go on?", err=True)


def parse_settings(assignments: Sequence[str] | None) -> dict[str, Any]:
    """Read `--set` flags. A value is JSON where it can be, and dots in a key nest."""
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


def finish(sent: "Sent", result: Callable[[], object], sending: Flags, *estimate_notes: str) -> None:
    """Print a dry run's estimates, or else the result. Exit with 1 if requests still have no reply."""
    if sending["dry_run"]:
        _print_estimates(sent.estimates, *estimate_notes)
        raise typer.Exit
    print(result())
    if sent.shortfalls:
        from twinbench.engine.send import NOT_KEPT

        next_step = "Mend the cause above, and run again to send only those." if sent.kept else NOT_KEPT
        say(f"Some requests have no reply. {next_step}")
        raise typer.Exit(1)


def _print_estimates(estimates: "Sequence[Estimate]", *notes: str) -> None:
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
