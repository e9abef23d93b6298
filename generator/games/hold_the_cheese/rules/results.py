"""Scoring, and what is measured in each race."""

from generator.games.hold_the_cheese.rules.hill import NO_LIMIT
from generator.games.hold_the_cheese.rules.setup import Setup
from generator.games.hold_the_cheese.rules.table import Racer, Table
from generator.plugin import Choice, HeatMap, Metric, Result, counted

METRICS = (
    Metric("rounds", "Rounds in a race"),
    Metric("cheese_caught", "Races in which the Cheese is caught", share=True),
    Metric("injuries", "Injuries taken by each racer"),
    Metric("limits_broken", "Speed limits broken by each racer"),
    Metric("deck_fixes", "Deck fixes by each racer"),
    Metric("abilities_used", "Abilities used by each racer"),
    Metric("lingering", "Rounds that each racer lingers at the line"),
    Metric("winning_score", "Winning score"),
    Metric("first_home_wins", "Races won by the first racer home", share=True),
    Metric("spares_needed", "Spare Injuries needed"),
    Metric("spares_run_out", "Races in which the spare Injuries run out", share=True),
)


def points(table: Table, racer: Racer) -> dict[str, int]:
    """A finisher's points, by what they are for."""
    scoring = table.rules.scoring
    parts = {f"place {racer.place}": scoring.for_place(racer.place)}
    if table.cheese.holder is racer:
        parts["the Cheese"] = scoring.cheese
    if racer.injuries:
        parts[counted(racer.injuries, "Injury", "Injuries")] = racer.injuries * scoring.injury
    return parts


def itemised(parts: dict[str, int]) -> str:
    return ", ".join(f"{value} for {reason}" for reason, value in parts.items())


def result_of(table: Table, first: int, spares: int) -> Result:
    counts, players = table.counts, len(table.racers)
    metrics: dict[str, float] = {
        "rounds": table.round,
        "cheese_caught": int(table.cheese.holder is not None),
        "injuries": counts["injuries"] / players,
        "limits_broken": counts["limits broken"] / players,
        "deck_fixes": counts["fixes"] / players,
        "abilities_used": counts["abilities"] / players,
        "lingering": counts["lingering"] / players,
        "spares_needed": counts["spares"],
        "spares_run_out": int(counts["spares"] > spares),
    }
    winners: tuple[int, ...] = ()
    if table.finishers == players:
        scores = {racer: sum(points(table, racer).values()) for racer in table.racers}
        winner = max(scores, key=lambda racer: (scores[racer], -racer.place))
        winners = (winner.seat,)
        metrics |= {"winning_score": scores[winner], "first_home_wins": int(winner.place == 1)}
    spots = {"landings": table.landings, "crashes": table.crashes}
    used = {(racer.seat, card.key) for racer in table.racers for card in racer.bonus if card.key in racer.used}
    return Result(
        winners=winners,
        stalled=not winners,
        first=first,
        metrics=metrics,
        counts=counts,
        spots=spots,
        used={"bonus": used},
    )


def named_choices(setup: Setup) -> list[Choice]:
    """A bonus card counts as used once its taker has played it for its ability."""
    bonus = {card.key: f"take {card.key}" for card in setup.bonus}
    lanes = {str(lane): f"lane {lane}" for lane in range(1, setup.hill.lanes + 1)}
    return [Choice("bonus", "Bonus cards", bonus, via=("fix",)), Choice("lane", "Starting lanes", lanes)]


def heat_maps(setup: Setup) -> list[HeatMap]:
    hill = setup.hill
    limits = {
        (lane, row): str(limit)
        for lane, rows in enumerate(hill.limits)
        for row, limit in enumerate(rows)
        if limit != NO_LIMIT and hill.segments[lane][row] != hill.segments[lane][row - 1]
    }
    key = "The start is at the top. A number marks the start of a segment, and is its speed limit."
    axes = ("Lane", "row")
    return [
        HeatMap("landings", "Where racers land after a card", hill.lanes, hill.rows, limits, key, axes),
        HeatMap("crashes", "Where racers crash and take an Injury", hill.lanes, hill.rows, limits, key, axes),
    ]
