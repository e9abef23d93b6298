import re
from pathlib import Path
from typing import Any

import click

from generator.app.cli import options
from generator.app.cli.progress import progress_bar
from generator.app.cli.run import running
from generator.base.diagnostics import COMMAND_LINE, Unusable, counted, listing, located
from generator.base.units import parse_length

_MOST_RADIUS = 10  # A larger corner would cut into the 3 mm that text keeps from the edge.
_FOR_ANY_PRINTER = ("margin", "ink", "backs", "flip", "bleed", "marks", "gap")
# What each target takes besides --players and --only, and what to do with what it writes.
_TARGETS = {
    "png": (("dpi", "ink", "bleed"), "quantities.csv lists them."),
    "tgc": ((), "Upload them to The Game Crafter, in the numbers that quantities.csv gives."),
    "mpc": ((), "Upload them to MakePlayingCards, in the numbers that quantities.csv gives."),
    "tts": (("dpi", "base_url"), "Copy saved-object.json into Tabletop Simulator's Saves/Saved Objects folder."),
    "screentop": (("dpi",), "Upload each picture as an asset. quantities.csv gives each part's cell and copies."),
    "cut": (
        (*_FOR_ANY_PRINTER, "paper", "back_offset", "scale", "corner_radius"),
        "Open its index.html, which says how to set up the machine, and which outlines go with which sheets.",
    ),
    "pdf": ((*_FOR_ANY_PRINTER, "paper"), "Print it double-sided, at actual size. It says how to make the game."),
    "vtt": ((), "On VirtualTabletop.io, open a room, choose Add game, and upload it."),
    "zip": (_FOR_ANY_PRINTER, "It holds the kit on A4 and on Letter."),
}


@click.command("export")
@options.game
@click.option("--to", "target", required=True, type=click.Choice(list(_TARGETS), False), help="What to make.")
@click.option(
    "--dpi", type=click.IntRange(10, 2400), help="Pixels to the inch, for png, tts and screentop. [default: 300]"
)
@click.option("--base-url", metavar="URL", help="Where you will put the pictures on the web, for tts.")
@click.option("--corner-radius", metavar="MM", help="Round the corners of cards, for cut.")
@options.output
@options.settings
@options.print_options()
def command(game: str | None, target: str, output: Path, settings: tuple[str, ...], **choices: Any) -> None:
    """Write one pdf, a zip, png pictures, or files for a shop (tgc, mpc), table (vtt, tts, screentop) or cutter."""
    from generator.app.commands.export import ExportRequest, export
    from generator.printing.sheets.options import PrintOptions

    with running() as run:
        given: dict[str, Any] = options.given_options(choices)
        with located(COMMAND_LINE):
            _refuse_unsuited(given, target)
            own: dict[str, Any] = {name: given.pop(name) for name in ("dpi", "base_url") if name in given}
            if "corner_radius" in given:
                own["corner_radius"] = _corner_radius(given.pop("corner_radius"))
            # Only sheets to cut are for your own printer, so only they read printer.yaml.
            chosen = run.print_options(given) if target == "cut" else PrintOptions().with_typed(given)
            if target == "cut" and "marks" not in chosen.places:
                chosen = chosen.with_typed({"marks": "silhouette"})
            request = ExportRequest(target, chosen, **own)
        folder = run.one_game(game)
        with progress_bar(folder.name) as progress:
            made = export(folder, output, settings, request, run.report, progress)
        if made:
            pictures = f", as {counted(made.pictures, 'picture')}" if made.pictures else ""
            run.results += [f"{made.title} is in {made.path}{pictures}.", _TARGETS[target][1]]
            run.results += [
                f"  {each.file}: {counted(each.rows, 'row')}, {counted(each.columns, 'column')}" for each in made.assets
            ]
            if target == "cut" and chosen.marks != "silhouette":
                run.results.append(
                    "The sheets have no marks for a machine to find. For those, give --marks silhouette."
                )
            if target == "tts" and not request.base_url:
                run.results.append("Only this computer will see the pictures. To play online, give --base-url.")


def _corner_radius(text: str) -> float:
    if not 0 <= (radius := parse_length(text)) <= _MOST_RADIUS:
        hint = f"Give 0 to {_MOST_RADIUS} mm. Playing cards have about 3."
        raise Unusable("bad-option", None, f"'{text}' won't do as a corner's radius.", hint)
    return radius


def _refuse_unsuited(given: dict[str, Any], target: str) -> None:
    for name in given:
        if name not in (*_TARGETS[target][0], "players", "only", "language"):
            suited = listing(other for other, (names, _) in _TARGETS.items() if name in names)
            message = f"--{name.replace('_', '-')} would do nothing with --to {target}."
            raise Unusable("bad-option", None, message, f"It is for: {suited}.")
    if "base_url" in given and not re.fullmatch(r"(https?://[^/\s?#]|file:///)[^\s?#]*", given["base_url"]):
        message = f"'{given['base_url']}' is not the address of a folder."
        raise Unusable("bad-option", None, message, "Write it like https://example.com/my-game/, with no ? or #.")
