"""The cards of a played example, each with a word for what became of it."""

from dataclasses import dataclass

from generator.games.hold_the_cheese.figures.pieces import Pieces
from generator.games.hold_the_cheese.rules.events import Event
from generator.games.hold_the_cheese.rules.position import Position
from generator.games.hold_the_cheese.rules.setup import Card
from generator.plugin import PlayedExample, Size
from generator.plugin.drawing import Box, Node, group

Played = PlayedExample[Position, Event]

_FATES = {"lose": "lost", "fix": "paid", "heal": "gone"}
_WIDEST, _NAME, _GAP, _LINE = 30, 30, 1.5, 7


@dataclass
class _Laid:
    card: Card
    fate: str = ""
    turn: float = 0
    """A bonus card lies with the end that was used at the top."""


def _rows(example: Played) -> dict[int | None, list[_Laid]]:
    """By seat. None is the Cheese."""
    rows: dict[int | None, list[_Laid]] = {}
    for seat, racer in enumerate(example.before.racers):
        rows[seat] = [_Laid(card) for card in racer.hand]
    for event in example.events:
        is_grabbed = event.kind == "play" and event.other is not None
        row = rows.setdefault(event.other if is_grabbed else event.racer, [])
        for card in event.cards:
            if event.kind == "turn" or event.racer is None:
                row.append(_Laid(card, "played" * (event.racer is None)))
            elif event.kind in ("injury", "bonus"):
                row.append(_Laid(card, "gained"))
            elif event.kind in ("play", "lose", "fix") or (event.kind, event.why) == ("heal", "hand"):
                laid = next(each for each in row if each.card == card and not each.fate)
                laid.fate = _FATES.get(event.kind) or ("grabbed" if is_grabbed else "played")
                laid.turn = 180 * bool(card.ability and event.why == "steps")
    return rows


def draw_hands(pieces: Pieces, example: Played, area: Box, columns: int = 1) -> tuple[Node, Size]:
    """Down from the top of the area, with the room that they take."""
    rows = [(seat, row) for seat, row in _rows(example).items() if row]
    across = min(4, max([len(row) for _, row in rows], default=1))
    room = area.width / columns - 4 * (columns > 1)
    width = min(_WIDEST if len(rows) == 1 or columns > 1 else 21, (room + _GAP) / across - _GAP)
    height = 1.4 * width
    nodes: list[Node] = []
    tops, right = [area.y] * columns, area.x
    for number, (seat, row) in enumerate(rows):
        column = number % columns
        left, y = area.x + column * area.width / columns, tops[column]
        name = pieces.name(seat)
        nodes.append(
            pieces.label(name, Box(left, y, max(_NAME, len(row[:across]) * width), _LINE), 15, "left", bold=True)
        )
        y += _LINE + 1
        for start in range(0, len(row), across):
            line = row[start : start + across]
            for place, laid in enumerate(line):
                box = Box(left + place * (width + _GAP), y, width, height)
                right = max(right, box.right + 1)
                nodes.append(pieces.easel.part(laid.card.id, box, turn=laid.turn))
                fate = laid.fate and pieces.game.say(laid.fate)
                nodes.append(pieces.label(fate, Box(box.x - 0.7, box.bottom, width + 1.4, _LINE), 14))
            y += height + (_LINE if any(laid.fate for laid in line) else _GAP)
        tops[column] = y
    return group(nodes), Size(max(right - area.x, _NAME), max(tops) - area.y + 1)
