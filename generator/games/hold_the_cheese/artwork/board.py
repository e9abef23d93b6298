"""The size and the drawings that board.yaml and layouts/hillside.yaml name."""

from generator.games.hold_the_cheese.artwork.course import draw_course
from generator.games.hold_the_cheese.artwork.notices import draw_notice, notices
from generator.games.hold_the_cheese.artwork.palette import read_palette
from generator.games.hold_the_cheese.artwork.plan import Plan
from generator.games.hold_the_cheese.artwork.scenery import draw_scenery
from generator.games.hold_the_cheese.rules.setup import Setup, obstacle_rows
from generator.plugin import Game, in_english
from generator.plugin.drawing import Artwork, Box, group


def artwork(game: Game, setup: Setup) -> Artwork:
    """Each drawing covers the whole board, whatever its box, since the seams are cut where the rows lie."""
    plan, palette = Plan(len(setup.track.lanes), setup.track.rows), read_palette(game, setup.rules.speed_limits)
    colours = palette.of_track
    signs = list(notices(setup, plan, colours, game.say))

    def signs_on(hill: Plan) -> list[Box]:
        return [sign.box for sign in notices(setup, hill, palette, in_english)]

    return Artwork(
        drawings={
            "scenery": lambda _, studio: draw_scenery(plan, palette, studio, signs_on),
            "signs": lambda _, studio: group(draw_notice(sign, colours, studio) for sign in signs),
            "track": lambda _, studio: draw_course(setup, plan, colours, studio),
        },
        sizes={"track": plan.board_size()},
        made_from={
            "scenery": (plan, palette, *signs_on(plan), *signs_on(plan.usual)),
            "signs": (colours, *signs),
            "track": (setup.track, setup.cheese_start, obstacle_rows(setup.rules, plan.rows), colours),
        },
    )
