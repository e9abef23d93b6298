"""Where a command's hint says what to type, the page's says what to press."""

import re
from dataclasses import replace

from generator.base.diagnostics import COMMAND_LINE, Diagnostic
from generator.layout.keys import BOX_KEYS, KEYS

_HINTS = {
    "backs-in-margin": "If your printer clips them, choose wider margins under “Line up the backs”.",
    "changes-nothing": "",
    "example-illegal": "The rulebook can't show it as it is. Change it to suit your game, or remove it.",
    "empty-set": "Add some on the Cards tab.",
    "hashes-changed": "If you have changed nothing, keep your parts: make all the sheets, and record them as printed.",
    "not-ours": "Nothing was written. Move that file or delete it, and try again.",
    "not-printed": "Print the whole kit, and then press “I have printed this”.",
    "other-backs": "",
    "other-ink": "",
}
# What comes before these words, such as a guess at what was meant, is kept.
_ENDINGS = {
    "missing-picture": ("Your own go in", "To use your own, drop it on the card."),
    "unknown-font": ("Put your own font files", "To use another, drop its file on the card."),
}
# Advice about a file, where the page has a control that does the same.
_PHRASES = {
    "give the set a larger `size`, or a layout of your own.": "choose a larger size or another look in Design.",
    "put the text after it in `draw`": "bring the text forward in Design",
    "a darker or a lighter `colour`": "a darker or a lighter colour",
    "Remove `size`, and": "Empty its Size in Design, and",
    "use `copies`": "change its Copies",
    "Run `cheesepress pull` to fetch it from the set's `source`.": "Press “Fetch the latest cards” on the Print tab.",
    "Run `cheesepress build` again.": "Make all the sheets again.",
    "elements under `draw`": "elements inside it",
    "give it a value under `defaults`": "add that column on the Cards tab",
    "give its name as an item's `image` or `icon`, or as a layout's `picture`": "choose it in Cards or in Design",
    "give its name as a set's `front` or `back`": "choose it under Looks, in Design",
    "give its name as `font` in a layout": "choose it as a Font, in Design",
    "give it an `id`": "give it one in a column called Id",
}
_KEY = re.compile(r"`(\w+)(?:: (\w+))?`")
_SETTINGS = {*KEYS, *BOX_KEYS, "when", "repeat"}
_DRAWN_BY = re.compile(r" ?It is drawn by .*")
_FOR_A_TERMINAL = re.compile(r"`cheesepress |\bcheesepress new |(?<![\w-])--[a-z]{2}")
_SAME_GAMES = "The two versions play just alike, so their figures are the same."


def for_the_page(message: Diagnostic) -> Diagnostic:
    if message.file == COMMAND_LINE.file:
        message = replace(message, file=None, line=None)
    if message.code == "changes-nothing":
        message = replace(message, message=_SAME_GAMES)
    if message.code == "local-edits":
        return replace(message, message=message.message.replace("`pull`", "fetching"), hint=_first_part(message.hint))
    if message.code in _ENDINGS:
        start, ending = _ENDINGS[message.code]
        return replace(message, hint=message.hint.partition(start)[0] + ending)
    return replace(message, hint=_HINTS.get(message.code, _reworded(message.hint)))


def _reworded(hint: str) -> str:
    for of_a_file, of_the_page in _PHRASES.items():
        hint = hint.replace(of_a_file, of_the_page)
    sentences = re.split(r"(?<=[.?]) ", _DRAWN_BY.sub("", hint))
    return " ".join(each for each in sentences if not _FOR_A_TERMINAL.search(each))


def in_labels(text: str) -> str:
    """A layout's keys as the panel in Design shows them, so `clip: true` is “Clip: yes”."""

    def label(found: re.Match[str]) -> str:
        key, value = found[1], {"true": "yes", "false": "no"}.get(found[2], found[2])
        name = key.replace("_", " ").capitalize() if key in _SETTINGS else key
        return f"“{name}: {value}”" if value else f"“{name}”"

    return _KEY.sub(label, text)


def _first_part(hint: str) -> str:
    return hint.partition("Copy any edits")[0].replace("Pulling", "Fetching").strip()
