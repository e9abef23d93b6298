"""The game that is open. One thing happens at a time: an edit, an undo, or reading it again."""

import threading
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from http import HTTPStatus
from pathlib import Path
from typing import Any

from generator.app.web.edit.design.landing import land
from generator.app.web.edit.draft import Draft
from generator.app.web.edit.edits import Edit
from generator.app.web.edit.first_look import FirstLook
from generator.app.web.edit.reading import TEXT_FILES, Reading, read_game, text_files
from generator.app.web.edit.shown import Shown
from generator.app.web.routes import Refusal
from generator.base.diagnostics import Report
from generator.base.files.replacing import Replacement
from generator.base.resources import SHIPPED_GAMES
from generator.content.editing.history import MOST_STEPS, EditHistory
from generator.kit.printer import print_options
from generator.printing.pieces.kept_faces import KeptFaces
from generator.printing.sheets.pages import in_ink

_CHANGED = "The game's files were changed elsewhere meanwhile, so nothing was written. Look again, and then repeat it."


class Workbench:
    def __init__(
        self,
        folder: Path,
        settings: Sequence[str],
        printing: Mapping[str, str],
        output: Path,
        changed: Callable[[], None],
        announce_first_look: Callable[[], None],
    ) -> None:
        self.folder, self.settings, self._printing, self._output = folder, settings, printing, output
        self._changed = changed
        self._lock, self._history = threading.RLock(), EditHistory(folder)
        self._last: Shown | None = None
        self._kept = KeptFaces(is_traced=True)
        self.first_look = FirstLook(self._kept, announce_first_look)
        self._keys_at: dict[str, Mapping[str, Sequence[str]]] = {}
        """By edition, so that an undo gives each row its key back."""

    def refresh(self, saved: Collection[Path] = ()) -> None:
        """Our own saves come back to us this way too, and have been read already."""
        with self._lock:
            output = self._output.absolute()
            others = [path for path in saved if not (path.name.startswith(".") or path.is_relative_to(output))]
            is_text = all(path.suffix.lower() in TEXT_FILES and path.name != "printer.yaml" for path in others)
            if not (saved and self._last and is_text and text_files(self.folder) == self._last.reading.files):
                self._read()

    def _read(self, keys: Mapping[str, Sequence[str]] | None = None, may_move_again: bool = False) -> None:
        last = self._last.reading if self._last else None
        redraw = in_ink(print_options(self._printing, Report()).ink)
        with nullcontext() if may_move_again else self.first_look.offering(redraw):
            reading = read_game(self.folder, self.settings, self._printing, last, self._kept)
        remembered = self._keys_at.pop(reading.edition, {})
        reading.take_keys(last.keyed if last else {}, keys or remembered)
        self._keys_at[reading.edition] = {name: reading.keys(name) for name in reading.keyed}
        if len(self._keys_at) > MOST_STEPS:
            del self._keys_at[next(iter(self._keys_at))]
        self._last = Shown(reading, redraw, self._last)
        self._changed()

    @property
    def shown(self) -> Shown:
        if self._last is None:
            with self._lock:
                if self._last is None:
                    self._read()
        assert self._last
        return self._last

    @property
    def reading(self) -> Reading:
        return self.shown.reading

    def in_turn(self) -> AbstractContextManager[object]:
        """No edit is made meanwhile."""
        return self._lock

    @contextmanager
    def undoably(self, label: str, folder: Path, paths: Sequence[Path]) -> Iterator[None]:
        """For a command that writes these files by itself. They lie in `folder`, which needn't be the game's."""

        def contents() -> list[bytes | None]:
            return [path.read_bytes() if path.is_file() else None for path in paths]

        before = contents()
        try:
            yield
        finally:
            with self._lock:
                self._history.remember(label, list(map(Replacement, paths, before, contents())), folder)
                self._read()

    def state(self, wanted: Mapping[str, str]) -> dict[str, Any]:
        with self._lock:
            return self._state(wanted)

    def edit(self, edit: Edit, sent: dict[str, Any]) -> dict[str, Any]:
        with self._lock:
            return self._edit(edit, sent)

    def undo(self) -> dict[str, Any]:
        return self._travel(self._history.undo)

    def redo(self) -> dict[str, Any]:
        return self._travel(self._history.redo)

    def _state(self, wanted: Mapping[str, str]) -> dict[str, Any]:
        """With the face that is asked for: by its item's key or id, or if that has gone, by its place in the set."""
        state, history = dict(self.shown.state), self._history
        state["undo"], state["redo"] = (steps[-1].label if steps else None for steps in (history.done, history.undone))
        state["readOnly"], state["face"] = self._why_read_only(), None
        if sets := state["game"] and state["game"]["sets"]:
            chosen = next((each for each in sets if each["name"] == wanted.get("set")), sets[0])
            items = chosen["items"] or [{"id": "", "key": ""}]
            nearest = items[min(_whole_number(wanted.get("index", "")), len(items) - 1)]
            item = next((each for each in items if wanted.get("item") in (each["key"], each["id"])), nearest)
            side = "back" if wanted.get("side") == "back" else "front"
            face = self.shown.face(chosen["name"], item["id"], side, _whole_number(wanted.get("page", "")))
            state["face"] = {"set": chosen["name"], "item": item["id"], "key": item["key"], "side": side, **face}
            self.first_look.on_stage = state["face"]
        return state

    def _why_read_only(self) -> str:
        if self.folder.is_relative_to(SHIPPED_GAMES) and SHIPPED_GAMES.parent != Path.cwd():
            command = f"cheesepress new my-game --from {self.folder.name}"
            return f"This game is part of cheesepress, and an upgrade would undo your work. Edit a copy: {command}"
        if self._printing.get("language"):
            return "This is a translation, whose words aren't the game's own. To edit the game, leave out --language."
        if self.reading.composed and "game.yaml" not in (path.name.lower() for path in self.reading.files):
            return f"There is no game.yaml to change. Make one with: cheesepress new my-game --from {self.folder.name}"
        return ""

    def _edit(self, edit: Edit, sent: dict[str, Any]) -> dict[str, Any]:
        if reason := self._why_read_only():
            raise Refusal(reason)
        if text_files(self.folder) != self.reading.files:
            self._read()
        before, answers, last_step = self.shown, sent.pop("answers", []), self._history.latest
        if sent.pop("edition", None) != before.reading.edition and edit.rests_on_the_whole_game(sent):
            raise Refusal(_CHANGED, HTTPStatus.CONFLICT)
        if sent.get("item"):
            sent["item"] = before.reading.item_id(str(sent.get("set")), str(sent["item"]))
            if sent["item"] is None:
                raise Refusal("That card isn't there any more.")
        page = _whole_number(str(sent.pop("page", "")))

        def saved(**changed: object) -> Draft:
            draft = Draft(before.reading, answers if isinstance(answers, list) else [])
            self._history.do(edit.make(draft, sent | changed), draft.replacements())
            self._read(draft.keys, may_move_again=bool(draft.moved_by))
            return draft

        def take_back() -> None:
            if self._history.latest is not last_step:
                self._history.take_back()

        def move_instead(edges: list[float]) -> None:
            take_back()
            saved(edges=edges)

        draft = saved()
        try:
            for review in reversed(draft.reviews):
                review(before.reading, self.reading)
        except Refusal:
            take_back()
            self._read()
            raise
        if draft.moved_by and (
            start := before.spot(*(at := (str(sent.get("item")), sent["side"], page, sent["element"])))
        ):
            draft.note(land(start, draft.moved_by, lambda: self.shown.spot(*at), move_instead))
        return {"edition": self.reading.edition, **draft.result}

    def _travel(self, step: Callable[[], None]) -> dict[str, Any]:
        with self._lock:
            step()
            self._read()
            return {"edition": self.reading.edition}


def _whole_number(text: str) -> int:
    return int(text[:9]) if text.isdecimal() else 0
