from typing import Any

import click

from generator.cli import options
from generator.cli.run import running


@click.command("check")
@options.games
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@options.as_json
@options.settings
@options.print_options()
def command(games: tuple[str, ...], strict: bool, as_json: bool, settings: tuple[str, ...], **printing: Any) -> None:
    """Run every check, playtests included."""
    from generator.commands.check import check
    from generator.pipeline.finding import find_games

    with running(strict, as_json) as run:
        chosen = run.print_options(printing)
        for folder in find_games(games):
            with run.step() as report:
                check(folder, settings, chosen, report)
                if all(diagnostic.severity == "note" for diagnostic in report):
                    run.results.append(f"{folder.name}: no faults found.")
