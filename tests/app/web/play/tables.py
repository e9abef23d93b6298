"""The page of `play`, asked as its script asks it."""

import json
from random import Random

from generator.app.web.play.page import PlayPage
from generator.app.web.routes import Request

SHORT_RACE = "track.length=20"


class Visitor:
    def __init__(self, table, seats, seed):
        self.table, self.shown = table, {"moment": None}
        self.ask("/new", seats=seats, seed=seed)

    def post(self, address, **sent):
        answer = self.table.routes.actions[address]
        return answer(Request(address, body=json.dumps({"moment": self.shown["moment"], **sent}).encode())).body

    def ask(self, address, **sent):
        self.shown = json.loads(self.post(address, **sent))
        self.table.table.bots.resting.wait()
        self.shown = json.loads(self.post("/look"))
        return self.game

    @property
    def game(self):
        return self.shown["game"]

    @property
    def sitting(self):
        return self.table.screen.sitting

    def move(self, label):
        return self.ask("/move", move=[move["label"] for move in self.game["moves"]].index(label))

    def sent(self):
        """Every byte of a fresh look, less the random word that marks the moment."""
        return self.post("/look").replace(self.shown["moment"].encode(), b"")

    def take_the_screen(self):
        while self.game["next"]:
            self.ask("/hand-over")

    def play_out(self, luck):
        """Gives each moment at which a person may move, and then makes any move."""
        while not self.game.get("result"):
            self.take_the_screen()
            yield self.game
            self.ask("/move", move=luck.randrange(len(self.game["moves"])))


def opened(folder, settings=()):
    """As the command opens it, so that its games are kept."""
    table = PlayPage(folder, settings, {}, kept_by="play")
    table.refresh()
    return table


def played(table, seats=("", "random")):
    visitor = Visitor(table, seats, 1)
    list(visitor.play_out(Random(1)))
    return visitor
