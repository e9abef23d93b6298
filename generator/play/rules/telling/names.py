"""What the players, cards, piles and counters are called, for one reader and in one language."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from generator.base.language.phrasebook import ENGLISH
from generator.content.game import Game
from generator.content.quoting.bilingual import as_original, for_players
from generator.play.engine.words import joined
from generator.play.rules.compiling.code import shown
from generator.play.rules.model import BOX, Rules
from generator.play.rules.running.state import Program
from generator.play.rules.running.table import NOBODY, Spot
from generator.play.rules.telling import english

_MOST_NAMED = 13


def own_words(rules: Rules) -> Iterator[str]:
    """The designer's words that a telling may use, which a translation gives under `phrases`."""
    yield from (spec.title for specs in (rules.piles, rules.counters) for spec in specs.values())
    yield from rules.teams
    yield from (face for faces in rules.dice.values() for face in faces if isinstance(face, str))
    for step in rules.every_step.values():
        if step.label and step.word != "verb":
            yield step.label
        elif step.word == "may" and not step.body[0].word.startswith("choose"):
            yield step.body[0].text
        elif step.word == "say" and step.parts["value"].op == "constant":
            yield shown(step.parts["value"].value)


def _flags(rules: Rules) -> set[str]:
    """The counters that are only ever set to yes or no."""
    flags, others = set[str](), set[str]()
    for step in rules.every_step.values():
        if step.word in ("set", "add", "subtract"):
            is_flag = step.word == "set" and step.parts["value"].text.lower() in ("yes", "no")
            (flags if is_flag else others).update(part.value for part in step.parts["what"].walk() if part.op == "name")
    return flags - others


