"""A sentence as words, and a cursor that goes through them."""

import re
from collections.abc import Collection
from typing import NamedTuple

from generator.base.diagnostics import Place, Problem
from generator.content.tree import Scalar

_LETTER = r"""[^\s\d"“”„'‘’()\[\],;:.+\-−–*×/÷%=≠!<>≤≥~&]"""
_WORD = rf"{_LETTER}(?:{_LETTER}|\d|-(?={_LETTER}))*"
_TOKEN = re.compile(
    rf"""(?P<space>[^\S\n]+)
    |(?P<own>(?<=[^\s(\[,=<>])['’]s\b)
    |(?P<text>["“”„][^"“”\n]*["“”]|(?<!\w)['‘][^'’\n]*['’])
    |(?P<number>\d+(?:\.\d+)?(?!{_LETTER}|\d))
    |(?P<path>(?i:rules|values|sets)(?:\.(?:{_WORD}|\d+))+)
    |(?P<word>\d*{_WORD})
    |(?P<sign>==|!=|<>|<=|>=|//|\n|.)""",
    re.VERBOSE,
)
_SIGNS = {"=": "==", "<>": "!=", "≠": "!=", "≤": "<=", "≥": ">=", "−": "-", "–": "-", "×": "*", "÷": "/", "&": "~"}
_ARTICLES = ("the", "a", "an")
_LONGEST_NAME = 8  # In words.


class Token(NamedTuple):
    sort: str
    """One of word, number, text, path, sign and end."""
    key: str
    start: int
    end: int


def name_key(typed: str) -> str:
    """`Draw-pile`, `draw_pile` and `the draw pile` are one name."""
    words = re.split(r"[\s_-]+", typed.casefold().strip())
    return " ".join(word for word in words if word and word not in _ARTICLES) or typed.casefold()


def _tokens(text: str) -> list[Token]:
    found = []
    for match in _TOKEN.finditer(text):
        sort, typed = match.lastgroup or "", match[0]
        if sort == "space" or (sort == "word" and typed.casefold() in _ARTICLES):
            continue
        keys = {"word": name_key(typed), "text": typed[1:-1], "own": "'s", "sign": _SIGNS.get(typed, typed)}
        is_full_stop = typed == "." and not text[match.end() : match.end() + 1].strip()
        key = ";" if typed == "\n" or is_full_stop else keys.get(sort, typed)
        found.append(Token("sign" if sort == "own" else sort, key, match.start(), match.end()))
    return found


class Mismatch(Problem):
    """The words don't fit one way of reading them. Of several, the one that got furthest is reported."""

    def __init__(self, at: int, code: str, place: Place, message: str, hint: str = "") -> None:
        super().__init__(code, place, message, hint)
        self.progress = (at, code != "bad-step")


class Cursor:
    def __init__(self, text: Scalar) -> None:
        self.text, self.at = text, 0
        self.tokens = [*_tokens(text), Token("end", "", len(text), len(text))]

    @property
    def token(self) -> Token:
        return self.tokens[self.at]

    @property
    def follows_a(self) -> bool:
        """Articles aren't tokens, but before a verb's noun `a` means one."""
        before = self.text[self.tokens[self.at - 1].end if self.at else 0 : self.token.start]
        return before.casefold().split() in (["a"], ["an"])

    def peek(self, ahead: int = 0) -> str:
        """The word or sign there. What is in quotes is never taken for one."""
        token = self.tokens[min(self.at + ahead, len(self.tokens) - 1)]
        return '"' if token.sort == "text" else token.key

    def take(self, *words: str) -> bool:
        """Steps past these words, if they come next."""
        if any(self.peek(ahead) != word for ahead, word in enumerate(words)):
            return False
        self.at += len(words)
        return True

    def need(self, word: str) -> None:
        if not self.take(word):
            raise self.expected(f"'{word}'")

    def take_name(self, known: Collection[str]) -> str | None:
        """The longest of these names that comes next."""
        words: list[str] = []
        for token in self.tokens[self.at : self.at + _LONGEST_NAME]:
            if token.sort not in ("word", "number"):
                break
            words.append(token.key)
        for length in range(len(words), 0, -1):
            if (name := " ".join(words[:length])) in known:
                self.at += length
                return name
        return None

    def take_words(self, until: Collection[str]) -> str:
        """The designer's own words, as they were typed."""
        start = self.at
        while self.token.sort != "end" and self.peek() not in until:
            self.at += 1
        return self.typed(start)

    def span(self, start: int) -> tuple[int, int]:
        return self.tokens[start].start, self.tokens[max(start, self.at - 1)].end

    def typed(self, start: int) -> str:
        """From that token up to here, with any article before it."""
        if start >= self.at:
            return ""
        first = self.tokens[start - 1].end if start else 0
        return " ".join(self.text[first : self.span(start)[1]].split())

    def place(self, start: int) -> Place:
        return self.text.within(*self.span(start))

    def expected(self, what: str) -> Mismatch:
        token = self.token
        after = " ".join(self.text[: token.start].split()[-4:])
        found = f", and it has '{self.text[token.start : token.end]}'" if self.peek() not in ("", ";") else ""
        where = f"After '{after}' this" if after else "This"
        return Mismatch(self.at, "bad-step", self.place(self.at), f"{where} needs {what}{found}.")
