"""A request's schema as a Pydantic model, which most extraction libraries ask for."""

from collections.abc import Mapping
from functools import reduce
from operator import or_
from types import GenericAlias
from typing import Any, Literal

import pydantic

_TYPES = {"string": str, "number": float, "integer": int, "boolean": bool, "null": type(None)}


def record_model(schema: Mapping[str, Any]) -> type[pydantic.BaseModel]:
    """The model of `request.schema()`."""
    # Aliases, because a key may be no identifier, or one that Pydantic keeps for itself.
    fields: dict[str, Any] = {
        f"field_{number}": (_type(part), pydantic.Field(alias=key, description=part.get("description")))
        for number, (key, part) in enumerate(schema["properties"].items())
    }
    return pydantic.create_model("Record", __config__=pydantic.ConfigDict(serialize_by_alias=True), **fields)


def _type(schema: Mapping[str, Any]) -> Any:
    if "enum" in schema:
        return Literal[tuple(schema["enum"])]
    name = schema.get("type", "")
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return reduce(or_, map(_type, choices))
    if isinstance(name, list):
        return reduce(or_, (_type({**schema, "type": each}) for each in name))
    if name == "object":
        return record_model({"properties": {}, **schema})
    if name == "array":
        return GenericAlias(list, _type(schema.get("items", {})))
    return _TYPES.get(name, Any)
