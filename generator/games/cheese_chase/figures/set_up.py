"""The table after the deal."""

import math

from generator.games.cheese_chase.story import player_name
from generator.games.cheese_chase.table import cards_for
from generator.play.rules.model import Rules
from generator.plugin import Game, Size
from generator.plugin.drawing import Box, Easel, Figure, Node, Path, TextStyle, ellipse, group

_SIZE = Size(84, 72)
_CARD = Size(12, 16.8)
_TABLE, _EDGE = "#f0dfb4", "#8a6a3c"


def draw_set_up(game: Game, rules: Rules, easel: Easel) -> Figure:
    """For the fewest players who have one card each, if any do."""
    counts = game.player_counts
    players = next((count for count in counts if len(cards_for(rules, count)) == count), counts[-1])
    deck = cards_for(rules, players)
    each, table = len(deck) // players, Box(0, 0, *_SIZE).inset(0.5)
    x, y = table.centre
    nodes: list[Node] = [Path(ellipse(table), _TABLE, _EDGE, 0.8)]
    if (tally := game.sets.get("tally")) and tally.items:
        nodes.append(easel.part(tally.items[0].id, Box(x - 8, y - 9, 16, 22), turn=-6))
    for seat in range(players):
        angle = 2 * math.pi * seat / players
        across, down = x + 27 * math.sin(angle), y - 1 - 22 * math.cos(angle)
        for place in range(each):
            box = Box(across - _CARD.width / 2 + 3 * (place - (each - 1) / 2), down - _CARD.height / 2, *_CARD)
            nodes.append(easel.part(deck[0].id, box, "back"))
        label = Box(across - 9, down + _CARD.height / 2, 18, 4)
        nodes.append(easel.studio.label(player_name(seat, game.say), label, TextStyle(7.5, bold=True)))
    cards = game.say("{count} secret card|{count} secret cards", count=each)
    caption = game.say(
        "Ready for {players} players: {cards} each, and the tally in view.", players=players, cards=cards
    )
    return Figure(group(nodes), _SIZE, caption)
