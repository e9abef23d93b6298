"""What players can choose, by the names that `--force` and `--forbid` take, and which cards they played."""

from collections import defaultdict
from collections.abc import Iterator

from generator.play.protocol import Choice
from generator.play.rules.compiling.program import program_for
from generator.play.rules.model import Rules
from generator.play.rules.running.actions import action
from generator.play.rules.running.events import Record
from generator.play.rules.running.state import Playing
from generator.play.rules.running.table import NOBODY

OPTION = "option"
_PLAYING = frozenset({"choose", "do"})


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


def cards_played(state: Playing) -> list[int]:
    """By kind, a bit for each player who chose it or did its effect; or, if no card is chosen, who turned it up."""
    table, kind_of = state.table, state.table.kind_of
    plays = [record for record in state.records if record[0] in _PLAYING and record[3] and record[2] != NOBODY]
    if not (plays or any(step.word == "choose cards" for step in table.rules.every_step.values())):
        plays = [*_turned_up(state)]
    found = [0] * len(table.rules.kinds)
    for record in plays:
        found[kind_of[record[3][0]]] |= 1 << record[2]
    return found


def _turned_up(state: Playing) -> Iterator[Record]:
    """With one card in each."""
    viewers, everyone = state.table.viewers, state.table.everyone
    for what, step, actor, cards, known, source, target, value, told in state.records:
        if what == "move" and actor != NOBODY and viewers[source] != everyone == viewers[target]:
            yield from ((what, step, actor, (card,), known, source, target, value, told) for card in cards)
