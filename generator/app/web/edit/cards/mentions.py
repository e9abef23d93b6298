"""Carrying a new name into whatever names a column or a set. `proof.py` then checks the result."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from generator.app.web.edit.cards import naming
from generator.app.web.edit.design.looks import layout_name
from generator.app.web.edit.draft import Draft, as_data
from generator.app.web.routes import Refusal
from generator.base.diagnostics import Problem, Report
from generator.content.names import field_name
from generator.content.read.tables import TEXT_TABLES
from generator.content.tree import Map, Seq, Tree
from generator.layout.layouts import Layouts

_PROSE = ("message", "hint", "title")
_LAYOUT_FORMULAS = ("when", "repeat")
_CHECK_FORMULAS = ("where", "every", "by", "field", "unique", "sum")


def translations(draft: Draft) -> list[Path]:
    folder = draft.reading.folder / "languages"
    return [path for path in draft.reading.files if path.parent == folder and path.suffix in (".yaml", ".yml")]


def _rulebooks(draft: Draft) -> list[Path]:
    return [path for path in draft.reading.files if re.fullmatch(r"rulebook.*\.md", path.name, re.IGNORECASE)]


def _game_files(draft: Draft) -> list[Path]:
    """game.yaml, and those that it includes."""

    def files(tree: Tree, depth: int) -> set[str]:
        inside = tree.values() if isinstance(tree, Map) else tree if isinstance(tree, Seq) else ()
        return {tree.place.file}.union(*(files(each, depth - 1) for each in inside if depth))

    paths = {Path(file).absolute() for file in files(draft.reading.tree, 2)}
    return sorted(paths.intersection(draft.reading.files))


def _layout_files(draft: Draft, set: str) -> list[Path]:
    item_set, layouts = draft.reading.item_set(set), Layouts(draft.reading.game.folder, Report())
    names = {layout_name(item_set, item, side) for item in (None, *item_set.items) for side in ("front", "back")}
    found: list[Path] = []
    for name in filter(None, names):
        with suppress(Problem):  # A ready-made picture.
            found += layouts.written(name, item_set.spec.kind)[0]
    return sorted({path.absolute() for path in found}.intersection(draft.reading.files))


def _rewrite(draft: Draft, files: list[Path], change: Callable[[str], str]) -> list[Path]:
    """Gives those that it changed."""
    changed = {file: new for file in files if (new := change(draft.text(file))) != draft.text(file)}
    for file, text in changed.items():
        draft.write(file, text)
    return list(changed)


def _column_in_rulebook(draft: Draft, set: str, old: str, new: str, text: str) -> str:
    """A quote about another set is left alone. One that names no set may be about either."""
    others = [each for each in draft.reading.game.sets.values() if each.name != set]

    def change(quote: str) -> str:
        def names(name: str) -> bool:
            return naming.set_in_quotes(quote, name, "_") != quote

        changed = naming.in_quotes(quote, old, new)
        if quote.strip("{} ") == old or (not names(set) and any(names(each.name) for each in others)):
            return quote
        if changed != quote and not names(set):
            _refuse_if_shared(draft, set, old, "the rulebook")
        return changed

    return naming.each_quote(text, change)


def _refuse_if_shared(draft: Draft, set: str, field: str, where: str) -> None:
    for other in draft.reading.game.sets.values():
        if other.name != set and field in other.field_names:
            raise Refusal(f"{other.title} has a column '{field}' too, and we can't tell which is meant in {where}.")


def rulebooks_naming(draft: Draft, set: str, field: str = "") -> list[Path]:
    def changed(text: str) -> str:
        return _column_in_rulebook(draft, set, field, "_", text) if field else naming.set_in_quotes(text, set, "_")

    return [file for file in _rulebooks(draft) if changed(draft.text(file)) != draft.text(file)]


def follow_column(draft: Draft, set: str, old: str, new: str) -> list[Path]:
    """Gives the files that named it."""
    play = as_data(draft.reading.tree.get("play"))
    groups = ("piles", "counters", "formulas", "verbs")
    declared = [name for group in groups for name in play.get(group) or ()] if isinstance(play, dict) else []
    phrases = [name for name in declared if old in name.split() and name != old]

    def in_rules(path: naming.Path, text: str, is_key: bool) -> str:
        if path[-1] in _PROSE or (is_key and len(path) < 3) or (is_key and len(path) == 3 and path[1] in groups[:2]):
            return text
        mark = text[:1] if is_key and text[:1] in "'\"" else ""
        changed = mark + naming.in_formula(text[len(mark) : len(text) - len(mark)], old, new, phrases) + mark
        if changed != text:
            _refuse_if_shared(draft, set, old, "the rules")
            if clash := {old, new}.intersection(declared):
                raise Refusal(f"The rules use '{min(clash)}' for something else too. Rename that first, in Rules.")
        return changed

    def in_game(checks: list[object], path: naming.Path, text: str, is_key: bool) -> str:
        match path:
            case ("play", *_):
                return in_rules(path, text, is_key)
            case ("checks", int(at), key, *_) if key in _CHECK_FORMULAS and _is_about(checks[at], set):
                return naming.in_formula(text, old, new)
            case ("sets", name, "defaults") | ("sets", name, "items", str()) if name == set and is_key:
                return new if field_name(text) == old else text
            case ("sets", name, *_) if name == set:
                return naming.in_quotes(text, old, new)
        return text

    def in_game_file(text: str) -> str:
        checks = naming.data_of(text).get("checks") or []
        return naming.in_yaml(text, partial(in_game, checks))

    def in_layout(path: naming.Path, text: str, is_key: bool) -> str:
        if is_key:
            return new if path == ("defaults",) and field_name(text) == old else text
        is_formula = path[-1] in _LAYOUT_FORMULAS and "{{" not in text
        return naming.in_formula(text, old, new) if is_formula else naming.in_quotes(text, old, new)

    def in_translation(text: str) -> str:
        """Its phrases, and the originals in its comments, quote the column as the game does."""
        if naming.in_quotes(text, old, new) != text:
            _refuse_if_shared(draft, set, old, "a translation")
        return naming.in_quotes(in_game_file(text), old, new)

    return [
        *_rewrite(draft, _layout_files(draft, set), lambda text: naming.in_yaml(text, in_layout)),
        *_rewrite(draft, _game_files(draft), in_game_file),
        *_rewrite(draft, translations(draft), in_translation),
        *_rewrite(draft, _rulebooks(draft), partial(_column_in_rulebook, draft, set, old, new)),
    ]


def _is_about(check: object, set: str) -> bool:
    given = check.get("set") if isinstance(check, dict) else None
    return set in (given if isinstance(given, list) else [given])


def follow_set(draft: Draft, old: str, new: str) -> None:
    def in_game(path: naming.Path, text: str, is_key: bool) -> str:
        text = naming.set_in_formula(text, old, new)
        if is_key:
            return new if path == ("sets",) and text.strip("'\"") == old else text
        match path:
            case ("checks", _, "set", *_) | ("players", "each") | ("sets", _, "holds" | "for_each" | "combine", *_):
                return new if text == old else text
            case ("play", group, _, *_) if group not in ("steps", "verbs", "formulas", "ending", "needs", "winner"):
                return naming.as_word(text, old, new)
            case ("examples", *_) | ("play", *_):
                return re.sub(rf"(?<![\w/-]){re.escape(old)}/(?=\w)", f"{new}/", text)
        return text

    _rewrite(draft, [*_game_files(draft), *translations(draft)], lambda text: naming.in_yaml(text, in_game))
    layouts = sorted({file for name in draft.reading.game.sets for file in _layout_files(draft, name)})
    _rewrite(draft, layouts, lambda text: naming.set_in_formula(text, old, new))
    # Tables are left to `proof.py`, since each may have an encoding of its own.
    texts = [path for path in draft.reading.files if path.suffix.lower() not in TEXT_TABLES]
    quoting = [path for path in texts if b"{" in draft.reading.files[path]]
    _rewrite(draft, quoting, lambda text: naming.set_in_quotes(text, old, new))
