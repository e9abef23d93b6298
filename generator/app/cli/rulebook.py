from pathlib import Path
from typing import Any

import click

from generator.app.cli import options
from generator.app.cli.run import running

_HOW_TO_FOLD = (
    "Print {file} on {paper} at actual size, double-sided, flipping on the short edge; "
    "then fold the stack in half, with the cover outside, and staple the fold."
)


@click.command("rulebook")
@options.games
@options.output
@options.settings
@options.print_options("paper", "margin", "ink", "language")
@click.option("--booklet", is_flag=True, help="Also write rulebook-booklet.pdf, to fold and staple.")
@options.as_json
def command(
    games: tuple[str, ...], output: Path, settings: tuple[str, ...], booklet: bool, as_json: bool, **printing: Any
) -> None:
    """Write only the rulebook.

    For a game with no rulebook.md, it is a list of the parts and a card reference.
    """
    from generator.app.commands.rulebook import write_rulebook
    from generator.kit.folders import game_folder
    from generator.kit.game_argument import find_games
    from generator.kit.rulebook import BOOKLET, HTML, PDF

    with running(as_json=as_json) as run:
        chosen = run.print_options(printing)
        for folder in find_games(games):
            with run.step() as report:
                if write_rulebook(folder, output, settings, chosen, report, booklet):
                    run.results.append(f"{HTML} and {PDF} are in {game_folder(output, folder, chosen.language)}.")
                    if booklet:
                        run.results.append(_HOW_TO_FOLD.format(file=BOOKLET, paper=chosen.paper_name))
