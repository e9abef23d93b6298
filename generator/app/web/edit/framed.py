"""The pages of `preview` and `play`, as views of `edit`. Each does no work until it is looked at."""

import threading
from collections.abc import Callable

from generator.app.web.routes import Routes
from generator.app.web.serve import LocalPage


class Framed:
    def __init__(self, make: Callable[[], LocalPage]) -> None:
        self._make, self._lock = make, threading.Lock()
        self.page: LocalPage | None = None
        self._is_stale = True

    def routes(self) -> Routes:
        with self._lock:
            self.page = self.page or self._make()
            if self._is_stale:
                self._is_stale = False
                self.page.refresh()
            return self.page.routes

    def changed(self) -> None:
        self._is_stale = True
        if self.page:
            self.page.routes.changed()
