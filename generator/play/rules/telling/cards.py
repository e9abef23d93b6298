"""Sentences about cards that are chosen, moved and shown."""

from collections.abc import Iterator, Sequence

from generator.play.rules.model import Step
from generator.play.rules.running.events import Event
from generator.play.rules.running.table import IN_THE_BOX, NOBODY
from generator.play.rules.telling import english
from generator.play.rules.telling.merging import REACTING
from generator.play.rules.telling.names import Names


def chosen(names: Names, player: int, purpose: str, what: str, where: str = "") -> str:
    """In English, "Player 2 plays the Ace"."""
    if not purpose:
        return names.say("{player} chooses {what}.", player=player, what=what + where)
    words = names.purpose(purpose, player)
    if names.is_english and english.takes_an_object(words):
        verb = words if names.is_you(player) else english.third_person(words)
        return f"{names.player(player)} {verb} {what}{where}."
    return names.say("{player} chooses {what} to {purpose}.", player=player, what=what + where, purpose=words)


def chosen_cards(names: Names, event: Event, purpose: str) -> str:
    """With only those piles that a listener couldn't guess: where from, unless their own, and whom to."""
    table, player, where = names.table, event.player, []
    if purpose == REACTING:
        return names.say("{player} reacts with {cards}.", player=player, cards=names.cards(event.cards))
    if table.owners[event.source] != player and not purpose.endswith(" from"):
        where.append(names.say("from {pile}", pile=names.pile(event.source, player)))
    if event.what == "move" and table.owners[event.target] not in (player, NOBODY):
        is_a_gift = table.piles[event.target].spec.seen_by == "owner"
        target = names.player(table.owners[event.target]) if is_a_gift else names.pile(event.target, player)
        where.append(names.say("to {whom}", whom=target))
    return chosen(names, player, purpose, names.cards(event.cards, event.source), "".join(f" {each}" for each in where))


def mover(names: Names, event: Event, step: Step) -> int:
    """Where the rules name no one, it is whoever gives or gets the cards. A card's own effect moves it."""
    owners, written = names.table.owners, step.parts.get("source")
    if written and written.text.lower() == "this card":
        return NOBODY
    if step.word == "pass" or (event.player == NOBODY and owners[event.source] != NOBODY):
        return owners[event.source]
    if owners[event.source] == NOBODY and owners[event.target] != NOBODY:
        return event.player if event.player in names.table.teammates(owners[event.target]) else owners[event.target]
    return event.player


def moved(names: Names, event: Event, step: Step) -> str:
    table, player = names.table, mover(names, event, step)
    cards, count = names.cards(event.cards, event.source), len(event.cards)
    source, target = names.pile(event.source, player), names.pile(event.target, player)
    if step.word == "pass":
        whom = names.player(table.owners[event.target])
        return names.say("{player} passes {cards} to {whom}.", player=player, cards=cards, whom=whom)
    if event.target == IN_THE_BOX:
        return names.say(
            "{cards} goes from {source} back in the box.|{cards} go from {source} back in the box.",
            count=count,
            cards=cards,
            source=names.pile(event.source),
        )
    if event.value:
        target = names.say("the bottom of {pile}", pile=target)
    if player == NOBODY:
        return names.say(
            "{cards} goes from {source} to {target}.|{cards} go from {source} to {target}.",
            count=count,
            cards=cards,
            source=source,
            target=target,
        )
    written, spec = step.parts.get("source"), table.piles[event.source].spec
    is_gain = table.owners[event.target] == player and not event.value
    if is_gain and spec.seen_by == "nobody" and table.piles[event.target].spec.seen_by == "owner":
        return names.say("{player} draws {cards} from {source}.", player=player, cards=cards, source=source)
    if is_gain and table.owners[event.source] != player:
        is_whole = written and written.op == "name" and written.value == spec.name and "from" not in step.said
        if is_whole and count > 2 and spec.seen_by == "everyone":
            return names.say("{player} takes {source}.", player=player, source=source)
        return names.say("{player} takes {cards} from {source}.", player=player, cards=cards, source=source)
    is_from_the_top = spec.order == "stack" and not event.value
    if is_from_the_top and spec.seen_by == "nobody" and table.piles[event.target].spec.seen_by == "everyone":
        return names.say("{player} turns up {cards} for {target}.", player=player, cards=cards, target=target)
    return names.say(
        "{player} moves {cards} from {source} to {target}.", player=player, cards=cards, source=source, target=target
    )


def dealt(names: Names, moves: Sequence[Event]) -> Iterator[str]:
    """The deal as a whole, where it is even, and then whatever is known of each share."""
    table, sizes = names.table, {len(each.cards) for each in moves}
    is_even = len(sizes) == 1 and {table.owners[each.target] for each in moves} == set(range(table.players))
    if is_even and len({each.cards for each in moves}) == 1:
        yield names.say("Each player is dealt {cards}.", cards=names.cards(moves[0].cards, moves[0].source))
        return
    if is_even:
        yield names.say("Each player is dealt {cards}.", cards=names.some(len(moves[0].cards), moves[0].source))
    for move in moves:
        if not is_even or any(kind is not None for kind in move.cards):
            in_order = sorted(move.cards, key=lambda kind: -1 if kind is None else kind)
            cards = names.cards(in_order, move.source)
            yield names.say("{player} gets {cards}.", player=table.owners[move.target], cards=cards)


def shown_cards(names: Names, event: Event) -> str:
    player, cards, owner = event.player, names.cards(event.cards, event.source), names.table.owners[event.source]
    if event.what == "look":
        pile = names.pile(event.source, event.value[0])
        return names.say("{player} looks at {cards} in {pile}.", player=event.value[0], cards=cards, pile=pile)
    is_to_all = len(event.value) == names.table.players
    if owner != NOBODY:
        player = owner
    else:
        cards += " " + names.say("from {pile}", pile=names.pile(event.source))
    if player == NOBODY:
        whom = names.say("everyone") if is_to_all else names.players(event.value)
        return names.say(
            "{cards} is shown to {whom}.|{cards} are shown to {whom}.", count=len(event.cards), cards=cards, whom=whom
        )
    if is_to_all:
        return names.say("{player} shows {cards}.", player=player, cards=cards)
    return names.say("{player} shows {cards} to {whom}.", player=player, cards=cards, whom=names.players(event.value))
