"""A game, one step at a time. It is played from its start for each request, so it can go back and follow an edit."""

from contextlib import suppress
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from generator.app.web.edit.reading import Reading
from generator.app.web.edit.shown_messages import shown_messages
from generator.app.web.routes import Refusal
from generator.base.diagnostics import Report
from generator.play.chance import Chance
from generator.play.rules.checking.written import is_choice
from generator.play.rules.compiling.program import program_for
from generator.play.rules.model import Step
from generator.play.rules.running.state import Playing, Program
from generator.play.rules.running.table import IN_THE_BOX, NOBODY
from generator.play.rules.telling.english import capitalised
from generator.play.rules.telling.names import Names
from generator.play.rules.telling.story import tell

_MOST_TOLD = 200


class _Asked(BaseModel):
    players: int = 0
    seed: int = 1
    moves: list[str] = []
    stop: int = 1
    """Where the page stands. The game stops before each step and at each decision, and these count from 1."""
    go: Literal["stay", "step", "turn", "end"] = "stay"
    at_random: bool = False


class _Arrived(Exception):
    pass


def _beginnings(program: Program) -> set[int]:
    """Each step's first instruction. A choice has none, since the game stops there to ask."""
    return {
        at
        for at, step in enumerate(program.steps)
        if step and not is_choice(step) and step.word != "option" and program.steps[at - 1] not in set(step.walk())
    }


class _Walk:
    def __init__(self, program: Program, asked: _Asked) -> None:
        self._asked, self._stops = asked, _beginnings(program) | program.turn_starts
        self.state = Playing(program, Chance(asked.seed), watch=self._watch)
        self.stop, self.is_asking = 0, False
        self.step: Step | None = None
        self.moves: list[str] = []
        with suppress(_Arrived):
            self._play()

    def _watch(self, state: Playing, at: int) -> None:
        if at in self._stops:
            self.step, self.is_asking = state.program.steps[at], False
            self._pass_a_stop(at in state.program.turn_starts)

    def _pass_a_stop(self, starts_a_turn: bool = False) -> None:
        self.stop += 1
        beyond, go = self.stop - self._asked.stop, self._asked.go
        if (go == "stay" and beyond >= 0) or (beyond > 0 and (go == "step" or (go == "turn" and starts_a_turn))):
            raise _Arrived

    def _play(self) -> None:
        state = self.state.run()
        while not state.over:
            self.step, self.is_asking = state.table.rules.every_step.get(state.asking), True
            self._pass_a_stop()
            self.moves.append(self._move())
            state.apply(self.moves[-1])
        self.stop, self.step, self.is_asking = self.stop + 1, None, False

    def _move(self) -> str:
        """The game waits where a change of rules has made an earlier move impossible."""
        asked, made, actions = self._asked, len(self.moves), self.state.actions
        if made < len(asked.moves):
            if asked.moves[made] in actions:
                return asked.moves[made]
        elif asked.go != "stay" and (asked.at_random or self.stop == asked.stop):
            return Chance(f"{asked.seed}/{made}").pick(actions)
        raise _Arrived


def step_through(reading: Reading, sent: dict[str, Any]) -> dict[str, Any]:
    try:
        asked = _Asked.model_validate(sent)
    except ValidationError as error:
        raise Refusal("That isn't how to ask for a step.") from error
    if (rules := reading.rules) is None:
        raise Refusal("Mend the mistakes in the rules, and you can step through a game here.")
    players = asked.players if asked.players in rules.player_counts else rules.player_counts[0]
    walk = _Walk(program_for(rules, players), asked)
    state, step, faults = walk.state, walk.step, Report()
    names = Names(state.program, reading.game)
    for fault in state.faults:
        faults.error(fault.code, fault.place, fault.message, fault.hint)
    story = tell(names, state.account(NOBODY), state.scores)[-_MOST_TOLD:]
    return {
        "position": {"players": players, "seed": asked.seed, "moves": walk.moves, "stop": walk.stop},
        "playerCounts": list(rules.player_counts),
        "next": step and {"text": step.text, "file": reading.name_of(step.place.file), "line": step.place.line},
        "you": names.seat(state.player if walk.is_asking else state.you),
        "actions": list(state.actions) if walk.is_asking else [],
        "isOver": state.over,
        "spots": _spots(state, names),
        "story": [{"text": line.text, "isHeading": line.is_heading} for line in story],
        "messages": shown_messages(reading, faults),
    }


def _spots(state: Playing, names: Names) -> list[dict[str, Any]]:
    """Every counter and pile, with its secrets. A stack's top card comes first."""
    table = state.table
    spots: list[dict[str, Any]] = [
        {"name": capitalised(names.counter(at)), "value": names.held(at, value), "cards": []}
        for at, value in enumerate(state.counters)
        if at
    ]
    for at, pile in enumerate(state.piles):
        if at > IN_THE_BOX or (at == IN_THE_BOX and pile):
            kinds = [table.kind_of[card] for card in pile]
            cards = [names.card(kind) for kind in (kinds if table.is_row[at] else reversed(kinds))]
            value = names.counted(len(pile), at, kinds)
            spots.append({"name": capitalised(names.pile(at)), "value": value, "cards": cards})
    return spots
