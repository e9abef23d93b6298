import json
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from generator.app.cli import options, playing
from generator.app.cli.messages import plain
from generator.app.cli.progress import progress_bar
from generator.app.cli.run import running

MOST_GAMES = 1_000_000
MOST_JOBS = 61  # All that Windows allows.
USUAL_GAMES = 1000


@click.command("simulate")
@options.game
@playing.players
@click.option(
    "--games",
    type=click.IntRange(1, MOST_GAMES),
    default=USUAL_GAMES,
    metavar="N",
    help=f"How many to play. [default: {USUAL_GAMES}]",
)
@playing.seed
@playing.bots
@click.option("--vs", "tweak", multiple=True, metavar="KEY=VALUE", help="Play this tweak too, and compare the two.")
@click.option("--against", metavar="FOLDER", help="Play this other version of the game too, and compare the two.")
@click.option("--sweep", multiple=True, metavar="KEY=A,B,C", help="Play each value. Given again, each combination.")
@click.option("--aim", multiple=True, metavar="METRIC=VALUE", help="Sort a sweep, nearest first, and confirm the best.")
@click.option("--force", multiple=True, metavar="CHOICE=OPTION", help="Test an option, by making one player take it.")
@click.option("--forbid", multiple=True, metavar="CHOICE=OPTION", help="Test an option, by denying it to one player.")
@click.option("--no-skill", is_flag=True, help="Leave out the trials of cards, and the short runs with other bots.")
@click.option("--jobs", type=click.IntRange(1, MOST_JOBS), metavar="N", help="How many cores to use. [default: all]")
@options.settings
@options.output
@options.as_json
def command(game: str | None, against: str | None, output: Path, as_json: bool, **given: Any) -> None:
    """Have bots play many games, and report on the balance."""
    from generator.app.commands.simulate import Simulation, simulate, write_balance
    from generator.playtest.reports.balance_text import balance_lines
    from generator.playtest.reports.balance_words import command_to_copy

    with running() as run:
        folder, asked = run.one_game(game), Simulation(against=run.one_game(against) if against else None, **given)
        with progress_bar(folder.name) as progress:
            findings = simulate(folder, asked, run.report, progress)
        if findings is None:
            return
        words = ["cheesepress", "simulate", *[game or ""] * bool(game)]
        words += ["--players", str(asked.players)] * (asked.players is not None)
        words += ["--games", str(asked.games)] * (asked.games > USUAL_GAMES)
        words += ["--bots", ",".join(asked.bots)] * bool(asked.bots)
        words += [word for setting in asked.settings for word in ("--set", setting)]
        findings = replace(findings, command=command_to_copy(words))
        run.results += [json.dumps(findings.as_json(), indent=2)] if as_json else map(plain, balance_lines(findings))
        # The figures are shown even if the page then can't be written.
        page = write_balance(findings, output / folder.name)
        if not as_json:
            run.results += ["", f"Charts: {page}"]
