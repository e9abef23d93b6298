"""Which choices of a card say something of its worth, from a few random games.

Buying or drafting a card does, and so does using its effect. Discarding it doesn't, and nor does the moment at which
an ace goes to a trick: such cards are judged by the luck of drawing them.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from generator.play.chance import Chance
from generator.play.rules.compiling.program import program_for
from generator.play.rules.model import Rules
from generator.play.rules.running.state import Playing
from generator.play.rules.running.table import NOBODY

GAMES, DECISIONS = 40, 4_000
Way = Literal["gain", "use"]


class Survey(NamedTuple):
    ways: Mapping[int, Way]
    """By the number of the step at which a card is chosen."""
    records_per_decision: float
    has_cards: bool


def survey(rules: Rules, players: int) -> Survey:
    chance, games = Chance("survey"), list[Playing]()
    while len(games) < GAMES and sum(game.decisions for game in games) < DECISIONS:
        games.append(state := Playing(program_for(rules, players), chance).run())
        while not state.over and state.decisions < DECISIONS:
            state.apply(chance.pick(state.actions))
    seen = Counter(each for game in games for each in _choices(game))
    ways: dict[int, Way] = {}
    for step, _ in seen:
        # Only some cards may have an effect.
        if seen[step, "gain"] > seen[step, None]:
            ways[step] = "gain"
        elif seen[step, "use"] * 5 > seen[step, None]:
            ways[step] = "use"
    records = sum(len(game.records) for game in games) / sum(game.decisions + 1 for game in games)
    return Survey(ways, records, any(not kind.is_token or kind.copies > 1 for kind in rules.kinds))


def _choices(state: Playing) -> Iterator[tuple[int, Way | None]]:
    """The step of each choice of a card, and what came of it before its player chose again or a turn began."""
    table, passed_round = state.table, _passed_round(state)
    chosen: dict[int, tuple[int, int, Way | None]] = {}
    for what, step, actor, cards, _, source, target, value, _ in state.records:
        if what in ("turn", "end") or (what == "choose" and any(each[1] == actor for each in chosen.values())):
            is_several = what == "choose" and all(each[0] == step and not each[2] for each in chosen.values())
            if not is_several:
                yield from ((at, way) for at, _, way in chosen.values())
                chosen = {}
        if what == "choose" and value.sort == "card":
            chosen[cards[0]] = (step, actor, None)
        for card in [each for each in cards if each in chosen] if what in ("move", "do") else ():
            at, player, way = chosen[card]
            is_own = [table.team_of[table.owners[pile]] == table.team_of[player] for pile in (source, target)]
            if what == "do":
                chosen[card] = (at, player, way or "use")
            elif is_own[1] and (not is_own[0] or table.piles[source].spec.name in passed_round):
                chosen[card] = (at, player, "gain")


def _passed_round(state: Playing) -> set[str]:
    """The piles that go from player to player, as the hands of a draft do."""
    piles, steps = state.table.piles, state.table.rules.every_step
    return {
        piles[source].spec.name
        for what, step, _, _, _, source, _, _, _ in state.records
        if what == "move" and step in steps and steps[step].word == "pass" and piles[source].owner != NOBODY
    }
