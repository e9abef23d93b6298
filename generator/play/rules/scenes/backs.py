"""Which back to show for cards that a player doesn't know. It never depends on which they really are."""

from collections import defaultdict
from collections.abc import Sequence

from generator.play.rules.model import Rules
from generator.play.rules.running.events import Event
from generator.play.rules.running.state import Program
from generator.printing.pieces.parts import look
from generator.rulebook.figures import Easel


class Backs:
    def __init__(self, rules: Rules, easel: Easel) -> None:
        alike = defaultdict(list)
        for number, kind in enumerate(rules.kinds):
            back = easel.face(kind.id, "back")
            alike[back and look(back.drawing, back.size)].append(number)
        self._stand_ins = {kind: rules.kinds[kinds[0]].id for kinds in alike.values() for kind in kinds}
        """For each kind, the first part that looks the same from behind."""

    def by_pile(self, program: Program, account: Sequence[Event]) -> list[str]:
        """The part whose back every card in a pile must have, going by where they came from. Otherwise none."""
        kind_of = program.table.kind_of
        backs = [{self._stand_ins[kind_of[card]] for card in pile} for pile in program.piles]
        sizes = [len(pile) for pile in program.piles]
        for move in (event for event in account if event.what == "move"):
            arriving = set(backs[move.source])
            if None not in move.cards:
                arriving = {self._stand_ins[kind] for kind in move.cards if kind is not None}
            sizes[move.source] -= len(move.cards)
            backs[move.target] = arriving | backs[move.target] if sizes[move.target] else arriving
            sizes[move.target] += len(move.cards)
        return [min(each) if len(each) == 1 else "" for each in backs]
