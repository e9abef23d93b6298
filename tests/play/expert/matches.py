"""Games between the expert and others, played side by side because that is quicker."""

from pathlib import Path

from generator.base.diagnostics import Report
from generator.play.chance import Chance
from generator.play.expert.memory import Asked
from generator.play.expert.policy import drawn
from generator.play.loading import load
from generator.play.rules.running.state import Playing
from tests.play.expert.rules_of_thumb import Seen

ROOT = Path(__file__).parents[3]
FOLDERS = {"cheese-chase": ROOT / "content/cheese-chase", "kuhn": ROOT / "tests/play/rules/kuhn"}
SIDE_BY_SIDE = 200


def rules_of(name):
    return load(FOLDERS.get(name, ROOT / "templates/starters" / name), [], Report()).setup


def match(program, one, others, games):
    """One side against the rest, from each seat in turn. A side is a Policy, a rule of thumb, or None for random.

    Gives the shares of the games that the one won, that each of the others won, and that stalled. A tie is a win.
    """
    table, wins, their_wins, stalls = program.table, 0, 0, 0
    for first in range(0, games, SIDE_BY_SIDE):
        numbers = range(first, min(first + SIDE_BY_SIDE, games))
        ours = [table.teammates(number % table.players) for number in numbers]
        sides = [[one if seat in seats else others for seat in range(table.players)] for seats in ours]
        states = [Playing(program, Chance(f"match/{number}")).run() for number in numbers]
        _play_out(states, sides, Chance(f"bots/{first}"))
        for state, seats in zip(states, ours, strict=True):
            wins += seats[0] in state.winners
            their_wins += len(set(state.winners) - set(seats)) / max(table.players - len(seats), 1)
            stalls += state.is_stalled
    return wins / games, their_wins / games, stalls / games


def _play_out(states, sides, chance):
    memories, waiting = {}, True
    while waiting:
        waiting = []
        for state, seated in zip(states, sides, strict=True):
            if policy := _run_to_an_expert(state, seated, chance):
                if (key := (id(state), state.player)) not in memories:
                    memories[key] = policy.memories.new(state.player)
                memories[key].catch_up(view := state.view(state.player))
                waiting.append((state, policy, Asked(view, memories[key], state.actions)))
        if waiting:
            chances = waiting[0][1].chances_of([asked for _, _, asked in waiting])
            for (state, _, _), own in zip(waiting, chances, strict=True):
                state.apply(drawn(state.actions, own, chance))


def _run_to_an_expert(state, seated, chance):
    while not state.over:
        player = seated[state.player]
        if player is None or len(state.actions) == 1:
            state.apply(chance.pick(state.actions))
        elif callable(player):
            state.apply(player(Seen(state.table, state.view(state.player))))
        else:
            return player
    return None
