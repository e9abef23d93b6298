"""Where a game's token stands for its icon: in "3G" and "GG", but never inside a word such as "Goblin"."""

import re
import unicodedata

from generator.graphics.text.scripts import ASIAN

_LONGEST_ROW = 40
_APOSTROPHES = "'\N{RIGHT SINGLE QUOTATION MARK}"


def is_token_at(tokens: re.Pattern[str], text: str, start: int, follows_token: bool) -> bool:
    """A word that is nothing but tokens is a row of icons."""
    if not follows_token and _continues_a_word(text, start):
        return False
    at = start
    for _ in range(_LONGEST_ROW):
        token = tokens.match(text, at)
        if not token:
            return False
        at = token.end()
        if not _is_followed_by_more(text, at):
            break
    return True


def _is_letter(character: str) -> bool:
    """Of a script that parts its words with spaces."""
    is_selector = "\ufe00" <= character <= "\ufe0f"
    return unicodedata.category(character)[0] in "LM" and not is_selector and not ASIAN.match(character)


def _continues_a_word(text: str, start: int) -> bool:
    before, first = text[max(0, start - 2) : start], text[start]
    if not before:
        return False
    if first.isdigit():
        return before[-1].isdigit() or _is_letter(before[-1])
    last = before[0] if before[-1] in _APOSTROPHES else before[-1]
    return _is_letter(first) and _is_letter(last)


def _is_followed_by_more(text: str, end: int) -> bool:
    if end == len(text):
        return False
    last, following = text[end - 1], text[end]
    if last.isdigit():
        return following.isdigit() or _is_letter(following)
    return _is_letter(last) and _is_letter(following)
