"""What the commands that run a local page share."""

import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.app.cli import options
from generator.app.cli.run import running

if TYPE_CHECKING:
    from generator.app.web.serve import LocalPage


def page_options(command: options.Command) -> options.Command:
    """The command takes them as `**given`, for `run_page`."""
    where = "Where to listen. [default: any free port]"
    port = click.option("--port", type=click.IntRange(0, 65535), default=0, metavar="N", help=where)
    no_open = click.option("--no-open", is_flag=True, help="Don't open a browser.")
    return options.game(port(no_open(options.settings(options.print_options()(command)))))


def run_page(
    make: Callable[[Path, Sequence[str], Mapping[str, str]], "LocalPage"],
    greeting: str,
    game: str | None,
    port: int,
    no_open: bool,
    settings: tuple[str, ...],
    make_without_game: Callable[[Mapping[str, str]], "LocalPage"] | None = None,
    **printing: Any,
) -> None:
    """`make` is given the game's folder, each --set and the print options. `greeting` has a {url} to fill in."""
    import webbrowser

    from generator.app.web.serve import serve
    from generator.kit.game_argument import find_games

    def announce(url: str) -> None:
        click.echo(f"{greeting.format(url=url)} Press Ctrl-C to stop.")
        if not no_open:
            # Some browsers don't return until they are closed.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    with running() as run, suppress(KeyboardInterrupt):
        run.print_options(printing)  # A wrong option is refused now, since no save could mend it.
        given = options.given_options(printing)
        # A --set is about one game, so that must be named.
        if make_without_game and not (game or settings) and len(find_games([])) != 1:
            serve(make_without_game(given), port, announce)
        else:
            serve(make(run.one_game(game).resolve(), settings, given), port, announce)
