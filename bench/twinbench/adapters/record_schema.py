"""A user's record, as a JSON Schema or a pydantic model, read into the fields that it asks for."""

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_args
from urllib.parse import unquote

from pydantic import BaseModel, PydanticUserError

from twinbench.adapters.schema_org import label_words, property_of
from twinbench.errors import InputError
from twinbench.fields import Field, ValueType, path_of
from twinbench.files import MB, parse_json, read_text, suggestion
from twinbench.values.json_values import key_letters

Schema = dict[str, Any]
SchemaSource = str | os.PathLike[str] | Mapping[str, Any] | type[BaseModel]
"""A JSON Schema or its file, or a pydantic model."""

MAX_FIELDS = 500
MAX_DEPTH = 12
_TOO_LARGE = f"past the limit of {MAX_FIELDS} fields, nested {MAX_DEPTH} deep"

_JSON_TYPES = ("string", "number", "integer", "boolean", "object", "array", "null")
_BOOKKEEPING = ("$schema", "$id", "$comment", "$defs", "definitions", "nullable", "discriminator")
_FORMATS: dict[str, ValueType] = {
    "date": "date",
    "date-time": "date",
    "duration": "duration",
    "email": "email",
    "uri": "url",
    "url": "url",
}
# The last word of a name such as `shipping_cost`.
_ENDINGS: dict[ValueType, str] = {
    "money": "price cost fee salary rent cents discount msrp rrp",
    "date": "date at deadline",
    "email": "email",
    "phone": "phone telephone fax",
    "url": "url link website",
    "person": "author",
}


@dataclass(frozen=True)
class RecordSchema:
    fields: tuple[Field, ...]
    """One for each value that is not an object or a list, named by its path: `offers[].price`."""
    schema: Schema
    """As the user wrote it, with each `$ref` filled in."""

    def field(self, name: str) -> Field:
        known = {field.name: field for field in self.fields}
        if found := known.get(name) or known.get(f"{name}[]"):
            return found
        raise InputError(f"the schema has no field {name!r}{suggestion(name, list(known))}")


def read_schema(source: SchemaSource) -> RecordSchema:
    if isinstance(source, type) and issubclass(source, BaseModel):
        place = source.__name__
        try:
            written: Any = source.model_json_schema()
        except PydanticUserError as error:
            raise InputError(f"{place}: {error.message}") from None
    elif isinstance(source, Mapping):
        place, written = "schema", dict(source)
    elif isinstance(source, str | os.PathLike):
        place = str(source)
        written = parse_json(read_text(Path(source), 4 * MB), place)
    else:
        raise InputError("a schema is a JSON Schema, the path of one, or a pydantic model's class")
    try:
        root = _unwrapped(written)
        schema = _Resolver(root).resolved(root, "", ("#",)) or {}
        if not (fields := tuple(_fields(schema, "")) if "properties" in schema else ()):
            raise InputError('expected a JSON Schema of one record: {"type": "object", "properties": {...}}')
        if len(fields) > MAX_FIELDS:
            raise InputError(_TOO_LARGE)
    except InputError as error:
        raise InputError(f"{place}: {error}") from None
    return RecordSchema(fields, schema)


def _unwrapped(written: Any) -> Any:
    """Schemas are often kept as OpenAI's `response_format` or a tool's definition holds them."""
    for key in ("json_schema", "function", "schema", "parameters", "input_schema"):
        if isinstance(written, dict) and "properties" not in written and key in written:
            written = written[key]
    return written


