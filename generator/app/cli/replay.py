from pathlib import Path

import click
from click.core import ParameterSource

from generator.app.cli import options, playing
from generator.app.cli.messages import plain
from generator.app.cli.progress import progress_bar
from generator.app.cli.run import running


@click.command("replay")
@options.game
@playing.players
@playing.seed
@click.option(
    "--game",
    "number",
    type=click.IntRange(min=1),
    default=1,
    metavar="N",
    help="Which game of this seed, as check and simulate count them. [default: 1]",
)
@playing.bots
@click.option(
    "--saved",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Tell a game that `play` saved.",
)
@options.settings
def command(
    game: str | None,
    players: int | None,
    seed: int,
    number: int,
    bots: tuple[str, ...],
    saved: Path | None,
    settings: tuple[str, ...],
) -> None:
    """Tell one seeded or saved game, move by move."""
    from generator.app.commands.replay import replay, replay_saved
    from generator.play.playing import load_playable, match_for, prepare_bots

    sources = map(click.get_current_context().get_parameter_source, ("players", "seed", "number", "bots"))
    if saved and ParameterSource.COMMANDLINE in sources:
        raise click.UsageError(
            "A saved game has its own players and seed. Leave out --players, --seed, --game and --bots."
        )
    with running() as run:
        if loaded := load_playable(run.one_game(game), settings, run.report):
            if saved:
                lines = replay_saved(loaded, saved)
            else:
                match = match_for(loaded, players, bots, seed)
                with progress_bar(loaded.game.folder.root.resolve().name) as progress:
                    prepare_bots(loaded, match.players, match.seating(number), progress)
                lines = replay(loaded, match, number)
            run.results += map(plain, lines)
