"""Proximal policy optimisation (Schulman and others, 2017), with the same constants for every game.

Work is counted, and never time, so the same rules always give the same player.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

from generator.play.chance import Chance
from generator.play.expert.features import Asked, Batch, Ints, label_of
from generator.play.expert.network import Adam, Network, Scale
from generator.play.expert.policy import Policy
from generator.play.expert.practice import Move, Practice, rewards, usual_lead
from generator.play.expert.traits import Floats
from generator.play.rules.running.state import Playing, Program

SAMPLED_DECISIONS, SAMPLED_GAMES, LONGEST_SAMPLE = 6_000, 300, 3_000
MOST_LABELS = 200
TABLES, ALONE = 96, 48
"""Games side by side, and those of them in which the learner meets random players."""
MOVES_IN_A_ROUND, LESSON, PASSES = 3_072, 512, 2
RATE, CLIP, CURIOSITY, FORESIGHT, PATIENCE = 0.004, 0.25, 0.03, 0.85, 0.999


class _Moves(NamedTuple):
    batch: Batch
    taken: Ints
    """Each decision's, among its own actions."""
    log_chances: Floats
    moves: Sequence[Move]

    def some(self, chosen: Ints) -> "_Moves":
        counts = self.batch.counts
        starts, sizes = (np.cumsum(counts) - counts)[chosen], counts[chosen]
        rows = np.repeat(starts - (np.cumsum(sizes) - sizes), sizes) + np.arange(sizes.sum())
        batch = Batch(self.batch.states[chosen], self.batch.actions[rows], sizes)
        return _Moves(batch, self.taken[chosen], self.log_chances[chosen], [self.moves[at] for at in chosen.tolist()])


def _joined(parts: Sequence[_Moves]) -> _Moves:
    batch = Batch(*map(np.concatenate, zip(*(part.batch for part in parts), strict=True)))
    taken, log_chances = (np.concatenate([part[at] for part in parts]) for at in (1, 2))
    return _Moves(batch, taken, log_chances, [move for part in parts for move in part.moves])


def learn(program: Program, work: int, progress: Callable[[int, int], None] = lambda done, total: None) -> Policy:
    """`work` is in units of roughly a microsecond, as the costs below reckon them."""
    with threadpool_limits(1):  # Sums come out differently on more threads.
        return _Learner(program, work).learn(progress)


