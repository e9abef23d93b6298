from pathlib import Path

import click

from generator.cli import options
from generator.cli.run import running
from generator.diagnostics import counted


@click.command("printed")
@options.game
@options.output
def command(game: str | None, output: Path) -> None:
    """Record the last build, and any reprint since, as the kit on the table."""
    from generator.commands.printed import record_printed
    from generator.content.folder import shown
    from generator.pipeline.finding import as_typed
    from generator.store.record import record_path

    with running() as run:
        folder = run.one_game(game)
        parts = counted(sum(each.copies for each in record_printed(folder, output, run.report).components), "part")
        run.results.append(f"Recorded {parts} as printed, in {shown(record_path(folder))}.")
        again = f"cheesepress reprint {as_typed(game or '')}".strip()
        run.results.append(f"After your next change, `{again}` writes only what differs.")
