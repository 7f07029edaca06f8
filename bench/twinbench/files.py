"""Reads and writes files. Every failure to read is an InputError naming the file, place and cause."""

import gzip
import json
import os
import re
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator

from twinbench.errors import InputError

if TYPE_CHECKING:
    from email.message import Message

MB = 1024 * 1024
MAX_PAGE_BYTES = 20 * MB
REPLY_TOO_LARGE = f"the reply is larger than the limit of {MAX_PAGE_BYTES // MB} MB"
MAX_DATA_BYTES = 512 * MB

_ARCHIVES = (".mhtml", ".mht", ".webarchive")
PAGE_SUFFIXES = (".html", ".htm", ".xhtml", *_ARCHIVES)
_MIME_HEADER = re.compile(rb"(?:[\w-]+:.*\n(?:[ \t].*\n){0,50}){0,20}?MIME-Version:", re.IGNORECASE)
_MOVED_STYLE = re.compile(rb'<link rel="stylesheet" type="text/css" href="(cid:css-[^"]+)" />')
_NOT_ENGLISH = re.compile(rb"""<html\s[^<>]*?\blang=["']?(?!en\b)[a-z]""", re.IGNORECASE)
_SLIPS = {r"\s*```": "remove the Markdown fence", r"[^\"'#\n]*\xa0": "replace the non-breaking space"}

Model = TypeVar("Model", bound=BaseModel)
Records = str | os.PathLike[str] | Iterable[Mapping[str, Any]]
"""A file, or its records."""
AnyCase = BeforeValidator(lambda value: value.strip().lower() or None if isinstance(value, str) else value)


class UnknownKey(ValueError):
    def __init__(self, key: object, known: Sequence[str]) -> None:
        super().__init__(f"unknown key {key!r}{suggestion(plain_key(key), known)}")
        self.key = str(key)


