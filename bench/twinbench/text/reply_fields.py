"""What a reply says about a field."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from twinbench.text.json_objects import Contents, json_in, parse
from twinbench.values.json_values import key_letters

MAX_REPLY_LENGTH = 2_000_000

_key = lru_cache(maxsize=4096)(key_letters)
_NEVER_AN_ANSWER = {
    "reasoning",
    "reasoningcontent",
    "thinking",
    "thought",
    "thoughts",
    "analysis",
    "scratchpad",
}
_ERRORS = {"error", "errors"}
_WRAPPERS = {"answer", "content", "data", "finalanswer", "json", "output", "properties", "response", "result"}
_TYPE_NAMES = re.compile(
    r"(?i)<?(?:(?:string|number|integer|boolean|object|array|null)(?: ?\| ?| or |>?\Z)){1,7}"
)
_SCHEMA_KEYS = {
    *(
        "type",
        "title",
        "description",
        "format",
        "nullable",
        "required",
        "default",
        "examples",
        "enum",
        "unit",
    ),
    *("anyOf", "oneOf", "allOf", "$ref", "items", "properties", "additionalProperties", "pattern"),
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "minLength", "maxLength"),
}

Record = dict[str, object]


def read_field(reply: str, field: str, fields: Sequence[str]) -> tuple[list[object], bool]:
    """Every value given for the field, and whether an object that is cut off may have given one more.

    A field that is left out gives None, and an unusable reply gives no value.
    """
    contents = _contents(reply)
    key = _key(field)
    values = [value for _, value in _members(contents.complete, {key})]
    if not values and not contents.broken and _only_asked(contents.complete, {key, *map(_key, fields)}):
        return [None], False
    if not any(values) and _ERRORS.isdisjoint(map(_key, fields)) and _reports_error(contents):
        # Services send their empty fields along with the error, and those nulls are no answer.
        values = [value for value in values if value not in (None, "", [])]
    return [value for value in values if not _is_schema(value)], _is_in_doubt(contents, key)


def read_object(reply: str, keys: Sequence[str]) -> dict[str, object] | None:
    """The `keys` that the reply gives, spelled as asked. None if it gives none, or contradicts itself."""
    contents = _contents(reply)
    spelled = {_key(key): key for key in keys}
    found: Record = {}
    for key, value in _members(contents.complete, set(spelled)):
        if not _is_schema(value) and found.setdefault(spelled[key], value) != value:
            return None
    return None if any(_is_in_doubt(contents, key) for key in spelled) else found or None


def _reports_error(contents: Contents) -> bool:
    return any(isinstance(value, dict) and _is_error(value) for value in contents.complete)


def _is_in_doubt(contents: Contents, key: str) -> bool:
    return any(key in key_letters(text) for text in contents.broken)


def _contents(reply: str) -> Contents:
    if len(reply) > MAX_REPLY_LENGTH:
        return Contents()
    encoded_twice = parse(reply) if reply.startswith('"') else None
    return json_in(encoded_twice if isinstance(encoded_twice, str) else reply)


def _members(value: object, wanted: set[str]) -> Iterator[tuple[str, object]]:
    """Each wanted key with its value. Objects beside one are about other things, wrappers excepted."""
    if isinstance(value, list | tuple):
        for item in value:
            yield from _members(item, wanted)
    elif isinstance(value, dict) and not _is_type_listing(value):
        keys = value.keys() - _SCHEMA_KEYS if _is_schema_root(value) else value
        is_record = not wanted.isdisjoint(map(_key, keys))
        if not is_record and _is_error(value):
            return
        for name, item in value.items():
            key = _key(name)
            if is_record and key in wanted:
                yield from ((key, one) for one in (item if isinstance(item, tuple) else [item]))
            elif key in _WRAPPERS if is_record else key not in _NEVER_AN_ANSWER:
                yield from _members(_decoded(item), wanted)


def _decoded(item: object) -> object:
    """A tool call's arguments are JSON inside a string."""
    return (
        json_in(item).complete
        if isinstance(item, str) and item.lstrip().startswith(("{", "[", "```"))
        else item
    )


def _only_asked(value: object, asked: set[str]) -> bool:
    """Whether, under any wrappers, this has asked fields and no others: then a missing one is left out."""
    if isinstance(value, list):
        return bool(value) and all(_only_asked(item, asked) for item in value)
    if not isinstance(value, dict) or not value or _is_error(value):
        return False
    if asked.issuperset(map(_key, value)):
        return not _is_type_listing(value) and not any(map(_is_schema, value.values()))
    (name, inner), *others = value.items()
    return not others and _key(name) not in _NEVER_AN_ANSWER and _only_asked(_decoded(inner), asked)


def _is_error(record: Record) -> bool:
    return record.get("success") is False or any(
        item for name, item in record.items() if _key(name) in _ERRORS
    )


def _is_schema_root(record: Record) -> bool:
    """A schema's own `title`, `type` and `description` are not the fields of those names."""
    return record.get("type") == "object" and isinstance(record.get("properties"), dict)


def _is_schema(value: object) -> bool:
    """Whether this describes a field, as `{"type": "number"}` does, and gives no value."""
    if not isinstance(value, dict) or not _SCHEMA_KEYS.issuperset(value):
        return False
    return _names_types(value.get("type")) or not {"anyOf", "oneOf", "$ref"}.isdisjoint(value)


def _is_type_listing(record: Record) -> bool:
    """`{"title": "string", "price": "number or null"}` is a schema too."""
    return len(record) > 1 and all(_names_types(item) and item != "null" for item in record.values())


def _names_types(value: object) -> bool:
    if isinstance(value, list):
        return bool(value) and all(isinstance(word, str) and _TYPE_NAMES.fullmatch(word) for word in value)
    return isinstance(value, str) and bool(_TYPE_NAMES.fullmatch(value))
