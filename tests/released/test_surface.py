"""No public name, argument, command or option of the release goes away. More may be added."""

import json

import pytest

from tests.released.observing import HERE, command_surface, python_surface

RELEASED = json.loads((HERE / "surface.json").read_text(encoding="utf-8"))
PYTHON, COMMANDS = python_surface(), command_surface()


def breaks(released, now):
    """Why a call that suited the released arguments might not suit today's."""
    by_name = {name: (place, kind, default) for place, (name, kind, default) in enumerate(now)}
    for place, (name, kind, default) in enumerate(released):
        new_place, new_kind, new_default = by_name.pop(name, (None, None, None))
        if new_kind != kind or (new_place != place and kind != "KEYWORD_ONLY"):
            yield f"{name} has gone or moved"
        elif default not in ("required", new_default):
            yield f"{name} has another default"
    for name, (_, kind, default) in by_name.items():
        if default == "required" and not kind.startswith("VAR"):
            yield f"{name} is new, and required"


@pytest.mark.parametrize("name", RELEASED["python"])
def test_a_public_name_is_called_and_read_as_it_was(name):
    released, now = RELEASED["python"][name], PYTHON[name]
    assert list(breaks(released["arguments"] or [], now["arguments"] or [])) == []
    assert now["unpacks_to"] == released["unpacks_to"]
    for member, arguments in released["members"].items():
        assert member in now["members"]
        assert list(breaks(arguments or [], now["members"][member] or [])) == [], member


@pytest.mark.parametrize("command", RELEASED["commands"])
def test_a_command_takes_what_it_took(command):
    released, now = RELEASED["commands"][command], COMMANDS[command]
    for name, was in released.items():
        assert (now[name]["is_flag"], now[name]["repeats"]) == (was["is_flag"], was["repeats"]), name
        assert set(now[name]["choices"]) >= set(was["choices"])
    required = [{name for name, each in options.items() if each["is_required"]} for options in (now, released)]
    assert required[0] <= required[1]


@pytest.mark.parametrize(
    "now",
    [
        [],
        [["b", "POSITIONAL_OR_KEYWORD", "1"], ["a", "POSITIONAL_OR_KEYWORD", "1"]],
        [["a", "POSITIONAL_OR_KEYWORD", "2"]],
        [["a", "POSITIONAL_OR_KEYWORD", "1"], ["b", "KEYWORD_ONLY", "required"]],
    ],
)
def test_each_kind_of_break_is_noticed(now):
    assert list(breaks([["a", "POSITIONAL_OR_KEYWORD", "1"]], now))
