"""The dice that a game needs on its table."""

from collections.abc import Iterator

from generator.content.game import Game
from generator.content.tree import Map
from generator.play.rules.model import Rules
from generator.play.rules.reading.words import name_key

_MOST_OF_A_KIND = 6


def dice_rolled(rules: Rules) -> Iterator[tuple[str | None, int]]:
    """Each die's name, or None for an ordinary one, and a step that rolls it. There are as many as one step rolls."""
    dice = {}
    for step in (each for each in rules.every_step.values() if each.word == "roll"):
        own, count = step.parts.get("die"), step.parts.get("count")
        for number in range(min(int(count.value), _MOST_OF_A_KIND) if count and count.op == "constant" else 1):
            dice[own.value if own else None, number] = step.number
    return ((name, step) for (name, _), step in dice.items())


def unprinted_dice(game: Game, rules: Rules) -> Iterator[list[object]]:
    """The faces of each. A set of dice that the rules don't name is taken for the ordinary ones."""
    play = game.tree.get("play")
    written = dice if isinstance(play, Map) and isinstance(dice := play.get("dice"), Map) else {}
    sets = {name_key(each.name) for each in game.sets.values() if each.spec.kind == "die"}
    named = {name_key(name): name_key(of.removeprefix("sets.")) for name, of in written.items() if isinstance(of, str)}
    for name, _ in dice_rolled(rules):
        if name is None and sets <= set(named.values()):
            yield [1, 2, 3, 4, 5, 6]
        elif name is not None and named.get(name) not in sets:
            yield [
                str(game.language.phrase(each) or each) if isinstance(each, str) else each for each in rules.dice[name]
            ]
