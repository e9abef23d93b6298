"""The rulebook's text, and its page as it would be were that text saved."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from jinja2 import Environment

from generator.app.web.edit.draft import Draft
from generator.app.web.edit.reading import Reading
from generator.app.web.edit.shown_messages import shown_messages
from generator.app.web.routes import Refusal
from generator.app.web.serve import surviving
from generator.base.diagnostics import Problem, Report
from generator.base.files.folder import RULEBOOK, as_if_saved, read_text
from generator.base.resources import TEMPLATES
from generator.content.editing.text_file import retyped, with_plain_line_ends
from generator.kit.printer import print_options
from generator.kit.rulebook import rulebook_html

_FIRST, _REFERENCE = (TEMPLATES / "rulebook" / name for name in ("first.md", "reference.md"))


def text_of(reading: Reading) -> dict[str, Any] | None:
    """None if it can't be read, which mustn't keep the files from being mended."""
    with suppress(Problem, Refusal):
        file = reading.game.folder.find(RULEBOOK)
        return {"text": with_plain_line_ends(read_text(file)) if file else _first_text(reading), "isOwn": bool(file)}
    return None


def _quoting(helper: str) -> Callable[..., str]:
    def quote(*arguments: str) -> str:
        return "{{ " + helper + "(" + ", ".join(repr(str(each)) for each in arguments) + ") }}"

    return quote


def _first_text(reading: Reading) -> str:
    """The first rulebook with its conditions settled. Its quotes stay, so it goes on following the game."""
    assert reading.composed
    game, loaded = reading.game, reading.composed.loaded
    in_words = loaded.engine.in_words if loaded.engine and loaded.setup is not None else None
    sections = in_words(game, loaded.setup) if in_words else {}

    def rules_in_words(section: str) -> str:
        return _quoting("rules_in_words")(section) if list(sections.get(section, ())) else ""

    jinja = Environment(trim_blocks=True)
    jinja.filters |= {"say": game.say, "total": lambda items: sum(item.copies for item in items)}
    jinja.tests["given"] = lambda value: bool(value)
    text = jinja.from_string(read_text(_FIRST if in_words else _REFERENCE)).render(
        {name: _quoting(name) for name in ("parts", "figure", "table", "other_examples")},
        rules_in_words=rules_in_words,
        all_sets=[{"name": name, "title": each.title, "kind": each.spec.kind} for name, each in game.sets.items()],
        sets={name: each.items for name, each in game.sets.items()},
        play=game.tree.get("play"),
        examples=game.tree.get("examples"),
    )
    return re.sub(r"\n{3,}", "\n\n", text).strip() + "\n"


def try_text(reading: Reading, printing: Mapping[str, str], text: str) -> dict[str, Any]:
    """The page is None after an error."""
    own, report, page = reading.game.folder.find(RULEBOOK), Report(), None
    assert reading.composed
    files = [own] if own else [_FIRST, _REFERENCE]
    with surviving(report), as_if_saved(dict.fromkeys(files, text)):
        page = rulebook_html(reading.composed, print_options(printing, report), report, or_reference=True)
    messages, names = shown_messages(reading, report), [reading.name_of(each) for each in files]
    return {
        "page": page,
        "messages": [each | {"file": RULEBOOK} if each["file"] in names else each for each in messages],
    }


def set_rulebook(draft: Draft, value: str, was: str | None = None) -> str:
    if file := draft.reading.game.folder.find(RULEBOOK):
        draft.mind_changes(with_plain_line_ends(draft.text(file)), was, value)
        draft.write(file, retyped(draft.text(file), value))
    else:
        draft.write(draft.reading.folder / RULEBOOK, value)
    return "Change the rulebook"
