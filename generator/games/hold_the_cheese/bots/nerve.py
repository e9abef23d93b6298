"""Whether to turn another card. An Injury only ends the hand, so the one risk is of turning too many steps."""

from collections.abc import Sequence

from generator.games.hold_the_cheese.bots.outlook import Outlook
from generator.games.hold_the_cheese.bots.survey import Survey
from generator.games.hold_the_cheese.rules.setup import Card, steps_of
from generator.games.hold_the_cheese.rules.table import Racer

PASSING = 0.3
"""The share of a round that is saved by turning an Injury now, when it is sure to be the next card."""
CLEARING = 1.5
"""What a hand cut short at its first card costs, in rounds: it loses a deck fix as well as the ground."""
_TIE = 1e-6
SEEKING = 1.5
"""A card that isn't a Grab still brings the next one nearer."""


def _odds(cards: Sequence[Card]) -> list[tuple[int, float]]:
    """Of each number of steps. What is left over is the chance of an Injury."""
    sizes = [card.steps for card in cards if not card.injury]
    return [(steps, sizes.count(steps) / len(cards)) for steps in set(sizes)]


def most_steps(me: Racer) -> int:
    """The most that the hand could come to before an Injury is sure to end it."""
    steps = steps_of(me.hand)
    for layer in (*reversed(me.unseen), me.discards):
        steps += steps_of(layer)
        if any(card.injury for card in layer):
            break
    return steps


def clearing(outlook: Outlook) -> float:
    """What it does for the next hand to take the topmost Injury out of the draw pile."""
    layers = [[len(layer), sum([card.injury for card in layer])] for layer in reversed(outlook.me.unseen)]
    first = next((layer for layer in layers if layer[1]), None)
    if first is None or outlook.ahead == outlook.worth.rows:
        return 0.0
    before = _share_turned(layers, round(outlook.drawn))
    first[:] = first[0] - 1, first[1] - 1
    return CLEARING * outlook.worth.round * (_share_turned(layers, round(outlook.drawn)) - before)


def _share_turned(layers: list[list[int]], wanted: int) -> float:
    """How much of a hand of so many cards comes before an Injury, given each layer's cards and Injuries."""
    risks = [injuries / (cards - turned) for cards, injuries in layers for turned in range(cards)]
    going, turned = 1.0, 0.0
    for at in range(wanted):
        going *= max(0.0, 1 - risks[at]) if at < len(risks) else 1
        turned += going
    return turned / wanted


class Nerve:
    """Made at the start of a round."""

    def __init__(self, survey: Survey, me: Racer) -> None:
        self._survey, self._me = survey, me
        cards = [*(card for layer in me.unseen for card in layer), *me.discards, *me.hand]
        self._longest, plain = max(card.steps for card in cards), survey.plain
        self._safe = next((steps for steps in range(1, len(plain)) if plain[steps] <= plain[steps - 1]), len(plain)) - 1
        """Up to here, more steps are better."""
        odds, usual = _odds(cards), round(survey.price * survey.outlook.worth.card_steps)
        ends, held = 1 - sum(chance for _, chance in odds), steps_of(me.hand)
        last = usual + max((steps for steps in range(1, len(plain)) if plain[steps] > plain[steps - 1]), default=0)
        self._going = {}
        """By the steps in hand, the worth of turning a card from the whole deck, and then doing as seems best."""
        best: dict[int, float] = {}
        for steps in range(last, max(held, self._safe - self._longest) - 1, -1):
            stay = self._staying(steps, (usual - 1, usual) if steps >= usual > 0 else ())
            going = ends * stay
            for more, chance in odds:
                going += chance * (best[steps + more] if steps + more in best else stay - more * survey.overshoot)
            self._going[steps], best[steps] = going, max(stay, going)

    def _staying(self, steps: int, prices: Sequence[int] | set[int]) -> float:
        survey = self._survey
        best = survey.at(survey.plain, steps)
        for price in prices:
            if (value := survey.at(survey.fixed, steps - price)) > best:
                best = value
        return best

    def wants_card(self) -> bool:
        me, survey, outlook = self._me, self._survey, self._survey.outlook
        sizes = sorted([card.steps for card in me.hand])
        held, price = sum(sizes), survey.price
        if held + self._longest <= self._safe:
            return True
        cards = me.unseen[-1] if me.unseen else me.discards
        prices = _prices(sizes, price)
        stay, going, ends = self._staying(held, prices), 0.0, 1.0
        for more, chance in _odds(cards):
            after = self._staying(held + more, prices if len(sizes) > price else _prices(sorted([*sizes, more]), price))
            going += chance * (max(after, self._going.get(held + more, after)) - stay)
            ends -= chance
        going += ends**2 * PASSING * outlook.worth.round * (outlook.ahead < outlook.worth.rows)
        if going > _TIE:
            return True
        if any(card.effect and card.effect[0].word == "halt" for card in me.hand[1:]):
            # With a way to stop, more cards can't hurt, but they must have a chance to help.
            return self._going.get(held, stay) > stay - outlook.worth.row and held < len(survey.plain)
        reach, quarry = me.hand[-1].reach, outlook.quarry
        if reach is not None and quarry.prize and quarry.ends_on == outlook.worth.rows:
            # A Grab on the last row wants a card after it, to carry the Cheese over the line.
            return survey.catch(len(sizes) - 1, held - me.hand[-1].steps, reach) > 0
        grabs = [card.reach for card in cards if card.reach is not None]
        if not (grabs and quarry.prize):
            return False
        catch = survey.catch(len(sizes), held, grabs[0])
        if len(sizes) >= price:
            catch = max(catch, survey.catch(len(sizes) - price, held - min(prices), grabs[0]))
        in_hand = survey.value(me.hand, False) - survey.at(survey.plain, held)
        return going + SEEKING * catch * len(grabs) / len(cards) * max(0.0, survey.catch_gain() - in_hand) > _TIE


def _prices(sizes: list[int], cards: int) -> set[int]:
    """Some of the numbers of steps that a fix could take from a hand."""
    return {sum(sizes[at : at + cards]) for at in range(len(sizes) - cards + 1)}
