"""Claims and records as a user gives them."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Self

import pydantic

from twinbench.adapters.record_schema import RecordSchema, SchemaSource, read_schema
from twinbench.adapters.schema_org import label_words
from twinbench.checking.addresses import address_verdict, is_unshown_address
from twinbench.checking.checker import Verdict
from twinbench.checking.claims import Claim, spelled
from twinbench.checking.outline import Markup
from twinbench.checking.records import Leaf, fellows, leaves
from twinbench.errors import InputError
from twinbench.fields import Field, ValueType
from twinbench.files import (
    MAX_PAGE_BYTES,
    MB,
    AnyCase,
    InputModel,
    Records,
    parse_json,
    plain_key,
    read_page,
    read_records,
    read_text,
)
from twinbench.text.passages import is_quoted
from twinbench.values.compare import MAX_VALUE_LENGTH
from twinbench.values.convention import convention_of

_TEXT_FILES = (".txt", ".md")
_LANGUAGE = re.compile(r"""<html\b[^<>]{0,500}?\slang=["']?([\w-]+)""", re.IGNORECASE)
_RECORD_KEYS = {"record", "schema"}
# The endings that give a number's unit, as in `weight_kg`. Not "min" or "year", which have other meanings.
_UNIT_ENDINGS: dict[ValueType, str] = {
    "money": "cents",
    "duration": "seconds minutes mins hours days weeks months years",
    "number": "kg g grams lb lbs oz mm cm km inches miles ml liters litres sqm sqft gb",
}
_MEASURES = {unit: (type, unit) for type, units in _UNIT_ENDINGS.items() for unit in units.split()}

Words = Annotated[str, pydantic.Field(max_length=MAX_VALUE_LENGTH)]


class _Line(InputModel):
    """Keys of the user's own are passed over, so that an extractor's output can be given as it is."""

    model_config = pydantic.ConfigDict(extra="ignore")

    text: str | None = None
    html: str | None = None
    page: Path | None = None
    field: Annotated[Words, pydantic.Field(pattern=r"\S")] | None = None
    value: Any = None
    description: Words | None = None
    type: Annotated[ValueType | None, AnyCase] = None
    locale: str | None = None
    unit: Words | None = None
    record: Any = None
    record_schema: Any = pydantic.Field(None, alias="schema")
    id: str | int | None = None

    @pydantic.model_validator(mode="before")
    @classmethod
    def _no_misspelled_key(cls, data: Any) -> Any:
        for key, meant in _misspelled(frozenset(data) if isinstance(data, dict) else frozenset()):
            raise ValueError(f"unknown key {key!r}; did you mean {meant!r}?")
        return data

    @pydantic.model_validator(mode="after")
    def _complete(self) -> Self:
        if [self.text, self.html, self.page].count(None) != 2:
            raise ValueError("give the page once: as text, as html, or as the path of a page")
        if len(self.text or self.html or "") > MAX_PAGE_BYTES:
            raise ValueError(f"the page is larger than the limit of {MAX_PAGE_BYTES // MB} MB")
        if self.field is None and self.record is None:
            raise ValueError("give a field and its value, or a record that is not null")
        if self.field and "value" not in self.model_fields_set:
            raise ValueError("value: is missing")
        return self


@lru_cache(maxsize=64)
def _misspelled(given: frozenset[object]) -> list[tuple[str, str]]:
    keys = set(map(plain_key, given))
    known = {field.alias or name for name, field in _Line.model_fields.items()}
    lacking = known - keys - (_RECORD_KEYS if "field" in keys else set())
    return [
        (key, meant)
        for key in sorted(keys - known)
        for meant in get_close_matches(key, lacking, n=1, cutoff=0.85)
    ]


class GivenValue(NamedTuple):
    leaf: Leaf
    claim: Claim
    settled: Verdict | None
    """The verdict, if it takes no checker."""


class Given(NamedTuple):
    """One line of a batch."""

    id: str | int | None
    values: list[GivenValue]
    record: Mapping[str, Any] | None
    """None for a line with one field. That has several values only if it is a list."""


class _Page(NamedTuple):
    text: str
    locale: str = "en_US"
    markup: Markup | None = None


def read_claims(claims: Records, schema: SchemaSource | None, *, with_markup: bool) -> list[Given]:
    """A path is relative to the file that names it."""
    if isinstance(claims, Mapping):
        raise InputError("claims: expected a list of claims, or the path of a file")
    file = Path(claims) if isinstance(claims, str | os.PathLike) else None
    reader = _Reader(file.parent if file else Path(), schema, with_markup=with_markup)
    found = []
    for place, line in read_records(claims, _Line, "claim"):
        try:
            found.append(reader.given(line))
        except InputError as error:
            is_alone = isinstance(claims, list) and len(claims) == 1
            raise InputError(str(error) if is_alone else f"{place}: {error}") from None
    if file and not found:
        raise InputError(f"{file}: no claims in the file")
    return found


