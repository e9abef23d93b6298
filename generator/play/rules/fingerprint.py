"""A checksum of how a game plays, which wording, art and the places of things don't change."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from hashlib import sha256
from typing import Any

from generator.base.diagnostics import Place

_NOT_PLAYED_BY = frozenset({"place", "places", "text", "title", "spellings", "needs", "examples", "compiled", "learnt"})


def fingerprint(rules: Any, read: frozenset[str]) -> str:
    """`read` has the fields of cards that the rules read."""

    def plain(value: Any, name: str = "") -> Any:
        if is_dataclass(value) or hasattr(value, "_fields"):
            names = [each.name for each in fields(value)] if is_dataclass(value) else value._fields
            return [plain(getattr(value, each), each) for each in names if each not in _NOT_PLAYED_BY]
        if isinstance(value, Mapping):
            return [(plain(key), plain(each)) for key, each in value.items() if name != "fields" or key in read]
        if isinstance(value, frozenset):
            return sorted(value)
        return (
            [plain(each) for each in value if not isinstance(each, Place)] if isinstance(value, tuple) else str(value)
        )

    return sha256(repr(plain(rules)).encode()).hexdigest()[:16]