class _Resolver:
    def __init__(self, root: Any) -> None:
        self._root = root
        self._values = 0

    def resolved(self, node: Any, path: str, within: tuple[str, ...]) -> Schema | None:
        """One plain schema, with no `$ref` or choice in it. None for a part that contains itself."""
        place = path or "the record"
        node = {} if node is True else node
        if not isinstance(node, dict):
            raise InputError(f'{place}: expected a schema, such as {{"type": "string"}}')
        self._values += 1
        if self._values > 10 * MAX_FIELDS or path.count(".") + path.count("[") + len(within) > 4 * MAX_DEPTH:
            raise InputError(_TOO_LARGE)
        if (reference := node.get("$ref")) is not None:
            if reference in within:
                return None
            beside = {key: value for key, value in node.items() if key != "$ref"}
            target = self.resolved(self._target(str(reference), place), path, (*within, reference))
            own = self.resolved(beside, path, within) or {}
            return None if target is None else _merged([target, own], all_hold=True)
        schema = {key: value for key, value in node.items() if key not in _BOOKKEEPING}
        if "const" in schema:
            schema["enum"] = [schema.pop("const")]
        _check_keywords(schema, place)
        if not self._resolve_parts(schema, path, within):
            return None
        for key in ("allOf", "anyOf", "oneOf"):
            if key in schema:
                parts = [self.resolved(part, path, (*within, key)) for part in schema.pop(key)]
                if None in parts:
                    return None
                choice = _merged([part for part in parts if part], all_hold=key == "allOf")
                schema = _merged([choice, schema], all_hold=True)
        return _with_null(schema) if node.get("nullable") else schema

    def _resolve_parts(self, schema: Schema, path: str, within: tuple[str, ...]) -> bool:
        if "properties" in schema:
            parts = {
                name: self.resolved(part, f"{path}.{name}" if path else name, within)
                for name, part in schema["properties"].items()
                if part is not False
            }
            schema["properties"] = {name: part for name, part in parts.items() if part is not None}
            if "required" in schema:
                schema["required"] = [name for name in schema["required"] if name in schema["properties"]]
        listed = schema.pop("prefixItems", None) or schema.get("items")
        if listed is not None:
            items = {"anyOf": listed} if isinstance(listed, list) else listed
            schema["items"] = self.resolved(items, f"{path}[]", within)
        return schema.get("items", {}) is not None

    def _target(self, reference: str, place: str) -> Any:
        if not reference.startswith("#"):
            raise InputError(f"{place}: $ref {reference!r} is in another file; copy that part into $defs")
        node = self._root
        for step in unquote(reference).split("/")[1:]:
            step = step.replace("~1", "/").replace("~0", "~")
            if not (isinstance(node, dict) and step in node):
                raise InputError(f"{place}: $ref {reference!r} leads nowhere")
            node = node[step]
        return node


def _check_keywords(schema: Schema, place: str) -> None:
    for name in types_of(schema):
        if name not in _JSON_TYPES:
            raise InputError(f"{place}: unknown type {name!r}{suggestion(str(name), _JSON_TYPES)}")
    if (own := schema.get("x-type", "text")) not in get_args(ValueType):
        raise InputError(f"{place}: unknown x-type {own!r}{suggestion(str(own), get_args(ValueType))}")
    if not isinstance(schema.get("properties", {}), dict):
        raise InputError(f"{place}: properties must be an object, with a schema for each key")
    for key in ("enum", "required", "allOf", "anyOf", "oneOf"):
        if not isinstance(schema.get(key, []), list):
            raise InputError(f"{place}: {key} must be a list")


def types_of(schema: Schema) -> list[str]:
    given = schema.get("type", [])
    return given if isinstance(given, list) else [given]


def _merged(parts: list[Schema], *, all_hold: bool) -> Schema:
    """One schema that takes what all of the parts allow, or else what any of them allows."""
    merged = {key: value for part in parts for key, value in part.items()}
    solid = [part for part in parts if types_of(part) != ["null"]]
    if properties := {name: each for part in parts for name, each in part.get("properties", {}).items()}:
        needed = [set(part.get("required", ())) for part in solid]
        required = set.union(*needed) if all_hold else set.intersection(*needed)
        merged |= {"properties": properties, "required": [name for name in properties if name in required]}
    if all_hold:
        return merged
    if types := list(dict.fromkeys(name for part in solid for name in types_of(part))):
        merged["type"] = types[0] if len(types) == 1 else types
    merged.pop("enum", None)
    if solid and all("enum" in part for part in solid):
        merged["enum"] = [option for part in solid for option in part["enum"]]
    return _with_null(merged) if len(solid) < len(parts) else merged


def _with_null(schema: Schema) -> Schema:
    types = [name for name in types_of(schema) if name != "null"]
    nullable = {key: value for key, value in schema.items() if key != "type"}
    if "enum" in schema:
        nullable["enum"] = [*(option for option in schema["enum"] if option is not None), None]
    return {"type": [*types, "null"], **nullable} if types else nullable


def _fields(schema: Schema, path: str, about: str = "") -> Iterator[Field]:
    description = str(schema.get("description") or about)
    if schema.get("properties"):
        for name, part in schema["properties"].items():
            inner = f"{path}.{name}" if path else name
            if (path or part.get("properties") or "items" in part) and len(path_of(f"{inner}.x")) == 1:
                raise InputError(f"{inner}: a nested key may hold only letters, digits, _, -, @ and $")
            yield from _fields(part, inner)
    elif "items" in schema:
        yield from _fields(schema["items"], f"{path}[]", description)
    elif path:
        type = _value_type(schema, Field(path, "text", description))
        options = [_spelled(option) for option in schema.get("enum", ()) if option is not None]
        unit = schema.get("x-unit") or ("cents" if type == "money" and "cents" in label_words(path) else None)
        described = description or default_description(path, type)
        yield Field(path, type, described, unit, tuple(options) if type == "enum" else ())


def _spelled(option: object) -> str:
    return option if isinstance(option, str) else json.dumps(option)