class _Reader:
    """Reads each page and each schema once, however many lines name it."""

    def __init__(self, folder: Path, schema: SchemaSource | None, *, with_markup: bool) -> None:
        self._folder = folder
        self._schema = None if schema is None else read_schema(schema)
        self._with_markup = with_markup
        self._schema_in = cache(read_schema)
        self._source_in = lru_cache(maxsize=1)(read_page)
        self._pages: dict[object, _Page] = {}

    def given(self, line: _Line) -> Given:
        if line.field:
            return Given(line.id, list(self._one_field(line, line.field.strip())), None)
        record = self._record(line.record)
        schema = self._own_schema(line.record_schema) or self._schema
        given = list(leaves(record))
        values = (
            self._value(line, leaf, _described(leaf.field, schema), fellows(given, place))
            for place, leaf in enumerate(given)
        )
        self._page(line)  # A missing page is a fault even if every value is null.
        return Given(line.id, [each for each in values if each.claim.value], record)

    def _one_field(self, line: _Line, name: str) -> Iterator[GivenValue]:
        is_list = isinstance(line.value, list | tuple)
        items = [item for item in line.value if spelled(item, line.type)] if is_list else [line.value]
        described = _described(name, self._schema)
        listed = [Leaf((name, place), item) for place, item in enumerate(items or [None])]
        for place, (_, item) in enumerate(listed):
            if len(spelled(item, line.type)) > MAX_VALUE_LENGTH:
                raise InputError(f"the value is longer than the limit of {MAX_VALUE_LENGTH:,} characters")
            field = replace(described, name=f"{name}[]") if len(items) > 1 else described
            yield self._value(line, Leaf((name,), item), field, fellows(listed, place))

    def _value(self, line: _Line, leaf: Leaf, field: Field, beside: Sequence[Leaf]) -> GivenValue:
        page = self._page(line)
        # A schema's "string" may be a date or a name, so there too the value's shape decides.
        type: ValueType | None = None if field.type == "text" else field.type
        if isinstance(leaf.value, bool):
            type = "boolean"
        description, unit = field.description, field.unit
        if line.field:
            type, description, unit = line.type or type, line.description or description, line.unit or unit
        locale = line.locale or page.locale
        convention_of(locale, unit)
        value = spelled(leaf.value, type)
        if not unit and type in (None, "number", "duration") and re.fullmatch(r"[\d.]+", value):
            type, unit = _MEASURES.get("".join(label_words(field.name)[-1:]), (type, None))
        others = tuple(filter(None, (spelled(each.value, None) for each in beside if self._with_markup)))
        claim = Claim(page.text, field.name, value, description, type, locale, unit, page.markup, others)
        return GivenValue(leaf, claim, self._settled(claim, line))

    def _settled(self, claim: Claim, line: _Line) -> Verdict | None:
        if not claim.value:
            return Verdict("no_verdict", reason="there is no value to check")
        if len(claim.value) > MAX_VALUE_LENGTH:
            if claim.value in claim.text or is_quoted(claim.value, claim.text):
                return Verdict("supported", reason="the page has this text; its role was not judged")
            return Verdict("unchecked", reason="it is too long to judge, and is not the page's own wording")
        return address_verdict(claim, self._source(line)[1]) if is_unshown_address(claim) else None

    def _record(self, given: object) -> Mapping[str, Any]:
        place = "record"
        if isinstance(given, pydantic.BaseModel):
            given = given.model_dump(mode="json", by_alias=True)
        elif isinstance(given, str | os.PathLike):
            place = str(self._folder / given)
            given = parse_json(read_text(Path(place), MAX_PAGE_BYTES), place)
        if not (isinstance(given, Mapping) and given):
            raise InputError(f'{place}: expected one record with its fields, such as {{"price": 379}}')
        return given

    def _own_schema(self, given: Any) -> RecordSchema | None:
        if isinstance(given, str | os.PathLike):
            return self._schema_in(self._folder / given)
        return None if given is None else read_schema(given)

    def _page(self, line: _Line) -> _Page:
        key = line.page or (line.html is None, hash(line.html or line.text))
        if key not in self._pages:
            text, html = self._source(line)
            self._pages[key] = _Page(_tidied(text or "")) if html is None else self._parsed(html)
        return self._pages[key]

    def _source(self, line: _Line) -> tuple[str | None, str | None]:
        """The page as text, or else as HTML."""
        if not line.page:
            return line.text, line.html
        if line.page.parts[:1] in (("http:",), ("https:",)):
            raise InputError("pages are not fetched: save the one that the extractor read, and give its path")
        source = self._source_in(self._folder / line.page)
        is_text = line.page.name.lower().removesuffix(".gz").endswith(_TEXT_FILES)
        return (source, None) if is_text else (None, source)

    def _parsed(self, html: str) -> _Page:
        from twinbench.text.pages import page_text

        markup = Markup(html) if self._with_markup else None
        text = markup.outline.text if markup else page_text(html)
        with suppress(InputError):
            if language := _LANGUAGE.search(html):
                convention_of(language[1], None)
                return _Page(text, language[1], markup)
        return _Page(text, markup=markup)


def _described(name: str, schema: RecordSchema | None) -> Field:
    """A field that the schema lacks is still checked, by its name alone."""
    for field in schema.fields if schema else ():
        if field.name.replace("[]", "") == name.replace("[]", ""):
            return replace(field, name=name)
    return Field(name, "text", "")


def _tidied(text: str) -> str:
    """Spaced like the text of an HTML page, so that line endings and indents change no verdict."""
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.lstrip("\ufeff").splitlines())))
