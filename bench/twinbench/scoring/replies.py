"""What a reply says about a field."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from twinbench.scoring.json_objects import Contents, JsonObject, json_in, parse
from twinbench.values.answers import plain_key

MAX_REPLY_LENGTH = 2_000_000

_key = lru_cache(maxsize=4096)(plain_key)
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
_SCHEMA_TYPES = {"string", "number", "integer", "boolean", "object", "array", "null"}
_SCHEMA_KEYS = {
    "type",
    "description",
    "title",
    "format",
    "nullable",
    "anyof",
    "oneof",
    "ref",
    "items",
    "default",
}
_SCHEMA_KEYS |= {"properties", "required", "enum", "pattern", "minimum", "maximum", "examples", "unit"}


@dataclass(frozen=True, slots=True)
class Answers:
    values: list[object]
    """Every value given for the field: None where it is left out, and nothing if the reply is unusable."""
    in_doubt: bool = False
    """An object that is cut off or malformed may have given one more."""


def read_field(reply: str, field: str, fields: Sequence[str]) -> Answers:
    contents = _contents(reply)
    key = _key(field)
    records = [record for value in contents.complete for record in _records(value, {key})]
    values = [value for record in records for name, value in record.members if _key(name) == key]
    if not values and not contents.broken and _only_asked(contents.complete, {key, *map(_key, fields)}):
        return Answers([None])
    in_doubt = any(key in plain_key(text) for text in contents.broken)
    return Answers([value for value in values if not _is_schema(value)], in_doubt)


def read_object(reply: str, keys: Sequence[str]) -> dict[str, object] | None:
    """Those of `keys` that the reply gives, spelled as asked. None if it gives none, or contradicts itself."""
    contents = _contents(reply)
    spelled = {_key(key): key for key in keys}
    found: dict[str, object] = {}
    for value in contents.complete:
        for record in _records(value, set(spelled)):
            for name, item in record.members:
                key = spelled.get(_key(name))
                if key is not None and not _is_schema(item) and found.setdefault(key, item) != item:
                    return None
    return found or None


def _contents(reply: str) -> Contents:
    if len(reply) > MAX_REPLY_LENGTH:
        return Contents()
    encoded_twice = parse(reply) if reply.startswith('"') else None
    return json_in(encoded_twice if isinstance(encoded_twice, str) else reply)


def _records(value: object, wanted: set[str]) -> Iterator[JsonObject]:
    """The outermost objects that have a wanted key."""
    if isinstance(value, list):
        for item in value:
            yield from _records(item, wanted)
    elif isinstance(value, JsonObject):
        if not wanted.isdisjoint(map(_key, value)) and not _is_schema_root(value):
            if not _is_type_listing(value):
                yield value
        elif not _is_error(value):
            for name, item in value.members:
                if _key(name) not in _NEVER_AN_ANSWER:
                    yield from _records(_decoded(item), wanted)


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
    if not isinstance(value, JsonObject) or not value or _is_error(value):
        return False
    if asked.issuperset(map(_key, value)):
        return not _is_type_listing(value) and not any(map(_is_schema, value.values()))
    (name, inner), *others = value.members
    return not others and _key(name) not in _NEVER_AN_ANSWER and _only_asked(_decoded(inner), asked)


def _is_error(record: JsonObject) -> bool:
    return record.get("success") is False or any(
        item for name, item in record.members if _key(name) in _ERRORS
    )


def _is_schema_root(record: JsonObject) -> bool:
    """A schema has a `title`, `type` and `description` of its own, which are not the fields of those names."""
    return record.get("type") == "object" and isinstance(record.get("properties"), JsonObject)


def _is_schema(value: object) -> bool:
    """Whether this describes a field, as `{"type": "number"}` does, and gives no value."""
    if not isinstance(value, JsonObject) or not _SCHEMA_KEYS.issuperset(map(_key, value)):
        return False
    return _names_types(value.get("type")) or not {"anyOf", "oneOf", "$ref"}.isdisjoint(value)


def _is_type_listing(record: JsonObject) -> bool:
    """`{"title": "string", "price": "number or null"}` is a schema too."""
    return len(record) > 1 and all(item != "null" and _names_types(item) for item in record.values())


def _names_types(value: object) -> bool:
    words = re.split(r"\s?\|\s?|\sor\s", value[:40].strip("<>").lower()) if isinstance(value, str) else value
    return isinstance(words, list) and bool(words) and all(str(word) in _SCHEMA_TYPES for word in words)
