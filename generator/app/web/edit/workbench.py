"""The workbench's routes. One thing happens at a time: an edit, an undo, a build, or reading the game again."""

import mimetypes
import threading
from collections.abc import Callable, Collection, Mapping, Sequence
from http import HTTPStatus
from pathlib import Path
from typing import Any

from generator.app.commands.build import build, kit_folder
from generator.app.web.edit.draft import Draft
from generator.app.web.edit.edits import make_edit, rests_on_the_whole_game
from generator.app.web.edit.element_edits import NEW_ELEMENTS
from generator.app.web.edit.landing import land
from generator.app.web.edit.outcome import why_taken_back
from generator.app.web.edit.panel import panel_keys
from generator.app.web.edit.reading import TEXT_FILES, read_game, text_files
from generator.app.web.edit.shown_game import shown_messages
from generator.app.web.edit.views import Views
from generator.app.web.pictures import as_svg
from generator.app.web.routes import HTML, Answer, Refusal, Request, Resource, Routes, as_json, html_page
from generator.app.web.serve import surviving
from generator.base import limits
from generator.base.diagnostics import Report
from generator.base.files.folder import shown
from generator.base.resources import SHIPPED_GAMES
from generator.content.editing.history import MOST_STEPS, EditHistory
from generator.kit.printer import print_options
from generator.printing.pieces.kept_faces import KeptFaces
from generator.printing.sheets.pages import in_ink

_CHANGED = "The game's files were changed elsewhere meanwhile, so nothing was written. Look again, and then repeat it."


