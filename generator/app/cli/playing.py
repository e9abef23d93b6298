"""Options that `simulate` and `replay` share."""

import click


def _names(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(" ".join(given).replace(",", " ").split())


players = click.option("--players", type=int, metavar="N", help="How many play. [default: 4, or the nearest allowed]")
seed = click.option("--seed", type=int, default=1, metavar="N", help="The same seed gives the same games. [default: 1]")
bots = click.option(
    "--bots",
    multiple=True,
    callback=_names,
    metavar="A,B",
    help="The bots, which move round one seat each game. [default: expert, or the engine's own mix]",
)
