"""Help with telling a game in words."""

from collections.abc import Iterable

from generator.base.language.phrasebook import ENGLISH, Say

in_english: Say = ENGLISH.say
"""Stands in for `game.say` where the words are for the terminal."""


def joined(words: Iterable[str]) -> str:
    """'a', 'a and b', 'a, b and c'."""
    *rest, last = list(words) or [""]
    return f"{', '.join(rest)} and {last}" if rest else last
