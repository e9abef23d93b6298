"""A folder to a game that has passed the checks that need neither drawing nor play."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator.base.diagnostics import Report
from generator.base.language.phrasebook import phrase_key
from generator.content.checks import run_checks
from generator.content.game import Game
from generator.content.load import load_game
from generator.content.quoting.steps import game_budget
from generator.content.tree import Map
from generator.content.typos import Spellings, typos_first
from generator.play.engine.installed import engine_keys, engine_stand_ins, find_engine

if TYPE_CHECKING:
    from generator.content.translation.review import Review
    from generator.play.engine.engine import Engine
    from generator.play.engine.examples import PlayedExample


@dataclass(frozen=True, eq=False)
class Loaded:
    game: Game
    engine: "Engine[Any] | None" = None
    setup: Any = None
    """What the engine read, or None if it found an error."""
    original: "Loaded | None" = None
    """What this is a translation of."""
    review: "Review | None" = None
    """Of the language's file."""
    settings: tuple[str, ...] = ()

    @property
    def phrases(self) -> Iterable[str]:
        """The game's own words that are told only in play."""
        return self.engine.phrases(self.setup) if self.engine and self.engine.phrases and self.setup is not None else ()

    @cached_property
    def examples(self) -> Sequence["PlayedExample[Any, Any]"]:
        """Played once, for the playtests and for the rulebook in every language."""
        if self.original:
            return self.original.examples
        if self.engine is None or self.engine.examples is None or self.setup is None:
            return ()
        return list(self.engine.examples(self.setup))


def in_words(tree: Map, scope: Mapping[str, Any]) -> Callable[[object], str]:
    from generator.play.rules.wording.quoting import InWords  # Only a game with `play` needs it.

    return InWords(tree, scope)


@game_budget()
def load(folder: Path, settings: Iterable[str], report: Report) -> Loaded | None:
    """Raises a Problem where nothing more can be checked."""
    return typos_first(partial(_load, folder, tuple(settings)), report)


def _load(folder: Path, settings: Iterable[str], spellings: Spellings, report: Report) -> Loaded | None:
    game = load_game(folder, report, settings, engine_keys, engine_stand_ins, spellings, in_words=in_words)
    if game is None:
        return None
    run_checks(game, report)
    engine = setup = None
    if game.spec.engine:
        with report.catching(game.place("engine")):
            engine = find_engine(game.spec.engine)
            setup = engine.read(game, report)
            engine = engine.fitted_to(setup)
    return Loaded(game, engine, setup, settings=tuple(settings))


@game_budget()
def translated(loaded: Loaded, settings: Iterable[str], code: str, report: Report) -> Loaded | None:
    """The checks and the engine have read the game as it was written, so it plays alike in every language."""
    from generator.content.translation.overlay import Translation  # Most games have one language.

    translation = Translation(loaded.game, code, report)
    game = load_game(
        loaded.game.folder.root, report, settings, engine_keys, engine_stand_ins, None, translation, in_words
    )
    translation.finish()
    translation.language.asked.update(map(phrase_key, loaded.phrases))  # They are used, even if none is printed.
    return Loaded(game, loaded.engine, loaded.setup, loaded, translation.review) if game else None
