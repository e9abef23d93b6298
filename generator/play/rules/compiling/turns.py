"""Turns, acting at once, and the end of the game."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from generator.base import limits
from generator.base.diagnostics import Problem
from generator.play.rules.compiling.assembler import Assembler, Label, cost_of
from generator.play.rules.compiling.calls import fire, unwind
from generator.play.rules.compiling.code import Run, as_players, as_truth
from generator.play.rules.model import TURN_ENDS, TURN_STARTS, Step
from generator.play.rules.running.state import PAUSE, Playing, Together, Turn
from generator.play.rules.running.table import NOBODY, NOWHERE


def at_once(asm: Assembler, step: Step, players: Run) -> None:
    body, done, end, cost = Label(), Label(), Label(), cost_of(step)

    def fork(s: Playing) -> int:
        if s.together:
            raise s.halt("bad-step", step.place, "The players are already acting at once.", "Leave out `at once` here.")
        outer, depth = s.thread(end.at), s.stack.depth if s.stack else 0
        turn = Turn(s.turn.player if s.turn else NOBODY, done.at, done.at, depth, s.turn)
        s.together = Together(
            outer, tuple(outer._replace(resume=body.at, you=p, actor=p, turn=turn) for p in players(s))
        )
        s.spend(cost * len(s.together.ready), step.place)
        return finish(s)

    def finish(s: Playing) -> int:
        s.resume = PAUSE
        return PAUSE

    asm.emit(fork)
    asm.mark(body)
    asm.loop = None
    asm.block(step.body)
    asm.mark(done)
    asm.emit(finish)
    asm.mark(end)
    asm.emit(lambda s: s.act_as(s.actor))


def _misses(s: Playing, player: int, step: Step) -> bool:
    if player not in s.skips:
        return False
    at = s.skips.index(player)
    s.skips = s.skips[:at] + s.skips[at + 1 :]
    s.record("miss", step.number, (player,))
    return True


def _turns(asm: Assembler, step: Step, next_player: Run, after_turn: Callable[[Playing, int], None] | None) -> None:
    """Turns for as long as there is a next player."""
    actor, top, closing, last, stop = asm.slot(), Label(), Label(), Label(), Label()
    cost, most_turns, most_work, number = cost_of(step), asm.most_turns, limits.WORK_IN_A_GAME, step.number
    stalls_at = asm.rules.stalls_after.place if asm.rules.stalls_after else step.place

    def remember(s: Playing) -> None:
        s.names[actor] = s.actor

    def start_turn(s: Playing) -> int | None:
        if (player := next_player(s)) == NOBODY:
            s.act_as(s.names[actor])
            return stop.at + 1
        s.work += cost
        if s.turns >= most_turns or s.work > most_work:
            s.spend(0, step.place)
            message = f"The game hasn't ended after {most_turns:,} turns."
            raise s.halt("games-stall", stalls_at, message, "See that something ends it, or raise `stalls_after`.")
        s.turns += 1
        if s.stack or s.turn:
            s.turn = Turn(player, closing.at, stop.at, s.stack.depth if s.stack else 0, s.turn)
        else:
            s.turn = outermost[player]
        s.actor = s.you = player
        if s.first == NOBODY:
            s.first = player
        s.records.append(("turn", number, player, (), (), NOWHERE, NOWHERE, s.turns, -1))
        return None

    def end_turn(s: Playing) -> int:
        turn = s.turn
        assert turn
        s.turn = turn.outer
        if after_turn:
            after_turn(s, turn.player)
        return top.at

    def stop_turns(s: Playing) -> None:
        end_turn(s)
        s.act_as(s.names[actor])

    asm.emit(remember)
    asm.turn_starts.add(asm.mark(top).at)
    asm.emit(start_turn)
    asm.loop = None
    fire(asm, step, TURN_STARTS)
    asm.block(step.body)
    asm.mark(closing)
    if any(trigger.event == TURN_ENDS for trigger in asm.rules.triggers):
        asm.emit(lambda s: setattr(s, "turn", s.turn and replace(s.turn, end=last.at)))
        fire(asm, step, TURN_ENDS)
    asm.mark(last)
    asm.emit(end_turn)
    asm.mark(stop)
    asm.emit(stop_turns)
    outermost = [Turn(seat, closing.at, stop.at, 0, None) for seat in range(asm.table.players)]


@lru_cache(maxsize=4096)
def _queue(players: tuple[int, ...]) -> tuple[Any, ...]:
    """The first player, and the queue behind them."""
    return (players[0], _queue(players[1:])) if players else ()


def in_turn(asm: Assembler, step: Step, players: Run) -> None:
    left = asm.slot()

    def next_player(s: Playing) -> int:
        while waiting := s.names[left]:
            player: int = waiting[0]
            s.names[left] = waiting[1]
            if player in s.still_in and not (s.skips and _misses(s, player, step)):
                return player
        return NOBODY

    def line_up(s: Playing) -> None:
        s.names[left] = _queue(tuple(players(s)))

    asm.emit(line_up)
    _turns(asm, step, next_player, None)


def take_turns(asm: Assembler, step: Step) -> None:
    is_done = as_truth(asm.part(step, "condition")).run if "condition" in step.parts else lambda s: False
    outer_next = asm.slot()

    def start(s: Playing) -> None:
        s.names[outer_next], s.next_up = s.next_up, s.you

    def next_player(s: Playing) -> int:
        if s.next_up not in s.still_in:
            s.next_up = s.after(s.next_up, s.direction)
        s.act_as(NOBODY)
        if not s.still_in or is_done(s):
            return NOBODY
        while _misses(s, s.next_up, step):
            s.next_up = s.after(s.next_up, s.direction)
        player, s.next_up = s.next_up, NOBODY
        return player

    def after_turn(s: Playing, player: int) -> None:
        if s.next_up == NOBODY:
            s.next_up = s.after(player, s.direction)

    def finish(s: Playing) -> None:
        """Turns within a turn, as in an auction, don't change whose is next."""
        if s.turn or s.next_up == NOBODY:
            s.next_up = s.names[outer_next]
            s.act_as(s.actor)

    asm.emit(start)
    _turns(asm, step, next_player, after_turn)
    asm.emit(finish)


