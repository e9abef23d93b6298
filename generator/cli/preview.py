import threading
from contextlib import suppress
from typing import Any

import click

from generator.cli import options
from generator.cli.run import running


@click.command("preview")
@options.game
@click.option(
    "--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="Where to listen. [default: any free port]"
)
@click.option("--no-open", is_flag=True, help="Don't open a browser.")
@options.settings
@options.print_options()
def command(game: str | None, port: int, no_open: bool, settings: tuple[str, ...], **printing: Any) -> None:
    """Show the parts, sheets and rulebook on a page that follows each save."""
    import webbrowser

    from generator.web.serve import serve

    def announce(url: str) -> None:
        click.echo(f"The preview is at {url}\nIt follows each save. Press Ctrl-C to stop.")
        if not no_open:
            # Some browsers don't return until they are closed.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    with running() as run, suppress(KeyboardInterrupt):
        run.print_options(printing)  # A wrong option is refused now, since no save could mend it.
        serve(run.one_game(game), settings, options.given_options(printing), port, announce)
