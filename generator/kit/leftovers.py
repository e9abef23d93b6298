"""Whatever a designer gives us is used, or is named. It may be kept for later, so most of these are notes."""

import re
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path, PurePosixPath

from generator.base.diagnostics import Place, Report, listing
from generator.base.files.folder import Folder, shown
from generator.content.game import Item, ItemSet
from generator.content.names import BASIC_FIELDS, field_name
from generator.content.read.cut_texts import keys_after_commas, note_cut_texts, report_cut_texts
from generator.content.spreadsheets import tables_of
from generator.content.translation.languages import column_language, languages_with_files
from generator.content.tree import key_place
from generator.kit.composing import Composed
from generator.kit.translations import report_gaps, report_unused_phrases

_MAY_MEAN_COPIES = (
    r"(number_of_|num_|no_of_)?(amount|amt|number|num|no|nr|n|#|x|cnt|copy|copies|cards|prints?|total|freq(uency)?)"
    r"|how_many|(card|deck|print)_(count|qty|quantity)|in_deck|anzahl|aantal|antal|cantidad|nombre|quantit[éeà]|qt[ée]"
)
_MAY_NUMBER_THE_ITEMS = r"number|num|no|nr|n|#|x|total|nombre"
_PAPERWORK = r"licen[cs]e|\b(ofl|copying|copyright|read ?me|credits|authors|fontlog|notice|attribution)\b"
_PAPERWORK_ENDINGS = ("", ".txt", ".md", ".pdf", ".rtf", ".htm", ".html")
_FONT_STYLE = re.compile(r"-(regular|bold|italic|bolditalic)$")
_HOW_TO_USE = {
    "art": "To show a picture, give its name as an item's `image` or `icon`, or as a layout's `picture`.",
    "layouts": "To use a layout, give its name as a set's `front` or `back`. Its file must end in .yaml.",
    "fonts": "To use a font, give its name as `font` in a layout.",
}
_MOST_NAMED = 200


def note_leftovers(composed: Composed, report: Report, translations: Sequence[Composed] | None = None) -> None:
    """For when all has been read, the rulebook too. After an error that isn't so, and nothing is said.

    A file may be for another language, so in a game that has any, files are named only given all its `translations`.
    """
    if not report.has_errors:
        game = composed.game
        report_gaps(game, report)
        report_unused_phrases(game, report)
        if game.language.source:
            return
        everyone = [composed, *(translations or ())]
        found = {path for each in everyone for path in each.game.folder.found - each.studio.fonts.only_searched()}
        for item_set in game.sets.values():
            _note_fields(item_set, bool(game.spec.engine), report)
        for under in _HOW_TO_USE if translations is not None or not languages_with_files(game) else ():
            _note_files(game.folder, under, found, report)


def _note_fields(item_set: ItemSet, has_engine: bool, report: Report) -> None:
    printed = [item for item in item_set.items if item.copies]
    read = item_set.fields_read.union(*{item.fields.modelled for item in item_set.items})
    read |= {name for name in item_set.field_names - read if column_language(name, item_set.field_names)}
    read |= {field_name(key) for table in tables_of(item_set.tree) for key in table.hidden_columns}
    first_with = {}
    for item in printed:
        for name, value in item.fields.items():
            if value != "" and name not in read and name not in first_with:
                first_with[str(name)] = item
    if not first_with:
        return
    unread = [key for key in keys_after_commas(item_set.tree) if field_name(key) in first_with]
    report_cut_texts(unread if has_engine else (), report)
    note_cut_texts(unread, report)
    names, first = list(first_with), next(iter(first_with))
    what = "field" if len(names) == 1 else "fields"
    quoted = listing((f"'{name}'" for name in names), _MOST_NAMED)
    message = f"Nothing prints or reads the {what} {quoted} of '{item_set.name}'."
    counts = [name for name in names if re.fullmatch(_MAY_MEAN_COPIES, name) and "copies" not in item_set.field_names]
    counts = [name for name in counts if all(str(item.fields.get(name) or 0).strip().isdecimal() for item in printed)]
    # An engine may read a field without saying so.
    if not has_engine and (doubtful := [each for each in counts if may_count(each, _numbers(each, printed))]):
        name = doubtful[0]
        message = f"Nothing reads the field '{name}' of '{item_set.name}'. Is '{name}' how many to print?"
        hint = "If it is, rename it to 'copies'. If not, give the set this line: defaults: {copies: 1}"
        report.error("unread-count", key_place(first_with[name].fields, name), message, hint)
        return
    is_warned_of = any(each.code == "nothing-shown" and f"'{item_set.name}' is" in each.message for each in report)
    if is_warned_of and not counts:
        return
    example = next((name for name in names if name not in counts), first)
    free = [name for name in ("name", *BASIC_FIELDS) if name in item_set.fields_read - item_set.field_names]
    renaming = (
        f"rename it to a field that the layout shows ({listing(free)}), or " if free[free[:1] == ["name"] :] else ""
    )
    hint = f'To show a field, {renaming}quote it in a layout, like text: "{{{{ {example} }}}}".'
    if counts:
        message += f" Is '{counts[0]}' how many to print?"
        hint = f"If it is, rename it to 'copies'; as it stands, each item is printed once. {hint}"
    report.note("unread-field", key_place(first_with[first].fields, first), message, hint)


def _numbers(name: str, items: Sequence[Item]) -> list[int]:
    return [int(str(item.fields.get(name) or 1)) for item in items]


def may_count(name: str, values: Sequence[int]) -> bool:
    """A Number that is 1, 2, 3 and so on down the rows only numbers them."""
    if not re.fullmatch(_MAY_MEAN_COPIES, name):
        return False
    if re.fullmatch(_MAY_NUMBER_THE_ITEMS, name):
        runs_on = sum(later == earlier + 1 for earlier, later in pairwise(values))
        if len(set(values)) == len(values) or runs_on > len(values) / 2:
            return False
    return set(values) != {1}


def _note_files(folder: Folder, under: str, found: set[Path], report: Report) -> None:
    paths = {f"{under}/{name}": path for name, path in folder.files(under).items() if not _is_paperwork(name)}
    unused = {name: path for name, path in paths.items() if path not in found and path.resolve() not in found}
    used = {_known_as(name): name for name in paths if name not in unused} if unused else {}
    families = {_FONT_STYLE.sub("", name) for name in used} if under == "fonts" else set()
    left: dict[str, Path] = {}
    for name, path in unused.items():
        if rival := used.get(_known_as(name)):
            message = f"This isn't used, since {rival} has the same name and comes first."
            report.note("unused-file", Place(shown(path)), message, "To use this one, rename or remove the other.")
        elif _FONT_STYLE.sub("", _known_as(name)) not in families:  # A font's bold is there for when it is needed.
            left[name] = path
    if left:
        first = next(iter(left.values()))
        message = f"Nothing uses {listing(left, _MOST_NAMED)}."
        report.note("unused-file", Place(shown(first)), message, _HOW_TO_USE[under])


def _known_as(name: str) -> str:
    """A font goes by its file's name alone, whatever folder it is in."""
    path = PurePosixPath(name.casefold())
    return path.stem.replace(" ", "") if name.startswith("fonts/") else str(path.with_suffix(""))


def _is_paperwork(name: str) -> bool:
    path = PurePosixPath(name.casefold().replace("_", " "))
    return path.suffix in _PAPERWORK_ENDINGS and re.search(_PAPERWORK, path.stem) is not None
