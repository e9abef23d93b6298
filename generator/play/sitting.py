"""One game between people and bots. It runs on by itself until a person has something to decide.

Where several may answer at once, an answer that comes early waits for its place in the engine's order. Meanwhile its
player sees a private copy of the game in which it has been made. So the order of clicks changes nothing.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import deepcopy
from typing import Any, NamedTuple

from generator.play.chance import Chance
from generator.play.copying import Transcript, copy_game
from generator.play.minds import Mind, Thought
from generator.play.playout import MOST_DECISIONS
from generator.play.protocol import Play, Result, State
from generator.play.rules.running.state import Playing

PERSON = ""
"""In a list of seats, in place of a bot's name."""
BEGIN = "begin"
"""The one action of a person who is being shown the deal."""


class Seen(NamedTuple):
    """The game as it stands for one seat. It holds every secret."""

    state: State
    events: list[Any]


class Sitting:
    def __init__(
        self,
        play: Play[Any],
        setup: Any,
        seats: Sequence[str],
        seed: int,
        *,
        bots_wait: bool = False,
        record: Mapping[str, Any] | None = None,
    ) -> None:
        """With `bots_wait`, no bot moves except through `thought` and `accept`."""
        self._play, self._setup, self.seats, self.seed, self._bots_wait = play, setup, tuple(seats), seed, bots_wait
        kept = deepcopy(dict(record or {}))
        self.names: list[str] = kept.get("names", [""] * len(seats))
        """Each person's own, or nothing for what the game calls that seat."""
        self._since: list[int] = kept.get("since", [0] * len(seats))
        """How many decisions had been made when each seat last changed hands."""
        self._pending: list[list[str]] = kept.get("pending", [[] for _ in seats])
        self._marks: list[list[Any]] = kept.get("marks", [])
        """Before each move that a person made: how many decisions there were, and what was pending."""
        self.looking: list[int] = kept.get("looking", [])
        """Those who are being shown the deal, since the game would have ended without them."""
        self._was_seen: bool = kept.get("was_seen", False)
        self._minds: dict[int, Mind] = {}
        self._deal(kept.get("decisions", []))
        self._run_on()

    @classmethod
    def restored(cls, play: Play[Any], setup: Any, record: Mapping[str, Any], *, bots_wait: bool = False) -> "Sitting":
        return cls(play, setup, record["seats"], record["seed"], bots_wait=bots_wait, record=record)

    def record(self) -> dict[str, Any]:
        """Plain JSON, from which `restored` has the same sitting under the same rules. It gives away every secret."""
        game = {"seed": self.seed, "seats": list(self.seats), "names": self.names, "since": self._since}
        moves = {"decisions": [str(action) for _, action in self.decisions], "pending": self._pending}
        return deepcopy(game | moves | {"marks": self._marks, "looking": self.looking, "was_seen": self._was_seen})

    @property
    def people(self) -> list[int]:
        return [seat for seat, name in enumerate(self.seats) if name == PERSON]

    @property
    def over(self) -> bool:
        return not self.looking and (self.state.over or len(self.decisions) >= MOST_DECISIONS)

    @property
    def can_undo(self) -> bool:
        return bool(self._marks)

    @property
    def due(self) -> list[int]:
        """Everyone who has something to decide now, bots too. The first is whom the engine waits for."""
        return list(self.looking) or [seat for seat in self._asked() if self.actions(seat)]

    def actions(self, seat: int) -> Sequence[str]:
        if self.looking:
            return [BEGIN] * (seat in self.looking)
        state = self.seen_by(seat).state
        return state.actions if not self.over and state.player == seat else ()

    def seen_by(self, seat: int) -> Seen:
        if self.looking or seat == self.state.player or seat not in self._asked():
            return Seen(self.state, self.events)
        if seat not in self._private:
            self._private[seat] = self._private_copy(seat)
        return self._private[seat]

    def result(self) -> Result:
        return self.state.result() if self.state.over else Result(stalled=True)

    def transcript(self) -> Transcript:
        return transcript_of(len(self.seats), self.seed, [action for _, action in self.decisions])

    def move(self, actions: Sequence[str], seat: int | None = None) -> None:
        """By the first who is due, if no seat is given. All of it happens or, if anything fails, none."""
        seat = [*self.due, 0][0] if seat is None else seat
        if seat not in self.people or not actions:
            raise ValueError(f"Player {seat + 1} has no move to make")
        with self._all_or_nothing() as mark:
            for action in actions:
                if action not in self.actions(seat):
                    raise ValueError(f"{action!r} is not open to player {seat + 1}")
                self._answer(seat, action)
            self._marks += [mark] * (list(actions) != [BEGIN] or not self._was_seen)
            self._was_seen = True
            self._run_on()

    def undo(self) -> None:
        """Back to just before the last move that a person made."""
        self._go_back(*self._marks.pop())
        self._run_on()

    def hand_to(self, seat: int, bot: str) -> None:
        """To a bot by its name, or to a PERSON. Answers that have been given stand."""
        self.seats = (*self.seats[:seat], bot, *self.seats[seat + 1 :])
        self._since[seat] = len(self.decisions)
        self._minds.pop(seat, None)
        self.looking = [each for each in self.looking if each in self.people]
        self._run_on()

    def thought(self) -> Thought | None:
        """What a bot must decide before the game can go on."""
        seat = self.state.player
        if self.over or self.looking or self.seats[seat] == PERSON:
            return None
        if seat not in self._minds:
            deal = transcript_of(len(self.seats), self.seed)
            self._minds[seat] = Mind(self._play, self._setup, deal, self.seats[seat], seat, self._since[seat])
        return Thought(self._minds[seat], self.transcript().actions)

    def accept(self, thought: Thought, action: str) -> bool:
        """False, and nothing happens, if it was overtaken by an undo or a change of seats."""
        if thought != self.thought():
            return False
        with self._all_or_nothing():
            self._apply(action)
            self._run_on()
        return True

    @contextmanager
    def _all_or_nothing(self) -> Iterator[list[Any]]:
        mark: list[Any] = [len(self.decisions), deepcopy(self._pending)]
        marks, looking = self._marks[:], self.looking[:]
        try:
            yield mark
        except Exception:
            self._marks, self.looking = marks, looking
            self._go_back(*mark)
            raise

    def _go_back(self, count: int, pending: list[list[str]]) -> None:
        self._pending, self._since = pending, [min(each, count) for each in self._since]
        self._minds.clear()
        self._deal([action for _, action in self.decisions[:count]])

    def _deal(self, actions: Sequence[str]) -> None:
        self.decisions: list[tuple[int, str]] = []
        self.events: list[Any] = []
        self._private: dict[int, Seen] = {}
        self.state = copy_game(self._play, self._setup, self.transcript(), self.events)
        for action in actions:
            self._apply(action)

    def _asked(self) -> Sequence[int]:
        return () if self.over else getattr(self.state, "due", None) or (self.state.player,)

    def _private_copy(self, seat: int) -> Seen:
        events: list[Any] = []
        if isinstance(self.state, Playing):
            state: Any = self.state.copy(Chance(0))
            events.append(state)
        else:
            state = copy_game(self._play, self._setup, self.transcript(), events)
        state.turn_to(seat)
        for action in self._pending[seat]:
            state.apply(action)
        return Seen(state, events)

    def _answer(self, seat: int, action: str) -> None:
        if self.looking:
            self.looking.remove(seat)
        elif seat == self.state.player:
            self._apply(action)
        else:
            self.seen_by(seat).state.apply(action)
            self._pending[seat].append(str(action))

    def _is_forced(self, seat: int) -> bool:
        """That a person wasn't asked shows that they had no choice. Other people would notice at any step."""
        if len(self.actions(seat)) != 1:
            return False
        must_ask: bool | None = getattr(self.seen_by(seat).state, "must_ask", None)
        return self.seats[seat] != PERSON or must_ask is None or not (must_ask or len(self.people) > 1)

    def _run_on(self) -> None:
        while not self.over and not self.looking:
            seat = self.state.player
            if self._pending[seat]:
                self._apply(self._pending[seat].pop(0))
            elif self._is_forced(seat):
                self._apply(self.state.actions[0])
            elif not self._bots_wait and (thought := self.thought()):
                self._apply(thought.think())
            else:
                break
        for seat in () if self.looking else self.people:
            while self._is_forced(seat):
                self._answer(seat, self.actions(seat)[0])
        if self.over and self.people and not self._was_seen:
            self._go_back(0, [[] for _ in self.seats])
            self.looking, self._was_seen = self.people, True

    def _apply(self, action: str) -> None:
        self.decisions.append((self.state.player, action))
        self._private.clear()
        self.state.apply(action)


def transcript_of(players: int, seed: int, actions: Sequence[str] = ()) -> Transcript:
    """A seed deals the same here as for the first game of `replay` and `simulate`."""
    return Transcript(players, f"{seed}/1", tuple(actions), has_luck_apart=True)
