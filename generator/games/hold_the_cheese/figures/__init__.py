"""The rulebook's figures: each played example, and the set-up."""

from functools import partial

from generator.games.hold_the_cheese.figures.example import draw_example, tell_example
from generator.games.hold_the_cheese.figures.pieces import Pieces
from generator.games.hold_the_cheese.figures.set_up import draw_draw_pile, draw_set_up
from generator.games.hold_the_cheese.rules.setup import Setup
from generator.plugin import Game
from generator.plugin.drawing import Easel, Figures


def figures(game: Game, setup: Setup, easel: Easel) -> Figures:
    pieces = Pieces(game, setup, easel)
    named = {"set-up": partial(draw_set_up, pieces), "draw-pile": partial(draw_draw_pile, pieces)}
    return Figures(partial(draw_example, pieces), named, partial(tell_example, pieces))
