"""The parser's errors, reworded for someone who has never heard of YAML."""

import re

import yaml

from generator.base import limits
from generator.base.diagnostics import OverLimit, Place, Problem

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

_OUR_ENTRY = re.compile(r" *(- +[{\[]|(- +)?[a-z][\w-]*:( |$))")
_ANY_ENTRY = re.compile(r" *(- |[\w-]+:( |$)|[}\]])")
_CLOSED_QUOTES = re.compile(r"""(?<![^\s,\[{])("([^"\\]|\\.)*"|'([^']|'')*'(?!\w))""")


def swallowed_keys(
    file: str, lines: list[str], first: int, last: int, entry: re.Pattern[str] = _OUR_ENTRY
) -> Problem | None:
    """Text in quotes may run over several lines, but not on into the keys beside or above its own."""
    below = next((lines[n] for n in range(first + 1, min(last + 1, len(lines))) if not _is_idle(lines[n])), None)
    if below is None or not entry.match(below) or len(below) - len(below.lstrip(" ")) > _indent(lines[first]):
        return None
    return _unclosed(Place(file, first + 1))


def _unclosed(place: Place) -> Problem:
    message = "The quote that opens on this line isn't closed."
    return Problem("yaml-syntax", place, message, "End the value with the same straight quote that starts it.")


def _is_idle(line: str) -> bool:
    return line.lstrip()[:1] in ("", "#")


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" -"))


def _opens_a_quote(line: str) -> bool:
    rest = _CLOSED_QUOTES.sub("x", line[:1000]).partition(" #")[0] if len(line) <= 1000 else ""
    return bool(re.match(r"""[ -]*([\w-]+: +)?([{\[](.*[:,] )?)? *["']""", rest))


def _line_without_colon(error: str, lines: list[str], numbers: list[int]) -> int | None:
    number = None
    if "could not find expected ':'" in error:
        number = numbers[-1]
    elif "mapping values are not allowed" in error:  # The first line of a group is read as the start of a text.
        for above in (n for n in range(numbers[0] - 1, -1, -1) if not _is_idle(lines[n])):
            if ":" in lines[above].partition(" #")[0] or _indent(lines[above]) != _indent(lines[numbers[0]]):
                break
            number = above
    return number if number is not None and re.match(r"[ -]*\w[\w-]*([ =;]|$)", lines[number]) else None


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
    for number in range(numbers[0] + 1):
        if problem := _opens_a_quote(lines[number]) and swallowed_keys(file, lines, number, len(lines), _ANY_ENTRY):
            return problem
    if (bare := _line_without_colon(str(error), lines, numbers)) is not None:
        name, _, value = lines[bare].strip(" -").replace("=", " ").partition(" ")
        hint = f"Write it like `{name.rstrip(';')}: {value.strip()}`, with a space after the colon."
        return Problem("yaml-syntax", Place(file, bare + 1), "This line has no colon after its name.", hint)
    # The parser often notices a slip only on the line after it.
    for number in [*numbers, max(numbers[0] - 1, 0)]:
        for pattern, code, message, hint in _SLIPS:
            if re.search(pattern, lines[number][:300]):
                return Problem(code, Place(file, number + 1), message, hint)
    context = getattr(error, "context", None) or ""
    if "quoted" in context and "escape" not in str(error):
        return _unclosed(Place(file, numbers[-1] + 1))
    unclosed = "flow" in context or "quoted" in context
    hint = "Look for a quote or bracket that isn't closed." if unclosed else "Line this up with the lines beside it."
    message = f"This can't be read as YAML: {getattr(error, 'problem', error)}."
    return Problem("yaml-syntax", Place(file, numbers[-1 if unclosed else 0] + 1), message, f"{hint} {QUOTE_IT}")
