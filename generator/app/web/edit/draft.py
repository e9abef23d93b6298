"""One edit on its way to the files. Nothing is written until all of it has been worked out."""

from collections.abc import Callable, Collection, Mapping
from http import HTTPStatus
from pathlib import Path
from typing import Any

from generator.app.web.edit.entry_keys import CHECKS
from generator.app.web.edit.reading import Reading
from generator.app.web.routes import Refusal
from generator.base.diagnostics import COMMAND_LINE, Place
from generator.base.files.folder import read_bytes
from generator.base.files.replacing import Replacement
from generator.content.editing import yaml_edits
from generator.content.editing.text_file import TextFile
from generator.content.editing.yaml_edits import KeyPath
from generator.content.quoting.values import is_template
from generator.content.tree import Map, Scalar, Tree
from generator.graphics.drawing.geometry import Point

SET_ON_THE_COMMAND_LINE = "This was given with --set, so it isn't in any file."


class Draft:
    def __init__(self, reading: Reading, answers: Collection[str] = ()) -> None:
        self.reading, self._answers = reading, answers
        self._texts: dict[Path, TextFile] = {}
        self._whole: dict[Path, Replacement] = {}
        self.result: dict[str, object] = {}
        """What the page should select next, and say."""
        self.moved_by: Point | None = None
        """How far the element that it moves should be seen to go."""
        self.keys = {name: reading.keys(name) for name in reading.keyed}
        """Of each list's entries, as the edit leaves them."""
        self.reviews: list[Callable[[Reading, Reading], None]] = []
        """Each is given the game before and after the edit, the last first. With a Refusal, the edit is taken back."""

    def note(self, words: str) -> None:
        if words:
            self.result["note"] = f"{self.result.get('note', '')} {words}".strip()

    def ask(self, question: str, answers: Mapping[str, str]) -> str:
        """The page puts the question, and sends the edit again with the key of the answer."""
        for answer in answers:
            if answer in self._answers:
                return answer
        raise Refusal(question, HTTPStatus.CONFLICT, answers=answers)

    def position(self, name: str, key: str) -> int:
        if key not in (keys := self.reading.keys(name)):
            raise Refusal(f"That {'check' if name == CHECKS else 'row'} isn't there any more.")
        return keys.index(key)

    def mind_changes(self, old: object, was: str | None, new: str) -> None:
        """`was` is what the field showed when the typing began. The rest of the game may have changed since."""
        now = str(old or "")
        if was is not None and now.split() not in (was.split(), new.split()):
            message = "This was changed elsewhere meanwhile, and saving yours would replace that."
            raise Refusal(message, HTTPStatus.CONFLICT, theirs=now)

    def file_at(self, place: Place) -> Path:
        if place.file == COMMAND_LINE.file:
            raise Refusal(SET_ON_THE_COMMAND_LINE)
        return Path(place.file).absolute()

    def text(self, path: Path, encoding: Scalar | None = None) -> str:
        if path not in self._texts:
            if path not in self.reading.files:
                raise Refusal(f"{path.name} isn't one of this game's own text files, so it can't be changed here.")
            self._texts[path] = TextFile.read(self.reading.name_of(path), self.reading.files[path], encoding)
        return self._texts[path].text

    def write(self, path: Path, text: str) -> None:
        """A file that wasn't read first is a new one."""
        self._texts[path] = self._texts.get(path, TextFile(path.name, ""))._replace(text=text)

    def add_file(self, path: Path, data: bytes) -> None:
        """The edit is refused if there is one already."""
        self._whole[path] = Replacement(path, None, data)

    def replace_file(self, path: Path, data: bytes) -> None:
        """Or adds it. Undo brings back what was there."""
        self._whole[path] = Replacement(path, self._bytes_now(path), data)

    def remove_file(self, path: Path) -> None:
        self._whole[path] = Replacement(path, self._bytes_now(path), None)

    def _bytes_now(self, path: Path) -> bytes | None:
        if path.is_symlink() or not path.resolve().is_relative_to(self.reading.folder):
            raise Refusal(f"{path.name} is a link, or is not inside the game's folder.")
        if path in self.reading.files:
            return self.reading.files[path]
        return read_bytes(path) if path.exists() else None

    def replacements(self) -> list[Replacement]:
        texts = [
            Replacement(path, self.reading.files.get(path), file.data())
            for path, file in self._texts.items()
            if path not in self._whole
        ]
        return [*self._whole.values(), *texts]

    def set(self, file: Path, path: KeyPath, value: Any) -> None:
        path = self.own(file, path)
        self.write(file, yaml_edits.with_value(self.text(file), path, value))

    def remove(self, file: Path, path: KeyPath) -> None:
        path = self.own_entry(file, path)
        self.write(file, yaml_edits.without(self.text(file), path))

    def own_entry(self, file: Path, path: KeyPath) -> KeyPath:
        """As `own`, for a change to the entry and not to its value. An alias that stands there goes with it."""
        owner = self.own(file, path[:-1])
        written = yaml_edits.found(self.text(file), owner)
        if written and not written.entry(path[-1]) and (source := written.merged(path[-1])):
            self.ask(self._shared(file, source.span.start), {"everywhere": "Change it for all of them"})
            return source.path
        return [*owner, path[-1]]

    def own(self, file: Path, path: KeyPath) -> KeyPath:
        """Where to make a change, when an anchor may share the value with others."""
        while shared := yaml_edits.borrowed(text := self.text(file), path):
            answers = {"everywhere": "Change it for all of them", "here": "Change it only here"}
            if self.ask(self._shared(file, shared.source.span.start), answers) == "everywhere":
                path = [*shared.source.path, *path[shared.depth :]]
            else:
                self.write(file, yaml_edits.with_own_copy(text, path[: shared.depth], shared.source))
        return path

    def mind_quotes(self, old: object, new: object) -> None:
        if _has_quotes(old) and not _has_quotes(new):
            written = f"“{old}”" if isinstance(old, str) else "This"
            question = f"{written} is worked out from the rest of the game. A fixed value won't follow later changes."
            self.ask(question, {"fix": "Use the fixed value" if new else "Remove it"})

    def _shared(self, file: Path, at: int) -> str:
        line = len((self.text(file)[:at] + ".").splitlines())
        return f"This is written once, on line {line} of {self.reading.name_of(file)}, and shared by other places."


def as_data(tree: Tree | None) -> Any:
    if isinstance(tree, Map):
        return {str(key): as_data(value) for key, value in tree.items()}
    return [as_data(each) for each in tree] if isinstance(tree, list) else tree and str(tree)


def _has_quotes(value: object) -> bool:
    if isinstance(value, dict | list):
        return any(map(_has_quotes, value.values() if isinstance(value, dict) else value))
    return isinstance(value, str) and is_template(value)
