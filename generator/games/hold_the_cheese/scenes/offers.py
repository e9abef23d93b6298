"""What a racer is asked, and the moves that they are offered."""

from collections.abc import Sequence

from generator.games.hold_the_cheese.rules.hill import Space
from generator.games.hold_the_cheese.rules.setup import Setup, steps_of
from generator.games.hold_the_cheese.rules.table import Racer, Table
from generator.games.hold_the_cheese.scenes.hillside import Hillside
from generator.games.hold_the_cheese.scenes.landings import STEP_WAYS, Landing, landings
from generator.plugin import counted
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


def offers(setup: Setup, hillside: Hillside, table: Table, me: Racer, actions: Sequence[str]) -> tuple[str, list[Move]]:
    if table.asking == "build":
        steps = counted(steps_of(me.hand), "step")
        return f"Your hand has {steps}. Dare you turn another card?", [_plain(setup, table, me, a) for a in actions]
    if table.asking in _PROMPTS:
        moves = [_plain(setup, table, me, action) for action in actions]
        spaces = _targets(table, me)
        placed = [move._replace(spot=hillside.box(spaces[move.actions[0]])) for move in moves if spaces]
        return _PROMPTS[table.asking], placed or moves
    may_fix = table.asking == "fix"
    found, begun = landings(table, me.seat)
    found.sort(key=lambda each: (each.racer.injuries, -each.racer.row, each.racer.lane))
    moves = [_whole_card(hillside, table, me, landing, ("no fix",) * may_fix) for landing in found]
    moves += [_one_action(action, ("no fix",) * may_fix) for action in begun]
    if may_fix:
        price = counted(table.rules.deck_fix.discards, "card")
        moves.append(Move("Fix your deck", ("fix",), f"Give up {price}"))
    card = me.hand[0] if may_fix else table.card
    return f"Where will {'your' if may_fix or table.owner is me else 'this'} {card.name} take you?", moves


def _one_action(action: str, first: tuple[str, ...]) -> Move:
    """For a way that no landing offers, since another does as well or better."""
    label = f"Step {action}" if action in STEP_WAYS else action.capitalize()
    return Move("Step by step" if action == "play steps" else label, (*first, action), "Choose your own way")


def _plain(setup: Setup, table: Table, me: Racer, action: str) -> Move:
    words, _, last = action.rpartition(" ")
    if words.endswith(" racer"):
        words = f"{words.removesuffix(' racer')} {setup.racers[int(last) - 1].name}"
    elif words == "discard card":
        return Move(f"Give up {me.hand[int(last) - 1].name}", (action,), f"Card {last}")
    elif action in table.bonus:
        return Move(f"Take {table.bonus[action][-1].name}", (action,), f"{len(table.bonus[action])} left")
    else:
        words = action.replace("injury from", "an Injury from your").replace("the cheese", "the Cheese")
    return Move(words[0].upper() + words[1:], (action,))


def _targets(table: Table, me: Racer) -> dict[str, Space]:
    """Where on the board each action points, for the questions that have an answer there."""
    if table.asking == "lane":
        return {f"lane {lane}": Space(lane, 0) for lane in range(1, table.hill.lanes + 1)}
    if table.asking == "grab":
        return {action: (rival or table.cheese).space for action, rival in table.grabs(me, table.doing.amount).items()}
    if table.asking in ("swap", "rival"):
        return {action: rival.space for action, rival in table.rivals(me, table.doing).items()}
    return {}


def _whole_card(hillside: Hillside, table: Table, me: Racer, landing: Landing, first: tuple[str, ...]) -> Move:
    after, actions = landing.racer, landing.actions
    has_moved = len(landing.trail) > 1
    choices = [each.removeprefix("play ") for each in actions if each not in _TAKEN_FOR_GRANTED]
    how = ", ".join(each for each in choices if not each.startswith("jump ") or "jump" not in choices)
    where = f"Finish in lane {after.lane}" if after.place else f"Row {after.row}, lane {after.lane}"
    is_spent = after.hand != me.hand and any(each.startswith("play ") for each in actions[:1])
    lost = len(me.hand) - len(after.hand) - (is_spent and (table.asking == "fix" or table.owner is me))
    hurt = after.injuries - me.injuries
    notes = [how.capitalize()] * bool(how and has_moved) + [f"Speed {after.speed}"] * (has_moved and not after.place)
    notes += [f"take {counted(hurt, 'Injury', 'Injuries')}"] * (hurt > 0)
    notes += [f"lose {counted(lost, 'card')}"] * (lost > 0)
    notes += ["then choose"] * (not landing.is_whole)
    return Move(
        where if has_moved else f"Use {how.title()}" if actions[0].startswith("play ") else how.capitalize(),
        (*first, *actions),
        " · ".join(notes),
        hurt > 0,
        hillside.box(after.space) if has_moved else None,
        [hillside.box(space).centre for space in landing.trail] if has_moved else (),
    )
