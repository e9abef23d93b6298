"""Pictures that are dropped on the page: into art/, and from there on to a card."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import PurePosixPath

from generator.app.web.edit.cards.rows import set_cell
from generator.app.web.edit.design.element_edits import add_element
from generator.app.web.edit.design.key_edits import element_at, set_key
from generator.app.web.edit.design.looks import SideLook, look_of, renamed_columns, use_layout
from generator.app.web.edit.draft import Draft
from generator.app.web.edit.proof import new_errors
from generator.app.web.edit.reading import Reading, item_of
from generator.app.web.routes import Refusal
from generator.base import limits
from generator.base.diagnostics import Problem
from generator.base.files.folder import read_bytes
from generator.content.game import Item, ItemSet
from generator.content.names import field_name, file_stems, slug
from generator.content.ready.picture_folders import PICTURES
from generator.graphics.pictures.photos import read_raster
from generator.graphics.pictures.svg_file import SvgFile
from generator.layout.layouts import Layout
from generator.layout.tracing import Trace

_SORTS = ("picture", "icon")
_WHOLE = re.compile(r"\s*\{\{[^{}.\[]*\}\}\s*")  # In kits/{{ racer.kit }}, the field isn't a picture's name.


def picture_fields(layout: Layout | None, element: str = "") -> list[str]:
    """The fields whose values it draws as pictures, the likeliest first."""
    elements = [each for each in layout.root.walk() if element in ("", each.name)] if layout else []
    quotes = [each.quoted[sort].template for sort in _SORTS for each in elements if sort in each.quoted]
    names = [field_name(*quote.names) for quote in quotes if len(quote.names) == 1 and _WHOLE.fullmatch(quote.source)]
    names = [renamed_columns(layout).get(name, name) for name in names]
    return [name for name in dict.fromkeys(names) if layout and name not in layout.defaults.quoted]


def drop_picture(
    draft: Draft, set: str, item: str, side: str, name: str, data: bytes, element: list[str], field: str = ""
) -> str:
    """It goes to this field of the card; or to the element that it fell on; or wherever the layout shows one."""
    picture, item_set = stored(draft, name, data), draft.reading.item_set(set)
    card = item_of(item_set, item)
    if field:
        _put_in_row(draft, item_set, card, field, picture)
    elif side == "back" and not (element and _sort_of(look_of(draft.reading, set, item, side), element)):
        use_layout(draft, item_set, card, side, picture)
    else:
        _put_in_layout(draft, look_of(draft.reading, set, item, side), element, picture)
        draft.reviews.append(partial(_require_shown, item, side, picture))
    return f"Add the picture {picture}"


def _require_shown(item: str, side: str, picture: str, before: Reading, after: Reading) -> None:
    parts = [part for part in after.composed.parts if part.item.id == item] if after.composed else []
    faces = [part.back if side == "back" else part.front for part in parts]
    if not any(_draws(face.traces, picture) for face in faces if face):
        errors = new_errors(before, after)
        cause = errors[0].message if errors else "Its layout leaves that picture out, or the card has no copies."
        raise Refusal(f"The picture wouldn't show on this card, so nothing was changed. {cause}")


def _draws(traces: Sequence[Trace], picture: str) -> bool:
    return any(
        picture in (trace.keys.get("picture"), trace.keys.get("icon")) or _draws(trace.inside, picture)
        for trace in traces
    )


def add_icon(draft: Draft, name: str, data: bytes) -> str:
    """Any text can then show it, by its name between colons."""
    icon = draft.result["icon"] = PurePosixPath(stored(draft, name, data, is_icon=True)).stem
    draft.note(f"Write :{icon}: in any text to show this icon.")
    return f"Add the icon {icon}"


def _sort_of(look: SideLook, element: list[str]) -> str | None:
    return next((sort for sort in _SORTS if element and sort in element_at(look, element)), None)


def _put_in_layout(draft: Draft, look: SideLook, element: list[str], picture: str) -> None:
    """A back never takes it from the card's own row, which would mark that card."""
    sort, scope = _sort_of(look, element), draft.reading.game.scope
    fields = [each for each in picture_fields(look.layout, element[-1] if sort else "") if each not in scope]
    if sort and (not fields or look.side == "back"):
        set_key(draft, look, element, [sort], picture)
        return
    _put_in_row(draft, look.item_set, look.item, next(iter(fields), "image"), picture)
    if not fields:
        add_element(draft, look, [], "picture", "image")


def _put_in_row(draft: Draft, item_set: ItemSet, card: Item | None, field: str, picture: str) -> None:
    if not (row := card and draft.reading.row_key(item_set, card)):
        raise Refusal("This part has no row of its own to put a picture in.")
    set_cell(draft, item_set.name, row, field, picture)


def stored(draft: Draft, name: str, data: bytes, is_icon: bool = False) -> str:
    """Under a name that hides no picture or icon that the game may already use."""
    given = PurePosixPath(name.replace("\\", "/"))
    stem, suffix, composed = slug(given.stem) or "picture", given.suffix.lower(), draft.reading.composed
    if is_icon and not re.match("[a-z]", stem):  # Or text would print its name.
        stem = f"icon-{stem}"
    if suffix not in PICTURES or composed is None:
        raise Refusal(f"'{given.name}' isn't a PNG, JPEG, WebP, GIF, BMP or SVG file.")
    if suffix != ".svg":
        read_raster(data, f"'{given.name}'")
    elif len(data) > limits.TEXT_FILE_BYTES:
        raise Refusal(f"An SVG may be at most {limits.TEXT_FILE_BYTES // limits.MIB} MiB.")
    else:
        SvgFile(data, _refuse_link, f"'{given.name}'")
    folder = composed.game.folder
    for each in file_stems(stem):
        with suppress(Problem):
            if (same := folder.find(f"art/{each}{suffix}")) and read_bytes(same) == data:
                break
        if not composed.studio.pictures.has(each):
            draft.add_file((folder.subfolder("art") or folder.root / "art") / f"{each}{suffix}", data)
            break
    return each + suffix


def _refuse_link(link: str) -> bytes:
    message = f"This SVG needs another file, '{link}'."
    raise Problem("bad-picture", None, message, "Embed its pictures, or copy them all into the game's art folder.")
