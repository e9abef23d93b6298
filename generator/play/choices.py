"""The options that an engine names: who took each, and one player made to take one or to do without."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from generator.play.chance import Chance
from generator.play.protocol import Bot, Choice


def options_taken(offered: Sequence[Choice], decisions: Sequence[tuple[int, str]]) -> list[tuple[str, str, int]]:
    """Each choice, option and player, once however often it was taken."""
    made = dict.fromkeys(decisions)
    players = sorted({player for player, _ in made})
    return [
        (choice.name, option, player)
        for choice in offered
        for option, action in choice.options.items()
        for player in players
        if (player, action) in made
    ]


class Trial(NamedTuple):
    """In each game one player is bound by this, and the rest play freely."""

    choice: str
    option: str
    forced: bool
    """Otherwise it is forbidden."""

    def __str__(self) -> str:
        rule = "takes {} at the first chance" if self.forced else "may not take {}"
        return "one player in each game " + rule.format(f"{self.choice} {self.option}")

    def binding(
        self, bot: Bot, offered: Sequence[Choice], seat: int, decisions: Sequence[tuple[int, str]], chance: Chance
    ) -> Bot:
        """The bot, kept to this trial. `decisions` is the game's own list, which grows as it is played."""
        choice = next(each for each in offered if each.name == self.choice)
        wanted, was_offered = choice.options[self.option], False

        def forbidden(view: Any, actions: Sequence[str]) -> str:
            allowed = [action for action in actions if action != wanted]
            chosen = allowed[0] if len(allowed) == 1 else bot(view, allowed)
            return chosen if chosen in allowed else chance.pick(allowed)

        def forced(view: Any, actions: Sequence[str]) -> str:
            nonlocal was_offered
            was_offered = was_offered or any(action in actions for action in choice.options.values())
            due = [action for action in (wanted, *(() if was_offered else choice.via)) if action in actions]
            return due[0] if due and (seat, wanted) not in decisions else bot(view, actions)

        return forced if self.forced else forbidden
