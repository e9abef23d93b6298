"""An example's cards: a row of piles for each moment, with arrows down to where the cards go."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import mean
from typing import NamedTuple

from generator.base.units import Size
from generator.graphics.drawing.geometry import Box, Point, box_around
from generator.graphics.drawing.nodes import Node, group
from generator.play.rules.examples.example import Played
from generator.play.rules.examples.nouns import is_deck
from generator.play.rules.figures.blocks import COLUMN_MM, RED, SMALL, placed, words
from generator.play.rules.figures.moments import moments_of
from generator.play.rules.figures.piles import Heap, Scale, name_plate, needs_no_title, spread
from generator.play.rules.running.table import IN_THE_BOX
from generator.play.rules.telling.english import takes_an_object, third_person
from generator.play.rules.telling.names import Names
from generator.rulebook.arrows import arrow
from generator.rulebook.figures import Easel, Figure

_APART, _OVERLAPPING = (1,), (1, 0.85, 0.7, 0.6, 0.5, 0.4, 0.3)
_PAGE_MM = 170
_TRIES = (
    *((COLUMN_MM, height, _APART) for height in (20, 18, 16, 14)),
    *((COLUMN_MM, height, _OVERLAPPING) for height in (16, 14, 12)),
    *((_PAGE_MM, height, _OVERLAPPING) for height in (18, 15, 12)),
)
"""The room, the height of a card, and how far cards may overlap: from the best to the last resort."""
_ARROWS_MM, _GAP_MM, _NAME_MM = 9, 2.6, 13
_MOST_SPREAD, _MOST_OF_A_STACK = 8, 4


class _Row(NamedTuple):
    figure: Figure
    boxes: dict[int, Box]


class CardRows:
    def __init__(self, easel: Easel, names: Names, played: Played) -> None:
        self._easel, self._names, self._table = easel, names, names.table
        self._named = played.before.named_piles
        self._moments, self._kinds = moments_of(played)
        wheres = [moment.where() for moment in self._moments]
        moves = [
            {card: (pile, after[card]) for card, pile in before.items() if pile != after[card]}
            for before, after in pairwise(wheres)
        ]
        self._moves = [{}, *moves, {}]
        """Before each moment, and after the last: the cards that move, from where and to where."""
        self._piles: list[list[int]] = []
        for at in range(len(self._moments)):
            self._piles.append(self._piles_at(at))

    def figure(self) -> Figure:
        if not any(self._piles):
            return Figure(group([]), Size(0, 0))
        for room, height, steps in _TRIES:
            rows = [self._fitted(at, room, height, steps) for at in range(len(self._moments))]
            if (width := max(row.figure.size.width for row in rows)) <= room:
                break
        width, y = max(width, COLUMN_MM), 0.0
        nodes: list[Node] = []
        boxes: list[dict[int, Box]] = []
        for figure, own in rows:
            x = (width - figure.size.width) / 2
            nodes.append(placed(figure, x, y))
            boxes.append({card: box._replace(x=box.x + x, y=box.y + y) for card, box in own.items()})
            y += figure.size.height + _ARROWS_MM
        for at in range(1, len(rows)):
            nodes += self._arrows(at, boxes[at - 1], boxes[at], width)
        return Figure(group(nodes), Size(width, y - _ARROWS_MM))

    def _piles_at(self, at: int) -> list[int]:
        """Those that cards reach or leave; and at the start and the end, those that the example names."""
        moment, specs, coming = self._moments[at], self._table.piles, self._moves[at].values()
        piles = {target for _, target in coming} | {source for source, _ in self._moves[at + 1].values()}
        piles |= {pile for pile, cards in enumerate(moment.piles) if moment.shown.intersection(cards)}
        named = {pile for pile in self._named if moment.piles[pile]}
        if at == 0:
            reached = {target for moves in self._moves for _, target in moves.values()}
            left = {source for moves in self._moves for source, _ in moves.values()}
            piles |= named - (reached - left)
        elif at == len(self._moments) - 1:
            piles |= {pile for pile in named if any(specs[pile].spec is specs[other].spec for other in piles)}
        by_seat = sorted(piles, key=lambda pile: (specs[pile].owner, pile))
        if at == 0 or len({specs[pile].spec for pile in piles}) == 1:
            return by_seat
        # Each goes under where its cards come from, so that few arrows cross.
        above = self._piles[at - 1]
        return sorted(by_seat, key=lambda pile: mean([above.index(s) for s, t in coming if t == pile] or [len(above)]))

    def _heaps(self, at: int, pile: int) -> list[Heap]:
        moment, spec, kinds = self._moments[at], self._table.piles[pile].spec, self._kinds
        cards, coming, going = moment.piles[pile], self._moves[at], self._moves[at + 1]
        if pile == IN_THE_BOX:
            cards = [card for card in cards if card in coming or card in going]
        elif is_deck(self._table, pile) and not moment.shown.intersection(cards):
            return [Heap(kinds[cards[-1]], tuple(cards), "back")] if cards else []
        busy = [card for card in cards if card in coming or card in going or card in moment.shown]
        rest = [card for card in cards if card not in busy]

        def single(card: int) -> Heap:
            is_picked_out = bool(rest) and card in busy
            return Heap(kinds[card], (card,), is_marked=is_picked_out, is_shown=card in moment.shown)

        def heaped(some: list[int], most: int, side: str = "front") -> list[Heap]:
            is_all_alike = len(some) > _MOST_OF_A_STACK and len({kinds[card] for card in some}) == 1
            if len(some) > most or is_all_alike:
                return [Heap(kinds[some[-1]], tuple(some), side)]
            return [single(card) for card in some]

        if spec.order == "row" and len(cards) <= _MOST_SPREAD:
            return [single(card) for card in cards]
        most = _MOST_SPREAD if pile in self._named else _MOST_OF_A_STACK
        if is_deck(self._table, pile):
            most = 0
        return [*heaped(rest, most, "front" if spec.seen_by == "everyone" else "back"), *heaped(busy, _MOST_SPREAD)]

    def _fitted(self, at: int, room: float, height: float, steps: Sequence[float]) -> _Row:
        for step in steps:
            row = self._row(at, Scale(height, step))
            if row.figure.size.width <= room:
                break
        return row

    def _row(self, at: int, scale: Scale) -> _Row:
        """Names keep clear of the arrows: above the first row, below the last, and otherwise at the side."""
        is_last = at == len(self._moments) - 1
        spreads = [spread(self._easel, self._names, self._heaps(at, pile), scale) for pile in self._piles[at]]
        room = max(_NAME_MM, COLUMN_MM / max(3, len(spreads)) - _GAP_MM)
        has_title = not needs_no_title(self._table, self._piles[at])
        plates = [name_plate(self._easel, self._names, pile, room, has_title) for pile in self._piles[at]]
        tallest = max((each.figure.size.height for each in spreads), default=0)
        names_height = max((each.size.height for each in plates), default=0) + 0.7
        is_beside = at > 0 and not is_last
        top = 0 if is_last or is_beside else names_height
        boxes: dict[int, Box] = {}
        nodes, x = [], 0.0
        for (cards, own), name in zip(spreads, plates, strict=True):
            width = cards.size.width if is_beside else max(cards.size.width, name.size.width)
            if is_beside:
                nodes.append(placed(name, x, (tallest - name.size.height) / 2))
                x += name.size.width + 1.5
            else:
                y = tallest + 0.7 if is_last else top - 0.7 - name.size.height
                nodes.append(placed(name, x + (width - name.size.width) / 2, y))
            left, y = x + (width - cards.size.width) / 2, top + (tallest - cards.size.height) / 2
            nodes.append(placed(cards, left, y))
            boxes |= {card: box._replace(x=box.x + left, y=box.y + y) for card, box in own.items()}
            x += width + _GAP_MM
        width = x - _GAP_MM
        if is_beside and len(plates) == 1:  # So that the cards, and not their name, are in the middle.
            width = min(max(width, COLUMN_MM), width + plates[0].size.width + 1.5)
        return _Row(Figure(group(nodes), Size(width, tallest + (0 if is_beside else names_height))), boxes)

    def _arrows(self, at: int, above: dict[int, Box], under: dict[int, Box], width: float) -> Iterator[Node]:
        """One for all the cards that go the same way."""
        ways, lines = defaultdict(list), []
        for card, way in self._moves[at].items():
            ways[way].append(card)
        for cards in ways.values():
            start, end = (box_around(boxes[card] for card in cards) for boxes in (above, under))
            start_x, end_x = _middle(cards, above), _middle(cards, under)
            lines.append(((start_x, start.bottom + 0.9), (end_x, end.y - 0.7), self._purpose(at, cards)))
        for tail, head, _ in lines:
            yield arrow(tail, head, RED, 0.7)
        lines.sort(key=lambda line: line[0][0] + line[1][0])
        ends = [(lines[0], True), (lines[-1], False)] if lines else []
        for (tail, head, purpose), is_left in ends:
            if purpose and (is_left or purpose != lines[0][2]):
                yield self._verb(purpose, tail, head, is_left, width)

    def _purpose(self, at: int, cards: Sequence[int]) -> str:
        purpose = self._moments[at].purposes.get(cards[0], "")
        if not (purpose and takes_an_object(purpose)):
            return ""
        return third_person(purpose) if self._names.is_english else self._names.own(purpose)

    def _verb(self, purpose: str, tail: Point, head: Point, is_left: bool, width: float) -> Node:
        label = words(self._easel.studio, purpose, SMALL._replace(italic=True), 24)
        x, y = (tail[0] + head[0]) / 2, (tail[1] + head[1]) / 2
        clear = 1.6 + abs(head[0] - tail[0]) / (head[1] - tail[1]) * label.size.height * 0.4
        left = x - clear - label.size.width if is_left else x + clear
        return placed(label, max(0, min(left, width - label.size.width)), y - label.size.height / 2)


def _middle(cards: Sequence[int], boxes: dict[int, Box]) -> float:
    """Of as much of these cards as is left in sight."""
    whole = box_around(boxes[card] for card in cards)
    last = max(boxes[card].x for card in cards)
    right = min([whole.right, *(box.x for box in boxes.values() if box.x > last)])
    return (whole.x + right) / 2
