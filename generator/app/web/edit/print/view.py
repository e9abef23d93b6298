from typing import Any

from generator.app.web.edit.app import App
from generator.app.web.edit.print import exports, printer, pulling, sheets
from generator.app.web.routes import as_json


def add_to(app: App) -> None:
    shown_prints = sheets.add_to(app)

    def state() -> dict[str, Any]:
        return {
            "printer": printer.shown_printer(app),
            **shown_prints(),
            "stamp": sheets.stamp_of(app),
            "sources": pulling.shown_sources(app.bench.reading),
        }

    app.routes.get("/print", lambda _: as_json(state()))
    for part in (printer, exports, pulling):
        part.add_to(app)
