"""What a game with rules gives its rulebook."""

from functools import cache

from generator.base.units import Size
from generator.content.game import Game
from generator.graphics.drawing.nodes import group
from generator.play.chance import Chance
from generator.play.playing import usual_players
from generator.play.rules.compiling.program import program_for
from generator.play.rules.examples.captions import caption
from generator.play.rules.examples.example import Played
from generator.play.rules.examples.rehearsal import set_up
from generator.play.rules.figures.blocks import COLUMN_MM, RED, below, placed, plate
from generator.play.rules.figures.card_rows import CardRows
from generator.play.rules.figures.counters import counters, rolls
from generator.play.rules.figures.set_up import SetUp
from generator.play.rules.figures.track import stretch
from generator.play.rules.model import Rules
from generator.play.rules.scenes.board import Board
from generator.play.rules.telling.happenings import verdict
from generator.play.rules.telling.names import Names
from generator.rulebook.figures import Easel, Figure, Figures

_MARGIN_MM = 0.7


def figures(game: Game, rules: Rules, easel: Easel) -> Figures:
    @cache
    def names_for(players: int) -> Names:
        return Names(program_for(rules, players), game)

    @cache
    def board() -> Board:
        return Board(game, rules, easel, names_for(rules.player_counts[-1]))

    def example(played: Played) -> Figure:
        names = names_for(played.before.program.table.players)
        parts = [
            rolls(easel, names, played.events),
            stretch(board(), names, played),
            CardRows(easel, names, played).figure(),
            counters(easel, names, played),
        ]
        if played.after.winners:
            parts.append(plate(easel.studio, verdict(names, played.after.winners).rstrip("."), RED, 8.5, 76))
        whole = below(parts, 3, COLUMN_MM)
        size = Size(whole.size.width + 2 * _MARGIN_MM, whole.size.height + 2 * _MARGIN_MM)
        return Figure(group([placed(whole, _MARGIN_MM, _MARGIN_MM)]), size)

    def told(played: Played) -> str:
        return caption(names_for(played.before.program.table.players), played)

    def table() -> Figure:
        """For as many players as the first example has."""
        players = rules.examples[0].players if rules.examples else usual_players(game)
        state = set_up(program_for(rules, players), Chance("set-up"))
        return SetUp(easel, names_for(players), board(), state).figure()

    return Figures(example, {"set-up": table}, told)
