"""Hold the Cheese: a deck-fixing race down a hill."""

from typing import TYPE_CHECKING

from generator.games.hold_the_cheese.bots.expert import Expert
from generator.games.hold_the_cheese.bots.hunter import Hunter
from generator.games.hold_the_cheese.bots.simple import Careful, Reckless, Steady
from generator.games.hold_the_cheese.phrases import phrases
from generator.games.hold_the_cheese.rules.examples import play_examples
from generator.games.hold_the_cheese.rules.race import start
from generator.games.hold_the_cheese.rules.read import Settings, read
from generator.games.hold_the_cheese.rules.results import METRICS, heat_maps, named_choices
from generator.games.hold_the_cheese.rules.review import review
from generator.games.hold_the_cheese.rules.setup import Setup
from generator.games.hold_the_cheese.rules.story import tell
from generator.plugin import Engine, Game, Play

if TYPE_CHECKING:
    from generator.plugin.drawing import Artwork, Easel, Figures, Scenes


def _artwork(game: Game, setup: Setup) -> "Artwork":
    from generator.games.hold_the_cheese.artwork.board import artwork  # Playtests load no drawing code.

    return artwork(game, setup)


def _figures(game: Game, setup: Setup, easel: "Easel") -> "Figures":
    from generator.games.hold_the_cheese.figures import figures

    return figures(game, setup, easel)


def _scenes(game: Game, setup: Setup, easel: "Easel") -> "Scenes":
    from generator.games.hold_the_cheese.scenes import scenes

    return scenes(game, setup, easel)


ENGINE = Engine(
    schema=Settings,
    read=read,
    fields=("steps", "ability", "injury", "effect"),
    stand_ins={"track.length": "track.rows"},
    shuffled=(("starting-deck", "bonus", "spare-injuries"), ("cheese-roll",)),
    play=Play(
        start=start,
        metrics=METRICS,
        bots={"careful": Careful, "reckless": Reckless, "hunter": Hunter, "steady": Steady, "expert": Expert},
        check_bots=("careful", "reckless", "hunter"),
        default_bots=("expert",),
        playout_bot="steady",
        choices=named_choices,
        tell=tell,
        heat_maps=heat_maps,
    ),
    review=review,
    stall_limit=("rules", "max_rounds"),
    examples=play_examples,
    artwork=_artwork,
    figures=_figures,
    scenes=_scenes,
    phrases=phrases,
)
