"""Names that look like slips: a name that no item has, and a field that nothing reads."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress

from generator.base.diagnostics import Problem, Report, choices, listing, nearest
from generator.content.checks import fields_checked
from generator.content.game import Game, ItemSet
from generator.content.names import ALIASES, BASIC_FIELDS, BUILT_IN_FIELDS, field_name, tidy_name
from generator.content.quoting.templates import expression
from generator.content.tree import Map, Scalar, Seq, Tree, key_place
from generator.layout.layouts import Layout, is_built_in

_OF_THE_FACE = frozenset(("part", "box", "space", "loop"))


def check_names(
    game: Game, layouts_of: Mapping[str, Collection[Layout | None]], engine_fields: Collection[str], report: Report
) -> None:
    """Adds to each set's `fields_read`. In `layouts_of`, None is a layout that couldn't be read."""
    layouts = list(dict.fromkeys(layout for each in layouts_of.values() for layout in each if layout))
    _require_known(game, [layout for layout in layouts if not layout.has_errors], report)
    read_by = {layout: names_read(layout) for layout in layouts}
    checked = [
        (check.set, [*fields_checked(check), *_names_in(check.where, check.every)]) for check in game.spec.checks
    ]
    # What another set reads may be kept in this one on purpose, so it is no more than a note.
    anywhere = {*BUILT_IN_FIELDS, *engine_fields, *(field_name(name) for _, names in checked for name in names)}
    anywhere.update(field_name(name) for names in read_by.values() for name in names)
    for each in game.sets.values():
        used = layouts_of.get(each.name, ())
        names = {*BUILT_IN_FIELDS, *engine_fields, *(name for layout in used if layout for name in read_by[layout])}
        names.update(
            name for sets, own in checked if each.name in ([sets] if isinstance(sets, str) else sets) for name in own
        )
        read = {tidy_name(name) if tidy_name(name) in each.field_names else field_name(name) for name in names}
        each.fields_read.update(read)
        if used and all(layout and not layout.has_errors for layout in used):
            _warn_of_slips(game, each, read, anywhere, report)


def _names_in(*conditions: str | None) -> set[str]:
    """One that can't be read is reported with its check."""
    with suppress(Problem):
        return {name for condition in conditions if condition for name in expression(condition).needed_names}
    return set()


def _repeat_names(layout: Layout) -> set[str]:
    return {element.repeat[0] for element in layout.root.walk() if element.repeat}


def names_read(layout: Layout) -> set[str]:
    names = {name for quoting, _ in layout.reads() for name in quoting.needed_names}
    return names - _OF_THE_FACE - (_repeat_names(layout) - {*layout.defaults.written})


def _require_known(game: Game, layouts: Iterable[Layout], report: Report) -> None:
    fields = {name for each in game.sets.values() for name in each.field_names}
    given = {*fields, *game.scope, *(name for each in game.sets.values() for name in each.spec.for_each)}
    given |= {"id", "copies", "item", *_OF_THE_FACE}
    reported = {(each.file, each.line) for each in report if each.code == "unknown-name"}
    for layout in layouts:
        own = {*layout.defaults.written, *_repeat_names(layout)}
        for quoting, place in layout.reads():
            for name in sorted(name for name in quoting.needed_names - own if field_name(name) not in own):
                is_known = name in given or field_name(name) in given
                if not is_known and not is_built_in(place) and (place.file, place.line) not in reported:
                    hint = f"{choices(name, sorted(fields))} If it may be missing, give it a value under `defaults`."
                    report.error("unknown-name", place, f"No item has a field '{name}'.", hint)


def _warn_of_slips(game: Game, each: ItemSet, read: set[str], anywhere: set[str], report: Report) -> None:
    """A field that is warned of counts as read, so that it gets no note as well."""
    unread = each.field_names - anywhere - each.fields_read
    unread = unread.difference(_names_quoted(game.tree)) if unread else unread
    beside_the_point = (game.scope.keys() - {"title"}) | (set() if game.spec.engine else {"playtest"})
    known = sorted((read | {alias for alias, name in ALIASES.items() if name in read}) - beside_the_point)
    has_guess = False
    for name in sorted(unread):
        alike = [other for other in known if _could_be(name, other)]
        fellows = _fellow_columns(each, name) if alike else set()
        others = [other for other in alike if field_name(other) not in fellows]
        item = next((item for item in each.items if name in item.fields), None)
        if item and (guess := nearest(name, others, 0.7)):
            message = f"Nothing uses the field '{name}' in '{each.name}'."
            hint = f"Did you mean '{field_name(guess)}'? If not, give it a name less like that."
            # An engine may read a field without saying so.
            tell = report.warning if game.spec.engine else report.error
            tell("unused-field", key_place(item.fields, name), message, hint)
            each.fields_read.add(name)
            has_guess = True
    is_repeated_over = any(each.name in other.spec.for_each.values() for other in game.sets.values())
    shows_nothing = unread and each.field_names - unread <= {*BUILT_IN_FIELDS} - {"name"}
    is_near = any(nearest(name, [other for other in anywhere if _could_be(name, other)], 0.7) for name in unread)
    if shows_nothing and not (has_guess or is_near or is_repeated_over):
        message = f"None of the fields of '{each.name}' is printed: {listing(sorted(unread), len(unread))}."
        hint = f"The basic layout shows name, {listing(BASIC_FIELDS)}. Rename yours, or write a layout."
        # A layout that the designer chose may be meant to show no field.
        is_chosen = "front" in each.tree or "front" in each.field_names
        (report.warning if is_chosen else report.error)("nothing-shown", each.place(), message, hint)


def _fellow_columns(item_set: ItemSet, name: str) -> set[str]:
    """What the field can't be a slip for: itself, another column of its spreadsheet, or a field beside it."""
    defaults = item_set.tree.get("defaults")
    shared = {id(value.place) for value in defaults.values()} if isinstance(defaults, Map) else set()
    fellows = {name, field_name(name)}
    for item in item_set.items:
        if name in item.fields or not item.place().file.lower().endswith((".yaml", ".yml")):
            fellows.update(key for key, value in item.fields.items() if id(value.place) not in shared)
    return fellows


def _could_be(typed: str, known: str) -> bool:
    """A slip seldom changes a word's first letter or much of its length, so `damage` is not `image`."""
    return typed[:1] == known[:1] and abs(len(typed) - len(known)) <= 1


def _names_quoted(tree: Tree) -> Iterator[str]:
    """The words in the game's own quotes and conditions, such as a field that another field's text uses."""
    for key, value in tree.items() if isinstance(tree, Map) else enumerate(tree) if isinstance(tree, Seq) else ():
        if not isinstance(value, Scalar):
            yield from _names_quoted(value)
        elif key in ("where", "every"):
            yield from re.findall(r"\w+", value.lower())
        elif "{" in value:
            yield from re.findall(r"\w+", " ".join(re.findall(r"\{[{%][^}]*", value.lower())))
