"""Bots play games. Each game's luck comes from the seed and its own number, so they can be played in any order."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from generator.play.chance import Chance
from generator.play.choices import Trial, options_taken
from generator.play.copying import Transcript
from generator.play.crowd import Question, Seat, Steps, alone, side_by_side
from generator.play.protocol import Bot, Choice, Play, Result, StandIn
from generator.play.search import SEARCH, search_bot

T = TypeVar("T")
MOST_DECISIONS = 100_000
"""A game that needs more counts as stalled, whatever its own rules say."""


@dataclass(frozen=True)
class Match:
    """Who plays a run of games, and with what luck."""

    players: int
    bots: tuple[str, ...]
    seed: int
    trial: Trial | None = None
    compared_with: Trial | None = None
    """It binds nobody, but its option is watched for."""

    @classmethod
    def of(cls, play: Play[Any], players: int, bots: Sequence[str] = (), seed: int = 1) -> "Match":
        """With no bots named, it has those of `check`."""
        return cls(players, tuple(bots) or play.check_mix, seed)

    def seating(self, number: int) -> tuple[str, ...]:
        """The bots move round one seat with each game. Games are numbered from 1."""
        return tuple(self.bots[(seat + number - 1) % len(self.bots)] for seat in range(self.players))

    def tested_seat(self, number: int) -> int:
        """Whom a trial binds. Each bot has its turn in each seat."""
        return (number - 1) // len(self.bots) % self.players


class Outcome(NamedTuple):
    number: int
    seating: tuple[str, ...]
    result: Result
    decisions: int
    taken: Collection[tuple[str, str, int]] = ()
    """Each choice and option that was taken, and by whom."""
    tested_seat: int = 0
    played: Sequence[int] = ()
    """As `Play.cards_played` gives it."""


def luck_of(seed: str, seat: int) -> Chance:
    """A bot has luck of its own, which tells it nothing of the shuffles."""
    return Chance(f"{seed}/{seat}")


def make_bot(play: Play[Any], setup: Any, name: str, seat: int, seed: str, so_far: Callable[[], Transcript]) -> Bot:
    """The bot for one seat of the game with this seed. `so_far` gives that game as it stands."""
    chance = luck_of(seed, seat)
    if name == SEARCH and name not in play.bots:
        return search_bot(play, setup, chance, seat, so_far)
    return play.all_bots[name](setup, chance)


def play_game(
    play: Play[Any],
    setup: Any,
    match: Match,
    number: int,
    events: list[Any] | None = None,
    decisions: list[tuple[int, str]] | None = None,
) -> Outcome:
    """Give it lists to keep the game's events and decisions in."""
    steps = game_steps(play, setup, match, number, _watched(play, setup, match), events, decisions)
    return alone(steps)


def play_games(play: Play[Any], setup: Any, match: Match, numbers: Iterable[int]) -> Iterable[Outcome]:
    """The games that `play_game` would give, but side by side where that is quicker."""
    crowd, watched = crowd_of(play, match), _watched(play, setup, match)
    return finished(play, setup, crowd, (game_steps(play, setup, match, at, watched, crowd=crowd) for at in numbers))


def crowd_of(play: Play[Any], match: Match) -> str | None:
    """The bot that is asked about many games at once."""
    return next((name for name in match.bots if name in play.crowds), None)


def finished(play: Play[Any], setup: Any, crowd: str | None, games: Iterable[Steps[T]]) -> Iterable[T]:
    if crowd is None:
        return map(alone, games)
    return side_by_side(list(games), lambda questions: play.crowds[crowd](setup, questions))


def _watched(play: Play[Any], setup: Any, match: Match) -> Sequence[Choice]:
    if match.trial or match.compared_with:
        return play.all_choices(setup, match.players)
    return play.choices(setup) if play.choices else ()


def game_steps(
    play: Play[Any],
    setup: Any,
    match: Match,
    number: int,
    watched: Sequence[Choice] = (),
    events: list[Any] | None = None,
    decisions: list[tuple[int, str]] | None = None,
    crowd: str | None = None,
    narrow: Callable[[Any], Sequence[str]] | None = None,
) -> Steps[Outcome]:
    """It yields the questions for the bot `crowd`. Given the State, `narrow` says which actions are allowed."""
    seating, seed, tested = match.seating(number), f"{match.seed}/{number}", match.tested_seat(number)
    made = [] if decisions is None else decisions

    def so_far() -> Transcript:
        return Transcript(match.players, seed, tuple(action for _, action in made))

    def seated(seat: int, name: str) -> Bot | Seat:
        if match.trial and seat == tested:
            bot = make_bot(play, setup, name, seat, seed, so_far)
            return match.trial.binding(bot, watched, tested, made, Chance(f"{seed}/trial"))
        return Seat(luck_of(seed, seat)) if name == crowd else make_bot(play, setup, name, seat, seed, so_far)

    bots = [seated(seat, name) for seat, name in enumerate(seating)]
    state = play.start(setup, match.players, Chance(seed), events)
    if play.stand_in and not narrow:
        for seat, bot in enumerate(bots):
            if seating[seat] == "random" and callable(bot) and not (match.trial and seat == tested):
                play.stand_in(state, seat, _standing_in(bot, seat, made))
    while not state.over and len(made) < MOST_DECISIONS:
        player, actions = state.player, narrow(state) if narrow else state.actions
        if len(actions) == 1:
            action = actions[0]
        elif callable(bot := bots[player]):
            action = bot(None if seating[player] == "random" else state.view(player), actions)
        else:
            action = yield Question(bot, state.view(player), actions)
        made.append((player, action))
        state.apply(action)
    result = state.result() if state.over else Result(stalled=True)
    played = play.cards_played(state) if play.cards_played else ()
    taken = options_taken(watched, made) if watched else []
    return Outcome(number, seating, result, len(made), taken, tested, played)


def _standing_in(bot: Bot, seat: int, made: list[tuple[int, str]]) -> StandIn:
    def decide(actions: Sequence[str]) -> str | None:
        if len(made) == MOST_DECISIONS:
            return None
        action = actions[0] if len(actions) == 1 else bot(None, actions)
        made.append((seat, action))
        return action

    return decide


def tell_game(play: Play[Any], setup: Any, match: Match, number: int) -> Iterator[str]:
    events: list[Any] = []
    decisions: list[tuple[int, str]] = []
    outcome = play_game(play, setup, match, number, events, decisions)
    return told(play, setup, f"Seed {match.seed}, game {number}", outcome.seating, events, decisions, outcome.result)


def told(
    play: Play[Any],
    setup: Any,
    heading: str,
    seating: Sequence[str],
    events: Sequence[Any],
    decisions: Sequence[tuple[int, str]],
    result: Result,
) -> Iterator[str]:
    seats = ", ".join(f"player {seat} is {name}" for seat, name in enumerate(seating, 1))
    yield f"{heading}: {seats}."
    yield ""
    if play.tell:
        yield from play.tell(setup, events)
    else:
        yield from (f"Player {player + 1}: {action}" for player, action in decisions)
    yield ""
    winners = ", ".join(f"player {seat + 1} ({seating[seat]})" for seat in result.winners)
    yield "The game stalled." if result.stalled else f"Won by {winners or 'nobody'}."
