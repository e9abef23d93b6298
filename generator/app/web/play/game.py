"""One game at the table: its sitting, who holds each seat, and their screens."""

import secrets
import time
from dataclasses import dataclass, field

from generator.app.web.play.screen import Screen
from generator.app.web.play.seating import is_person
from generator.app.web.play.stage import Stage
from generator.play.sitting import PERSON, Sitting


def players_of(occupants: list[str]) -> list[str]:
    """As a sitting knows them."""
    return [PERSON if is_person(occupant) else occupant for occupant in occupants]


@dataclass(eq=False)
class Game:
    stage: Stage
    """It keeps its own, if the rules change."""
    sitting: Sitting
    occupants: list[str]
    is_seed_known: bool
    """A seed gives away every hand, so one that nobody typed is kept back until the end."""
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    started: float = field(default_factory=time.time)
    seconds: float = 0
    """How long it has been played for."""
    _screens: dict[str, Screen] = field(default_factory=dict)

    @property
    def has_guests(self) -> bool:
        return any(is_person(occupant) and occupant != PERSON for occupant in self.occupants)

    def screen_of(self, person: str) -> Screen:
        if person not in self._screens:
            own = [seat for seat, occupant in enumerate(self.occupants) if occupant == person]
            self._screens[person] = Screen(self.stage, self.sitting, own)
        return self._screens[person]

    def changed(self, was_undone: bool = False) -> None:
        for screen in self._screens.values():
            screen.forget(was_undone)

    def restage(self, stage: Stage) -> None:
        """With new art for the same rules."""
        self.stage = stage
        for screen in self._screens.values():
            screen.stage = stage
        self.changed()

    def hand_to(self, seat: int, occupant: str, name: str) -> None:
        """A bot plays on under the name that the seat had, so that the account still reads true."""
        for person in (self.occupants[seat], occupant, *[PERSON] * (not self.sitting.people)):
            self._screens.pop(person, None)
        self.occupants[seat] = occupant
        self.sitting.names[seat] = name or self.sitting.names[seat]
        self.sitting.hand_to(seat, players_of([occupant])[0])
