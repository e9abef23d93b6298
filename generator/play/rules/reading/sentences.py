"""Every sentence of the language, and matching words against one.

In a pattern, a word in capitals is a blank, a bar parts words that will do alike, and brackets hold what may be left
out. Most blanks take a formula. NAME is a new name, LABEL the designer's own words, RANKING some `highest` and
`lowest`, and PILE and DIE a bare name. Brackets that stand together may come in any order.
"""

import re
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from generator.base.diagnostics import choices
from generator.play.rules.model import Formula
from generator.play.rules.reading.formulas import FormulaReader
from generator.play.rules.reading.words import Mismatch, name_key

_SOME = "[cards|card|tokens|token]"
_MOVED = "to TARGET [as NAME] [if you can]"
_CHOSEN = "[to LABEL] [as NAME] [where FILTER] [secretly] [if you can]"
ENDS = ("", ";", ":", ")")
_LABEL_ENDS = (*ENDS, "as", "where", "if", "secretly")
_NAME_ENDS = (*_LABEL_ENDS, ",", "(", "to", "be", "in", "at", "from", "and", "==")


class Sentence(NamedTuple):
    word: str
    pattern: str
    example: str
    body: str = "no"
    """Whether steps go under it: no, may or must."""


SENTENCES = (
    Sentence("shuffle", "shuffle WHAT", "shuffle the deck"),
    Sentence("sort", "sort WHAT by RANKING", "sort the deck by lowest cost"),
    Sentence("move", f"move card|token from SOURCE {_MOVED}", "move a card from the deck to your hand"),
    Sentence("move", f"move all {_SOME} from SOURCE {_MOVED}", "move all cards from your hand to the discard"),
    Sentence("move", f"move COUNT {_SOME} from SOURCE {_MOVED}", "move 2 cards from the deck to your hand"),
    Sentence("move", f"move SOURCE {_MOVED}", "move played to the discard"),
    Sentence("advance", "move WHAT forward|back COUNT [spaces|space]", "move your pawn forward 3 spaces"),
    Sentence(
        "deal",
        f"deal COUNT {_SOME} from SOURCE to each player|team 's PILE [if you can]",
        "deal 5 cards from the deck to each player's hand",
    ),
    Sentence(
        "deal",
        f"deal all|card|token {_SOME} from SOURCE to each player|team 's PILE [if you can]",
        "deal all cards from the deck to each player's hand",
    ),
    Sentence("swap", "swap WHAT with OTHER", "swap your hand with target's hand"),
    Sentence("pass", "pass each player 's PILE to next|previous player", "pass each player's hand to the next player"),
    Sentence("show", "show WHAT [to WHO]", "show your hand to target"),
    Sentence("look", "look at WHAT", "look at the top card of the deck"),
    Sentence("set", "set WHAT to VALUE", "set the pot to 0"),
    Sentence("add", "add VALUE to WHAT", "add 1 to your score"),
    Sentence("subtract", "subtract VALUE from WHAT", "subtract 2 from your coins"),
    Sentence("let", "let NAME be VALUE", "let best be the card in the trick with highest rank"),
    Sentence("roll", "roll die as NAME", "roll a die as pips"),
    Sentence("roll", "roll DIE [die] as NAME", "roll the weather die as sky"),
    Sentence("roll", "roll COUNT [DIE] [dice|die] [separately] as NAME", "roll 2 dice as pips"),
    Sentence("choose one", "choose one", "choose one:", "must"),
    Sentence(
        "choose number",
        f"choose number from LOW to HIGH {_CHOSEN}",
        "choose a number from 1 to 5 to bid as offer",
        "may",
    ),
    Sentence(
        "choose cards",
        f"choose card|token from SOURCE {_CHOSEN}",
        "choose a card from your hand to play as played",
        "may",
    ),
    Sentence(
        "choose cards",
        f"choose any number of cards|tokens from SOURCE {_CHOSEN}",
        "choose any number of cards from your hand to keep as kept",
        "may",
    ),
    Sentence(
        "choose value", f"choose value from SOURCE {_CHOSEN}", "choose a value from rules.stakes to bet as stake", "may"
    ),
    Sentence(
        "choose player",
        f"choose player from SOURCE {_CHOSEN}",
        "choose a player from leaders to reward as target",
        "may",
    ),
    Sentence(
        "choose cards",
        f"choose [up to] COUNT cards|card|tokens|token from SOURCE {_CHOSEN}",
        "choose up to 2 cards from your hand to discard as spare",
        "may",
    ),
    Sentence("choose", f"choose WHAT [from AMONG] {_CHOSEN}", "choose a rival to rob as target", "may"),
    Sentence("may", "you may", "you may move a card from the deck to your hand", "must"),
    Sentence("if", "if CONDITION", "if your score >= 100:", "must"),
    Sentence("otherwise", "otherwise [if CONDITION]", "otherwise:", "must"),
    Sentence("repeat", "repeat until CONDITION", "repeat until count(deck) == 0:", "must"),
    Sentence("repeat", "repeat COUNT times|time", "repeat 3 times:", "must"),
    Sentence("repeat", "repeat", "repeat:", "must"),
    Sentence("stop repeating", "stop repeating", "stop repeating"),
    Sentence("turns", "take turns [until CONDITION]", "take turns until count(deck) == 0:", "must"),
    Sentence("stop turns", "stop taking turns", "stop taking turns"),
    Sentence("each", "each team", "each team:", "must"),
    Sentence("each", "each group|value in WHAT as NAME", "each group in groups(your hand, suit) as lot:", "must"),
    Sentence("each", "each WHAT [as NAME] [in turn] [at once]", "each player in turn:", "must"),
    Sentence("for", "for WHO", "for target:", "must"),
    Sentence("end turn", "end [your] turn", "end the turn"),
    Sentence("end game", "end game [,] [won by WHO]", "end the game, won by you"),
    Sentence("give turn", "give [next] turn to WHO", "give the next turn to the owner of best"),
    Sentence("skip", "skip your [next] turn", "skip your next turn"),
    Sentence("skip", "skip WHO 's [next] turn", "skip the next player's turn"),
    Sentence("reverse", "reverse [turn] order", "reverse the turn order"),
    Sentence("knock out", "knock out WHO", "knock out target"),
    Sentence("bring back", "bring back WHO", "bring back everyone"),
    Sentence("do", "do WHAT", "do the effect of played"),
    Sentence("announce", "announce LABEL", "announce an attack:", "may"),
    Sentence("cancel", "cancel [LABEL]", "cancel the attack"),
    Sentence("say", "say VALUE", 'say "The last round begins."'),
    Sentence("measure", "measure NAME as VALUE", "measure final_score as your score"),
)