class _Learner:
    def __init__(self, program: Program, work: int) -> None:
        self._budget = work
        self._program, self._random = program, np.random.default_rng(1)
        self._samples = _random_games(program)
        self._longest = 4 * max(state.decisions for state in self._samples) + 200
        self._usual_lead = usual_lead(self._samples)
        self._policy = Policy(program, _labels(self._samples), _loses_sight(self._samples))
        self._work = 0.0
        self._results: list[tuple[float, bool]] = []
        """For each game among random players: how far the learning had gone, and whether it was won."""

    def learn(self, progress: Callable[[int, int], None]) -> Policy:
        policy, players = self._policy, self._program.table.players
        policy.progress.random_wins = fmean(len(state.winners or ()) / players for state in self._samples)
        if not self._set_scales():
            return policy
        adam = Adam(policy.network.weights)
        tables = [self._table(f"practice/{number}", number < ALONE) for number in range(TABLES)]
        waiting: list[_Moves] = []
        while self._work < self._budget:
            played = [*waiting, *(self._play(tables) for _ in range(MOVES_IN_A_ROUND // TABLES))]
            moves = _joined(played)
            has_outcome = np.array([bool(move.following) or move.reward is not None for move in moves.moves])
            waiting = [moves.some(np.flatnonzero(~has_outcome))]
            self._study(moves, np.flatnonzero(has_outcome), adam)
            progress(min(int(self._work), self._budget), self._budget)
        for name, (start, end) in {"halfway": (0.35, 0.65), "at_the_end": (0.75, 2)}.items():
            wins = [won for when, won in self._results if start <= when < end]
            setattr(policy.progress, name, (sum(wins), len(wins)))
        return policy

    def _table(self, seed: str, is_alone: bool) -> Practice:
        return Practice(self._program, self._policy.memories, Chance(seed), is_alone, self._longest)

    def _set_scales(self) -> bool:
        """False if there is nothing to decide."""
        policy, batches, table = self._policy, list[Batch](), self._table("scales", False)
        for _ in self._samples:
            while len(batches) < SAMPLED_DECISIONS // 3 and (asked := table.run_on()):
                if table.state.decisions % 2 == 0 or len(asked.view.account) < 50:
                    batches.append(policy.features.batch([asked]))
                table.state.apply(table.chance.pick(asked.actions))
            table.deal()
        if not batches:
            return False
        policy.scales = [Scale.of(np.concatenate([batch[side] for batch in batches])) for side in range(2)]
        policy.network = Network.new(len(policy.scales[0].kept), len(policy.scales[1].kept), self._random)
        return True

    def _next_decision(self, table: Practice) -> Asked | None:
        """None if several whole games went by without one."""
        for _ in range(20):
            if asked := table.run_on():
                return asked
            state, earned = table.state, rewards(table.state, self._usual_lead)
            for seat, move in table.last.items():
                move.reward = earned[seat]
            if table.is_alone:
                self._results.append((self._work / self._budget, next(iter(table.seats)) in (state.winners or ())))
            self._policy.progress.games += 1
            self._work += _cost_of_game(state, len(table.seats), self._policy)
            table.deal()
        return None

    def _play(self, tables: Sequence[Practice]) -> _Moves:
        waiting = [(table, asked) for table in tables if (asked := self._next_decision(table))]
        batch = self._policy.batch([asked for _, asked in waiting])
        made = self._policy.network.forward(batch)
        # Gumbel's noise makes the greatest of each decision's ratings a fair draw from its chances.
        noisy = made.log_chances + self._random.gumbel(size=len(made.of))
        rows = np.flatnonzero(noisy == np.maximum.reduceat(noisy, made.starts)[made.of])
        rows = rows[np.unique(made.of[rows], return_index=True)[1]]
        taken, moves = rows - made.starts, [Move(value) for value in made.values.tolist()]
        for (table, asked), at, move in zip(waiting, taken.tolist(), moves, strict=True):
            table.play(asked.actions[at], move)
        self._work += _cost_of_batch(batch, self._program)
        return _Moves(batch, taken, made.log_chances[rows], moves)

    def _study(self, moves: _Moves, ready: Ints, adam: Adam) -> None:
        for move in reversed(moves.moves):
            if after := move.following:
                move.advantage = PATIENCE * (after.value + FORESIGHT * after.advantage) - move.value
            elif move.reward is not None:
                move.advantage = move.reward - move.value
        advantages = np.array([move.advantage for move in moves.moves], np.float32)
        targets = advantages + np.array([move.value for move in moves.moves], np.float32)
        if len(ready) < 2:
            return
        advantages = (advantages - advantages[ready].mean()) / (advantages[ready].std() + 1e-6)
        left = max(0.02, 1 - self._work / self._budget)
        for _ in range(PASSES):
            for chosen in np.array_split(self._random.permutation(ready), -(-len(ready) // LESSON)):
                gradients = self._gradients(
                    moves.some(chosen), advantages[chosen], targets[chosen], CURIOSITY * (0.3 + left)
                )
                adam.climb(gradients, RATE * left)

    def _gradients(self, lesson: _Moves, advantages: Floats, targets: Floats, curiosity: float) -> dict[str, Floats]:
        network = self._policy.network
        made = network.forward(lesson.batch)
        rows, chances = made.starts + lesson.taken, np.exp(made.log_chances)
        ratio = np.exp(np.minimum(made.log_chances[rows] - lesson.log_chances, 2))
        push = advantages * ratio * np.where(advantages > 0, ratio < 1 + CLIP, ratio > 1 - CLIP)
        of_ratings = -chances * push[made.of]
        of_ratings[rows] += push
        entropy = -np.add.reduceat(chances * made.log_chances, made.starts)
        of_ratings -= curiosity * chances * (made.log_chances + entropy[made.of])
        return network.gradients(made, of_ratings / len(rows), (targets - made.values) / len(rows))


def _random_games(program: Program) -> list[Playing]:
    chance, games = Chance("samples"), list[Playing]()
    while len(games) < 3 or (len(games) < SAMPLED_GAMES and sum(game.decisions for game in games) < SAMPLED_DECISIONS):
        games.append(state := Playing(program, chance).run())
        while not state.over and state.decisions < LONGEST_SAMPLE:
            state.apply(chance.pick(state.actions))
    return games


def _labels(games: Sequence[Playing]) -> list[tuple[object, ...]]:
    chosen = Counter(label_of(record[7]) for game in games for record in game.records if record[0] == "choose")
    steps = games[0].table.rules.every_step.values()
    # Some options are never open to random players.
    written = [
        (option.number, at, "") for step in steps if step.word == "choose one" for at, option in enumerate(step.body)
    ]
    written += [
        (step.number, 0, "") for step in steps if step.word.startswith(("choose ", "may")) and step.word != "choose one"
    ]
    return list(dict.fromkeys([*(label for label, _ in chosen.most_common()), *written]))[:MOST_LABELS]


def _loses_sight(games: Sequence[Playing]) -> bool:
    """Whether one hidden pile can be known to differ from another."""
    table = games[0].table
    hidden = [viewers != table.everyone for viewers in table.viewers]
    if sum(bool(pile) for pile, is_hidden in zip(games[0].program.piles, hidden, strict=True) if is_hidden) > 1:
        return True
    return any(
        (what == "move" and table.viewers[source] & ~table.viewers[target])
        or (what in ("show", "look") and hidden[source])
        for game in games
        for what, _, _, _, _, source, target, _, _ in game.records
    )


def _cost_of_game(state: Playing, watching: int, policy: Policy) -> float:
    return 50 + len(state.records) * (3 + watching * 2) + state.work * 0.1


def _cost_of_batch(batch: Batch, program: Program) -> float:
    return (
        400
        + len(batch.counts) * (20 + len(program.table.cards) * 0.15)
        + (batch.states.size + batch.actions.size) * 0.03
    )
