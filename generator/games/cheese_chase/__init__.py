"""Cheese Chase: nine cards of hidden, shifting roles."""

from collections import Counter
from typing import TYPE_CHECKING

from generator.games.cheese_chase.bots.expert import Expert
from generator.games.cheese_chase.bots.tracker import Tracker
from generator.games.cheese_chase.rules.chase import METRICS, start
from generator.games.cheese_chase.rules.examples import play_examples
from generator.games.cheese_chase.rules.read import Settings, read
from generator.games.cheese_chase.rules.setup import Setup
from generator.games.cheese_chase.rules.story import tell
from generator.plugin import Engine, Game, Play

if TYPE_CHECKING:
    from generator.plugin.drawing import Easel, Figures, Scenes


def _figures(game: Game, setup: Setup, easel: "Easel") -> "Figures":
    from generator.games.cheese_chase.figures import figures  # Playtests load no drawing code.

    return figures(game, setup, easel)


def _scenes(game: Game, setup: Setup, easel: "Easel") -> "Scenes":
    from generator.games.cheese_chase.scenes import scenes

    return scenes(setup)


ENGINE = Engine(
    schema=Settings,
    read=read,
    fields=("role", "number"),
    shuffled=(("cards",),),
    in_play=lambda setup, players: Counter(card.id for card in setup.cards_for(players)),
    play=Play(
        start=start,
        metrics=METRICS,
        bots={"expert": Expert, "tracker": Tracker},
        check_bots=("tracker",),
        default_bots=("expert",),
        playout_bot="tracker",
        tell=tell,
    ),
    stall_limit=("rules", "max_turns"),
    examples=play_examples,
    figures=_figures,
    scenes=_scenes,
)
