"""Monte Carlo search: try each action in many games that look the same from here, and take the one that wins most."""

from collections.abc import Callable, Iterator, Sequence
from math import fsum, sqrt
from typing import Any

from generator.play.chance import Chance
from generator.play.copying import Transcript, imagine_game
from generator.play.protocol import Bot, NoRedeal, Play, State
from generator.play.rules.running.state import Playing

SEARCH = "search"

# Work is counted in decisions and never in seconds, so a seed gives the same game on every machine.
WORK = 2_000
"""No further game is imagined once one choice has cost this many decisions, those of copying included."""
MOST_IMAGINED = 20
CAUTION = 1.5
"""A sensible playout bot is overruled only by a gain of this many standard errors."""
FAIR_TRIAL = 5
"""After this many imagined games, an action that isn't ahead of such a bot's choice is dropped."""
LONGEST_GAME = 5_000
"""An imagined game that goes on for longer is won by nobody, and a real one is left to the playout bot."""


def search_bot(play: Play[Any], setup: Any, chance: Chance, player: int, so_far: Callable[[], Transcript]) -> Bot:
    """`so_far` gives the game as it stands. The bot looks only at copies whose secrets were dealt afresh."""
    make = play.all_bots[play.playout_bot]
    adviser, caution = make(setup, chance), 0 if play.playout_bot == "random" else CAUTION

    def finish(state: State, players: int, luck: str) -> tuple[float, int]:
        """What the ending is worth to the player, and how many decisions it took."""
        own_luck = Chance(f"{luck}/bots")
        bots = [make(setup, own_luck) for _ in range(players)]
        for made in range(LONGEST_GAME):
            if state.over:
                # Of two wins the sooner is the surer.
                return (player in state.result().winners) * (1 + 0.01 / (1 + made)), made
            mover, actions = state.player, state.actions
            if len(actions) == 1:
                state.apply(actions[0])
            else:
                state.apply(bots[mover](None if play.playout_bot == "random" else state.view(mover), actions))
        return 0, LONGEST_GAME

    def imagined(transcript: Transcript, luck: str) -> Iterator[tuple[State, int]]:
        """The same imagined game again and again, with how many decisions it cost to make."""
        state, cost = imagine_game(play, setup, transcript, player, luck), len(transcript.actions)
        while isinstance(state, Playing):
            yield state.copy(Chance(f"{luck}/future")), cost
            cost = 0
        while True:
            yield state, cost
            state = imagine_game(play, setup, transcript, player, luck)

    def choose(view: Any, actions: Sequence[str]) -> str:
        transcript, advised = so_far(), adviser(view, actions)
        if len(transcript.actions) > LONGEST_GAME:
            return advised
        worths: dict[str, list[float]] = {action: [] for action in (advised, *actions)}
        work, salt = 0, chance.pick(range(2**60))
        for number in range(MOST_IMAGINED):
            # Every action meets the same luck, so that only the action differs.
            luck = f"{salt}/{number}"
            try:
                games = list(zip(worths, imagined(transcript, luck), strict=False))
            except NoRedeal:
                return advised
            for action, (state, cost) in games:
                state.apply(action)
                value, made = finish(state, transcript.players, luck)
                worths[action].append(value)
                work += cost + made + 1
            if caution and number + 1 >= FAIR_TRIAL:
                ahead = [action for action, each in worths.items() if sum(each) - sum(worths[advised]) > 0.5]
                worths = {action: worths[action] for action in (advised, *ahead)}
            if work >= WORK or len(worths) == 1:
                break
        return max(worths, key=lambda action: _gain(worths[action], worths[advised], caution))

    return choose


def _gain(tried: Sequence[float], advised: Sequence[float], caution: float) -> float:
    """How many more games one action won than the advised one, less what luck could explain."""
    gains = [one - other for one, other in zip(tried, advised, strict=True)]
    return fsum(gains) - caution * sqrt(fsum(gain * gain for gain in gains))
