from pathlib import Path
from typing import Any

import click

from generator.app.cli import options
from generator.app.cli.run import running


@click.command("calibrate")
@options.output
@options.print_options("paper", "flip")
def command(output: Path, **printing: Any) -> None:
    """Write a test sheet that finds your printer's settings."""
    from generator.app.commands.calibrate import calibrate

    with running() as run:
        chosen = run.print_options(printing)
        run.results += [
            f"The test sheet is {calibrate(output, chosen)}.",
            f"Print it on {chosen.paper_name} at actual size (100%), double-sided, flip on the {chosen.flip} edge.",
            "Its steps tell you what to put in printer.yaml.",
        ]
