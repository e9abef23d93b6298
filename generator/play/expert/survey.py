"""A first look at a game, by playing it at random: how long it is, and what is worth noticing in it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np

from generator.play.chance import Chance
from generator.play.expert.costs import Bill, parts_by_op
from generator.play.expert.features import Features
from generator.play.expert.foresight import SCORES, Foresight
from generator.play.expert.memory import Asked, Memories
from generator.play.expert.outline import Outline, entries, label_of
from generator.play.expert.practice import a_few
from generator.play.expert.sights import Looking
from generator.play.expert.traits import Floats, Traits
from generator.play.rules.running.state import Playing, Program

GAMES, DECISIONS, LONGEST, WORK = 200, 4_000, 5_000, 600_000
SAMPLES, SAMPLED_ACTIONS, SKETCHED_SAMPLES, SKETCHED_ACTIONS = 1_200, 8_000, 60, 240
MOST_LABELS, MOST_WORDS, MOST_FORMULAS = 200, 24, 8
ODDS_SAMPLES, SELDOM = 200, 0.05


class Survey:
    def __init__(self, program: Program) -> None:
        self._program, self._chance, self.bill = program, Chance("survey"), Bill()
        self.games: list[Playing] = []
        self.parts_in_a_record = self._play()
        self.outline = Outline(self._labels(), self._words(), True, max(len(game.records) for game in self.games))
        self.samples = self._sampled()
        if self.samples and not self._odds_tell():
            self.outline, self.samples = self.outline._replace(keeps_odds=False), _without_odds(self.samples)
        if self.samples:
            formulas, (sketched, searched) = self._telling_formulas(), self._telling_steps()
            self.outline = self.outline._replace(formulas=formulas, sketched=sketched, searched=searched)

    def _play(self) -> float:
        sizes, counts = parts_by_op(self._program), self.bill.counts

        def watch(_: Playing, at: int) -> None:
            counts["formula part"] += sizes[at]

        while len(self.games) < GAMES and sum(game.decisions for game in self.games) < DECISIONS:
            game = Playing(self._program, Chance(f"survey/{len(self.games)}"), watch=watch).run()
            while not game.over and game.decisions < LONGEST:
                game.apply(self._chance.pick(game.actions))
            self.games.append(game)
            counts["record"] += len(game.records)
            counts["engine work"] += game.work
            if self.bill.total > WORK:
                break
        return counts["formula part"] / max(counts["record"], 1)

    def _sampled(self) -> list[Asked]:
        """Decisions from the same games played again, each with its player's memory as it then was."""
        memories, chance, samples = Memories(self._program, self.outline.keeps_odds), Chance("survey"), list[Asked]()
        share = SAMPLES / max(sum(game.decisions for game in self.games), 1)
        for number, played in enumerate(self.games):
            game = Playing(self._program, Chance(f"survey/{number}")).run()
            seats = [memories.new(seat) for seat in range(game.table.players)]
            for _ in range(played.decisions):
                if len(game.actions) > 1 and self._chance.fraction() < share:
                    seats[game.player].catch_up(view := game.view(game.player))
                    samples.append(Asked(view, seats[game.player].copy(), a_few(game.actions, self._chance)))
                game.apply(chance.pick(game.actions))
            self.bill.counts["event seen"] += len(game.records) * len(seats)
        self._chance.shuffle(samples)
        return _at_most(samples, SAMPLED_ACTIONS)

    def _records(self, what: str) -> list[Any]:
        return [record for game in self.games for record in game.records if record[0] == what]

    def _labels(self) -> list[tuple[Any, ...]]:
        chosen = Counter(label_of(record[7]) for record in self._records("choose"))
        # Some options are never open to random players.
        written = []
        for step in self._program.table.rules.every_step.values():
            if step.word == "choose one":
                written += [(option.number, at, "") for at, option in enumerate(step.body)]
            elif step.word.startswith(("choose", "may")):
                written += [(step.number, 0, ""), (step.number, 1, "")]
        return list(dict.fromkeys([*(label for label, _ in chosen.most_common()), *written]))[:MOST_LABELS]

    def _words(self) -> list[list[Any]]:
        table = self._program.table
        held = {name: Counter[Any]() for name, spec in table.rules.counters.items() if spec.holds in ("word", "list")}
        for *_, counter, (_, after), _ in self._records("count"):
            if (name := table.counters[counter].spec.name) in held:
                held[name].update(entries(after))
        return [[word for word, _ in counts.most_common(MOST_WORDS)] for counts in held.values()]

    def _odds_tell(self) -> bool:
        """Whether a player can often say more of a hidden pile than that it holds some of the unseen cards."""
        table, samples = self._program.table, self.samples[:ODDS_SAMPLES]
        looking = Looking(table, Traits(table), self.outline)
        (likely, _), (even, _) = looking.cards(samples), looking.cards(_without_odds(samples))
        return bool((np.abs(likely - even).sum((1, 2)) > 0.5).mean() > 2 * SELDOM)

    def _both_ways(self, outline: Outline, samples: Sequence[Asked], side: int) -> tuple[Floats, Floats]:
        """Rows of foresight, and where they change if the unseen cards are filled in another way."""
        foresight = Foresight(self._program, outline)
        rows, few = foresight.rows(samples)[side], foresight.rows(samples[:SKETCHED_SAMPLES], True)[side]
        self.bill.add_sketches(foresight.sketcher)
        return rows, (rows[: len(few)] != few).astype(np.float32)

    def _telling_formulas(self) -> list[int]:
        """Those that don't hang on unseen cards, and aren't just a sum of other features."""
        features, samples = Features(self._program, self.outline), self.samples
        numbers = [*range(len(features.foresight.sketcher.formulas)), SCORES]
        values, unsure = self._both_ways(Outline(formulas=numbers), samples, 0)
        known = features.batch([asked._replace(actions=asked.actions[:1]) for asked in samples]).states
        known = known[:, np.ptp(known, axis=0) > 0].astype(np.float64)
        known = (known - known.mean(0)) / known.std(0)
        centred = values - values.mean(0, dtype=np.float64)
        fitted = known @ np.linalg.solve(known.T @ known + np.eye(known.shape[1]), known.T @ centred)
        news = (centred - fitted).var(0) / np.maximum(centred.var(0), 1e-9)
        telling = [at for at in range(len(numbers)) if news[at] > SELDOM / 4 and unsure[:, at].mean() < SELDOM]
        distinct = {values[:, at].tobytes(): at for at in telling}.values()
        return sorted(numbers[at] for at in sorted(distinct, key=lambda at: -news[at])[:MOST_FORMULAS])

    def _telling_steps(self) -> tuple[list[int], list[int]]:
        """Those at which what sets an action apart changes with the position, in a way that the player can foresee.

        Then those of them at which the player's further choices matter.
        """
        by_step, sketched, searched = defaultdict[int, list[Asked]](list), [], []
        weighty = Foresight(self._program, Outline()).weighty
        for asked in self.samples:
            by_step[asked.view.asking].append(asked)
        for step, every in by_step.items():
            if self.bill.total > 3 * WORK:
                break
            samples = _at_most(every[:SKETCHED_SAMPLES], SKETCHED_ACTIONS)
            rows, unsure = self._both_ways(Outline(sketched=[step], searched=[step]), samples, 1)
            (first, best), (first_is_unsure, _) = np.hsplit(rows, 2), np.hsplit(unsure, 2)
            if first_is_unsure.any(1).mean() < SELDOM and _surprises(samples, rows[:, np.tile(weighty, 2)]) > SELDOM:
                sketched.append(step)
                if unsure.any(1).mean() < SELDOM and (first != best).any(1).mean() > 2 * SELDOM:
                    searched.append(step)
        return sketched, searched


def _without_odds(samples: Sequence[Asked]) -> list[Asked]:
    bare = [asked._replace(memory=asked.memory.copy()) for asked in samples]
    for asked in bare:
        asked.memory.odds = None
    return bare


def _at_most(samples: list[Asked], actions: int) -> list[Asked]:
    return samples[: np.searchsorted(np.cumsum([len(asked.actions) for asked in samples]), actions)]


def _surprises(samples: Sequence[Asked], rows: Floats) -> float:
    """How often the difference between two actions isn't what it was when the same two last met."""
    differences, surprises, first = dict[tuple[str, str], bytes](), [], 0
    for asked in samples:
        for at, action in enumerate(asked.actions[1:], first + 1):
            pair, difference = (asked.actions[at - first - 1], action), (rows[at] - rows[at - 1]).tobytes()
            if pair in differences:
                surprises.append(differences[pair] != difference)
            differences[pair] = difference
        first += len(asked.actions)
    if len(surprises) < 10:  # With so many different actions, none will be learnt by its name.
        return float(np.ptp(rows, axis=0).any())
    return sum(surprises) / len(surprises)