class Workbench:
    def __init__(
        self, folder: Path, settings: Sequence[str], printing: Mapping[str, str], output: Path = Path("output")
    ) -> None:
        self._folder, self._settings, self._printing, self._output = folder, settings, printing, output
        self._lock, self._history = threading.RLock(), EditHistory(folder)
        self._last: Views | None = None
        self._kept = KeptFaces(is_traced=True)
        self._keys_at: dict[str, Mapping[str, Sequence[str]]] = {}
        """By edition, so that an undo gives each row its key back."""
        self._kit: dict[str, Path] = {}
        self.routes = routes = Routes("edit")
        routes.get("/", lambda _: html_page("web/edit/page.html", title=folder.name))
        routes.get("/keys", lambda _: as_json({**panel_keys(), "addable": list(NEW_ELEMENTS)}))
        routes.get("/state", self._in_turn(lambda request: as_json(self._state(request.query))))
        routes.get("/pictures/*", lambda request: as_svg(self._views.picture(request.address)))
        routes.get("/art/*", self._in_turn(self._art))
        routes.get("/kit/*", self._kit_file)
        routes.post("/edit", self._in_turn(lambda request: self._edit(request.json())), limits.TEXT_FILE_BYTES)
        routes.post("/picture", self._in_turn(self._drop), limits.BINARY_FILE_BYTES)
        routes.post("/undo", self._in_turn(lambda _: self._changing(self._history.undo)))
        routes.post("/redo", self._in_turn(lambda _: self._changing(self._history.redo)))
        routes.post("/build", self._in_turn(self._build))

    def refresh(self, saved: Collection[Path] = ()) -> None:
        """Our own saves come back to us this way too, and have been read already."""
        with self._lock:
            output = self._output.absolute()
            others = [path for path in saved if not (path.name.startswith(".") or path.is_relative_to(output))]
            is_text = all(path.suffix.lower() in TEXT_FILES and path.name != "printer.yaml" for path in others)
            if not (saved and self._last and is_text and text_files(self._folder) == self._last.reading.files):
                self._read()

    def _read(self, keys: Mapping[str, Sequence[str]] | None = None) -> None:
        last = self._last.reading if self._last else None
        reading = read_game(self._folder, self._settings, self._printing, last, self._kept)
        remembered = self._keys_at.pop(reading.edition, {})
        reading.take_keys(last.keyed if last else {}, keys or remembered)
        self._keys_at[reading.edition] = {name: reading.keys(name) for name in reading.keyed}
        if len(self._keys_at) > MOST_STEPS:
            del self._keys_at[next(iter(self._keys_at))]
        self._last = Views(reading, in_ink(print_options(self._printing, Report()).ink), self._last)
        self.routes.changed()

    @property
    def _views(self) -> Views:
        assert self._last
        return self._last

    def _in_turn(self, answer: Answer) -> Answer:
        def locked(request: Request) -> Resource | None:
            with self._lock:
                return answer(request)

        return locked

    def _state(self, wanted: Mapping[str, str]) -> dict[str, Any]:
        """With the face that is asked for: by its item's key or id, or if that has gone, by its place in the set."""
        state, history = dict(self._views.state), self._history
        state["undo"], state["redo"] = (steps[-1].label if steps else None for steps in (history.done, history.undone))
        state["readOnly"], state["face"] = self._why_read_only(), None
        if sets := state["game"] and state["game"]["sets"]:
            chosen = next((each for each in sets if each["name"] == wanted.get("set")), sets[0])
            items = chosen["items"] or [{"id": "", "key": ""}]
            nearest = items[min(_whole_number(wanted.get("index", "")), len(items) - 1)]
            item = next((each for each in items if wanted.get("item") in (each["key"], each["id"])), nearest)
            side = "back" if wanted.get("side") == "back" else "front"
            face = self._views.face(chosen["name"], item["id"], side, _whole_number(wanted.get("page", "")))
            state["face"] = {"set": chosen["name"], "item": item["id"], "key": item["key"], "side": side, **face}
        return state

    def _why_read_only(self) -> str:
        if self._folder.is_relative_to(SHIPPED_GAMES) and SHIPPED_GAMES.parent != Path.cwd():
            command = f"cheesepress new my-game --from {self._folder.name}"
            return f"This game is part of cheesepress, and an upgrade would undo your work. Edit a copy: {command}"
        if self._printing.get("language"):
            return "This is a translation, whose words aren't the game's own. To edit the game, leave out --language."
        if self._views.reading.composed and "game.yaml" not in (
            path.name.lower() for path in self._views.reading.files
        ):
            return f"There is no game.yaml to change. Make one with: cheesepress new my-game --from {self._folder.name}"
        return ""

    def _edit(self, sent: dict[str, Any], **more: bytes) -> Resource:
        if reason := self._why_read_only():
            raise Refusal(reason)
        if text_files(self._folder) != self._views.reading.files:
            self._read()
        before, name, answers = self._views, str(sent.pop("edit", "")), sent.pop("answers", [])
        if sent.pop("edition", None) != before.reading.edition and rests_on_the_whole_game(name, sent):
            raise Refusal(_CHANGED, HTTPStatus.CONFLICT)
        if sent.get("item"):
            sent["item"] = before.reading.item_id(str(sent.get("set")), str(sent["item"]))
            if sent["item"] is None:
                raise Refusal("That card isn't there any more.")
        page = _whole_number(str(sent.pop("page", "")))

        def saved(**changed: object) -> Draft:
            draft = Draft(before.reading, answers if isinstance(answers, list) else [])
            self._history.do(make_edit(draft, name, sent | more | changed), draft.replacements())
            self._read(draft.keys)
            return draft

        def take_back() -> None:
            if self._views.reading.edition != before.reading.edition:
                self._history.take_back()

        def move_instead(edges: list[float]) -> None:
            take_back()
            saved(edges=edges)

        draft = saved()
        if reason := why_taken_back(draft, self._views, str(sent.get("item")), str(sent.get("side"))):
            take_back()
            self._read()
            raise Refusal(reason)
        if draft.moved_by and (
            start := before.spot(*(at := (str(sent.get("item")), sent["side"], page, sent["element"])))
        ):
            draft.note(land(start, draft.moved_by, lambda: self._views.spot(*at), move_instead))
        return as_json({"edition": self._views.reading.edition, **draft.result})

    def _drop(self, request: Request) -> Resource:
        """The body is the picture, so the edit comes in the address."""
        sent = Request("", body=request.query.get("edit", "").encode()).json()
        return self._edit(sent, data=request.body)

    def _changing(self, change: Callable[[], None]) -> Resource:
        change()
        self._read()
        return as_json({"edition": self._views.reading.edition})

    def _build(self, _: Request) -> Resource:
        report, self._kit, folder = Report(), {}, self._output
        with surviving(report):
            options = print_options(self._printing, report)
            if not report.has_errors and (kit := build(self._folder, self._output, self._settings, options, report)):
                folder = kit_folder(self._output, self._folder, options)
                self._kit = {f"/kit/{name}": folder / name for name in kit.files}
        messages = shown_messages(self._views.reading, report)
        return as_json({"files": list(self._kit), "folder": shown(folder.absolute()), "messages": messages})

    def _kit_file(self, request: Request) -> Resource | None:
        """Only what the last build wrote."""
        path = self._kit.get(request.address)
        if path is None or path.is_symlink() or not path.is_file():
            return None
        if path.suffix == ".html":
            return Resource(path.read_bytes(), HTML)
        # A browser's PDF viewer won't run under the policy of our pages.
        policy = {"Content-Security-Policy": "frame-ancestors 'self'"} if path.suffix == ".pdf" else {}
        return Resource(path.read_bytes(), mimetypes.guess_type(path)[0] or "text/plain", headers=policy)

    def _art(self, request: Request) -> Resource | None:
        return as_svg(self._views.art(request.address.removeprefix("/art/")), is_fixed=False)


def _whole_number(text: str) -> int:
    return int(text[:9]) if text.isdecimal() else 0
