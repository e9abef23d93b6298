"""HTTP for the preview, on this computer only."""

import json
import sys
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer

from generator.diagnostics import COMMAND_LINE, Problem
from generator.web.site import Site

_LOOPBACK = "127.0.0.1"
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; connect-src 'self'; frame-src 'self'; "
    "img-src 'self' data:; font-src data:; style-src 'unsafe-inline'; frame-ancestors 'self'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Server(ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = sys.platform != "win32"  # There it would let two programs share a port.
    request_queue_size = 64

    def __init__(self, site: Site, port: int) -> None:
        """Port 0 is any that is free."""
        try:
            super().__init__((_LOOPBACK, port), _Handler)
        except OSError as error:
            message = f"Port {port} can't be used: {error.strerror}."
            raise Problem("port-in-use", COMMAND_LINE, message, "Leave --port out, to take any free one.") from error
        self.site, port = site, self.server_address[1]
        self.url = f"http://{_LOOPBACK}:{port}/"
        # A web page that points its own name at this computer still sends that name.
        self.hosts = {f"{name}:{port}".removesuffix(":80") for name in (_LOOPBACK, "localhost")}


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 60

    def handle(self) -> None:
        with suppress(ConnectionError):  # A tab was closed.
            super().handle()

    def do_GET(self) -> None:
        address = self.path.partition("?")[0]
        if self.headers.get("Host", "").lower() not in self.server.hosts:
            self.send_error(HTTPStatus.FORBIDDEN, explain=f"The preview is at {self.server.url}")
        elif address == "/changes":
            self._begin("text/event-stream", False)
            self.wfile.write(b"retry: 500\n\n")
            for content in self.server.site.contents():
                # A comment is how we learn that a tab has gone.
                self.wfile.write(b":\n\n" if content is None else f"data: {json.dumps(content)}\n\n".encode())
        elif resource := self.server.site.get(address):
            self._begin(resource.media_type, resource.is_fixed)
            self.wfile.write(resource.body)
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _begin(self, media_type: str, is_fixed: bool) -> None:
        self.send_response(HTTPStatus.OK)
        keep = "private, max-age=86400, immutable" if is_fixed else "no-store"
        for name, value in {"Content-Type": media_type, "Cache-Control": keep, **_HEADERS}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """A line for each picture would bury the address."""
