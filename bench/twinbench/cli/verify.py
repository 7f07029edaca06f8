"""`twinbench verify`."""

from pathlib import Path
from typing import Annotated

import typer

import twinbench
from twinbench.cli.options import Flags, TextFormat, finish, send_flags, takes, value_flags
from twinbench.errors import InputError


@takes(claimed=value_flags, sending=send_flags)
def verify(
    claimed: Flags,
    sending: Flags,
    page: Annotated[
        Path | None,
        typer.Argument(metavar="[PAGE]", help="A saved page: HTML, or text if named .txt or .md."),
    ] = None,
    record: Annotated[
        Path | None, typer.Option(metavar="RECORD.json", help="A whole record, to check each of its values.")
    ] = None,
    schema: Annotated[
        Path | None,
        typer.Option(metavar="FILE.json", help="A JSON Schema, for the fields' descriptions and types."),
    ] = None,
    batch: Annotated[
        Path | None, typer.Option(metavar="CLAIMS.jsonl", help="Many claims or records, one on each line.")
    ] = None,
    checker: Annotated[
        str,
        typer.Option("--checker", "-c", metavar="NAME", help="local, substring, a chat model or your own."),
    ] = "local",
    format: TextFormat = "table",
) -> None:
    """Check that a page supports a value or a record. Exits with 0 only if every value is supported."""
    claim = {"page": page, "record": record, **claimed}
    if batch and any(given is not None for given in claim.values()):
        raise InputError("with --batch, each line gives its own page, field, value and the rest")
    if not batch and not (page and (record or (claim["field"] and (claim["value"] or "").strip()))):
        raise InputError(
            "give PAGE --field NAME --value TEXT, PAGE --record RECORD.json, or --batch CLAIMS.jsonl"
        )
    if record:
        verdicts = twinbench.verify(**claim, checker=checker, schema=schema, **sending)
    else:
        verdicts = twinbench.verify_batch(batch or [claim], checker, schema=schema, **sending)
    finish(verdicts, lambda: verdicts.render(format), sending)
    raise typer.Exit(0 if verdicts else 1)
