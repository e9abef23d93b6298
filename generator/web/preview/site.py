"""Everything that the preview serves. It is all in memory: no address leads to one of the game's files."""

import json
import threading
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from generator.web.pictures import ServedPicture
from generator.web.routes import HTML, Request, Resource, Routes, as_json, html_page, static_file

_QUIET_SECONDS = 15


class _Edition(NamedTuple):
    title: str
    content: str
    pictures: Mapping[str, ServedPicture]
    rulebook: str


class Site:
    def __init__(self) -> None:
        self._edition = _Edition("", "", {}, "")
        self._news = threading.Condition()
        self.routes = routes = Routes("preview")
        routes.get("/", self._page)
        routes.get("/page.js", lambda _: static_file("preview/page.js"))
        routes.get("/content", lambda _: as_json(self._edition.content))
        routes.get("/changes", lambda _: Resource(self._changes(), "text/event-stream"))
        routes.get("/pictures/*", self._picture)
        routes.get("/rulebook.html", self._rulebook)

    def publish(self, title: str, content: str, pictures: Mapping[str, ServedPicture], rulebook: str) -> None:
        """`content` is the HTML inside the page. The pictures that it refers to come by their addresses."""
        with self._news:
            self._edition = _Edition(title, content, pictures, rulebook)
            self._news.notify_all()
        self.routes.changed()

    def _page(self, _: Request) -> Resource:
        edition = self._edition
        return html_page("web/preview/page.html", title=edition.title, content=edition.content)

    def _picture(self, request: Request) -> Resource | None:
        picture = self._edition.pictures.get(request.address)
        return Resource(picture.svg(), "image/svg+xml", True) if picture else None

    def _rulebook(self, _: Request) -> Resource | None:
        page = self._edition.rulebook
        return Resource(page.encode(), HTML) if page else None

    def _changes(self) -> Iterator[bytes]:
        """The content now and after each change, for other programs. Our page doesn't hold a connection."""
        yield b"retry: 500\n\n"
        sent = None
        while True:
            with self._news:
                if self._edition.content == sent:
                    self._news.wait(_QUIET_SECONDS)
                content = self._edition.content
            # A comment is how we learn that the reader has gone.
            yield b":\n\n" if content == sent else f"data: {json.dumps(content)}\n\n".encode()
            sent = content
