from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.cli import options
from generator.cli.progress import progress_bar
from generator.cli.run import running
from generator.cli.summary import kit_table

if TYPE_CHECKING:
    from generator.commands.reprint import Reprint


@click.command("reprint")
@options.game
@options.output
@options.settings
@options.print_options()
def command(game: str | None, output: Path, settings: tuple[str, ...], **printing: Any) -> None:
    """Write only what has changed since the kit was printed."""
    from generator.commands.reprint import reprint
    from generator.pipeline.finding import as_typed
    from generator.store.record import REPRINT

    with running() as run:
        folder = run.one_game(game)
        with progress_bar(folder.name) as progress:
            made = reprint(folder, output, settings, run.print_options(printing), run.report, progress)
        if made:
            run.results += _told(
                made, output / folder.name / REPRINT, f"cheesepress printed {as_typed(game or '')}".strip()
            )


def _told(made: "Reprint", folder: Path, record_it: str) -> list[str]:
    if not made.kit.wanted and not made.take_out:
        return [f"Nothing has changed {'on the parts ' * made.has_new_rules}since the kit was printed."]
    lines = [kit_table(made.kit, folder) if made.kit.wanted else "There is nothing to print."]
    if made.take_out:
        lines += ["Take these out of the box:", *(f"  {line}" for line in made.take_out)]
    return [*lines, f"When that is done, run `{record_it}` again."]
