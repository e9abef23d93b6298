"""The warnings that come from play."""

from collections.abc import Mapping
from statistics import fmean

from generator.games.hold_the_cheese.rules.setup import Setup
from generator.plugin import Estimate, Game, Report, Summary, estimate, joined

LEAST_CAUGHT = 0.05
MOST_SHORT_OF_SPARES = 0.01

_NEEDS = {
    "grab": "A Grab needs a target on its row, within rules.grab.reach.",
    "jump": "A Jump needs an obstacle to clear and a space beyond it, within rules.jump.max.",
    "swap": "A swap needs a rival within its distance, so raise that.",
    "rival": "Its effect needs a rival within its distance, so raise `within`.",
}


def review(game: Game, setup: Setup, summaries: Mapping[int, Summary], report: Report) -> None:
    _review_cheese(game, setup, _rates(summaries, "cheese_caught"), report)
    _review_spares(game, setup, summaries, report)
    # Bots that never finished a race say nothing about the rest.
    if not any(summary.metrics for summary in summaries.values()):
        return
    items = {item.id: item for name in ("starting-deck", "bonus") for item in game.sets[name].items}
    cards = [card for racer in setup.racers for card in racer.deck] + list(setup.bonus)
    for ability in dict.fromkeys(card.ability for card in cards if card.ability):
        card = next(card for card in cards if card.ability == ability)
        if not any(summary.counts[f"could {ability}"] for summary in summaries.values()):
            fixed = any(summary.counts["fixes"] for summary in summaries.values())
            need = _NEEDS.get(card.effect[0].word, "") if fixed and card.effect else ""
            report.warning(
                "ability-unusable",
                items[card.id].place("ability"),
                f"Nobody could ever use the {ability} ability in the playtests.",
                need
                or "Nobody got to play the card. Bonus cards come from fixing a deck: see rules.deck_fix.discards.",
            )
    if not any(summary.counts["limits broken"] for summary in summaries.values()):
        message = "No speed limit was ever broken in the playtests, so the limits do nothing."
        report.warning("limits-never-broken", game.place("track", "lanes"), message, "Lower some of the limits.")


def _rates(summaries: Mapping[int, Summary], name: str) -> dict[int, Estimate]:
    return {
        players: estimate(summary.metrics[name], share=True)
        for players, summary in summaries.items()
        if name in summary.metrics
    }


def _how_often(rates: Mapping[int, Estimate], only: list[int]) -> str:
    rate = fmean(rates[players].mean for players in only or rates)
    return f"{rate:.1%} of playtests" + (f" with {joined(map(str, only))} players" if only else "")


# One player count has too few games to judge by its mean, so it counts alone only when its whole interval is out.
def _review_cheese(game: Game, setup: Setup, rates: Mapping[int, Estimate], report: Report) -> None:
    overall = bool(rates) and fmean(rate.mean for rate in rates.values()) < LEAST_CAUGHT
    clearly = [players for players, rate in rates.items() if rate.high < LEAST_CAUGHT]
    if not (overall or clearly):
        return
    escapes = setup.rules.cheese.at_bottom == "escapes"
    report.warning(
        "cheese-uncatchable",
        game.place("rules", "cheese", "at_bottom") if escapes else game.place("rules", "cheese"),
        f"The Cheese was caught in {_how_often(rates, [] if overall else clearly)}, so its prize is all but dead.",
        f"To bring it above {LEAST_CAUGHT:.0%}, {'let it wait at the bottom, ' * escapes}"
        "give the Cheese Roll cards fewer steps, or make Grab cards easier to get and use.",
    )


def _review_spares(game: Game, setup: Setup, summaries: Mapping[int, Summary], report: Report) -> None:
    rates = _rates(summaries, "spares_run_out")
    overall = bool(rates) and fmean(rate.mean for rate in rates.values()) > MOST_SHORT_OF_SPARES
    clearly = [players for players, rate in rates.items() if rate.low > MOST_SHORT_OF_SPARES]
    if not (overall or clearly):
        return
    most = max(max(summaries[players].metrics["spares_needed"]) for players in rates)
    spares = game.sets["spare-injuries"]
    report.warning(
        "too-few-injuries",
        spares.items[0].place("copies") if spares.items else spares.place(),
        f"The spare Injuries ran out in {_how_often(rates, [] if overall else clearly)}.",
        f"There are {len(setup.spare_injuries)}, and the worst race needed {most}. Print more, or raise some limits.",
    )
