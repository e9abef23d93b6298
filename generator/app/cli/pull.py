import click

from generator.app.cli import options
from generator.app.cli.messages import plain
from generator.app.cli.run import running
from generator.base.diagnostics import counted

_MOST_LINES = 100


@click.command("pull")
@click.argument("game", required=False)
@click.option("--force", is_flag=True, help="Overwrite a file that has been edited here.")
@options.settings
def command(game: str | None, force: bool, settings: tuple[str, ...]) -> None:
    """Fetch each set's source, such as a Google Sheet. No other command uses the network."""
    from generator.app.commands.pull import pull

    def announce(address: str) -> None:
        click.echo(f"Fetching {plain(address)}")

    with running() as run:
        for file, changes, is_written in pull(run.one_game(game), settings, force, run.report, announce):
            outcome = "updated, but no card has changed." if is_written else "no card has changed."
            lines = [f"{file}: {counted(len(changes), 'change') + '.' if changes else outcome}"]
            lines += [f"  {change}" for change in changes[:_MOST_LINES]]
            lines += [f"  … and {len(changes) - _MOST_LINES} more."] * (len(changes) > _MOST_LINES)
            run.results += map(plain, lines)
