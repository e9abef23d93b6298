"""Sentences about counters, pawns, dice, the order of turns, and the end."""

from collections.abc import Sequence
from typing import Any

from generator.play.rules.model import Step
from generator.play.rules.running.events import Event, Fault
from generator.play.rules.running.table import NOBODY
from generator.play.rules.telling import english
from generator.play.rules.telling.names import Names


def changed(names: Names, event: Event, step: Step) -> str:
    (before, after), (spec, owner, _) = event.value, names.table.counters[event.target]
    counter, now = names.counter(event.target), names.held(event.target, after)
    if spec.track:
        return _pawn_moved(names, event, step, owner if spec.each == "player" else NOBODY)
    if names.is_flag(event.target):
        flag = names.own(spec.title) if owner == NOBODY else counter
        return f"{flag}: {now}."
    count = 2 if english.is_plural(spec.title) else 1
    if spec.holds != "number" or step.word == "set" or before == 0:
        return names.say("{counter} is now {now}.|{counter} are now {now}.", count=count, counter=counter, now=now)
    words = {"count": count, "counter": counter, "by": names.value(abs(after - before)), "now": now}
    if after > before:
        return names.say("{counter} goes up by {by} to {now}.|{counter} go up by {by} to {now}.", **words)
    return names.say("{counter} goes down by {by} to {now}.|{counter} go down by {by} to {now}.", **words)


def _pawn_moved(names: Names, event: Event, step: Step, owner: int) -> str:
    before, after = event.value
    space, spec = names.held(event.target, after), names.table.counters[event.target].spec
    has_one_each = sum(bool(each.track) and each.each == "player" for each in names.rules.counters.values()) == 1
    if owner == NOBODY or not has_one_each:
        return names.say("{pawn} moves to {space}.", pawn=names.counter(event.target), space=space)
    if "back" in step.said or (after < before and not spec.loops):
        return names.say("{player} goes back to {space}.", player=owner, space=space)
    return names.say("{player} moves to {space}.", player=owner, space=space)


def rolled(names: Names, event: Event) -> str:
    faces = names.value(event.value)
    if len(event.value) > 1 and all(isinstance(face, int) for face in event.value):
        faces = f"{' + '.join(map(str, event.value))} = {sum(event.value)}"
    if event.player == NOBODY:
        return names.say("The roll is {faces}.", faces=faces)
    return names.say("{player} rolls {faces}.", player=event.player, faces=faces)


def about_player(names: Names, what: str, player: int) -> str:
    match what:
        case "give turn":
            return names.say("{player} goes next.", player=player)
        case "skip":
            return names.say("{player} will miss a turn.", player=player)
        case "miss":
            return names.say("{player} misses a turn.", player=player)
        case "knock out":
            return names.say("{player} is out.", player=player)
    return names.say("{player} is back in.", player=player)


def passed(names: Names, player: int, step: Step) -> str:
    offer = step.body[0]
    purpose = offer.label if offer.word.startswith("choose") else offer.text
    if not purpose or (offer.body and not offer.word.startswith("choose")):
        return names.say("{player} passes.", player=player)
    words = names.purpose(purpose, player)
    if names.is_english and offer.word in ("choose", "choose cards") and english.takes_an_object(words):
        words += " a card"
    return names.say("{player} chooses not to {purpose}.", player=player, purpose=words)


def announced(names: Names, event: Event) -> str:
    words = names.own(event.value) if event.value else ""
    if event.what == "cancel":
        return names.say("That cancels {what}.", what=words) if words else names.say("That cancels it.")
    if event.player == NOBODY:
        return f"{words}."
    return names.say("{player} faces {what}.", player=event.player, what=words)


def gone_wrong(names: Names, fault: Fault) -> str:
    file, line = fault.place.file, fault.place.line
    where = f"{file}:{fault.place.cell or line}" if line else file
    return names.say("The rules go wrong at {place}: {message}", place=where, message=fault.message)


def verdict(names: Names, winners: Sequence[int]) -> str:
    if len(winners) > 1:
        return names.say("{players} win.", players=names.players(winners))
    return names.say("{player} wins.", player=winners[0]) if winners else names.say("Nobody wins.")


def named_scores(names: Names, scores: Sequence[Any]) -> list[tuple[str, str]]:
    """A team that shares one score is named once."""
    found = []
    for player, score in enumerate(scores):
        is_shared = names.rules.teams and all(scores[each] == score for each in names.table.teammates(player))
        if score is not None:
            found.append((names.team(player) if is_shared else names.player(player), names.value(score)))
    return list(dict.fromkeys(found))
