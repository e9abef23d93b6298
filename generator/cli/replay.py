import click

from generator.cli import options, playing
from generator.cli.messages import plain
from generator.cli.run import running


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
@options.settings
def command(
    game: str | None, players: int | None, seed: int, number: int, bots: tuple[str, ...], settings: tuple[str, ...]
) -> None:
    """Tell one seeded game, move by move."""
    from generator.commands.replay import replay
    from generator.pipeline.playing import load_playable, match_for

    with running() as run:
        if loaded := load_playable(run.one_game(game), settings, run.report):
            run.results += map(plain, replay(loaded, match_for(loaded, players, bots, seed), number))
