"""An edit that a view offers, and checking what the page sends for it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from inspect import signature
from typing import Any

from pydantic import ConfigDict, ValidationError, validate_call

from generator.app.web.edit.design.looks import look_of
from generator.app.web.edit.draft import Draft
from generator.app.web.routes import Refusal
from generator.base import limits


@dataclass
class Edit:
    change: Callable[..., str]
    """Changes the draft, and gives what to call the change. The page asks for it by its name.

    One that takes a `look` is sent a set, an item and a side. One that takes `data` is sent a file.
    """
    stands_alone: bool = False
    """It says just what it changes, so another program's save needn't stop it."""
    is_long: bool = False
    """Its `value` may be a whole file."""

    def rests_on_the_whole_game(self, given: Mapping[str, Any]) -> bool:
        return given.get("was") is None and not self.stands_alone

    def make(self, draft: Draft, given: Mapping[str, Any]) -> str:
        arguments = dict(given)
        if not self.is_long and len(str(arguments.get("value"))) > limits.TEXT_LENGTH:
            raise Refusal(f"A text may have at most {limits.TEXT_LENGTH:,} characters.")
        if "look" in signature(self.change).parameters:
            face = (str(arguments.pop(key, "")) for key in ("set", "item", "side"))
            arguments["look"] = look_of(draft.reading, *face)
        try:
            return self._checked(draft, **arguments)
        except ValidationError as error:
            reason = error.errors()[0]["msg"]
            raise Refusal(f"That isn't how to ask for '{self.change.__name__}': {reason}.") from error

    @cached_property
    def _checked(self) -> Callable[..., str]:
        # Without a least length, any str would pass.
        config = ConfigDict(arbitrary_types_allowed=True, allow_inf_nan=False, str_min_length=0)
        return validate_call(config=config)(self.change)
