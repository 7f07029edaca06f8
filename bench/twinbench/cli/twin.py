"""`twinbench twin`: make pairs of saved pages."""

from pathlib import Path
from typing import Annotated

import typer


def twin(
    page: Annotated[Path, typer.Argument(help="A saved page (.html, .html.gz), or a CSV or JSONL manifest.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The suite folder to add to; made if missing.")],
    field: Annotated[str | None, typer.Option(metavar="NAME", help="The field to ask for.")] = None,
    type: Annotated[
        str | None,
        typer.Option(
            metavar="TYPE", help="text, person, money, date, duration, number, email, phone or url."
        ),
    ] = None,
    value: Annotated[str | None, typer.Option(help="The field's true value on this page.")] = None,
    decoy: Annotated[str | None, typer.Option(help="A look-alike on the page, to count copies of.")] = None,
    description: Annotated[str | None, typer.Option(help="What extractors are told the field means.")] = None,
    locale: Annotated[str | None, typer.Option(help="Such as de_DE. Default: the page's language.")] = None,
    unit: Annotated[str | None, typer.Option(help="What a bare number means, such as kg.")] = None,
) -> None:
    """Turn a saved page into a pair, by cutting every statement of one value out of a copy.

    With a manifest, the options fill the cells that a row leaves empty.
    """
    from twinbench.errors import InputError
    from twinbench.suites.real import twin as api
    from twinbench.suites.real.labels import MANIFEST_SUFFIXES
    from twinbench.terminal import printable, say

    details = {"decoy": decoy, "description": description, "locale": locale, "unit": unit}
    if page.suffix.lower() not in MANIFEST_SUFFIXES:
        if field is None or type is None or value is None:
            raise InputError("a page needs --field, --type and --value")
        print(printable(str(api.twin(page, field=field, type=type, value=value, out=out, **details))))
        return
    results = api.twin_manifest(page, out=out, field=field, type=type, value=value, **details)
    for result in results:
        print(printable(str(result)))
    refused = sum(isinstance(result, api.Refusal) for result in results)
    say(f"{len(results) - refused} of {len(results)} rows are pairs in {out}; {refused} refused.")
    if refused:
        raise typer.Exit(1)
