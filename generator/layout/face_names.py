"""The names that a layout can read while it draws one face."""

from collections.abc import Iterator, Mapping
from typing import Any

from generator.base.diagnostics import Problem
from generator.content.game import Item
from generator.content.names import field_name, tidy_name
from generator.content.quoting.templates import Template
from generator.layout.memo import Fingerprints, Memo


class FaceNames(Mapping[str, Any]):
    """The face's own values, then the game's. A default that can't be worked out is a Problem, raised when read."""

    def __init__(self, own: dict[str, Any], game: Mapping[str, Any], item: Item, memo: Memo) -> None:
        self.own, self.game, self.item, self.memo = own, game, item, memo
        self.fingerprints = Fingerprints(own, lambda name: _spelling(name, own))

    def extended(self, more: Mapping[str, Any]) -> "FaceNames":
        return FaceNames({**self.own, **more}, self.game, self.item, self.memo)

    def __getitem__(self, name: str) -> Any:
        known = name if name in self.own else _spelling(name, self.own)
        value = self.game[name] if known is None else self.own[known]
        if isinstance(value, Problem):
            raise value.with_traceback(None)
        return value

    def __contains__(self, name: object) -> bool:
        return name in self.own or name in self.game or _spelling(str(name), self.own) is not None

    def __iter__(self) -> Iterator[str]:
        return iter({**self.own, **dict.fromkeys(self.game)})

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def reads_item(self, quoting: Template) -> bool:
        return any(field_name(name) in self.item.fields or name in self.item.each for name in quoting.names)


def _spelling(name: str, own: Mapping[str, Any]) -> str | None:
    """{{ Attack }} finds the column that was headed Attack."""
    known = tidy_name(name)
    return known if known in own or (known := field_name(name)) in own else None
