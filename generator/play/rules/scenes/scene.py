"""A scene, made from one player's View. Only the final scores come from anywhere else."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from generator.content.game import Game
from generator.play.engine.scenes import Scene, Scenes
from generator.play.rules.compiling.program import program_for
from generator.play.rules.model import Rules, Step
from generator.play.rules.running.state import Playing, Program
from generator.play.rules.running.view import View
from generator.play.rules.scenes.asking import move_for, prompt
from generator.play.rules.scenes.backs import Backs
from generator.play.rules.scenes.board import Board
from generator.play.rules.scenes.notes import Notes
from generator.play.rules.scenes.rows import Rows
from generator.play.rules.scenes.teaching import aids, goal
from generator.play.rules.telling.english import capitalised
from generator.play.rules.telling.happenings import named_scores
from generator.play.rules.telling.names import Names
from generator.play.rules.telling.story import tell
from generator.rulebook.figures import Easel


def scenes(game: Game, rules: Rules, easel: Easel) -> Scenes:
    fullest = Names(program_for(rules, rules.player_counts[-1]), game)
    board, backs = Board(game, rules, easel, fullest), Backs(rules, easel)
    has_secrets, notes = _has_secrets(rules), Notes(rules, game.language, easel)

    def seen(program: Program, view: View, scores: Sequence[Any], seats: Sequence[str]) -> Scene:
        names = Names(program, game, view.seat, seats)
        story = tell(names, view.account, scores)
        noted = zip(view.actions, notes.on_each(view.actions, names), strict=True)
        return Scene(
            prompt=prompt(names, view) if view.actions else "",
            moves=[move_for(names, action)._replace(note=note) for action, note in noted],
            rows=list(Rows(names, view, backs.by_pile(program, view.account), story)),
            account=[f"# {line.text}" if line.is_heading else line.text for line in story],
            pieces=list(board.pieces(names, view.counters)),
            focus=board.focus(names, view),
            scores=[f"{capitalised(name)}: {score}" for name, score in named_scores(names, scores)],
            is_open=not has_secrets and all(event.what != "look" for event in view.account),
        )

    def scene(state: Playing, events: Sequence[Any], player: int, seats: Sequence[str] = ()) -> Scene:
        return seen(state.program, state.view(player), state.scores if state.over else (), seats)

    usual = [fullest.seat(seat) for seat in range(fullest.table.players)]
    return Scenes(
        scene,
        board.figure,
        usual,
        goal(game, rules, easel),
        aids(game, rules),
        lambda seats: partial(scene, seats=seats),
    )


def _has_secrets(rules: Rules) -> bool:
    """What nobody sees, such as a deck, is no player's secret."""

    def is_private(step: Step) -> bool:
        is_shown_to_some = step.word == "show" and "who" in step.parts
        return step.word == "look" or is_shown_to_some or bool(step.said & {"secretly", "once"})

    audiences = {spec.seen_by for specs in (rules.piles, rules.counters) for spec in specs.values()}
    return bool(audiences - {"everyone", "nobody"}) or any(map(is_private, rules.every_step.values()))
