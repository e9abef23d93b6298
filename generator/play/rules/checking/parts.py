"""The printed parts that a game uses: which are in play, which are shuffled together, and whether there are enough."""

from collections import Counter
from collections.abc import Mapping, MutableSequence
from functools import lru_cache
from typing import Any

from generator.base.diagnostics import Report, counted
from generator.content.game import Game
from generator.play.chance import Chance
from generator.play.rules.compiling.program import program_for
from generator.play.rules.model import BOX, Rules
from generator.play.rules.running.state import Playing
from generator.play.rules.running.table import IN_THE_BOX

_DEALS, _DECISIONS = 12, 3_000
"""How many games, and how many decisions in all, are played to see where cards go."""


def in_play(rules: Rules, players: int) -> Mapping[str, int]:
    """The copies of each item that aren't in the box once the game is set up."""
    program = program_for(rules, players)
    boxed: list[set[int]] = []
    always_out = Counter(program.table.kind_of)

    def until_a_turn(state: Playing, at: int) -> None:
        if at in program.turn_starts and not boxed:
            boxed.append(set(state.piles[IN_THE_BOX]))

    for seed in range(_DEALS):
        state = Playing(program, Chance(seed), watch=until_a_turn).run()
        now = boxed.pop() if boxed else set(state.piles[IN_THE_BOX])
        # Cards that are put away at random are as likely to be drawn as any.
        always_out &= Counter(program.table.kind_of[card] for card in now)
        if state.faults:
            break
    used = Counter(program.table.kind_of) - always_out
    tracks = program.table.tracks
    return {kind.id: used[number] for number, kind in enumerate(rules.kinds) if kind.set not in tracks}


class _WatchedShuffles(Chance):
    def __init__(self, seed: int, shuffles: set[frozenset[int]]) -> None:
        super().__init__(seed)
        self.shuffles = shuffles
        self.state: Playing

    def shuffle(self, cards: MutableSequence[Any]) -> None:
        table = self.state.table
        spec = table.piles[self.state.where[cards[0]]].spec
        # A hand is mixed only so that a card can be taken blind, and may well hold cards from several decks.
        if spec.order != "none" and spec.seen_by != "everyone" and spec.name != BOX:
            self.shuffles.add(frozenset(table.kind_of[card] for card in cards))
        super().shuffle(cards)


@lru_cache(maxsize=4)
def shuffled_together(rules: Rules) -> tuple[tuple[str, ...], ...]:
    """Groups of item ids. Following real cards never mixes up decks that only pass through the same hand."""
    if not any(step.word == "shuffle" for step in rules.every_step.values()) and not any(
        pile.refilled_from for pile in rules.piles.values()
    ):
        return ()
    shuffles: set[frozenset[int]] = set()
    decisions = 0
    for seed in range(_DEALS):
        chance = _WatchedShuffles(seed, shuffles)
        chance.state = state = Playing(program_for(rules, rules.player_counts[-1]), chance)
        state.run()
        while not state.over and decisions < _DECISIONS:
            state.apply(chance.pick(state.actions))
            decisions += 1
        if state.is_stalled or decisions >= _DECISIONS:
            break
    groups: list[set[int]] = []
    for kinds in shuffles:
        cards = {kind for kind in kinds if not rules.kinds[kind].is_token}  # Tokens may be drawn from a bag.
        joined = cards.union(*(group for group in groups if group & cards))
        groups = [*(group for group in groups if not group & cards), joined]
    return tuple(tuple(rules.kinds[kind].id for kind in group) for group in sorted(map(sorted, groups)) if group)


def check_pieces(game: Game, rules: Rules, report: Report) -> None:
    for players in reversed(rules.player_counts):
        table, needed = program_for(rules, players).table, Counter[str]()
        for pawn in (spot.spec for spot in table.counters if spot.spec.track and spot.spec.tokens):
            needed[pawn.tokens] += 1
        for pawn in rules.counters.values():
            if pawn.track and pawn.tokens in game.sets:
                printed = sum(item.copies for item in game.sets[pawn.tokens].items if item.min_players <= players)
                if printed < needed[pawn.tokens]:
                    need = f"{counted(players, 'player')} need {needed[pawn.tokens]} from '{pawn.tokens}'"
                    message = f"Too few pieces are printed: {need}, which has {printed}."
                    report.error("too-few-tokens", pawn.place, message, "Add some, or raise their `copies`.")
                    return
