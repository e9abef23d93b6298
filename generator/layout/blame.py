"""Whose mistake it is. A bad value is mended where it was typed, and nothing is mended in our installed files."""

from generator.base.diagnostics import Place
from generator.content.game import Game, Item
from generator.content.names import field_name
from generator.layout.item_messages import Blame, ItemMessages, Message
from generator.layout.layouts import Layout, is_built_in

_OF_THE_LAYOUT = ("unknown-name", "unknown-font")
_LARGER = "give the set a larger `size`, or a layout of your own."
# The usual hints tell how to change the layout, which the designer didn't write.
_WITH_A_BUILT_IN_LAYOUT = {
    "text-overflow": f"Shorten the text, or {_LARGER}",
    "no-room": f"The built-in layout needs more room, so {_LARGER}",
    "text-cut-off": f"The built-in layout needs more room, so {_LARGER}",
    "text-near-cut": f"The built-in layout needs more room, so {_LARGER}",
    "small-type": f"The built-in layout needs more room, so {_LARGER}",
    "text-hidden": f"The built-in layout needs more room, so {_LARGER}",
    "low-contrast": "Give it a darker or a lighter `colour`.",
}


def tell(messages: ItemMessages, message: Message, item: Item, game: Game | None, layout: Layout | None) -> None:
    """Without the game and the layout, a value can be traced no further than the item."""
    is_ours = message.place is not None and is_built_in(message.place)
    drawn_by = None if is_ours else message.place
    names = _sources(message.reads, item, layout)
    fields = [name for name in names if name in item.fields]
    blame = None
    if fields and (is_ours or message.code not in _OF_THE_LAYOUT):
        fields = _likeliest(fields, item, message)
        blame = Blame(item.place(fields[0]), tuple(fields), drawn_by)
    elif is_ours or message.place is None:
        blame = Blame(
            _own_default(names, layout) or (game.place("title") if game and "game" in names else item.place())
        )
    if is_ours:
        message = message._replace(hint=_WITH_A_BUILT_IN_LAYOUT.get(message.code, message.hint))
    messages.add(item.id, message, blame)


def _sources(reads: frozenset[str], item: Item, layout: Layout | None) -> list[str]:
    """The names, and those that the layout's defaults worked them out from."""
    names = sorted(set(map(field_name, reads)))
    for name in names:
        if layout and name not in item.fields and name in layout.defaults.quoted:
            names += sorted(set(map(field_name, layout.defaults.quoted[name].needed_names)) - set(names))
    return names


def _likeliest(fields: list[str], item: Item, message: Message) -> list[str]:
    """Those whose value the message quotes; or else, for text that won't fit, the longest."""
    fields = sorted(fields, key=lambda name: -len(item.fields[name]))
    quoted = [name for name in fields if f"'{item.fields[name]}'" in message.text]
    return quoted or (fields[:1] if message.code == "text-overflow" else fields)


def _own_default(names: list[str], layout: Layout | None) -> Place | None:
    written = layout.defaults.written if layout else {}
    places = (written[name].place for name in names if name in written)
    return next((place for place in places if not is_built_in(place)), None)
