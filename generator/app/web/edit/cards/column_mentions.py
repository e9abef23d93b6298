"""Carrying a column's new name into whatever names it. `proof.py` then checks the result."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from generator.app.web.edit.cards import naming
from generator.app.web.edit.cards.mentions import game_files, layout_files, rewrite, rulebooks, translations
from generator.app.web.edit.cards.written_set import WrittenSet
from generator.app.web.edit.design.looks import SideLook, extended, layout_name, renamed_columns, text_of
from generator.app.web.edit.draft import Draft, as_data
from generator.app.web.routes import Refusal
from generator.base.diagnostics import Problem, Report
from generator.content.editing import yaml_edits
from generator.content.game import ItemSet
from generator.content.names import field_name
from generator.content.tree import Scalar
from generator.layout.layouts import Layouts
from generator.play.rules.reading.words import name_key

_PROSE = ("message", "hint", "title")
_LAYOUT_FORMULAS = ("when", "repeat")
_CHECK_FORMULAS = ("where", "every", "by", "field", "unique", "sum")
_DECLARING = ("piles", "counters", "formulas", "verbs")


class ColumnRenaming:
    def __init__(self, draft: Draft, set: str, old: str, new: str) -> None:
        self._draft, self._game, self._set, self._old, self._new = draft, draft.reading.game, set, old, new
        self._sharers = [each for each in self._game.sets.values() if each.name != set and old in each.field_names]
        rules = draft.reading.rules
        played = {kind.set for kind in rules.kinds} if rules else self._game.sets
        self._sharers_in_play = [each for each in self._sharers if each.name in played]
        self._holding_steps = {column for column, _ in rules.effects} if rules else ()
        play = as_data(draft.reading.tree.get("play"))
        groups = [play.get(group) or () for group in _DECLARING] if isinstance(play, dict) else []
        self._declared = [name for names in groups for name in names]

    def follow(self) -> list[Path]:
        """Before the column itself is renamed. Gives the files that named it."""
        draft = self._draft
        self._follow_in_cells()
        files = [
            *self._follow_in_looks(),
            *rewrite(draft, layout_files(draft), self._in_any_layout),
            *rewrite(draft, game_files(draft), self._in_game_file),
            *rewrite(draft, translations(draft), self._in_translation),
            *rewrite(draft, rulebooks(draft), self.in_rulebook),
        ]
        return list(dict.fromkeys(files))

    def _unless_shared(self, text: str, changed: str, where: str, sharers: list[ItemSet]) -> str:
        for other in sharers if changed != text else ():
            raise Refusal(f"{other.title} has a column '{self._old}' too, and we can't tell which is meant in {where}.")
        return changed

    def _follow_in_cells(self) -> None:
        """A row may quote its own cells, and any set's may hold steps."""

        def changed(set: str, field: str, text: str) -> str:
            if name_key(field) in self._holding_steps:
                return self._in_steps(text)
            return naming.in_quotes(text, self._old, self._new) if set == self._set else text

        for name in self._game.sets:
            written, cells = WrittenSet(self._draft, name), dict[str, dict[str, str]]()
            for key, row in written.rows.items():
                for field, text in row.items():
                    if isinstance(text, Scalar) and (new := changed(name, field, text)) != text:
                        cells.setdefault(key, {})[field] = new
            written.change(cells)

    def _looks(self, item_set: ItemSet) -> Iterator[SideLook]:
        layouts, items = Layouts(self._game.folder, Report()), reversed(item_set.items or (None,))
        uses = {(side, layout_name(item_set, item, side)): item for item in items for side in ("front", "back")}
        for (side, name), item in uses.items():
            with suppress(Problem):  # A ready-made picture.
                yield from [SideLook(item_set, item, side, layouts, name)] if name else ()

    def _follow_in_looks(self) -> Iterator[Path]:
        """A layout that is built in, or serves another set's column too, is handed the column under its old name."""
        draft, looks = self._draft, list(self._looks(self._game.sets[self._set]))
        shared = {file for each in self._sharers for look in self._looks(each) for file in look.files}
        own = {file for look in looks for file in look.files if file in draft.reading.files} - shared
        for look in looks:
            for file in look.files if renamed_columns(look.layout).get(self._new) == self._old else ():
                if file in own and yaml_edits.found(draft.text(file), ["defaults", self._new]):
                    draft.remove(file, ["defaults", self._new])  # It is going back to that name.
                    yield file
        yield from rewrite(draft, sorted(own), self._in_own_layout)
        for look in looks:
            texts = (text_of(draft, file) for file in look.files if file not in own)
            if any(self._in_own_layout(text) != text for text in texts):
                blank = look.at(["defaults", self._old])
                fallback = f" | default({_as_formula(blank)})" if isinstance(blank, Scalar) and blank else ""
                file = look.files[0] if look.files[0] in own else extended(draft, look)
                draft.set(file, ["defaults", self._old], f"{{{{ {self._new}{fallback} }}}}")
                yield file

    def _in_own_layout(self, text: str) -> str:
        def change(path: naming.Path, text: str, is_key: bool) -> str:
            if is_key:
                return self._new if path == ("defaults",) and field_name(text) == self._old else text
            is_formula = path[-1] in _LAYOUT_FORMULAS and "{{" not in text
            return (naming.in_formula if is_formula else naming.in_quotes)(text, self._old, self._new)

        return naming.in_yaml(text, change)

    def _in_any_layout(self, text: str) -> str:
        """One that goes through the set, as with `repeat: {room: sets.cards}`, names the column as room.floor."""
        whole_set = rf"sets\.{re.escape(self._set)}\b"
        names = re.findall(rf"""(\w+)(?::| in) +['"]?{whole_set}""", text)
        text = re.sub(rf"{whole_set}.*", lambda found: naming.as_argument(found[0], self._old, self._new), text)
        if not names:
            return text
        return re.sub(rf"\b({'|'.join(names)})\.{re.escape(self._old)}\b", rf"\g<1>.{self._new}", text)

    def _in_steps(self, text: str) -> str:
        phrases = [name for name in self._declared if self._old in name.split() and name != self._old]
        changed = naming.in_steps(text, self._old, self._new, phrases)
        self._unless_shared(text, changed, "the rules", self._sharers_in_play)
        if changed != text and (clash := {self._old, self._new}.intersection(self._declared)):
            raise Refusal(f"The rules use '{min(clash)}' for something else too. Rename that first, in Rules.")
        return changed

    def _in_rules(self, path: naming.Path, text: str, is_key: bool) -> str:
        is_name = is_key and (len(path) < 3 or (len(path) == 3 and path[1] in ("piles", "counters")))
        if is_name or path[-1] in _PROSE:
            return text
        mark = text[:1] if is_key and text[:1] in "'\"" else ""
        return mark + self._in_steps(text[len(mark) : len(text) - len(mark)]) + mark

    def _in_game(self, checks: list[object], path: naming.Path, text: str, is_key: bool) -> str:
        match path:
            case ("play", *_):
                return self._in_rules(path, text, is_key)
            case ("checks", int(at), key, *_) if key in _CHECK_FORMULAS and _is_about(checks[at], self._set):
                return naming.in_formula(text, self._old, self._new)
            case ("sets", name, "defaults") | ("sets", name, "items", str()) if name == self._set and is_key:
                return self._new if field_name(text) == self._old else text
            case ("sets", name, *_) if name == self._set:
                return naming.in_quotes(text, self._old, self._new)
        return text

    def _in_game_file(self, text: str) -> str:
        return naming.in_yaml(text, partial(self._in_game, naming.data_of(text).get("checks") or []))

    def _in_translation(self, text: str) -> str:
        """Its phrases, and the originals in its comments, quote the column as the game does."""
        self._unless_shared(text, naming.in_quotes(text, self._old, self._new), "a translation", self._sharers)
        return naming.in_quotes(self._in_game_file(text), self._old, self._new)

    def in_rulebook(self, text: str) -> str:
        """A quote about another set is left alone. One that names no set may be about either."""

        def change(quote: str) -> str:
            named = [name for name in self._game.sets if naming.set_in_quotes(quote, name, "_") != quote]
            if quote.strip("{} ") == self._old or (named and self._set not in named):
                return quote
            changed = naming.in_quotes(quote, self._old, self._new)
            return changed if named else self._unless_shared(quote, changed, "the rulebook", self._sharers)

        return naming.each_quote(text, change)


def _as_formula(default: str) -> str:
    whole = re.fullmatch(r"\{\{([^{}]*)\}\}", default)
    return whole[1].strip() if whole else json.dumps(str(default), ensure_ascii=False)


def _is_about(check: object, set: str) -> bool:
    given = check.get("set") if isinstance(check, dict) else None
    return set in (given if isinstance(given, list) else [given])
