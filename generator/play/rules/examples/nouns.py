"""What the words under an example's `start` and `expect` stand for."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from generator.base import limits
from generator.base.diagnostics import Problem, choices, listing, nearest
from generator.play.rules.examples.example import Written
from generator.play.rules.model import BOX, Counter, Pile, Rules
from generator.play.rules.reading.words import name_key
from generator.play.rules.running.state import Program
from generator.play.rules.running.table import NOBODY, Table

_FACTS = {"start": ("turn", "out"), "expect": ("turn", "out", "winners")}
_SEVERAL = re.compile(r"(\d{1,6})\s*[x×]?\s+(.+)")
_TRUTHS = {"yes": 1, "true": 1, "no": 0, "false": 0}


class Noun(NamedTuple):
    sort: Literal["pile", "counter", "fact"]
    name: str
    seat: int = NOBODY

    def on(self, table: Table) -> int:
        return (table.pile_at if self.sort == "pile" else table.counter_at)[self.name][self.seat]


def folded(text: object) -> str:
    return " ".join(str(text).casefold().replace("’", "'").split())


def entries(written: Written) -> Sequence[str]:
    return [str(written)] if isinstance(written, str | int) else [str(each) for each in written]


def is_deck(table: Table, pile: int) -> bool:
    """An example lists only its top cards."""
    return not table.viewers[pile] and table.piles[pile].spec.order == "stack"


def _nouns(rules: Rules, players: int, section: str) -> Iterator[tuple[str, Noun]]:
    specs: list[Pile | Counter] = [*rules.piles.values(), *rules.counters.values()]
    for spec in specs:
        noun = Noun("pile" if isinstance(spec, Pile) else "counter", spec.name)
        owners = [(f"player {seat + 1}", seat) for seat in range(players)]
        if spec.each == "team":
            owners[:0] = [(team, seat) for seat, team in enumerate(rules.teams[:players])]
        if spec.each == "table":
            yield spec.title, noun
        else:
            yield from ((f"{owner}'s {spec.title}", noun._replace(seat=seat)) for owner, seat in owners)
    yield BOX, Noun("pile", BOX)
    yield from ((fact, Noun("fact", fact)) for fact in _FACTS[section])


def noun_for(rules: Rules, players: int, section: str, typed: str) -> Noun:
    nouns, key = list(_nouns(rules, players, section)), name_key(folded(typed))
    for words, noun in nouns:
        if name_key(folded(words)) == key:
            return noun
    own = [words for words, noun in nouns if noun.seat != NOBODY and noun.name == key.removeprefix("your ")]
    hint = f'Say whose it is, like "{own[0]}".' if own else choices(typed, [words for words, _ in nouns])
    raise Problem("unknown-name", None, f"A game of {players} has no pile or counter called '{typed}'.", hint)


def seats_in(table: Table, written: Written) -> tuple[int, ...]:
    """`player 2`, `2`, a team, `nobody`, or a list of those."""
    known = {f"player {seat + 1}": [seat] for seat in range(table.players)}
    known["nobody"] = []
    known |= {folded(team): table.teammates(seat) for seat, team in enumerate(table.rules.teams[: table.players])}
    seats: set[int] = set()
    for typed in entries(written):
        if (key := f"player {typed}" if typed.isdecimal() else folded(typed)) not in known:
            raise Problem("unknown-name", None, f"'{typed}' isn't one of the players.", choices(typed, known))
        seats.update(known[key])
    return tuple(sorted(seats))


def seat_in(table: Table, written: Written) -> int:
    return (*seats_in(table, written), NOBODY)[0]


class CardNames:
    """A card goes by its name, its id, or what a decision calls it."""

    def __init__(self, program: Program) -> None:
        self._words, self._kinds = program.card_words, defaultdict[str, list[int]](list)
        rules, on_tracks = program.table.rules, program.table.tracks
        self._cards = [at for at in dict.fromkeys(program.table.kind_of) if rules.kinds[at].set not in on_tracks]
        for at in self._cards:
            kind = rules.kinds[at]
            for name in dict.fromkeys(map(folded, (kind.name, kind.id, kind.id.rpartition("/")[2], self._words[at]))):
                self._kinds[name].append(at)

    def __contains__(self, typed: str) -> bool:
        return folded(typed) in self._kinds

    def wanted(self, typed: str) -> list[list[int]]:
        """For each card that is meant, the kinds that it may be. `3 Coin` means three."""
        count, name = 1, folded(typed)
        if name not in self and (several := _SEVERAL.fullmatch(name)):
            count, name = min(int(several[1]), limits.CARDS_IN_PLAY), several[2]
        spellings = (name, name.removesuffix("s"), name.removeprefix("the "))
        kinds = next((self._kinds[each] for each in spellings if each in self), None)
        if kinds is None:
            raise Problem("unknown-name", None, f"No card in this game is called '{typed}'.", self._hint(name))
        kinds = [kind for kind in kinds if folded(self._words[kind]) == name] or kinds
        if len(words := dict.fromkeys(self._words[kind] for kind in kinds)) > 1:
            raise Problem("unknown-name", None, f"Several cards are called '{typed}'.", f"Say which: {listing(words)}.")
        return [kinds] * count

    def _hint(self, name: str) -> str:
        words = {folded(self._words[kind]): self._words[kind] for kind in self._cards}
        return suggestion(name, words) or f"Choose from: {listing(words.values())}."


def suggestion(typed: str, known: Mapping[str, str]) -> str:
    """`known` has each as it should be typed, by its folded form."""
    if cut_short := [words for key, words in known.items() if key.startswith(f"{typed},")]:
        return f'A name with a comma needs quotation marks: "{cut_short[0]}".'
    return f"Did you mean '{known[guess]}'?" if (guess := nearest(typed, known)) else ""


def plain_value(rules: Rules, typed: str) -> Any:
    if re.fullmatch(r"[-+]?\d{1,15}(\.\d+)?", typed):
        return float(typed) if "." in typed else int(typed)
    return _TRUTHS.get(folded(typed), rules.spellings.get(typed.casefold(), typed))


def counter_value(table: Table, spec: Counter, written: Written) -> Any:
    typed = entries(written)
    if spec.holds == "list":
        return tuple(plain_value(table.rules, each) for each in typed)
    if spec.holds == "player":
        return seat_in(table, written)
    if len(typed) != 1:
        raise Problem("wrong-type", None, f"'{spec.title}' holds one value.", f"Write it like {spec.title}: 3.")
    if spec.track:
        return _space(table, spec, typed[0])
    value = plain_value(table.rules, typed[0])
    if spec.holds == "number" and isinstance(value, str):
        raise Problem("wrong-type", None, f"'{spec.title}' holds a number, or yes or no, and not '{typed[0]}'.")
    return value


def _space(table: Table, pawn: Counter, typed: str) -> int:
    names = [folded(table.rules.kinds[table.kind_of[card]].name) for card in table.tracks[pawn.track]]
    number = plain_value(table.rules, folded(typed).removeprefix("space "))
    if isinstance(number, int) and 1 <= number <= len(names):
        return number
    if names.count(folded(typed)) == 1:
        return names.index(folded(typed)) + 1
    hint = f"Give its number, from 1 to {len(names)}."
    raise Problem("unknown-name", None, f"'{typed}' doesn't name one space of the track.", hint)
