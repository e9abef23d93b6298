"""The names that a layout can read while it draws one face."""

from collections.abc import Iterator, Mapping
from typing import Any

from generator.content.game import Item
from generator.content.names import field_name, tidy_name
from generator.content.tree import where
from generator.diagnostics import OverLimit, Place, Problem
from generator.layout.memo import Fingerprints
from generator.quoting.templates import Template

_OF_THE_LAYOUT = ("unknown-name", "unknown-font")


class FaceNames(Mapping[str, Any]):
    """The face's own values, then the game's."""

    def __init__(self, own: dict[str, Any], game: Mapping[str, Any], item: Item) -> None:
        self.own, self.game, self.item = own, game, item
        self.fingerprints = Fingerprints(own, lambda name: _spelling(name, own))

    def extended(self, more: Mapping[str, Any]) -> "FaceNames":
        return FaceNames({**self.own, **more}, self.game, self.item)

    def __getitem__(self, name: str) -> Any:
        if name in self.own:
            return self.own[name]
        return self.own[known] if (known := _spelling(name, self.own)) else self.game[name]

    def __contains__(self, name: object) -> bool:
        return name in self.own or name in self.game or _spelling(str(name), self.own) is not None

    def __iter__(self) -> Iterator[str]:
        return iter({**self.own, **dict.fromkeys(self.game)})

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def reads_item(self, quoting: Template) -> bool:
        return any(field_name(name) in self.item.fields or name in self.item.each for name in quoting.names)

    def blame(self, problem: Problem, quoting: Template | None, place: Place) -> Problem:
        """A bad value is mended in the item's field, if it came from one, and otherwise in the layout."""
        fields = (
            [name for name in map(field_name, sorted(quoting.names)) if name in self.item.fields] if quoting else []
        )
        if (
            problem.place is None
            and fields
            and problem.code not in _OF_THE_LAYOUT
            and not isinstance(problem, OverLimit)
        ):
            longest = max(fields, key=lambda name: len(self.item.fields[name]))
            suspects = "' or '".join([longest] if problem.code == "text-overflow" else fields)
            problem.place = self.item.place(longest)
            problem.message = f"in '{suspects}', {problem.message[0].lower()}{problem.message[1:]}"
            problem.hint = f"{problem.hint} It is drawn by {where(place)}.".strip()
        problem.place = problem.place or place
        return problem


def _spelling(name: str, own: Mapping[str, Any]) -> str | None:
    """{{ Attack }} finds the column that was headed Attack."""
    known = tidy_name(name)
    return known if known in own or (known := field_name(name)) in own else None
