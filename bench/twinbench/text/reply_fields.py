"""What a reply says about a field."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from twinbench.fields import path_of
from twinbench.text.failures import is_error_key, reports_failure, says_failed
from twinbench.text.json_objects import Contents, decoded, json_in
from twinbench.values.json_values import key_letters, letters

MAX_REPLY_LENGTH = 2_000_000

_REASONING = re.compile("reasoning(?:content)?|thinking|thoughts?|analysis|scratchpad")
_OTHER_THINGS = re.compile(
    r"(?:related|similar|recommend|suggest|sponsored|other|upsell|crosssell|accessor|addon|recentlyviewed).*"
    r"|.*(?:alsobought|alsoviewed|alsolike|boughttogether)|reviews|comments|breadcrumbs?"
)
_ERROR_WORDING = {"title", "name", "type", "message", "description", "detail"}
_CALL_KEYS = {"name", "type", "id", "index", "callid", "toolcallid", "tool", "toolname", "status"}
_ARGUMENTS = {"arguments", "args", "function", "parameters", "params", "input"}
_WRAPPERS = {"answer", "content", "data", "finalanswer", "json", "output", "properties", "response", "result"}
_TYPE_NAMES = re.compile(
    r"(?i)<?(?:(?:string|number|integer|boolean|object|array|null)(?: ?\| ?| or |>?\Z)){1,7}"
)
_SCHEMA_KEYS = {
    *("type", "title", "description", "format", "unit"),
    *("nullable", "required", "default", "examples", "enum"),
    *("anyOf", "oneOf", "allOf", "$ref", "items", "properties", "additionalProperties", "pattern"),
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "minLength", "maxLength"),
}

Record = dict[str, object]


class FieldValues(NamedTuple):
    values: list[object]
    """Every value given. A field that is left out gives None, and an unusable reply gives no value."""
    in_doubt: bool
    """An object that is cut off may have given one more."""
    failed: bool
    """The reply also reports an error."""


class _Asked(NamedTuple):
    names: frozenset[str]
    paths: frozenset[tuple[str, ...]]
    keys: frozenset[str]
    """All the keys that a complete answer has, at any level."""
    parents: frozenset[str]


@lru_cache(maxsize=1024)
def _asked(names: tuple[str, ...]) -> _Asked:
    paths = frozenset(map(_steps, names))
    keys = frozenset({*map(key_letters, names), *(step for path in paths for step in path)})
    return _Asked(frozenset(names), paths, keys, frozenset(path[0] for path in paths if len(path) > 1))


@lru_cache(maxsize=1024)
def _steps(name: str) -> tuple[str, ...]:
    return tuple(map(key_letters, path_of(name)))


def read_field(reply: str, field: str, fields: Sequence[str]) -> FieldValues:
    contents, asked, path = _contents(reply), _asked((field, *fields)), _steps(field)
    if not contents.broken and (plain := _plain_values(contents.complete, field, asked)):
        return FieldValues(plain, in_doubt=False, failed=False)
    records = [_without_calls(value, asked) for value in contents.complete]
    values = [value for _, value in _members(records, {key_letters(field)}, asked.parents)]
    parents = []
    if len(path) > 1:
        parents = [parent for _, parent in _members(records, {path[0]}, asked.parents)]
        values += [value for parent in parents for value in _below(parent, path[1:], asked)]
        if not (values or parents) and sum(other[-1] == path[-1] for other in asked.paths) == 1:
            values = [value for _, value in _members(records, {path[-1]}, asked.parents)]
    unread = contents.broken or _names(contents.inferred, path[-1])
    if not (values or parents or unread) and _only_asked(records, asked.keys):
        values = [None]
    return FieldValues(
        [value for value in values if not _is_schema(value)],
        in_doubt=_names(contents.broken, path[-1]),
        failed=reports_failure(records, asked.keys),
    )


def _plain_values(objects: list[object], field: str, asked: _Asked) -> list[object]:
    """The common case: one flat object with the field and only asked keys, spelled as asked."""
    if len(objects) == 1 and isinstance(record := objects[0], dict) and record.keys() <= asked.names:
        is_flat = all(isinstance(item, str | int | float | None) for item in record.values())
        if field in record and is_flat and not _is_type_listing(record):
            return [record[field]]
    return []


def _below(value: object, path: tuple[str, ...], asked: _Asked) -> Iterator[object]:
    """The values at a path inside a parent. A null or an "N/A" for the parent stands for all its parts."""
    if not path and not isinstance(value, tuple):
        yield value
    elif isinstance(value, list) and path[0].isdecimal():
        yield from _below(value[int(path[0])] if int(path[0]) < len(value) else None, path[1:], asked)
    elif isinstance(value, list | tuple):
        for item in value or [None]:
            yield from _below(item, path, asked)
    elif not isinstance(value, dict):
        yield value
    elif path[0] in ("", "0") and path[0] not in value:  # One item in place of a list.
        yield from _below(value, path[1:], asked)
    elif found := [item for name, item in value.items() if key_letters(name) == path[0]]:
        yield from _below(tuple(found), path[1:], asked)
    elif asked.keys.issuperset(map(key_letters, value)) and not _is_schema(value):
        yield None


def _without_calls(value: object, asked: _Asked) -> object:
    """A tool call stands for its arguments: its `name` and `type` are the tool's, not fields."""
    if isinstance(value, list):
        return [_without_calls(item, asked) for item in value]
    if not isinstance(value, dict):
        return value
    inner = [name for name in value if key_letters(name) not in _CALL_KEYS]
    if len(inner) == 1 < len(value) and (key := key_letters(inner[0])) in _ARGUMENTS - asked.keys:
        arguments = decoded(value[inner[0]])
        # A product has a name and parameters too.
        if key in ("arguments", "function") or any(_members(arguments, set(asked.keys))):
            return _without_calls(arguments, asked)
    return {
        name: _without_calls(item, asked)
        if isinstance(item, dict | list) and key_letters(name) not in asked.keys
        else item
        for name, item in value.items()
    }


