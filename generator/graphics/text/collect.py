"""Step one: text as it was typed, to spans in one look each. Whatever isn't markup prints as typed."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from generator.base import limits
from generator.base.diagnostics import Problem
from generator.graphics.text.scripts import ASIAN
from generator.graphics.text.tokens import is_token_at

_MARKS = r"\\(?P<escaped>[*:])|(?<!\*)(?P<stars>\*{1,3})(?=[^\s*])|:(?P<icon>[A-Za-z][\w/-]*):"
STRIKE = "\u0336"
"""Unicode's stroke through the character before it. Few fonts have it, so we draw the line."""
_OPENINGS = f"\\*:[{STRIKE}"  # Most texts have none, and these are much quicker to seek than the marks.
_LONGEST_EMPHASIS = 2000
_MOST_TRIES = 40  # At closing one set of stars. Each looks ahead, so a text full of them would take seconds.
_GENDER_ENDING = re.compile(r"in(nen)?\b")


class Look(NamedTuple):
    font: str = "text"
    bold: bool = False
    italic: bool = False
    colour: str = ""
    """By default, that of the whole text."""
    scale: float = 1
    points: float = 0
    """A size in place of `scale`, for when the whole text is at its own size."""
    underline: bool = False
    rise: float = 0
    """Above the baseline, in ems."""
    link: str = ""
    resumes_at: float | None = None
    """On a blank span that starts a text: its first paragraph was begun elsewhere, and has this indent, in ems."""
    strike: bool = False


class MarkedText(NamedTuple):
    text: str
    look: Look = Look()
    is_icon: bool = False


Spans = tuple[MarkedText, ...]


class Vocabulary(NamedTuple):
    """What a game adds to the markup. A style or a keyword gives the fields of a Look that it changes."""

    styles: Mapping[str, Mapping[str, Any]] = {}
    keywords: Mapping[str, Mapping[str, Any]] = {}
    tokens: Mapping[str, str] = {}
    """Each with the name of its icon."""


class Markup:
    """**Bold**, *italics* and :icons:, and a game's own [styles], keywords and tokens."""

    def __init__(self, has_icon: Callable[[str], bool], vocabulary: Vocabulary) -> None:
        self._has_icon = has_icon
        self.styles, self._keywords, self._tokens = styles, keywords, tokens = vocabulary
        marks = [f"(?P<struck>(?:.{STRIKE})+)"]
        self._token = re.compile(_any_of(tokens, re.escape))
        marks += [f"(?P<token>{self._token.pattern})\ufe0f?"] * bool(tokens) + [_MARKS]
        tag = rf"\[(?P<closes>/?)(?P<style>{_any_of(styles, re.escape)})\]" if styles else None
        self.tags = re.compile(tag) if tag else None
        """Finds where a style starts or ends."""
        marks += [tag] if tag else []
        self._marks = re.compile("|".join(marks))
        self._openings = re.compile(f"[{re.escape(_OPENINGS + ''.join([token[0] for token in tokens]))}]")
        self._keyword = re.compile(f"({_any_of(self._keywords, _whole_word)})") if keywords else None

    def spans(self, text: str, look: Look) -> Spans:
        return tuple(self._spans(text, look, 0) if self._openings.search(text) else self._with_keywords(text, look))

    def _spans(self, text: str, look: Look, depth: int, around: tuple[str, str] = ("", "")) -> Iterator[MarkedText]:
        """`around` is what lies just outside the markup that holds this text, where a word may go on."""
        plain, taken, at, token_end = "", 0, 0, -1
        in_context = text.join(around)
        while depth < limits.NESTING and (mark := self._marks.search(text, at)):
            (start, at), kind = mark.span(), mark.lastgroup
            inside: Iterator[MarkedText] | Spans
            if kind == "escaped":
                plain, taken = plain + text[taken:start] + mark["escaped"], at
                continue
            if kind == "stars":
                if not (end := _closing(text, start, at)):
                    continue
                stars = at - start
                emphasis = look._replace(bold=look.bold or stars > 1, italic=look.italic or stars != 2)
                outside = _either_side(text, start, end + stars)
                inside, at = self._spans(text[at:end], emphasis, depth + 1, outside), end + stars
            elif kind == "struck":
                inside = self._spans(mark["struck"][::2], look._replace(strike=True), depth + 1)
            elif kind == "style":
                name = mark["style"]
                if (end := text.find(f"[/{name}]", at)) < 0 or mark["closes"]:
                    raise unpartnered(name)
                outside = _either_side(text, start, end + len(name) + 3)
                inside = self._spans(text[at:end], look._replace(**self.styles[name]), depth + 1, outside)
                at = end + len(name) + 3
            elif kind == "token":
                if not is_token_at(self._token, in_context, start + len(around[0]), start == token_end):
                    at = start + 1
                    continue
                token_end = at
                inside = (MarkedText(self._tokens[mark["token"]], look, is_icon=True),)
            elif not (_touches(text, start - 1, str.isalpha) or _touches(text, at)) or self._has_icon(mark["icon"]):
                inside = (MarkedText(mark["icon"], look, is_icon=True),)
            else:
                continue
            yield from self._with_keywords(plain + text[taken:start], look)
            yield from inside
            plain, taken = "", at
        yield from self._with_keywords(plain + text[taken:], look)

    def _with_keywords(self, text: str, look: Look) -> Iterator[MarkedText]:
        for position, part in enumerate(self._keyword.split(text) if self._keyword else [text]):
            if part:
                yield MarkedText(part, look._replace(**self._keywords[part]) if position % 2 else look)


