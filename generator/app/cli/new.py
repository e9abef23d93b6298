from pathlib import Path

import click

from generator.app.cli import options
from generator.app.cli.run import running
from generator.base.diagnostics import listing
from generator.base.resources import starter_names


# Without the \b, click would wrap the list, and break a name at its hyphen.
@click.command("new", epilog="\n  ".join(["\b\nThe starters:", *starter_names()]))
@click.argument("folder", type=click.Path(path_type=Path))
@click.option(
    "--from",
    "source",
    metavar="SOURCE",
    help="Start from a starter, a game, a folder of pictures, a PDF or a spreadsheet.",
)
@options.settings
def command(folder: Path, source: str | None, settings: tuple[str, ...]) -> None:
    """Start a game in FOLDER. No file is ever overwritten."""
    from generator.app.commands.new import find_source, new_game
    from generator.kit.game_argument import as_typed

    with running() as run:
        names = new_game(folder, find_source(source), run.report, settings)
        if not names:
            return
        tops = dict.fromkeys("".join(name.partition("/")[:2]) for name in names)
        typed = as_typed(str(folder))
        run.results += [f"Wrote {listing(tops, most=12)} in {folder}.", f"Next, run: cheesepress build {typed}"]
