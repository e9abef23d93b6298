"""A way out for a game that has outgrown one of its worked examples, which would stop its rulebook being printed."""

import re

from generator.app.web.edit.draft import Draft
from generator.app.web.edit.reading import Reading
from generator.app.web.routes import Refusal
from generator.base.diagnostics import Diagnostic
from generator.base.files.folder import RULEBOOK
from generator.content.tree import Map, Seq


def remedy_for(reading: Reading, message: Diagnostic) -> dict[str, object] | None:
    """A button for the message, with the edit that it makes."""
    for name in _written(reading) if message.code == "example-illegal" and reading.composed else ():
        if f"The example '{name}' " in message.message:
            return {"label": "Remove the example", "edit": "remove_example", "details": {"example": name}}
    return None


def remove_example(draft: Draft, example: str) -> str:
    """The rulebook stops asking for it too."""
    if example not in (written := _written(draft.reading)):
        raise Refusal("That example isn't there any more.")
    number, entry = written[example]
    draft.remove(draft.file_at(entry.place), ["examples", number])
    if rulebook := draft.reading.game.folder.find(RULEBOOK):
        call = rf"""\{{\{{\s*example\(\s*["']{re.escape(example)}["'][^{{}}]*\}}\}}"""
        draft.write(rulebook.absolute(), re.sub(call, "", draft.text(rulebook.absolute())))
    draft.note("The example is gone. Check that the rulebook still describes your game.")
    return "Remove an example"


def _written(reading: Reading) -> dict[str, tuple[int, Map]]:
    examples = reading.tree.get("examples")
    entries = enumerate(examples if isinstance(examples, Seq) else ())
    return {str(each.get("id")): (number, each) for number, each in entries if isinstance(each, Map)}
