"""A player's decision: its prompt, its buttons, and the cards that can be clicked."""

from collections import Counter

from generator.play.engine.scenes import Move
from generator.play.rules.model import Step
from generator.play.rules.running.actions import Action
from generator.play.rules.running.table import NOBODY
from generator.play.rules.running.view import View
from generator.play.rules.telling import english
from generator.play.rules.telling.merging import REACTING
from generator.play.rules.telling.names import Names

_NO_PURPOSE = "choose"


def prompt(names: Names, view: View) -> str:
    step = names.rules.every_step[view.asking]
    offers = [action for action in view.actions if action.sort != "pass"]
    if not offers:
        return _nothing_to_do(names, step)
    first, may_pass = offers[0], len(offers) < len(view.actions)
    if first.purpose == REACTING:
        return names.say("You may react with a card.")
    if any(action.step != first.step or action.sort == "option" for action in offers):
        return names.say("What will you do?")
    if first.sort in ("card", "place"):
        is_several = step.word == "choose cards" and bool(already_chosen(view))
        thing = names.say("another card") if is_several else names.say("a card")
    elif first.sort == "player":
        thing = names.say("a player")
    else:
        thing = names.say("one") if isinstance(first.value, str) else names.say("a number")
    if first.purpose != _NO_PURPOSE:
        thing = names.say("{thing} to {purpose}", thing=thing, purpose=names.own(first.purpose))
    return names.say("You may choose {thing}.", thing=thing) if may_pass else names.say("Choose {thing}.", thing=thing)


def _nothing_to_do(names: Names, step: Step) -> str:
    offer = step.body[0] if step.word == "may" else step
    if offer.word == "choose cards" and offer.label and english.takes_an_object(offer.label):
        return names.say("There is no card that you can {purpose}.", purpose=names.own(offer.label))
    return names.say("There is nothing that you can do here.")


def move_for(names: Names, action: Action) -> Move:
    if action.sort == "pass":
        return Move(names.say("Done") if action == "done" else names.say("Pass"), (action,))
    if action.sort == "option":
        return Move(english.capitalised(names.own(action.purpose)), (action,))
    if action.sort == "card":
        thing = names.card(action.value)
    elif action.sort == "place":
        thing = names.say("card {number}", number=action.value + 1)
    else:
        thing = names.seat(action.value) if action.sort == "player" else names.value(action.value)
    if action.purpose == _NO_PURPOSE:
        return Move(english.capitalised(thing), (action,))
    purpose = names.say("React") if action.purpose == REACTING else english.capitalised(names.own(action.purpose))
    is_a_phrase = names.is_english and english.takes_an_object(purpose) and action.purpose != REACTING
    return Move(f"{purpose} {thing}" if is_a_phrase else f"{purpose}: {thing}", (action,))


def already_chosen(view: View) -> Counter[tuple[int, int | None]]:
    """The pile and kind of each card so far, in a choice of several. They lie where they were until it is complete."""
    chosen: Counter[tuple[int, int | None]] = Counter()
    for event in reversed(view.account):
        if event.player == view.seat and event.what == "choose" and event.step == view.asking and event.cards:
            chosen[event.source, event.cards[0]] += 1
        elif event.player in (view.seat, NOBODY) or event.what == "turn":
            break
    return chosen


def clicks(names: Names, view: View) -> dict[tuple[int, int], Action]:
    """By pile and place. A card that could mean two things is left to the buttons."""
    found: dict[tuple[int, int], list[Action]] = {}
    for step in dict.fromkeys(action.step for action in view.actions):
        actions = [action for action in view.actions if action.step == step]
        by_kind = {action.value: action for action in actions if action.sort == "card"}
        blind = [action for action in actions if action.sort == "place"]
        piles = _sources(names, view, step) if by_kind or blind else []
        for pile in piles:
            unknown = [at for at, kind in enumerate(view.piles[pile]) if kind is None]
            pairs = [(at, by_kind[kind]) for at, kind in enumerate(view.piles[pile]) if kind in by_kind]
            if len(piles) == 1 and len(unknown) == len(blind):
                pairs += zip(unknown, blind, strict=True)
            for at, action in pairs:
                found.setdefault((pile, at), []).append(action)
    return {place: actions[0] for place, actions in found.items() if len(actions) == 1}


def _sources(names: Names, view: View, number: int) -> list[int]:
    """The piles that a step chooses from, as far as its words and the player's own choices tell."""
    table, source = names.table, names.rules.every_step[number].parts.get("source")
    named = [part.value for part in source.walk() if part.op == "name"] if source else []
    specs = [name for name in named if name in names.rules.piles]
    if not specs:
        return [at for at, owner in enumerate(table.owners) if owner in (view.seat, NOBODY) and view.piles[at]]
    seats = [view.seat] if "you" in named else list(range(table.players))
    for event in view.account:
        is_a_player = event.what == "choose" and event.value and event.value.sort == "player"
        if is_a_player and names.rules.every_step[event.step].name in named:
            seats = [event.value.value]
    return list(dict.fromkeys(table.pile_at[name][seat] for name in specs for seat in seats))
