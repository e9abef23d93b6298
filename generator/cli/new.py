from pathlib import Path

import click

from generator.cli.run import running
from generator.diagnostics import listing


@click.command("new")
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--from", "source", metavar="GAME", help="Copy this game, and not the starter.")
def command(folder: Path, source: str | None) -> None:
    """Start a game in FOLDER. No file is ever overwritten."""
    from generator.commands.new import STARTER, new_game
    from generator.pipeline.finding import as_typed, find_game

    with running() as run:
        names = new_game(folder, STARTER if source is None else find_game(source), run.report)
        tops = dict.fromkeys("".join(name.partition("/")[:2]) for name in names)
        typed = as_typed(str(folder))
        run.results += [f"Wrote {listing(tops, most=12)} in {folder}.", f"Next, run: cheesepress build {typed}"]
