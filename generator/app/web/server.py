"""Serving a page's routes."""

import secrets
import socket
import sys
import threading
from typing import Self

import uvicorn
from starlette.types import ASGIApp

from generator.app.web.guard import Guard
from generator.app.web.routes import Routes
from generator.base.diagnostics import COMMAND_LINE, Problem

_LOOPBACK = "127.0.0.1"


class Listener:
    """It answers for as long as its `with` lasts, on a thread of its own."""

    def __init__(self, listener: socket.socket, app: ASGIApp, most_connections: int | None = None) -> None:
        self.socket, self._uvicorn = listener, _uvicorn(app, most_connections)
        self._thread = threading.Thread(target=self._uvicorn.run, args=([self.socket],), daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        while self._thread.is_alive() and not self._uvicorn.started:
            self._thread.join(0.002)
        return self

    def __exit__(self, *_: object) -> None:
        self._uvicorn.should_exit = True
        self._thread.join()
        self.socket.close()


class Server(Listener):
    """For this computer only."""

    def __init__(self, routes: Routes, port: int) -> None:
        """Port 0 is any that is free."""
        listener = listening(_LOOPBACK, port)
        self.port: int = listener.getsockname()[1]
        self.secret = secrets.token_urlsafe(16)
        # The secret is never served, so not even another user of this computer can ask for it.
        self.url = f"http://{_LOOPBACK}:{self.port}/" + (f"?secret={self.secret}" if routes.actions else "")
        hosts = {f"{name}:{self.port}".removesuffix(":80") for name in (_LOOPBACK, "localhost")}
        super().__init__(listener, Guard(routes, hosts, self.secret))


def listening(address: str, port: int) -> socket.socket:
    # Unless the protocol is named, asyncio lets small answers wait 40 ms.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if sys.platform != "win32":  # There it would let two programs share a port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((address, port))
        listener.listen()
    except OSError as error:
        listener.close()
        message = f"Port {port} can't be used: {error.strerror}."
        raise Problem("port-in-use", COMMAND_LINE, message, "Leave --port out, to take any free one.") from error
    return listener


def _uvicorn(app: ASGIApp, most_connections: int | None) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        loop="asyncio",
        http="h11",
        ws="websockets-sansio",
        ws_max_size=1024,
        limit_concurrency=most_connections,
        lifespan="off",
        log_config=None,
        log_level="error",
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)
