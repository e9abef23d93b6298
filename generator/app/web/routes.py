"""What a page answers. It registers each address, so none leads to a file unless the page says so."""

import json
import traceback
from collections.abc import Callable, Mapping
from functools import cache
from http import HTTPStatus
from pathlib import Path
from typing import Any, NamedTuple

from starlette import requests
from starlette.concurrency import run_in_threadpool
from starlette.responses import Response
from starlette.routing import Router
from starlette.types import Receive, Scope, Send

from generator.app.web.news import News
from generator.base.diagnostics import Problem
from generator.base.resources import TEMPLATES
from generator.graphics.render.html import render, style_sheet

HTML = "text/html; charset=utf-8"
_STATIC = {".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8"}
_MOST_BYTES = 256 * 1024
_NOT_THERE = "There is nothing at this address."


Json = dict[str, Any]


class Resource(NamedTuple):
    body: bytes
    media_type: str
    is_fixed: bool = False
    """Its address is a hash of it, so a browser may keep it."""
    headers: Mapping[str, str] = {}


class Refusal(Exception):
    """A request that won't be carried out. The page is sent the reason, and whatever else is named."""

    def __init__(self, message: str, status: HTTPStatus = HTTPStatus.BAD_REQUEST, **details: object) -> None:
        super().__init__(message)
        self.status, self.answer = status, {"message": message, **details}

    def response(self) -> Response:
        return Response(json.dumps(self.answer), self.status, media_type="application/json")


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
    """Starlette's router, for plain functions that know nothing of HTTP."""

    def __init__(self, name: str) -> None:
        """`name` is the command, and the page's folder in templates/web."""
        self.name, self.news, self.router = name, News(name), Router(redirect_slashes=False)
        self.changed = self.news.changed
        self.readers: dict[str, Answer] = {}
        self.actions: dict[str, Answer] = {}
        self.router.add_websocket_route("/news", self.news.tell)
        self.get("/static/*", lambda request: static_file(request.address.removeprefix("/static/")))

    def get(self, address: str, answer: Answer) -> None:
        """An address such as /pictures/* takes all that begin with it. It needs no secret, so it changes nothing."""

        async def endpoint(asked: requests.Request) -> Response:
            path = address.replace("*", asked.path_params.get("rest", ""))
            return await run_in_threadpool(_response, answer, Request(path, dict(asked.query_params)))

        self.readers[address] = answer
        self.router.add_route(address.replace("*", "{rest:path}"), endpoint, ["GET"])

    def post(self, address: str, answer: Answer, most_bytes: int = _MOST_BYTES) -> None:
        """Only our own page reaches it, through `send` in shared/requests.js."""

        async def endpoint(asked: requests.Request) -> Response:
            try:
                request = Request(address, dict(asked.query_params), await _body(asked, most_bytes))
                if asked.headers.get("X-Place", self.news.place) != self.news.place:
                    raise Refusal("Another game has been opened meanwhile, so nothing was done.", HTTPStatus.CONFLICT)
            except Refusal as refusal:
                return refusal.response()
            return await run_in_threadpool(_response, self.actions[address], request)

        self.actions[address] = answer
        self.router.add_route(address, endpoint, ["POST"])

    def mount(self, address: str, find: Callable[[], "Routes | None"]) -> None:
        """Another page, under this address. `find` is asked each time, and may be slow."""

        async def mounted(scope: Scope, receive: Receive, send: Send) -> None:
            routes = await run_in_threadpool(find)
            await (routes.router if routes else self.router.not_found)(scope, receive, send)

        self.router.mount(address, mounted)


async def _body(asked: requests.Request, most_bytes: int) -> bytes:
    length = asked.headers.get("Content-Length", "")
    if not length.isdecimal() or "Transfer-Encoding" in asked.headers:
        raise Refusal("The request doesn't say how long it is.", HTTPStatus.LENGTH_REQUIRED)
    if int(length) > most_bytes:
        raise Refusal(f"That is over the limit of {most_bytes:,} bytes.", HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    try:
        return await asked.body()
    except requests.ClientDisconnect as error:
        raise Refusal("The request was cut short.") from error


def _response(answer: Answer, request: Request) -> Response:
    try:
        resource = answer(request)
    except Refusal as refusal:
        return refusal.response()
    except Problem as problem:
        return Refusal(f"{problem} {problem.hint}".strip()).response()
    except Exception:
        traceback.print_exc()
        message = "This is a fault in cheesepress, and not in your game. The terminal has the details."
        return Refusal(message, HTTPStatus.INTERNAL_SERVER_ERROR).response()
    if resource is None:
        return Refusal(_NOT_THERE, HTTPStatus.NOT_FOUND).response()
    keep = {"Cache-Control": "private, max-age=86400, immutable"} if resource.is_fixed else {}
    return Response(resource.body, headers={**keep, **resource.headers}, media_type=resource.media_type)


def static_file(name: str) -> Resource | None:
    """A module or style sheet, by its name under templates/web."""
    if name == "shared/look.css":
        return _look()
    path = _static_files().get(name)
    return Resource(path.read_bytes(), _STATIC[path.suffix]) if path else None


@cache
def _static_files() -> dict[str, Path]:
    top = TEMPLATES / "web"
    return {path.relative_to(top).as_posix(): path for path in top.rglob("*") if path.suffix in _STATIC}


@cache
def _look() -> Resource:
    return Resource(style_sheet("web/shared/look.css").encode(), _STATIC[".css"])
