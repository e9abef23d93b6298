"""The edits that the page may ask for, by name."""

from collections.abc import Callable, Mapping
from functools import cache
from inspect import signature
from typing import Any

from pydantic import ConfigDict, ValidationError, validate_call

from generator.app.web.edit import art, element_edits, game_edits, key_edits, rows
from generator.app.web.edit.draft import Draft
from generator.app.web.edit.looks import look_of
from generator.app.web.routes import Refusal
from generator.base import limits

# Each changes the draft, and gives what to call the change. One that takes a `look` is sent a set, an item and a side.
_EDITS: dict[str, Callable[..., str]] = {
    edit.__name__: edit
    for edit in (
        key_edits.set_key,
        key_edits.move,
        element_edits.add_element,
        element_edits.copy_element,
        element_edits.remove_element,
        element_edits.rename_element,
        element_edits.reorder_element,
        element_edits.choose_layout,
        rows.set_cell,
        rows.add_row,
        rows.remove_row,
        rows.add_column,
        game_edits.set_value,
        game_edits.add_figure,
        game_edits.remove_check,
        game_edits.add_set,
        game_edits.remove_set,
        game_edits.set_rulebook,
        art.drop_picture,
    )
}


def rests_on_the_whole_game(name: str, given: Mapping[str, Any]) -> bool:
    """The others say just what they change and what it `was`, so another program's save needn't stop them."""
    return given.get("was") is None and name not in ("add_row", "remove_row", "add_figure", "remove_check")


@cache
def _checked(name: str) -> Callable[..., str]:
    config = ConfigDict(arbitrary_types_allowed=True, allow_inf_nan=False, str_min_length=0)  # Or any str would pass.
    return validate_call(config=config)(_EDITS[name])


def make_edit(draft: Draft, name: str, given: Mapping[str, Any]) -> str:
    if name not in _EDITS:
        raise Refusal(f"There is no edit '{name}'.")
    arguments = dict(given)
    if name != "set_rulebook" and len(str(arguments.get("value"))) > limits.TEXT_LENGTH:
        raise Refusal(f"A text may have at most {limits.TEXT_LENGTH:,} characters.")
    if "look" in signature(_EDITS[name]).parameters:
        arguments["look"] = look_of(draft.reading, *(str(arguments.pop(key, "")) for key in ("set", "item", "side")))
    try:
        return _checked(name)(draft, **arguments)
    except ValidationError as error:
        raise Refusal(f"That isn't how to ask for '{name}': {error.errors()[0]['msg']}.") from error
