"""Finding an engine by name."""

from collections.abc import Mapping
from functools import cache
from importlib.metadata import entry_points
from typing import TYPE_CHECKING, Any

from generator.diagnostics import Problem, choices

if TYPE_CHECKING:
    from generator.plugin.engine import Engine

GROUP = "cheesepress.engines"


def engine_names() -> list[str]:
    return sorted(entry_points(group=GROUP).names)


@cache
def find_engine(name: str) -> "Engine[Any]":
    from generator.plugin.engine import Engine  # A plain game needs none of the plugin.

    found = entry_points(group=GROUP, name=name)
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
    schema = find_engine(name).schema
    return [field.alias or key for key, field in schema.model_fields.items()] if schema else []


def engine_stand_ins(name: str) -> Mapping[str, str]:
    """An engine that can't be found has none, and is reported elsewhere."""
    try:
        return find_engine(name).stand_ins
    except Problem:
        return {}
