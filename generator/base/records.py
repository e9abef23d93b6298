"""Values that never change once made, and are equal only to themselves."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar, dataclass_transform

Record = TypeVar("Record")
Value = TypeVar("Value")


@dataclass_transform(frozen_default=True, eq_default=False, field_specifiers=(field,))
def record(cls: type[Record]) -> type[Record]:
    """mypy holds it frozen. A dataclass that checks that as it runs is five times as slow to make."""
    return dataclass(eq=False, repr=False)(cls)


class once_asked(Generic[Value]):
    """`cached_property`, for what every card makes: that one gives each object a dictionary, and so slows it."""

    def __init__(self, work_out: Callable[[Any], Value]) -> None:
        self._work_out, self._name = work_out, work_out.__name__

    def __get__(self, owner: object, kind: object = None) -> Value:
        if owner is None:
            raise AttributeError(self._name)
        setattr(owner, self._name, value := self._work_out(owner))
        return value
