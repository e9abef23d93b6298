"""The parser's errors, reworded for someone who has never heard of YAML."""

import re

import yaml

from generator import limits
from generator.diagnostics import OverLimit, Place, Problem

QUOTE_IT = 'Put the value in quotes, like text: "Grab: take #1".'

_SLIPS = (
    (r"^```", "yaml-syntax", "This line was copied along with the YAML, and isn't part of it.", "Delete it."),
    (r"^[ -]*\w+:\xa0", "yaml-syntax", "The space after the colon is a no-break space.", "Type an ordinary one."),
    (r"^ *\t", "yaml-syntax", "This line is indented with a tab.", "Indent with spaces."),
    (r"^ *\xa0", "yaml-syntax", "This line is indented with no-break spaces.", "Type ordinary spaces in their place."),
    (r"[{\[][^\"']*: +#\S", "needs-quotes", "The # starts a comment, which hides the rest of the line.", QUOTE_IT),
    (
        r"^[^\"']*[:-] +\{[{%]|^[^\"']*[{\[][^\"']*\{[{%]",
        "needs-quotes",
        "A value with '{{' in it needs quotes.",
        QUOTE_IT,
    ),
    (r"^[^\"']*: +[*@`%&!]", "needs-quotes", "A value that starts with this symbol needs quotes.", QUOTE_IT),
    (r"^[^\"'{]*: [^\"'{]*:( |$)", "needs-quotes", "A value with a colon in it needs quotes.", QUOTE_IT),
    (
        r"^[^\"']*[{\[][^\"']* #\S",
        "needs-quotes",
        "The # starts a comment, which hides the rest of the line.",
        QUOTE_IT,
    ),
    (
        r'"[^"]*\\[^"n\\][^"]*"',
        "yaml-syntax",
        "A backslash is special inside double quotes.",
        "Use single quotes, or /.",
    ),
    (r"^[ -]*\w+:[^\s/]", "yaml-syntax", "There is no space after the colon.", "Write it like `name: Sprint`."),
)


def syntax_problem(error: yaml.YAMLError, file: str, text: str, lines: list[str]) -> Problem:
    if isinstance(error, yaml.reader.ReaderError):
        line = text.encode()[: error.position].count(b"\n") + 1
        return Problem(
            "yaml-syntax", Place(file, line), "There is an invisible control character here.", "Retype the line."
        )
    if "nesting depth" in str(error):  # The parser's own guard, which has no error class of its own.
        return OverLimit(Place(file), f"This is nested more than the limit of {limits.NESTING} levels deep.")
    marks = [getattr(error, name, None) for name in ("problem_mark", "context_mark")]
    numbers = [min(mark.line, len(lines) - 1) for mark in marks if mark] or [0]
    # The parser often notices a slip only on the line after it.
    for number in [*numbers, max(numbers[0] - 1, 0)]:
        for pattern, code, message, hint in _SLIPS:
            if re.search(pattern, lines[number][:300]):
                return Problem(code, Place(file, number + 1), message, hint)
    context = getattr(error, "context", None) or ""
    unclosed = "flow" in context or "quoted" in context
    hint = "Look for a quote or bracket that isn't closed." if unclosed else "Line this up with the lines beside it."
    message = f"This can't be read as YAML: {getattr(error, 'problem', error)}."
    return Problem("yaml-syntax", Place(file, numbers[-1 if unclosed else 0] + 1), message, f"{hint} {QUOTE_IT}")
