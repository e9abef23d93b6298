"""Names that look like slips: a field that nothing reads, and a name that no item has."""

import re
from collections.abc import Collection, Iterable, Iterator

from generator.content.checks import fields_checked
from generator.content.folder import shown
from generator.content.game import Game
from generator.content.names import ALIASES, BASIC_FIELDS, BUILT_IN_FIELDS, field_name
from generator.content.tree import Map, Scalar, Seq, Tree, key_place
from generator.diagnostics import Report, choices, listing, nearest
from generator.layout.layouts import BUILT_IN, Layout


def check_names(game: Game, layouts: Iterable[Layout], engine_fields: Collection[str], report: Report) -> None:
    fields = {name for each in game.sets.values() for name in each.field_names}
    given = {*fields, *game.scope, *(name for each in game.sets.values() for name in each.spec.for_each)}
    given |= {"id", "copies", "part", "box", "space", "loop"}
    read = {*BUILT_IN_FIELDS, *engine_fields}
    read.update(field_name(name) for check in game.spec.checks for name in fields_checked(check))
    reported = {(each.file, each.line) for each in report if each.code == "unknown-name"}
    built_in = shown(BUILT_IN)
    for layout in layouts:
        own = {*layout.defaults.written, *(element.repeat[0] for element in layout.root.walk() if element.repeat)}
        for quoting, place in layout.reads():
            read.update(
                map(
                    field_name,
                    quoting.needed_names - {"part", "box", "space", "loop"} - (own - {*layout.defaults.written}),
                )
            )
            is_built_in = place.file.startswith(built_in)
            for name in sorted(name for name in quoting.needed_names - own if field_name(name) not in own):
                is_known = name in given or field_name(name) in given
                if not is_built_in and not is_known and (place.file, place.line) not in reported:
                    hint = f"{choices(name, sorted(fields))} If it may be missing, give it a value under `defaults`."
                    report.error("unknown-name", place, f"No item has a field '{name}'.", hint)
    _warn_of_near_misses(game, read, report)


def _warn_of_near_misses(game: Game, read: set[str], report: Report) -> None:
    beside_the_point = (game.scope.keys() - {"title"}) | (set() if game.spec.engine else {"playtest"})
    known = sorted((read | ALIASES.keys()) - beside_the_point)
    repeated_over = {source for each in game.sets.values() for source in each.spec.for_each.values()}
    for each in game.sets.values():
        unread = each.field_names - read
        unread = unread.difference(_names_quoted(game.tree)) if unread else unread
        guesses = {
            name: nearest(name, [other for other in known if _could_be(name, other)], 0.7) for name in sorted(unread)
        }
        for name, guess in guesses.items():
            item = next((item for item in each.items if name in item.fields), None)
            if item and guess:
                message = f"Nothing uses the field '{name}' in '{each.name}'."
                hint = f"Did you mean '{field_name(guess)}'? If not, give it a name less like that."
                report.warning("unused-field", key_place(item.fields, name), message, hint)
        shows_nothing = unread and each.field_names - unread <= {*BUILT_IN_FIELDS} - {"name"}
        if shows_nothing and not any(guesses.values()) and each.name not in repeated_over:
            message = f"None of the fields of '{each.name}' is printed: {listing(sorted(unread))}."
            hint = f"The basic layout shows name, {listing(BASIC_FIELDS)}. Rename yours, or write a layout."
            report.warning("nothing-shown", each.place(), message, hint)


def _could_be(typed: str, known: str) -> bool:
    """A slip seldom changes a word's first letter or much of its length, so `damage` is not `image`."""
    return typed[0] == known[0] and abs(len(typed) - len(known)) <= 1


def _names_quoted(tree: Tree) -> Iterator[str]:
    """The words in the game's own quotes and conditions, such as a field that another field's text uses."""
    for key, value in tree.items() if isinstance(tree, Map) else enumerate(tree) if isinstance(tree, Seq) else ():
        if not isinstance(value, Scalar):
            yield from _names_quoted(value)
        elif key in ("where", "every"):
            yield from re.findall(r"\w+", value.lower())
        elif "{" in value:
            yield from re.findall(r"\w+", " ".join(re.findall(r"\{[{%][^}]*", value.lower())))
