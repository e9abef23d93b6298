from typing import Any

import click

from generator.app.cli import options
from generator.app.cli.run import running


@click.command("check")
@options.games
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@options.as_json
@options.settings
@options.print_options()
def command(games: tuple[str, ...], strict: bool, as_json: bool, settings: tuple[str, ...], **printing: Any) -> None:
    """Run every check, playtests included."""
    from generator.app.commands.check import check
    from generator.kit.game_argument import find_games

    with running(strict, as_json, in_full=True) as run:
        chosen = run.print_options(printing)
        for folder in find_games(games):
            with run.step() as report:
                check(folder, settings, chosen, report)
                if all(diagnostic.severity == "note" for diagnostic in report):
                    run.results.append(f"{folder.name}: no faults found.")
