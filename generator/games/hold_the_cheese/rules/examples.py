"""Playing the entries of `examples.yaml`. An example is part of one round, and stops short of its End."""

from collections.abc import Iterator, Sequence

from generator.games.hold_the_cheese.rules.decks import in_order
from generator.games.hold_the_cheese.rules.events import Event
from generator.games.hold_the_cheese.rules.example_schema import CheeseStart, Example, ObstacleStart, RacerStart
from generator.games.hold_the_cheese.rules.hill import Hill
from generator.games.hold_the_cheese.rules.position import Position, position_of
from generator.games.hold_the_cheese.rules.race import FaceDown, Race, build_hands, run_round
from generator.games.hold_the_cheese.rules.setup import Card, Setup
from generator.games.hold_the_cheese.rules.story import Story
from generator.games.hold_the_cheese.rules.table import CheesePiece, Table
from generator.plugin import Fault, PlayedExample, Script, Stacked, captioned, counted, follow, listing

Path = tuple[str | int, ...]


def play_examples(setup: Setup) -> list[PlayedExample[Position, Event]]:
    return [play_example(setup, example) for example in setup.examples]


def play_example(setup: Setup, example: Example) -> PlayedExample[Position, Event]:
    track, events = (example.track or setup.track).at_length(), list[Event]()
    table = Table(setup, Hill(track), min(len(example.racers), len(setup.racers)), events)
    stage = _Stage(setup, example, table)
    before = position_of(setup, track, table)
    story = Story(setup, track.rows)
    stopped = next(iter(stage.faults), None)
    if not stopped:
        race = Race(table, stage.hidden, stage.script())
        stopped = follow(race, example.decisions, story.name)
        if not (stopped or race.over) and table.asking not in ("build", "fix", "card"):
            options = listing(f"'{action}'" for action in race.actions)
            stopped = Fault(("decisions",), f"{story.name(race.player)} has still to choose from: {options}.")
    after = position_of(setup, track, table)
    return PlayedExample(
        id=example.id,
        title=example.title,
        before=before,
        after=after,
        events=tuple(events),
        caption=captioned(story.of_example(before, events), stopped),
        stopped=stopped,
        surprises=() if stopped else tuple(_surprises(example, after, table.cheese)),
    )


class _Stage:
    """Lays out an example's position. What can't be laid out is left off, and is a fault."""

    def __init__(self, setup: Setup, example: Example, table: Table) -> None:
        self._table, self.faults = table, list[Fault]()
        self.hidden = FaceDown(Stacked(), [], [])
        table.stock_bonus(list(setup.bonus))
        if len(example.racers) > len(setup.racers):
            self.faults.append(Fault(("racers",), f"The game has only {counted(len(setup.racers), 'racer')}."))
        for racer, entrant, given in zip(table.racers, setup.racers, example.racers, strict=False):
            path, cards = ("racers", racer.seat), (*entrant.deck, *setup.bonus, setup.injury)
            self._on_track(given, path, first_row=0)
            racer.lane, racer.row = min(given.lane, table.hill.lanes), min(given.row, table.hill.rows)
            racer.speed, racer.may_fix = given.speed, given.may_fix
            racer.hand = self._cards(given.hand, cards, (*path, "hand"))
            racer.discards = self._cards(given.discards, cards, (*path, "discards"))
            pile = self._cards(given.draw_pile, cards, (*path, "draw_pile"))[::-1]
            self.hidden.piles.append(pile)
            racer.unseen = [in_order(pile)] if pile else []
            racer.injuries = sum(card.injury for card in (*racer.hand, *racer.discards, *pile))
            if any(card.injury for card in racer.hand[:-1]):
                self.faults.append(Fault((*path, "hand"), "An Injury can only be the last card of a hand."))
            if given.holds_cheese:
                if table.cheese.holder or example.cheese:
                    self.faults.append(Fault((*path, "holds_cheese"), "The Cheese can't be in two places."))
                table.cheese.holder = racer
        for number, obstacle in enumerate(example.obstacles):
            if self._on_track(obstacle, ("obstacles", number)):
                if table.obstacles[obstacle.lane][obstacle.row]:
                    self.faults.append(Fault(("obstacles", number), "A space can hold only one obstacle."))
                table.obstacles[obstacle.lane][obstacle.row] = obstacle.kind
        if example.cheese and self._on_track(example.cheese, ("cheese",)):
            table.cheese = CheesePiece(example.cheese.lane, example.cheese.row, loose=True)
            self.hidden.cheese_pile = self._cards(example.cheese.cards, setup.cheese_roll, ("cheese", "cards"))[::-1]
            table.cheese.unseen = in_order(self.hidden.cheese_pile)

    def script(self) -> Script:
        racers = self._table.racers
        if any(self.hidden.piles) and not any(racer.hand for racer in racers):
            yield from build_hands(self._table, self.hidden)
        yield from run_round(self._table, self.hidden)

    def _on_track(self, thing: RacerStart | ObstacleStart | CheeseStart, path: Path, first_row: int = 1) -> bool:
        hill = self._table.hill
        fits = thing.lane <= hill.lanes and first_row <= thing.row <= hill.rows
        if not fits:
            self.faults.append(Fault(path, f"Lane {thing.lane}, row {thing.row} is not a space on its track."))
        return fits

    def _cards(self, words: Sequence[str], cards: Sequence[Card], path: Path) -> list[Card]:
        known: dict[str, Card] = {}
        for card in cards:
            known.setdefault("injury" if card.injury else card.ability or str(card.steps), card)
        names = listing(known, most=20)
        known = {card.key: card for card in cards} | known
        for number, word in enumerate(words):
            if word.lower() not in known:
                self.faults.append(Fault((*path, number), f"The game has no '{word}' card here, only: {names}."))
        return [known[word.lower()] for word in words if word.lower() in known]


def _surprises(example: Example, after: Position, cheese: CheesePiece) -> Iterator[Fault]:
    expected = example.expect
    if len(expected.racers) > len(after.racers):
        yield Fault(("expect", "racers"), f"It has only {counted(len(after.racers), 'racer')}.")
    subjects: list[tuple[Path, str, object, dict[str, object]]] = [
        (("racers", seat), racer.name, racer, ending.model_dump(exclude_none=True))
        for seat, (racer, ending) in enumerate(zip(after.racers, expected.racers, strict=False))
    ]
    if expected.cheese:
        subjects.append((("cheese",), "The Cheese", cheese, expected.cheese.model_dump(exclude_none=True)))
    for path, name, subject, written in subjects:
        for key, value in written.items():
            if (found := getattr(subject, key)) != value:
                yield Fault(("expect", *path, key), f"{name} ends with " + f"{key}: {found}, not {value}.".lower())
