"""The app of `edit`: its views, the game that is open, and its jobs."""

import hashlib
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from generator.app.web.edit.edits import Edit
from generator.app.web.edit.framed import Framed
from generator.app.web.edit.jobs import Jobs, Work
from generator.app.web.edit.shown_messages import shown_messages
from generator.app.web.edit.workbench import Workbench
from generator.app.web.pictures import as_svg
from generator.app.web.play.page import PlayPage
from generator.app.web.preview.session import Session
from generator.app.web.routes import Refusal, Request, Resource, Routes, as_json, html_page
from generator.base import limits

VIEWS = ("start", "cards", "design", "rules", "playtest", "print")
"""Each has a `view.py` in its folder here, and a `view.js` and a `view.css` in its folder of templates."""
FRAMED_VIEWS = ("preview", "table")


class App:
    def __init__(
        self, folder: Path | None, settings: Sequence[str], printing: Mapping[str, str], output: Path = Path("output")
    ) -> None:
        self.printing, self.output = printing, output
        self.routes = routes = Routes("edit")
        self.jobs = Jobs(lambda: routes.changed("jobs"))
        self.framed: dict[str, Framed] = {}
        self._edits: dict[str, Edit] = {}
        self._bench: Workbench | None = None
        routes.get("/", self._page)
        routes.get("/state", lambda request: as_json(self._bench.state(request.query) if self._bench else {}))
        routes.get("/first-look", lambda _: as_json(self._bench.first_look.offer if self._bench else {}))
        routes.get("/pictures/*", self._picture)
        routes.post("/edit", lambda request: self._edit(request.json()), limits.TEXT_FILE_BYTES)
        routes.post("/upload", self._upload, limits.BINARY_FILE_BYTES)
        routes.post("/undo", lambda _: as_json(self.bench.undo()))
        routes.post("/redo", lambda _: as_json(self.bench.redo()))
        routes.get("/jobs", lambda _: as_json(self.jobs.shown()))
        routes.post("/stop", self._stop)
        for name in FRAMED_VIEWS:
            routes.mount(f"/{name}", partial(self._framed_routes, name))
        for name in VIEWS:
            import_module(f"{__package__}.{name}.view").add_to(self)
        if folder:
            self.open(folder, settings)

    @property
    def bench(self) -> Workbench:
        """Ask each time, since another game may have been opened."""
        if self._bench is None:
            raise Refusal("Open a game first.")
        return self._bench

    @property
    def folder(self) -> Path | None:
        return self._bench.folder if self._bench else None

    def open(self, folder: Path, settings: Sequence[str] = ()) -> None:
        """Each tab then loads itself again. What one still sends about the last game is refused."""
        folder = folder.resolve()
        first_look = partial(self.routes.changed, "first-look")
        bench = Workbench(folder, settings, self.printing, self.output, self._changed, first_look)
        self.jobs.forget()
        self.routes.news.place = hashlib.sha256(ascii(str(folder)).encode()).hexdigest()[:16]
        self._bench = bench
        self._close_table()
        self.framed = {
            "preview": Framed(lambda: Session(folder, settings, self.printing)),
            "table": Framed(lambda: PlayPage(folder, settings, self.printing, kept_by="edit")),
        }
        self._changed()

    def refresh(self, saved: Collection[Path] = ()) -> None:
        if self._bench:
            self._bench.refresh(saved)

    def add_edits(self, *edits: Edit) -> None:
        for edit in edits:
            assert edit.change.__name__ not in self._edits
            self._edits[edit.change.__name__] = edit

    def add_job(self, work: Work, title: str) -> None:
        """The page starts it by the name of `work`, through `runJob` in shell/jobs.js."""

        def start(request: Request) -> Resource:
            bench = self.bench
            job = self.jobs.start(title, work, request.json(), lambda report: shown_messages(bench.reading, report))
            return as_json(job.shown)

        self.routes.post(f"/jobs/{work.__name__}", start)

    def close(self) -> None:
        """No job is left halfway through its writing."""
        self.jobs.forget()
        self.jobs.wait()
        self._close_table()

    def _close_table(self) -> None:
        if self.framed and isinstance(table := self.framed["table"].page, PlayPage):
            table.close()

    def _changed(self) -> None:
        self.routes.changed()
        for each in self.framed.values():
            each.changed()

    def _page(self, _: Request) -> Resource:
        title, place = self.folder.name if self.folder else "cheesepress", self.routes.news.place
        return html_page("web/edit/page.html", title=title, place=place, views=VIEWS + FRAMED_VIEWS, styled=VIEWS)

    def _framed_routes(self, name: str) -> Routes | None:
        return self.framed[name].routes() if self.framed else None

    def _picture(self, request: Request) -> Resource | None:
        """Its address is a hash of it, so whichever view has it may answer."""
        if self._bench and (ready := self._bench.first_look.picture(request.address)):
            return ready
        if self._bench and (picture := self._bench.shown.picture(request.address)):
            return as_svg(picture)
        pages = [each.page for each in self.framed.values() if each.page]
        return next(filter(None, (page.routes.readers["/pictures/*"](request) for page in pages)), None)

    def _edit(self, sent: dict[str, Any], **file: bytes) -> Resource:
        if (name := str(sent.pop("edit", ""))) not in self._edits:
            raise Refusal(f"There is no edit '{name}'.")
        return as_json(self.bench.edit(self._edits[name], sent | file))

    def _upload(self, request: Request) -> Resource:
        """The body is the file, so the edit comes in the address."""
        sent = Request("", body=request.query.get("edit", "").encode()).json()
        return self._edit(sent, data=request.body)

    def _stop(self, request: Request) -> Resource:
        self.jobs.stop(str(request.json().get("name")))
        return as_json({})
