"""`--against`: what differs between two folders of one game."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from generator.content.game import Game
from generator.content.tree import Map, Seq, Tree
from generator.playtest.experiments import shortened, written
from generator.playtest.findings import Tweak

GONE = "(not given)"


def differences(game: Game, other: Game) -> tuple[Tweak, ...]:
    """As the settings that would turn one into the other. Those that can change play come first."""
    found = [
        each
        for key in dict.fromkeys(["rules", "play", "players", "values", *game.tree, *other.tree])
        if key not in ("sets", "include", "layouts", "examples")
        for each in _between(key, game.tree.get(key), other.tree.get(key))
    ]
    items = [{item.id: item for each in one.sets.values() for item in each.items} for one in (game, other)]
    of_items: list[Tweak] = []
    for id in items[0] | items[1]:
        old, new = (each.get(id) for each in items)
        key = "sets.{}.items.{}".format(*id.split("/", 1))
        copies = [str(item.copies) if item else "0" for item in (old, new)]
        of_items += [Tweak(f"{key}.copies={copies[1]}", copies[0])] * (copies[0] != copies[1])
        if old and new:
            of_items += [each for each in _between(key, old.fields, new.fields) if ".copies=" not in each.setting]
    played_by = [each for each in found if each.setting.startswith(("rules", "play"))]
    return (*played_by, *of_items, *(each for each in found if each not in played_by))


def _between(key: str, old: Tree | None, new: Tree | None) -> Iterator[Tweak]:
    if isinstance(old, Map) and isinstance(new, Map):
        for name in dict.fromkeys([*old, *new]):
            yield from _between(f"{key}.{name}", old.get(name), new.get(name))
    elif isinstance(old, Seq) and isinstance(new, Seq) and len(written(old)) > 60:
        yield from _between_lists(key, old, new)
    elif (was := None if old is None else written(old)) != (now := None if new is None else written(new)):
        yield Tweak(f"{key}={GONE if now is None else shortened(now)}", was and shortened(was))


def _between_lists(key: str, old: Seq, new: Seq) -> Iterator[Tweak]:
    """A step that is added doesn't make all the later ones differ."""
    matcher = SequenceMatcher(None, [*map(written, old)], [*map(written, new)], autojunk=False)
    for _, start, end, new_start, new_end in matcher.get_opcodes():
        for at in range(max(end - start, new_end - new_start)):
            was = old[start + at] if start + at < end else None
            now = new[new_start + at] if new_start + at < new_end else None
            yield from _between(f"{key}.{(start if now is None else new_start) + at + 1}", was, now)
