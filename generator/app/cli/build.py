from pathlib import Path
from typing import Any

import click

from generator.app.cli import options
from generator.app.cli.progress import progress_bar
from generator.app.cli.run import running
from generator.app.cli.summary import kit_table


@click.command("build")
@options.games
@options.output
@options.settings
@options.print_options()
@options.as_json
def command(games: tuple[str, ...], output: Path, settings: tuple[str, ...], as_json: bool, **printing: Any) -> None:
    """Check the content, and write the whole kit."""
    from generator.app.commands.build import build, kit_folder
    from generator.kit.game_argument import find_games

    with running(as_json=as_json) as run:
        chosen = run.print_options(printing)
        for folder in find_games(games):
            with run.step() as report, progress_bar(folder.name) as progress:
                if kit := build(folder, output, settings, chosen, report, progress):
                    run.results.append(kit_table(kit, kit_folder(output, folder, chosen)))
