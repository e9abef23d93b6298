"""A language's file and columns, laid over the game as it was written."""

import re
from collections.abc import Collection, Sequence
from copy import copy

from generator.base.diagnostics import Place, Report, choices, listing
from generator.base.language.phrasebook import PHRASES, Language, catalogue
from generator.content.game import Game
from generator.content.items import named_fields
from generator.content.names import field_name, tidy_name
from generator.content.quoting.bilingual import as_original
from generator.content.quoting.values import typed
from generator.content.ready.picture_folders import PICTURES
from generator.content.schema import YIELDING_KEYS
from generator.content.translation.figures import report_outdated_figures, warn_of_figures
from generator.content.translation.item_entries import cards_of, fields_of
from generator.content.translation.languages import column_ending
from generator.content.translation.list_entries import entry_name, entry_names, numbers_of
from generator.content.translation.phrases import by_phrase, read_language_file, read_phrases, warn_of_lost_quotes
from generator.content.translation.review import Review
from generator.content.tree import Map, Scalar, Seq, Tree, bilingual, formatted_number, key_place, mapping, scalar, seq

KeyPath = tuple[str, ...]

_FIXED_KEYS = ("format", "engine", "include", "players", "checks", "language")
_FIXED_FIELDS = ("id", "copies", "playtest", "min_players")
_OF_A_SET = ("title", "items", "defaults", "combine", "for_each", "front", "back", "side")
# These name a file or a colour. A translation that gives one means it to be used, and not to be read.
_NOT_WORDS = ("front", "back", "side", "image", "icon", "picture", "font", "colour")
_PICTURE_FILES = (*PICTURES, ".tif", ".tiff", ".pdf")


