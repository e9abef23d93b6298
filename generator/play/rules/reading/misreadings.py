"""Ways in which YAML reads a step otherwise than it looks. It finds no fault in any of them, so we must."""

import re

from generator.base.diagnostics import Problem
from generator.content.tree import Scalar
from generator.play.rules.reading.sentences import SENTENCES, first_word

_ON_LINES = "Give each step a line of its own that starts with '- ', with no [ and ] round them."
_QUOTED = re.compile(r"""["“„][^"“”]*["“”]""")


def refuse_misread(text: Scalar, verbs: list[str], is_heading: bool) -> None:
    """`is_heading` says that YAML ended the text at a colon."""
    bare = _QUOTED.sub("", text)
    if re.search('["“”„]', bare):
        if is_heading:
            message = "YAML ended this step at the colon between its quotes."
            raise Problem("misread-step", text.place, message, "Put the whole step between ' and '.")
        hint = "Close it. If the words have a comma or a # in them, put the whole step between ' and '."
        raise Problem("misread-step", text.place, "This step has a quotation mark that is never closed.", hint)
    if bare.count("(") != bare.count(")") and not is_heading:
        message = "This step's brackets don't pair up. Between [ and ], YAML ends a step at each comma."
        raise Problem("misread-step", text.place, message, _ON_LINES)
    starts = "|".join(map(re.escape, {*map(first_word, SENTENCES), *verbs}))
    is_on_lines = text.place.end is not None and text.place.end[0] != text.place.line
    if is_on_lines and (joined := re.search(rf" - ((?:{starts})\b.*)", bare, re.IGNORECASE)):
        message = f"YAML read '{joined[1]}' as more of this step, since its line starts further in."
        hint = "If it goes under this step, end this line with a colon. If not, line up their dashes."
        raise Problem("misread-step", text.place.whole_line, message, hint)


def explain_run_on(text: Scalar, rest: str, verbs: list[str]) -> None:
    """`rest` is what is left where a step should have ended."""
    is_on_lines = text.place.end is not None and text.place.end[0] != text.place.line
    if is_on_lines and rest.casefold().partition(" ")[0] in {*map(first_word, SENTENCES), *verbs}:
        message = f"YAML read '{rest}' as more of this step, since its line has no dash."
        raise Problem("misread-step", text.place.whole_line, message, "Start each step with '- '.")


def empty_block(text: str, heading: Scalar, may_be_bare: bool = False) -> Problem:
    hint = "End its line with a colon, and start the steps that belong to it four spaces further in."
    if may_be_bare:
        hint = "Start the steps that belong to it four spaces further in. If it has none, remove the colon."
    return Problem("misread-step", heading.place, f"Nothing is under '{text}'.", hint)
