from pathlib import Path
from typing import Any

import click

from generator.app.cli import options
from generator.app.cli.progress import progress_bar
from generator.app.cli.run import running
from generator.app.commands.export_targets import TARGETS, request_for
from generator.base.diagnostics import counted


@click.command("export")
@options.game
@click.option("--to", "target", required=True, type=click.Choice(list(TARGETS), False), help="What to make.")
@click.option(
    "--dpi", type=click.IntRange(10, 2400), help="Pixels to the inch, for png, tts and screentop. [default: 300]"
)
@click.option("--base-url", metavar="URL", help="Where you will put the pictures on the web, for tts.")
@click.option("--corner-radius", metavar="MM", help="Round the corners of cards, for cut.")
@options.output
@options.settings
@options.print_options()
def command(game: str | None, target: str, output: Path, settings: tuple[str, ...], **choices: Any) -> None:
    """Write one pdf, a zip, png pictures, or files for a shop (tgc, mpc), table (vtt, tts, screentop) or cutter."""
    from generator.app.commands.export import export

    with running() as run:
        request = request_for(target, options.given_options(choices), run.print_options)
        folder = run.one_game(game)
        with progress_bar(folder.name) as progress:
            made = export(folder, output, settings, request, run.report, progress)
        if made:
            pictures = f", as {counted(made.pictures, 'picture')}" if made.pictures else ""
            run.results += [f"{made.title} is in {made.path}{pictures}.", TARGETS[target][1]]
            run.results += [
                f"  {each.file}: {counted(each.rows, 'row')}, {counted(each.columns, 'column')}" for each in made.assets
            ]
            if target == "cut" and request.options.marks != "silhouette":
                run.results.append(
                    "The sheets have no marks for a machine to find. For those, give --marks silhouette."
                )
            if target == "tts" and not request.base_url:
                run.results.append("Only this computer will see the pictures. To play online, give --base-url.")
