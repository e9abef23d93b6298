"""What the games say of seats, teams, leaders, skill and length."""

from collections.abc import Iterator, Mapping, Sequence
from math import comb, sqrt
from statistics import fmean, quantiles

from generator.playtest.figures import share_of
from generator.playtest.headlines.headline import Headline, share
from generator.playtest.skill import Skill
from generator.playtest.statistics import RISK, Sample, estimate, normal
from generator.playtest.summary import Summary

UNFAIR = 0.08
"""The gap in wins between the best seat and the worst."""
UNCATCHABLE = 0.85
"""In an even race between two, whoever leads halfway wins three times in four."""
UNEVEN = 5
FEWEST_GAMES = 30


def seat_headlines(summary: Summary, players: int, teams: Sequence[str]) -> Iterator[Headline]:
    if summary.games < FEWEST_GAMES or not summary.winners:
        return
    if 1 < len(teams) <= players:
        yield _advantage("team", {name: summary.place_wins[at] for at, name in enumerate(teams)}, summary.games)
    # Where the same team always starts, its seats say nothing more.
    if players > 1 and not (teams and (summary.seat_wins == summary.place_wins or len(teams) == 1)):
        names = ["Seat 1, who starts,", *(f"Seat {seat + 1}" for seat in range(1, players))]
        yield _advantage("seat", {name: summary.seat_wins[at] for at, name in enumerate(names)}, summary.games)


def _advantage(sort: str, wins: Mapping[str, int], games: int) -> Headline:
    best, worst = max(wins, key=wins.__getitem__), min(reversed(list(wins)), key=wins.__getitem__)
    high, low = share_of(wins[best], games), share_of(wins[worst], games)
    most, least = estimate(high, True), estimate(low, True)
    gap, par, either = most.mean - least.mean, fmean(wins.values()) / games, most.mean + least.mean
    # One seat's win is another's loss, so the variance is that of the case in which they share as few as they can.
    noise = normal(RISK / comb(len(wins), 2)) * sqrt(min(either, 2 - either) / games)
    evidence = f"{best} wins {share(most)} of games. {worst} wins {share(least)}."
    if gap <= noise:
        return Headline("note", sort, f"No {sort} has an advantage that is more than noise.", evidence, weight=0.9)
    if gap < UNFAIR:
        return Headline("note", sort, f"{best} has a slight advantage.", evidence, most, 0.9)
    if par - least.mean > (most.mean - par) * 1.5:
        return Headline("problem", sort, f"{worst} is at a disadvantage.", evidence, least, par - least.mean)
    return Headline("problem", sort, f"{best} has an advantage.", evidence, most, most.mean - par)


def leader_headlines(leader_wins: Sample, games: int, par: float) -> Iterator[Headline]:
    led = sum(leader_wins.values())
    if led < max(FEWEST_GAMES, games / 3):
        return
    found = estimate(leader_wins, True)
    evidence = f"Whoever was ahead halfway through won {share(found)} of {led:,} games. An even share is {par:.0%}."
    if found.low > max(UNCATCHABLE, (1 + par) / 2):
        yield Headline("problem", "leader", "A leader is hardly ever caught.", evidence, found, found.mean - 0.8)
    else:
        yield Headline("note", "leader", "A leader can be caught.", evidence, found, 0.7)


def skill_headlines(skill: Skill | None) -> Iterator[Headline]:
    for duel in skill.duels if skill else ():
        lone, rival = duel.wins.estimates
        if skill and lone and rival and duel.rival == "random":
            won = f"One {skill.lead} among random players wins {share(lone)}"
            says = "Skill counts for a lot." if lone.mean - rival.mean >= 0.4 else "Both skill and luck count."
            if duel.verdict != "stronger":
                says = f"The game is mostly luck, unless it has a skill that {skill.lead} lacks."
            yield Headline("note", "skill", says, f"{won}, and each of them {share(rival)}.", lone, 0.8)


def length_headlines(summary: Summary) -> Iterator[Headline]:
    if summary.games < FEWEST_GAMES or not any(summary.lengths):
        return
    short, *_, middle, _, _, _, long = quantiles(summary.lengths.elements(), n=10, method="inclusive")
    figure = estimate(summary.lengths)
    evidence = f"One game in ten takes {short:,.0f} decisions or fewer, and one in ten {long:,.0f} or more."
    if short == long:
        how_often, games = ("never", "A game takes") if len(summary.lengths) == 1 else ("seldom", "Most games take")
        yield Headline("note", "length", f"The length {how_often} varies.", f"{games} {middle:,.0f} decisions.", figure)
    elif long >= UNEVEN * short + 20:
        yield Headline("problem", "length", "Some games are far longer than others.", evidence, figure, 0.01)
    else:
        yield Headline("note", "length", f"A usual game takes {middle:,.0f} decisions.", evidence, figure)