def _value_type(schema: Schema, named: Field) -> ValueType:
    types, known = set(types_of(schema)) - {"null"}, property_of(named)
    own: ValueType | None = schema.get("x-type")
    if own or types == {"boolean"} or "enum" in schema:
        return own or ("boolean" if types == {"boolean"} else "enum")
    if known and known.name == "availability":
        return "enum"
    last = [word for word in label_words(named.name) if word not in ("amount", "value")][-1:]
    by_ending = next((type for type, endings in _ENDINGS.items() if set(last) & set(endings.split())), None)
    guess = _FORMATS.get(str(schema.get("format"))) or (known.type if known else by_ending)
    if types and types <= {"number", "integer"}:
        return guess if guess in ("money", "duration") or (known and guess == "text") else "number"
    return guess or "text"


def default_description(name: str, type: ValueType) -> str:
    words = name.replace("[]", "").replace("_", " ").replace(".", " ")
    # Without "current", the old price beside a sale price would be a fair answer.
    return f"The {'current ' * (type == 'money')}{words} of the main item or article on this page"


def shape_of(schema: Mapping[str, Any]) -> Schema:
    """For a prompt that lists the fields already. Whether a value may be null is the instruction's to say."""
    is_listed = "properties" not in schema
    unsaid = ("required", "default", "title", "additionalProperties", *["description"] * is_listed)
    shape = {key: value for key, value in schema.items() if key not in unsaid and not key.startswith("x-")}
    if types := [name for name in types_of(shape) if name != "null"]:
        shape["type"] = types if types[1:] else types[0]
    if "enum" in shape:
        shape["enum"] = [option for option in shape["enum"] if option is not None]
    if "items" in shape:
        shape["items"] = shape_of(shape["items"])
    if "properties" in shape:
        shape["properties"] = {name: shape_of(part) for name, part in shape["properties"].items()}
    return shape


def strict_schema(schema: Schema, *, all_nullable: bool, optional: bool = False) -> Schema:
    """The form that structured output asks for: every key is required, so null stands for leaving one out."""
    strict = {key: value for key, value in schema.items() if key != "default" and not key.startswith("x-")}
    if properties := schema.get("properties"):
        strict["properties"] = {
            name: strict_schema(
                part, all_nullable=all_nullable, optional=name not in schema.get("required", ())
            )
            for name, part in properties.items()
        }
        strict |= {"type": strict.get("type", "object"), "required": list(properties)}
        strict["additionalProperties"] = False
    elif "items" in schema:
        item = schema["items"]
        strict["type"] = strict.get("type", "array")
        strict["items"] = strict_schema(item, all_nullable=all_nullable and "properties" in item)
    else:
        is_text = all(isinstance(option, str | None) for option in schema.get("enum", ()))
        strict.setdefault("type", "string" if is_text else "number")
        optional = optional or all_nullable
    return _with_null(strict) if optional else strict


def values_at(record: object, name: str) -> list[object] | None:
    """What a record holds at a field's path, with lists opened. None if it has no such key.

    Keys match in any case and spelling, and a whole path may be one key, as a table's column is.
    """
    if not (found := _members([record], name)):
        found = [record]
        for step in filter(None, path_of(name.removesuffix("[]"))):
            holders = _opened(found)
            if not (found := _members(holders, step)):
                return [] if all(each is None for each in holders) else None
    return [value for value in _opened(found) if value is not None]


def _members(holders: Sequence[object], key: str) -> list[object]:
    members = (member for each in holders if isinstance(each, Mapping) for member in each.items())
    return [value for name, value in members if key_letters(str(name)) == key_letters(key)]


def _opened(values: Sequence[object]) -> list[object]:
    return [item for value in values for item in (_opened(value) if isinstance(value, list) else [value])]


def schema_of_records(values: Sequence[object], depth: int = 0) -> Schema:
    """The schema that records imply. Lists that mostly have one item are taken for single values."""
    given = _opened(values)
    if records := [value for value in given if isinstance(value, Mapping) and depth < MAX_DEPTH]:
        keys = dict.fromkeys(key for record in records for key in record)
        parts = {key: schema_of_records([each.get(key) for each in records], depth + 1) for key in keys}
        schema: Schema = {"type": "object", "properties": parts}
    else:
        schema = {"type": _json_type([value for value in given if value not in (None, "")])}
    lengths = [len(value) for value in values if isinstance(value, list)]
    is_list = bool(lengths) and (bool(records) or 2 * sum(length > 1 for length in lengths) >= len(lengths))
    return {"type": "array", "items": schema} if is_list else schema


def _json_type(values: Sequence[object]) -> str:
    # A spreadsheet writes a boolean as TRUE or FALSE.
    types = {bool if value in ("TRUE", "FALSE") else type(value) for value in values}
    if types == {bool}:
        return "boolean"
    return "number" if types and types <= {int, float} else "string"
