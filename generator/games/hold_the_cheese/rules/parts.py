"""The printed cards, racers and obstacles, read as the engine plays them."""

from collections.abc import Mapping
from dataclasses import replace

from pydantic import ConfigDict, Field

from generator.games.hold_the_cheese.rules.effect_schema import has_effect, read_effect
from generator.games.hold_the_cheese.rules.effects import ABILITIES, OBSTACLES, Effect, Hazard, every_act
from generator.games.hold_the_cheese.rules.setup import Card, Entrant, Obstacle
from generator.games.hold_the_cheese.spaces import SPACE
from generator.plugin import Game, Item, Report, Schema, choices, counted, played_items, size_of, validate

MOST_CARDS = 200
_UNPLAYED = "To print it and leave it out of playtests, add playtest: false."
_INVENTED = f"To play one of your own, give it an effect, such as effect: [{{forward: 2}}]. {_UNPLAYED}"
Usual = Mapping[str, Effect]


class CardFields(Schema):
    model_config = ConfigDict(extra="ignore")

    steps: int = Field(default=0, ge=0, le=20)
    ability: str = ""
    injury: bool = False


def _card(item: Item, usual: Usual, report: Report) -> Card | None:
    fields = validate(CardFields, item.fields, report)
    if fields is None:
        return None
    ability = fields.ability.lower()
    effect = usual.get(ability, ())
    if is_written := has_effect(item, report, ability in usual):
        ability = ability or item.key.lower()
        if (written := read_effect(item, report)) is None:
            return None
        effect = written
        if ability == "steps":
            message = "An ability can't be called 'steps', since that is the card's other end."
            report.error("bad-card", item.place("ability"), message, "Give it another name under `ability`.")
    elif ability and ability not in ABILITIES:
        message = f"The engine doesn't know the ability '{fields.ability}'."
        report.error("unknown-ability", item.place("ability"), message, f"{choices(ability, ABILITIES)} {_INVENTED}")
    if not (fields.steps or fields.injury or is_written):
        hint = f"Give it steps, or injury: true. {_UNPLAYED}"
        report.error("card-does-nothing", item.place("steps"), f"'{item.name}' has neither steps nor an Injury.", hint)
    if fields.injury and (fields.steps or ability):
        message = f"'{item.name}' is an Injury, which is never played, so it can't have steps or an ability."
        report.error("bad-card", item.place("injury"), message, f"Remove one or the other. {_UNPLAYED}")
    reach = next((act.amount for act in every_act(effect) if act.word == "grab"), None)
    return Card(item.id, item.name, fields.steps, ability, fields.injury, item.min_players, effect, reach)


def _pile(items: list[Item], usual: Usual, report: Report) -> tuple[Card, ...] | None:
    """None if a card can't be read, since any check of the whole pile would then mislead."""
    cards = [(_card(item, usual, report), item.copies) for item in items]
    if sum(item.copies for item in items) > MOST_CARDS:
        largest = max(items, key=lambda item: item.copies)
        message = f"This deck has more than the limit of {MOST_CARDS} cards."
        report.error("too-many-cards", largest.place("copies"), message, "Lower its copies.")
        return None
    if any(card is None for card, _ in cards):
        return None
    return tuple(card for card, copies in cards if card for _ in range(copies))


def read_racers(game: Game, usual: Usual, report: Report) -> tuple[Entrant, ...]:
    racers, cards = played_items(game, "racers", report), played_items(game, "starting-deck", report)
    if racers is None or cards is None:
        return ()
    most = game.player_counts[-1]
    if len(racers) < most:
        message = f"There {'is' if len(racers) == 1 else 'are'} {counted(len(racers), 'racer')} for {most} players."
        report.error("too-few-racers", game.sets["racers"].place("items"), message, "Add racers, or lower players.max.")
    decks: dict[str, list[Item]] = {}
    for item in cards:
        decks.setdefault(item.group, []).append(item)
    if "" in decks:
        message, hint = "Each racer needs a starting deck of their own.", "Add for_each: {racer: racers} to this set."
        report.error("deck-not-repeated", game.sets["starting-deck"].place(), message, hint)
        return ()
    entrants = []
    for seat, racer in enumerate(racers, 1):
        deck = _pile(decks.get(racer.key, []), usual, report)
        fewest = max(seat, game.player_counts[0])
        if deck:
            # A card inherits its racer's printed seat, but racers move up when one is left out of play.
            deck = tuple(
                card if card.min_players > racer.min_players else replace(card, min_players=0) for card in deck
            )
        if deck is not None and not any(card.steps and card.min_players <= fewest for card in deck):
            message, hint = "A starting deck has no card with steps, so it can't move.", "Add a card with steps."
            report.error("deck-cannot-move", game.sets["starting-deck"].place("items"), message, hint)
        entrants.append(Entrant(racer.id, racer.name, deck or ()))
    return tuple(entrants)


def read_bonus(game: Game, usual: Usual, report: Report) -> tuple[Card, ...]:
    return _pile(played_items(game, "bonus", report) or [], usual, report) or ()


def read_spare_injuries(game: Game, report: Report) -> tuple[Card, ...]:
    spares: list[Card] = []
    for item in played_items(game, "spare-injuries", report) or []:
        if card := _card(item, {}, report):
            spares += [card] * item.copies
            if (card.steps or card.ability) and not card.injury:
                message = f"'{item.name}' is among the spare Injuries, and isn't one."
                report.error("bad-card", item.place(), message, f"Move it to another set. {_UNPLAYED}")
    return tuple(spares)


def read_cheese_roll(game: Game, report: Report) -> tuple[Card, ...]:
    items = played_items(game, "cheese-roll", report)
    deck = None if items is None else _pile(items, {}, report)
    if items is None or deck is None:
        return ()
    odd = {card.id for card in deck if card.injury or card.ability}
    for item in items:
        if item.id in odd:
            message = f"'{item.name}' is a Cheese Roll card, and the Cheese can only take steps."
            report.error("bad-card", item.place(), message, f"Remove its ability or Injury. {_UNPLAYED}")
    if not any(card.min_players <= game.player_counts[0] for card in deck):
        place = game.sets["cheese-roll"].place("items")
        report.error("empty-cheese-roll", place, "The Cheese Roll deck is empty.", "Add a card with steps.")
    return deck


def read_obstacles(game: Game, usual: Usual, report: Report) -> tuple[tuple[Obstacle, ...], dict[str, Hazard]]:
    """Each token, and what each kind does."""
    hazards = {kind: Hazard.of(usual.get(kind, ()), kind) for kind in OBSTACLES}
    items = played_items(game, "obstacles", report)
    if items is None:
        return (), hazards
    for item in items:
        if has_effect(item, report, item.key in OBSTACLES):
            effect = read_effect(item, report, is_obstacle=True) or ()
            hazards[item.key] = Hazard.of(effect, item.name, item.place("effect"))
        elif item.key not in OBSTACLES:
            message = f"The engine doesn't know the obstacle '{item.key}'."
            report.error("unknown-obstacle", item.place("id"), message, f"{choices(item.key, OBSTACLES)} {_INVENTED}")
    tokens = game.sets["obstacles"]
    with report.catching():
        size = size_of(tokens)
        if size.width > SPACE.width or size.height > SPACE.height:
            message = f"An obstacle of {size} is larger than a space, which is {SPACE}."
            report.error("obstacle-too-large", tokens.place("size"), message, f"Make it {min(SPACE):g}mm or less.")
    return tuple(Obstacle(item.key, item.min_players) for item in items for _ in range(item.copies)), hazards