@dataclass
class Matched:
    sentence: Sentence
    parts: dict[str, Formula] = field(default_factory=dict)
    said: set[str] = field(default_factory=set)
    name: str = ""
    label: str = ""


@cache
def _pieces(pattern: str) -> tuple[tuple[bool, tuple[tuple[str, ...], ...]], ...]:
    """Runs of it: one that is needed, or several that are optional."""
    runs = re.findall(r"((?:\[[^\]]*\] ?)+)|([^\[]+)", pattern)
    return tuple(
        (bool(optional), tuple(tuple(each.split()) for each in re.findall(r"\[([^\]]*)\]", optional) or [needed]))
        for optional, needed in runs
    )


def first_word(sentence: Sentence) -> str:
    return sentence.pattern.split()[0]


class Matcher:
    """Tries one sentence at the cursor. A verb's blanks all take formulas, whatever they are called."""

    def __init__(self, reader: FormulaReader, sentence: Sentence) -> None:
        self._reader, self._cursor, self.matched = reader, reader.cursor, Matched(sentence)
        self._furthest: Mismatch | None = None

    def match(self) -> Matched:
        try:
            for is_optional, runs in _pieces(self.matched.sentence.pattern):
                if is_optional:
                    self._any_of(list(runs))
                else:
                    self._all_of(runs[0])
            if self.matched.sentence.word != "may" and self._cursor.peek() not in ENDS:
                raise self._cursor.expected("to end")
        except Mismatch as mismatch:
            raise max(mismatch, self._furthest or mismatch, key=lambda each: each.progress) from None
        return self.matched

    def _any_of(self, runs: list[tuple[str, ...]]) -> None:
        for run in runs:
            start, said = self._cursor.at, set(self.matched.said)
            try:
                self._all_of(run)
            except Mismatch as mismatch:
                if mismatch.progress[0] > start:
                    self._furthest = mismatch
                self._cursor.at, self.matched.said = start, said
            else:
                self._any_of([other for other in runs if other is not run])
                return

    def _all_of(self, run: tuple[str, ...]) -> None:
        cursor = self._cursor
        for piece, following in zip(run, (*run[1:], ""), strict=False):
            if not piece.isupper():
                if not self._fits(piece):
                    raise cursor.expected(" or ".join(f"'{each}'" for each in piece.split("|")))
                self.matched.said.add(cursor.peek())
                cursor.at += 1
            elif self.matched.sentence.word == "verb" and cursor.follows_a and self._fits(following):
                self.matched.parts[piece.lower()] = self._reader.made("constant", cursor.at, value=1)._replace(text="a")
            else:
                self._blank(piece)

    def _fits(self, piece: str) -> bool:
        """The verb `draw N cards` also serves for `draw 1 card` and `draw a card`."""
        word = self._cursor.peek().replace(" ", "-")
        if self.matched.sentence.word == "verb" and word and piece in (f"{word}s", word.removesuffix("s")):
            return True
        return bool(piece) and word in piece.split("|")

    def _blank(self, blank: str) -> None:
        reader, cursor, start, matched = self._reader, self._cursor, self._cursor.at, self.matched
        if matched.sentence.word == "verb" or blank not in ("NAME", "LABEL", "RANKING", "PILE", "DIE"):
            matched.parts[blank.lower()] = reader.formula()
        elif blank == "RANKING":
            matched.parts["ranking"] = reader.made("list", start, *reader.ranking())
        elif blank in ("PILE", "DIE"):
            known = reader.vocabulary.dice if blank == "DIE" else reader.vocabulary.declared
            if (name := cursor.take_name(known)) is None:
                message = f"There is no {blank.lower()} '{cursor.peek()}'."
                hint = choices(cursor.peek(), sorted(known))
                raise Mismatch(start, "unknown-name", cursor.place(start), message, hint)
            matched.parts[blank.lower()] = reader.made("name", start, value=name)
        elif not (words := cursor.take_words(_NAME_ENDS if blank == "NAME" else _LABEL_ENDS)):
            raise cursor.expected("a name of your own" if blank == "NAME" else "some words of your own")
        elif blank == "LABEL":
            matched.label = words
        else:
            matched.name = name_key(words)
            if matched.sentence.word == "measure":  # Its name is printed, articles and all.
                matched.name = " ".join(words.lower().replace("_", " ").split())
            if matched.sentence.word not in ("let", "measure"):
                reader.vocabulary.local.add(matched.name)  # A filter may follow, and use it.
