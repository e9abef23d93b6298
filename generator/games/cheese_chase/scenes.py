"""The chase as one player sees it in `play`. Until it is over, all of this comes from that player's View."""

from collections.abc import Iterator, Sequence
from functools import partial

from generator.games.cheese_chase.rules.chase import Chase
from generator.games.cheese_chase.rules.events import Event, View
from generator.games.cheese_chase.rules.setup import Card, Setup
from generator.games.cheese_chase.rules.story import player_name
from generator.plugin import joined
from generator.plugin.drawing import CardRow, Move, Scene, Scenes, ShownCard

_PROMPTS = {
    "opponent": "Whom will you draw from?",
    "own card": "Pick one of your own cards, to read with theirs.",
    "their card": "Take one of their cards.",
    "show": "What will you show the table?",
    "return": "Which card will you hand back, face down?",
}


def scenes(setup: Setup) -> Scenes:
    return Scenes(partial(_scene, setup))


def _scene(setup: Setup, chase: Chase, events: Sequence[Event], player: int) -> Scene:
    view = chase.view(player)
    actions = chase.actions if player == chase.player else ()
    rival = chase.drawn_from if view.asking == "their card" else None
    rows = list(_own_rows(view, chase.over))
    for seat in range(view.players):
        if seat != player and chase.over:
            rows.append(CardRow(player_name(seat), [_face_up(card) for card in chase.hands[seat]]))
        elif seat != player:
            rows.append(_rival_row(setup, view, seat, seat == rival))
    return Scene(
        prompt=_PROMPTS[view.asking],
        moves=[Move(_label(setup, action), (action,)) for action in actions],
        rows=[*rows, _tally(setup, view)],
        account=list(_account(setup, view)),
        scores=[
            f"{player_name(seat)} {'wins' if seat in chase.winners else 'loses'}, holding {joined(map(_name, hand))}."
            for seat, hand in enumerate(chase.hands)
            if chase.winners
        ],
    )


def _name(card: Card | None) -> str:
    return "a card" if card is None else f"{card.name} ({card.number})" if card.number else str(card)


def _label(setup: Setup, action: str) -> str:
    verb, _, rest = action.partition(" ")
    card = next((card for card in setup.cards if card.word == rest), None)
    if card:
        return f"{'Hand back' if verb == 'return' else verb.title()} {_name(card)}"
    return "Show both, and cross out the cheese" if action == "show both" else action.capitalize().replace("pl", "Pl")


def _face_up(card: Card, verb: str = "") -> ShownCard:
    return ShownCard(card.id, _name(card), action=f"{verb} {card.word}")


def _own_rows(view: View, is_over: bool) -> Iterator[CardRow]:
    pair = () if is_over else view.pair
    if pair:
        cards = [_face_up(card, view.asking) for card in pair]
        yield CardRow("The two that you are reading", cards, "Yours, and then the one that you drew.", is_near=True)
    if rest := [_face_up(card, "pick") for card in view.hand if card not in pair]:
        title = "Your other cards" if pair else "Your cards" if len(rest) > 1 else "Your card"
        yield CardRow(title, rest, is_near=not pair)


def _rival_row(setup: Setup, view: View, seat: int, is_chosen: bool) -> CardRow:
    cards = [
        ShownCard(
            setup.cards[0].id,
            f"{player_name(seat)}’s card {at}",
            "back",
            action=f"take card {at}" if is_chosen else f"draw from player {seat + 1}",
        )
        for at in range(1, setup.cards_each(view.players) + 1)
    ]
    return CardRow(player_name(seat), cards, is_near=is_chosen)


def _tally(setup: Setup, view: View) -> CardRow:
    cheeses = [card for card in setup.cards_for(view.players) if card.number]
    cards = [
        ShownCard(card.id, _name(card) + ", crossed out" * is_found, is_spent=is_found)
        for card in cheeses
        for is_found in [card.number in view.crossed_out]
    ]
    return CardRow("The tally", cards, f"{len(view.crossed_out)} of {setup.cheeses_to_find(view.players)} crossed out")


def _account(setup: Setup, view: View) -> Iterator[str]:
    turn = 0
    for event in view.seen:
        if event.kind == "draw":
            turn += 1
            yield f"# Turn {turn}"
        if event.kind != "deal" or event.player == view.seat:
            yield _sentence(event, view.seat)


def _sentence(event: Event, me: int) -> str:
    """In the past tense, whose verbs suit both “you” and a name."""
    who, other = ("you" if seat == me else player_name(seat) for seat in (event.player, event.other))
    name, cards = who[0].upper() + who[1:], [_name(card) for card in event.cards]
    match event.kind:
        case "deal":
            return f"You were dealt {joined(cards)}."
        case "draw":
            return f"{name} drew {cards[1]} from {other}" + (f", to read with {cards[0]}." if event.cards[0] else ".")
        case "catch":
            return f"Cat and mouse were together, and {other} had the cat."
        case "declare":
            return f"{name} showed the mouse with {cards[1]}, which is crossed out."
        case "show":
            return f"{name} showed {cards[0]}."
        case "return":
            return f"{name} handed {cards[0]} to {other}" + (f", and kept {cards[1]}." if event.cards[1] else ".")
        case "escape":
            return f"That was the last cheese to find, and {other} had the cat."
