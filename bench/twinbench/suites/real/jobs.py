"""Turns what the user names (a page, a folder, a manifest, trusted records) into a job for each page."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from twinbench.adapters.record_schema import RecordSchema, read_schema, schema_of_records, values_at
from twinbench.errors import InputError
from twinbench.fields import Field
from twinbench.files import plain_key
from twinbench.suites.real.labels import Label, is_manifest, label_from, label_of_row, read_rows
from twinbench.suites.real.pairing import Job, usual_field
from twinbench.suites.real.results import Refusal
from twinbench.suites.real.saved_pages import SavedPage, pages_in, plain_address

_ABOUT_THE_PAGE = ("file", "page", "path", "url", "locale")
Options = Mapping[str, str | None]
"""The parts of a label that were given for all pages, such as `field`."""


def jobs_for(
    source: Path, options: Options, schema: RecordSchema | None, labels: Path | None
) -> list[Job | Refusal]:
    only = options.get("field")
    job = Job(
        source,
        locale=options.get("locale"),
        schema=schema,
        only=only and schema.field(only).name if schema else only,
    )
    if is_manifest(source):
        if labels:
            raise InputError(f"{source} has labels of its own; give a folder of pages to label from {labels}")
        return _from_manifest(source, options, job)
    if options.get("value") is not None:
        if source.is_dir() or labels:
            raise InputError("--value is for one page; give a manifest, or leave it out")
        return [_labelled(replace(job, only=None), label_from({**options, "file": str(source)}, str(source)))]
    if given := [name for name in ("type", "decoy", "description", "unit", "options") if options.get(name)]:
        raise InputError(f"--{given[0]} needs --field and --value")
    if not source.exists():
        raise InputError(
            f"{source}: no such file or folder; addresses are not fetched, so save the pages first"
        )
    pages = pages_in(source) if source.is_dir() else [source]
    return _matched(pages, labels, job) if labels else [replace(job, page=page) for page in pages]


def _labelled(job: Job, label: Label) -> Job:
    if not (label.type or job.schema):
        raise InputError(f"{job.place or f'{job.page}: '}type: is missing")
    return replace(job, label=label, url=label.url, locale=label.locale)


def _from_manifest(manifest: Path, options: Options, base: Job) -> list[Job | Refusal]:
    rows = read_rows(manifest)
    columns = {plain_key(name) for _, row in rows if isinstance(row, dict) for name in row}
    are_labels = options.get("value") or not columns.isdisjoint({"field", "value"})
    fields = () if are_labels else _record_fields(rows, base.schema, manifest)
    jobs: list[Job | Refusal] = []
    for place, row in rows:
        try:
            if isinstance(row, InputError):
                raise row
            if not (file := _file_of(row)):
                raise InputError(
                    f"{place}: file: is missing; to match records by url, give the folder and --labels"
                )
            job = replace(base, page=manifest.parent / file, place=f"{place}: ")
            jobs.append(
                _labelled(job, label_of_row(row, options, place))
                if are_labels
                else _recorded(job, row, fields)
            )
        except InputError as error:
            jobs.append(Refusal(str(error)))
    return jobs


def _matched(pages: list[Path], labels: Path, base: Job) -> list[Job | Refusal]:
    """A record finds its page by the end of the page's path, or else by the address that the page gives."""
    rows = read_rows(labels)
    fields = _record_fields(rows, base.schema, labels)
    by_name: dict[str, list[Path]] = {}
    for page in pages:
        by_name.setdefault(page.name, []).append(page)
    needs_addresses = any(isinstance(row, dict) and not _file_of(row) for _, row in rows)
    by_address = dict(_addresses(pages)) if needs_addresses else {}
    jobs: list[Job | Refusal] = []
    for place, row in rows:
        if isinstance(row, InputError):
            jobs.append(Refusal(str(row)))
            continue
        if file := _file_of(row):
            named = by_name.get(Path(file).name, [])
            found = [page for page in named if len(named) == 1 or f"/{page.as_posix()}".endswith(f"/{file}")]
        else:
            address = plain_address(_about(row).get("url", ""))
            match = by_address.get(address) or by_address.get(address.partition("?")[0])
            found = [match] if match else []
        if len(found) == 1:
            jobs.append(_recorded(replace(base, page=found[0], place=f"{place}: "), row, fields))
        else:
            jobs.append(
                Refusal(f"{place}: {'more than one' if found else 'no'} saved page has its file or url")
            )
    return jobs


def _addresses(pages: list[Path]) -> Iterator[tuple[str, Path]]:
    for page in pages:
        try:
            if address := plain_address(SavedPage(page).address):
                yield address, page
        except InputError:
            continue  # Its record is then reported as having no page.


def _about(row: Mapping[str, Any]) -> dict[str, str]:
    cells = {plain_key(name): cell for name, cell in row.items() if isinstance(cell, str) and cell.strip()}
    return {name: cells[name].strip() for name in _ABOUT_THE_PAGE if name in cells}


def _file_of(row: Mapping[str, Any]) -> str:
    about = _about(row)
    return (about.get("file") or about.get("page") or about.get("path") or "").replace("\\", "/")


def _record_fields(rows: list[tuple[str, Any]], schema: RecordSchema | None, path: Path) -> tuple[Field, ...]:
    if schema:
        return schema.fields
    records = [
        {name: cell for name, cell in row.items() if plain_key(name) not in _ABOUT_THE_PAGE}
        for _, row in rows
        if isinstance(row, dict)
    ]
    if not any(records):
        raise InputError(f"{path}: expected the columns field and value, or a column for each field")
    fields = read_schema(schema_of_records(records)).fields
    return tuple(usual_field(field.name, field.type, unit=field.unit) for field in fields)


def _recorded(job: Job, row: Mapping[str, Any], fields: tuple[Field, ...]) -> Job:
    """A null says that the page has no such value. A key that is left out, or an empty cell, says nothing."""
    found = {field: values_at(row, field.name) for field in fields}
    record = {
        field: [value.strip() if isinstance(value, str) else json.dumps(value) for value in values]
        for field, values in found.items()
        if values is not None and "" not in values
    }
    about = _about(row)
    return replace(job, record=record, url=about.get("url"), locale=about.get("locale") or job.locale)
