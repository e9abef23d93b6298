"""Practice and study by turns, until a budget of work is spent. The same rules always give the same player."""

import math
from collections.abc import Callable, Sequence
from statistics import fmean

import numpy as np
from threadpoolctl import threadpool_limits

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
from generator.play.rules.running.state import Program

MOST_TABLES, FEWEST_TABLES, GAMES_AT_A_TABLE = 128, 4, 12
ALONE = 0.5
"""The share of the tables at which the learner meets random players."""
ROUT, ALONE_AFTER_A_ROUT, RECENT = 0.93, 0.125, 150
"""Once it wins so many of its recent games against them, they have little left to teach it."""
MOVES_IN_A_ROUND, FEWEST_ROUNDS = 2_048, 40


def learn(program: Program, work: int, progress: Callable[[int, int], None] = lambda done, total: None) -> Policy:
    """`work` is as `costs.py` reckons it."""
    with threadpool_limits(1):  # Sums come out differently on more threads.
        return Learner(program, work).learn(progress)


class Learner:
    def __init__(self, program: Program, work: int) -> None:
        self._program, self._budget, self._random = program, work, np.random.default_rng(1)
        self.bill = Bill()
        self._survey = survey = Survey(program, self.bill)
        self._usual_lead, self._policy = usual_lead(survey.games), Policy(program, survey.outline)
        self._done = 0.0
        self._results: list[tuple[float, bool]] = []
        """For each game among random players: how far the learning had gone, and whether it was won."""

    def learn(self, progress: Callable[[int, int], None]) -> Policy:
        policy, survey = self._policy, self._survey
        policy.progress.random_wins = fmean(len(game.winners or ()) / game.table.players for game in survey.games)
        if not survey.samples:
            return policy
        tables = self._tables(self._set_scales())
        student = Student(policy.network, self._random)
        while self._done < 1 and (played := self._round(tables)):
            steps = student.study(played, self._done)
            self.bill.counts["weight"] += steps * sum(each.size for each in policy.network.weights.values())
            if sum(won for _, won in self._results[-RECENT:]) >= ROUT * RECENT:
                for table in tables[math.ceil(len(tables) * ALONE_AFTER_A_ROUT) :]:
                    table.is_alone = False
            progress(int(min(self._done, 1) * self._budget), self._budget)
        for name, (start, end) in {"halfway": (0.35, 0.65), "at_the_end": (0.75, 2)}.items():
            wins = [won for when, won in self._results if start <= when < end]
            setattr(policy.progress, name, (sum(wins), len(wins)))
        return policy

    def _set_scales(self) -> float:
        """Gives what a decision costs."""
        policy, samples, before = self._policy, self._survey.samples, self.bill.total
        batches = [policy.features.batch(samples[at : at + MOST_TABLES]) for at in range(0, len(samples), MOST_TABLES)]
        policy.scales = [Scale.of(np.concatenate([batch[side] for batch in batches])) for side in range(2)]
        policy.network = Network.new(len(policy.scales[0].kept), len(policy.scales[1].kept), self._random)
        for batch in batches:
            self._charge_for(batch)
        return (self.bill.total - before) / len(samples)

    def _tables(self, cost_of_decision: float) -> list[Practice]:
        """A long game has fewer, so that some games end."""
        games = self._survey.games
        cost_of_game = 2 * cost_of_decision * fmean(game.decisions for game in games)
        count = max(FEWEST_TABLES, min(int(self._budget / cost_of_game / GAMES_AT_A_TABLE), MOST_TABLES))
        longest = 4 * max(game.decisions for game in games) + 200
        return [
            Practice(self._program, self._policy.memories, Chance(f"practice/{at}"), at < count * ALONE, longest)
            for at in range(count)
        ]

    def _round(self, tables: Sequence[Practice]) -> list[Moves]:
        played, until = list[Moves](), self._done + 1 / FEWEST_ROUNDS
        while len(played) * len(tables) < MOVES_IN_A_ROUND and (self._done < until or len(played) < 4):
            waiting = [(table, asked) for table in tables if (asked := self._next_decision(table))]
            if waiting:
                played.append(self._play(waiting, is_watchful=not played))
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
                self._results.append((self._done, next(iter(table.seats)) in (state.winners or ())))
            self._policy.progress.games += 1
            self.bill.counts["game"] += 1
            table.deal()
        return None

    def _play(self, waiting: Sequence[tuple[Practice, Asked]], is_watchful: bool) -> Moves:
        policy = self._policy
        unscaled = policy.features.batch([asked for _, asked in waiting])
        if is_watchful:  # Good play goes where random play never did.
            policy.scales = [policy.scales[0].widened(unscaled.states), policy.scales[1].widened(unscaled.actions)]
            policy.network.widen(len(policy.scales[0].kept), len(policy.scales[1].kept))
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
