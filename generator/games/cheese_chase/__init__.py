"""Cheese Chase. Its rules are YAML, under `play`: this adds only its own examples and pictures to any such game's."""

from dataclasses import replace
from typing import TYPE_CHECKING

from generator.games.cheese_chase.examples import play_examples
from generator.games.cheese_chase.reading import Released, read
from generator.games.cheese_chase.schema import Keys, KeysWithoutPlay
from generator.play.rules import engine as general
from generator.play.rules.model import Rules
from generator.plugin import Engine, Game

if TYPE_CHECKING:
    from generator.plugin.drawing import Easel, Figures

_TITLES = {"cat_wins": "Games won by the cat", "turns": "Turns in a game", "cheeses_found": "Cheeses crossed out"}


def _figures(game: Game, rules: Rules, easel: "Easel") -> "Figures":
    from generator.games.cheese_chase.figures import figures  # Playtests load no drawing code.

    return figures(game, rules, easel)


def _fitted(rules: Rules) -> Engine[Rules]:
    engine = general.fitted(rules)
    if not isinstance(rules, Released):
        return engine
    assert engine.play
    metrics = tuple(replace(each, title=_TITLES.get(each.name, each.title)) for each in engine.play.metrics)
    return replace(
        engine,
        play=replace(engine.play, metrics=metrics),
        examples=play_examples,
        figures=_figures,
        # Only the figures can be at fault, so a stall is a warning at the one that ends a long game.
        try_out=None,
        stall_limit=("rules", "max_turns"),
        # A saved game sums only the figures and the cards, so it replays with these rules in any release.
        schema=KeysWithoutPlay,
        plays_by=None,
    )


ENGINE = replace(general.ENGINE, schema=Keys, read=read, fitted=_fitted)
