"""Where a game's turns and rounds begin.

`take turns` gives a heading to each turn. Where the players act once each, in turn or at once, it is the `repeat`
round them that gets one, so a trick is a round and not four turns. Whatever is repeated within a round is part of it.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from generator.play.rules.checking.written import effect_steps, goes_round, steps_within
from generator.play.rules.model import Rules, Step
from generator.play.rules.running.events import Event
from generator.play.rules.telling.names import Names

_Stage = tuple[int, int] | None
"""A `repeat` whose passes are rounds, and a place among its own steps."""


def _makes_rounds(step: Step) -> bool:
    def holds_one(steps: Sequence[Step]) -> bool:
        inner = [each for each in steps if each.word not in ("repeat", "turns")]
        return any(goes_round(each) or holds_one((*each.body, *each.otherwise)) for each in inner)

    return step.word == "repeat" and holds_one(step.body)


def _reached(rules: Rules) -> Iterator[tuple[Step, _Stage, bool]]:
    """Each step, with each stage that reaches it, and whether that is within a turn."""
    waiting: list[tuple[Step, _Stage, bool]] = [(step, None, False) for step in (*rules.steps, *rules.ending)]
    seen = set()
    while waiting:
        if (found := waiting.pop()) in seen:
            continue
        seen.add(found)
        yield found
        step, stage, is_in_turn = found
        inner = rules.verbs[step.label].steps if step.word == "verb" else (*step.body, *step.otherwise)
        is_rounds = not (is_in_turn or stage) and _makes_rounds(step)
        is_in_turn |= goes_round(step)
        waiting += [(each, (step.number, at) if is_rounds else stage, is_in_turn) for at, each in enumerate(inner)]


def headings(names: Names, events: Sequence[Event]) -> dict[int, str]:
    """By the place of the event that each stands before."""
    stages, headed = defaultdict(set), set()
    repeated_within: set[int] = set()
    for step, stage, is_in_turn in _reached(names.rules):
        stages[step.number].add(stage)
        if stage and step.word == "repeat":
            repeated_within.update(each.number for each in step.walk())
        if step.word == "turns" and not is_in_turn:
            headed.add(step.number)
    # A card may act at any stage, so the steps that it uses don't say how far a round has got.
    for step in steps_within(effect_steps(names.rules), names.rules):
        stages.pop(step.number, None)
    found: dict[int, str] = {}
    turns, rounds, last = 0, 0, None
    have_played: set[tuple[int, int]] = set()
    ending = {each.number for step in names.rules.ending for each in step.walk()}
    for at, event in enumerate(events):
        if found and (event.what == "end" or event.step in ending):
            return found | {at: names.say("The end")}
        if event.what == "turn" and event.step in headed:
            turns += 1
            found[at] = names.say("Turn {number}: {name}", number=turns, name=names.seat(event.player))
        elif len(stages[event.step]) == 1:
            (stage,) = stages[event.step]
            is_again = event.what == "turn" and (event.step, event.player) in have_played
            if stage and (not last or stage[0] != last[0] or stage < last or is_again):
                rounds, have_played = rounds + 1, set()
                found[at] = names.say("Round {number}", number=rounds)
            last = stage
            if event.what == "turn" and event.step not in repeated_within:
                have_played.add((event.step, event.player))
    return found
