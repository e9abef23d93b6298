"""What a program can see of cheesepress. It uses only what is public, so it runs on any release."""

import dataclasses
import inspect
import json
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import click

HERE = Path(__file__).parent
GAMES = HERE / "games"
PRINTED = ["hold-the-cheese", "cheese-chase", "starter", "showcase", "awkward"]
BOTS = {"hold-the-cheese": "careful,reckless,hunter,random", "cheese-chase": "tracker,random"}


def _default(value):
    if value is inspect.Parameter.empty:
        return "required"
    return repr(value) if isinstance(value, str | int | float | tuple | None) else "optional"


def _arguments(function):
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return None
    return [[each.name, each.kind.name, _default(each.default)] for each in parameters]


def _members(kind):
    ours = [each for each in kind.__mro__ if each.__module__.startswith("generator")]
    members = dict.fromkeys(getattr(kind, "_fields", ()))
    members |= {field.name: None for field in dataclasses.fields(kind)} if dataclasses.is_dataclass(kind) else {}
    for owner in ours:
        members |= dict.fromkeys(vars(owner).get("__annotations__", {}))
        for name, member in vars(owner).items():
            is_method = inspect.isfunction(member) or isinstance(member, classmethod)
            members.setdefault(name, _arguments(getattr(kind, name)) if is_method else None)
    return {name: each for name, each in sorted(members.items()) if not name.startswith(("_", "model_"))}


def python_surface():
    found = {}
    for module in map(import_module, ["generator.api", "generator.plugin", "generator.plugin.drawing"]):
        for name in module.__all__:
            thing = getattr(module, name)
            is_ours = inspect.isclass(thing) and thing.__module__.startswith("generator")
            found[f"{module.__name__}.{name}"] = {
                "arguments": _arguments(thing) if is_ours or inspect.isfunction(thing) else None,
                "members": _members(thing) if is_ours else {},
                "unpacks_to": list(getattr(thing, "_fields", ())) if is_ours else [],
            }
    return found


def command_surface():
    from generator.app.cli.group import cheesepress

    context, found = click.Context(cheesepress), {}
    for name in cheesepress.list_commands(context):
        found[name] = {}
        for each in cheesepress.get_command(context, name).params:
            is_option = isinstance(each, click.Option)
            for spelling in each.opts if is_option else ["ARGUMENT"]:
                found[name][spelling] = {
                    "is_flag": is_option and each.is_flag,
                    "repeats": each.multiple or each.nargs == -1,
                    "is_required": each.required,
                    "choices": list(getattr(each.type, "choices", ())),
                }
    return found


def parts(game, output):
    from generator import api

    result = api.build(GAMES / game, output)
    assert result.ok, result.diagnostics
    manifest = json.loads((Path(output) / game / "manifest.json").read_text(encoding="utf-8"))
    return {
        "hash_version": manifest["hash_version"],
        "rules_hash": manifest["rules_hash"],
        "parts": {
            each["id"]: f"{each['copies']} {each['size_mm']} {each['hash']} {each['front_hash']}"
            for each in manifest["components"]
        },
    }


def playtest(game, output):
    options = ["--games", "40", "--players", "3", "--seed", "7", "--bots", BOTS[game], "--json", "-o", output]
    ran = subprocess.run([sys.executable, "-m", "generator", "simulate", GAMES / game, *options], capture_output=True)
    assert ran.returncode == 0, ran.stderr
    return json.loads(ran.stdout)


if __name__ == "__main__":
    surface = {"python": python_surface(), "commands": command_surface()}
    lines = (
        f'"{part}": {{\n' + ",\n".join(f" {json.dumps(k)}: {json.dumps(v)}" for k, v in names.items()) + "\n}"
        for part, names in surface.items()
    )
    (HERE / "surface.json").write_text("{" + ",\n".join(lines) + "}\n")
    with tempfile.TemporaryDirectory() as output:
        results = {
            "printed": {game: parts(game, output) for game in PRINTED},
            "played": {game: playtest(game, output) for game in BOTS},
        }
    (HERE / "results.json").write_text(json.dumps(results, indent=1) + "\n")
