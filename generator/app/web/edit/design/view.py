from collections.abc import Callable

from generator.app.web.edit.app import App
from generator.app.web.edit.design import art, element_edits, gallery, key_edits, lettering, parts
from generator.app.web.edit.design.finding import element_at_fault
from generator.app.web.edit.design.panel import panel_keys
from generator.app.web.edit.edits import Edit
from generator.app.web.pictures import ServedPicture, as_svg
from generator.app.web.routes import Request, Resource, as_json


def add_to(app: App) -> None:
    def offer(address: str, answer: Callable[..., object], *names: str) -> None:
        """`answer` is given the game as it stands, and then these parts of the query."""

        def respond(request: Request) -> Resource | None:
            with app.bench.in_turn():
                found = answer(app.bench.reading, *(request.query.get(name, "") for name in names))
                return as_svg(found, is_fixed=False) if isinstance(found, ServedPicture) else as_json(found)

        app.routes.get(address, respond)

    def picture(request: Request) -> Resource | None:
        with app.bench.in_turn():
            return as_svg(app.bench.shown.art(request.address.removeprefix("/art/")), is_fixed=False)

    app.routes.get("/keys", lambda _: as_json({**panel_keys(), "addable": list(element_edits.NEW_ELEMENTS)}))
    app.routes.get("/art/*", picture)
    offer("/design/looks", gallery.looks_for, "set", "item", "side")
    offer("/design/look", gallery.look_picture, "set", "item", "side", "name")
    offer("/design/font", lettering.font_sample, "name")
    offer("/design/fault", lambda _, words: element_at_fault(app.bench.shown, words), "message")
    app.add_edits(
        Edit(key_edits.set_key),
        Edit(key_edits.move),
        Edit(element_edits.add_element),
        Edit(element_edits.copy_element),
        Edit(element_edits.remove_element),
        Edit(element_edits.rename_element),
        Edit(element_edits.reorder_element),
        Edit(gallery.choose_layout),
        Edit(art.drop_picture),
        Edit(art.add_icon, stands_alone=True),
        Edit(lettering.add_font),
        Edit(parts.add_part, stands_alone=True),
        Edit(parts.set_part),
    )
