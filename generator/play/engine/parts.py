"""The printed items, as an engine should take them."""

from generator.base.diagnostics import Report
from generator.content.game import Game, Item
from generator.content.tree import Map


def played_items(game: Game, name: str, report: Report) -> list[Item] | None:
    """A set's items, less those with no copies or with `playtest: false`. None, with an error, if it is missing."""
    if name in game.sets:
        return [item for item in game.sets[name].items if item.playtest and item.copies]
    written = game.tree.get("sets")
    # A set that was written and couldn't be read has had its own error.
    if isinstance(written, Map) and name in written:
        return None
    message = f"The engine needs a set called '{name}'."
    report.error("missing-set", game.place("engine"), message, "Add it under `sets`, or put its name back.")
    return None
