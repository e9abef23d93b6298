"""A tree to one of the dataclasses of `game.yaml`.

pydantic takes as long to start as a hundred cards take to draw, so it is asked only about what isn't plainly right.
"""

import re
from contextlib import suppress
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Any, ClassVar, Literal, Union, get_args, get_origin

from generator.content.tree import Scalar

_FLAGS = {"true": True, "yes": True, "false": False, "no": False}


class Spec:
    """The base of those dataclasses, which are as strict as an engine's Schema."""

    __pydantic_config__: ClassVar = {"extra": "forbid", "allow_inf_nan": False}


class _InDoubt(Exception):
    pass


def read_spec(spec: type, tree: object) -> Any:
    """Raises pydantic's ValidationError."""
    try:
        return _plainly(spec, tree)
    except _InDoubt:
        return adapter_for(spec).validate_python(tree)


@cache
def adapter_for(spec: type) -> Any:
    from pydantic import TypeAdapter

    return TypeAdapter(spec)


def _plainly(wanted: Any, value: Any) -> Any:
    if wanted is Any:
        return value
    origin, inside = get_origin(wanted), get_args(wanted)
    if origin in (Union, UnionType):
        for choice in inside:
            with suppress(_InDoubt):
                return _plainly(choice, value)
    elif isinstance(value, list) and origin is list:
        return [_plainly(inside[0], each) for each in value]
    elif isinstance(value, dict) and origin is dict:
        return {str(key): each if inside[1] is Any else _plainly(inside[1], each) for key, each in value.items()}
    elif isinstance(value, dict) and isinstance(wanted, type) and is_dataclass(wanted):
        return _filled_in(wanted, value)
    elif type(value) in (str, Scalar):
        if wanted is str or (origin is Literal and value in inside):
            return str(value)
        if wanted in (int, float) and re.fullmatch("[0-9]{1,9}", value):
            return wanted(value)
        if wanted is bool and value in _FLAGS:
            return _FLAGS[value]
    raise _InDoubt


def _filled_in(spec: type, written: dict[str, Any]) -> Any:
    known = {field.name: field for field in fields(spec)}
    needed = {name for name, field in known.items() if field.default is field.default_factory is MISSING}
    if not needed <= written.keys() <= known.keys():
        raise _InDoubt
    values = {str(key): _plainly(known[key].type, value) for key, value in written.items()}
    for key, value in values.items():
        bounds = known[key].metadata
        if bounds and not bounds["ge"] <= value <= bounds.get("le", value):
            raise _InDoubt
    return spec(**values)
