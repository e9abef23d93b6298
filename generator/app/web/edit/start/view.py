import shutil
import threading
from collections.abc import Callable
from pathlib import Path

from generator.app.commands.new import find_source, new_game
from generator.app.web.edit.app import App
from generator.app.web.edit.start import shelf
from generator.app.web.edit.start.covers import cover_svg
from generator.app.web.edit.start.dropped import Dropped
from generator.app.web.edit.start.questions import as_question, worth_telling
from generator.app.web.routes import Answer, Json, Refusal, Request, Resource, as_json
from generator.base import limits
from generator.base.diagnostics import Problem, Report

_MOST_QUESTIONS = 20


class Start:
    def __init__(self, app: App) -> None:
        self._app, self._home = app, shelf.home_folder()
        self._dropped: Dropped | None = None
        self._lock = threading.Lock()

    def games(self, _: Request) -> Resource:
        own = shelf.own_games(self._home)
        games = [{"name": name, "isOpen": folder == self._app.folder} for name, folder in own.items()]
        starters = [
            {"name": name, "freeName": shelf.free_name(self._home, each["title"]), **each}
            for name, each in shelf.starters().items()
        ]
        return as_json({"folder": str(self._home), "games": games, "starters": starters})

    def cover(self, request: Request) -> Resource | None:
        if (starter := request.query.get("starter", "")) in shelf.starters():
            return Resource((shelf.COVERS / f"{starter}.webp").read_bytes(), "image/webp")
        folder = shelf.own_games(self._home).get(request.query.get("game", ""))
        picture = cover_svg(folder) if folder else None
        return Resource(picture, "image/svg+xml") if picture else None

    def page(self, request: Request) -> Resource:
        from generator.app.web.edit.start.pdf_pages import page_picture  # It loads pdfium.

        number = request.query.get("page", "")[:6]
        picture = page_picture(self._source(dict(request.query)), int(number) if number.isdecimal() else 1)
        return Resource(picture, "image/jpeg")

    def action(self, act: Callable[[Request], Json]) -> Answer:
        """One at a time, since they share the dropped files."""

        def answer(request: Request) -> Resource:
            try:
                with self._lock:
                    return as_json(act(request))
            except OSError as error:
                raise Refusal(f"That couldn't be written in {self._home}: {error.strerror}.") from error

        return answer

    def open(self, request: Request) -> Json:
        folder = shelf.own_games(self._home).get(str(request.json().get("game")))
        if folder is None:
            raise Refusal("That game isn't in this folder any more.")
        is_another = folder != self._app.folder
        if is_another:
            self._app.open(folder)
        return {"isAnother": is_another}

    def copy(self, request: Request) -> Json:
        sent = request.json()
        folder = shelf.new_folder(self._home, str(sent.get("name", "")))
        new_game(folder, shelf.starter_folder(starter := str(sent.get("starter"))), Report())
        shelf.retitle(folder, starter)
        return {"game": folder.name}

    def begin(self, _: Request) -> Json:
        self._discard()
        self._dropped = Dropped(self._home)
        return {"drop": self._dropped.id}

    def add(self, request: Request) -> Json:
        self._files(dict(request.query)).add(request.query.get("name", ""), request.body)
        return {}

    def rename(self, request: Request) -> Json:
        sent = request.json()
        self._files(sent).rename(str(sent.get("name")), str(sent.get("to", "")))
        return {}

    def discard(self, request: Request) -> Json:
        if self._dropped and request.json().get("drop") == self._dropped.id:
            self._discard()
        return {}

    def sources(self, request: Request) -> Json:
        sent = request.json()
        sources = self._files(sent).sources()
        wanted = str(sent.get("folder") or Path(next(iter(sources))).stem)
        return {"sources": list(sources.items()), "freeName": shelf.free_name(self._home, wanted)}

    def grid(self, request: Request) -> Json:
        from generator.app.web.edit.start.pdf_pages import layout_of

        sent = request.json()
        return layout_of(self._source(sent), _settings(sent))

    def make(self, request: Request) -> Json:
        """It is made aside first, so that nothing is left of a game whose warnings put the designer off."""
        sent, report = request.json(), Report()
        dropped, folder = self._files(sent), shelf.new_folder(self._home, str(sent.get("name", "")))
        source, trial = self._source(sent), dropped.trials / folder.name
        shutil.rmtree(dropped.trials, ignore_errors=True)
        dropped.trials.mkdir()
        try:
            settings = [f"{key}={value}" for key, value in _settings(sent).items()]
            new_game(trial, find_source(str(source)), report, settings)
        except Problem as problem:
            report.problem(problem)
        told = [as_question(each, dropped.folder) for each in worth_telling(report)[:_MOST_QUESTIONS]]
        if report.has_errors or (told and told != sent.get("accepted")):
            return {"questions": told, "mayGoOn": not report.has_errors}
        trial.rename(folder)
        self._discard()
        return {"game": folder.name}

    def _files(self, sent: Json) -> Dropped:
        if not self._dropped or sent.get("drop") != self._dropped.id:
            raise Refusal("Those files are no longer here. Drop them again.")
        return self._dropped

    def _source(self, sent: Json) -> Path:
        return self._files(sent).source(str(sent.get("source")))

    def _discard(self) -> None:
        if self._dropped:
            self._dropped.discard()
        self._dropped = None


def _settings(sent: Json) -> dict[str, str]:
    given = sent.get("settings")
    return {key: str(value) for key, value in given.items()} if isinstance(given, dict) else {}


def add_to(app: App) -> None:
    start = Start(app)
    for read in (start.games, start.cover, start.page):
        app.routes.get(f"/start/{read.__name__}", read)
    for act in (
        start.open,
        start.copy,
        start.begin,
        start.rename,
        start.discard,
        start.sources,
        start.grid,
        start.make,
    ):
        app.routes.post(f"/start/{act.__name__}", start.action(act))
    app.routes.post("/start/add", start.action(start.add), limits.PDF_BYTES)
