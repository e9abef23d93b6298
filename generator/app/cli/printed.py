from datetime import datetime
from pathlib import Path

import click

from generator.app.cli import options
from generator.app.cli.run import running
from generator.base.diagnostics import COMMAND_LINE, counted, located


@click.command("printed")
@options.game
@click.option("--from", "kind", type=click.Choice(["build", "reprint"], False), help="Which of them you printed.")
@options.output
@options.print_options("language")
def command(game: str | None, kind: str | None, output: Path, language: str | None) -> None:
    """Record the last build, and any reprint since, as the kit on the table."""
    from generator.app.commands.printed import record_printed
    from generator.base.files.folder import shown
    from generator.base.language.codes import required_code
    from generator.kit.game_argument import as_typed
    from generator.kit.reprint.record_path import record_path

    with running() as run:
        folder = run.one_game(game)
        with located(COMMAND_LINE):
            code = None if language is None else required_code(language)
        taken = record_printed(folder, output, code, kind)
        parts = counted(sum(each.copies for each in taken.record.components), "part")
        when = datetime.fromtimestamp(taken.written / 1e9).astimezone().strftime("%H:%M on %d %B")
        run.results.append(f"Took the {taken.kind} in {shown(taken.folder)}, which was made at {when}.")
        run.results.append(f"Recorded {parts} as printed, in {shown(record_path(folder, code))}.")
        again = f"cheesepress reprint {as_typed(game or '')}".strip() + f" --language {code}" * bool(code)
        run.results.append(f"After your next change, `{again}` writes only what differs.")
