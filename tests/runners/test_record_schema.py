import datetime
import enum

import pydantic
import pytest

from tests.support.shops import SCHEMA
from twinbench import InputError
from twinbench.adapters.record_schema import read_schema, strict_schema
from twinbench.adapters.schema_org import property_of


class Stock(enum.Enum):
    yes = "InStock"
    no = "OutOfStock"


class Offer(pydantic.BaseModel):
    price: float | None
    shipping_cost: float
    stock: Stock | None = None


class Product(pydantic.BaseModel):
    sku: int
    offers: list[Offer]
    released: datetime.date | None = pydantic.Field(None, description="When it came out")
    dimmable: bool
    parts: list["Product"] = []


def test_a_pydantic_model_gives_a_field_for_each_value():
    fields = read_schema(Product).fields
    assert [(field.name, field.type, field.options) for field in fields] == [
        ("sku", "text", ()),
        ("offers[].price", "money", ()),
        ("offers[].shipping_cost", "money", ()),
        ("offers[].stock", "enum", ("InStock", "OutOfStock")),
        ("released", "date", ()),
        ("dimmable", "boolean", ()),
    ]
    assert fields[4].description == "When it came out"


@pytest.mark.parametrize(
    ("path", "meant"),
    [
        ("offer.price.amount", "price"),
        ("brand.name", "brand"),
        ("shipping.price", None),
        ("seller.name", "seller"),
    ],
)
def test_a_path_stands_for_a_property(path, meant):
    schema = {"type": "string"}
    for step in reversed(path.split(".")):
        schema = {"properties": {step: schema}}
    known = property_of(read_schema({"json_schema": {"schema": schema}}).fields[0])
    assert (known and known.name) == meant


def test_strict_form_keeps_the_users_types():
    schema = read_schema(SCHEMA).schema
    offers = [strict_schema(schema, all_nullable=each)["properties"]["offer"] for each in (False, True)]
    assert [offer["properties"]["price"]["type"] for offer in offers] == ["number", ["number", "null"]]
    assert offers[0]["properties"]["availability"]["enum"] == ["in_stock", "out_of_stock", None]
    assert (offers[0]["required"], offers[0]["additionalProperties"]) == (["price", "availability"], False)


@pytest.mark.parametrize(
    ("schema", "message"),
    [
        ({"price": 5}, "expected a JSON Schema of one record"),
        ({"properties": {"a": {"properties": {"b": {"type": "float"}}}}}, "a.b: unknown type 'float'"),
        ({"properties": {"a": "string"}}, "a: expected a schema"),
        ({"properties": {"a": {"$ref": "#/$defs/B"}}}, "leads nowhere"),
        ({"properties": {"a": {"$ref": "b.json"}}}, "in another file"),
        ({"properties": {f"a{n}": {} for n in range(501)}}, "past the limit"),
    ],
)
def test_a_faulty_schema_gets_its_place_named(schema, message):
    with pytest.raises(InputError, match=message):
        read_schema(schema)
