"""Everything that the preview serves. It is all in memory: no address leads to a file."""

import threading
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from generator.reports.html import render, style_sheet
from generator.web.pictures import ServedPicture

_HTML = "text/html; charset=utf-8"
_QUIET_SECONDS = 15


class Resource(NamedTuple):
    body: bytes
    media_type: str
    is_fixed: bool = False
    """Its address is a hash of it, so a browser may keep it."""


class _Edition(NamedTuple):
    title: str
    content: str
    pictures: Mapping[str, ServedPicture]
    rulebook: str


class Site:
    def __init__(self) -> None:
        self._edition = _Edition("", "", {}, "")
        self._news = threading.Condition()
        self._is_closed = False
        self._style = style_sheet("preview/page.css")

    def publish(self, title: str, content: str, pictures: Mapping[str, ServedPicture], rulebook: str) -> None:
        """`content` is the HTML inside the page. The pictures that it refers to come by their addresses."""
        with self._news:
            self._edition = _Edition(title, content, pictures, rulebook)
            self._news.notify_all()

    def close(self) -> None:
        with self._news:
            self._is_closed = True
            self._news.notify_all()

    def get(self, address: str) -> Resource | None:
        title, content, pictures, rulebook = self._edition
        if address == "/":
            return Resource(
                render("preview/page.html", title=title, content=content, style=self._style).encode(), _HTML
            )
        if address == "/page.js":
            return Resource(render("preview/page.js").encode(), "text/javascript; charset=utf-8")
        if address in pictures:
            return Resource(pictures[address].svg(), "image/svg+xml", True)
        return Resource(rulebook.encode(), _HTML) if address == "/rulebook.html" and rulebook else None

    def contents(self) -> Iterator[str | None]:
        """The page's content now and after each change, with None after a quiet spell, until the site closes."""
        sent = None
        while True:
            with self._news:
                if not self._is_closed and self._edition.content == sent:
                    self._news.wait(_QUIET_SECONDS)
                if self._is_closed:
                    return
                content = self._edition.content
            yield content if content != sent else None
            sent = content
