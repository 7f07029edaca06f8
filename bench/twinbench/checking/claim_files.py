"""Claims as a user gives them."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Self

import pydantic

from twinbench.checking.claims import Claim, spelled
from twinbench.errors import InputError
from twinbench.fields import ValueType
from twinbench.files import (
    MAX_PAGE_BYTES,
    MB,
    AnyCase,
    InputModel,
    Records,
    plain_key,
    read_page,
    read_records,
)
from twinbench.values.compare import MAX_VALUE_LENGTH
from twinbench.values.convention import convention_of

_TEXT_FILES = (".txt", ".md")
_LANGUAGE = re.compile(r"""<html\b[^<>]{0,500}?\slang=["']?([\w-]+)""", re.IGNORECASE)

Words = Annotated[str, pydantic.Field(max_length=MAX_VALUE_LENGTH)]


class ClaimRecord(InputModel):
    """Keys of the user's own are passed over, so that an extractor's output can be given as it is."""

    model_config = pydantic.ConfigDict(extra="ignore")

    text: str | None = None
    html: str | None = None
    page: Path | None = None
    field: Annotated[Words, pydantic.Field(pattern=r"\S")]
    value: Any
    description: Words | None = None
    type: Annotated[ValueType | None, AnyCase] = None
    locale: str | None = None
    unit: Words | None = None
    id: str | int | None = None

    @pydantic.model_validator(mode="before")
    @classmethod
    def _no_misspelled_key(cls, data: Any) -> Any:
        keys = set(map(plain_key, data)) if isinstance(data, dict) else set()
        for key in sorted(keys - cls.model_fields.keys()):
            for meant in get_close_matches(key, cls.model_fields.keys() - keys, n=1, cutoff=0.85):
                raise ValueError(f"unknown key {key!r}; did you mean {meant!r}?")
        return data

    @pydantic.model_validator(mode="after")
    def _one_page(self) -> Self:
        if [self.text, self.html, self.page].count(None) != 2:
            raise ValueError("give the page once: as text, as html, or as the path of a page")
        if len(self.text or self.html or "") > MAX_PAGE_BYTES:
            raise ValueError(f"the page is larger than the limit of {MAX_PAGE_BYTES // MB} MB")
        return self


class GivenClaim(NamedTuple):
    claim: Claim
    id: str | int | None


def read_claims(claims: Records) -> list[GivenClaim]:
    """A page's path is relative to the file that names it."""
    if isinstance(claims, Mapping):
        raise InputError("claims: expected a list of claims, or the path of a file")
    file = Path(claims) if isinstance(claims, str | os.PathLike) else None
    records = read_records(claims, ClaimRecord, "claim")
    found = [_given(record, place, file.parent if file else Path()) for place, record in records]
    if file and not found:
        raise InputError(f"{file}: no claims in the file")
    return found


def _given(record: ClaimRecord, place: str, folder: Path) -> GivenClaim:
    try:
        text, locale = _page(record, folder)
        locale = record.locale or locale
        convention_of(locale, record.unit)
        value = spelled(record.value, record.type)
        if len(value) > MAX_VALUE_LENGTH:
            raise InputError(f"the value is longer than the limit of {MAX_VALUE_LENGTH:,} characters")
    except InputError as error:
        raise InputError(f"{place}: {error}") from None
    claim = Claim(
        text, record.field.strip(), value, record.description or "", record.type, locale, record.unit
    )
    return GivenClaim(claim, record.id)


def _page(record: ClaimRecord, folder: Path) -> tuple[str, str]:
    """Its text, and its locale as far as it says."""
    text, html = record.text, record.html
    if record.page:
        if record.page.parts[:1] in (("http:",), ("https:",)):
            raise InputError("pages are not fetched: save the one that the extractor read, and give its path")
        source = read_page(folder / record.page)
        is_text = record.page.name.lower().removesuffix(".gz").endswith(_TEXT_FILES)
        text, html = (source, None) if is_text else (None, source)
    if html is None:
        return _tidied(text or ""), "en_US"
    from twinbench.text.pages import page_text

    with suppress(InputError):
        if language := _LANGUAGE.search(html):
            convention_of(language[1], None)
            return page_text(html), language[1]
    return page_text(html), "en_US"


@lru_cache(maxsize=64)
def _tidied(text: str) -> str:
    """Spaced like the text of an HTML page, so that line endings and indents change no verdict."""
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.lstrip("\ufeff").splitlines())))
