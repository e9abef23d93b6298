"""The host's page. Only it can seat people, start a game, undo and share."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import nullcontext
from pathlib import Path

from generator.app.commands.played_games import results_folder
from generator.app.web.play.bots import ProgressBar
from generator.app.web.play.keeping import place_for
from generator.app.web.play.results import Results
from generator.app.web.play.screen import Screen
from generator.app.web.play.sharing.sharing import Sharing
from generator.app.web.play.stage import Stage
from generator.app.web.play.table import Table
from generator.app.web.play.window import Sent, Window, number_in
from generator.app.web.routes import Refusal, Request, Resource, as_json
from generator.app.web.serve import surviving
from generator.base.diagnostics import Report
from generator.kit.composing import compose_loaded, load_in, quietly
from generator.play.saved_games import saved_bytes
from generator.play.sitting import PERSON
from generator.printing.sheets.options import PrintOptions

_MOST_ERRORS = 5


class PlayPage(Window):
    def __init__(
        self,
        folder: Path,
        settings: Sequence[str],
        printing: Mapping[str, str],
        progress_bar: ProgressBar = lambda title: nullcontext(quietly),
        kept_by: str = "",
        host: str | None = None,
    ) -> None:
        """The command that it is `kept_by` finds the table as it left it. `host` is where guests would come."""
        super().__init__(Table(place_for(kept_by, folder, settings) if kept_by else None, progress_bar), PERSON)
        self.folder, self._settings = folder, settings
        self._options = PrintOptions(language=printing.get("language"))  # The art is always in full colour.
        self._errors: list[dict[str, str]] = []
        if kept_by:
            self.table.results = Results(results_folder(folder), settings, self.table.seating)
        self.sharing = Sharing(self.table, host, self.routes.changed)
        self.table.watchers.append(self.catch_up)
        self.on("/new", lambda sent: self.table.start(sent.get("seats", self.table.seating.seats), sent.get("seed")))
        self.on("/count", self._count)
        self.on("/seat", self._seat)
        self.on("/hand-to", self._hand_to)
        self.on("/hand-over", lambda sent: self.current(sent).hand_over())
        self.on("/undo", self._undo)
        self.on("/dismiss", self._dismiss)
        self.routes.post("/share", self._share)
        self.routes.post("/saved", self._saved)

    def refresh(self, saved: Collection[Path] = ()) -> None:
        report = Report()
        with self.table.changing():
            with surviving(report):
                loaded = load_in(self._options.language, self.folder, self._settings, report)
                # A part that can't be drawn stops a build, but changes no rule.
                if loaded and not report.has_errors:
                    self.table.take(Stage(compose_loaded(loaded, report), self._options))
            self._errors = [each.as_json() for each in report if each.severity == "error"][:_MOST_ERRORS]

    def close(self) -> None:
        self.sharing.close()
        self.table.close()

    @property
    def screen(self) -> Screen | None:
        return self.table.game.screen_of(PERSON) if self.table.game else None

    def shown(self) -> Sent:
        table, game = self.table, self.table.game
        host = {
            "settings": self._settings,
            "errors": self._errors,
            "counts": table.counts,
            "bots": table.bot_names,
            "hasOldRules": bool(game and game.stage is not table.stage),
            "isPutAside": bool(table.stage and table.put_aside),
            "isUnkept": table.is_unkept,
            "seed": game.sitting.seed if game and (game.is_seed_known or game.sitting.over) else None,
            "seats": self.seats(game.occupants) if game else [],
            "canUndo": bool(game and game.sitting.can_undo),
            # With other people playing, it would tell them that a bot has been asked something.
            "isThinking": bool(game and len(game.sitting.people) < 2 and game.sitting.thought()),
        }
        return super().shown() | {"host": host | self.sharing.shown()}

    def _count(self, sent: Sent) -> None:
        if type(count := sent.get("count")) is not int or count not in self.table.counts:
            raise Refusal("The game can't be played by that many.")
        self.table.seating.resize(count, self.table.usual_bot)

    def _seat(self, sent: Sent) -> None:
        table = self.table
        seat = number_in(sent, "seat", len(table.seating.seats))
        table.seating.seat(seat, table.check_occupant(sent.get("occupant"), []), table.usual_bot)

    def _hand_to(self, sent: Sent) -> None:
        occupants = self.table.game.occupants if self.table.game else []
        seat = number_in(sent, "seat", len(occupants))
        self.table.hand_to(seat, self.table.check_occupant(sent.get("occupant"), occupants))

    def _undo(self, sent: Sent) -> None:
        self.current(sent)
        self.table.undo()

    def _dismiss(self, sent: Sent) -> None:
        if self.table.seating.name_of(guest_id := str(sent.get("guest"))):
            self.table.dismiss(guest_id)

    def _share(self, request: Request) -> Resource:
        if request.json().get("isOn"):
            self.sharing.open()
        else:
            self.sharing.end()
        return self._look(request)

    def _saved(self, request: Request) -> Resource:
        with self.table.lock:
            screen = self.current(request.json())
            if not screen.sitting.over:
                raise Refusal("A game can be saved once it is over. Until then, the file would give away its secrets.")
            text = saved_bytes(screen.stage.as_written, self._settings, screen.sitting).decode()
            return as_json({"name": f"{self.folder.name}-{screen.sitting.seed}.json", "text": text})
