from generator.app.web.edit.app import App
from generator.app.web.edit.design import art, element_edits, key_edits
from generator.app.web.edit.design.panel import panel_keys
from generator.app.web.edit.edits import Edit
from generator.app.web.pictures import as_svg
from generator.app.web.routes import Request, Resource, as_json


def add_to(app: App) -> None:
    def picture(request: Request) -> Resource | None:
        with app.bench.in_turn():
            return as_svg(app.bench.shown.art(request.address.removeprefix("/art/")), is_fixed=False)

    app.routes.get("/keys", lambda _: as_json({**panel_keys(), "addable": list(element_edits.NEW_ELEMENTS)}))
    app.routes.get("/art/*", picture)
    app.add_edits(
        Edit(key_edits.set_key),
        Edit(key_edits.move),
        Edit(element_edits.add_element),
        Edit(element_edits.copy_element),
        Edit(element_edits.remove_element),
        Edit(element_edits.rename_element),
        Edit(element_edits.reorder_element),
        Edit(element_edits.choose_layout),
        Edit(art.drop_picture),
    )
