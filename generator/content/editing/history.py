"""Undo and redo, by keeping each file's bytes from before and after."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from generator.base import limits
from generator.base.files.replacing import Replacement, replace_designers_files

MOST_STEPS = 500
_MOST_BYTES = 4 * limits.BINARY_FILE_BYTES


class EditStep(NamedTuple):
    label: str
    files: Sequence[Replacement]
    folder: Path
    """They all lie inside it."""


class EditHistory:
    def __init__(self, game: Path) -> None:
        self._game = game
        self.done: list[EditStep] = []
        self.undone: list[EditStep] = []
        self._were_undone: list[EditStep] = []

    @property
    def latest(self) -> EditStep | None:
        return self.done[-1] if self.done else None

    def do(self, label: str, files: Sequence[Replacement]) -> None:
        if files := [each for each in files if each.before != each.after]:
            replace_designers_files(self._game, files)
            self.remember(label, files, self._game)

    def remember(self, label: str, files: Sequence[Replacement], folder: Path) -> None:
        """A change that has been written already."""
        if files := [each for each in files if each.before != each.after]:
            self.done.append(EditStep(label, files, folder))
            self._were_undone, self.undone = self.undone, []
            while len(self.done) > MOST_STEPS or self._size() > _MOST_BYTES:
                del self.done[0]

    def undo(self) -> None:
        if self.done:
            _, files, folder = self.done[-1]
            replace_designers_files(folder, [Replacement(each.path, each.after, each.before) for each in files[::-1]])
            self.undone.append(self.done.pop())

    def take_back(self) -> None:
        """As if the latest step had never been made, so what could be redone before it can be again."""
        self.undo()
        self.undone = self._were_undone

    def redo(self) -> None:
        if self.undone:
            replace_designers_files(self.undone[-1].folder, self.undone[-1].files)
            self.done.append(self.undone.pop())

    def _size(self) -> int:
        return sum(len(each.before or b"") + len(each.after or b"") for step in self.done for each in step.files)
