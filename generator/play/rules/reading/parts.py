"""The printed items, and the piles, counters and pawns that hold them."""

import re
from collections.abc import Iterator
from typing import Any

from generator.base import limits
from generator.base.diagnostics import OverLimit, Place, Problem, choices
from generator.content.game import Game, Item, ItemSet
from generator.content.tree import Map, Scalar, Seq, Tree
from generator.play.rules.model import Counter, Formula, Kind, Pile
from generator.play.rules.reading.formulas import FormulaReader, finish, read_formula
from generator.play.rules.reading.keys import CounterSpec, PawnSpec, PileSpec
from generator.play.rules.reading.vocabulary import Vocabulary
from generator.play.rules.reading.words import Cursor, name_key


def listed(written: Tree | None) -> list[Scalar]:
    return [each for each in (written if isinstance(written, Seq) else [written]) if isinstance(each, Scalar)]


def set_named(game: Game, typed: str, place: Place) -> ItemSet:
    """`typed` may go on with a condition."""
    name = re.split(r"\s+where\b", typed.strip(), maxsplit=1)[0].removeprefix("sets.")
    for each in game.sets.values():
        if name_key(each.name) == name_key(name):
            return each
    raise Problem("missing-set", place, f"There is no set '{name}'.", choices(name, game.sets))


def die_faces(item_set: ItemSet, vocabulary: Vocabulary, place: Place) -> tuple[object, ...]:
    """Each is worth its `value`, or else its `pips`, its name or its id."""
    if item_set.spec.kind != "die":
        raise Problem("bad-value", place, f"The set '{item_set.name}' isn't a die.", "Give it kind: die.")
    faces: list[object] = []
    for item in (item for item in item_set.items if item.group == item_set.items[0].group):
        given = (item.fields[key] for key in ("value", "pips", "name") if item.fields.get(key, "") != "")
        worth = next(given, None)
        faces += [vocabulary.word(item.key) if worth is None else vocabulary.value_of(worth)] * item.copies
    item_set.fields_read.add("value")
    return tuple(faces)


def played(item_set: ItemSet, is_track: bool) -> list[Item]:
    """A track's spaces are printed on its board, so they need no copies."""
    return [item for item in item_set.items if item.playtest and (item.copies or is_track)]


def read_kinds(item_set: ItemSet, is_track: bool, vocabulary: Vocabulary) -> Iterator[tuple[Item, Kind]]:
    items = played(item_set, is_track)
    if sum(item.copies for item in items) > limits.CARDS_IN_PLAY or len(items) > limits.CARDS_IN_PLAY:
        message = f"The rules can play with up to the limit of {limits.CARDS_IN_PLAY:,} cards and tokens."
        raise OverLimit(item_set.place("items"), message)
    groups = {group: number for number, group in enumerate(dict.fromkeys(item.group for item in item_set.items))}
    vocabulary.fields |= {"name", "id", *map(name_key, item_set.field_names)}
    for item in items:
        fields = {"name": vocabulary.word(item.name), "id": vocabulary.word(item.key)}
        places = dict.fromkeys(fields, item.place())
        for name, written in _cells(item.fields):
            vocabulary.fields.add(name)
            if (value := vocabulary.value_of(written)) is not None:
                fields[name], places[name] = value, written.place
        yield (
            item,
            Kind(
                id=item.id,
                name=item.name,
                set=name_key(item_set.name),
                group=groups[item.group] if item.group else None,
                copies=1 if is_track else item.copies,
                min_players=item.min_players,
                is_token=item_set.spec.kind != "card",
                fields=fields,
                places=places,
                place=item.place(),
            ),
        )


def _cells(fields: Map) -> Iterator[tuple[str, Tree]]:
    """A field with parts of its own, as `combine` makes, goes by its `name`. Its `colour` is `suit colour`."""
    for key, written in fields.items():
        if isinstance(written, Map):
            yield from ((name_key(f"{key} {part}"), inner) for part, inner in written.items())
        yield name_key(key), written.get("name", written) if isinstance(written, Map) else written


def read_pile(title: Scalar, spec: PileSpec, written: Map, game: Game, vocabulary: Vocabulary) -> Pile:
    _require_owner(title, spec.each, spec.seen_by, written)
    sources = tuple(_source(text, game, vocabulary) for text in listed(written.get("starts_with")))
    is_hand = spec.seen_by in ("owner", "team", "others")
    return Pile(
        name=name_key(title),
        title=_spaced(title),
        place=title.place,
        each=spec.each or "table",
        seen_by=spec.seen_by,
        order=spec.order or ("none" if is_hand else "stack"),
        starts_with=sources,
        refilled_from=name_key(spec.refilled_from or ""),
        keeping=spec.keeping,
    )


def _source(text: Scalar, game: Game, vocabulary: Vocabulary) -> tuple[str, Formula | None]:
    cursor, condition = Cursor(text), None
    cursor.take_words(("where",))
    if cursor.take("where"):
        condition = FormulaReader(cursor, vocabulary).formula()
        finish(cursor)
    return name_key(set_named(game, text, text.place).name), condition


def read_counter(title: Scalar, spec: CounterSpec | PawnSpec, written: Map, game: Game, words: Vocabulary) -> Counter:
    def formula(key: str) -> Formula | None:
        return next((read_formula(text, words) for text in listed(written.get(key))), None)

    def set_name(key: str) -> str:
        return next((set_named(game, text, text.place).name for text in listed(written.get(key))), "")

    own: dict[str, Any]
    if isinstance(spec, PawnSpec):
        track = name_key(set_name("track"))
        own = {"track": track, "loops": spec.loops, "tokens": set_name("pieces"), "board": set_name("board")}
    else:
        _require_owner(title, spec.each, spec.seen_by, written)
        own = {"seen_by": spec.seen_by, "holds": spec.holds, "tokens": set_name("tokens")}
        own |= {"min": formula("min"), "max": formula("max")}
    start = written.get("starts_at")
    if isinstance(start, Scalar) and own.get("holds") == "word" and not start.startswith(("rules.", "values.")):
        own["starts_at"] = Formula("constant", (), words.word(start), str(start), start.place)
    else:
        own["starts_at"] = formula("starts_at")
    return Counter(name_key(title), _spaced(title), title.place, spec.each or "table", **own)


def _require_owner(title: str, each: str | None, seen_by: str, written: Map) -> None:
    if each is None and seen_by not in ("everyone", "nobody"):
        message = f"'{title}' belongs to the whole table, so it has no owner."
        hint = "Add each: player, or let it be seen by everyone or nobody."
        raise Problem("bad-value", written["seen_by"].place, message, hint)


def _spaced(title: str) -> str:
    return " ".join(title.replace("_", " ").split())