class InputModel(BaseModel):
    """A record typed by a user: keys match in any letter case, and an unknown key is refused."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _respell_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        known = [field.alias or name for name, field in cls.model_fields.items()]
        respelled: dict[Any, Any] = {}
        for key, value in data.items():
            name = plain_key(key) if plain_key(key) in known else key
            if name in respelled:
                raise ValueError(f"{name!r} is given twice")
            if name not in known and cls.model_config.get("extra") == "forbid":
                raise UnknownKey(key, known)
            respelled[name] = value
        return respelled


class Record(InputModel):
    """A line of a file that other tools write too, so keys that we do not know are let be."""

    model_config = ConfigDict(extra="ignore", coerce_numbers_to_str=True, str_max_length=MAX_PAGE_BYTES)


def plain_key(key: object) -> str:
    return str(key).strip().lower().replace("-", "_").replace(" ", "_")


def suggestion(name: str, known: Sequence[str]) -> str:
    """The tail of a message about an unknown name: the likely one, or else all of them."""
    close = get_close_matches(name, known, n=1) or get_close_matches(name.lower(), known, n=1)
    return f"; did you mean {close[0]!r}?" if close else f"; choose from {', '.join(known)}"


def read_bytes(path: Path, limit: int) -> bytes:
    """Read a file of at most `limit` bytes, unpacking it if it is named `.gz`."""
    if path.parts[:1] in (("http:",), ("https:",)):
        raise InputError("addresses are not fetched: save the page or file, and give its path")
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            too_big = path.stat().st_size > limit
            data = b"" if too_big else file.read(limit + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', None) or error}") from None
    if too_big or len(data) > limit:
        raise InputError(f"{path}: larger than the limit of {limit // MB} MB")
    return data


def read_text(path: Path, limit: int = MAX_DATA_BYTES) -> str:
    """Read UTF-8, with or without a BOM, and with any line endings."""
    data = read_bytes(path, limit)
    try:
        return data.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}, line {line}: not UTF-8 text; save the file as UTF-8") from None


def read_page(path: Path) -> str:
    """Read a saved web page in the encoding that a browser would take it to have."""
    return read_page_and_address(path)[0]


def read_page_and_address(path: Path) -> tuple[str, str | None]:
    """Only a browser's archive, MHTML or Safari's, keeps the address that it was saved from."""
    from w3lib.encoding import html_to_unicode

    is_archive = not set(_ARCHIVES).isdisjoint(map(str.lower, path.suffixes))
    data, content_type, address = read_bytes(path, MAX_PAGE_BYTES * (5 if is_archive else 1)), None, None
    if data.startswith(b"bplist") or _MIME_HEADER.match(data):
        data, content_type, address = _archived_page(data, path)
    # Browsers take a hint from the domain. Without one, the £ of an English page is guessed to be a Polish Ł.
    hint = None if _NOT_ENGLISH.search(data, 0, 4096) else "http://page.uk/"
    return html_to_unicode(content_type, data, url=hint)[1], address


def _archived_page(archive: bytes, path: Path) -> tuple[bytes, str | None, str | None]:
    import email
    import plistlib

    try:
        if archive.startswith(b"bplist"):
            main = plistlib.loads(archive)["WebMainResource"]
            content_type = f"text/html; charset={main.get('WebResourceTextEncodingName')}"
            data, address = main["WebResourceData"], main.get("WebResourceURL")
        else:
            parts = list(email.message_from_bytes(archive).walk())
            part = next(part for part in parts if part.get_content_type().endswith(("html", "html+xml")))
            content_type = f"text/html; charset={part.get_content_charset()}"
            data, address = _with_own_styles(part, parts), part["Content-Location"]
        page = bytes(data)
    except (ValueError, LookupError, TypeError, StopIteration, RecursionError):
        raise InputError(f"{path}: this archive holds no web page; save the page again") from None
    if len(page) > MAX_PAGE_BYTES:
        raise InputError(f"{path}: its page is larger than the limit of {MAX_PAGE_BYTES // MB} MB")
    return page, content_type, address and str(address)


def _with_own_styles(page: "Message", parts: "list[Message]") -> bytes:
    """Chrome moves each <style> to a part of its own. Without them, hidden text would count as shown."""
    contents: dict[bytes, Any] = {
        str(part["Content-Location"]).encode(errors="replace"): part.get_payload(decode=True)
        for part in parts
        if part.get_content_type() == "text/css"
    }
    html: Any = page.get_payload(decode=True)
    return _MOVED_STYLE.sub(lambda link: b"<style>%s</style>" % contents.get(link[1], b""), html)


def read_records(records: Records, model: type[Model], noun: str = "record") -> Iterator[tuple[str, Model]]:
    """Yield each record with its place."""
    if isinstance(records, str | os.PathLike):
        yield from read_jsonl(Path(records), model)
        return
    for number, record in enumerate([records] if isinstance(records, Mapping) else records, 1):
        yield (
            f"{noun} {number}",
            validated(model, dict(record) if isinstance(record, Mapping) else record, f"{noun} {number}"),
        )


def read_jsonl(path: Path, model: type[Model]) -> Iterator[tuple[str, Model]]:
    """Yield each record with its place ("claims.jsonl, line 3"), for later messages about it.

    A file named `.json` may instead hold one record, or a list of them.
    """
    text = read_text(path)
    if path.suffix.lower() == ".json" and text.strip() and not re.match(r"\s*\{.*\}\s*\n\s*\{", text):
        found = parse_json(text, str(path))
        for number, record in enumerate(found if isinstance(found, list) else [found], 1):
            place = f"{path}, record {number}"
            yield place, validated(model, record, place)
        return
    if re.match(r"\s*(\[\s*\{|\{ *\n)", text):
        raise InputError(
            f"{path}: expected one JSON object a line; for a single JSON document, name it .json"
        )
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            place = f"{path}, line {number}"
            yield place, validated(model, parse_json(line, place), place)


def parse_json(text: str, place: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        at = f"line {error.lineno}" if "\n" in text else f"character {error.pos + 1}"
        raise InputError(f"{place}: not valid JSON: {pasting_slip(text) or error.msg} at {at}") from None
    except (RecursionError, ValueError):
        raise InputError(f"{place}: JSON nested too deeply, or with too long a number") from None


def pasting_slip(line: str) -> str | None:
    """What a line that does not parse may have picked up in an editor, a chat or a web page."""
    return next((cause for pattern, cause in _SLIPS.items() if re.match(pattern, line)), None)


def validated(model: type[Model], data: object, place: str) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise InputError(f"{place}: {first_problem(error)}") from None


def first_problem(error: ValidationError) -> str:
    """Word pydantic's first complaint, without the input: it could be a key or a whole page."""
    problem = error.errors()[0]
    cause = {"missing": "is missing", "model_type": "expected keys with values"}.get(
        problem["type"], problem["msg"].removeprefix("Value error, ")
    )
    keys = ".".join(str(part + 1 if isinstance(part, int) else part) for part in problem["loc"])
    return f"{keys}: {cause}" if keys else cause


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file in one step, so that a crash leaves the old one or the new one."""
    draft = path.with_name(f".{path.name}.draft")
    draft.write_bytes(data)
    draft.replace(path)


def read_json(path: Path, model: type[Model]) -> Model:
    return validated(model, parse_json(read_text(path), str(path)), str(path))


def write_json(path: Path, record: BaseModel) -> None:
    text = json.dumps(record.model_dump(mode="json"), indent=2, ensure_ascii=False)
    write_whole(path, f"{text}\n".encode(errors="replace"))
