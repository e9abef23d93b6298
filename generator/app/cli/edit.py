from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

import click

from generator.app.cli import options
from generator.app.cli.serving import page_options, run_page


@click.command("edit")
@page_options
@options.output
def command(output: Path, **given: Any) -> None:
    """Start a game, change it and print it, all on a page in your browser."""
    from generator.app.web.edit.app import App

    greeting = "The workbench is at {url}\nEach change is saved in the game's files at once."
    with ExitStack() as stack:

        def make(folder: Path | None, settings: Sequence[str], printing: Mapping[str, str]) -> App:
            return stack.enter_context(closing(App(folder, settings, printing, output)))

        run_page(make, greeting, make_without_game=lambda printing: make(None, (), printing), **given)
