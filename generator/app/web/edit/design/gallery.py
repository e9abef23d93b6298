"""The looks that one side of a part may take, each as a picture, and the columns that each needs."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from generator.app.web.edit.cards.columns import add_column
from generator.app.web.edit.design.key_edits import set_key
from generator.app.web.edit.design.looks import SideLook, layout_name, use_layout
from generator.app.web.edit.draft import Draft
from generator.app.web.edit.reading import Reading, item_of, written_rows
from generator.app.web.pictures import ServedPicture
from generator.app.web.routes import Json, Refusal
from generator.base.diagnostics import Problem, Report, listing
from generator.content.game import Item, ItemSet
from generator.content.names import BUILT_IN_FIELDS, field_name
from generator.content.quoting.steps import game_budget
from generator.content.tree import Scalar, mapping, scalar
from generator.kit.front_page.samples import face_view
from generator.layout.layouts import BUILT_IN, Layouts
from generator.layout.unused_names import names_read
from generator.printing.pieces.item_faces import ItemFaces

# The columns that each built-in front gives a set, with what its picture shows where the card has nothing.
_COLUMNS = {
    "basic": {"name": "Name", "value": "", "icon": "star", "image": "", "colour": "", "text": ""},
    "trading": {"name": "Name", "cost": "3", "type": "Type", "icon": "flame", "image": "", "colour": ""}
    | {"text": "What it does.", "flavour": "A line of story.", "attack": "4", "defence": "", "health": "2"},
    "playing": {"rank": "7", "suit": "Hearts"},
    "party": {"text": "A question?", "category": "Category", "answer": "The answer", "colour": ""},
    "reference": {"name": "Name", "type": "Type", "level": "1", "icon": "book", "time": "Time", "range": "Range"}
    | {"duration": "Duration", "text": "What it does.", "footer": "", "colour": ""},
}
_ANY_BACKS = ("basic-back", "title-back")
_CARD_BACKS = ("trading-back", "playing-back", "party-back", "reference-back")


def looks_for(reading: Reading, set_name: str, item_id: str, side: str) -> list[Json]:
    item_set = reading.item_set(set_name)
    item, layouts, found = item_of(item_set, item_id), Layouts(reading.game.folder, Report()), []
    files = reading.game.folder.names("layouts")
    own = [Path(name).stem for name in files if name.lower().endswith((".yaml", ".yml"))]
    for name in dict.fromkeys([*own, *_built_in(item_set.spec.kind, side)]):
        with suppress(Problem):
            look = SideLook(item_set, item, side, layouts, name)
            if name not in own or _suits(reading, name, look):
                found.append({"name": name, "isOwn": name in own, "adds": _missing(reading, look)})
    return found


def look_picture(reading: Reading, set_name: str, item_id: str, side: str, name: str) -> ServedPicture:
    """Of the designer's own card, with samples in the columns that it leaves empty."""
    item_set, composed = reading.item_set(set_name), reading.composed
    item = item_of(item_set, item_id) or next(iter(item_set.items), None)
    assert composed
    faces = ItemFaces(composed.game, Report(), composed.studio, composed.artwork, None)
    look = SideLook(item_set, item, side, faces.layouts, name)
    if item is None or look.layout is None:
        raise Refusal("There is nothing to draw.")
    place = item.place()
    samples = [(field, scalar(text, place)) for field, text in _columns(reading, look).items() if text]
    sample = replace(item, fields=mapping([*samples, *item.fields.items()], place))
    part = reading.parts.get(item.id)
    with game_budget():
        face = faces.face(look.layout, sample, item_set, part.front.size if part else faces.size(item_set), side)
    return ServedPicture(face_view("", face).drawing, face.box)


def choose_layout(draft: Draft, set: str, item: str, side: str, value: str) -> str:
    """The set gains the columns that this look needs."""
    reading, item_set = draft.reading, draft.reading.item_set(set)
    if side not in ("front", "back"):
        raise Refusal("A part has a front and a back.")
    card = item_of(item_set, item)
    if side == "front":
        look = SideLook(item_set, card, side, Layouts(reading.game.folder, Report()), value or "basic")
        _add_columns(draft, item_set, _missing(reading, look))
    use_layout(draft, item_set, card, side, value)
    _keep_font(draft, item_set, card, side, value)
    draft.result["element"] = []
    return f"Change the {side}"


def _keep_font(draft: Draft, item_set: ItemSet, card: Item | None, side: str, name: str) -> None:
    """A font that the designer gave to the whole face goes with it into a built-in look."""
    folder, old = draft.reading.game.folder, layout_name(item_set, card, side)
    if not old or name not in _built_in(item_set.spec.kind, side):
        return
    with suppress(Problem):  # The last one may have been a picture.
        layouts = Layouts(folder, Report())
        font = SideLook(item_set, card, side, layouts, old).at(["style", "font"])
        look = SideLook(item_set, card, side, layouts, name)
        if look.files[0].parent == BUILT_IN and font in [Path(each).stem for each in folder.names("fonts")]:
            set_key(draft, look, [], ["style", "font"], str(font))


def _add_columns(draft: Draft, item_set: ItemSet, columns: list[str]) -> None:
    if not columns:
        return
    try:
        for column in columns:
            add_column(draft, item_set.name, column)
    except Refusal:
        draft.note(f"This look also shows {listing(columns, len(columns))}, which can't be added to this set here.")
    else:
        draft.note(f"New columns, to fill in if you want them: {listing(columns, len(columns))}.")


def _built_in(kind: str, side: str) -> tuple[str, ...]:
    if side == "front":
        return tuple(_COLUMNS) if kind == "card" else ("basic",)
    return _ANY_BACKS + _CARD_BACKS if kind == "card" else _ANY_BACKS


def _suits(reading: Reading, name: str, look: SideLook) -> bool:
    """It does if the game uses it on the same side of the same kind of part. An idle one is judged by its name."""
    uses = {
        (each.spec.kind, side)
        for each in reading.game.sets.values()
        for item in each.items or [None]
        for side in ("front", "back", "side")
        if layout_name(each, item, side) == name
    }
    is_back = any("back" in file.stem.lower() for file in look.files)
    return (look.item_set.spec.kind, look.side) in uses if uses else is_back == (look.side == "back")


def _columns(reading: Reading, look: SideLook) -> dict[str, str]:
    """A back has none, since a column could tell its cards apart."""
    if look.side == "back" or look.layout is None:
        return {}
    stems = [file.stem.partition("-")[0] for file in look.files if file.parent == BUILT_IN]
    if stems:
        return _COLUMNS.get(stems[0], {})
    defaults, given = look.layout.defaults, {*reading.game.scope, *look.item_set.spec.for_each, "item"}
    given |= {*defaults.quoted, *(name for name, value in defaults.written.items() if not isinstance(value, Scalar))}
    names = sorted({field_name(name) for name in names_read(look.layout)} - given - ({*BUILT_IN_FIELDS} - {"name"}))
    return {name: "" if name in defaults.written else _COLUMNS["basic"].get(name, name) for name in names}


def _missing(reading: Reading, look: SideLook) -> list[str]:
    had = {*look.item_set.field_names, *(name for row in written_rows(look.item_set) for name in row.blanks)}
    return [name for name in _columns(reading, look) if name not in map(field_name, had)]
