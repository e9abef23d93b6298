"""A tiny engine with no log, examples or `redeal`."""

from pydantic import ConfigDict, Field

from generator.plugin import Engine, Metric, Play, Result, Schema, Scripted, played_items, read_settings, validate


class Rules(Schema):
    goal: int = Field(ge=1, le=100)
    """How far it is to the finish."""
    max_turns: int = Field(ge=1, le=1000)
    """A game that lasts this long counts as stalled."""


class Settings(Schema):
    rules: Rules


class Card(Schema):
    model_config = ConfigDict(extra="ignore")
    value: int = Field(ge=0, le=9)


def read(game, report):
    settings = read_settings(Settings, game.tree, report)
    items = played_items(game, "cards", report) or []
    cards = [validate(Card, item.fields, report) for item in items for _ in range(item.copies)]
    if len(cards) < 2:
        report.error("too-few-cards", game.place("sets", "cards"), "Dash needs two cards.", "Add some.")
    if settings is None or len(cards) < 2 or None in cards:
        return None
    return settings.rules, [card.value for card in cards]


class Dash(Scripted):
    def __init__(self, setup, players, chance, log):
        self.rules, self.deck = setup
        self.distances, self.turns = [0] * players, 0
        super().__init__(self.race(chance))

    def race(self, chance):
        while max(self.distances) < self.rules.goal and self.turns < self.rules.max_turns:
            player = self.turns % len(self.distances)
            moves = {f"move {value}": value for value in sorted(chance.sample(self.deck, 2))}
            choice = yield player, list(moves)
            self.distances[player] += moves[choice]
            self.turns += 1

    def view(self, player):
        return tuple(self.distances)

    def result(self):
        winners = tuple(seat for seat, far in enumerate(self.distances) if far >= self.rules.goal)
        return Result(winners=winners, stalled=not winners, metrics={"turns": self.turns})


def greedy(setup, chance):
    return lambda view, actions: actions[-1]


ENGINE = Engine(
    schema=Settings,
    read=read,
    play=Play(start=Dash, metrics=(Metric("turns", "Turns in a game"),), bots={"greedy": greedy}),
    stall_limit=("rules", "max_turns"),
)
