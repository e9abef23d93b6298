"""`in_words`, for a card's text. Fields are filled in before the rules are read, so this reads what it needs itself."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from generator.base.diagnostics import Problem, Report
from generator.content.items import fill
from generator.content.quoting.bilingual import Bilingual, as_original, as_shown
from generator.content.quoting.steps import spend
from generator.content.quoting.values import is_template, printed
from generator.content.tree import Map, Scalar, Seq, Tree, as_written, mapping, scalar, seq
from generator.play.rules.model import BOX, NamedFormula
from generator.play.rules.reading.formulas import read_formula
from generator.play.rules.reading.read import HEADING, WHEN, most_exact_first, verb_sentence
from generator.play.rules.reading.steps import StepReader
from generator.play.rules.reading.vocabulary import Vocabulary, entry
from generator.play.rules.reading.words import name_key
from generator.play.rules.wording.lexicon import Lexicon
from generator.play.rules.wording.steps import in_lines, run_on
from generator.play.rules.wording.translating import in_the_kits_language

_STEPS_FOR_A_LETTER = 5


def when_in_words(when: str) -> str | None:
    """None unless it reads as a card's `when`."""
    text = str(as_original(when)).strip()
    if not (found := WHEN.fullmatch(text)):
        return None
    event, place = name_key(found[1]), text[found.end(1) :].partition("while ")[2].removeprefix("it is ").rstrip(".")
    moments = {"your turn starts": "At the start of your turn", "your turn ends": "At the end of your turn"}
    return f"{moments.get(event, f'In answer to {found[1]}')}, while this is {place}:"


class InWords:
    def __init__(self, tree: Map, scope: Mapping[str, Any]) -> None:
        play = tree["play"]
        assert isinstance(play, Map)
        self._tree, self._play, self._scope = tree, play, scope

    def __call__(self, written: object) -> str:
        tree = self._as_tree(written)
        if isinstance(tree, Scalar) and (not tree.strip() or (when := when_in_words(tree))):
            return in_the_kits_language(when) if tree.strip() and when else ""
        report = Report()
        verbs = [verb_sentence(name)[0] for name in self._section("verbs")]
        steps = StepReader(self._vocabulary, sorted(verbs, key=most_exact_first), report).routine(tree)
        for fault in report:
            raise Problem(fault.code, None, f"This can't be put in words. {fault.message}", fault.hint)
        is_own = all(step.word == "verb" for step in steps)
        texts = [in_the_kits_language(text, is_own) for text in run_on(in_lines(steps, self._lexicon))]
        if not any(isinstance(text, Bilingual) for text in texts):
            return " ".join(texts)
        gaps = frozenset(gap for text in texts if isinstance(text, Bilingual) for gap in text.gaps)
        return Bilingual.of(" ".join(map(as_shown, texts)), " ".join(map(as_original, texts)), gaps)

    def _as_tree(self, value: object) -> Tree:
        place = self._play.place
        if isinstance(value, list | tuple):
            return seq(map(self._as_tree, value), place)
        if isinstance(value, Mapping):
            return mapping(((scalar(key, place), self._as_tree(value[key])) for key in value), place)
        text = printed(as_original(value))
        spend(_STEPS_FOR_A_LETTER * len(text))
        return scalar(text, place)

    def _section(self, key: str) -> dict[Scalar, Tree | None]:
        found = self._play.get(key)
        if not isinstance(found, Map):
            return {}
        return {scalar(name, found.place): found.get(name) for name in (*found, *found.blanks)}

    def _names(self, *keys: str) -> set[str]:
        return {name_key(name.partition("(")[0]) for key in keys for name in self._section(key)}

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        figures = [
            (key, as_written(value) if key in ("rules", "values") else value) for key, value in self._tree.items()
        ]
        return Vocabulary(
            mapping(figures, self._tree.place),
            declared={BOX, *self._names("piles", "counters", "pawns", "formulas")},
            fields={"name", "id", *map(name_key, _fields(self._tree))},
            with_blanks={name_key(name.partition("(")[0]) for name in self._section("formulas") if "(" in name},
            dice=self._names("dice"),
        )

    @cached_property
    def _lexicon(self) -> Lexicon:
        formulas, words = {}, self._vocabulary
        for name, text in self._section("formulas").items():
            if (heading := HEADING.fullmatch(name.strip())) and isinstance(text, Scalar):
                words.local = set(map(name_key, heading[2].split(","))) if heading[2] else set()
                with Report().catching():  # The rules report it, at its own line.
                    formulas[name_key(heading[1])] = NamedFormula(
                        tuple(words.local), read_formula(scalar(as_original(text), text.place), words)
                    )
        keys = [each for key in ("piles", "counters", "pawns") for each in self._section(key).items()]
        shared = {name_key(name) for name, spec in keys if not (isinstance(spec, Map) and "each" in spec)}
        piles, counters = {BOX, *self._names("piles")}, self._names("counters", "pawns")
        return Lexicon(piles, counters, {BOX, *shared}, formulas, self._figure)

    def _figure(self, path: tuple[str, ...]) -> Any:
        value, place = self._vocabulary.figures[path]
        if isinstance(value, str) and is_template(value):
            return self._vocabulary.word(as_original(fill(scalar(value, place), self._scope)))
        return value


def _fields(tree: Map) -> Iterator[str]:
    """Every name that a field might have. The rules themselves say if it isn't one."""

    def keys(inner: Tree, outer: str) -> Iterator[str]:
        if isinstance(inner, Seq):
            for each in inner:
                yield from keys(each, outer)
        elif isinstance(inner, Map):
            for key in (*inner, *inner.blanks):
                yield from (key, f"{outer} {key}", *keys(inner.get(key, Map()), key))

    sets = tree.get("sets")
    for written in sets.values() if isinstance(sets, Map) else ():
        for key in ("items", "defaults", "combine", "for_each"):
            yield from keys(entry(written, key) or Map(), "")
