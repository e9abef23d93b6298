import json

import click

from generator.app.cli import options
from generator.app.cli.messages import plain
from generator.app.cli.run import running


@click.command("odds")
@options.game
@click.argument("name", required=False, metavar="[SET]")
@click.option("--draw", type=click.IntRange(min=1), metavar="N", help="How many cards are drawn. [default: 1]")
@click.option(
    "--where",
    "conditions",
    multiple=True,
    metavar="CONDITION",
    help="Which cards count, as in \"type == 'Land'\". Given again, all must hold.",
)
@click.option("--owner", metavar="ID", help="Whose deck, in a set with for_each.")
@click.option("--players", type=int, metavar="N", help="Only the cards in play with this many players.")
@options.settings
@options.as_json
def command(
    game: str | None,
    name: str | None,
    draw: int | None,
    conditions: tuple[str, ...],
    owner: str | None,
    players: int | None,
    settings: tuple[str, ...],
    as_json: bool,
) -> None:
    """Give the exact chances of a hand, or chart what each set holds."""
    from generator.app.commands.odds import OddsQuestion, all_of, census, chances, in_play
    from generator.content.load import load_game
    from generator.content.quoting.steps import game_budget
    from generator.play.engine.installed import engine_keys, engine_stand_ins
    from generator.play.loading import in_words
    from generator.playtest.reports.odds_text import census_json, census_lines, odds_json, odds_lines

    with running() as run:
        # The game's own checks aren't run, since this is how a designer finds what would pass one.
        with game_budget():
            loaded = load_game(
                run.one_game(game), run.report, settings, engine_keys, engine_stand_ins, in_words=in_words
            )
        if loaded is None or run.report.has_errors:
            return
        if players is not None and (loaded := in_play(loaded, players, run.report)) is None:
            return
        where = all_of(conditions)
        asked = OddsQuestion(name, where, draw, owner)
        if where is not None:
            odds = chances(loaded, asked, run.report)
            run.results += [json.dumps(odds_json(odds), indent=2)] if as_json else map(plain, odds_lines(odds, where))
            return
        sets = census(loaded, asked, run.report)
        lines = [line for each in sets for line in ("", *census_lines(each))][1:]
        run.results += [json.dumps(census_json(sets), indent=2)] if as_json else map(plain, lines)
