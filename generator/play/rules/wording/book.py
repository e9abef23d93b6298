"""The whole of a game's rules in words, in the sections of a rulebook."""

from collections import Counter as Tally
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from generator.content.game import Game
from generator.content.quoting.bilingual import for_players
from generator.content.tree import Map
from generator.play.rules.checking.written import formulas_of, formulas_of_the_table, gives_turns, is_name, names_in
from generator.play.rules.model import BOX, Counter, Pile, Rules, Step, Verb
from generator.play.rules.reading.vocabulary import NOUNS, entry
from generator.play.rules.reading.words import name_key
from generator.play.rules.telling.english import as_noun, capitalised
from generator.play.rules.wording.conditions import holds, that
from generator.play.rules.wording.lexicon import Lexicon, in_a_row
from generator.play.rules.wording.quoting import when_in_words
from generator.play.rules.wording.steps import in_lines, run_on
from generator.play.rules.wording.things import Things, value_in_words
from generator.play.rules.wording.translating import in_the_kits_language
from generator.rulebook.lines import Line

_SEEN = {
    "everyone": "face up",
    "nobody": "face down",
    "owner": "seen only by its owner",
    "team": "seen only by that team",
    "others": "seen by all but its owner",
}
_OWNED = {"table": "", "player": "one for each player", "team": "one for each team"}


def sections(game: Game, rules: Rules) -> Mapping[str, Iterator[Line]]:
    """A section's sentences are translated only as they are read, so that one which isn't printed needs none."""
    book = _Book(game, rules)
    return {name: map(_translated, lines) for name, lines in book.sections().items()}


def _translated(line: Line) -> Line:
    text = line.text and for_players(in_the_kits_language(line.text))
    term = line.term and for_players(in_the_kits_language(line.term, is_the_games_own=True))
    return line._replace(text=text, term=term, under=tuple(map(_translated, line.under)))


def lexicon_of(rules: Rules) -> Lexicon:
    owned: dict[str, Pile | Counter] = {**rules.piles, **rules.counters}
    shared = {name for name, each in owned.items() if each.each == "table"}
    return Lexicon(
        {BOX, *rules.piles}, rules.counters, {BOX, *shared}, rules.formulas, lambda path: rules.figures[path].value
    )


