"""Who has come, and where they will sit in the next game."""

import secrets
from dataclasses import dataclass, field

from generator.app.web.routes import Refusal
from generator.base.language.phrasebook import Say
from generator.play.sitting import PERSON

_GUEST = "guest:"
MOST_GUESTS = 30
LONGEST_NAME = 20


def new_secret() -> str:
    return secrets.token_urlsafe(16)


def is_person(occupant: str) -> bool:
    """A seat's occupant is PERSON for somebody at the host's screen, a guest's id, or a bot's name."""
    return occupant == PERSON or occupant.startswith(_GUEST)


@dataclass(frozen=True)
class Guest:
    name: str
    id: str = field(default_factory=lambda: _GUEST + secrets.token_hex(4))
    secret: str = field(default_factory=new_secret)


@dataclass
class Seating:
    seats: list[str] = field(default_factory=list)
    guests: list[Guest] = field(default_factory=list)
    invitation: str = field(default_factory=new_secret)
    port: int = 0
    """Where guests last found the table."""

    def name_of(self, occupant: str) -> str:
        return next((guest.name for guest in self.guests if guest.id == occupant), "")

    def welcome(self, typed: object, say: Say) -> Guest:
        # In the account, a line that starts with # is a heading.
        name = " ".join(typed.split()).lstrip("# ") if isinstance(typed, str) else ""
        if not 0 < len(name) <= LONGEST_NAME or not name.replace("\u200d", "").replace("\u200c", "").isprintable():
            raise Refusal(say("Type a name of up to {number} letters.", number=LONGEST_NAME))
        if name.casefold() in (guest.name.casefold() for guest in self.guests):
            raise Refusal(say("Somebody here has that name. Choose another."))
        if len(self.guests) >= MOST_GUESTS:
            raise Refusal(say("The table is full."))
        self.guests.append(Guest(name))
        return self.guests[-1]

    def find_seat(self, guest: Guest, counts: list[int], bot: str) -> None:
        """A bot's, or a new one if the game has room."""
        larger = [count for count in counts if count > len(self.seats)]
        if all(map(is_person, self.seats)) and larger:
            self.resize(min(larger), bot)
        free = [seat for seat, occupant in enumerate(self.seats) if not is_person(occupant)]
        if free:
            self.seats[free[0]] = guest.id

    def seat(self, seat: int, occupant: str, bot: str) -> None:
        """A guest has one seat, so the bot takes any other."""
        if occupant.startswith(_GUEST):
            self.unseat(occupant, bot)
        self.seats[seat] = occupant

    def unseat(self, guest_id: str, bot: str) -> None:
        self.seats = [bot if occupant == guest_id else occupant for occupant in self.seats]

    def resize(self, count: int, bot: str) -> None:
        """Bots leave first."""
        while len(self.seats) > count:
            del self.seats[max(range(len(self.seats)), key=lambda seat: (not is_person(self.seats[seat]), seat))]
        self.seats += [bot] * (count - len(self.seats))
