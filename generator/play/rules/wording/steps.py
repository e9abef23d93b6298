"""Steps as a nested list of sentences, or run on as a card's text."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from generator.play.rules.checking.written import is_name
from generator.play.rules.model import Step, Verb
from generator.play.rules.telling.english import capitalised
from generator.play.rules.wording.lexicon import Lexicon
from generator.play.rules.wording.naming import naming
from generator.play.rules.wording.sentences import sentence
from generator.play.rules.wording.things import Things
from generator.rulebook.lines import Line

_LEADS_ON = {"if": ", ", "otherwise": ", ", "each": ": ", "for": ": ", "option": ": ", "may": " "}
"""What joins a step to a single one under it, so that they make one sentence."""
_ARE_DONE_BY_YOU = ("move", "verb", "add", "subtract", "roll", "shuffle", "look", "show", "swap", "advance", "choose")


def in_lines(
    steps: Sequence[Step], lexicon: Lexicon, blanks: Iterable[str] = (), in_place: Mapping[str, Verb] | None = None
) -> tuple[Line, ...]:
    """The verbs `in_place` are spelt out where they are used. Only the main steps are given any."""
    routine = _Routine(steps, lexicon, blanks, in_place or {})
    if in_place is not None:
        routine.handing_over = set(_handing_over(steps, lexicon))
    return tuple(map(_finished, routine.lines(steps)))


def out_of_place(steps: Sequence[Step], lexicon: Lexicon, names: Mapping[str, str]) -> tuple[Line, ...]:
    """Steps from the middle of the rules, given what to call the things that earlier ones named."""
    routine = _Routine(steps, lexicon, (), {})
    routine.say.names.update(names)
    return tuple(map(_finished, routine.lines(steps)))


def _handing_over(steps: Sequence[Step], lexicon: Lexicon) -> Iterator[Step]:
    """Between turns, giving the turn changes who "you" are, which a reader must be told if it matters."""
    for at, step in enumerate(steps):
        later = (formula for each in steps[at + 1 :] if not each.body for formula in each.parts.values())
        if step.word == "give turn" and any(map(lexicon.is_personal, later)):
            yield step
        elif step.word in ("if", "repeat"):
            yield from (*_handing_over(step.body, lexicon), *_handing_over(step.otherwise, lexicon))


def _finished(line: Line) -> Line:
    text = capitalised(line.text)
    text += ":" if line.under else "" if text.endswith((".”", "!”", "?”")) else "."
    return line._replace(text=text, under=tuple(map(_finished, line.under)))


def run_on(lines: Sequence[Line]) -> list[str]:
    """A text for each line. Several under one are put in brackets, or else it wouldn't be clear where they end."""
    texts = []
    for line in lines:
        inner = [text[:1].lower() + text[1:].removesuffix(".") for text in run_on(line.under)]
        words = ("; then " if line.under and line.under[0].is_step else "; or ").join(
            f"({text})" if each.under else text for text, each in zip(inner, line.under, strict=True)
        )
        texts.append(f"{line.text} {words}." if inner else line.text)
    return texts


class _Routine:
    def __init__(
        self, steps: Sequence[Step], lexicon: Lexicon, blanks: Iterable[str], in_place: Mapping[str, Verb]
    ) -> None:
        self.say = Things(replace(lexicon, named_players=set()), {blank: blank.upper() for blank in blanks})
        self._naming, self._in_place = naming(steps, lexicon), in_place
        self.handing_over: set[Step] = set()

    def lines(self, steps: Iterable[Step], are_options: bool = False) -> tuple[Line, ...]:
        lines = [line for step in steps if step.word not in ("measure", "where") for line in self._step(step)]
        return tuple(line._replace(is_step=not are_options) for line in lines)

    def _step(self, step: Step) -> Iterator[Line]:
        say = self.say
        if step.word == "if" and (is_so := say.lexicon.truth(step.parts["condition"])) is not None:
            yield from self.lines(step.body if is_so else step.otherwise)
            return
        if step.word == "verb" and step.label in self._in_place:
            inner = self._in_place[step.label].steps
            others = {name: verb for name, verb in self._in_place.items() if name != step.label}
            yield Line(step.label, _Routine(inner, say.lexicon, (), others).lines(inner))
            return
        text = self._with_name(step) + ", and is “you” in what follows" * (step in self.handing_over)
        under = self.lines(step.body, are_options=step.word == "choose one")
        if step.word == "announce" and under:
            text += ". Unless it is cancelled"
        if step.word.startswith("choose") and step.word != "choose one" and under:
            text += ". Then" * (step.body[-1].word != "if you can")
        otherwise = self.lines(step.otherwise)
        if step.word in ("if", "each", "for") and not under and not otherwise:  # It held only a `measure`.
            return
        yield _joined(text, step, under)
        if otherwise and step.otherwise[0].word == "if" and len(step.otherwise) == 1:
            yield otherwise[0]._replace(text=f"otherwise, {otherwise[0].text}")
            yield from otherwise[1:]
        elif otherwise:
            lead = {"if": "otherwise", "may": "if you don’t", "announce": "if it is cancelled"}
            yield _joined(lead.get(step.word, "if you can’t"), replace(step, word="otherwise"), otherwise)

    def _with_name(self, step: Step) -> str:
        say = replace(self.say, subject="it") if step.word == "if you can" else self.say
        if step.name and step.word.startswith("choose"):
            say = replace(say, names=say.names | {step.name: "it"})
        text = sentence(say, step)
        if step.name:
            is_needed = step.name in self._naming.needed
            usual = self._naming.usual[step]
            noun = usual.rpartition(" ")[2] if "card" in usual and "card" not in step.name else ""
            called = self.say.names[step.name] = f"the {step.name} {noun}".strip() if is_needed else usual
            given = step.parts.get("value") or step.parts.get("what") or step.parts.get("source")
            if given and say.lexicon.is_players(given):
                say.lexicon.named_players.add(step.name)
            if step.word == "let" and given and is_name(given, "you"):
                return f"you are now called {called}"
            text += f" (call this {called})" * is_needed
        return text


def _joined(text: str, step: Step, under: tuple[Line, ...]) -> Line:
    is_direct = step.word != "may" or step.body[0].word.startswith(_ARE_DONE_BY_YOU)
    if step.word == "may" and len(under) > 1 and step.body[0].word.startswith("choose") and not under[0].under:
        return Line(f"you may {under[0].text}. If you do", under[1:])
    if len(under) == 1 and step.word == "may" and is_direct:
        return Line(f"you may {under[0].text}".replace(". Then", ". If you do"), under[0].under)
    if len(under) == 1 and step.word in _LEADS_ON and is_direct and not under[0].under:
        lead, words = re.sub(r" (does|must do) this$", "", text), under[0].text
        if lead != text and "your" in words.split():  # Whoever reads a card would take "your" for their own.
            if re.search(r"\b(you|their|them)\b|“", words):
                lead = text
            else:
                words = re.sub(r"\byour\b", "their", words)
        return Line(lead + _LEADS_ON[step.word] + words)
    return Line(text + " do this" * (step.word == "may"), under)
