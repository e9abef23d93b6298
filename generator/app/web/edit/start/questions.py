"""Where `new` stops, as a question with buttons. Each `--set` that its hint offers becomes an answer."""

import re
from pathlib import Path
from typing import Any

from generator.base.diagnostics import Diagnostic, Report
from generator.content.ready.picture_folders import PICTURES
from generator.content.ready.picture_names import read_name

Answer = dict[str, Any]

_OFFER = re.compile(r"(?:--set [\w.]+=[^\s`)]+ ?)+")
_FOR_THE_TERMINAL = re.compile(r"`|--set|\.yaml|docs/")
_SENTENCE_END = re.compile(r"(?<=[.?])\s+(?=[A-Z(])|\s+(?=\((?:If|To) )")
_LOSSES = ("unused-sheet", "unused-file", "total-row", "larger-size", "not-unicode", "picture-in-cell", "back-as-card")
"""The notes that are worth reading before the game is made."""
_ASKED = {
    "hidden-row": "Should hidden rows be printed?",
    "not-unicode": "Which is right?",
    "needs-flip": "Where is the back of the first card?",
}
_SETTLED_BY_BUTTONS = (*_ASKED, "no-headings", "unread-count", "card-or-back", "doubtful-copies")
_REWORDED = {
    "needs-grid": "These pages look like sheets of cards. Lay the grid over them.",
    "not-unicode": "This file doesn't say which alphabet it is in.",
}
_ANSWERS = {
    "hidden_rows=print": "Print them",
    "hidden_rows=skip": "Leave them out",
    "first_row=card": "It is a card",
    "first_row=headings": "It is the headings",
    "amount=copies": "Yes, it is how many to print",
    "amount=shown": "No, show it on the cards",
    "back_flip=short": "The sheet turns on its short edge",
    "back_flip=long": "The sheet turns on its long edge",
    "back=none": "Leave those backs blank",
}
_FLIPS = ("At the top right (it turns on its short edge)", "At the bottom left (its long edge)")
_FOLDS = ("Below it", "To its right")
"""Both are in the order of their hints."""


def worth_telling(report: Report) -> list[Diagnostic]:
    errors = [each for each in report if each.severity == "error"]
    return errors or [each for each in report if each.severity == "warning" or each.code in _LOSSES]


def as_question(fault: Diagnostic, folder: Path) -> dict[str, Any]:
    """`folder` holds what was dropped, and is never named."""
    path = Path(fault.file or "").absolute()
    name = path.relative_to(folder).as_posix() if path.is_relative_to(folder) and path.is_file() else ""
    offers = [_settings(offer) for offer in _OFFER.findall(fault.hint)]
    answers = [{"words": _words(each, fault, at), "settings": each} for at, each in enumerate(offers)]
    is_picture = name.lower().endswith(PICTURES) or fault.code == "unread-picture"
    if is_picture and fault.severity == "error":
        answers += _renamings(fault, folder, name)
    message = re.sub(r"^cards/\S+: ", "", fault.message) if name else fault.message
    if fault.code in _REWORDED and fault.severity == "error":
        message = _REWORDED[fault.code]
    hint = "" if fault.code in _SETTLED_BY_BUTTONS and answers[1:] else _plain(fault.hint)
    asked = _ASKED.get(fault.code, "") if answers else ""
    return {
        "severity": fault.severity,
        "code": fault.code,
        "message": f"{message.replace('`', '')} {asked}".strip(),
        "hint": hint,
        "file": name,
        "answers": answers,
    }


def _settings(offer: str) -> dict[str, str]:
    return dict(re.findall(r"--set ([\w.]+)=(\S+)", offer))


def _plain(hint: str) -> str:
    return " ".join(each for each in _SENTENCE_END.split(hint) if not _FOR_THE_TERMINAL.search(each))


def _words(settings: dict[str, str], fault: Diagnostic, at: int) -> str:
    """`at` is its place among the hint's offers."""
    keys = {key.rpartition(".")[2]: value for key, value in settings.items()}
    key, value = next(iter(keys.items()))
    if key == "encoding" and (sample := re.search(rf"={re.escape(value)}` for '(.*?)'(?:, or `|\. If)", fault.hint)):
        return f"It says “{sample[1]}”"
    if fault.code == "needs-flip":
        return (_FOLDS if "lower half" in fault.message else _FLIPS)[at]
    if key == "grid":
        return "Lay the grid there for me, {} across and {} down".format(*value.split("x"))
    if key == "size" and "really is one card" in fault.hint:
        return "Each page is one card"
    if key in ("size", "bleed"):
        changes = {"size": "make the cards {} size", "bleed": "cut {} off each edge"}
        return " and ".join(changes[name].format(given) for name, given in keys.items()).capitalize()
    by_key = {"pages": f"Use only pages {value}", "offset": "The grid is right"}
    return _ANSWERS.get(f"{key}={value}") or by_key.get(key, f"Use {value}")


def _renamings(fault: Diagnostic, folder: Path, name: str) -> list[Answer]:
    path = folder / name
    picture, stems = read_name(path, folder), {}
    if fault.code == "card-or-back" and not picture.is_in_folder:
        stems["It is a card"] = f"{path.stem}-front"
        if fault.message.startswith("This could be"):
            stems[f"It is the back of {picture.card}"] = f"{picture.card}-back"
        else:
            stems["It is the back of all the cards"] = "back"
    elif fault.code == "doubtful-copies" and picture.has_doubtful_copies:
        stems["It is part of the name: print one"] = f"1x {path.stem}"
        found = re.fullmatch(r"(.+?)[ _-]+[(\[]?(?:[x×] ?)?([1-9][0-9]{0,2})[x×]?[)\]]?", path.stem, re.IGNORECASE)
        if found:
            stems[f"Print {found[2]} copies"] = f"{found[2]}x {found[1]}"
    names = {words: Path(name).with_name(stem + path.suffix).as_posix() for words, stem in stems.items()}
    return [{"words": words, "rename": [name, new]} for words, new in (names | {"Leave it out": ""}).items()]
