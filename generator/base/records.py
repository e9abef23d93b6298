"""Values that never change once made, and are equal only to themselves."""

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

Record = TypeVar("Record")


@dataclass_transform(frozen_default=True, eq_default=False, field_specifiers=(field,))
def record(cls: type[Record]) -> type[Record]:
    """mypy holds it frozen. A dataclass that checks that as it runs is five times as slow to make."""
    return dataclass(eq=False, repr=False)(cls)
