"""One learner, who practises and studies by turns within a budget of work."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from generator.play.chance import Chance
from generator.play.expert.costs import Bill
from generator.play.expert.features import Batch
from generator.play.expert.memory import Asked
from generator.play.expert.network import Network
from generator.play.expert.policy import Policy
from generator.play.expert.practice import Move, Practice, rewards, usual_lead
from generator.play.expert.scales import Scale
from generator.play.expert.study import Moves, Student
from generator.play.expert.survey import Survey
from generator.play.expert.traits import Floats
from generator.play.rules.running.state import Program

MOST_TABLES, FEWEST_TABLES, GAMES_AT_A_TABLE = 128, 4, 12
ALONE = 0.5
"""The share of the tables at which the learner meets random players."""
ROUT, RECENT, ENOUGH, ALONE_LATER = 0.93, 150, 20_000, 0.125
"""Once it wins so many of its recent games against them, or has played enough, they have little left to teach it."""
MOVES_IN_A_ROUND, FEWEST_ROUNDS = 1_024, 40


class Notes(NamedTuple):
    """What one learner has to tell after a round."""

    weights: dict[str, Floats]
    extremes: list[Floats]
    """For positions and for actions, the least and the greatest of each feature in some of its decisions."""
    wins: list[bool]
    """For each game that ended among random players."""
    games: int
    done: float
    """The share of its budget that it has spent."""


class Learner:
    def __init__(self, program: Program, survey: Survey, work: float, number: int) -> None:
        """Every learner starts alike, and its `number` gives it luck of its own."""
        self._program, self._survey, self._budget, self._number = program, survey, work, number
        self._random, self.bill = np.random.default_rng([1, number]), Bill(survey.bill.counts)
        self._usual_lead, self._policy = usual_lead(survey.games), Policy(program, survey.outline)
        self._practices = self._tables(self._set_scales())
        self._student, self._done = Student(self._policy.network, self._random), 0.0
        self._extremes, self._wins, self._games = list[Floats](), list[bool](), 0
        self._results: list[tuple[float, bool]] = []
        """For each game of either learner's among random players: how far the learning had gone, and if it won."""

    def round(self) -> Notes:
        self._extremes, self._wins, self._games, weights = [], [], 0, self._policy.network.weights
        if played := self._practise():
            steps = self._student.study(played, self._done)
            self.bill.counts["weight"] += steps * sum(each.size for each in weights.values())
        return Notes(dict(weights), self._extremes, self._wins, self._games, self._done)

    def agree(self, notes: Sequence[Notes]) -> None:
        policy, weights = self._policy, self._policy.network.weights
        weights |= {name: np.mean([each.weights[name] for each in notes], axis=0) for name in weights}
        for each in notes:
            if each.extremes:  # Good play goes where random play never did.
                policy.scales = [scale.widened(rows) for scale, rows in zip(policy.scales, each.extremes, strict=True)]
            self._results += [(each.done, won) for won in each.wins]
            policy.progress.games += each.games
        policy.network.widen(len(policy.scales[0].kept), len(policy.scales[1].kept))
        if sum(won for _, won in self._results[-RECENT:]) >= ROUT * RECENT or len(self._results) >= ENOUGH:
            for table in self._practices[math.ceil(len(self._practices) * ALONE_LATER) :]:
                table.is_alone = False

    def finished(self) -> Policy:
        progress, games = self._policy.progress, self._survey.games
        progress.random_wins = fmean(len(game.winners or ()) / game.table.players for game in games)
        for name, (start, end) in {"halfway": (0.35, 0.65), "at_the_end": (0.75, math.inf)}.items():
            wins = [won for when, won in self._results if start <= when < end]
            setattr(progress, name, (sum(wins), len(wins)))
        return self._policy

    def _set_scales(self) -> float:
        """Gives what a decision costs."""
        policy, samples, before = self._policy, self._survey.samples, self.bill.total
        batches = [policy.features.batch(samples[at : at + MOST_TABLES]) for at in range(0, len(samples), MOST_TABLES)]
        policy.scales = [Scale.of(np.concatenate([batch[side] for batch in batches])) for side in range(2)]
        policy.network = Network.new(len(policy.scales[0].kept), len(policy.scales[1].kept))
        for batch in batches:
            self._charge_for(batch)
        return (self.bill.total - before) / len(samples)

    def _tables(self, cost_of_decision: float) -> list[Practice]:
        """A long game has fewer, so that some games end."""
        games = self._survey.games
        cost_of_game = 2 * cost_of_decision * fmean(game.decisions for game in games)
        count = max(FEWEST_TABLES, min(int(self._budget / cost_of_game / GAMES_AT_A_TABLE), MOST_TABLES))
        longest = 4 * max(game.decisions for game in games) + 200
        chances = [Chance(f"practice/{self._number}/{at}") for at in range(count)]
        return [
            Practice(self._program, self._policy.memories, chance, at < count * ALONE, longest)
            for at, chance in enumerate(chances)
        ]

    def _practise(self) -> list[Moves]:
        tables, played, until = self._practices, list[Moves](), self._done + 1 / FEWEST_ROUNDS
        while len(played) * len(tables) < MOVES_IN_A_ROUND and (self._done < until or len(played) < 4):
            waiting = [(table, asked) for table in tables if (asked := self._next_decision(table))]
            if waiting:
                played.append(self._play(waiting))
            self._done = self.bill.total / self._budget
            if self._done >= 1:
                break
        return played

    def _next_decision(self, table: Practice) -> Asked | None:
        """None if a whole game went by without one."""
        for _ in range(2):
            asked = table.run_on()
            self._charge_for_play(table)
            if asked:
                return asked
            state, earned = table.state, rewards(table.state, self._usual_lead)
            for seat, move in table.last.items():
                move.reward = earned[seat]
            if table.is_alone:
                self._wins.append(next(iter(table.seats)) in (state.winners or ()))
            self._games += 1
            self.bill.counts["game"] += 1
            table.deal()
        return None

    def _play(self, waiting: Sequence[tuple[Practice, Asked]]) -> Moves:
        policy = self._policy
        unscaled = policy.features.batch([asked for _, asked in waiting])
        self._extremes = self._extremes or [np.array([rows.min(0), rows.max(0)]) for rows in unscaled[:2]]
        made = policy.network.forward(batch := policy.scaled(unscaled))
        # Gumbel's noise makes the greatest of each decision's ratings a fair draw from its chances.
        noisy = made.log_chances + self._random.gumbel(size=len(made.of))
        rows = np.flatnonzero(noisy == np.maximum.reduceat(noisy, made.starts)[made.of])
        rows = rows[np.unique(made.of[rows], return_index=True)[1]]
        taken, moves = rows - made.starts, [Move(value) for value in made.values.tolist()]
        for (table, asked), at, move in zip(waiting, taken.tolist(), moves, strict=True):
            table.play(asked.actions[at], move)
        self._charge_for(unscaled)
        return Moves(batch, taken, made.log_chances[rows], moves)

    def _charge_for_play(self, table: Practice) -> None:
        counts, (records, work) = self.bill.counts, table.newly_done()
        counts["record"] += records
        counts["engine work"] += work
        counts["formula part"] += records * self._survey.parts_in_a_record
        counts["event weighed" if self._survey.outline.keeps_odds else "event seen"] += records * len(table.seats)

    def _charge_for(self, batch: Batch) -> None:
        counts, policy, table = self.bill.counts, self._policy, self._program.table
        decisions, actions = len(batch.states), len(batch.actions)
        counts["batch"] += 1
        counts["decision"] += decisions
        counts["action"] += actions
        counts["card in view"] += decisions * (len(table.cards) + 4 * len(table.piles) + len(table.counters))
        counts["feature made"] += batch.states.size + batch.actions.size
        counts["feature made"] += (decisions + actions) * len(table.piles) * len(table.rules.kinds)
        counts["feature used"] += 2 * decisions * len(policy.scales[0].kept) + actions * len(policy.scales[1].kept)
        self.bill.add_sketches(policy.features.foresight.sketcher)
