"""Which lane to start in."""

from statistics import fmean

from generator.games.hold_the_cheese.bots.bonus import effect_gain
from generator.games.hold_the_cheese.bots.nerve import most_steps
from generator.games.hold_the_cheese.bots.outlook import Outlook


def lane_worth(outlook: Outlook, lane: int) -> float:
    """Where first hands of each length would leave a racer who ran straight down, and what lies in the way."""
    table, worth, owned = outlook.table, outlook.worth, outlook.me.injuries
    most = max(1, min(most_steps(outlook.me) - table.rules.deck_fix.discards, round(2 * worth.pace), worth.rows))
    best, broken, endings = worth.at(lane, 0, owned), 0, []
    for row in range(1, most + 1):
        broken += table.hill.breaks_limit(lane, row - 1, lane, row, row)
        best = max(best - worth.row, worth.at(lane, row, owned + broken))
        endings.append(worth.at(lane, row, owned + broken) if not broken else best)
    met = [table.hazards[kind].effect for kind in table.obstacles[lane][: 2 * most + 1] if kind]
    # Whatever does no good costs a step aside.
    luck = sum(gain if (gain := effect_gain(outlook, effect, 0, most)) > 0 else -worth.row for effect in met)
    # Most of a good start is evened out again by the segments that follow.
    return fmean(endings[most // 4 :]) / 4 + luck * 2 / 3
