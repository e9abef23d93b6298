"""What a move will do, as its card or the rules put it. It reads nothing of the game in play, so tells no secret."""

import textwrap
from collections.abc import Sequence
from contextlib import suppress

from generator.base.diagnostics import Problem
from generator.base.language.phrasebook import Language
from generator.content.quoting.bilingual import for_players
from generator.graphics.text.collect import Look
from generator.play.rules.checking.written import is_name
from generator.play.rules.model import Rules, Step
from generator.play.rules.running.actions import Action
from generator.play.rules.telling.names import Names
from generator.play.rules.wording.book import lexicon_of
from generator.play.rules.wording.steps import out_of_place, run_on
from generator.printing.pieces.shown_words import ShownWords
from generator.rulebook.figures import Easel

_LONGEST = 160  # In characters.
_MOST_ALIKE = 2


class Notes:
    def __init__(self, rules: Rules, language: Language, easel: Easel | None = None) -> None:
        self._rules, self._language, self._lexicon, self._easel = rules, language, lexicon_of(rules), easel
        self._called = {step.name: f"the {step.name}" for step in rules.every_step.values() if step.name}

    def on_each(self, actions: Sequence[Action], names: Names) -> list[str]:
        """Where much the same note on every button would fill a phone, the first stands for them all."""
        notes = []
        for action in actions:
            alike = [each for each in actions if (each.step, each.sort) == (action.step, action.sort)]
            has_room = action is alike[0] or len(alike) <= _MOST_ALIKE
            notes.append(self.on(action) or (self._what_follows(action, names) if has_room else ""))
        return notes

    def _what_follows(self, action: Action, names: Names) -> str:
        """The steps under a choice of a player, or of a card that changes a counter. To move a card is no news."""
        step = self._rules.every_step[action.step]
        steps = [each for each in step.body if each.word != "if you can"]
        if action.sort == "player":
            return self._in_words(steps, {step.name: names.seat(action.value)})
        if action.sort == "card" and any(each.word in ("add", "subtract") for each in steps):
            return self._in_words(steps, {step.name: "this card"})
        return ""

    def on(self, action: Action) -> str:
        # A player knows nothing of the rules' loops, and sees for themselves that the question isn't asked again.
        steps = [step for step in self._spelt_out(self._steps_after(action)) if step.word != "stop repeating"]
        note = self._in_words(steps, {})
        if steps and action.sort == "card":
            note = self._as_printed(self._rules.kinds[action.value].id, note) or note
        return "" if note.lower() == f"{action.purpose.lower()}." else note

    def _as_printed(self, id: str, effect: str) -> str:
        """The card's `text`. If the card prints its `effect` too, that text is only flavour."""
        if not self._easel or not (parts := self._easel.parts_of.get(id)):
            return ""
        text, markup = parts[0].item.fields.get("text"), self._easel.studio.setter.markup
        shown = ShownWords.on([part.front for part in parts], markup)
        if isinstance(text, str) and shown.has(text) and not (effect and shown.has(effect)):
            with suppress(Problem):  # Markup is checked only where a layout prints it.
                spans = markup.spans(for_players(text), Look())
                words = "".join(f" {span.text}" if span.is_icon else span.text for span in spans)
                return textwrap.shorten(words, _LONGEST, placeholder=" …")
        return ""

    def _in_words(self, steps: Sequence[Step], chosen: dict[str, str]) -> str:
        """A sentence that a translation lacks would leave a false picture, so the note ends before it."""
        note = ""
        for text in run_on(out_of_place(steps, self._lexicon, self._called | chosen)):
            words = self._language.phrase(text) or (text if self._language.is_english else "")
            if not words or (note and len(note) + len(words) > _LONGEST):
                return note and f"{note} …"
            note = f"{note} {words}".strip()
        return note

    def _steps_after(self, action: Action) -> Sequence[Step]:
        step = self._rules.every_step[action.step]
        if action.sort == "pass":
            return step.otherwise if step.word == "may" else ()
        if action.sort == "option":
            options = [each for each in step.body if each.word == "option" and each.label == action.purpose]
            return options[0].body if options else step.body if step.word in ("may", "option") else ()
        if action.sort != "card":
            return ()
        done = (each.parts["what"] for each in self._rules.every_step.values() if each.word == "do")
        # A card that is chosen for anything else, such as to discard, does nothing.
        columns = {what.parts[0].value for what in done if what.op == "of" and is_name(what.parts[1], step.name)}
        effects = [self._rules.effects.get((column, action.value), ()) for column in columns]
        return effects[0] if len(effects) == 1 else ()

    def _spelt_out(self, steps: Sequence[Step]) -> Sequence[Step]:
        """A verb alone would only say the button's label again."""
        verb = self._rules.verbs[steps[0].label] if [step.word for step in steps] == ["verb"] else None
        return verb.steps if verb and not verb.blanks else steps
