"""HTTP for our pages, on this computer only."""

import secrets
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from urllib.parse import parse_qsl, unquote

from generator.app.web.routes import Refusal, Request, Resource, Routes, as_json
from generator.base.diagnostics import COMMAND_LINE, Problem

_LOOPBACK = "127.0.0.1"
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; connect-src 'self'; frame-src 'self'; "
    "img-src 'self' data:; font-src data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'self'; "
    "form-action 'none'; base-uri 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Server(ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = sys.platform != "win32"  # There it would let two programs share a port.
    request_queue_size = 64

    def __init__(self, routes: Routes, port: int) -> None:
        """Port 0 is any that is free."""
        try:
            super().__init__((_LOOPBACK, port), _Handler)
        except OSError as error:
            message = f"Port {port} can't be used: {error.strerror}."
            raise Problem("port-in-use", COMMAND_LINE, message, "Leave --port out, to take any free one.") from error
        self.routes, port = routes, self.server_address[1]
        self.secret = secrets.token_urlsafe(16)
        # The secret is never served, so not even another user of this computer can ask for it.
        self.url = f"http://{_LOOPBACK}:{port}/" + (f"?secret={self.secret}" if routes.actions else "")
        # A web page that points its own name at this computer still sends that name.
        self.hosts = {f"{name}:{port}".removesuffix(":80") for name in (_LOOPBACK, "localhost")}


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 60

    def handle(self) -> None:
        with suppress(ConnectionError):  # A tab was closed.
            super().handle()

    def do_GET(self) -> None:
        self._answer(self.server.routes.read)

    def do_POST(self) -> None:
        self._answer(self._act)

    def _act(self, request: Request) -> Resource | None:
        actions = self.server.routes.actions
        if not actions:
            raise Refusal("This page only shows things.", HTTPStatus.NOT_IMPLEMENTED)
        if self.headers.get("Origin", "").lower() != f"http://{self.headers['Host'].lower()}":
            raise Refusal("Only our own page may ask for this.", HTTPStatus.FORBIDDEN)
        if not secrets.compare_digest(self.headers.get("X-Secret", "").encode(), self.server.secret.encode()):
            message = (
                f"Nothing was changed, since cheesepress {self.server.routes.name} has a new address each time it "
                "starts. Open the whole address that it has printed in the terminal, and then try again."
            )
            raise Refusal(message, HTTPStatus.FORBIDDEN)
        if request.address not in actions:
            return None
        answer, most_bytes = actions[request.address]
        length = self.headers.get("Content-Length", "")
        if not (length.isdecimal() and len(length) < 20):
            raise Refusal("The request doesn't say how long it is.", HTTPStatus.LENGTH_REQUIRED)
        if int(length) > most_bytes:
            raise Refusal(f"That is over the limit of {most_bytes:,} bytes.", HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        body = self.rfile.read(int(length))
        if len(body) < int(length):
            raise Refusal("The request was cut short.")
        return answer(request._replace(body=body))

    def _answer(self, answer: Callable[[Request], Resource | None]) -> None:
        if self.headers.get("Host", "").lower() not in self.server.hosts:
            self.send_error(HTTPStatus.FORBIDDEN, explain="Use the address that the command printed")
            return
        address, _, query = self.path.partition("?")
        status = HTTPStatus.OK
        try:
            resource = answer(Request(unquote(address), dict(parse_qsl(query))))
        except Refusal as refusal:
            status, resource = refusal.status, as_json(refusal.answer)
        except Problem as problem:
            status, resource = HTTPStatus.BAD_REQUEST, as_json({"message": f"{problem} {problem.hint}".strip()})
        except Exception:
            traceback.print_exc()
            message = "This is a fault in cheesepress, and not in your game. The terminal has the details."
            status, resource = HTTPStatus.INTERNAL_SERVER_ERROR, as_json({"message": message})
        if resource is None:
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            self._send(status, resource)

    def _send(self, status: HTTPStatus, resource: Resource) -> None:
        self.send_response(status)
        keep = "private, max-age=86400, immutable" if resource.is_fixed else "no-store"
        headers = {"Content-Type": resource.media_type, "Cache-Control": keep, **_HEADERS, **resource.headers}
        if isinstance(resource.body, bytes):
            headers["Content-Length"] = str(len(resource.body))
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        for chunk in [resource.body] if isinstance(resource.body, bytes) else resource.body:
            self.wfile.write(chunk)

    def log_message(self, format: str, *args: object) -> None:
        """A line for each picture would bury the address."""
