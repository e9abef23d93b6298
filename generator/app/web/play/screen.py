"""One screen, which several people may share: whose eyes it is for, and all that they are sent."""

import secrets
from collections.abc import Sequence
from typing import Any

from generator.app.web.play.stage import Album, Stage
from generator.base.language.grammar import listed
from generator.graphics.drawing.nodes import digest_of
from generator.play.engine.scenes import CardRow, Move, Scene
from generator.play.engine.words import joined
from generator.play.sitting import Sitting


class Screen:
    def __init__(self, stage: Stage, sitting: Sitting, own: Sequence[int]) -> None:
        """`own` are the seats that are played here. With none it shows no cards, unless only bots are playing."""
        self.stage, self.sitting, self.own = stage, sitting, list(own)
        self.pictures: Album = {}
        self._viewer: int | None = None
        """None while the screen is covered, on its way from one person to the next."""
        if len(own) == 1 or not sitting.people:
            self._viewer = [*own, 0][0]
        self._scene: Scene | None = None
        self._turn = secrets.token_hex(8)

    def forget(self, was_undone: bool = False) -> None:
        """The game has changed."""
        self._scene = None
        if was_undone:
            self._turn = secrets.token_hex(8)

    @property
    def scene(self) -> Scene | None:
        if self._scene is None:
            due = self._due
            if self.sitting.over and self._viewer is None and self.own:
                self._show_to(self.own[0])
            if due and self._viewer not in due and self.stage.scene(self.sitting, due[0]).is_open:
                self._show_to(due[0])
            if self._viewer is not None:
                self._scene = self.stage.scene(self.sitting, self._viewer)
        return self._scene

    @property
    def moves(self) -> Sequence[Move]:
        return scene.moves if (scene := self.scene) and self.own else ()

    @property
    def moment(self) -> str:
        """Sent back with a move, so that a second click can't make one unseen. Another's choice doesn't change it."""
        return digest_of(repr([self._turn, [(move.label, move.note) for move in self.moves]]))

    def move(self, number: int) -> None:
        self.sitting.move(self.moves[number].actions, self._viewer)
        self._turn = secrets.token_hex(8)

    def hand_over(self) -> None:
        """Once to cover the screen, and again for the next person to uncover it."""
        if (due := self._due) and self._viewer not in due:
            self._show_to(due[0] if self._viewer is None else None)
            self._turn = secrets.token_hex(8)

    @property
    def _due(self) -> list[int]:
        return [seat for seat in self.sitting.due if seat in self.own]

    def _show_to(self, seat: int | None) -> None:
        self._viewer, self._scene, self.pictures = seat, None, {}

    def shown(self) -> dict[str, Any]:
        """Nothing counts the decisions so far, or says who is being asked in secret: either would tell."""
        sitting, scene, stage, due = self.sitting, self.scene, self.stage, self._due
        names = stage.names(sitting.names)
        shown = {
            "next": names[due[0]] if due and self._viewer not in due else None,
            "result": self._result(names) if sitting.over else None,
        }
        if scene is None or self._viewer is None:
            return shown | {"isCovered": True}
        moves = self.moves
        by_action = {move.actions[0]: number for number, move in enumerate(moves) if len(move.actions) == 1}
        return shown | {
            "you": names[self._viewer] if self.own else None,
            "awaited": [names[seat] for seat in sitting.due] if scene.is_open and not moves else [],
            "prompt": scene.prompt if moves else "",
            "moves": [_move(move) for move in moves],
            "rows": [self._row(row, by_action) for row in scene.rows],
            "board": stage.board,
            "pieces": [
                {"name": name, "url": stage.figure(figure, self.pictures), "box": box, "colour": colour}
                for name, figure, box, colour in scene.pieces
            ],
            "focus": scene.focus,
            "account": scene.account,
        }

    def _row(self, row: CardRow, by_action: dict[str, int]) -> dict[str, Any]:
        cards = [
            self.stage.card(card, self.pictures)
            | {"isSpent": card.is_spent, "isCurrent": card.is_current, "move": by_action.get(card.action)}
            for card in row.cards
        ]
        return {"title": row.title, "note": row.note, "colour": row.colour, "isNear": row.is_near, "cards": cards}

    def _result(self, names: list[str]) -> dict[str, Any]:
        result, say = self.sitting.result(), self.stage.say
        winners = [names[seat] for seat in result.winners]
        if result.stalled:
            headline = say("The game went on too long, and was called off.")
        elif not winners:
            headline = say("Nobody wins!")
        elif len(winners) > 1:
            language = self.stage.loaded.game.language
            players = joined(winners) if language.is_english else listed(language.code, winners, "standard")
            headline = say("{players} win!", players=players)
        elif list(result.winners) == self.own:
            headline = say("You win!")
        else:
            headline = say("{player} wins!", player=winners[0])
        return {"headline": headline, "scores": self.scene.scores if self.scene else ()}


def _move(move: Move) -> dict[str, Any]:
    return {"label": move.label, "note": move.note, "isRisky": move.is_risky, "spot": move.spot, "trail": move.trail}
