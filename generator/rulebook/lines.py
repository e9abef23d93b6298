"""Rules in words, as an engine hands them to a rulebook."""

from typing import NamedTuple


class Line(NamedTuple):
    text: str
    under: tuple["Line", ...] = ()
    term: str = ""
    """What it explains, which stands before it in bold."""
    is_step: bool = False
    """It comes in its turn among the others, so it is numbered."""
