from pathlib import Path

import click

from generator.app.cli import options
from generator.app.cli.run import running
from generator.base.diagnostics import COMMAND_LINE, counted, located


@click.command("printed")
@options.game
@options.output
@options.print_options("language")
def command(game: str | None, output: Path, language: str | None) -> None:
    """Record the last build, and any reprint since, as the kit on the table."""
    from generator.app.commands.printed import record_printed
    from generator.base.files.folder import shown
    from generator.base.language.codes import required_code
    from generator.kit.game_argument import as_typed
    from generator.kit.reprint.record import record_path

    with running() as run:
        folder = run.one_game(game)
        with located(COMMAND_LINE):
            code = None if language is None else required_code(language)
        parts = counted(
            sum(each.copies for each in record_printed(folder, output, run.report, code).components), "part"
        )
        run.results.append(f"Recorded {parts} as printed, in {shown(record_path(folder, code))}.")
        again = f"cheesepress reprint {as_typed(game or '')}".strip() + f" --language {code}" * bool(code)
        run.results.append(f"After your next change, `{again}` writes only what differs.")
