"""What a move will do, in the rules' own words. It reads only the rules and the move, so it can tell no secret."""

from collections.abc import Sequence

from generator.base.language.phrasebook import Language
from generator.play.rules.model import Rules, Step
from generator.play.rules.running.actions import Action
from generator.play.rules.wording.book import lexicon_of
from generator.play.rules.wording.lexicon import is_name
from generator.play.rules.wording.steps import in_lines, run_on

_LONGEST = 160  # In characters.


class Notes:
    def __init__(self, rules: Rules, language: Language) -> None:
        self._rules, self._language, self._lexicon = rules, language, lexicon_of(rules)

    def on(self, action: Action) -> str:
        """A sentence that a translation lacks would leave a false picture, so the note ends before it."""
        note = ""
        for text in run_on(in_lines(self._spelt_out(self._steps_after(action)), self._lexicon)):
            words = self._language.phrase(text) or (text if self._language.is_english else "")
            if not words or (note and len(note) + len(words) > _LONGEST):
                return note and f"{note} …"
            note = f"{note} {words}".strip()
        return "" if note.lower() == f"{action.purpose.lower()}." else note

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