class Names:
    def __init__(self, program: Program, game: Game | None = None, you: int = NOBODY, seats: Sequence[str] = ()):
        """Without the `game`, all is in English and as written. `seats` are the players' names."""
        self.table, self.rules, self._seats = program.table, program.table.rules, seats
        self.language = game.language if game else ENGLISH
        self.is_english = self.language.is_english
        # Our catalogues have each sentence in the third person only.
        self.you = you if self.is_english else NOBODY
        self._items = {item.id: item for each in game.sets.values() for item in each.items} if game else {}
        self._flags = _flags(self.rules)
        self._card_words = program.card_words
        self._namesakes = Counter((kind.name.casefold(), kind.group) for kind in self.rules.kinds)

    def say(self, sentence: str, /, **values: Any) -> str:
        """A `player` is given as a seat."""
        pattern = self.language.pattern(sentence, values.get("count"))
        if "player" in values:
            if self.is_you(values["player"]):
                pattern = english.said_of_you(pattern)
            values["player"] = self.player(values["player"])
        return self.language.filled(pattern, values)

    def own(self, words: str) -> str:
        """The designer's words, translated."""
        return self.language.heading(words)

    def purpose(self, words: str, player: int) -> str:
        """The rules speak to "you", whoever that is."""
        words = self.own(words)
        return english.said_of_them(words) if self.is_english and not self.is_you(player) else words

    def joined(self, words: Sequence[str]) -> str:
        if self.is_english:
            return joined(words)
        from generator.base.language.grammar import listed

        return listed(self.language.code, words, "standard")

    def is_you(self, player: int) -> bool:
        return player == self.you != NOBODY

    def seat(self, player: int) -> str:
        if player == NOBODY:
            return self.say("nobody")
        own = self._seats[player] if player < len(self._seats) else ""
        return own or self.say("Player {number}", number=player + 1)

    def player(self, player: int) -> str:
        return "you" if self.is_you(player) else self.seat(player)

    def players(self, players: Sequence[int]) -> str:
        return self.joined([self.player(each) for each in players or [NOBODY]])

    def team(self, player: int) -> str:
        return self.own(self.rules.teams[self.table.team_of[player]])

    def value(self, value: Any) -> str:
        if isinstance(value, tuple | list):
            return self.joined([self.value(each) for each in value]) or self.say("empty")
        if isinstance(value, str):
            return str(self.language.phrase(value) or value)
        return self.language.number(value) if isinstance(value, float) else shown(value) or self.say("blank")

    def held(self, counter: int, value: Any) -> str:
        """What a counter holds."""
        spec = self.table.counters[counter].spec
        if spec.track:
            return self.space(spec.track, value)
        if self.is_flag(counter):
            return self.say("yes") if value else self.say("no")
        return self.player(value) if spec.holds == "player" else self.value(value)

    def is_flag(self, counter: int) -> bool:
        return self.table.counters[counter].spec.name in self._flags

    def space(self, track: str, number: int) -> str:
        kind = self.table.kind_of[self.table.tracks[track][number - 1]]
        space, name = self.say("space {number}", number=number), self.printed(kind)
        is_only_a_number = re.fullmatch(rf"(\w+[ -])?{number}", name)
        return space if is_only_a_number else f"{space} ({name})"

    def printed(self, kind: int) -> str:
        item = self._items.get(self.rules.kinds[kind].id)
        name = item.fields.get("name") if item else None
        if not isinstance(name, str) or not as_original(name):
            return self.rules.kinds[kind].name
        return for_players(name)

    def card(self, kind: int) -> str:
        """As printed, with any number that the rules call it by, or what tells it from another of the same name."""
        spec, name = self.rules.kinds[kind], self.printed(kind)
        word = self._card_words[kind]
        if self._namesakes[spec.name.casefold(), spec.group] == 1:
            number = word.rpartition(" ")[2]
            return f"{name} ({number})" if number.isdigit() and number not in spec.name else name
        return f"{name} ({word.removeprefix(spec.name.lower()).strip() or word})"

    def cards(self, kinds: Sequence[int | None], pile: int = 0) -> str:
        """Those that are known by name, and the rest by their number. Their `pile` says if they are tokens."""
        known = Counter(kind for kind in kinds if kind is not None)
        if len(known) > _MOST_NAMED:
            known.clear()
        words = [self._copies(kind, count, len(known) <= 2) for kind, count in known.items()]
        if unknown := len(kinds) - known.total():
            words.append(self.some(unknown, pile))
        return self.joined(words)

    def _copies(self, kind: int, count: int, has_article: bool) -> str:
        name = self.card(kind)
        if count > 1:
            return f"{count} × {name}"
        is_unique = self.rules.kinds[kind].copies == 1
        return english.with_article(name, is_unique) if has_article and self.is_english else name

    def some(self, count: int, pile: int) -> str:
        return self.say("a card") if count == 1 and not self._has_tokens(pile) else self.counted(count, pile)

    def counted(self, count: int, pile: int, kinds: Sequence[int | None] = ()) -> str:
        """The `kinds` that are known to lie there may show that they are tokens."""
        are_tokens = {self.rules.kinds[kind].is_token for kind in kinds if kind is not None}
        if are_tokens == {True} or (not are_tokens and self._has_tokens(pile)):
            return self.say("{count} token|{count} tokens", count=count)
        return self.say("{count} card|{count} cards", count=count)

    def _has_tokens(self, pile: int) -> bool:
        sets = {name for name, _ in self.table.piles[pile].spec.starts_with}
        return all(kind.is_token for kind in self.rules.kinds if kind.set in sets or not sets)

    def pile(self, pile: int, subject: int = NOBODY) -> str:
        """In a sentence about the `subject`, their own is "their hand"."""
        spot = self.table.piles[pile]
        if spot.spec.name == BOX:
            return self.say("the box")
        title = self.own(spot.spec.title)
        return self._owned(spot, english.as_noun(title) if self.is_english else title, subject)

    def counter(self, counter: int, subject: int = NOBODY) -> str:
        spot = self.table.counters[counter]
        return self._owned(spot, self.own(spot.spec.title), subject)

    def _owned(self, spot: Spot[Any], name: str, subject: int) -> str:
        if spot.owner == NOBODY:
            return self.say("the {name}", name=name.removeprefix("the "))
        if spot.spec.each == "team":
            return self.say("{owner}’s {name}", owner=self.team(spot.owner), name=name)
        if self.is_you(spot.owner):
            return f"your {name}"
        if spot.owner == subject and self.is_english:
            return f"their {name}"
        return self.say("{owner}’s {name}", owner=self.seat(spot.owner), name=name)
