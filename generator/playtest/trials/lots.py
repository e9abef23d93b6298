"""Games in which a few of the choices are made by lot, while all the rest are made as usual."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from generator.play.chance import Chance
from generator.play.crowd import Steps
from generator.play.playout import Match, crowd_of, finished, game_steps
from generator.play.protocol import Play
from generator.play.rules.model import Rules
from generator.play.rules.running.actions import Action
from generator.play.rules.running.state import Playing
from generator.playtest.trials.draws import evidence_of_draws
from generator.playtest.trials.effects import Evidence, Liking, Subject
from generator.playtest.trials.leading import leader_finder
from generator.playtest.trials.survey import Way

SCREENED, CONFIRMED = 5, 3
"""One choice in so many is made by lot, of those that could be."""
_FRESH = 10_000_000
"""Games are numbered from beyond any that a run plays."""


class Tried(NamedTuple):
    """What one game showed."""

    evidence: Mapping[Subject, Evidence]
    likings: Mapping[Subject, Liking]
    leader_won: bool | None


@dataclass(frozen=True)
class Lots:
    """With no `suspects`, a lot picks evenly among the cards on offer, which tries them all at once.

    Otherwise a coin forces a suspect or forbids it, which compares it with the best that its player can find instead.
    """

    ways: Mapping[int, Way]
    par: float
    halfway: int
    suspects: tuple[Subject, ...] = ()

    def __call__(self, play: Play[Any], rules: Rules, match: Match, numbers: range) -> list[Tried]:
        crowd, first = crowd_of(play, match), _FRESH * (2 if self.suspects else 1)
        games = (_Game(self, rules, match, first + number).steps(play, crowd) for number in numbers)
        return list(finished(play, rules, crowd, games))

    def subject(self, action: Action) -> Subject | None:
        if action.sort == "option":
            return Subject("option", str(action))
        way = self.ways.get(action.step) if action.sort == "card" else None
        return Subject(way, action.purpose.lower(), action.value) if way else None


class _Game:
    def __init__(self, lots: Lots, rules: Rules, match: Match, number: int) -> None:
        self._lots, self._rules, self._match, self._number = lots, rules, match, number
        self._chance = Chance(f"{match.seed}/{number}/lots")
        self._surprises: list[tuple[Subject, int, bool, float]] = []
        """Each with its player, whether they got it, and the probability that they would."""
        self._free: list[tuple[int, int, Mapping[Action, Subject]]] = []
        """The choices that were left to the player: the number of each, how many actions it had, and its subjects."""
        self._leader: int | None = None

    def steps(self, play: Play[Any], crowd: str | None) -> Steps[Tried]:
        log: list[Playing] = []
        made: list[tuple[int, str]] = []
        outcome = yield from game_steps(play, self._rules, self._match, self._number, (), log, made, crowd, self._allow)
        winners = outcome.result.winners
        gains = [(seat in winners) - self._lots.par for seat in range(self._match.players)]
        evidence = evidence_of_draws(log[0], gains)
        for subject, player, is_got, chance in self._surprises:
            gain, variance = evidence.get(subject, (0, 0))
            evidence[subject] = Evidence(gain + (is_got - chance) * gains[player], variance + chance * (1 - chance))
        likings: dict[Subject, Liking] = defaultdict(Liking)
        for at, count, subjects in self._free:
            for action, subject in subjects.items():
                likings[subject] = likings[subject].plus(Liking(made[at][1] == action, 1, 1 / count))
        return Tried(evidence, likings, self._leader in winners if winners and self._leader is not None else None)

    def _allow(self, state: Playing) -> Sequence[Action]:
        lots, actions = self._lots, state.actions
        if state.decisions == lots.halfway and not lots.suspects:
            self._leader = leader_finder(self._rules, self._match.players)(state)
        if len(actions) < 2:
            return actions
        subjects = {action: subject for action in actions if (subject := lots.subject(action))}
        return self._confirming(state, subjects) if lots.suspects else self._screening(state, subjects)

    def _screening(self, state: Playing, subjects: Mapping[Action, Subject]) -> Sequence[Action]:
        cards = [action for action in subjects if action.sort == "card"]
        if len(cards) < 2 or self._chance.pick(range(SCREENED)):
            self._free.append((state.decisions, len(state.actions), subjects))
            return state.actions
        drawn = self._chance.pick(cards)
        self._surprises += [(subjects[card], state.player, card == drawn, 1 / len(cards)) for card in cards]
        return [drawn]

    def _confirming(self, state: Playing, subjects: Mapping[Action, Subject]) -> Sequence[Action]:
        suspects = [action for action, subject in subjects.items() if subject in self._lots.suspects]
        if not suspects or self._chance.pick(range(CONFIRMED)):
            return state.actions
        tried, is_forced = self._chance.pick(suspects), self._chance.pick((True, False))
        self._surprises.append((subjects[tried], state.player, is_forced, 0.5))
        return [action for action in state.actions if (action == tried) == is_forced]
