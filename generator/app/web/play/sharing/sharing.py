"""Opening the table to guests, and closing it again."""

import secrets
import threading
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

import segno

from generator.app.web.play.seating import Guest, is_person, new_secret
from generator.app.web.play.sharing.address import EVERYWHERE, listening_for_guests, network_address
from generator.app.web.play.sharing.door import Door
from generator.app.web.play.table import Table
from generator.app.web.play.window import MOST_BYTES, Sent, Window, number_in
from generator.app.web.routes import Refusal, Request, Resource, as_json
from generator.app.web.server import Listener

_MOST_CONNECTIONS = 500


class Sharing:
    def __init__(self, table: Table, host: str | None, tell_host: Callable[[], None]) -> None:
        self._table, self._host, self._tell_host = table, host, tell_host
        self._switching, self._running = threading.Lock(), ExitStack()
        self.url = self._code = ""
        """Empty while nothing is listening."""
        self._porch = Window(table, None)
        self._porch.routes.post("/join", self._join, MOST_BYTES)
        self._windows = {guest.id: self._window_of(guest) for guest in table.seating.guests}
        table.watchers.append(self._catch_up)

    def open(self) -> None:
        with self._switching:
            if self.url:
                return
            seating, address = self._table.seating, self._host or network_address()
            shown_address = network_address() if address == EVERYWHERE else address
            listener = listening_for_guests(address, seating.port)
            with self._table.changing():
                seating.port = listener.getsockname()[1]
                self._door = Door(seating.port, self._window_for, self._table.language.say)
                self.url = f"http://{shown_address}:{seating.port}/?secret={seating.invitation}"
                self._code = segno.make(self.url, micro=False).svg_data_uri(light="white", omitsize=True)
            self._running.enter_context(Listener(listener, self._door, _MOST_CONNECTIONS))

    def close(self) -> None:
        """Guests keep their seats, for when it opens again."""
        with self._switching:
            self._running.close()
            self.url = self._code = ""

    def end(self) -> None:
        """No secret that has been given out works again."""
        self.close()
        with self._table.changing():
            for guest in self._table.seating.guests:
                self._table.dismiss(guest.id)
            self._table.seating.invitation = new_secret()

    def shown(self) -> Sent:
        """For the host."""
        guests = [
            {"id": guest.id, "name": guest.name, "isAway": not self._windows[guest.id].routes.news.tabs}
            for guest in self._table.seating.guests
        ]
        return {"url": self.url, "code": self._code, "guests": guests}

    def _window_for(self, secret: str) -> Window | None:
        seating, given = self._table.seating, secret.encode(errors="replace")
        for guest in seating.guests:
            if secrets.compare_digest(given, guest.secret.encode()):
                return self._windows.get(guest.id)
        return self._porch if secrets.compare_digest(given, seating.invitation.encode()) else None

    def _window_of(self, guest: Guest) -> Window:
        window = Window(self._table, guest.id)
        window.on("/sit", partial(self._sit, guest))
        window.routes.news.when_tabs_change = self._tell_host
        return window

    def _catch_up(self) -> None:
        for guest_id, window in list(self._windows.items()):
            if not self._table.seating.name_of(guest_id):
                self._windows.pop(guest_id).routes.changed()
            else:
                window.catch_up()
        self._porch.catch_up()

    def _join(self, request: Request) -> Resource:
        table = self._table
        with table.changing():
            guest = table.seating.welcome(request.json().get("name"), table.language.say)
            self._windows[guest.id] = self._window_of(guest)
            table.seating.find_seat(guest, table.counts, table.usual_bot)
        return as_json({})._replace(headers=self._door.cookie(guest.secret))

    def _sit(self, guest: Guest, sent: Sent) -> None:
        """For the next game. Only the host moves people during one, since a seat comes with its secrets."""
        seating, say = self._table.seating, self._table.language.say
        seat = number_in(sent, "seat", len(seating.seats))
        if is_person(seating.seats[seat]):
            raise Refusal(say("Somebody has just taken that seat."))
        seating.seat(seat, guest.id, self._table.usual_bot)
