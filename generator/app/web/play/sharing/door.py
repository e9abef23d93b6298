"""What every guest's request must pass. The secret in its cookie decides whose window answers it."""

import time
from collections.abc import Callable
from http import HTTPStatus

from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, RedirectResponse
from starlette.types import ASGIApp, Scope

from generator.app.web.guard import Gate
from generator.app.web.play.window import Window
from generator.app.web.routes import Refusal
from generator.base.language.phrasebook import Say

MOST_AT_ONCE, MOST_A_SECOND = 600, 60  # A table's first sight is some dozens of files.
MOST_TABS = 40
_COOKIE_SECONDS = 30 * 24 * 3600
_OWN_FILES = ("/static/play/", "/static/shared/")


class Allowance:
    """So many requests at once, which come back at a steady rate."""

    def __init__(self) -> None:
        self._left, self._counted_at = float(MOST_AT_ONCE), time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        self._left = min(MOST_AT_ONCE, self._left + (now - self._counted_at) * MOST_A_SECOND)
        self._counted_at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True


class Door(Gate):
    """Any Host will do, since a tunnel has a name of its own. A page that borrows a name still lacks the cookie."""

    def __init__(self, port: int, window_for: Callable[[str], Window | None], say: Say) -> None:
        self._cookie_name = f"table-{port}"  # Cookies take no notice of ports.
        self._window_for, self._say = window_for, say
        self._allowances: dict[str | None, Allowance] = {}

    def cookie(self, secret: str) -> dict[str, str]:
        return {
            "Set-Cookie": f"{self._cookie_name}={secret}; Max-Age={_COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax"
        }

    def way_in(self, scope: Scope) -> ASGIApp:
        asked, method, path = HTTPConnection(scope), scope.get("method"), scope["path"]
        window = self._window_for(asked.cookies.get(self._cookie_name, ""))
        is_arriving = method == "GET" and path == "/"
        if window is None and is_arriving:
            return self._arrival(asked.query_params.get("secret", ""))
        if window is None:
            raise Refusal(self._uninvited, HTTPStatus.FORBIDDEN)
        self._count(window)
        if method not in ("GET", "HEAD") and not _is_from_our_page(asked):
            raise Refusal("Only our own page may ask for this.", HTTPStatus.FORBIDDEN)
        if method is None and window.routes.news.tabs >= MOST_TABS:
            raise Refusal("Too many tabs are open.", HTTPStatus.TOO_MANY_REQUESTS)
        if path.startswith("/static/") and not path.startswith(_OWN_FILES):
            raise Refusal("There is nothing at this address.", HTTPStatus.NOT_FOUND)
        return window.routes.router

    def _arrival(self, secret: str) -> ASGIApp:
        window = self._window_for(secret)
        if window is None or window.person is not None:
            return PlainTextResponse(self._uninvited, HTTPStatus.FORBIDDEN)
        self._count(window)
        return RedirectResponse("./", HTTPStatus.SEE_OTHER, self.cookie(secret))

    def _count(self, window: Window) -> None:
        """Each guest has their own, so one can't use up another's."""
        if not self._allowances.setdefault(window.person, Allowance()).spend():
            raise Refusal(self._say("That was too much at once. Wait a moment."), HTTPStatus.TOO_MANY_REQUESTS)

    @property
    def _uninvited(self) -> str:
        return self._say("Ask the host for the whole address, or scan their code.")


def _is_from_our_page(asked: HTTPConnection) -> bool:
    _, _, origin = asked.headers.get("Origin", "").lower().partition("://")
    return bool(origin) and origin in (asked.headers.get(name, "").lower() for name in ("Host", "X-Forwarded-Host"))
