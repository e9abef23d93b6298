"""Objects that never change, and their properties that are worked out once."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Any, Generic, TypeVar, dataclass_transform

Value = TypeVar("Value")


@dataclass_transform(eq_default=False, frozen_default=True)
def unchanging(cls: type[Value]) -> type[Value]:
    """A dataclass that is known by its identity. Only mypy holds it frozen, since Python's own guard slows a build."""
    cls.__repr__ = _shown  # type: ignore[method-assign]  # One for all, since writing each its own slows start-up.
    return dataclass(eq=False, repr=False)(cls)


def _shown(self: Any) -> str:
    return f"{type(self).__name__}({', '.join(f'{each.name}={getattr(self, each.name)!r}' for each in fields(self))})"


class cached(Generic[Value]):
    """`functools.cached_property` without the lock that it takes in Python 3.11, which costs more than most of ours."""

    def __init__(self, compute: Callable[[Any], Value]) -> None:
        self._compute, self._name = compute, compute.__name__
        self.__doc__ = compute.__doc__

    def __get__(self, instance: object, owner: type | None = None) -> Value:
        value = self._compute(instance)
        object.__setattr__(instance, self._name, value)
        return value
