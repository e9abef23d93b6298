"""What goes wrong when the rules are played, at each number of players."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from generator.base.diagnostics import Report, counted, listing
from generator.content.game import Game
from generator.content.quoting.values import typed
from generator.play.chance import Chance
from generator.play.crowd import alone
from generator.play.faults import STALL, Replay, report_fault
from generator.play.playout import MOST_DECISIONS, Match, game_steps
from generator.play.protocol import Bot, Play
from generator.play.rules import model
from generator.play.rules.checking.coverage import Coverage
from generator.play.rules.checking.unreached import report_unreached
from generator.play.rules.compiling.program import program_for
from generator.play.rules.model import Rules
from generator.play.rules.running.events import Fault
from generator.play.rules.running.state import Playing

# Effort is counted in instructions and never in seconds, so the verdict is the same on every machine.
EFFORT, MOST_GAMES = 500_000, 150
SEARCHING_EFFORT, MOST_SEARCHES = 900_000, 1_500
STALLS_ENOUGH = 8
_RANDOM = ("random",)


def try_out(game: Game, rules: Rules, replay: Replay, report: Report) -> None:
    coverage, faults = Coverage(rules), Report()
    said: set[object] = set()
    stalls: dict[int, list[tuple[int, Fault]]] = {}
    for players in rules.player_counts:
        limit, supplies = coverage.effort + EFFORT // len(rules.player_counts), _supplies(game, rules, players)
        for number in range(1, MOST_GAMES + 1):
            coverage.note(state := _played(coverage, Match(players, _RANDOM, 1), number), number)
            for fault in (*state.faults, *_shortages(state, supplies)):
                if fault.code == STALL:
                    stalls.setdefault(players, []).append((number, fault))
                elif fault[:2] not in said:
                    said.add(fault[:2])
                    report_fault(fault, players, replay(players, number), faults)
                if fault.code in ("endless", "over-limit"):
                    return report.extend(faults)
            if len(stalls.get(players, ())) == number == STALLS_ENOUGH:
                fault = stalls[players][0][1]
                message = f"{fault.message} None of the first {number} playtests ended."
                report_fault(fault._replace(message=message), players, replay(players, 1), faults, is_sure=True)
                return report.extend(faults)
            if coverage.effort > limit and len(stalls.get(players, ())) < number:
                break
    if stalls:
        players = min(stalls)
        (number, fault), stalled = stalls[players][0], sum(map(len, stalls.values()))
        games = counted(coverage.games, "playtest")
        message = f"{stalled} of {games} stalled without ending, with {listing(stalls, 12)} players."
        faults.warning(STALL, fault.place, message, f"{fault.hint} To see why, run: {replay(players, number)}")
    report.extend(faults)
    if not faults.has_errors:
        _search(coverage)
        report_unreached(coverage, replay, report)
    return None


def _played(coverage: Coverage, match: Match, number: int, habits: Sequence[Bot] = ()) -> Playing:
    """Without `habits`, it is the very game that `replay --bots random` tells."""

    def start(rules: Rules, players: int, chance: Chance, log: list[Any] | None) -> Playing:
        games.append(Playing(program_for(rules, players), chance, watch=coverage.watch).run())
        return games[0]

    def allowed(state: Playing) -> Sequence[str]:
        coverage.offered.update(action.value for action in state.actions if action.sort == "card")
        return [habits[state.player](None, state.actions)] if habits and state.actions[1:] else state.actions

    games: list[Playing] = []
    alone(game_steps(Play(start=start), coverage.rules, match, number, narrow=allowed))
    (state,) = games
    if not state.over:
        step = coverage.rules.every_step[state.asking]
        message = f"The game was still going round here after the limit of {MOST_DECISIONS:,} decisions."
        state.fault(Fault("endless", step.place, message, "See that something ends it."))
    return state


def _search(coverage: Coverage) -> None:
    """Players with fixed habits hoard, push their luck and shoot the moon, as random ones hardly ever do."""
    counts, limit = coverage.rules.player_counts, coverage.effort + SEARCHING_EFFORT
    for number in range(MOST_SEARCHES):
        if coverage.effort > limit or (number % 10 == 0 and coverage.is_complete()):
            return
        bots = [_stubborn(Chance(f"habit/{number}/{seat}")) for seat in range(counts[number % len(counts)])]
        coverage.note(_played(coverage, Match(len(bots), _RANDOM, 0), number, bots))


def _stubborn(chance: Chance) -> Bot:
    liking: dict[str, int] = {}
    whims = range(chance.pick((4, 12, 50)))
    habit = chance.pick(("first", "last", "liked", "liked"))

    def choose(view: object, actions: Sequence[str]) -> str:
        if chance.pick(whims) == 0:
            return chance.pick(actions)
        if habit != "liked":
            return actions[0 if habit == "first" else -1]
        liking.update({action: chance.pick(range(1000)) for action in actions if action not in liking})
        return max(actions, key=liking.__getitem__)

    return choose


def _supplies(game: Game, rules: Rules, players: int) -> dict[str, float]:
    """What each set of tokens can count up to. A token is worth its `value`, or else 1."""
    supplies: dict[str, float] = {}
    for name in {counter.tokens for counter in rules.counters.values() if counter.tokens and not counter.track}:
        items = [item for item in game.sets[name].items if item.min_players <= players]
        values = [typed(str(item.fields.get("value", ""))) for item in items]
        worths = [abs(value) if isinstance(value, int | float) and value else 1 for value in values]
        supplies[name] = sum(item.copies * worth for item, worth in zip(items, worths, strict=True))
    return supplies


def _shortages(state: Playing, supplies: dict[str, float]) -> list[Fault]:
    spots = enumerate(state.table.counters)
    specs = {at: spot.spec for at, spot in spots if spot.spec.tokens in supplies and spot.spec.holds == "number"}
    changes = [(at, (0, state.program.counters[at])) for at in specs]
    changes += [record[6:8] for record in state.records if record[0] == "count" and record[6] in specs] if specs else []
    held = Counter[str]()
    most: dict[str, tuple[float, model.Counter]] = {}
    for at, (before, after) in changes:
        name = specs[at].tokens
        held[name] += abs(after) - abs(before)
        if held[name] > most.get(name, (supplies[name],))[0]:
            most[name] = held[name], specs[at]
    return [
        Fault(
            "too-few-tokens",
            spec.place,
            f"Too few tokens are printed: '{spec.title}' needs {need:g}, and '{name}' comes to {supplies[name]:g}.",
            "Raise their `copies`, add some with a higher `value`, or give the counter a `max`.",
        )
        for name, (need, spec) in most.items()
    ]
