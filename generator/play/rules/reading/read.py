"""A game's `play` to its Rules."""

import re
from collections.abc import Iterator
from typing import Any

from generator.base import limits
from generator.base.diagnostics import OverLimit, Problem, Report, choices
from generator.content.game import Game, Item
from generator.content.tree import Map, Scalar, Seq, locate, mapping, scalar
from generator.content.validation import validate
from generator.play.rules.model import BOX, Counter, Formula, Kind, NamedFormula, Need, Pile, Rules, Step, Trigger, Verb
from generator.play.rules.reading.formulas import FUNCTIONS, FormulaReader, finish, read_formula
from generator.play.rules.reading.habits import hinting
from generator.play.rules.reading.keys import NeedSpec, PlaySpec
from generator.play.rules.reading.parts import die_faces, listed, read_counter, read_kinds, read_pile, set_named
from generator.play.rules.reading.sentences import Sentence
from generator.play.rules.reading.steps import StepReader
from generator.play.rules.reading.vocabulary import KEYWORDS, NOUNS, ONE_PLAYER, Vocabulary
from generator.play.rules.reading.words import Cursor, name_key

HEADING = re.compile(r"([^()]+?)\s*(?:\(([^()]*)\))?")
WHEN = re.compile(r"(.+?),?\s+while (?:it is )?(?:in|on) (?:your )?(.+?)\.?", re.IGNORECASE | re.DOTALL)


def read_rules(game: Game, written: Map, report: Report) -> Rules | None:
    """None if they have a fault. This finds only what is wrong with their words: compiling finds the rest."""
    found = Report()
    written = _with_bare_counters(written)
    spec = validate(PlaySpec, written, found)
    rules = _Reader(game, written, spec, found).rules() if spec else None
    report.extend(found)
    return None if found.has_errors else rules


def _with_bare_counters(written: Map) -> Map:
    """`pot:` needs nothing after it, and `pot: 5` says what it starts at."""
    if not isinstance(counters := written.get("counters"), Map):
        return written
    whole = mapping((), counters.place)
    for name in (*counters, *counters.blanks):
        value = counters.get(name, mapping((), counters.place))
        whole[name] = mapping([("starts_at", value)], value.place) if isinstance(value, Scalar) else value
    return mapping({**written, "counters": whole}.items(), written.place)


