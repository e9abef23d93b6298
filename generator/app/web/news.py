"""Telling each open tab that something has changed. A WebSocket isn't one of a browser's six connections."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

_REST_SECONDS = 0.03


class News:
    """It says only that a topic has changed. The tab then asks, through whatever guards that address."""

    def __init__(self, page: str) -> None:
        self._page = page
        self.place = ""
        """Stands for the game that is open. A tab that was loaded for another loads itself again."""
        self._editions = {"game": secrets.token_hex(8)}
        self._listeners: set[Callable[[], object]] = set()
        self.when_tabs_change: Callable[[], object] = lambda: None
        """Called on the server's own thread, so it must not wait for anything."""

    @property
    def tabs(self) -> int:
        return len(self._listeners)

    def changed(self, topic: str = "game") -> None:
        """From any thread. It reaches `follow` in shared/follow.js."""
        self._editions[topic] = secrets.token_hex(8)
        for wake in self._listeners.copy():
            with suppress(RuntimeError):  # Its server has just stopped.
                wake()

    async def tell(self, tab: WebSocket) -> None:
        await tab.accept()
        telling = asyncio.create_task(self._keep_telling(tab))
        try:
            await tab.receive()  # A tab says nothing, so this is its leaving.
        finally:
            telling.cancel()

    async def _keep_telling(self, tab: WebSocket) -> None:
        loop, has_changed = asyncio.get_running_loop(), asyncio.Event()

        def wake() -> None:
            loop.call_soon_threadsafe(has_changed.set)

        self._listeners.add(wake)
        self.when_tabs_change()
        try:
            with suppress(WebSocketDisconnect, RuntimeError):
                while True:
                    has_changed.clear()
                    await tab.send_json({"page": self._page, "place": self.place, "editions": self._editions.copy()})
                    await asyncio.sleep(_REST_SECONDS)
                    await has_changed.wait()
        finally:
            self._listeners.discard(wake)
            self.when_tabs_change()
