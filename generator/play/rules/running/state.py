"""A game in progress: plain data with its own stack, which is cheap to copy."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, NamedTuple, TypeAlias

from generator.base.diagnostics import Place
from generator.play.chance import Chance
from generator.play.protocol import Result, StandIn
from generator.play.rules.model import Step
from generator.play.rules.running.actions import Action
from generator.play.rules.running.events import Event, Fault, Halt, Record, as_seen, is_noticed
from generator.play.rules.running.table import NO_CARD, NOBODY, Table
from generator.play.rules.running.tabletop import Tabletop
from generator.play.rules.running.view import View, view_of

PAUSE = -1
Op: TypeAlias = Callable[["Playing"], int | None]
"""One instruction. It gives the place of the next, or None for the one after it, or PAUSE."""
Watch: TypeAlias = Callable[["Playing", int], None]
"""Called with the place of each instruction, before it is carried out."""


class Program(NamedTuple):
    table: Table
    code: Sequence[Op]
    steps: Sequence[Step | None]
    """The step that each instruction is part of."""
    turn_starts: frozenset[int]
    """The instructions that start a turn."""
    piles: Sequence[Sequence[int]]
    counters: Sequence[Any]
    names: Sequence[Any]
    """These three are as a game starts."""
    card_words: Sequence[str]
    """What a decision calls each kind of card."""
    shares: frozenset[str]
    measures: Sequence[str]


class Frame(NamedTuple):
    """What a verb or an effect goes back to."""

    resume: int
    names: tuple[Any, ...]
    this_card: int
    below: "Frame | None"
    depth: int


@dataclass(frozen=True, slots=True)
class Turn:
    player: int
    end: int
    stop: int
    """Where `end the turn` and `stop taking turns` go."""
    depth: int
    outer: "Turn | None"


class Thread(NamedTuple):
    """One player's way through `each player at once`; or the rules round it, which wait."""

    resume: int
    names: tuple[Any, ...]
    stack: Frame | None
    this_card: int
    you: int
    actor: int
    turn: Turn | None
    player: int = NOBODY
    actions: Sequence[Action] = ()
    offered: Sequence[Any] = ()
    answer: Action | None = None
    asking: int = 0
    must_ask: bool = False


class Together(NamedTuple):
    outer: Thread
    ready: tuple[Thread, ...]
    asked: tuple[Thread, ...] = ()
    answered: tuple[Thread, ...] = ()


_OF_A_THREAD = Thread._fields
_rest_of_a_thread = attrgetter(*_OF_A_THREAD[2:])


