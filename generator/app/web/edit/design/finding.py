"""From a message to the element that it is about."""

from generator.app.web.edit.shown import Shown
from generator.app.web.routes import Json

_MOST_CARDS = 3


def element_at_fault(shown: Shown, words: str) -> Json:
    """Nothing, if no layout that is in use has it."""
    messages = shown.state["messages"]
    number = next((at for at, each in enumerate(messages) if each["message"] == words), None)
    if number is None:
        return {}
    for item_set in shown.reading.game.sets.values():
        blamed = [each for each in item_set.items if each.id in messages[number]["items"]]
        for item in (blamed if messages[number]["items"] else item_set.items)[:_MOST_CARDS]:
            for side in ("front", "back"):
                root = shown.face(item_set.name, item.id, side)["root"]
                if root and (layer := _holding(root, number)):
                    return {"set": item_set.name, "item": item.id, "side": side, "element": layer["path"]}
    return {}


def _holding(layer: Json, number: int) -> Json | None:
    if number in layer["messages"]:
        return layer
    return next(filter(None, (_holding(each, number) for each in layer["inside"])), None)
