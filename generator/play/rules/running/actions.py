"""What a player may decide."""

from typing import Any, Literal

Sort = Literal["card", "place", "player", "value", "option", "pass"]


class Action(str):
    """Its text, such as `play two of clubs`, is what examples and saved games know it by."""

    __slots__ = ("option", "purpose", "sort", "step", "value")
    sort: Sort
    value: Any
    """The kind of a card; the place, from 0, of one that can't be seen; a player; or a number or a word."""
    purpose: str
    """The designer's own words: what the choice is for, or the option itself."""
    step: int
    option: int
    """Its place among the options of its decision."""


def action(text: str, sort: Sort, value: Any, purpose: str, step: int, option: int) -> Action:
    made = Action(" ".join(text.lower().split()))
    made.sort, made.value, made.purpose, made.step, made.option = sort, value, purpose, step, option
    return made
