"""`twinbench verify`."""

from pathlib import Path
from typing import Annotated

import typer

from twinbench.cli import options as sending
from twinbench.errors import InputError


def verify(
    page: Annotated[
        Path | None,
        typer.Argument(metavar="[PAGE]", help="A saved page: HTML, or text if named .txt or .md."),
    ] = None,
    field: Annotated[str | None, typer.Option(metavar="NAME", help="Such as price or prep_time.")] = None,
    value: Annotated[str | None, typer.Option(metavar="TEXT", help="What the extractor returned.")] = None,
    description: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help='What the field means: "The current price of the item".'),
    ] = None,
    type: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="text, person, money, date, duration, number, email, phone or url."
        ),
    ] = None,
    locale: Annotated[
        str | None, typer.Option(metavar="CODE", help="How to read 03.04.2021. Default: the page's lang.")
    ] = None,
    unit: Annotated[str | None, typer.Option(metavar="NAME", help="What a bare number means.")] = None,
    batch: Annotated[
        Path | None, typer.Option(metavar="CLAIMS.jsonl", help="Many claims, one on each line.")
    ] = None,
    checker: Annotated[
        str,
        typer.Option("--checker", "-c", metavar="NAME", help="local, substring, a chat model or your own."),
    ] = "local",
    format: Annotated[str, typer.Option(metavar="table|md|csv|json")] = "table",
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep the replies here, and ask only for new ones.")
    ] = None,
    base_url: sending.BaseUrl = None,
    api_key_env: sending.ApiKeyEnv = None,
    settings: sending.Set = None,
    concurrency: sending.Concurrency = None,
    budget: sending.Budget = None,
) -> None:
    """Check that a page supports a value. Exits with 0 only if every value is supported."""
    from twinbench.checking.verify import Verdicts, verify_batch
    from twinbench.render.documents import checked_format

    checked_format(format, Verdicts.formats)
    claim = {"page": page, "field": field, "value": value}
    claim |= {"description": description, "type": type, "locale": locale, "unit": unit}
    if batch and any(given is not None for given in claim.values()):
        raise InputError("with --batch, each line gives its own page, field, value and the rest")
    if not batch and not (page and field and value and value.strip()):
        raise InputError("give PAGE --field NAME --value TEXT, or --batch CLAIMS.jsonl")
    verdicts = verify_batch(
        batch or [claim],
        checker,
        out=out,
        base_url=base_url,
        api_key_env=api_key_env,
        settings=sending.parse_settings(settings),
        concurrency=concurrency,
        budget=budget,
        confirm=sending.asker(),
    )
    print(verdicts.render(format))
    raise typer.Exit(0 if verdicts else 1)
