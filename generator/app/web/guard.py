"""What every request must pass, before any route sees it."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Collection
from http import HTTPStatus

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from generator.app.web.routes import Refusal, Routes

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; connect-src 'self'; frame-src 'self'; "
    "img-src 'self' data:; font-src data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'self'; "
    "form-action 'none'; base-uri 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Gate(ABC):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        try:
            answer = self.way_in(scope)
        except Refusal as refusal:
            answer = refusal.response() if scope["type"] == "http" else WebSocketClose()
        await answer(scope, receive, send_with_policy)

    @abstractmethod
    def way_in(self, scope: Scope) -> ASGIApp:
        """What is to answer this request. It may raise a Refusal."""


class Guard(Gate):
    def __init__(self, routes: Routes, hosts: Collection[str], secret: str) -> None:
        self._routes, self._hosts, self._secret = routes, hosts, secret

    def way_in(self, scope: Scope) -> ASGIApp:
        self._admit(Headers(scope=scope), scope.get("method"))
        return self._routes.router

    def _admit(self, headers: Headers, method: str | None) -> None:
        """A WebSocket has no method."""
        # A web page that points its own name at this computer still sends that name.
        if (host := headers.get("Host", "").lower()) not in self._hosts:
            raise Refusal("Use the address that the command printed.", HTTPStatus.FORBIDDEN)
        if method in ("GET", "HEAD"):
            return
        if method and not self._routes.actions:
            raise Refusal("This page only shows things.", HTTPStatus.NOT_IMPLEMENTED)
        if headers.get("Origin", "").lower() != f"http://{host}":
            raise Refusal("Only our own page may ask for this.", HTTPStatus.FORBIDDEN)
        if method and not secrets.compare_digest(headers.get("X-Secret", "").encode(), self._secret.encode()):
            message = (
                f"Nothing was changed, since cheesepress {self._routes.name} has a new address each time it "
                "starts. Open the whole address that it has printed in the terminal, and then try again."
            )
            raise Refusal(message, HTTPStatus.FORBIDDEN)
