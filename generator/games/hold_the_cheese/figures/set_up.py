"""The table before the first round, and how a draw pile is stacked."""

from collections.abc import Iterator
from itertools import groupby

from generator.games.hold_the_cheese.artwork.palette import WHITE
from generator.games.hold_the_cheese.artwork.track import space_box, spaces_box
from generator.games.hold_the_cheese.figures.pieces import Pieces
from generator.games.hold_the_cheese.rules.decks import stack_deck
from generator.games.hold_the_cheese.rules.hill import Space
from generator.games.hold_the_cheese.rules.setup import obstacle_rows
from generator.games.hold_the_cheese.rules.terms import by_printed_names
from generator.plugin import Size, Stacked
from generator.plugin.drawing import Box, Figure, Node, arrow, disc, group, moved, scaled

_SIZE = Size(180, 92)
_HILL = Box(0, 0, 84, 92)
_CARD = Size(17, 23.7)
_MOST_ROWS = 20
_RACERS = 4
_PEEP = 6


class _Key:
    """Letters on the figure, and the caption that explains them."""

    def __init__(self, pieces: Pieces) -> None:
        self._pieces, self.entries, self.discs = pieces, list[str](), list[Node]()

    def add(self, meaning: str, x: float, y: float) -> None:
        letter = chr(ord("A") + len(self.entries))
        self.entries.append(f"**{letter}**\xa0{by_printed_names(self._pieces.game)(meaning)}")
        self.discs.append(disc(self._pieces.studio, (x, y), 3.2, letter, self._pieces.palette.ink, WHITE))


def draw_set_up(pieces: Pieces) -> Figure:
    key = _Key(pieces)
    nodes = [_top_of_the_hill(pieces, key), *_supply(pieces, key), *key.discs]
    opening = pieces.game.say("The top of the hill, ready to race.")
    return Figure(group(nodes), _SIZE, f"{opening} {' · '.join(key.entries)}")


def _top_of_the_hill(pieces: Pieces, key: _Key) -> Node:
    rules, track = pieces.setup.rules, pieces.setup.track
    lanes, allowed = range(1, len(track.lanes) + 1), obstacle_rows(rules, track.rows)
    rows = range(min(track.rows, _MOST_ROWS, max(rules.cheese.head_start, allowed.start + 1, 8)) + 1)
    cheese = pieces.setup.cheese_start
    kinds = dict.fromkeys(obstacle.kind for obstacle in pieces.setup.obstacles)
    spaces = [Space(lane, row) for row in rows if row in allowed for lane in lanes if (lane, row) != cheese]
    obstacles = dict(zip(spaces[1 :: max(1, len(spaces) // max(3, len(kinds)))], kinds, strict=False))
    seats = range(min(_RACERS, len(pieces.setup.racers), pieces.game.player_counts[-1], len(lanes)))
    starts = [space_box(lanes[seat * len(lanes) // len(seats)], 0) for seat in seats]

    nodes = [pieces.hill(track, lanes, rows, {cheese, *obstacles})]
    nodes += [pieces.easel.part(f"obstacles/{kind}", space_box(*space).inset(0.5)) for space, kind in obstacles.items()]
    nodes += [pieces.racer(seat, box.centre[0], box.bottom - 1.5, 28) for seat, box in enumerate(starts)]
    area = spaces_box(lanes, rows).grown(10, 12, 0, 0)
    scale = min(_HILL.width / area.width, _HILL.height / area.height)
    onto_page = moved(-area.x, -area.y).then(scaled(scale))
    key.add("Racers", *onto_page.point(starts[-1].right + 5, starts[-1].y))
    if cheese.row in rows:
        box = space_box(*cheese)
        nodes.append(pieces.cheese(box.inset(0.3)))
        key.add("The Cheese", *onto_page.point(box.right + 5, box.y + 2))
    if obstacles:
        box = space_box(*next(iter(obstacles)))
        key.add("Obstacles", *onto_page.point(box.x - 4, box.y))
    return group(nodes, onto_page)


def _pile(pieces: Pieces, id: str, box: Box, side: str = "front") -> Iterator[Node]:
    for depth in (1.2, 0.6):
        yield pieces.easel.part("", box._replace(x=box.x + depth, y=box.y + depth))
    yield pieces.easel.part(id, box, side)


def _supply(pieces: Pieces, key: _Key) -> Iterator[Node]:
    setup = pieces.setup

    def slot(column: float, row: int) -> Box:
        return Box(94 + 22 * column, 4 + 31 * row, *_CARD)

    bonus = list(dict.fromkeys(card.id for card in setup.bonus))
    for number, id in enumerate(bonus):
        yield from _pile(pieces, id, slot(number * min(1, 3 / max(1, len(bonus) - 1)), 0))
    if bonus:
        key.add("Bonus cards", *slot(0, 0)[:2])
    things = [
        ("Spare Injuries", pieces.first_of("spare-injuries"), slot(0, 1), "front"),
        ("Cheese Roll deck", setup.cheese_roll[0].id, slot(1, 1), "back"),
        ("Holding the Cheese card", pieces.first_of("holding-the-cheese"), slot(2, 1), ""),
        ("Score pad", pieces.first_of("score-pad"), slot(3, 1), ""),
        ("Your draw pile", setup.racers[0].deck[0].id, slot(0.5, 2), "back"),
        ("Your player aid", pieces.first_of("player-aids"), slot(1.5, 2), ""),
        ("The start player’s Whistle", pieces.first_of("whistle"), slot(2.5, 2).grown(0, -3, 0, -3), ""),
    ]
    for meaning, id, box, pile_side in things:
        if pieces.easel.face(id):
            yield from _pile(pieces, id, box, pile_side) if pile_side else [pieces.easel.part(id, box)]
            key.add(meaning, box.x, box.y)


def draw_draw_pile(pieces: Pieces) -> Figure:
    """As the engine stacks it, before each layer is shuffled."""
    deck = stack_deck(pieces.setup.racers[0].deck, Stacked())
    steps = 0
    depths = [steps := card.steps or steps for card in deck]
    layers = [[card for card, _ in run] for _, run in groupby(zip(deck, depths, strict=True), lambda each: each[1])]
    pitch = 86 / max(3, len(layers))
    card = Size(0.56 * pitch, 0.78 * pitch)
    nodes: list[Node] = []
    for number, layer in enumerate(reversed(layers)):
        left = number * pitch + 0.3
        # Injuries stick out from behind, so that the layer's own number still shows.
        for place, each in enumerate(sorted(layer, key=lambda each: not each.injury)):
            box = Box(left + 0.3 * pitch * place / len(layer), 0.3 if each.injury else _PEEP, *card)
            nodes.append(pieces.easel.part(each.id, box))
        if number in (0, len(layers) - 1) and len(layers) > 1:
            word = pieces.game.say("Bottom" if number else "Top")
            nodes.append(pieces.label(word, Box(left, card.height + _PEEP + 1, 0.8 * pitch, 5), 9, bold=True))
    if len(layers) > 1:
        y = card.height + _PEEP + 3.5
        nodes.append(arrow((0.7 * pitch, y), ((len(layers) - 0.95) * pitch, y), pieces.palette.ink, 0.6))
    caption = by_printed_names(pieces.game)(
        "The layers of a draw pile. Shuffle each on its own, with its Injury if it has one, and stack them face down."
    )
    return Figure(group(nodes), Size(len(layers) * pitch - 0.13 * pitch, card.height + _PEEP + 6), caption)
