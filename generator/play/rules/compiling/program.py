"""Rules to a Program, for one number of players."""

from dataclasses import replace

from generator.base import limits
from generator.base.diagnostics import OverLimit, Problem, Report
from generator.play.rules.compiling import calls, choices, counters, flow, moves, turns
from generator.play.rules.compiling.assembler import Assembler, Compiler, Label
from generator.play.rules.compiling.code import NO_GAME, Run, as_count, as_players
from generator.play.rules.compiling.formulas import new_scope
from generator.play.rules.compiling.scope import Scope
from generator.play.rules.compiling.selections import Scan, best_of
from generator.play.rules.compiling.set_up import card_words, known_at_once, starting_counters, starting_piles
from generator.play.rules.model import Formula, Rules
from generator.play.rules.running.state import PAUSE, Playing, Program
from generator.play.rules.running.table import NOBODY, Table

USUAL_MOST_TURNS = 2_000

_COMPILERS: dict[str, Compiler] = {
    "shuffle": moves.shuffle,
    "sort": moves.sort,
    "move": moves.move,
    "deal": moves.deal,
    "swap": moves.swap,
    "pass": moves.pass_round,
    "show": moves.show,
    "look": moves.look,
    "advance": counters.advance,
    "set": counters.set_to,
    "add": counters.add,
    "subtract": counters.add,
    "let": counters.let,
    "roll": counters.roll,
    "say": counters.say,
    "measure": counters.measure,
    "choose one": choices.choose_one,
    **dict.fromkeys(("choose", "choose cards", "choose number", "choose value", "choose player"), choices.choose),
    **dict.fromkeys(("where", "if you can"), choices.stray_filter),
    "may": choices.may,
    "if": flow.branch,
    "repeat": flow.repeat,
    "stop repeating": flow.stop_repeating,
    "each": flow.each,
    "for": flow.each,
    "turns": turns.take_turns,
    "stop turns": turns.end_turn,
    "end turn": turns.end_turn,
    "end game": turns.end_game,
    "give turn": turns.give_turn,
    **dict.fromkeys(("skip", "knock out", "bring back"), turns.about_players),
    "reverse": turns.reverse,
    "verb": calls.verb,
    "do": calls.do,
    "announce": calls.announce,
    "cancel": calls.cancel,
}


def program_for(rules: Rules, players: int) -> Program:
    """Of rules that `compile_rules` has found sound."""
    if players not in rules.compiled:
        compile_rules(rules, players, Report())
    program: Program = rules.compiled[players]
    return program


def compile_rules(rules: Rules, players: int, report: Report) -> Program | None:
    """None if they have a fault."""
    found, program = Report(), None
    with found.catching(rules.place):
        program = _compiled(new_scope(Table(rules, players)), found)
    report.extend(found)
    if program is None or found.has_errors:
        return None
    rules.compiled[players] = program
    return program


def _compiled(scope: Scope, report: Report) -> Program:
    rules = scope.table.rules
    piles, values, words = starting_piles(scope), starting_counters(scope), card_words(scope)
    asm = Assembler(scope, _COMPILERS, words, report)
    stalls = rules.stalls_after
    asm.most_turns = as_count(known_at_once(stalls, scope))(NO_GAME) if stalls else USUAL_MOST_TURNS
    asm.block(rules.steps)
    _ending(asm)
    done = 0
    while routines := list(asm.routines.values())[done:]:
        done += len(routines)
        if len(asm.code) > limits.COMPILED_PARTS:
            raise OverLimit(rules.place, f"The rules come to more than the limit of {limits.COMPILED_PARTS:,} parts.")
        for routine in routines:
            asm.scope = replace(scope, slots=routine.slots)
            asm.mark(routine.entry)
            asm.block(routine.steps)
            asm.emit(calls.leave)
    shares = frozenset(name for name, is_share in asm.measures.items() if is_share)
    names, starts = scope.slots.blank, frozenset(asm.turn_starts)
    return Program(scope.table, asm.code, asm.steps, starts, piles, values, names, words, shares, list(asm.measures))


def _ending(asm: Assembler) -> None:
    rules, has_begun, last = asm.rules, asm.slot(), Label()
    if rules.winner is None and not any(step.word == "end game" for step in rules.every_step.values()):
        hint = "Add a line under `play`, like `winner: highest score`."
        raise Problem("no-winner", rules.place, "The rules don't say who wins.", hint)

    def begin(s: Playing) -> int | None:
        """`end the game` comes here from anywhere, even from the ending itself."""
        if s.together:
            s.names, s.stack = list(s.together.outer.names), s.together.outer.stack
        calls.unwind(s, 0)
        s.together = s.turn = None
        s.next_up = max(s.you if s.next_up == NOBODY else s.next_up, 0)
        s.act_as(NOBODY)
        was_begun, s.names[has_begun] = s.names[has_begun], True
        return last.at if was_begun else None

    asm.mark(asm.ending)
    asm.emit(begin)
    asm.block(rules.ending)
    asm.mark(last)
    winners, scores = winner_of(rules.winner, asm.scope) if rules.winner else (None, None)

    def finish(s: Playing) -> int:
        if s.winners is None and winners is None:
            hint = "Add a line under `play`, like `winner: highest score`."
            raise s.halt("no-winner", rules.place, "The steps ran out, and nothing had ended the game.", hint)
        s.scores = tuple(scores(s)) if scores else ()
        won = winners(s) if s.winners is None and winners else s.winners or ()
        s.finish(tuple(sorted({seat for player in won for seat in s.table.teammates(player)})))
        return PAUSE

    asm.emit(finish)


def winner_of(formula: Formula, scope: Scope) -> tuple[Run, Run | None]:
    """Who wins, and everyone's score by the first `highest` or `lowest`. There `your` means each player too."""
    if formula.op != "with":
        return as_players(scope.code(formula)).run, None
    scan = Scan.of(scope.code(formula.parts[0]), scope)
    scan = scan._replace(scope=scan.scope.giving(you=scan.scope.given.get("them") or as_players(scan.things)))
    score, seats = scan.values(scan.scope.code(formula.parts[1].parts[0])), range(scope.table.players)
    return as_players(best_of(scan, formula.parts[1:])).run, lambda s: score(s, seats)
