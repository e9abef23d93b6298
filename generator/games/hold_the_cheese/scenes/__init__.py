"""The race as one player sees it in `play`."""

from collections.abc import Sequence
from functools import partial

from generator.games.hold_the_cheese.figures.pieces import Pieces
from generator.games.hold_the_cheese.rules.events import Event
from generator.games.hold_the_cheese.rules.race import Race
from generator.games.hold_the_cheese.rules.setup import Setup
from generator.games.hold_the_cheese.rules.story import Story
from generator.games.hold_the_cheese.scenes.account import account, scores
from generator.games.hold_the_cheese.scenes.hillside import Hillside
from generator.games.hold_the_cheese.scenes.offers import offers
from generator.games.hold_the_cheese.scenes.rows import card_rows
from generator.games.hold_the_cheese.scenes.words import Words
from generator.plugin import Game
from generator.plugin.drawing import Easel, Scene, Scenes


def scenes(game: Game, setup: Setup, easel: Easel) -> Scenes:
    pieces = Pieces(game, setup, easel)
    hillside, rows = Hillside(pieces), setup.track.rows

    def scene(race: Race, events: Sequence[Event], player: int, seats: Sequence[str] = ()) -> Scene:
        words, story = Words(setup, rows, game, seats), Story(setup, rows, game, seats)
        table, me = race.table, race.table.racers[player]
        is_asked = not race.over and race.player == player
        # At the table hands are built all at once, so nobody may see another's until all are done.
        is_building = bool(race.hidden.building)
        prompt, moves = offers(words, hillside, table, me, race.actions) if is_asked else ("", [])
        return Scene(
            prompt=prompt,
            moves=moves,
            rows=list(card_rows(words, pieces, table, me, is_asked, is_building)),
            account=list(account(words, story, events, player, is_building)),
            pieces=list(hillside.pieces(table)),
            focus=hillside.around(me.space, moves),
            scores=scores(words, table),
            is_open=not is_building,
        )

    usual = Words(setup, rows, game)
    names = [usual.racer(seat) for seat in range(len(setup.racers))]
    goal = usual.say("Score the most points: finish early, hold the Cheese as you do, and take no Injury on the way.")
    aids = [aid] if (aid := pieces.first_of("player-aids")) else []
    return Scenes(scene, hillside.board(), names, goal, aids, lambda seats: partial(scene, seats=seats))