class Playing(Tabletop):
    """It follows the State protocol. Where several players are `due`, `player` is the first of them."""

    # With so many attributes, a dict would make every step slower.
    __slots__ = (
        *(name for name in _OF_A_THREAD if name != "actor"),
        *("program", "watch", "_accounts", "together", "card", "next_up", "first", "turns", "direction"),
        "stand_ins",
        *("is_cancelled", "still_in", "skips", "over", "decisions", "winners", "scores", "measured", "is_stalled"),
    )

    def __init__(
        self, program: Program, chance: Chance, log: list[Record] | None = None, watch: Watch | None = None
    ) -> None:
        """The game waits before its first step, until `run`."""
        self.program, self.table, self.chance, self.watch = program, program.table, chance, watch
        self.lay_out(program.piles)
        self.counters, self.faults, self.work = list(program.counters), (), 0
        self.records = [] if log is None else log
        self._accounts: dict[int, tuple[list[Event], int]] = {}
        """By player, with how many records have been read for it."""

        self.resume, self.names = 1, list(program.names)
        self.stack: Frame | None = None
        self.turn: Turn | None = None
        self.together: Together | None = None
        self.this_card = self.card = NO_CARD
        """`card` is the one that a condition is being tried on."""
        self.you, self.actor, self.next_up, self.first = 0, NOBODY, 0, NOBODY
        self.turns, self.direction, self.is_cancelled = 0, 1, False
        self.still_in: tuple[int, ...] = tuple(range(self.table.players))
        self.skips: tuple[int, ...] = ()
        """A player for each turn that they are to miss."""

        self.player, self.asking, self.must_ask, self.over = 0, 0, False, False
        """With `must_ask`, a person is asked even if they have no choice, since not asking would tell."""
        self.actions: Sequence[Action] = ()
        self.offered: Sequence[Any] = ()
        self.answer: Action | None = None
        self.stand_ins: list[StandIn | None] = [None] * self.table.players
        self.decisions = 0
        self.winners: tuple[int, ...] | None = None
        self.scores: tuple[Any, ...] = ()
        self.measured: tuple[tuple[str, float], ...] = ()
        self.is_stalled = False

    def copy(self, chance: Chance) -> "Playing":
        """With its true secrets. Its luck from here on is that of `chance`."""
        twin = copy(self)
        twin.chance, twin.piles, twin.watch, twin._accounts = chance, [pile[:] for pile in self.piles], None, {}
        twin.where, twin.owners, twin.counters = self.where[:], self.owners[:], self.counters[:]
        twin.bits, twin.noticed, twin.gaps = self.bits[:], self.noticed.copy(), self.gaps.copy()
        twin.names, twin.records, twin.stand_ins = self.names[:], self.records[:], [None] * self.table.players
        return twin

    def redeal(self, player: int, chance: Chance) -> None:
        """Becomes an invented game, past and all, of which this player has the same view. It may raise NoRedeal."""
        from generator.play.rules.redeal.inventing import invent
        from generator.play.rules.redeal.rehearsal import Knowledge

        answered = self.together.answered if self.together else ()
        own_answer = next((thread.answer for thread in answered if thread.player == player), None)
        invented = invent(Knowledge(self.program, self.view(player), self.player, own_answer), chance)
        for name in (*Tabletop.__slots__, *Playing.__slots__):
            setattr(self, name, getattr(invented, name))
        self.chance = chance

    @property
    def due(self) -> Sequence[int]:
        """Everyone who has something to decide now."""
        if self.over:
            return ()
        return [thread.player for thread in self.together.asked] if self.together else (self.player,)

    def turn_to(self, player: int) -> None:
        """Makes another of those who are due the `player`. The order in which they answer changes nothing."""
        if together := self.together:
            asked = sorted(together.asked, key=lambda thread: thread.player != player)
            self.together = together._replace(asked=tuple(asked))
            self._take_up(asked[0])

    def stand_in(self, player: int, decide: StandIn) -> None:
        """From their next decision on. The game still stops for those that are made `at once`."""
        self.stand_ins[player] = decide

    def apply(self, action: str) -> None:
        try:
            self.answer = self.actions[self.actions.index(action)]
        except ValueError:
            raise ValueError(f"{action!r} is not among the legal actions {list(self.actions)}") from None
        self.decisions += 1
        if together := self.together:
            answered = (*together.answered, together.asked[0]._replace(answer=self.answer))
            self.together = together._replace(asked=together.asked[1:], answered=answered)
            self.resume = PAUSE
        self.run()

    def run(self) -> "Playing":
        """Until someone must decide, or the game is over."""
        code, watch = self.program.code, self.watch
        try:
            while True:
                at = self.resume
                while at != PAUSE:
                    if watch:
                        watch(self, at)
                    at = code[at](self) or at + 1
                if not (self.together and not self.over and self._next_thread(self.together)):
                    break
        except Halt as halt:
            self.fault(halt.fault)
            self.finish((), is_stalled=True)
        return self

    def thread(self, resume: int) -> Thread:
        return Thread(resume, tuple(self.names), *_rest_of_a_thread(self))

    def _take_up(self, thread: Thread) -> None:
        for name, value in zip(_OF_A_THREAD, thread, strict=True):
            setattr(self, name, value)
        self.names = list(thread.names)

    def _next_thread(self, together: Together) -> bool:
        """No answer has any effect until all have answered. False when it is time to ask."""
        if self.resume != PAUSE:
            together = together._replace(asked=(*together.asked, self.thread(self.resume)))
        if not (together.ready or together.asked):
            first = together.outer.you
            ready = sorted(
                together.answered, key=lambda each: (each.player - first) * self.direction % self.table.players
            )
            together = Together(together.outer, tuple(ready))
        if together.ready:
            self.together = together._replace(ready=together.ready[1:])
            self._take_up(together.ready[0])
            return True
        self.together = together if together.asked else None
        self._take_up(together.asked[0] if together.asked else together.outer)
        return not together.asked

    def act_as(self, actor: int) -> None:
        """Outside any turn or `each`, "you" are whoever plays next."""
        self.actor, self.you = actor, self.next_up if actor == NOBODY else actor

    def after(self, player: int, direction: int) -> int:
        """The next who is still in."""
        for _ in range(self.table.players if player != NOBODY else 0):
            player = (player + direction) % self.table.players
            if player in self.still_in:
                return player
        return NOBODY

    def halt(self, code: str, place: Place, message: str, hint: str = "") -> Halt:
        return Halt(Fault(code, place, message, hint))

    def finish(self, winners: tuple[int, ...], is_stalled: bool = False) -> None:
        self.over, self.actions, self.winners, self.is_stalled, self.together = True, (), winners, is_stalled, None
        self.actor = NOBODY
        self.record("end", 0, winners)

    def account(self, player: int) -> Sequence[Event]:
        """All that has happened, as this player saw it. For NOBODY, with every secret."""
        seen, read = self._accounts.get(player) or ([], 0)
        seen += [as_seen(record, self.table, player) for record in self.records[read:] if is_noticed(record, player)]
        self._accounts[player] = seen, len(self.records)
        return seen

    def view(self, player: int) -> View:
        actions, asking = (self.actions, self.asking) if player == self.player else ((), 0)
        for thread in self.together.asked if self.together else ():
            if thread.player == player:
                actions, asking = thread.actions, thread.asking
        turn = self.turn.player if self.turn else NOBODY
        piles, counters = view_of(self, player)
        return View(
            player,
            self.table.players,
            piles,
            counters,
            turn,
            self.turns,
            self.direction,
            self.still_in,
            self.skips,
            asking,
            tuple(actions),
            tuple(self.account(player)),
        )

    def result(self) -> Result:
        values: dict[str, list[float]] = {}
        for name, value in self.measured:
            values.setdefault(name, []).append(value)
        metrics = {name: sum(each) / len(each) for name, each in values.items()} | {"decisions": self.decisions}
        return Result(
            winners=self.winners or (),
            stalled=self.is_stalled,
            first=max(self.first, 0),
            metrics=metrics,
            scores=self.scores,
            faults=self.faults,
        )
