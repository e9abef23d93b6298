"""Everything that the preview serves. It is all in memory: no address leads to one of the game's files."""

from generator.app.web.pictures import as_svg
from generator.app.web.preview.edition import Edition
from generator.app.web.preview.gallery import Proofs
from generator.app.web.routes import HTML, Refusal, Request, Resource, Routes, as_json, html_page
from generator.graphics.render.html import render

_MOST_WITHOUT_SCRIPTS = 40


class Site:
    def __init__(self) -> None:
        self._edition = Edition(Proofs(""))
        self.routes = routes = Routes("preview")
        routes.get("/", self._page)
        routes.get("/summary", lambda _: as_json(self._edition.summary()))
        routes.get("/shelves", self._shelves)
        routes.get("/proofs", self._proofs)
        routes.get("/close-up", lambda request: as_json(self._edition.close_up(*_asked(request, "id", "search"))))
        routes.get("/pictures/*", lambda request: as_svg(self._edition.gallery.picture(request.address)))
        routes.get("/rulebook.html", self._rulebook)

    def publish(self, edition: Edition) -> None:
        if edition == self._edition:
            return
        self._edition = edition
        self.routes.changed()

    def _page(self, _: Request) -> Resource:
        edition = self._edition
        content = _plain_html(edition, _MOST_WITHOUT_SCRIPTS)
        return html_page("web/preview/page.html", title=edition.gallery.title, content=content)

    def _shelves(self, request: Request) -> Resource:
        view, search, anchors = _asked(request, "view", "search", "anchors")
        return as_json(self._edition.shelves(view, search, anchors.split("\n")))

    def _proofs(self, request: Request) -> Resource:
        view, search, *ends = _asked(request, "view", "search", "start", "stop")
        if not all(end.isdecimal() and len(end) < 10 for end in ends):
            raise Refusal("`start` and `stop` are whole numbers.")
        return as_json(self._edition.proofs(view, search, *map(int, ends)))

    def _rulebook(self, _: Request) -> Resource | None:
        page = self._edition.rulebook
        return Resource(page.encode(), HTML) if page else None


def _asked(request: Request, *names: str) -> list[str]:
    return [request.query.get(name, "") for name in names]


def _plain_html(edition: Edition, most: int) -> str:
    """For a reader that runs no scripts, with at most so many of each set."""
    return render("web/preview/plain.html", edition=edition, summary=edition.summary(), most=most)
