"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])

games = click.argument("games", nargs=-1, metavar="[GAME]...")
game = click.argument("game", required=False)
output = click.option(
    "-o",
    "--output",
    default="output",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Where to write. [default: output]",
)
settings = click.option("--set", "settings", multiple=True, metavar="KEY=VALUE", help="Change a value for this run.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, and nothing else, on standard output.")

ALL_MESSAGES = click.Option(
    ["--all-messages"],
    is_flag=True,
    expose_value=False,
    callback=lambda context, _, is_given: context.meta.update(all_messages=is_given),
    help="Show every warning and note in full.",
)
"""Every command has it."""

PRINT_OPTIONS = {
    "paper": ("a4|letter|a3|a5|legal|tabloid|WxH", "The paper. [default: a4]"),
    "margin": ("MM|SIDES,ENDS", "What the printer can't reach. [default: 6.35]"),
    "ink": ("full|low", "Colour, or line art on white. [default: full]"),
    "backs": ("duplex|separate|fold|none", "How cards get their backs. [default: duplex]"),
    "flip": ("long|short", "The edge that a sheet turns over on. [default: long]"),
    "back-offset": ("X,Y", "Move the backs right and down by this many mm."),
    "bleed": ("MM", "Give each card its own bleed."),
    "marks": ("crosses|lines|none|silhouette", "How the cuts are marked. [default: crosses]"),
    "gap": ("MM|ACROSS,DOWN", "Leave this much between neighbours."),
    "scale": ("PERCENT|ACROSS,DOWN", "Correct a printer that doesn't print at 100%."),
    "players": ("N", "Only the parts for this many players."),
    "only": ("SET", "Only this set. It may be given again."),
    "language": ("CODE", "A translation, such as de."),
}


def print_options(*names: str) -> Callable[[Command], Command]:
    """All of them, or those named. The command takes them as `**printing`, for `given_options`."""

    def add(command: Command) -> Command:
        for name in reversed(names or PRINT_OPTIONS):
            metavar, meaning = PRINT_OPTIONS[name]
            command = click.option(f"--{name}", metavar=metavar, help=meaning, multiple=name == "only")(command)
        return command

    return add


def given_options(printing: dict[str, Any]) -> dict[str, str]:
    return {
        name: ",".join(value) if isinstance(value, tuple) else value
        for name, value in printing.items()
        if value not in (None, ())
    }
