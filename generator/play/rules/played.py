"""What players can choose, by the names that `--force` and `--forbid` take, and which cards they played."""

from collections import defaultdict

from generator.play.protocol import Choice
from generator.play.rules.compiling.program import program_for
from generator.play.rules.model import Rules
from generator.play.rules.running.actions import action
from generator.play.rules.running.state import Playing
from generator.play.rules.running.table import NOBODY

OPTION = "option"


def choices_of(rules: Rules, players: int) -> list[Choice]:
    """One for each purpose that cards are chosen for, such as `buy`, and one for all the named options."""
    program = program_for(rules, players)
    found: dict[str, dict[str, str]] = defaultdict(dict)
    for step in rules.every_step.values():
        if step.word == "choose cards":
            purpose = step.label or "choose"
            for kind in dict.fromkeys(program.table.kind_of):
                found[_text(purpose)][option_name(rules, kind)] = _text(f"{purpose} {program.card_words[kind]}")
        elif step.word == "option":
            found[OPTION][_text(step.label)] = _text(step.label)
        elif step.word == "may" and not step.body[0].word.startswith("choose"):
            found[OPTION][_text(step.body[0].text)] = _text(step.body[0].text)
    return [Choice(name, name.capitalize(), options) for name, options in found.items()]


def option_name(rules: Rules, kind: int) -> str:
    """The item's own part of its id, unless another has that too."""
    ids = [each.id for each in rules.kinds]
    key = ids[kind].rpartition("/")[2]
    return key if sum(each.endswith(f"/{key}") for each in ids) == 1 else ids[kind]


def _text(words: str) -> str:
    return str(action(words, "option", None, "", 0, 0))


def cards_played(state: Playing) -> dict[int, int]:
    """By kind, a bit for each player who chose it or did its effect; or, if no card is chosen, who turned it up."""
    kind_of, found = state.table.kind_of, dict[int, int]()
    plays = [record for record in state.records if record[0] in ("choose", "do") and record[3]]
    if not (plays or any(step.word == "choose cards" for step in state.table.rules.every_step.values())):
        viewers, everyone = state.table.viewers, state.table.everyone
        moves = [record for record in state.records if record[0] == "move"]
        plays = [move for move in moves if viewers[move[5]] != everyone == viewers[move[6]]]
    for record in plays:
        if (player := record[2]) != NOBODY:
            for card in record[3]:
                kind = kind_of[card]
                found[kind] = found.get(kind, 0) | 1 << player
    return found