class _Book:
    def __init__(self, game: Game, rules: Rules) -> None:
        self.game, self.rules = game, rules
        self.lexicon = lexicon_of(rules)
        self.say = Things(self.lexicon)
        uses = Tally(step.label for step in rules.every_step.values() if step.word == "verb")
        in_main = {each.label for step in (*rules.steps, *rules.ending) for each in step.walk()}
        self.in_place = {
            name: verb for name, verb in rules.verbs.items() if uses[name] == 1 and name in in_main and not verb.blanks
        }
        self.explained = {name: verb for name, verb in rules.verbs.items() if uses[name] and name not in self.in_place}

    def sections(self) -> dict[str, Sequence[Line]]:
        rules = self.rules
        first = next((at for at, step in enumerate(rules.steps) if self._is_play(step)), len(rules.steps))
        lines = in_lines(rules.steps, self.lexicon, in_place=self.in_place)
        set_up = len(in_lines(rules.steps[:first], self.lexicon, in_place=self.in_place))
        ending = in_lines(rules.ending, self.lexicon, in_place=self.in_place)
        return {
            "goal": list(self._goal()),
            "table": [
                *map(self._pile, rules.piles.values()),
                *map(self._counter, rules.counters.values()),
                *self._more(),
            ],
            "set-up": lines[:set_up],
            "play": lines[set_up:],
            "end": ending,
            "terms": [
                *(self._verb(*each) for each in self.explained.items()),
                *map(self._formula, self._formulas_used()),
            ],
            "cards": list(self._cards()),
        }

    def _is_play(self, step: Step) -> bool:
        """The set-up may hold choices, but no turns and no rounds."""
        return any(gives_turns(each) or each.word == "repeat" for each in step.walk())

    def _goal(self) -> Iterator[Line]:
        winner, who = self.rules.winner, "team" if self.rules.teams else "player"
        steps = self.rules.every_step.values()
        endings = [replace(step, otherwise=()) for step in steps if self._ends_the_game(step)]
        yield from (Line(in_lines([step], self.lexicon)[0].text) for step in endings)
        if len(endings) < sum(step.word == "end game" and bool(step.parts) for step in steps):
            yield Line("The rules below say how the game can be won outright.")
        if winner and winner.op == "with" and is_name(winner.parts[0], "players"):
            first, *others = map(Things(self.lexicon, {"you": "them"}, "them").best, winner.parts[1:])
            yield Line(f"{'Otherwise, the' if endings else 'The'} {who} with {first} at the end wins.")
            if {step.word for step in steps} & {"knock out", "bring back"} == {"knock out"}:
                yield Line("Only those who are still in are compared.")
            for number, each in enumerate(others):
                yield Line(f"{'After that, it' if number else 'A tie'} goes to the {who} with {each}.")
            yield Line("Any who are still level share the win." if others else "Any who tie share the win.")
        elif winner:
            winners = self.say(winner) + " who are still in" * is_name(winner, "players")
            yield Line(f"{'Otherwise, the' if endings else 'The'} game is won by {winners}.")

    def _ends_the_game(self, step: Step) -> bool:
        """In a sentence that makes sense away from its place, since it uses nothing that was named there."""
        known = {*NOUNS, *self.lexicon.piles, *self.lexicon.counters, *self.rules.formulas, *self.rules.field_names}
        formulas = [part for each in step.walk() for formula in each.parts.values() for part in formula.walk()]
        is_plain = all(part.value in known for part in formulas if part.op == "name")
        names_a_winner = [(each.word, bool(each.parts)) for each in step.body] == [("end game", True)]
        return step.word == "if" and names_a_winner and is_plain

    def _pile(self, pile: Pile) -> Line:
        facts = [_OWNED[pile.each], _SEEN[pile.seen_by] + ", in a row" * (pile.order == "row")]
        text = capitalised(", ".join(filter(None, facts))) + "."
        if pile.starts_with:
            each = Things(self.lexicon, subject="it")
            sources = [
                f"the {name} {that(each, test, False) if test else ''}".strip() for name, test in pile.starts_with
            ]
            text += f" It starts with {'an equal share of ' * (pile.each != 'table')}{in_a_row(sources)}."
        if source := self.rules.piles.get(pile.refilled_from):
            kept = {0: "", 1: ", all but its top card,"}.get(pile.keeping, f", all but its top {pile.keeping} cards,")
            whose = "the" if source.each == "table" else "your"
            text += f" When it runs out, shuffle {whose} {as_noun(source.title)}{kept} to refill it."
        return Line(text, term=capitalised(as_noun(pile.title)))

    def _counter(self, counter: Counter) -> Line:
        start = self.say(counter.starts_at) if counter.starts_at else "1" if counter.track else "0"
        settings = [step.parts for step in self.rules.every_step.values() if step.word == "set"]
        if any(is_name(each["what"], counter.name) and is_name(each["value"], "yes", "true") for each in settings):
            facts = ["At first this " + ("does not apply" if start in ("0", "no") else "applies")]
        elif counter.track:
            facts = [f"It starts on space {start}", "goes round and round" if counter.loops else "stops at each end"]
        else:
            is_empty = counter.holds != "number" and not counter.starts_at
            facts = [f"It is a {counter.holds} to remember" if is_empty else f"It starts at {start}"]
            facts += [
                f"never goes {way} {self.say(at)}" for way, at in (("below", counter.min), ("above", counter.max)) if at
            ]
            facts += [f"is counted with the {counter.tokens}"] * bool(counter.tokens)
            facts += [f"is {_SEEN[counter.seen_by].replace('face down', 'secret')}"] * (counter.seen_by != "everyone")
        owned = _OWNED[counter.each] and capitalised(_OWNED[counter.each]) + ". "
        return Line(f"{owned}{in_a_row(facts)}.", term=capitalised(counter.title))

    def _more(self) -> Iterator[Line]:
        for name, faces in self.rules.dice.items():
            yield Line(f"Its faces are {value_in_words(faces)}.", term=capitalised(f"{name} die"))
        if teams := self.rules.teams:
            yield Line(f"Going round the table, players join {in_a_row(map(str, teams))} in turn.", term="Teams")

    def _verb(self, heading: str, verb: Verb) -> Line:
        lines = in_lines(verb.steps, self.lexicon, verb.blanks)
        if len(lines) == 1:
            return lines[0]._replace(term=capitalised(heading), is_step=False)
        return Line("", lines, capitalised(heading))

    def _formulas_used(self) -> list[str]:
        """Without those that only `needs` and `measure` use, which are no concern of a player's."""
        rules = self.rules
        steps = (step for step in rules.every_step.values() if step.word != "measure")
        used = names_in([*formulas_of(steps), *formulas_of_the_table(rules)], rules)
        return [name for name in rules.formulas if name in used]

    def _formula(self, name: str) -> Line:
        blanks, formula = self.rules.formulas[name]
        subject = "it" if self.lexicon.is_of_a_card(formula) else "you"
        say = Things(self.lexicon, {blank: blank.upper() for blank in blanks}, subject)
        words = say(formula)
        if self.lexicon.is_condition(formula):
            words = f"{'this describes a card' if subject == 'it' else 'this applies'} if {holds(say, formula)}"
        elif subject == "it":
            words = f"for a card, {words}"
        formulas = entry(self.game.tree.get("play", Map()), "formulas")
        written = formulas if isinstance(formulas, Map) else ()
        term = capitalised(
            next((key for key in written if name_key(key) == name), name)
        ) + f" ({', '.join(blanks).upper()})" * bool(blanks)
        return Line(capitalised(words) + ".", term=term)

    def _cards(self) -> Iterator[Line]:
        whens = {item.id: item.fields.get("when") for each in self.game.sets.values() for item in each.items}
        columns = {column for column, _ in self.rules.effects} - {"then"}
        found: dict[str, dict[str, None]] = {}
        for (column, number), steps in sorted(
            self.rules.effects.items(), key=lambda each: (each[0][1], each[0][0] == "then")
        ):
            kind, text = self.rules.kinds[number], " ".join(run_on(in_lines(steps, self.lexicon)))
            if column == "then" and isinstance(when := whens.get(kind.id), str):
                text = f"{when_in_words(when)} {text}"
            term = kind.name + f" ({column})" * (len(columns) > 1 and column != "then")
            found.setdefault(term, {})[text] = None
        return (Line(" ".join(texts), term=term) for term, texts in found.items() if any(texts))
