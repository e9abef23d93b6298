"""The rulebook's figures: each played example, and the set-up."""

from functools import partial

from generator.games.cheese_chase.figures.example import draw_example, tell_example
from generator.games.cheese_chase.figures.set_up import draw_set_up
from generator.play.rules.model import Rules
from generator.plugin import Game
from generator.plugin.drawing import Easel, Figures


def figures(game: Game, rules: Rules, easel: Easel) -> Figures:
    return Figures(
        partial(draw_example, easel),
        {"set-up": partial(draw_set_up, game, rules, easel)},
        partial(tell_example, game.say),
    )