def end_turn(asm: Assembler, step: Step) -> None:
    def op(s: Playing) -> int:
        if s.turn is None:
            hint = "Put it under `take turns` or `each player in turn`."
            raise s.halt("bad-step", step.place, "It is nobody's turn here.", hint)
        unwind(s, s.turn.depth)
        s.act_as(s.turn.player)
        return s.turn.end if step.word == "end turn" else s.turn.stop

    asm.emit(op)


def end_game(asm: Assembler, step: Step) -> None:
    winners = as_players(asm.part(step, "who")).run if "who" in step.parts else None
    if winners is None and asm.rules.winner is None:
        hint = "Write `end the game, won by you`, or add `winner` under `play`."
        raise Problem("no-winner", step.place, "This doesn't say who wins.", hint)

    def op(s: Playing) -> int:
        if winners:
            s.winners = tuple(winners(s))
        return asm.ending.at

    asm.emit(op)


def _who(asm: Assembler, step: Step) -> Run:
    return as_players(asm.part(step, "who")).run if "who" in step.parts else lambda s: (s.you,)


def give_turn(asm: Assembler, step: Step) -> None:
    who = _who(asm, step)

    def op(s: Playing) -> None:
        if players := who(s):
            s.next_up = players[0]
            s.act_as(s.actor)
            s.record("give turn", step.number, (s.next_up,))

    asm.emit(op)


def about_players(asm: Assembler, step: Step) -> None:
    """Skipping, knocking out and bringing back."""
    who = _who(asm, step)

    def op(s: Playing) -> None:
        if not (players := tuple(who(s))):
            return
        if step.word == "skip":
            s.spend(len(s.skips), step.place)
            s.skips += players
        elif step.word == "knock out":
            s.still_in = tuple(seat for seat in s.still_in if seat not in players)
        else:
            s.still_in = tuple(sorted({*s.still_in, *players}))
        s.record(step.word, step.number, players)

    asm.emit(op)


def reverse(asm: Assembler, step: Step) -> None:
    def op(s: Playing) -> None:
        s.direction = -s.direction
        s.record("reverse", step.number)

    asm.emit(op)
