"""Events that a person would tell as one, and those that they wouldn't tell at all."""

from collections.abc import Mapping, Sequence

from generator.play.rules.model import Step
from generator.play.rules.running.events import Event
from generator.play.rules.running.table import Table

REACTING = "react with"
_LOOK_AHEAD = 60


def is_noise(event: Event, table: Table) -> bool:
    step = table.rules.every_step.get(event.step)
    match event.what:
        case "count":
            return bool(event.value[0] == event.value[1])
        case "shuffle":  # The others are part of refilling a pile, or of drawing blind.
            is_a_hand = table.piles[event.target].spec.seen_by not in ("everyone", "nobody")
            return not step or step.word != "shuffle" or is_a_hand
        case "choose":
            return bool(step and event.value and event.value.sort == "pass" and step.word != "may")
        case "move":
            return event.source == event.target and not event.value
    return False


def purpose_of(step: Step) -> str:
    """A card that is chosen at a step that is no choice is a reaction."""
    return step.label if step.word.startswith("choose") else REACTING


def merged(events: Sequence[Event], table: Table) -> tuple[dict[int, Event], dict[int, str]]:
    """By their places: the events to tell, and the purpose of each move that stands for a choice too."""
    steps = table.rules.every_step
    kept = {at: event for at, event in enumerate(events) if not is_noise(event, table)}
    purposes = {}
    for at in list(kept):
        if (event := kept.get(at)) is None:
            continue
        later = [each for each in range(at + 1, at + _LOOK_AHEAD) if each in kept]
        if event.what == "choose" and event.cards:
            event = kept[at] = _with_the_rest(event, later, kept)
            if (outcome := _outcome(event, later, kept, steps)) is not None:
                purposes[outcome] = purpose_of(steps[kept.pop(at).step])
        elif event.what in ("move", "count") and later and (both := _as_one(event, kept[later[0]])):
            del kept[at]
            kept[later[0]] = both
            if at in purposes:
                purposes[later[0]] = purposes.pop(at)
    return {at: event for at, event in kept.items() if not is_noise(event, table)}, purposes


def _with_the_rest(first: Event, later: Sequence[int], kept: dict[int, Event]) -> Event:
    """Several cards are chosen one at a time, and at once with other players'."""
    for at in later:
        if kept[at].what != "choose" or (kept[at].player == first.player and kept[at][:2] != first[:2]):
            if kept[at].player == first.player or kept[at].what == "turn":
                break
        elif kept[at].player == first.player and kept[at].source == first.source and kept[at].cards:
            first = first._replace(cards=first.cards + kept.pop(at).cards)
    return first


def _outcome(choice: Event, later: Sequence[int], kept: Mapping[int, Event], steps: Mapping[int, Step]) -> int | None:
    """Where the very cards that were chosen are moved or shown."""
    step = steps[choice.step]
    for at in later:
        event = kept.get(at)
        if event is None or event.player != choice.player:
            continue
        if event.what in ("move", "show") and event.source == choice.source and len(event.cards) == len(choice.cards):
            is_named = any(part.op == "name" and part.value == step.name for part in steps[event.step].parts.values())
            are_alike = None not in choice.cards and set(choice.cards) == set(event.cards)
            if is_named or are_alike or event.step == choice.step:
                return at
        if not (event.what == "choose" and event.step != choice.step) and event.what not in ("move", "count"):
            break
    return None


def _as_one(first: Event, second: Event) -> Event | None:
    if (first.what, first.player, first.source, first.target) != (second.what, second.player, *second[4:6]):
        return None
    if first.what == "move":
        is_alike = first.step == second.step and first.value == second.value
        return first._replace(cards=first.cards + second.cards) if is_alike else None
    return second._replace(value=(first.value[0], second.value[1])) if first.step == second.step else None
