"""Lists of sentences to Steps. YAML's indents give the nesting, and in one cell colons and brackets do."""

import itertools
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from generator.base import limits
from generator.base.diagnostics import OverLimit, Problem, Report, listing, nearest
from generator.content.tree import Map, Scalar, Seq, Tree, scalar
from generator.play.rules.model import Step
from generator.play.rules.reading.formulas import FormulaReader, finish
from generator.play.rules.reading.habits import hinting
from generator.play.rules.reading.misreadings import empty_block, explain_run_on, refuse_misread
from generator.play.rules.reading.sentences import ENDS, SENTENCES, Matched, Matcher, Sentence, first_word
from generator.play.rules.reading.vocabulary import Vocabulary
from generator.play.rules.reading.words import Cursor, Mismatch

_OPTION = Sentence("option", "LABEL [if CONDITION]", "go home if the pot > 0:", "may")
_FILTERS = (
    Sentence("if you can", "if you can , CONDITION", "if you can, suit == led"),
    Sentence("where", "where CONDITION", "where cost <= your coins"),
)
_INSTEAD = {
    **dict.fromkeys(("draw", "discard", "put", "place", "play", "return", "reveal", "flip", "steal"), "move"),
    **dict.fromkeys(("gain", "score", "increase"), "add"),
    **dict.fromkeys(("lose", "pay", "spend", "decrease", "remove"), "subtract"),
    "else": "otherwise",
    "while": "repeat",
    "win": "end",
    "pick": "choose",
    "select": "choose",
    "find": "let",
    "eliminate": "knock",
    "may": "you",
    "every": "each",
    "when": "if",
    "peek": "look",
    "reset": "set",
}


