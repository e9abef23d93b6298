from functools import partial
from pathlib import Path
from typing import Any

import click

from generator.app.cli import options
from generator.app.cli.serving import page_options, run_page


@click.command("edit")
@page_options
@options.output
def command(output: Path, **given: Any) -> None:
    """Change the cards, their look and the rules on a page, and build the kit."""
    from generator.app.web.edit.workbench import Workbench

    greeting = "The workbench is at {url}\nEach change is saved in the game's files at once."
    run_page(partial(Workbench, output=output), greeting, **given)
