"""Playing an invented past through the real rules, for as long as it agrees with what the player saw."""

from collections.abc import MutableSequence, Sequence
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from generator.play.chance import Chance
from generator.play.rules.redeal.flow import Flow
from generator.play.rules.redeal.legs import Leg
from generator.play.rules.redeal.routes import Bans, Routes
from generator.play.rules.running.actions import Action
from generator.play.rules.running.bits import bits_of
from generator.play.rules.running.events import Event, Halt, as_seen, is_noticed
from generator.play.rules.running.state import Playing, Program
from generator.play.rules.running.view import View


class Knowledge(NamedTuple):
    """All that a redeal is made from."""

    program: Program
    view: View
    awaited: int
    """Whom the game is waiting for."""
    own_answer: str | None
    """What the player has chosen `at once`, while others have yet to."""


class Astray(Exception):
    """The player would have seen something else."""


class Rehearsal(Chance):
    """It is its game's luck too. `guesses` settle whatever isn't a card's way: each is by event and by player."""

    def __init__(self, known: Knowledge, flow: Flow, routes: Routes, guesses: dict[Any, float], luck: Random) -> None:
        self._known, self._account, self._flow, self._luck = known, known.view.account, flow, luck
        self.routes, self.guesses, self.game = routes, guesses, Playing(known.program, self)
        self.agreed, self.is_whole = 0, False
        """How many events came out as they were seen."""
        self.lesson: Bans = {}
        """What seems to have led it astray."""
        self.guessed: list[Any] = []
        self._picks, self._read = (0, 0), 0
        with suppress(Astray):
            self._play()

    def _play(self) -> None:
        game, known = self.game.run(), self._known
        while self._next_event() and not game.over:
            if game.together and self._next_choice() is None:
                break
            game.apply(self._decision())
        if self.agreed == len(self._account):
            self._answer_early()
            self.is_whole = game.view(known.view.seat) == known.view
            self.is_whole &= game.over or game.player == known.awaited

    def _answer_early(self) -> None:
        """Choices that are made `at once` leave no event until the last."""
        game, known, seat = self.game, self._known, self._known.view.seat
        if not game.together or known.awaited not in game.due:
            return
        for player in game.due[: game.due.index(known.awaited)]:
            if player != seat:
                game.turn_to(player)
                game.apply(self._guess(game.actions, player))
        if known.own_answer is not None and seat in game.due:
            game.turn_to(seat)
            if known.own_answer not in game.actions:
                raise Astray
            game.apply(known.own_answer)
        game.turn_to(known.awaited)

    def _next_event(self) -> Event | None:
        """Having checked all before it."""
        game, account, seat = self.game, self._account, self._known.view.seat
        fresh, self._read = game.records[self._read :], len(game.records)
        for record in (each for each in fresh if is_noticed(each, seat)):
            if self.agreed == len(account) or as_seen(record, game.table, seat) != account[self.agreed]:
                raise Astray
            if self.agreed in self._flow.searches:
                self._check_pick(record[3])
            self.agreed += 1
        return account[self.agreed] if self.agreed < len(account) else None

    def _check_pick(self, cards: Sequence[int]) -> None:
        """The rules, and not the plan, say which cards they find."""
        found = bits_of(self.game.table.kind_of[card] for card in cards)
        legs = self._flow.legs_of.get(self.agreed, ())
        planned = {leg: 1 << self.routes.kind(leg) for leg in legs if self.routes.is_open(leg)}
        if lesson := {leg: kind for leg, kind in planned.items() if not found & kind}:
            self.lesson = lesson
            raise Astray

    def shuffle(self, cards: MutableSequence[Any]) -> None:
        event, table = self._next_event(), self.game.table
        if event is None or (event.what, event.value) != ("shuffle", len(cards)):
            raise Astray
        places: dict[int, list[int]] = {}
        for place, leg in enumerate(self._flow.legs_of[self.agreed]):
            places.setdefault(self.routes.kind(leg), []).append(place)
        planned = {places[kind].pop(): card for card in cards if places.get(kind := table.kind_of[card])}
        spare = sorted(set(cards).difference(planned.values()))
        order = [planned[place] if place in planned else spare.pop() for place in range(len(cards))]
        cards[:] = order if table.viewers[event.target] else order[::-1]

    def pick(self, options: Sequence[Any]) -> Any:
        event = self._next_event()
        earlier = self._picks[1] if self._picks[0] == self.agreed else 0
        self._picks = self.agreed, earlier + 1
        if event and event.what == "roll" and earlier < len(event.value) and event.value[earlier] in options:
            return event.value[earlier]
        likely: Sequence[Any] = ()
        if event and event.cards and self.agreed in self._flow.legs_of:
            kind = self.routes.kind(self._flow.legs_of[self.agreed][0])
            likely = [card for card in self.game.piles[event.source] if self.game.table.kind_of[card] == kind]
        elif event and isinstance(event.value, tuple):
            likely = event.value
        return self._guess(options, ("luck", earlier), [each for each in options if each in likely])

    def _guess(self, options: Sequence[Any], who: Any, likely: Sequence[Any] = ()) -> Any:
        self.guessed.append(key := (self.agreed, who))
        if likely and key not in self.guesses:
            return likely[0]
        return options[int(self.guesses.setdefault(key, self._luck.random()) * len(options))]

    def _next_choice(self) -> int | None:
        """The event in which the player who is being asked gives their answer."""
        last = len(self._account) if self.game.together else self.agreed + 1
        for at in range(self.agreed, last):
            if self._account[at].what == "choose" and self._account[at].player == self.game.player:
                return at
        return None

    def _decision(self) -> Action:
        game, at, wanted = self.game, self._next_choice(), None
        if at is not None:
            event = self._account[at]
            fitting = [each for each in game.actions if each.step == event.step]
            if event.value is not None:
                fitting = [each for each in game.actions if each == event.value]
            elif event.cards and not game.table.viewers[event.source] >> self._known.view.seat & 1:
                wanted = self.routes.kind(leg := self._flow.legs_of[at][0])
                blind = [each for each in fitting if each.sort == "place"]
                fitting = [each for each in fitting if (each.sort, each.value) == ("card", wanted)] or blind
                if not fitting and self.routes.is_open(leg):
                    self.lesson = {leg: 1 << wanted}
                    raise Astray
            else:
                fitting = [each for each in fitting if each.sort != "pass"]
            if fitting:
                return fitting[0] if len(fitting) == 1 else self._guess(fitting, game.player)
            wanted = event.cards[0] if event.cards and wanted is None else wanted
        self.lesson = self._in_the_way(wanted)
        raise Astray

    def _in_the_way(self, wanted: int | None) -> dict[Leg, int]:
        """They did something that these cards would have kept them from, such as not following suit."""
        game, kind_of = self.game, self.game.table.kind_of
        offered, lesson = _kinds_on_offer(game), dict[Leg, int]()
        for pile, legs in enumerate(self._flow.lying_before(self.agreed)):
            if game.table.viewers[pile] >> game.player & 1 and any(offered >> kind_of[c] & 1 for c in game.piles[pile]):
                kinds = offered | self._rather_than(wanted, pile)
                lesson |= {leg: kinds for leg in legs if self.routes.is_open(leg)}
        return lesson

    def _rather_than(self, wanted: int | None, pile: int) -> int:
        """Every kind that would be offered in its place, found by asking again with all the cards in the pile."""
        trial, table, found = self.game.copy(Chance(0)), self.game.table, 0
        while True:
            trial.bits[pile] = bits_of(card for card in table.cards if not found >> table.kind_of[card] & 1)
            trial.actions = ()
            with suppress(Halt):
                trial.program.code[self.game.resume - 1](trial)
            offered = _kinds_on_offer(trial)
            if not offered & ~found or (wanted is not None and offered >> wanted & 1):
                return found
            found |= offered


def _kinds_on_offer(game: Playing) -> int:
    return bits_of(each.value for each in game.actions if each.sort == "card")
