"""Rough values, in points, of what an ability does and of owning a bonus card for the rest of the race."""

from generator.games.hold_the_cheese.bots.hunt import grabs_to_come
from generator.games.hold_the_cheese.bots.outlook import Outlook
from generator.games.hold_the_cheese.rules.effects import Effect
from generator.games.hold_the_cheese.rules.setup import Card


def effect_gain(outlook: Outlook, effect: Effect, first: int, last: int) -> float:
    """Somewhere on these rows. Speed is what ends a round, so only ground gained without it counts in full."""
    worth, gain = outlook.worth, 0.0
    for word, amount, inner, options in effect:
        match word:
            case "forward" | "skip":
                gain += worth.row * amount
            case "slide" | "steps":
                gain += worth.row * (amount if amount < 0 else amount / 4)
            case "speed":
                gain -= worth.row * max(amount, -worth.pace / 2)
            case "discard":
                gain -= worth.row * amount * worth.card_steps / 2
            case "injury" | "heal":
                gain += outlook.injury * (-amount if word == "injury" else min(amount, outlook.me.injuries + 1))
            case "jump":
                # It needs an obstacle just ahead, in this lane or one beside it.
                lanes = outlook.table.obstacles[max(1, outlook.me.lane - 1) : outlook.me.lane + 2]
                clear = sum(lane[first : last + 1].count("") for lane in lanes) / len(lanes) / (last + 1 - first)
                gain += worth.row * (amount + worth.card_steps) * (1 - clear ** (2 * (amount - 1)))
            case "swap" if outlook.rivals:
                gain += worth.row * min(amount, worth.pace) / 2  # As likely as not, a rival is ahead and in reach.
            case "rival" if outlook.rivals:
                gain += max(0.0, -effect_gain(outlook, inner, first, last)) / len(outlook.rivals)
            case "choose":
                gain += max(effect_gain(outlook, option, first, last) for _, option in options)
    return gain


def bonus_worth(outlook: Outlook, card: Card) -> float:
    worth, me = outlook.worth, outlook.me
    if card.injury:
        return -outlook.injury
    unseen = sum(map(len, me.unseen))
    owned = unseen + len(me.hand) + len(me.played) + len(me.discards)
    # It goes on the discards, and so waits for the draw pile to run out.
    waiting = (unseen - outlook.drawn * (not me.hand)) % owned
    plays = max(0.0, outlook.drawn * (worth.rows - outlook.ahead) / worth.pace - waiting) / (owned + 1)
    # Long cards matter when an Injury may cut the hand short.
    cut_short = (me.injuries + 1) / (me.injuries + 1 + owned / outlook.drawn)
    each = worth.row * cut_short * max(0.0, card.steps - worth.card_steps * (1 - cut_short / 2))
    if plays and card.effect:
        if card.effect[0].word == "halt":
            # One way to stop short makes it safe to turn a card more. A second adds little.
            each += worth.row * worth.card_steps / 2 / (1 + sum(each.ability == card.ability for each in me.bonus))
        else:
            each += (1 - cut_short) * max(0.0, effect_gain(outlook, card.effect, outlook.ahead, worth.rows))
    value = plays * each
    if outlook.quarry.prize and card.reach is not None:
        more = grabs_to_come(me, outlook.drawn, [card])
        value += max(0.0, outlook.hunting(outlook.ahead, more) - outlook.cheese_on(outlook.ahead))
    return value
