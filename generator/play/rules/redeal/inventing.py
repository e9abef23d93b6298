"""Trying pasts, and mending each where it goes astray, until one agrees with all that the player saw."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any

from generator.play.chance import Chance
from generator.play.protocol import NoRedeal
from generator.play.rules.redeal.flow import Flow
from generator.play.rules.redeal.rehearsal import Astray, Knowledge, Rehearsal
from generator.play.rules.redeal.routes import Bans, Routes
from generator.play.rules.running.state import Playing, Program

MOST_WORK = 400_000
"""In events played, which is a few seconds. The clock plays no part."""
_PATIENCE = 60
"""How many tries may get no further before it starts afresh. Each fresh start has that many more."""
_COST_OF_A_TRY = 40
_LEGS_FOR_AN_EVENT = 8


def invent(known: Knowledge, chance: Chance) -> Playing:
    """Raises NoRedeal if the work runs out."""
    inventor, patience = _Inventor(known, chance), _PATIENCE
    while inventor.work < MOST_WORK:
        if game := inventor.afresh(patience):
            return game
        patience += _PATIENCE
    raise NoRedeal(f"No game was found that agrees with all that player {known.view.seat + 1} has seen.")


class _NoLuck(Chance):
    def pick(self, options: Any) -> Any:
        raise Astray

    def shuffle(self, cards: Any) -> None:
        raise Astray


def _opening(program: Program) -> Playing:
    """The game up to its first luck or decision. Anyone who knows the rules knows where every card is."""
    game = Playing(program, _NoLuck(0))
    with suppress(Astray):
        game.run()
    return game


class _Inventor:
    def __init__(self, known: Knowledge, chance: Chance) -> None:
        self._known, self._chance, self._luck = known, chance, Random(chance.pick(range(2**60)))
        self._opening, self.work = _opening(known.program), 0

    def afresh(self, patience: int) -> Playing | None:
        self._flow = Flow(self._opening, self._known.view, self._chance)
        self.work += len(self._known.view.account)
        best = self._tried(Routes(self._flow, self._luck), {})
        idle = furthest = 0
        while best and not best.is_whole and idle < patience and self.work < MOST_WORK:
            if learnt := self._having_learnt(best):
                best = learnt
            else:
                best, idle = self._shaken(best), idle + 1
            if best.agreed > furthest:
                idle, furthest = 0, best.agreed
        return best.game if best and best.is_whole else None

    def _tried(self, routes: Routes, guesses: dict[Any, float]) -> Rehearsal | None:
        is_settled = routes.settle()
        tried = Rehearsal(self._known, self._flow, routes, guesses, self._luck) if is_settled else None
        self.work += _COST_OF_A_TRY + routes.work // _LEGS_FOR_AN_EVENT + (len(tried.game.records) if tried else 0)
        return tried

    def _having_learnt(self, last: Rehearsal) -> Rehearsal | None:
        lesson, last.lesson = last.lesson, {}
        if not any(kinds >> last.routes.kind(leg) & 1 for leg, kinds in lesson.items()):
            return None
        return self._tried(last.routes.without(lesson), dict(last.guesses))

    def _shaken(self, last: Rehearsal) -> Rehearsal:
        """With no telling what was wrong, it changes one secret, and keeps the change if it gets further."""
        bans, guesses, luck = self._suspect(last), dict(last.guesses), self._luck
        if last.guessed and (not bans or luck.random() < 0.5):
            bans = {}
            for _ in range(luck.choice((1, 1, 2))):
                guesses[_recent(last.guessed, luck)] = luck.random()
        tried = self._tried(last.routes.without(bans), guesses)
        if tried is None or tried.agreed < last.agreed:
            return last
        if tried.agreed == last.agreed:
            tried.routes.allow_as(last.routes)
        return tried

    def _suspect(self, last: Rehearsal) -> Bans:
        """An unseen card, most likely of a small pile that somebody can see, or one that was just handled."""
        spots, legs, weights = self._known.program.table.piles, [], []
        actors = {event.player for event in self._known.view.account[max(0, last.agreed - 1) : last.agreed + 1]}
        for spot, pile in zip(spots, self._flow.lying_before(last.agreed), strict=True):
            unseen = [leg for leg in pile if last.routes.is_open(leg)]
            weight = (4 if spot.viewers else 1) * (3 if spot.owner in actors else 1)
            legs += unseen
            weights += [weight / len(unseen) for _ in unseen]
        for at in range(last.agreed - 2, last.agreed + 1):
            handled = [leg for leg in self._flow.legs_of.get(at, ()) if last.routes.is_open(leg)]
            legs += handled
            weights += [8 / len(handled) for _ in handled]
        return {leg: 1 << last.routes.kind(leg) for leg in (self._luck.choices(legs, weights) if legs else ())}


def _recent(keys: Sequence[Any], luck: Random) -> Any:
    return keys[-1 - int(luck.expovariate(0.5)) % len(keys)] if luck.random() < 0.8 else luck.choice(keys)
