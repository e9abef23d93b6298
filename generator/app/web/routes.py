"""What a page answers. It registers each address, so none leads to a file unless the page says so."""

import json
import secrets
import threading
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from http import HTTPStatus
from typing import Any, NamedTuple

from generator.base.resources import TEMPLATES
from generator.graphics.render.html import render, style_sheet

HTML = "text/html; charset=utf-8"
_STATIC = {".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8"}
_MOST_BYTES = 256 * 1024
_NEWS_SECONDS = 0.2  # A browser allows only six connections, so many tabs must be able to take turns.


class Resource(NamedTuple):
    body: bytes | Iterator[bytes]
    media_type: str
    is_fixed: bool = False
    """Its address is a hash of it, so a browser may keep it."""
    headers: Mapping[str, str] = {}


class Refusal(Exception):
    """A request that won't be carried out. The page is sent the reason, and whatever else is named."""

    def __init__(self, message: str, status: HTTPStatus = HTTPStatus.BAD_REQUEST, **details: object) -> None:
        super().__init__(message)
        self.status, self.answer = status, {"message": message, **details}


class Request(NamedTuple):
    address: str
    query: Mapping[str, str] = {}
    body: bytes = b""

    def json(self) -> dict[str, Any]:
        try:
            sent = json.loads(self.body)
        except (ValueError, RecursionError):
            sent = None
        if not isinstance(sent, dict):
            raise Refusal("The request isn't a JSON object.")
        return sent


Answer = Callable[[Request], Resource | None]
"""Runs on a thread of its own, and gives None for what isn't there. It may raise a Refusal or a Problem."""


def as_json(value: object) -> Resource:
    return Resource(json.dumps(value).encode(), "application/json")


def html_page(template: str, /, **values: object) -> Resource:
    return Resource(render(template, **values).encode(), HTML)


class Routes:
    def __init__(self, name: str) -> None:
        """`name` is the command, and the page's folder in templates/web."""
        self.name = name
        self._readers: dict[str, Answer] = {}
        self.actions: dict[str, tuple[Answer, int]] = {}
        self._edition, self._changes = secrets.token_hex(8), threading.Condition()
        self.get("/news", self._news)
        self.get("/static/*", lambda request: static_file(request.address.removeprefix("/static/")))

    def get(self, address: str, answer: Answer) -> None:
        """An address such as /pictures/* takes all that begin with it."""
        self._readers[address] = answer

    def post(self, address: str, answer: Answer, most_bytes: int = _MOST_BYTES) -> None:
        """Only our own page reaches it, through `send` in shared/requests.js."""
        self.actions[address] = answer, most_bytes

    def changed(self) -> None:
        """Tells each open tab, through `follow` in shared/follow.js."""
        with self._changes:
            self._edition = secrets.token_hex(8)
            self._changes.notify_all()

    def _news(self, request: Request) -> Resource:
        """A tab that has `seen` this edition is kept waiting a moment, so that it hears of the next at once."""
        with self._changes:
            self._changes.wait_for(lambda: self._edition != request.query.get("seen"), _NEWS_SECONDS)
            return as_json({"page": self.name, "edition": self._edition})

    def read(self, request: Request) -> Resource | None:
        top = request.address[1:].partition("/")[0]
        answer = self._readers.get(request.address) or self._readers.get(f"/{top}/*")
        return answer(request) if answer else None


def static_file(name: str) -> Resource | None:
    """A module or style sheet, by its name under templates/web."""
    if name == "shared/look.css":
        return _look()
    top = TEMPLATES / "web"
    path = next((path for path in top.rglob("*") if path.relative_to(top).as_posix() == name), None)
    return Resource(path.read_bytes(), _STATIC[path.suffix]) if path and path.suffix in _STATIC else None


@cache
def _look() -> Resource:
    return Resource(style_sheet("web/shared/look.css").encode(), _STATIC[".css"])
