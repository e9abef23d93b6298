"""What a racer is asked, and the moves that they are offered."""

from collections.abc import Sequence

from generator.games.hold_the_cheese.rules.hill import Space
from generator.games.hold_the_cheese.rules.setup import Card, steps_of
from generator.games.hold_the_cheese.rules.table import CHEESE, Racer, Table
from generator.games.hold_the_cheese.scenes import stakes
from generator.games.hold_the_cheese.scenes.hillside import Hillside
from generator.games.hold_the_cheese.scenes.landings import STEP_WAYS, Landing, landings
from generator.games.hold_the_cheese.scenes.words import Words
from generator.plugin.drawing import Move

_PROMPTS = {
    "lane": "Choose your lane.",
    "discard": "Which card will you give up to fix your deck?",
    "reward": "Remove an Injury, or take a bonus card.",
    "grab": "What will you grab?",
    "swap": "Whom will you swap with?",
    "rival": "Whom will you pick on?",
    "heal": "Which Injury will you remove?",
}
_TAKEN_FOR_GRANTED = (*STEP_WAYS, "play steps")


def offers(words: Words, hillside: Hillside, table: Table, me: Racer, actions: Sequence[str]) -> tuple[str, list[Move]]:
    say = words.say
    if table.asking == "build":
        steps = say("{count} step|{count} steps", count=steps_of(me.hand))
        dare = say("Your hand has {steps}. Dare you turn another card?", steps=steps)
        notes = {"turn a card": stakes.of_turning(words, me), "stay": say("You run all the cards that you have turned")}
        return dare, [Move(say(a.capitalize()), (a,), notes[a]) for a in actions]
    if table.asking in _PROMPTS:
        moves = [_plain(words, table, me, action) for action in actions]
        spaces = _targets(table, me)
        placed = [move._replace(spot=hillside.box(spaces[move.actions[0]])) for move in moves if spaces]
        return say(_PROMPTS[table.asking]), placed or moves
    may_fix = table.asking == "fix"
    card = me.hand[0] if may_fix else table.card
    found, begun = landings(table, me.seat)
    found.sort(key=lambda each: (each.racer.injuries, -each.racer.row, each.racer.lane))
    moves = [_whole_card(words, hillside, me, card, landing, ("no fix",) * may_fix) for landing in found]
    moves += [_one_action(words, action, ("no fix",) * may_fix) for action in begun]
    if may_fix:
        moves.append(Move(say("Fix your deck"), ("fix",), stakes.of_fixing(words, table, me)))
    prompt = "Where will your {card} take you?" if may_fix or table.owner is me else "Where will this {card} take you?"
    return say(prompt, card=words.card(card)), moves


def _one_action(words: Words, action: str, first: tuple[str, ...]) -> Move:
    """For a way that no landing offers, since another does as well or better."""
    label = f"Step {action}" if action in STEP_WAYS else "Step by step" if action == "play steps" else action
    return Move(words.say(label.capitalize()), (*first, action), words.say("Choose your own way"))


def _plain(words: Words, table: Table, me: Racer, action: str) -> Move:
    say, (verb, _, last) = words.say, action.rpartition(" ")
    if verb.endswith(" racer"):
        rival, note = table.racers[int(last) - 1], ""
        if table.asking == "grab":
            note = say("Use their {card}", card=words.card(rival.hand[0]))
        return Move(
            say(verb.removesuffix("racer").capitalize() + "{name}", name=words.name(rival.seat)), (action,), note
        )
    if verb == "lane":
        return Move(say("Lane {lane}", lane=last), (action,))
    if verb == "discard card":
        label = say("Give up your {card}", card=words.card(me.hand[int(last) - 1]))
        return Move(label, (action,), say("Card {number}", number=last))
    if pile := table.bonus.get(action):
        note = words.note([words.text(pile[-1]), say("{count} left", count=len(pile))])
        return Move(say("Take {card}", card=words.card(pile[-1])), (action,), note)
    if action == CHEESE:
        note = say("Worth {points} if you finish with it", points=table.rules.scoring.cheese)
        return Move(say("Grab the Cheese"), (action,), note)
    source = action.removeprefix("remove injury from ")
    return Move(say(f"Remove an Injury from your {source}"), (action,), stakes.of_healing(words, table))


def _targets(table: Table, me: Racer) -> dict[str, Space]:
    """Where on the board each action points, for the questions that have an answer there."""
    if table.asking == "lane":
        return {f"lane {lane}": Space(lane, 0) for lane in range(1, table.hill.lanes + 1)}
    if table.asking == "grab":
        return {action: (rival or table.cheese).space for action, rival in table.grabs(me, table.doing.amount).items()}
    if table.asking in ("swap", "rival"):
        return {action: rival.space for action, rival in table.rivals(me, table.doing).items()}
    return {}


def _whole_card(
    words: Words, hillside: Hillside, me: Racer, card: Card, landing: Landing, first: tuple[str, ...]
) -> Move:
    say, after, actions = words.say, landing.racer, landing.actions
    has_moved = len(landing.trail) > 1
    choices = [each for each in actions if each not in _TAKEN_FOR_GRANTED]
    choices = [each for each in choices if not each.startswith("jump ") or "play jump" not in choices]
    how = ", ".join(words.card(card) if each.startswith("play ") else say(each) for each in choices)
    notes = [how] * has_moved + [say("Speed {speed}", speed=after.speed)] * (has_moved and not after.place)
    notes += [*stakes.of_landing(words, me.seat, landing), *[say("then choose")] * (not landing.is_whole)]
    if not has_moved:
        label = say("Use {card}", card=how) if actions[0].startswith("play ") else words.note([how])
    elif after.place:
        label = say("Finish in lane {lane}", lane=after.lane)
    else:
        label = say("Row {row}, lane {lane}", row=after.row, lane=after.lane)
    return Move(
        label,
        (*first, *actions),
        words.note(notes),
        after.injuries > me.injuries,
        hillside.box(after.space) if has_moved else None,
        [hillside.box(space).centre for space in landing.trail] if has_moved else (),
    )