class StepReader:
    def __init__(self, vocabulary: Vocabulary, verbs: list[Sentence], report: Report) -> None:
        self._vocabulary, self._verbs, self._report = vocabulary, verbs, report
        self._numbers, self._depth = itertools.count(1), 0

    def routine(self, written: Tree | None, blanks: tuple[str, ...] = ()) -> tuple[Step, ...]:
        """The main steps, a verb's or an effect's. Each has names of its own."""
        self._vocabulary.local = set(blanks)
        return self._steps(written, "") if written is not None else ()

    def _steps(self, written: Tree, parent: str) -> tuple[Step, ...]:
        steps: list[Step] = []
        for text, body, is_heading in _entries(written):
            if self._report.has_errors and sum(1 for _ in self._report) >= limits.UNREADABLE_STEPS:
                break
            with self._report.catching(text.place), hinting(text):
                refuse_misread(text, [first_word(verb) for verb in self._verbs], is_heading)
                cursor = Cursor(text)
                steps += self._run(cursor, parent, body, is_heading)
                finish(cursor)
        return self._joined(steps, parent)

    def _run(self, cursor: Cursor, parent: str, body: Tree | None, is_heading: bool) -> list[Step]:
        """Steps with semicolons between them."""
        steps: list[Step] = []
        while True:
            while cursor.take(";"):
                pass
            if cursor.peek() in ("", ")"):
                return steps
            steps.append(self._step(cursor, parent, body, is_heading))

    def _step(self, cursor: Cursor, parent: str, body: Tree | None, is_heading: bool) -> Step:
        start, matched = cursor.at, self._sentence(cursor, parent)
        sentence, number = matched.sentence, next(self._numbers)
        if number > limits.WRITTEN_STEPS or self._depth > limits.STEP_NESTING:
            message = f"The rules are over the limit of {limits.WRITTEN_STEPS:,} steps, {limits.STEP_NESTING} deep."
            raise OverLimit(cursor.place(start), message)
        if matched.name and sentence.word != "measure":
            self._vocabulary.local.add(matched.name)
        label = sentence.example if sentence.word == "verb" else matched.label
        text, place, said = cursor.typed(start), cursor.place(start), frozenset(matched.said)
        step = Step(sentence.word, text, place, number, matched.parts, said, matched.name, label)
        self._depth += 1
        try:
            inner = self._body(cursor, step, body, is_heading)
        finally:
            self._depth -= 1
        if inner is not None and sentence.body == "no":
            raise Problem("bad-step", place, f"No steps can go under '{text}'.", "Remove the colon, and line them up.")
        if inner is None and sentence.body == "must":
            raise empty_block(text, cursor.text)
        return replace(step, body=inner or ())

    def _body(self, cursor: Cursor, step: Step, body: Tree | None, is_heading: bool) -> tuple[Step, ...] | None:
        has_colon = cursor.take(":")
        if step.word == "may" and not has_colon and cursor.peek() not in ("(", *ENDS):
            return (self._step(cursor, step.word, body, is_heading),)
        if (has_colon or step.word == "may") and cursor.take("("):
            steps = self._run(cursor, step.word, None, False)
            cursor.need(")")
        elif has_colon:
            steps = self._only_step(cursor, step, body, is_heading)
        elif cursor.peek() or not is_heading:
            return None
        elif body is not None:
            return self._steps(body, step.word)
        else:
            steps = []
        if not steps:
            raise empty_block(step.text, cursor.text, step.word == "option")
        return self._joined(steps, step.word)

    def _only_step(self, cursor: Cursor, step: Step, body: Tree | None, is_heading: bool) -> list[Step]:
        """With no brackets, a colon is followed by one step. A new line or a full stop ends it, but not a semicolon."""
        is_on_lines = cursor.take(";")
        if cursor.peek() in ("", ")"):
            return []
        only = self._step(cursor, step.word, body, is_heading)
        is_open = cursor.peek() == ";" and (is_on_lines or cursor.text[cursor.token.start] == ";")
        if is_open and cursor.peek(1) not in ("", ")", ";", "otherwise"):
            message = f"It isn't clear whether the steps after '{only.text}' belong to '{step.text}' too."
            hint = f"Put brackets round those that do, as in `{step.text}: ({only.text})`."
            raise Problem("misread-step", step.place, message, hint)
        return [only]

    def _sentence(self, cursor: Cursor, parent: str) -> Matched:
        start, word = cursor.at, cursor.peek()
        known = [*self._verbs, *(_FILTERS if parent.startswith("choose") else ()), *SENTENCES]
        fitting = [sentence for sentence in known if first_word(sentence) == word.replace(" ", "-")]
        if parent == "choose one" and word != "choose":
            fitting = [_OPTION]
        if not fitting:
            raise self._unknown_verb(cursor)
        failures: list[tuple[Mismatch, Sentence]] = []
        for sentence in fitting:
            cursor.at = start
            try:
                return Matcher(FormulaReader(cursor, self._vocabulary), sentence).match()
            except Mismatch as mismatch:
                failures.append((mismatch, sentence))
        furthest = max((mismatch for mismatch, _ in failures), key=lambda each: each.progress)
        examples = [f"`{each.example}`" for mismatch, each in failures if mismatch.progress[0] == furthest.progress[0]]
        furthest.hint = furthest.hint or f"It should read like {' or '.join(examples[:3])}."
        cursor.at = start
        self._note_names(cursor)
        rest = cursor.text[cursor.tokens[furthest.progress[0]].start :]
        explain_run_on(cursor.text, rest, [first_word(verb) for verb in self._verbs])
        raise furthest

    def _note_names(self, cursor: Cursor) -> None:
        """Those of a step that can't be read, so that one slip gives one message."""
        while cursor.peek():
            if cursor.take("as") or cursor.take("let"):
                self._vocabulary.local.add(cursor.peek())
            cursor.at += bool(cursor.peek())

    def _unknown_verb(self, cursor: Cursor) -> Problem:
        word, place = cursor.peek(), cursor.place(cursor.at)
        examples = {first_word(each): each.example for each in reversed([*SENTENCES, *self._verbs])}
        if word in _INSTEAD:
            hint = f"Write it like `{examples[_INSTEAD[word]]}`, or say what '{word}' means under `verbs`."
        elif guess := nearest(word, examples):
            hint = f"Did you mean '{guess}', as in `{examples[guess]}`?"
        else:
            hint = f"Say what it means under `verbs`, or start with one of: {listing(sorted(examples), most=50)}."
        self._note_names(cursor)
        return Problem("unknown-verb", place, f"No step starts with '{word}'.", hint)

    def _joined(self, steps: list[Step], parent: str) -> tuple[Step, ...]:
        """With each `otherwise` inside the step before it."""
        joined: list[Step] = []
        rest: tuple[Step, ...] = ()
        waiting: Step | None = None
        for step in reversed(steps):
            if waiting and not _can_fail(step) and not self._report.has_errors:
                self._report.problem(_stray(waiting))
            step, rest, waiting = replace(step, otherwise=rest) if rest else step, (), None
            if step.otherwise and _depth(step) > limits.BRANCH_NESTING:
                message = f"Counting each `otherwise`, this is more than the limit of {limits.BRANCH_NESTING} deep."
                raise OverLimit(step.place, message)
            if step.word == "otherwise":
                rest, waiting = (replace(step, word="if"),) if step.parts else step.body, step
            else:
                joined.append(step)
        if waiting and not self._report.has_errors:
            self._report.problem(_stray(waiting))
        return tuple(reversed(joined))


def _depth(step: Step) -> int:
    return 1 + max(map(_depth, (*step.body, *step.otherwise)), default=0)


def _can_fail(step: Step) -> bool:
    return step.word.startswith(("if", "choose", "may", "announce")) or (step.word == "otherwise" and bool(step.parts))


def _stray(step: Step) -> Problem:
    hint = "Put it straight after the steps of an `if` or a choice, with its dash in line with that one's."
    return Problem("bad-step", step.place, "This `otherwise` has no `if` before it.", hint)


def _entries(written: Any) -> Iterator[tuple[Scalar, Tree | None, bool]]:
    """Each text, with what is under it, and whether it ended in a colon."""
    if isinstance(written, Seq):
        for each in written:
            yield from _entries(each)
    elif isinstance(written, Map):
        keys = [key if isinstance(key, Scalar) else scalar(key, written.place) for key in (*written, *written.blanks)]
        for key in sorted(keys, key=lambda key: (key.place.line or 0, key.place.column or 0)):
            yield key, written.get(key), True
    else:
        yield written, None, False
