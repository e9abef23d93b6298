"""One screen, which several people may share: whose eyes it is for, and all that they are sent."""

from collections.abc import Sequence
from typing import Any

from generator.app.web.play.stage import Stage
from generator.play.engine.scenes import CardRow, Move, Scene
from generator.play.engine.words import joined
from generator.play.sitting import PERSON, Sitting


class Screen:
    def __init__(self, stage: Stage, seats: Sequence[str], seed: int, is_seed_known: bool) -> None:
        self._is_seed_known = is_seed_known
        """A seed gives away every hand, so one that nobody typed is kept back until the end."""
        self.stage, self.sitting = stage, Sitting(stage.play, stage.loaded.setup, seats, seed)
        people = self.sitting.people
        self._viewer: int | None = None if len(people) > 1 else [*people, 0][0]
        """None while the screen is covered, on its way from one person to the next."""
        self._settle()

    @property
    def moves(self) -> Sequence[Move]:
        if self._scene is None or self.sitting.over or self._viewer != self.sitting.due[0]:
            return ()
        return self._scene.moves

    def move(self, number: int) -> None:
        self.sitting.move(self.moves[number].actions)
        self._settle()

    def undo(self) -> None:
        if self.sitting.can_undo:
            self.sitting.undo()
            self._settle()

    def hand_over(self) -> None:
        """Once to cover the screen, and again for the next person to uncover it."""
        if not self.sitting.over and self._viewer != self.sitting.due[0]:
            self._viewer = self.sitting.due[0] if self._viewer is None else None
            self._settle()

    def restage(self, stage: Stage) -> None:
        """With new art for the same rules."""
        self.stage = stage
        self._settle()

    def _settle(self) -> None:
        sitting, self._scene = self.sitting, None
        if sitting.over:
            self._viewer = sitting.people[0] if self._viewer is None else self._viewer
        else:
            next_up = self.stage.scene(sitting, sitting.due[0])
            if next_up.is_open or self._viewer == sitting.due[0]:
                self._viewer, self._scene = sitting.due[0], next_up
        if self._scene is None and self._viewer is not None:
            self._scene = self.stage.scene(sitting, self._viewer)

    def shown(self) -> dict[str, Any]:
        """Nothing here counts the decisions so far, since that would tell how many cards a rival has turned."""
        sitting, scene, stage = self.sitting, self._scene, self.stage
        stage.forget_pictures()
        names = stage.names(len(sitting.seats))
        is_waiting = not sitting.over and self._viewer != sitting.due[0]
        shown = {
            "seed": sitting.seed if self._is_seed_known or sitting.over else None,
            "seats": sitting.seats,
            "canUndo": sitting.can_undo,
            "next": names[sitting.due[0]] if is_waiting else None,
        }
        if scene is None or self._viewer is None:
            return shown | {"isCovered": True}
        moves = self.moves
        by_action = {move.actions[0]: number for number, move in enumerate(moves) if len(move.actions) == 1}
        return shown | {
            "you": names[self._viewer] if sitting.people else None,
            "prompt": scene.prompt if moves else "",
            "moves": [
                {
                    "label": move.label,
                    "note": move.note,
                    "isRisky": move.is_risky,
                    "spot": move.spot,
                    "trail": move.trail,
                }
                for move in moves
            ],
            "rows": [self._row(row, by_action) for row in scene.rows],
            "board": stage.board,
            "pieces": [
                {"name": each.name, "url": stage.figure(each.figure), "box": each.box, "colour": each.colour}
                for each in scene.pieces
            ],
            "focus": scene.focus,
            "account": scene.account,
            "result": self._result(scene, names) if sitting.over else None,
        }

    def _row(self, row: CardRow, by_action: dict[str, int]) -> dict[str, Any]:
        cards = [
            self.stage.card(card)
            | {
                "name": card.name,
                "isSpent": card.is_spent,
                "isCurrent": card.is_current,
                "move": by_action.get(card.action),
            }
            for card in row.cards
        ]
        return {"title": row.title, "note": row.note, "colour": row.colour, "isNear": row.is_near, "cards": cards}

    def _result(self, scene: Scene, names: list[str]) -> dict[str, Any]:
        result, seats = self.sitting.result(), self.sitting.seats
        is_alone = seats.count(PERSON) == 1
        winners = ["you" if is_alone and seats[seat] == PERSON else names[seat] for seat in result.winners]
        verdict = f"{joined(winners) or 'nobody'} {'win' if len(winners) > 1 or winners == ['you'] else 'wins'}!"
        headline = (
            "The game went on too long, and was called off." if result.stalled else verdict[0].upper() + verdict[1:]
        )
        return {"headline": headline, "scores": scene.scores}
