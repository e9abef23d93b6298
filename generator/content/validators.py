"""The validator for a dataclass of `game.yaml`.

It is pydantic's own, as for an engine's Schema. Only the core is loaded, since the rest is slow to start.
"""

from dataclasses import MISSING, Field, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from pydantic_core import CoreSchema, SchemaValidator, core_schema

_SIMPLE: dict[Any, CoreSchema] = {
    Any: core_schema.any_schema(),
    str: core_schema.str_schema(),
    bool: core_schema.bool_schema(),
}


@cache
def validator_for(model: type) -> SchemaValidator:
    return SchemaValidator(_schema(model))


def _schema(wanted: Any, **bounds: Any) -> CoreSchema:
    origin, inside = get_origin(wanted), get_args(wanted)
    if origin in (Union, UnionType):  # No value is ever None: a key that has none is left out of the tree.
        return core_schema.union_schema([_schema(each, **bounds) for each in inside if each is not NoneType])
    if origin is Literal:
        return core_schema.literal_schema(list(inside))
    if origin is list:
        return core_schema.list_schema(_schema(inside[0]))
    if origin is dict:
        return core_schema.dict_schema(_schema(inside[0]), _schema(inside[1]))
    if wanted is int:
        return core_schema.int_schema(**bounds)
    if wanted is float:
        return core_schema.float_schema(allow_inf_nan=False, **bounds)
    if isinstance(wanted, type) and is_dataclass(wanted):
        keys = [_key(field) for field in fields(wanted)]
        arguments = core_schema.dataclass_args_schema(wanted.__name__, keys, extra_behavior="forbid")
        return core_schema.dataclass_schema(wanted, arguments, [key["name"] for key in keys])
    return _SIMPLE[wanted]


def _key(field: Field[Any]) -> core_schema.DataclassField:
    schema = _schema(field.type, **field.metadata)
    if field.default_factory is not MISSING:
        schema = core_schema.with_default_schema(schema, default_factory=field.default_factory)
    elif field.default is not MISSING:
        schema = core_schema.with_default_schema(schema, default=field.default)
    return core_schema.dataclass_field(field.name, schema)