class _Reader:
    def __init__(self, game: Game, written: Map, spec: PlaySpec, report: Report) -> None:
        self.game, self.written, self.spec, self.report = game, written, spec, report
        self.words = Vocabulary(game.tree)
        self.items: list[Item] = []
        self.kinds: list[Kind] = []

    def entries(self, key: str) -> Iterator[tuple[Scalar, Any]]:
        if isinstance(section := self.written.get(key), Map):
            for name, value in section.items():
                yield name if isinstance(name, Scalar) else scalar(name, section.place), value

    def rules(self) -> Rules | None:
        if self.game.player_counts[-1] > limits.PLAYERS_IN_PLAY:
            message = f"The rules can be played by up to the limit of {limits.PLAYERS_IN_PLAY} players."
            raise OverLimit(self.game.place("players"), message)
        sections = ("piles", "counters", "pawns", "dice", "formulas", "verbs")
        names = sum(1 for section in sections for _ in self.entries(section))
        if max(names, len(self.spec.needs)) > limits.NAMES_IN_THE_RULES:
            message = f"The rules name or need more than the limit of {limits.NAMES_IN_THE_RULES} things."
            raise OverLimit(self.written.place, message)
        self._read_kinds()
        self._declare()
        if self.report.has_errors:
            return None
        piles, counters, formulas = self._piles(), self._counters(), self._formulas()
        headings = {name: verb_sentence(name) for name, _ in self.entries("verbs")}
        longest_first = sorted((sentence for sentence, _ in headings.values()), key=most_exact_first)
        reader, verbs = StepReader(self.words, longest_first, self.report), {}
        for name, steps in self.entries("verbs"):
            blanks = headings[name][1]
            verbs[str(name)] = Verb(blanks, reader.routine(steps, blanks), name.place)
        steps, ending = reader.routine(self.written.get("steps")), reader.routine(self.written.get("ending"))
        triggers = tuple(self._triggers(piles))
        effects = self._effects(reader, [steps, ending, *(verb.steps for verb in verbs.values())], triggers)
        self.words.local = set()
        return Rules(
            place=self.game.place("play") if "play" in self.game.tree else self.written.place,
            player_counts=self.game.player_counts,
            kinds=tuple(self.kinds),
            piles=piles,
            counters=counters,
            dice=dict(self._dice()),
            teams=tuple(self.words.word(team) for team in self.spec.teams),
            figures=self.words.figures,
            spellings=self.words.spellings,
            formulas=formulas,
            verbs=verbs,
            effects=effects,
            triggers=triggers,
            steps=steps,
            ending=ending,
            winner=self._winner(),
            needs=tuple(self._needs()),
            cards_called=self._formula(self.written.get("cards_called")),
            stalls_after=self._formula(self.written.get("stalls_after")),
            fields_used=self._fields_used(),
        )

    def _fields_used(self) -> tuple[str, ...]:
        names = {name for item in self.items for name in item.fields}
        whole = {name.split()[0] for name in self.words.used} | self.words.used  # `suit colour` is part of `suit`.
        return tuple(sorted(str(name) for name in names if name_key(name) in whole))

    def _read_kinds(self) -> None:
        sources = [(text, False) for _, pile in self.entries("piles") for text in listed(pile.get("starts_with"))]
        sources += [(text, True) for _, pawn in self.entries("pawns") for text in listed(pawn.get("track"))]
        seen = set()
        for text, is_track in sources:
            with self.report.catching():
                if (item_set := set_named(self.game, text, text.place)).name not in seen:
                    seen.add(item_set.name)
                    for item, kind in read_kinds(item_set, is_track, self.words):
                        self.items.append(item)
                        self.kinds.append(kind)

    def _declare(self) -> None:
        self.words.declared.add(BOX)
        self.words.dice = {name_key(name) for name, _ in self.entries("dice")}
        for section in ("piles", "counters", "pawns", "formulas"):
            for typed, _ in self.entries(section):
                heading = HEADING.fullmatch(typed.strip())
                name = name_key(heading[1] if heading else typed)
                is_reserved = name in (*NOUNS, *KEYWORDS, *ONE_PLAYER, *FUNCTIONS) and name != "cards"
                if is_reserved or Cursor(typed).take_name({name}) is None:
                    hint = f"Choose another, in plain words, such as '{'own ' * is_reserved}{name.split('(')[0]}'."
                    self.report.error("bad-name", typed.place, f"'{typed}' can't be a name in the rules.", hint)
                elif name in self.words.declared:
                    self.report.error("duplicate-key", typed.place, f"'{name}' already names something.", "Rename one.")
                self.words.declared.add(name)
                if heading and heading[2]:
                    self.words.with_blanks.add(name)

    def _formula(self, written: Any) -> Formula | None:
        with self.report.catching():
            return read_formula(written, self.words) if isinstance(written, Scalar) else None
        return None

    def _piles(self) -> dict[str, Pile]:
        piles = {}
        for title, written in self.entries("piles"):
            with self.report.catching():
                piles[name_key(title)] = read_pile(title, self.spec.piles[title], written, self.game, self.words)
        for title, written in self.entries("piles"):
            pile = piles.get(name_key(title))
            if pile and pile.refilled_from and not self.report.has_errors:
                others = [
                    name for name, each in piles.items() if each is not pile and each.each in ("table", pile.each)
                ]
                if pile.refilled_from not in others:
                    message = f"There is no pile '{pile.refilled_from}' that can refill '{title}'."
                    hint = choices(pile.refilled_from, others)
                    self.report.error("unknown-name", written["refilled_from"].place, message, hint)
        return piles

    def _counters(self) -> dict[str, Counter]:
        counters = {}
        for section in ("counters", "pawns"):
            for title, written in self.entries(section):
                with self.report.catching():
                    spec = getattr(self.spec, section)[title]
                    counters[name_key(title)] = read_counter(title, spec, written, self.game, self.words)
        return counters

    def _formulas(self) -> dict[str, NamedFormula]:
        formulas = {}
        for typed, text in self.entries("formulas"):
            heading = HEADING.fullmatch(typed.strip())
            assert heading
            blanks = tuple(name_key(blank) for blank in heading[2].split(",")) if heading[2] else ()
            self.words.local = set(blanks)
            if formula := self._formula(text):
                formulas[name_key(heading[1])] = NamedFormula(blanks, formula)
        return formulas

    def _dice(self) -> Iterator[tuple[str, tuple[Any, ...]]]:
        for name, written in self.entries("dice"):
            faces = self.words.value_of(written)
            if isinstance(written, Scalar) and not isinstance(faces, int):
                faces = die_faces(set_named(self.game, written, written.place), self.words, written.place)
            if not 1 <= (faces if isinstance(faces, int) else len(faces)) <= limits.OPTIONS:
                self.report.error("bad-value", written.place, f"A die has from 1 to {limits.OPTIONS:,} faces.")
            else:
                yield name_key(name), tuple(range(1, faces + 1)) if isinstance(faces, int) else faces

    def _triggers(self, piles: dict[str, Pile]) -> Iterator[Trigger]:
        for number, item in enumerate(self.items):
            when, then = item.fields.get("when"), item.fields.get("then")
            if "then" not in self.game.sets[item.id.partition("/")[0]].field_names or not (when or then):
                continue
            self.words.used |= {"when", "then"}
            found = WHEN.fullmatch(when.strip()) if isinstance(when, Scalar) else None
            if not (found and then and isinstance(when, Scalar)):
                hint = "`when` reads like `your turn starts, while in your buildings`, and `then` has the steps."
                self.report.error("bad-step", item.place("when"), f"'{item.name}' doesn't say when it does what.", hint)
            elif (pile := name_key(found[2])) not in piles:
                self.report.error("unknown-name", when.place, f"There is no pile '{pile}'.", choices(pile, piles))
            else:
                yield Trigger(number, name_key(found[1]).removesuffix(" on you"), pile, when.place)

    def _effects(
        self, reader: StepReader, waiting: list[tuple[Step, ...]], triggers: tuple[Trigger, ...]
    ) -> dict[tuple[str, int], tuple[Step, ...]]:
        """A column holds steps if some step says to `do` it."""
        effects: dict[tuple[str, int], tuple[Step, ...]] = {}
        columns: set[str] = set()

        def read_column(column: str) -> None:
            columns.add(column)
            for number, item in enumerate(self.items):
                for key, written in item.fields.items():
                    if name_key(key) == column and written:
                        effects[column, number] = reader.routine(written)
                        waiting.append(effects[column, number])

        if triggers:
            read_column("then")
        for steps in waiting:
            for step in (inner for each in steps for inner in each.walk()):
                what = step.parts.get("what")
                if step.word == "do" and what and what.op == "of" and what.parts[0].value not in columns:
                    read_column(what.parts[0].value)
        return effects

    def _winner(self) -> Formula | None:
        if not isinstance(text := self.written.get("winner"), Scalar):
            return None
        cursor = Cursor(text)
        if cursor.peek() not in ("highest", "lowest"):
            return self._formula(text)
        with self.report.catching(), hinting(text):
            reader = FormulaReader(cursor, self.words)
            players, ranks = reader.made("name", 0, value="players"), reader.ranking()
            finish(cursor)
            return reader.made("with", 0, players, *ranks)
        return None

    def _needs(self) -> Iterator[Need]:
        needs = self.written.get("needs")
        for spec, written in zip(self.spec.needs, needs if isinstance(needs, Seq) else (), strict=True):
            keys = written if isinstance(written, Map) else {"that": written}
            spec = NeedSpec(that=spec) if isinstance(spec, str) else spec
            place = locate(self.game.tree, *spec.at.split(".")) if spec.at else None
            if that := self._formula(keys["that"]):
                of_each = self._formula(keys.get("of_each"))
                yield Need(that, of_each, str(spec.message), str(spec.hint), str(spec.code), place)


def most_exact_first(verb: Sentence) -> tuple[int, int]:
    pieces = verb.pattern.split()
    return -sum(not piece.isupper() for piece in pieces), len(pieces)


def verb_sentence(heading: Scalar) -> tuple[Sentence, tuple[str, ...]]:
    """With the names of its blanks."""
    cursor = Cursor(heading)
    typed = [(heading[token.start : token.end], token) for token in cursor.tokens[:-1]]
    if not typed or typed[0][0].isupper() or any(token.sort not in ("word", "number") for _, token in typed):
        hint = "Use plain words, with capitals only for its blanks, like `steal N from TARGET`."
        raise Problem("bad-name", heading.place, f"'{heading}' can't name a verb.", hint)
    pieces = [text if text.isupper() else token.key.replace(" ", "-") for text, token in typed]
    blanks = tuple(name_key(text) for text, _ in typed if text.isupper())
    return Sentence("verb", " ".join(pieces), str(heading)), blanks
