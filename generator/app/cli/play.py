from functools import partial
from typing import Any

import click

from generator.app.cli.progress import progress_bar
from generator.app.cli.run import running
from generator.app.cli.serving import page_options, run_page


@click.command("play")
@page_options
def command(**given: Any) -> None:
    """Play the game in your browser, against bots or each other."""
    from generator.app.web.play.page import PlayPage
    from generator.play.playing import load_playable

    with running() as run:  # With no engine, or a mistyped --set, there would be nothing to open.
        load_playable(run.one_game(given["game"]), given["settings"], run.report)
    page = partial(PlayPage, progress_bar=progress_bar)
    run_page(page, "The table is at {url}\nA new game uses your files as they are then.", **given)
