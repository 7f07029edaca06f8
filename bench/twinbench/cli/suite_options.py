"""The options that choose a suite, shared by the commands that take one."""

from typing import Annotated

import typer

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