class Translation:
    def __init__(self, game: Game, code: str, report: Report) -> None:
        self._game, self._report, self._ending = game, report, column_ending(code)
        self._file = read_language_file(game.folder, code, report)
        self.language = Language(code, read_phrases(self._file, report), game.language)
        self._keys = {
            (name, item.group, item.number): item.key for name, each in game.sets.items() for item in each.items
        }
        self.review = Review(game, code, self._file)
        self._columns: list[tuple[str, Scalar]] = []
        self._entries: dict[str, tuple[Map, Map]] = {}
        self._pairs: list[tuple[str, Scalar]] = []
        self._strays: dict[KeyPath, dict[str, tuple[Place, str]]] = {}
        self._given: dict[str, tuple[dict[str, Map], Map]] = {}

    def over(self, tree: Map, taken: Collection[str]) -> Map:
        """All but the items, which have yet to get their ids. `taken` are the keys that an engine or a list has."""
        markup = [key for key in YIELDING_KEYS if key not in taken and key not in _FIXED_KEYS]
        result = copy(tree)
        for key in dict.fromkeys([*tree, *self._file]):
            written, given = tree.get(key), self._file.get(key)
            if key in markup:
                if merged := _merged(written, given):
                    result[key] = merged
            elif key == "sets" and isinstance(written, Map):
                result[key] = self._sets(written, self._map(given, key))
            elif written is not None and key not in _FIXED_KEYS and key != PHRASES:
                result[key] = self._laid(written, given, (key,))
            elif given and key not in (PHRASES, "format", "language"):
                self._stray((), self._file, key, [*(set(tree) - {*_FIXED_KEYS}), PHRASES])
        if "keywords" in markup and tree.get("keywords") and "keywords" not in self._file:
            message = f"The keywords have no translation into '{self.language.code}', so they won't be styled."
            hint = "List the translated words under `keywords` in the language's file."
            self._report.warning("untranslated", key_place(tree, "keywords"), message, hint)
        return result

    def _sets(self, sets: Map, given: Map) -> Map:
        result = copy(sets)
        self._find_strays(("sets",), given, sets)
        for name, written in sets.items():
            if not isinstance(written, Map) or name not in self._game.sets:
                continue
            own, path, item_set = self._map(given.get(name), name), ("sets", str(name)), self._game.sets[name]
            self._find_strays(path, own, _OF_A_SET)
            result[name] = changed = copy(written)
            if "title" not in written:
                # A title that is made from the set's name, such as Cards, may be in our catalogue.
                ours = self._game.language.is_english and catalogue(self.language.code).get(item_set.title)
                place = key_place(sets, name)
                changed["title"] = bilingual(ours, item_set.title, place) if ours else scalar(item_set.title, place)
            for key in ("title", "combine", "for_each", "front", "back", "side"):
                if key in changed or (key in own and key in _NOT_WORDS):
                    changed[key] = self._laid(changed.get(key, own.get(key, written)), own.get(key), (*path, key))
            items = self._map(own.get("items"), "items", "Give each item's id, and its fields under that.")
            defaults = fields_of(self._map(own.get("defaults"), "defaults"), item_set.field_names, self._report)
            self._find_strays((*path, "fields"), defaults, item_set.field_names.union(_FIXED_FIELDS))
            self._entries[name] = items, defaults
        return result

    def find_cards(self, set_name: str, written: Sequence[Map]) -> None:
        """Before `fields` is asked about any of the set's items."""
        (items, defaults), item_set = self._entries[set_name], self._game.sets[set_name]
        known, path = item_set.field_names.union(_FIXED_FIELDS), ("sets", set_name)
        entries = {key: fields_of(self._map(items[key], key), known, self._report) for key in items}
        ids = cards_of(entries, items, item_set, written, self.review, self._report)
        untaken = {item.key for item in item_set.items} - set(ids.values())
        for key, fields in entries.items():
            self._find_strays((*path, "fields"), fields, known)
            if key not in ids and fields:
                self._stray((*path, "items"), items, key, untaken)
        self._given[set_name] = {id: entries[key] for key, id in ids.items()}, defaults

    def fields(self, set_name: str, group: str, number: int, written: Map, shared: Tree | None) -> Map:
        """An item's own entry in the file comes first, then its column, then the file's defaults, and then a phrase."""
        key, (by_id, given_defaults) = self._keys.get((set_name, group, number), ""), self._given[set_name]
        defaults = named_fields(shared, Report()) if isinstance(shared, Map) else Map()
        own = {**by_id.get(key, {}), **by_id.get(f"{group}/{key}", {})}
        columns = {
            name.removesuffix(self._ending): value
            for name, value in written.items()
            if name.endswith(self._ending) and value != ""
        }
        result, known = copy(written), self._game.sets[set_name].field_names
        for name in dict.fromkeys([*written, *own, *given_defaults, *(each for each in columns if each in known)]):
            value = written.get(name)
            is_default = value is None or value is defaults.get(name)
            heading = next((each for each in columns if name in (each, field_name(each))), "")
            column = columns.get(heading)
            if not is_default and column is defaults.get(heading + self._ending):
                column = None
            if column and name in own and own[name] != column:
                message = f"The language's file translates '{name}' of '{set_name}' too, and comes before its column."
                self._report.note("translated-twice", self._file.place, message, "Keep one of the two.")
            given = own.get(name) or column or (given_defaults.get(name) if is_default else None)
            if isinstance(column, Scalar) and given is column and isinstance(value, Scalar):
                self._columns.append((as_original(value), column))
            for entry in (own.get(name), given_defaults.get(name) if is_default and value is not None else None):
                if isinstance(entry, Scalar) and not entry and isinstance(value, Scalar):
                    self.review.used(entry, value)
            path = ("sets", set_name, *(("defaults",) if is_default else ("items", key)), str(name))
            if name in _FIXED_FIELDS:
                if given and given != value:
                    self._refuse(given, f"'{name}' is the same in every language")
            elif value is not None and value != "":
                result[name] = self._laid(value, given, path)
            elif given and name in known:
                if isinstance(given, Scalar) and (name in own or name not in defaults):
                    self.review.used(given, "")
                result[name] = given
        return result

    def _laid(self, written: Tree, given: Tree | None, path: KeyPath) -> Tree:
        if isinstance(written, Scalar):
            return self._text(written, given, path)
        if isinstance(written, Map):
            own, result = self._map(given, path[-1]), copy(written)
            spelt = {tidy_name(key): key for key in written}
            own = mapping(
                ((spelt.get(tidy_name(key), key) if key not in written else key, own[key]) for key in own), own.place
            )
            self._find_strays(path, own, written)
            result.update({key: self._laid(value, own.get(key), (*path, str(key))) for key, value in written.items()})
            return result
        names = entry_names(written)
        if isinstance(given, Seq):
            numbered = ((entry_name(entry, number, "id"), entry) for number, entry in enumerate(given, 1))
            given = mapping(((scalar(name, entry.place), entry) for name, entry in numbered), given.place)
        own = self._map(given, path[-1], "Give a list, in the same order.")
        numbers, by_number = numbers_of(own, written, self.review), dict[int, Tree]()
        for key in own:
            if key in numbers:
                by_number[numbers[key]] = own[key]
            else:
                self._stray(path, own, key, names)
        entries = enumerate(zip(names, written, strict=True), 1)
        return seq((self._laid(each, by_number.get(n), (*path, name)) for n, (name, each) in entries), written.place)

    def _text(self, written: Scalar, given: Tree | None, path: KeyPath) -> Scalar:
        if given is not None and not isinstance(given, Scalar):
            hint = "If it starts with [ or {, put it in quotes."
            self._report.error("wrong-type", given.place, f"'{path[-1]}' must be one text, as it is in the game.", hint)
        if isinstance(given, Scalar) and path[-1] != "id":
            self.review.used(given, written)
        if not isinstance(given, Scalar) or not given.strip() or path[-1] == "id":
            return written if path[-1] in (*_NOT_WORDS, "id") else by_phrase(written, self.language, path)
        if isinstance(number := typed(written), int | float):
            if re.sub(r"\D", "", given) == re.sub(r"\D", "", written):
                return formatted_number(given, str(float(number)), given.place) if given != written else written
            if path[0] != "values" and (path[0] != "sets" or self._game.spec.engine):
                self._refuse(given, f"The game is played with {written} in every language")
                return written
            return given
        if path[-1] in _NOT_WORDS or given.lower().endswith(_PICTURE_FILES):
            return given
        self._pairs.append((as_original(written), given))
        return bilingual(given, written, given.place)

    def _refuse(self, given: Tree, reason: str) -> None:
        self._strays.setdefault(("", reason), {}).setdefault(str(given), (given.place, ""))

    def _map(self, given: Tree | None, name: str, hint: str = "Shape it as it is in game.yaml.") -> Map:
        if given and not isinstance(given, Map):
            self._report.error("wrong-type", given.place, f"'{name}' must hold names and their translations.", hint)
        return given if isinstance(given, Map) else mapping((), self._file.place)

    def _find_strays(self, path: KeyPath, given: Map, known: Collection[str]) -> None:
        for key in given:
            if key not in known:
                self._stray(path, given, key, known)

    def _stray(self, path: KeyPath, owner: Map, key: str, known: Collection[str]) -> None:
        found = self._strays.setdefault(path, {})
        found.setdefault(
            key,
            (
                key_place(owner, key),
                "Remove it, if its original has gone." if found or not known else choices(key, sorted(known)),
            ),
        )

    def finish(self) -> None:
        """Once the items have been read: one warning for each cause."""
        self.review.report_to(self._report)
        warn_of_lost_quotes(self._pairs, self._report)
        phrases = [(text, words) for text, words in self.language.phrases.items() if isinstance(words, Scalar)]
        report_outdated_figures([*self._pairs, *phrases], self._game.tree, self._report)
        warn_of_figures(self._columns, self._report)
        for path, found in self._strays.items():
            (place, hint), names = next(iter(found.values())), listing((f"'{key}'" for key in found), 25)
            if path[:1] == ("",):
                self._report.warning("not-translatable", place, f"{path[1]}, so {names} isn't used.", "Remove it.")
            else:
                where = f"among the {path[2]} of '{path[1]}'" if path[:1] == ("sets",) and path[2:] else ""
                where = where or (f"under '{'.'.join(path)}'" if path else "in the game")
                self._report.warning("unused-translation", place, f"There is no {names} to translate {where}.", hint)


def _merged(written: Tree | None, given: Tree | None) -> Tree | None:
    """Styles, keywords and tokens add to the game's own."""
    if isinstance(written, Seq) and isinstance(given, Seq):
        return seq([*written, *given], given.place)
    if isinstance(written, Map) and isinstance(given, Map):
        both = ((key, _merged(written.get(key), given.get(key))) for key in {**written, **given})
        return mapping(((key, value) for key, value in both if value is not None), given.place)
    return written if given is None else given