def unpartnered(style: str) -> Problem:
    message = f"[{style}] and [/{style}] don't pair up."
    return Problem("bad-markup", None, message, f"Write [{style}]your words[/{style}].")


def _either_side(text: str, start: int, end: int) -> tuple[str, str]:
    return text[max(0, start - 1) : start], text[end : end + 1]


def _any_of(names: Mapping[str, object], pattern: Callable[[str], str]) -> str:
    return "|".join(map(pattern, sorted(names, key=len, reverse=True)))


def _whole_word(word: str) -> str:
    before, after = (_is_spaced_letter(edge) for edge in (word[0], word[-1]))
    return r"(?<!\w)" * before + re.escape(word) + r"(?!\w)" * after


def _touches(text: str, at: int, test: Callable[[str], bool] = str.isalnum) -> bool:
    return 0 <= at < len(text) and test(text[at])


def _is_letter(character: str) -> bool:
    return character.isalnum() or character == "_"


def _is_spaced_letter(character: str) -> bool:
    return _is_letter(character) and not ASIAN.match(character)


def _closing(text: str, start: int, opened: int) -> int | None:
    """Where the stars are that close these. Stars hug their words, and those of a sum or a bleeped word don't count."""
    stars, limit = text[start:opened], opened + _LONGEST_EMPHASIS + opened - start
    in_word: list[int] = []
    clear, reopens, at = None, False, opened
    while clear is None and len(in_word) < _MOST_TRIES and (at := text.find(stars, at + 1, limit)) > 0:
        after = at + len(stars)
        if text[after : after + 1] == "*" or text[at - 1] == "\\":
            continue
        if not text[at - 1].isspace() and not _touches(text, after, _is_letter):
            clear = at
        elif text[at - 1] != "*" and not _touches(text, after, str.isspace):
            reopens |= bool(in_word) and not _is_spaced_letter(text[at - 1])
            in_word.append(at)
        elif text[at - 1] != "*" and not text[at - 1].isspace():
            in_word.append(at)
    stands_clear = not _touches(text, start - 1, _is_letter)
    first = in_word[0] if in_word else clear
    is_paired = reopens or (len(stars) > 1 and len(in_word) % 2 == 0)
    if first and not (stands_clear and clear and not is_paired) and _is_meant(text, start, opened, first):
        return first
    return clear if stands_clear else None


def _is_meant(text: str, start: int, opened: int, end: int) -> bool:
    """Whether a pair of stars that touches a letter or a digit is markup all the same."""
    inner, after = text[opened:end], end + opened - start
    left, right = _touches(text, start - 1, _is_spaced_letter), _touches(text, after, _is_spaced_letter)
    is_one_word = len(inner.split()) == 1
    if inner[-1].isspace() or (_touches(text, start - 1, str.isdigit) and _touches(text, after, str.isdigit)):
        return False
    if opened - start > 1:
        if left and right:
            return len(inner) > 2 and inner.isalpha()
        return not left or is_one_word or not inner[0].islower()
    is_sum = not inner[0].isalpha() or (len(inner) == 1 and not ASIAN.match(inner)) or text[start - 1 : start] == ")"
    if is_sum or (left and right) or _touches(text, start - 1, str.isdigit) or _GENDER_ENDING.match(text, after):
        return False
    if _touches(text, after, str.isdigit) or _touches(text, after, "(".__eq__):
        return not left and not inner[-1].isalnum()
    return not (left and _GENDER_ENDING.match(inner)) and (is_one_word or not (left or right))
