"""Finding an engine by name."""

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

from generator.base.diagnostics import Problem, choices
from generator.content.schema import OWN_RULES
from generator.content.validation import keys_of_model

if TYPE_CHECKING:
    from importlib.metadata import EntryPoints

    from generator.play.engine.engine import Engine

GROUP = "cheesepress.engines"


def _installed() -> "EntryPoints":
    from importlib.metadata import entry_points  # Slow to import, and a plain game needs no engine.

    return entry_points(group=GROUP)


def engine_names() -> list[str]:
    return sorted(_installed().names)


@cache
def find_engine(name: str) -> "Engine[Any]":
    from generator.play.engine.engine import Engine  # A plain game needs none of the plugin.

    if name == OWN_RULES:
        from generator.play.rules.engine import ENGINE

        return ENGINE
    found = _installed().select(name=name)
    if not found:
        hint = f"{choices(name, engine_names())} Install its package, or remove this line to print without one."
        raise Problem("unknown-engine", None, f"No engine called '{name}' is installed.", hint)
    try:
        engine = found[name].load()
    except (ImportError, AttributeError) as error:
        raise Problem("broken-engine", None, f"The engine '{name}' won't load: {error}.", "Reinstall it.") from error
    if not isinstance(engine, Engine):
        raise Problem("broken-engine", None, f"'{found[name].value}' is not an Engine.", "See docs/engines.md.")
    return engine


def engine_keys(name: str) -> list[str]:
    return list(keys_of_model(find_engine(name).schema))


def engine_stand_ins(name: str) -> Mapping[str, str]:
    """An engine that can't be found has none, and is reported elsewhere."""
    try:
        return find_engine(name).stand_ins
    except Problem:
        return {}
