"""What the user says about a saved page, one at a time or as rows of a CSV or JSONL file."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from twinbench.errors import InputError
from twinbench.fields import ValueType
from twinbench.files import AnyCase, InputModel, parse_json, plain_key, read_text, validated

MANIFEST_SUFFIXES = (".csv", ".tsv", ".txt", ".jsonl", ".ndjson", ".json")
_SAVE_AS = 'in Excel, choose Save As and then "CSV UTF-8"'
_ROUNDED = re.compile(r"\d[.,]\d+E\+\d\d")
_HEADER = re.compile(
    r"""^(?:.*[,;\t])?[ "]*+(?:file|page|path|url)[ "]*+(?:[,;\t].*)?$""", re.IGNORECASE | re.MULTILINE
)
_OTHER_NAMES = {"page": "file", "path": "file"}


def _listed(options: object) -> object:
    return re.split("[,|]", options) if isinstance(options, str) else options


class Label(InputModel):
    # A manifest may keep the user's own columns. They are not stored.
    model_config = ConfigDict(extra="ignore", str_strip_whitespace=True, coerce_numbers_to_str=True)

    file: str
    field: str = Field(pattern=r"\w", max_length=100)
    type: Annotated[ValueType | None, AnyCase] = None
    """A schema may give it instead."""
    value: str = Field(max_length=500)
    decoy: str | None = Field(default=None, max_length=500)
    description: str | None = None
    locale: str | None = None
    unit: str | None = None
    options: Annotated[tuple[str, ...], BeforeValidator(_listed)] = ()
    url: str | None = None

    @model_validator(mode="after")
    def _options_fit_type(self) -> Self:
        if self.options and self.type != "enum":
            raise ValueError("only an enum has options")
        return self


def label_from(row: Mapping[str, Any], place: str) -> Label:
    return validated(Label, _filled(row), place)


def label_of_row(row: Mapping[str, Any], defaults: Mapping[str, str | None], place: str) -> Label:
    columns = {_OTHER_NAMES.get(plain_key(name), plain_key(name)): cell for name, cell in row.items()}
    for name in columns.keys() - Label.model_fields.keys():
        if close := get_close_matches(name, Label.model_fields.keys() - columns.keys(), n=1, cutoff=0.8):
            raise InputError(f"{place}: unknown column {name!r}; did you mean {close[0]!r}?")
    return label_from({**defaults, **_filled(columns)}, place)


def is_manifest(path: Path) -> bool:
    if path.suffix.lower() in (".xlsx", ".xls", ".ods", ".numbers"):
        raise InputError(f"{path}: workbooks are not read; {_SAVE_AS}")
    return path.suffix.lower() in MANIFEST_SUFFIXES and not path.is_dir()


def read_rows(path: Path) -> list[tuple[str, dict[str, Any] | InputError]]:
    """Each row with its place. A faulty row gives its error, so that it stops no other."""
    if not is_manifest(path):
        raise InputError(f"{path}: expected a file whose name ends in one of {', '.join(MANIFEST_SUFFIXES)}")
    is_json = "json" in path.suffix.lower()
    try:
        text = read_text(path)
    except InputError as error:
        raise InputError(
            f"{error} ({_SAVE_AS})" if "UTF-8" in str(error) and not is_json else error
        ) from None
    rows: list[tuple[str, dict[str, Any] | InputError]] = []
    for number, row in _json_rows(text, path) if is_json else _csv_rows(text, path):
        place = f"{path}, {number}"
        try:
            rows.append((place, _cells(row, place)))
        except InputError as error:
            rows.append((place, error))
    if not rows:
        raise InputError(f"{path}: the manifest has no rows")
    return rows


def _json_rows(text: str, path: Path) -> Iterator[tuple[str, Any]]:
    if text.lstrip().startswith("["):
        return ((f"record {number}", row) for number, row in enumerate(parse_json(text, str(path)), 1))
    return ((f"line {number}", line) for number, line in enumerate(text.split("\n"), 1) if line.strip())


def _csv_rows(text: str, path: Path) -> Iterator[tuple[str, Any]]:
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
            yield f"line {skipped + reader.line_num}", dict(zip(names, row, strict=False)) | spilled
    except csv.Error as error:
        raise InputError(f"{path}, line {skipped + reader.line_num}: {error}") from None


def _cells(row: Any, place: str) -> dict[str, Any]:
    cells = parse_json(row, place) if isinstance(row, str) else row
    if not isinstance(cells, dict):
        raise InputError(f"{place}: expected keys with values")
    if isinstance(cells.get(""), list):
        raise InputError(f"{place}: more cells than columns; put quotes around a value with a comma in it")
    for cell in cells.values():
        if isinstance(cell, str) and _ROUNDED.fullmatch(cell):
            raise InputError(
                f"{place}: a spreadsheet has rounded a long code to {cell}; format its column as text"
            )
    wrapped = cells.pop("record") if isinstance(cells.get("record"), dict) else {}
    return {name: cell for name, cell in (wrapped | cells).items() if name}


def _filled(row: Mapping[str, Any]) -> dict[str, Any]:
    cells = {name: str(cell).lower() if isinstance(cell, bool) else cell for name, cell in row.items()}
    return {name: cell for name, cell in cells.items() if cell is not None and str(cell).strip()}
