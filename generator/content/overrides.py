"""`--set rules.hand_size=3`: one value changed for one run, as the same edit in the file would change it."""

from collections.abc import Callable, Iterable, Mapping
from copy import copy
from typing import NamedTuple, cast

from generator.base.diagnostics import COMMAND_LINE, Report, Unusable, choices
from generator.content.items import assign_ids, named_fields
from generator.content.names import field_name, formerly_named, slug, tidy_name, unmarked_slug
from generator.content.read.yaml_file import parse_yaml
from generator.content.shared_values import Route, as_if_edited, at, replaced
from generator.content.tree import Map, Seq, Tree, mapping, scalar

_MADE_IF_MISSING = (("players",), ("sets", "defaults"), ("sets", "for_each"), ("sets", "combine"))


class _Setting(NamedTuple):
    order: int
    typed: str
    path: list[str]
    value: Tree

    @property
    def stage(self) -> str:
        """Which files are read must be settled before them, and an item can be found only after them."""
        steps = [tidy_name(step) for step in self.path]
        if steps[0] == "include":
            return "include"
        return "items" if len(steps) > 3 and (steps[0], steps[2]) == ("sets", "items") else "keys"


class Overrides:
    def __init__(self, settings: Iterable[str], report: Report) -> None:
        self._settings = [_parsed(order, setting, report) for order, setting in enumerate(settings)]
        self._applied: dict[Route, _Setting] = {}
        self._report = report

    def apply(self, stage: str, tree: Map) -> Map:
        for setting in (each for each in self._settings if each.stage == stage):
            if later := self._replaces_its_items(setting):
                self._note_replaced(setting, later)
                continue
            route = _route(tree, setting.path)
            for earlier in [each for each in self._applied if each[: len(route)] == route]:
                self._note_replaced(self._applied.pop(earlier), setting)
            self._applied[route] = setting
            tree = as_if_edited(tree, route, copy(setting.value))
        return tree

    def note_unread(self, tree: Map, is_mentioned: Callable[[str], bool]) -> None:
        """A figure that no text, check or layout mentions changes nothing, unless an engine reads it."""
        for route, setting in self._applied.items() if "engine" not in tree else ():
            if route[0] in ("rules", "values") and len(route) > 1 and not is_mentioned(str(route[1])):
                message = f"'{setting.typed}' may change nothing, since nothing quotes '{route[0]}.{route[1]}'."
                self._report.note("unused-setting", COMMAND_LINE, message, "Check its name.")

    def _replaces_its_items(self, setting: _Setting) -> _Setting | None:
        steps = list(map(tidy_name, setting.path[:3]))
        later = self._settings[setting.order + 1 :] if setting.stage == "items" else []
        return next((each for each in later if list(map(tidy_name, each.path)) == steps[: len(each.path)]), None)

    def _note_replaced(self, earlier: _Setting, later: _Setting) -> None:
        message = f"'{earlier.typed}' does nothing, since '{later.typed}' comes after it."
        self._report.note("unused-setting", COMMAND_LINE, message, "Remove one of them, or swap them.")


def looked_up(tree: Map, key: str) -> tuple[Route, Tree | None]:
    """Where a setting's key leads, however it is spelt, and the value that is there if there is one."""
    route = _route(tree, key.split("."))
    return route, at(tree, route)


def stood_in(tree: Map, stand_ins: Mapping[str, str]) -> Map:
    """A copy in which each of these dotted keys, if it is given, lends its value to the one that it stands in for."""
    for key, other in stand_ins.items():
        if (value := at(tree, key.split("."))) is not None and at(tree, other.split(".")) is not None:
            tree = cast(Map, replaced(tree, tuple(other.split(".")), copy(value)))
    return tree


def _parsed(order: int, setting: str, report: Report) -> _Setting:
    key, equals, text = (part.strip() for part in setting.partition("="))
    if not (key and equals and text):
        raise Unusable(
            "bad-setting", COMMAND_LINE, f"'{setting}' is not KEY=VALUE.", "Write it like rules.hand_size=3."
        )
    if (readable := setting.encode(errors="replace").decode()) != setting:
        hint = "Set the terminal to UTF-8, or write the value in the game's file."
        raise Unusable("bad-setting", COMMAND_LINE, f"'{readable}' has letters that can't be read.", hint)
    value: Tree = scalar(text, COMMAND_LINE)
    if text[0] in "[{\"'" and not text.startswith(("{{", "{%")):
        parsed = parse_yaml(text, COMMAND_LINE.file, report)
        value = value if parsed is None else parsed
    return _Setting(order, setting, scalar(key, COMMAND_LINE).split("."), value)


def _route(game: Map, path: list[str]) -> Route:
    """The path as the game spells it."""
    route: list[str | int] = []
    tree: Tree = game
    for depth, step in enumerate(path):
        found: str | int | None = None
        known: list[str] = []
        in_set = route[:1] == ["sets"]
        if isinstance(tree, Map):
            known = list(tree)
            are_fields = in_set and [*route[2:3], depth] in (["items", 4], ["defaults", 3])
            spellings = (str, tidy_name, field_name) if are_fields else (str, tidy_name)
            found = next((name for spelt in spellings for name in known if spelt(name) == spelt(step)), None)
            found = formerly_named(step, known) if found is None else found
            if found is None and (step in tree.blanks or _may_add(game, [*route, step], depth == len(path) - 1)):
                found = step
            tree = tree.get(found or "", mapping((), COMMAND_LINE))
        elif isinstance(tree, Seq):
            known = _entry_names(tree, are_items=in_set and depth == 3)
            numbered = [] if any(name.isdecimal() for name in known) else list(map(str, range(len(tree))))
            namings = (known, _entry_names(tree, in_set and depth == 3, unmarked_slug), numbered)
            found = next((names.index(name) for names in namings for name in (step, slug(step)) if name in names), None)
            tree = tree if found is None else tree[found]
        if found is None:
            owner = f"'{'.'.join(path[:depth])}'" if depth else "The game"
            raise Unusable("unknown-key", COMMAND_LINE, f"{owner} has no '{step}' to set.", choices(step, known))
        route.append(found)
    return tuple(route)


def _may_add(game: Map, route: list[str | int], is_last: bool) -> bool:
    """A new name among a game's own figures is a slip that would change nothing. Elsewhere a schema judges it."""
    if not is_last:
        return len(route) in (1, 3) and tuple(route[::2]) in _MADE_IF_MISSING
    return route[0] in ("sets", "players", "checks") or len(route) == 1 or (route[0] != "values" and "engine" in game)


def _entry_names(entries: Seq, are_items: bool, spelt: Callable[[str], str] = slug) -> list[str]:
    """Items, and entries with names, go by their ids. Any other list is counted from 0."""
    rows = [named_fields(entry, Report()) for entry in entries if isinstance(entry, Map)]
    if len(rows) == len(entries) and (are_items or all("name" in row or "id" in row for row in rows)):
        return assign_ids(rows, Report(), spelt)
    return [str(number) for number in range(len(entries))]
