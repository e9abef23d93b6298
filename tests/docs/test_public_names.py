"""Each name, argument, command and option in the user docs' tables exists, and is called as shown."""

import inspect
import re

import click
import pytest

from docs.redraw.camera import DOCS
from generator import api, plugin
from generator.app.cli.group import cheesepress
from generator.plugin import drawing

API = {name: getattr(api, name) for name in api.__all__}
PLUGIN = {name: getattr(module, name) for module in (plugin, drawing) for name in module.__all__}
NAME_OR_CALL = re.compile(r"`(\w+)(?:\(([^`]*)\))?`")
SHOWN_BY_POSITION = {"counted", "estimate", "path_outline", "text"}
# What a class's row mentions that the class itself doesn't show.
ASIDES = {
    "Easel": {"studio"},
    "Place": {"place"},
    "Item": {"for_each"},
    "Result": {"review"},
    "Scripted": {"view", "result"},
}


def rows(page, heading):
    """The cells of every table whose first column has this heading."""
    tables = re.findall(rf"^\| {heading} \|.*\n\|-.*\n((?:\|.*\n)+)", (DOCS / page).read_text(encoding="utf-8"), re.M)
    assert tables, f"{page} has no table of {heading}"
    return [line.strip("| ").split(" | ") for table in tables for line in table.splitlines()]


def first_column(page, heading):
    return [found for row in rows(page, heading) for found in NAME_OR_CALL.findall(row[0])]


def members(kind):
    return {*dir(kind), *(name for owner in kind.__mro__ for name in inspect.get_annotations(owner))}


def assert_called_as_shown(function, shown):
    parameters = {name: each for name, each in inspect.signature(function).parameters.items() if name != "self"}
    arguments = [each.lstrip("*").partition("=") for each in shown.split(", ") if each != "*"]
    for (name, has_default, default), parameter in zip(arguments, parameters.values(), strict=False):
        assert name == parameter.name or function.__name__ in SHOWN_BY_POSITION
        assert not has_default or repr(parameter.default) == default.replace('"', "'")
    assert len(arguments) <= len(parameters)
    assert all(each.default is not each.empty for each in list(parameters.values())[len(arguments) :])


@pytest.mark.parametrize(("name", "shown"), first_column("python.md", "Function"))
def test_a_function_of_the_api(name, shown):
    assert_called_as_shown(API[name], shown)


def test_the_api_gives_what_it_says():
    found = {row[0].strip("`"): row[1] for row in rows("python.md", "Field")}
    assert found.keys() <= members(api.Result)
    assert set(re.findall(r"`([a-z]+)`", found["diagnostics"])) <= members(api.Diagnostic)


@pytest.mark.parametrize(("heading", "kind"), [("Argument", plugin.Engine), ("`Play` argument", plugin.Play)])
def test_an_engine_and_its_play_take_their_arguments(heading, kind):
    assert {name for name, _ in first_column("engines.md", heading)} <= inspect.signature(kind).parameters.keys()


@pytest.mark.parametrize("row", rows("engines.md", "Name"), ids=lambda row: row[0].split("`")[1])
def test_a_name_for_engines(row):
    for name, shown in NAME_OR_CALL.findall(row[0]):
        assert name in PLUGIN
        if shown:
            assert_called_as_shown(PLUGIN[name], shown)
    name = NAME_OR_CALL.match(row[0])
    if name and not name[2] and inspect.isclass(kind := PLUGIN[name[1]]):
        for member, shown in NAME_OR_CALL.findall(row[1]):
            if member.islower() and member not in ASIDES.get(name[1], ()):
                assert member in members(kind) | PLUGIN.keys() | getattr(kind, "model_fields", {}).keys()
                if shown:
                    assert_called_as_shown(getattr(kind, member, None) or PLUGIN[member], shown)


@pytest.mark.parametrize("row", rows("commands.md", "Command"), ids=lambda row: row[0].strip("`").split()[0])
def test_a_command_takes_its_options(row):
    command = cheesepress.get_command(click.Context(cheesepress), row[0].strip("`").split()[0])
    taken = {spelling for each in command.params for spelling in each.opts + each.secondary_opts}
    assert set(re.findall(r"--[\w-]+", " ".join(row[2:]))) <= taken
