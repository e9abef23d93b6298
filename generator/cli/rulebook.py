from pathlib import Path
from typing import Any

import click

from generator.cli import options
from generator.cli.run import running


@click.command("rulebook")
@options.games
@options.output
@options.settings
@options.print_options("paper", "margin", "ink")
@options.as_json
def command(games: tuple[str, ...], output: Path, settings: tuple[str, ...], as_json: bool, **printing: Any) -> None:
    """Write only the rulebook.

    For a game with no rulebook.md, it is a list of the parts and a card reference.
    """
    from generator.commands.rulebook import write_rulebook
    from generator.pipeline.finding import find_games
    from generator.pipeline.rulebook import HTML, PDF

    with running(as_json=as_json) as run:
        chosen = run.print_options(printing)
        for folder in find_games(games):
            with run.step() as report:
                if write_rulebook(folder, output, settings, chosen, report):
                    run.results.append(f"{HTML} and {PDF} are in {output / folder.name}.")
