"""A played example: every hand before and after, with what the table was shown in between."""

from collections.abc import Iterator, Sequence

from generator.games.cheese_chase.examples import Position, told
from generator.games.cheese_chase.story import Event, player_name
from generator.games.cheese_chase.table import Card
from generator.plugin import PlayedExample, Say, Size, captioned
from generator.plugin.drawing import Box, Easel, Figure, Node, Path, TextStyle, arrow, disc, group, polyline

_WIDTH, _ARROWS, _LINE = 82, 6.5, 4
_SHOWN = Size(11, 15.4)
_RED, _WHITE = "#c23b22", "#ffffff"
_SMALL = TextStyle(7.5, 5)


def tell_example(say: Say, example: PlayedExample[Position, Event]) -> str:
    return captioned(told(example.before, example.events, say), example.stopped)


def draw_example(easel: Easel, example: PlayedExample[Position, Event]) -> Figure:
    before, after, events = example.before, example.after, example.events
    say = easel.studio.say
    nodes: list[Node] = []
    draws = [(e.other, e.player, e.cards[1]) for e in events if e.kind == "draw"]
    y = _hands(easel, before, draws, say("draws"), 0, nodes)
    if shown := [card for e in events if e.kind in ("show", "declare", "catch") for card in e.cards]:
        nodes += _shown(easel, shown, y + 1.5)
        nodes += _tally(easel, [card for hand in before.hands for card in hand], after.crossed_out, y + 1.5)
        y += _SHOWN.height + 2
    if returns := [(e.player, e.other, e.cards[0]) for e in events if e.kind == "return"]:
        y = _hands(easel, after, returns, say("returns"), y, nodes)
    elif after.winners:
        nodes += _winners(easel, after, _ARROWS + _card(before).height + _LINE)
    return Figure(group(nodes), Size(_WIDTH, y + 0.5))


def _card(position: Position) -> Size:
    players, each = max(1, len(position.hands)), max([1, *map(len, position.hands)])
    width = min(14, 0.88 * _WIDTH / players / each)
    return Size(width, 1.4 * width)


def _seat(position: Position, seat: int, y: float, height: float) -> Box:
    pitch = _WIDTH / len(position.hands)
    return Box(seat * pitch, y, pitch, height)


def _hands(
    easel: Easel,
    position: Position,
    moves: Sequence[tuple[int, int, Card]],
    verb: str,
    top: float,
    nodes: list[Node],
) -> float:
    """Adds a row of hands, with an arrow for each card that passes between two. Returns where it ends."""
    size, y = _card(position), top + _ARROWS
    middles: dict[tuple[int, Card], float] = {}
    for seat, hand in enumerate(position.hands):
        room = _seat(position, seat, y + size.height + 0.3, _LINE)
        for place, card in enumerate(hand):
            box = Box(room.centre[0] + (place - len(hand) / 2) * size.width, y, *size)
            nodes.append(easel.part(card.id, box.inset(0.15)))
            middles[seat, card] = box.centre[0]
        name = player_name(seat, easel.studio.say)
        nodes.append(easel.studio.label(name, room, _SMALL._replace(bold=seat in position.winners)))
    for giver, taker, passed in moves:
        start, end = (middles.get((seat, passed), _seat(position, seat, 0, 0).centre[0]) for seat in (giver, taker))
        nodes.append(arrow((start, y - 0.4), (end, y - 0.4), _RED, 0.8, 4.6 if start < end else -4.6))
        style = _SMALL._replace(italic=True, valign="bottom")
        nodes.append(easel.studio.label(verb, Box((start + end) / 2 - 8, y - 4, 16, 3.7), style))
    return y + size.height + _LINE


def _winners(easel: Easel, position: Position, foot: float) -> Iterator[Node]:
    for seat in position.winners:
        x = _seat(position, seat, 0, 0).centre[0]
        yield group([Path(polyline((x - 4, foot - 6.3), (x + 4, foot - 6.3)), stroke=_RED, width=4)], ink="same")
        style = TextStyle(7.5, font="title", colour=_WHITE)
        yield group([easel.studio.label(easel.studio.say("Wins"), Box(x - 6, foot - 8.3, 12, 4), style)], ink="same")


def _shown(easel: Easel, cards: Sequence[Card], y: float) -> Iterator[Node]:
    yield easel.studio.text(
        easel.studio.say("Shown to all"), Box(0, y, 11, _SHOWN.height), _SMALL._replace(align="right", bold=True)
    )
    step = min(_SHOWN.width + 0.6, 14 / max(1, len(cards) - 1))
    for place, card in enumerate(cards):
        yield easel.part(card.id, Box(13 + place * step, y, *_SHOWN))


def _tally(easel: Easel, cards: Sequence[Card], crossed_out: Sequence[int], y: float) -> Iterator[Node]:
    numbers, middle = sorted(card.number for card in cards if card.number), y + _SHOWN.height / 2
    yield easel.studio.label(
        easel.studio.say("Tally"), Box(38, y, 9, _SHOWN.height), _SMALL._replace(align="right", bold=True)
    )
    pitch = min(6.5, 33 / max(1, len(numbers)))
    for place, number in enumerate(numbers):
        x, radius = 48.5 + (place + 0.5) * pitch, 0.43 * pitch
        yield disc(easel.studio, (x, middle), radius, str(number), _WHITE)
        if number in crossed_out:
            stroke = polyline((x - radius, middle + radius), (x + radius, middle - radius))
            yield group([Path(stroke, stroke=_RED, width=0.7)], ink="same")
