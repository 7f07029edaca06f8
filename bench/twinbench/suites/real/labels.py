"""What the user says about a saved page, one at a time or as rows of a CSV or JSONL file."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any

from pydantic import ConfigDict, Field

from twinbench.errors import InputError
from twinbench.fields import ValueType
from twinbench.files import AnyCase, InputModel, parse_json, plain_key, read_text, validated

MANIFEST_SUFFIXES = (".csv", ".tsv", ".jsonl", ".ndjson")
_HEADER = re.compile(
    r"""^(?:.*[,;\t])?[ "]*+(?:file|page|path)[ "]*+(?:[,;\t].*)?$""", re.IGNORECASE | re.MULTILINE
)
_OTHER_NAMES = {"page": "file", "path": "file"}


class Label(InputModel):
    # A manifest may keep the user's own columns, such as the page's address. They are not stored.
    model_config = ConfigDict(extra="ignore", str_strip_whitespace=True, coerce_numbers_to_str=True)

    file: str
    field: str = Field(pattern=r"\w", max_length=100)
    type: Annotated[ValueType, AnyCase]
    value: str = Field(max_length=500)
    decoy: str | None = Field(default=None, max_length=500)
    description: str | None = None
    locale: str | None = None
    unit: str | None = None


def label_from(row: Mapping[str, Any], place: str) -> Label:
    return validated(Label, _filled(row), place)


def read_manifest(path: Path, defaults: Mapping[str, str | None]) -> list[tuple[str, Label | InputError]]:
    """Each row with its place. A faulty row gives its error, so that it stops no other."""
    if path.suffix.lower() not in MANIFEST_SUFFIXES:
        raise InputError(f"{path}: a manifest's name ends in one of {', '.join(MANIFEST_SUFFIXES)}")
    text = read_text(path)
    rows = enumerate(text.split("\n"), 1) if "json" in path.suffix.lower() else _csv_rows(text, path)
    labels: list[tuple[str, Label | InputError]] = []
    for number, row in rows:
        place = f"{path}, line {number}"
        try:
            if isinstance(row, dict) or row.strip():
                labels.append((place, label_from({**defaults, **_columns(row, place)}, place)))
        except InputError as error:
            labels.append((place, error))
    if not labels:
        raise InputError(f"{path}: the manifest has no rows")
    return labels


def _csv_rows(text: str, path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    # Spreadsheets may put a title or a "sep=;" line above the header.
    if not (header := _HEADER.search(text)):
        raise InputError(f"{path}: no header row with a column named 'file'")
    skipped = text.count("\n", 0, header.start())
    table = io.StringIO(text[header.start() :])
    reader = csv.reader(table, delimiter=max(",;\t", key=header[0].count), skipinitialspace=True)
    rows = (row for row in reader if any(map(str.strip, row)))
    try:
        names = next(rows, [])
        for row in rows:
            # An unquoted 1,299.00 spills into one more cell.
            spilled = {"": row[len(names) :]} if any(row[len(names) :]) else {}
            yield skipped + reader.line_num, dict(zip(names, row, strict=False)) | spilled
    except csv.Error as error:
        raise InputError(f"{path}, line {skipped + reader.line_num}: {error}") from None


def _columns(row: str | dict[str, Any], place: str) -> dict[str, Any]:
    cells = parse_json(row, place) if isinstance(row, str) else row
    if not isinstance(cells, dict):
        raise InputError(f"{place}: expected keys with values")
    if isinstance(cells.get(""), list):
        raise InputError(f"{place}: more cells than columns; put quotes around a value with a comma in it")
    columns = {_OTHER_NAMES.get(plain_key(name), plain_key(name)): cell for name, cell in cells.items()}
    for name in columns.keys() - Label.model_fields.keys():
        if close := get_close_matches(name, Label.model_fields.keys() - columns.keys(), n=1, cutoff=0.8):
            raise InputError(f"{place}: unknown column {name!r}; did you mean {close[0]!r}?")
    return _filled(columns)


def _filled(row: Mapping[str, Any]) -> dict[str, Any]:
    return {name: cell for name, cell in row.items() if cell is not None and str(cell).strip()}
