"""Showing that a rename or a removal broke nothing, by comparing the game with how it was."""

from collections import Counter

from generator.app.web.edit.reading import Reading


def new_fault(before: Reading, after: Reading, refused: str) -> str:
    """Errors are told apart by their codes, since an old one may be worded with the new name."""
    old = [each for each in before.report if each.severity == "error"]
    now = [each for each in after.report if each.severity == "error"]
    codes = Counter(each.code for each in now) - Counter(each.code for each in old)
    messages = {each.message for each in old}
    new = sorted((each for each in now if each.code in codes), key=lambda each: each.message in messages)
    if not new:
        return ""
    where = f" in {after.name_of(new[0].file)}" if new[0].file else ""
    return f"{refused}, since the game needs it{where}. It would have this error: {new[0].message}"


def changed_face(before: Reading, after: Reading, refused: str) -> str:
    for id, part in before.parts.items():
        now = after.parts.get(id)
        faces = [(part.front, now.front), (part.back, now.back)] if now else []
        if any((old and old.drawing.digest) != (new and new.drawing.digest) for old, new in faces):
            return (
                f"{refused}, since {part.name} would then look different. "
                "Its look is built in, or is shared with another set, and needs the column under this name."
            )
    return ""
