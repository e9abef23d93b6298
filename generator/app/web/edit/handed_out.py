"""Files that a job has written, for the page to open. No other file has an address."""

import mimetypes
from collections.abc import Iterable
from pathlib import Path

from generator.app.web.edit.app import App
from generator.app.web.routes import HTML, Request, Resource


class HandedOut:
    def __init__(self, app: App, address: str) -> None:
        self._app, self._address = app, address
        self._game: Path | None = None
        self._paths: dict[str, Path] = {}
        app.routes.get(f"{address}/*", self._answer)

    def offer(self, game: Path, folder: Path, names: Iterable[str]) -> list[str]:
        """In place of the last ones. Gives their addresses."""
        self._game, self._paths = game, {f"{self._address}/{name}": folder / name for name in names}
        return list(self._paths)

    def read(self, address: str) -> bytes | None:
        path = self._paths.get(address) if self._game == self._app.folder else None
        return path.read_bytes() if path and path.is_file() and not path.is_symlink() else None

    def _answer(self, request: Request) -> Resource | None:
        if (data := self.read(request.address)) is None:
            return None
        if request.address.endswith(".html"):
            return Resource(data, HTML)
        # A browser's PDF viewer won't run under the policy of our pages.
        policy = {"Content-Security-Policy": "frame-ancestors 'self'"} if request.address.endswith(".pdf") else {}
        return Resource(data, mimetypes.guess_type(request.address)[0] or "application/octet-stream", headers=policy)
