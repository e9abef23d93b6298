"""A small working game, for one that has no rules yet."""

from generator.app.web.edit.draft import Draft
from generator.app.web.edit.reading import Reading
from generator.app.web.routes import Refusal
from generator.base.resources import TEMPLATES
from generator.content.editing import yaml_edits
from generator.content.names import numbered


def _deck(reading: Reading) -> str | None:
    return next((name for name, each in reading.game.sets.items() if each.spec.kind == "card" and each.count), None)


def why_not(reading: Reading) -> str:
    if reading.composed is None:
        return "The game can't be read. Mend its mistake under Files first."
    if "play" in reading.game.tree:
        return "The game already has something called 'play'. Look for it under Files."
    if reading.game.spec.engine:
        return "This game is played by a program of its own, so it has no steps to change here."
    return "" if _deck(reading) else "Rules begin with a deck, so add some cards on the Cards tab first."


def begin_rules(draft: Draft) -> str:
    reading = draft.reading
    if reason := why_not(reading):
        raise Refusal(reason)
    name = next(f"{stem}.yaml" for stem in numbered("play") if not reading.game.folder.find(f"{stem}.yaml"))
    template = (TEMPLATES / "web/edit/rules/beginning.yaml").read_text(encoding="utf-8")
    text = template.partition("\n")[2]  # Its first line names a schema by a path that holds only among the templates.
    text = yaml_edits.with_value(text, ["play", "piles", "deck", "starts_with"], _deck(reading))
    draft.add_file(reading.folder / name, text.encode())

    file = reading.game.folder.need("game.yaml")
    if "players" not in reading.tree:
        draft.set(file, ["players"], {"min": "2", "max": "4"})
    written = yaml_edits.found(draft.text(file), ["include"])
    included = written.data() if written else None
    if isinstance(included, list):
        draft.set(file, ["include", len(included)], name)
    else:
        draft.set(file, ["include"], [included, name] if included else [name])
    return "Begin the rules"
