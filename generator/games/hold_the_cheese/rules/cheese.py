"""The loose Cheese rolls down its lane."""

from collections.abc import Iterator

from generator.games.hold_the_cheese.rules.hill import Space
from generator.games.hold_the_cheese.rules.setup import Card
from generator.games.hold_the_cheese.rules.table import Table

_HOW = {"steps": "step", "forward": "step", "slide": "slide", "skip": "skip"}


def cheese_route(table: Table, row: int, steps: int) -> Iterator[tuple[str, int]]:
    """How it reaches each row that it enters from this one. A row past the last ends the route."""
    obstacles = table.obstacles[table.cheese.lane]
    agenda = [("steps", steps)]
    while agenda:
        word, amount = agenda.pop()
        if not amount:
            continue
        row += amount if word == "skip" else 1
        yield _HOW[word], row
        if row > table.hill.rows:
            return
        if word != "skip" and amount > 1:
            agenda.append((word, amount - 1))
        if obstacles[row]:
            agenda += [(act.word, act.amount) for act in reversed(table.hazards[obstacles[row]].on_cheese)]


def roll_cheese(table: Table, card: Card) -> None:
    cheese, last = table.cheese, table.hill.rows
    table.note("play", None, "steps", cards=(card,))
    for how, row in cheese_route(table, cheese.row, card.steps):
        waits = row > last and table.rules.cheese.at_bottom == "waits" and not table.finishers
        start, cheese.row = cheese.row, min(row, last if waits else last + 1)
        if table.log is not None and cheese.row != start:
            obstacle = table.obstacles[cheese.lane][cheese.row]
            felt = obstacle if obstacle and table.hazards[obstacle].on_cheese else ""
            table.note("move", None, how, start=Space(cheese.lane, start), end=cheese.space, obstacle=felt)
        if row > last:
            cheese.loose, cheese.gone = waits, not waits
            table.note("wait" if waits else "gone", None, end=cheese.space)
