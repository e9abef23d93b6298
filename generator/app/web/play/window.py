"""The table as one browser has it. Each has routes and news of its own, so it can ask for nothing of another's."""

import json
from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from generator.app.web.pictures import as_svg
from generator.app.web.play.screen import Screen
from generator.app.web.play.seating import is_person
from generator.app.web.play.table import Table
from generator.app.web.play.words import page_words
from generator.app.web.routes import HTML, Refusal, Request, Resource, Routes, as_json, html_page

MOST_BYTES = 4096
Sent = dict[str, Any]


def number_in(sent: Sent, key: str, count: int) -> int:
    number = sent.get(key)
    if type(number) is not int or number not in range(count):
        raise Refusal(f"That {key} isn't open to you.")
    return number


class Window:
    def __init__(self, table: Table, person: str | None) -> None:
        """`person` is PERSON for the host, a guest's id, or None for those who have yet to give a name."""
        self.table, self.person = table, person
        self._last: Sent | None = None
        self.routes = routes = Routes("play")
        routes.get("/", self._page)
        routes.get("/pictures/*", self._picture)
        routes.get("/rulebook.html", self._rulebook)
        # Even looking is a post, which takes a secret.
        routes.post("/look", self._look, MOST_BYTES)
        self.on("/move", self._move)
        self.on("/opinion", lambda sent: table.results.hear(person, sent, table.language.say))

    def on(self, address: str, change: Callable[[Sent], None]) -> None:
        def answer(request: Request) -> Resource:
            with self.table.changing():
                change(request.json())
            return self._look(request)

        self.routes.post(address, answer, MOST_BYTES)

    def catch_up(self) -> None:
        """It hears only of what it can see, or the news itself would count a rival's secret moves."""
        if self.routes.news.tabs and (shown := self.shown()) != self._last:
            self._last = shown
            self.routes.changed()

    @property
    def screen(self) -> Screen | None:
        game = self.table.game
        return game.screen_of(self.person) if game and self.person in game.occupants else None

    def current(self, sent: Sent) -> Screen:
        if (screen := self.screen) is None or sent.get("moment") != screen.moment:
            message = self.table.language.say("The game has moved on since then. Look again.")
            raise Refusal(message, HTTPStatus.CONFLICT)
        return screen

    def shown(self) -> Sent:
        table, screen = self.table, self.screen
        stage = screen.stage if screen else table.stage
        return {
            "title": self._title,
            "goal": stage.goal if stage else "",
            "aids": stage.aids if stage else [],
            "name": table.seating.name_of(self.person or ""),
            "seats": self.seats(table.seating.seats),
            "isUnderWay": bool(table.game and not table.game.sitting.over),
            "notice": table.notices.get(self.person, "") if self.person is not None else "",
            "learnt": table.bots.learnt if table.bots else None,
            "haveBotsFailed": bool(table.bots and table.bots.have_failed),
            "moment": screen.moment if screen else "",
            "game": screen.shown() if screen else None,
            "asked": table.results.shown(table.game, self.person) if screen else None,
        }

    def seats(self, occupants: list[str]) -> list[Sent]:
        stage = self.table.stage
        names = stage.names([""] * len(occupants)) if stage else []
        return [
            {"name": name, "occupant": each, "guest": self.table.seating.name_of(each), "isBot": not is_person(each)}
            for name, each in zip(names, occupants, strict=False)
        ]

    @property
    def _title(self) -> str:
        return str(self.table.stage.loaded.game.title) if self.table.stage else "cheesepress"

    def _page(self, _: Request) -> Resource:
        language = self.table.language
        words = json.dumps(page_words(language.say))
        return html_page("web/play/page.html", title=self._title, words=words, language=language.code)

    def _look(self, _: Request) -> Resource:
        with self.table.lock:
            self._last = self.shown()
            return as_json(self._last)

    def _move(self, sent: Sent) -> None:
        screen = self.current(sent)
        screen.move(number_in(sent, "move", len(screen.moves)))
        self.table.notices.pop(self.person or "", None)

    def _picture(self, request: Request) -> Resource | None:
        with self.table.lock:
            screen, stage = self.screen, self.table.stage
            albums = [screen.pictures, screen.stage.public] if screen else []
            albums += [stage.public] if stage else []
            picture = next((album[request.address] for album in albums if request.address in album), None)
        return as_svg(picture)

    def _rulebook(self, _: Request) -> Resource:
        with self.table.lock:
            stage = screen.stage if (screen := self.screen) else self.table.stage
            if page := stage and stage.rulebook:
                return Resource(page.encode(), HTML)
        message = self.table.language.say("The rulebook has faults, so it can’t be shown.")
        return Resource(message.encode(), "text/plain; charset=utf-8")
