"""What the page of `play` may ask for."""

import secrets
import threading
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from http import HTTPStatus
from pathlib import Path
from typing import Any

from generator.app.web.pictures import as_svg
from generator.app.web.play.screen import Screen
from generator.app.web.play.stage import Stage
from generator.app.web.routes import Refusal, Request, Resource, Routes, as_json, html_page
from generator.app.web.serve import surviving
from generator.base.diagnostics import Report
from generator.kit.composing import Progress, compose_loaded, quietly
from generator.play.loading import load
from generator.play.playing import bot_names, match_for, prepare_bots
from generator.play.saved_games import saved_bytes
from generator.play.sitting import PERSON

_MOST_ERRORS = 5
_SEEDS = range(10**15)  # JavaScript holds these exactly.
_FRESH_SEEDS = range(10**14, 10**15)  # Too many to try, for one who has seen their own hand.


class PlayPage:
    def __init__(
        self,
        folder: Path,
        settings: Sequence[str],
        printing: Mapping[str, str],
        progress_bar: Callable[[str], AbstractContextManager[Progress]] = lambda title: nullcontext(quietly),
    ) -> None:
        """The art is always in full colour, whatever the print options."""
        self.folder, self._settings, self._progress_bar = folder, settings, progress_bar
        self._stage: Stage | None = None
        """The last whose rules were sound. A game in progress keeps its own, if the rules change."""
        self._lobby: dict[str, Any] | None = None
        self._errors: list[dict[str, str]] = []
        self._screen: Screen | None = None
        self._moment = secrets.token_hex(8)
        """Sent back with each move, so that a second click or a stale tab can't make one unseen."""
        self._lock = threading.Lock()
        self.routes = routes = Routes("play")
        routes.get("/", lambda _: html_page("web/play/page.html", title=self._title))
        routes.get("/pictures/*", self._picture)
        # Even looking is a post, which takes the run's secret.
        routes.post("/look", self._look)
        routes.post("/saved", self._saved)
        routes.post("/new", self._changing(self._new))
        routes.post("/move", self._changing(self._move))
        routes.post("/undo", self._changing(lambda sent: self._current(sent).undo()))
        routes.post("/hand-over", self._changing(lambda sent: self._current(sent).hand_over()))

    @property
    def _title(self) -> str:
        return self._stage.loaded.game.title if self._stage else self.folder.name

    def refresh(self, saved: Collection[Path] = ()) -> None:
        report = Report()
        with self._lock:
            with surviving(report):
                loaded = load(self.folder, self._settings, report)
                # A part that can't be drawn stops a build, but changes no rule.
                if loaded and not report.has_errors:
                    self._take(Stage(compose_loaded(loaded, report)))
            self._errors = [each.as_json() for each in report if each.severity == "error"][:_MOST_ERRORS]
        self.routes.changed()

    def _take(self, stage: Stage) -> None:
        loaded, usual = stage.loaded, match_for(stage.loaded, None, (), 1)
        counts = list(loaded.game.player_counts)
        lobby = {"counts": counts, "names": stage.names(max(counts)), "bots": bot_names(loaded, usual.players)}
        self._stage, self._lobby = stage, lobby | {"seats": [PERSON, *usual.seating(1)[1:]]}
        if self._screen and self._screen.stage.rules == stage.rules:
            self._screen.restage(stage)

    def _shown(self) -> Resource:
        screen = self._screen
        return as_json(
            {
                "title": self._title,
                "settings": self._settings,
                "errors": self._errors,
                "lobby": self._lobby,
                "moment": self._moment,
                "hasOldRules": bool(screen and screen.stage is not self._stage),
                "game": screen.shown() if screen else None,
            }
        )

    def _look(self, _: Request) -> Resource:
        with self._lock:
            return self._shown()

    def _changing(self, change: Callable[[dict[str, Any]], None]) -> Callable[[Request], Resource]:
        def answer(request: Request) -> Resource:
            with self._lock:
                change(request.json())
                self._moment = secrets.token_hex(8)
                self.routes.changed()
                return self._shown()

        return answer

    def _current(self, sent: dict[str, Any]) -> Screen:
        if self._screen is None or sent.get("moment") != self._moment:
            raise Refusal("The game has moved on since then. Look again.", HTTPStatus.CONFLICT)
        return self._screen

    def _new(self, sent: dict[str, Any]) -> None:
        seats, seed = sent.get("seats"), sent.get("seed")
        if self._stage is None:
            raise Refusal("The game can be played once its errors are mended.")
        if not (isinstance(seats, list) and all(isinstance(seat, str) for seat in seats)):
            raise Refusal("Say who sits in each seat.")
        is_typed = seed is not None
        if not is_typed:
            seed = secrets.choice(_FRESH_SEEDS)
        if type(seed) is not int or seed not in _SEEDS:
            raise Refusal("A seed is a whole number of up to 15 digits. Leave it empty for a fresh deal.")
        match_for(self._stage.loaded, len(seats), [seat for seat in seats if seat != PERSON], seed)
        with self._progress_bar(self.folder.name) as progress:
            prepare_bots(self._stage.loaded, len(seats), seats, progress)
        self._screen = Screen(self._stage, seats, seed, is_seed_known=is_typed)

    def _move(self, sent: dict[str, Any]) -> None:
        screen, number = self._current(sent), sent.get("move")
        if type(number) is not int or number not in range(len(screen.moves)):
            raise Refusal("That move isn't open to you.")
        screen.move(number)

    def _saved(self, request: Request) -> Resource:
        with self._lock:
            screen = self._current(request.json())
            if not screen.sitting.over:
                raise Refusal("A game can be saved once it is over. Until then, the file would give away its secrets.")
            text = saved_bytes(screen.stage.loaded, self._settings, screen.sitting).decode()
            return as_json({"name": f"{self.folder.name}-{screen.sitting.seed}.json", "text": text})

    def _picture(self, request: Request) -> Resource | None:
        with self._lock:
            picture = self._screen.stage.pictures.get(request.address) if self._screen else None
        return as_svg(picture)
