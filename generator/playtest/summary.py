"""Many games added up."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from generator.play.playout import Outcome
from generator.play.rules.running.bits import bits_of
from generator.play.rules.running.events import Fault

_COUNTED_AT_ONCE = 5_000


def _counters() -> defaultdict[str, Counter[float]]:
    return defaultdict(Counter)


@dataclass
class Summary:
    games: int = 0
    stalled: int = 0
    first_stalled: int = 0
    """The number of the first game that stalled."""
    lengths: Counter[float] = field(default_factory=Counter)
    """How many games took each number of decisions."""
    metrics: defaultdict[str, Counter[float]] = field(default_factory=_counters)
    """For each metric, how many games gave each value."""
    counts: Counter[str] = field(default_factory=Counter)
    seat_wins: Counter[int] = field(default_factory=Counter)
    """Seat 0 is whoever started."""
    place_wins: Counter[int] = field(default_factory=Counter)
    """By the player's own number, whoever started."""
    played: list[tuple[int, Sequence[int]]] = field(default_factory=list)
    """For each game: its winners, and who played each kind of card. Players are bits."""
    played_before: Counter[tuple[int, int, int]] = field(default_factory=Counter)
    """Of the games that `count_played` has taken from that list: how many had each (kind, its players, winners)."""
    bot_wins: defaultdict[str, Counter[float]] = field(default_factory=_counters)
    """One value a game, the share of the bot's seats that won, since seats at one table aren't independent."""
    spots: defaultdict[str, Counter[tuple[int, int]]] = field(default_factory=lambda: defaultdict(Counter))
    options: defaultdict[tuple[str, str, str], Counter[tuple[int, int]]] = field(
        default_factory=lambda: defaultdict(Counter)
    )
    """For a choice, an option and `wins` or `used`: how many games had each (takers who did so, takers)."""
    tested: Counter[tuple[str, ...]] = field(default_factory=Counter)
    """How often the player whom a trial would bind won, under ("wins",), and took each choice and option."""
    usable: set[str] = field(default_factory=set)
    """The choices for which the engine says what was used."""
    faults: dict[object, tuple[int, Fault]] = field(default_factory=dict)
    """Each thing that went wrong with the rules, and the number of the first game in which it did."""

    @property
    def winners(self) -> float:
        """In the average game."""
        return self.seat_wins.total() / self.games

    @classmethod
    def of(cls, outcomes: Iterable[Outcome]) -> "Summary":
        summary = cls()
        for outcome in outcomes:
            summary.add(outcome)
        return summary

    def add(self, outcome: Outcome) -> None:
        result, seating = outcome.result, outcome.seating
        self.games += 1
        self.lengths[outcome.decisions] += 1
        if result.stalled:
            self.stalled += 1
            self.first_stalled = self.first_stalled or outcome.number
        for name, value in result.metrics.items():
            self.metrics[name][value] += 1
        for fault in result.faults:
            self.faults.setdefault(fault[:2], (outcome.number, fault))
        for name, count in result.counts.items():
            self.counts[name] += count
        wins_of = dict.fromkeys(seating, 0)
        for seat in result.winners:
            self.seat_wins[(seat - result.first) % len(seating)] += 1
            self.place_wins[seat] += 1
            wins_of[seating[seat]] += 1
        self.played.append((bits_of(result.winners), outcome.played))
        for bot, wins in wins_of.items():
            self.bot_wins[bot][wins / seating.count(bot)] += 1
        for name, spots in result.spots.items():
            self.spots[name].update(spots)
        self.usable.update(result.used)
        self.tested["wins",] += outcome.tested_seat in result.winners
        if outcome.taken:
            self._add_options(outcome)

    def _add_options(self, outcome: Outcome) -> None:
        result, takers = outcome.result, defaultdict(list)
        for choice, option, player in outcome.taken:
            takers[choice, option].append(player)
        for (choice, option), players in takers.items():
            used = sum((player, option) in result.used.get(choice, ()) for player in players)
            self.options[choice, option, "used"][used, len(players)] += 1
            self.options[choice, option, "wins"][sum(player in result.winners for player in players), len(players)] += 1
            self.tested[choice, option] += outcome.tested_seat in players

    def count_played(self) -> Counter[tuple[int, int, int]]:
        """Counting many games at once is several times quicker than a game at a time."""
        by_winners = defaultdict(list)
        for winners, played in self.played:
            by_winners[winners].append(played)
        for winners, games in by_winners.items():
            for kind, players in enumerate(zip(*games, strict=True)):
                self.played_before.update({(kind, by, winners): n for by, n in Counter(players).items() if by})
        self.played = []
        return self.played_before

    def merge(self, later: "Summary") -> None:
        self.games += later.games
        self.stalled += later.stalled
        self.lengths.update(later.lengths)
        self.first_stalled = self.first_stalled or later.first_stalled
        self.faults = later.faults | self.faults
        self.counts.update(later.counts)
        self.seat_wins.update(later.seat_wins)
        self.place_wins.update(later.place_wins)
        self.played += later.played
        self.played_before.update(later.played_before)
        if len(self.played) >= _COUNTED_AT_ONCE:
            self.count_played()
        for name, values in later.metrics.items():
            self.metrics[name].update(values)
        for name, values in later.bot_wins.items():
            self.bot_wins[name].update(values)
        self.usable |= later.usable
        self.tested.update(later.tested)
        for option, games in later.options.items():
            self.options[option].update(games)
        for name, spots in later.spots.items():
            self.spots[name].update(spots)
