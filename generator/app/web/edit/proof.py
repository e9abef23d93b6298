"""Showing that an edit broke nothing, by comparing the game with how it was. Each is one of a draft's reviews."""

from collections import Counter

from generator.app.web.edit.reading import Reading
from generator.app.web.routes import Refusal
from generator.base.diagnostics import Diagnostic


def new_errors(before: Reading, after: Reading) -> list[Diagnostic]:
    """They are told apart by their codes, since an old one may be worded with a new name."""
    old, now = ([each for each in reading.report if each.severity == "error"] for reading in (before, after))
    codes = Counter(each.code for each in now) - Counter(each.code for each in old)
    messages = {each.message for each in old}
    return sorted((each for each in now if each.code in codes), key=lambda each: each.message in messages)


def require_sound(refused: str, before: Reading, after: Reading) -> None:
    for error in new_errors(before, after):
        where = f" in {after.name_of(error.file)}" if error.file else ""
        raise Refusal(f"{refused}, since the game needs it{where}. It would have this error: {error.message}")


def require_same_faces(refused: str, before: Reading, after: Reading) -> None:
    require_sound(refused, before, after)
    for id, part in before.parts.items():
        now = after.parts.get(id)
        faces = [(part.front, now.front), (part.back, now.back)] if now else []
        if any((old and old.drawing.digest) != (new and new.drawing.digest) for old, new in faces):
            raise Refusal(f"{refused}, since {part.name} would then look different.")
