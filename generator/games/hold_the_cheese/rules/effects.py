"""What abilities and obstacles do, as plain values. `moving.py` carries them out."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from generator.games.hold_the_cheese.rules.schema import Rules
from generator.plugin import Place

Word = Literal[
    "steps",
    "forward",
    "slide",
    "skip",
    "sideways",
    "veer",  # What `sideways` becomes once a side is chosen: to the left if its amount is below 0.
    "jump",
    "grab",
    "swap",
    "speed",
    "discard",
    "injury",
    "heal",
    "halt",
    "choose",
    "rival",
    "cheese",
]
MOVES = frozenset({"steps", "forward", "slide", "skip", "sideways", "veer", "jump", "grab", "swap"})
"""What a racer who halts or finishes leaves undone."""
CONTACTS = frozenset({"grab", "swap", "rival"})
"""What needs a rival, or the Cheese, in reach."""
ANY_DISTANCE = 999
ABILITIES = ("grab", "jump", "stop", "roll")
OBSTACLES = ("mud", "stone", "shrub")


class Act(NamedTuple):
    """One entry of an `effect` list."""

    word: Word
    amount: int = 0
    effect: "Effect" = ()
    """What befalls the rival, or the Cheese."""
    options: tuple[tuple[str, "Effect"], ...] = ()
    """What may be chosen, each under its action."""


Effect: TypeAlias = tuple[Act, ...]


class Hazard(NamedTuple):
    """A kind of obstacle."""

    effect: Effect
    on_cheese: Effect
    name: str
    place: Place | None = None

    @classmethod
    def of(cls, effect: Effect, name: str, place: Place | None = None) -> "Hazard":
        on_cheese = tuple(inner for act in effect if act.word == "cheese" for inner in act.effect)
        return cls(tuple(act for act in effect if act.word != "cheese"), on_cheese, name, place)


def usual_effects(rules: Rules) -> dict[str, Effect]:
    """What each of our own abilities and obstacles does where its item has no `effect`."""
    slide = Act("slide", rules.mud.slide)
    halt_or_go_on = Act("choose", options=(("halt", (Act("halt"),)), ("go on", (Act("injury", 1),))))
    return {
        "grab": (Act("grab", rules.grab.reach),),
        "jump": (Act("jump", rules.jump.max),),
        "stop": (Act("halt"),),
        "roll": (Act("forward", rules.roll.spaces),),
        "mud": (slide, Act("cheese", effect=(slide,))),
        "stone": (halt_or_go_on, Act("cheese", effect=(Act("skip", rules.stone.cheese_skips),))),
        "shrub": (Act("discard", rules.shrub.discards),),
    }


def every_act(effect: Effect) -> Iterator[Act]:
    for act in effect:
        yield act
        for inner in (act.effect, *(option for _, option in act.options)):
            yield from every_act(inner)


def goes_uphill(effect: Effect) -> bool:
    return any(act.word in ("forward", "slide") and act.amount < 0 for act in every_act(effect))
