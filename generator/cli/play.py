from typing import Any

import click

from generator.cli.run import running
from generator.cli.serving import page_options, run_page


@click.command("play")
@page_options
def command(**given: Any) -> None:
    """Play the game in your browser, against bots or each other."""
    from generator.pipeline.playing import load_playable
    from generator.web.play.page import PlayPage

    with running() as run:  # With no engine, or a mistyped --set, there would be nothing to open.
        load_playable(run.one_game(given["game"]), given["settings"], run.report)
    run_page(PlayPage, "The table is at {url}\nA new game uses your files as they are then.", **given)
