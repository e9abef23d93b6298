import sys
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import click

from generator.app.cli.progress import progress_bar
from generator.app.cli.run import running
from generator.app.cli.serving import page_options, run_page


@click.command("play")
@page_options
@click.option("--share", is_flag=True, help="Let phones on your network join. Only for a network that you trust.")
@click.option("--host", metavar="ADDRESS", help="Where to listen for them. [default: your address on the network]")
def command(share: bool, host: str | None, **given: Any) -> None:
    """Play the game in your browser, against bots or each other."""
    from generator.app.web.play.page import PlayPage
    from generator.kit.translations import require_language
    from generator.play.playing import load_playable

    with running() as run:  # With no engine, or a mistyped --set or --language, there would be nothing to open.
        loaded = load_playable(run.one_game(given["game"]), given["settings"], run.report)
        if loaded and given["language"] not in (None, loaded.game.language.code):
            require_language(loaded.game, given["language"])

    def make(folder: Path, settings: Sequence[str], printing: Mapping[str, str]) -> PlayPage:
        page = PlayPage(folder, settings, printing, progress_bar, kept_by="play", host=host)
        stack.callback(page.close)
        if share:
            page.refresh()  # Guests who are waiting to come back must find their game.
            page.sharing.open()
            _invite(page.sharing.url)
        return page

    with ExitStack() as stack:
        run_page(make, "The table is at {url}\nA new game uses your files as they are then.", **given)


def _invite(url: str) -> None:
    import segno

    if sys.stdout.isatty():
        segno.make(url, micro=False).terminal(compact=True, border=2)
    click.echo(f"Guests join at {url}\nGive them that address, and keep the next one to yourself.")