def read_object(reply: str, keys: Sequence[str]) -> dict[str, object] | None:
    """The `keys` that the reply gives, spelled as asked. None if it gives none, or contradicts itself."""
    contents = _contents(reply)
    spelled = {key_letters(key): key for key in keys}
    found: Record = {}
    for key, value in _members(contents.complete, set(spelled)):
        if not _is_schema(value) and found.setdefault(spelled[key], value) != value:
            return None
    return None if any(_names(contents.broken, key) for key in spelled) else found or None


def _names(texts: list[str], key: str) -> bool:
    return any(key in letters(text) for text in texts)


def _contents(reply: str) -> Contents:
    return Contents() if len(reply) > MAX_REPLY_LENGTH else json_in(reply)


def _members(
    value: object, wanted: set[str], parents: frozenset[str] = frozenset()
) -> Iterator[tuple[str, object]]:
    """Each wanted key with its value. Objects beside one are about other things, wrappers excepted."""
    if isinstance(value, list | tuple):
        for item in value:
            yield from _members(item, wanted, parents)
    elif isinstance(value, dict) and not (_is_type_listing(value) or _is_thought(value)):
        keys = value.keys() - _SCHEMA_KEYS if _is_schema_root(value) else value
        is_record = not wanted.isdisjoint(map(key_letters, keys))
        if is_record and wanted <= _ERROR_WORDING and _is_error(value):
            return
        for name, item in value.items():
            key = key_letters(name)
            if is_record and key in wanted:
                yield from ((key, one) for one in (item if isinstance(item, tuple) else [item]))
            elif key in _WRAPPERS if is_record else key not in parents and _may_hold_answer(key):
                yield from _members(decoded(item), wanted, parents)


def _may_hold_answer(key: str) -> bool:
    return not (_REASONING.fullmatch(key) or is_error_key(key) or _OTHER_THINGS.fullmatch(key))


def _only_asked(value: object, asked: frozenset[str]) -> bool:
    """Whether, under any wrappers, this has asked fields and no others: then a missing one is left out."""
    if isinstance(value, list):
        return bool(value) and all(_only_asked(item, asked) for item in value)
    if not isinstance(value, dict):
        return False
    own = {
        key: item
        for name, item in value.items()
        if (key := key_letters(name)) in asked or not _OTHER_THINGS.fullmatch(key)
    }
    if not own:
        return False
    if asked.issuperset(own):
        return not _is_type_listing(value) and not any(map(_is_schema, own.values()))
    (key, inner), *others = own.items()
    return not others and _may_hold_answer(key) and _only_asked(decoded(inner), asked)


def _is_error(record: Record) -> bool:
    """An error's own `title` is not the field of that name."""
    return any(
        key_letters(name) not in _ERROR_WORDING and says_failed(key_letters(name), item)
        for name, item in record.items()
    )


def _is_thought(part: Record) -> bool:
    """Gemini and OpenAI mark the parts of a response that are reasoning."""
    return part.get("thought") is True or part.get("type") == "reasoning"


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
