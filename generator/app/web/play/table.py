"""All that the screens share. Hold its lock to read it, and use `changing` to change it."""

import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from generator.app.web.play.bots import Bots, ProgressBar
from generator.app.web.play.game import Game, players_of
from generator.app.web.play.keeping import Kept, KeptGame, keep, read_kept
from generator.app.web.play.results import Results
from generator.app.web.play.seating import is_person
from generator.app.web.play.stage import Stage
from generator.app.web.routes import Refusal
from generator.base.language.phrasebook import ENGLISH, Language
from generator.play.playing import bot_names, match_for
from generator.play.sitting import PERSON, Sitting

_SEEDS = range(10**15)  # JavaScript holds these exactly.
_FRESH_SEEDS = range(10**14, 10**15)  # Too many to try, for one who has seen their own hand.
_QUICK_BOTS_SECONDS = 0.1  # Bots that answer within this are shown together with the move that they answer.


class Table:
    def __init__(self, kept_at: Path | None, progress_bar: ProgressBar) -> None:
        self.lock, self._kept_at, self._progress_bar = threading.RLock(), kept_at, progress_bar
        kept = read_kept(kept_at)
        self.seating, self.put_aside = kept.seating, kept.game
        """A game from before a restart waits there until the rules are those that it was played by."""
        self.stage: Stage | None = None
        """The last whose rules were sound."""
        self.counts: list[int] = []
        self.bot_names: list[str] = []
        self.usual_bot = ""
        self.game: Game | None = None
        self.bots: Bots | None = None
        self.notices: dict[str, str] = {}
        """What each person is being told, until their next move."""
        self.is_unkept = False
        self.watchers: list[Callable[[], None]] = []
        self.results = Results(None, (), self.seating)
        self._was_over = False

    @property
    def language(self) -> Language:
        return self.stage.loaded.game.language if self.stage else ENGLISH

    @contextmanager
    def changing(self) -> Iterator[None]:
        with self.lock:
            yield
            if bots := self.bots:
                bots.wake()
            self._changed()
            self._keep()
        if bots:
            bots.resting.wait(_QUICK_BOTS_SECONDS)

    def take(self, stage: Stage) -> None:
        usual = match_for(stage.loaded, None, (), 1)
        self.results.note_rules(stage)
        self.stage, self.counts = stage, list(stage.loaded.game.player_counts)
        self.bot_names, self.usual_bot = bot_names(stage.loaded, usual.players), usual.seating(1)[-1]
        seats = self.seating.seats or [PERSON, *usual.seating(1)[1:]]
        self.seating.seats = [each if self._is_known(each) else self.usual_bot for each in seats]
        self.seating.resize(min(self.counts, key=lambda count: abs(count - len(seats))), self.usual_bot)
        if self.game and self.game.stage.rules == stage.rules:
            self.game.restage(stage)
        elif self.put_aside and self.put_aside.rules == stage.rules:
            self._begin(self.put_aside.restored(stage), is_resumed=True)

    def start(self, seats: object, seed: object) -> None:
        if (stage := self.stage) is None:
            raise Refusal("The game can be played once its errors are mended.")
        if not isinstance(seats, list):
            raise Refusal("Say who sits in each seat.")
        for seat, occupant in enumerate(seats):
            self.check_occupant(occupant, seats[:seat])
        is_typed = seed is not None
        seed = seed if is_typed else secrets.choice(_FRESH_SEEDS)
        if type(seed) is not int or seed not in _SEEDS:
            raise Refusal("A seed is a whole number of up to 15 digits. Leave it empty for a fresh deal.")
        match_for(stage.loaded, len(seats), [each for each in seats if not is_person(each)], seed)
        sitting = Sitting(stage.play, stage.loaded.setup, players_of(seats), seed, bots_wait=True)
        sitting.names = [self.seating.name_of(occupant) for occupant in seats]
        self.seating.seats = list(seats)
        self._begin(Game(stage, sitting, list(seats), is_typed))

    def check_occupant(self, occupant: object, seated: list[str]) -> str:
        if not isinstance(occupant, str) or not self._is_known(occupant):
            raise Refusal("Give each seat to a person, to a guest who has joined, or to one of the bots.")
        if occupant in seated and (name := self.seating.name_of(occupant)):
            raise Refusal(self.language.say("{name} has a seat already.", name=name))
        return occupant

    def undo(self) -> None:
        if self.game and self.game.sitting.can_undo:
            self.game.sitting.undo()
            self.game.changed(was_undone=True)
            self._tell_everyone(self.language.say("The host took back the last move."))

    def hand_to(self, seat: int, occupant: str) -> None:
        """In the game in progress."""
        assert self.game
        say, name = self.language.say, self.seating.name_of(occupant)
        before = self.game.stage.names(self.game.sitting.names)[seat]
        if not is_person(occupant):
            self._tell_everyone(say("A bot now plays for {player}.", player=before))
        else:
            self._tell_everyone(say("{name} now plays for {player}.", name=name or say("The host"), player=before))
        self.game.hand_to(seat, occupant, name)

    def dismiss(self, guest_id: str) -> None:
        if self.game and guest_id in self.game.occupants:
            self.hand_to(self.game.occupants.index(guest_id), self.usual_bot)
        self.seating.unseat(guest_id, self.usual_bot)
        self.seating.guests = [guest for guest in self.seating.guests if guest.id != guest_id]

    def close(self) -> None:
        with self.lock:
            self._kept_at = None
            if self.bots:
                self.bots.dismiss()

    def _is_known(self, occupant: str) -> bool:
        return occupant in (PERSON, *self.bot_names) or bool(self.seating.name_of(occupant))

    def _tell_everyone(self, notice: str) -> None:
        if self.game and self.game.has_guests:
            self.notices = dict.fromkeys([PERSON, *(guest.id for guest in self.seating.guests)], notice)

    def _begin(self, game: Game, is_resumed: bool = False) -> None:
        if self.bots:
            self.bots.dismiss()
        self.put_aside, self.notices, self._was_over = None, {}, is_resumed and game.sitting.over
        if not self._was_over or game.has_guests:
            self.game, self.bots = game, Bots(game, self.lock, self._bots_moved, self._progress_bar)

    def _bots_moved(self) -> None:
        self._changed()
        if self.bots and self.bots.resting.is_set():
            self._keep()

    def _changed(self) -> None:
        if game := self.game:
            game.changed()
            was_over, self._was_over = self._was_over, game.sitting.over
            is_learning = bool(self.bots and self.bots.learnt is not None)
            self.results.time(game, is_playing=not (game.sitting.over or is_learning))
            if game.sitting.over and not was_over:
                self.results.keep(game)
        for watcher in self.watchers:
            watcher()

    def _keep(self) -> None:
        game = KeptGame.of(self.game) if self.game and self._kept_at else self.put_aside
        try:
            if self._kept_at:
                keep(self._kept_at, Kept(seating=self.seating, game=game))
            self.is_unkept = False
        except OSError:
            self.is_unkept = True
