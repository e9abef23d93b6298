"""A folder to a Game."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator.base.diagnostics import Problem, Report
from generator.base.files.folder import Folder
from generator.base.language.codes import required_code
from generator.base.language.phrasebook import speaking, spoken
from generator.content.game import Game
from generator.content.items import fill, filled
from generator.content.names import without_marks
from generator.content.overrides import Overrides, stood_in
from generator.content.printed_rows import leave_out_stray_rows
from generator.content.quoting.bilingual import for_players
from generator.content.quoting.sandbox import IN_WORDS
from generator.content.quoting.templates import Scope
from generator.content.quoting.values import typed
from generator.content.read.includes import read_with_includes
from generator.content.ready.bare import open_bare
from generator.content.schema import FORMAT, OWN_RULES, YIELDING_KEYS, CheckSpec, GameSpec, Players, SetSpec
from generator.content.sets import Sets
from generator.content.slips import GameText, report_slips
from generator.content.spreadsheets import note_idle_keys, with_tables, written_sets
from generator.content.translation.phrases import own_language
from generator.content.tree import Map, Scalar, Seq, as_written, key_place, locate, mapping, scalar, seq, with_entry
from generator.content.typos import Misspelt, Spellings, respelt
from generator.content.validation import keys_of_model, validate
from generator.content.views import TreeView

if TYPE_CHECKING:
    from generator.content.translation.overlay import Translation

InWords = Callable[[Map, Mapping[str, Any]], Callable[[object], str]]


def load_game(
    path: Path,
    report: Report,
    settings: Iterable[str] = (),
    engine_keys: Callable[[str], Collection[str]] = lambda _: (),
    stand_ins: Callable[[str], Mapping[str, str]] = lambda _: {},
    spellings: Spellings | None = None,
    translation: "Translation | None" = None,
    in_words: InWords | None = None,
) -> Game | None:
    """As much of the game as can be read, so that later stages find their faults in the same run.

    `engine_keys` gives the top-level keys that a named engine adds, and `stand_ins` those that it quotes for others.
    `spellings` mends misspelt keys, and `in_words` makes the filter of that name, which must read the rules.
    """
    folder, bare = open_bare(path) or (Folder(path), None)
    overrides = Overrides(settings, report)
    tree = bare or read_with_includes(folder, report, partial(overrides.apply, "include"))
    if tree is None:
        return None
    tree = overrides.apply("keys", respelt(tree, spellings or {}))
    _require_known_format(tree)
    # A list called `play` is one for `for_each`.
    if "engine" not in tree and isinstance(tree.get(OWN_RULES), Map):
        tree = with_entry(tree, "engine", scalar(OWN_RULES, locate(tree, OWN_RULES)))
    tree = with_tables(tree, folder, report)
    leave_out_stray_rows(tree, folder, report)
    tree = overrides.apply("items", tree)
    taken = _check_top_keys(tree, engine_keys, report)
    tree = translation.over(tree, taken) if translation else tree
    spec = _game_spec(_only(tree, set(tree) - taken.intersection(YIELDING_KEYS)), report)
    language = translation.language if translation else own_language(folder, spec.language, report)
    spec = replace(spec, language=language.code)
    with speaking(language):
        name = path.name if bare else folder.root.name
        return _expanded(name, folder, tree, spec, stand_ins, overrides, translation, in_words, report)


def _expanded(
    game_name: str,
    folder: Folder,
    tree: Map,
    spec: GameSpec,
    stand_ins: Callable[[str], Mapping[str, str]],
    overrides: Overrides,
    translation: "Translation | None",
    in_words: InWords | None,
    report: Report,
) -> Game:
    language = spoken()

    def fill_later(text: Scalar) -> str:
        with speaking(language):
            return fill(text, scope)

    quoting: dict[str, Any] = {"version": ""}
    quoted = _only(tree, set(tree) - {"sets", "checks"})
    if isinstance(engine := tree.get("engine"), Scalar):
        quoted = stood_in(quoted, stand_ins(engine))
    scope: Scope = Scope(TreeView(quoted, fill_later), quoting)
    quoting["game"] = scope  # For when a field of the same name hides one of these.
    if in_words and isinstance(tree.get(OWN_RULES), Map):
        quoting[IN_WORDS] = in_words(tree, scope)
    sets = quoting["sets"] = Sets(_set_specs(tree, scope, report), spec, tree, report, translation)
    sets.scope = scope
    expanded = {}
    for name in sets:
        with report.catching(locate(tree, "sets", name)):
            expanded[name] = sets.expand(name)
    if spec.players.each:
        with report.catching(locate(tree, "players", "each")):
            sets.entries(spec.players.each)
    written = GameText(tree, folder)
    report_slips(tree, expanded.values(), scope, written, report)
    overrides.note_unread(tree, written.mentions)
    # Text that nothing quotes yet is checked too, and an engine reads its rules with their quotes filled in.
    figures = [
        (key, value if key in ("sets", "checks") else filled(value, scope, report)) for key, value in tree.items()
    ]
    tree = mapping(figures, tree.place)
    title, version = tree.get("title", spec.title), str(tree.get("version", ""))
    title = for_players(title) if isinstance(title, str) else spec.title
    return Game(
        game_name,
        folder,
        replace(spec, title=title, version=version, author=spec.author and str(tree["author"])),
        tree,
        expanded,
        scope,
        language,
    )


def _only(tree: Map, keys: Collection[str]) -> Map:
    return mapping(((key, value) for key, value in tree.items() if key in keys), tree.place)


def _require_known_format(tree: Map) -> None:
    given = tree.get("format")
    if isinstance(given, Scalar) and typed(given) != FORMAT:
        message = f"This game is in format '{given}', and this cheesepress reads format {FORMAT}."
        raise Problem("unknown-format", given.place, message, f"Upgrade cheesepress, or write format: {FORMAT}.")


def _check_top_keys(tree: Map, engine_keys: Callable[[str], Collection[str]], report: Report) -> set[str]:
    """Gives those that belong to the engine, or are lists for `for_each`."""
    known = list(keys_of_model(GameSpec))
    if isinstance(engine := tree.get("engine"), Scalar):
        try:
            known += engine_keys(engine)
        except Problem as problem:
            report.error(problem.code, engine.place, problem.message, problem.hint)
            return set(tree)
    for written in written_sets(tree).values():
        if isinstance(repeats := written.get("for_each"), Map):
            known += [source for source in repeats.values() if isinstance(source, Scalar)]
    for key in tree:
        if key == OWN_RULES and key not in known:
            hint = "Remove the line `engine`." if engine else "It holds `piles`, `steps` and so on. See docs/rules.md."
            message = f"The engine '{engine}' has rules of its own." if engine else "'play' must hold the game's rules."
            report.error("unknown-key", key_place(tree, key), message, hint)
        elif key not in known:
            advice = " Your own figures go under `rules` or `values`."
            report.problem(
                Misspelt(tree, key, dict.fromkeys([*known, OWN_RULES]), f"'{key}' is not a key of a game.", advice)
            )
    return set(known[len(keys_of_model(GameSpec)) :])


def _game_spec(tree: Map, report: Report) -> GameSpec:
    """Sets and checks are validated one by one, so that a fault in one hides nothing in the others."""
    own = _only(tree, keys_of_model(GameSpec))
    checks = own.pop("checks") if isinstance(own.get("checks"), Seq) else seq((), tree.place)
    if isinstance(sets := own.get("sets"), Map):
        own["sets"] = _only(sets, set(sets) - set(written_sets(tree)))
    spec = validate(GameSpec, own, report) or GameSpec(title="Untitled")
    if spec.players.max and spec.players.max < spec.players.min:
        report.error("bad-value", locate(tree, "players", "max"), "'max' is less than 'min'.", "Swap them.")
        spec = replace(spec, players=Players(min=spec.players.min))
    code = "en"
    with report.catching(locate(tree, "language")):
        code = required_code(spec.language)
    assert isinstance(checks, Seq)
    return replace(
        spec, language=code, checks=[valid for check in checks if (valid := validate(CheckSpec, check, report))]
    )


def _set_specs(tree: Map, scope: Mapping[str, Any], report: Report) -> dict[str, SetSpec]:
    specs = {}
    for name, written in written_sets(tree).items():
        if not re.fullmatch(r"\w[\w -]{0,59}", without_marks(name)):
            message = f"'{name}' can't name a set."
            report.error("bad-name", locate(tree, "sets", name), message, "Use letters, digits and hyphens.")
            continue
        keys = [
            (key, value if key in ("items", "defaults") else filled(value, scope, report))
            for key, value in written.items()
        ]
        given = mapping(keys, written.place)
        if spoken().source:
            given.update({key: as_written(value) for key, value in keys if key not in ("items", "defaults", "title")})
            if isinstance(title := given.get("title"), Scalar):
                given["title"] = scalar(for_players(title), title.place)
        spec = validate(SetSpec, given, report)
        # An unknown key needn't hide the faults in the set's items.
        if spec := spec or validate(SetSpec, _only(given, keys_of_model(SetSpec)), Report()):
            note_idle_keys(written, spec.kind, report)
            specs[str(name)] = replace(spec, items=None)
    return specs
