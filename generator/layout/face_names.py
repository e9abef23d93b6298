"""The names that a layout can read while it draws one face."""

from collections.abc import Iterator, Mapping
from typing import Any

from generator.base.diagnostics import Problem
from generator.layout.memo import Fingerprints, Memo, spelling


class FaceNames(Mapping[str, Any]):
    """The face's own values, then the game's. A default that can't be worked out is a Problem, raised when read."""

    __slots__ = ("fingerprints", "game", "memo", "own")

    def __init__(self, own: dict[str, Any], game: Mapping[str, Any], memo: Memo) -> None:
        self.own, self.game, self.memo = own, game, memo
        self.fingerprints = Fingerprints(own, memo)

    def extended(self, more: Mapping[str, Any]) -> "FaceNames":
        return FaceNames({**self.own, **more}, self.game, self.memo)

    def __getitem__(self, name: str) -> Any:
        known = name if name in self.own else spelling(name, self.own)
        value = self.game[name] if known is None else self.own[known]
        if isinstance(value, Problem):
            raise value.with_traceback(None)
        return value

    def __contains__(self, name: object) -> bool:
        return name in self.own or name in self.game or spelling(str(name), self.own) is not None

    def __iter__(self) -> Iterator[str]:
        return iter({**self.own, **dict.fromkeys(self.game)})

    def __len__(self) -> int:
        return sum(1 for _ in self)
