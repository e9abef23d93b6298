"""Everything around the track. It depends on the numbers of lanes and rows, and never on the limits."""

from collections.abc import Callable, Sequence
from random import Random

from generator.games.hold_the_cheese.artwork.banks import Bank, draw_banks, lay_banks
from generator.games.hold_the_cheese.artwork.crowd import Crowd
from generator.games.hold_the_cheese.artwork.finish import draw_finish
from generator.games.hold_the_cheese.artwork.palette import Palette
from generator.games.hold_the_cheese.artwork.plan import HEAD, Plan
from generator.games.hold_the_cheese.artwork.props import prop, stood
from generator.games.hold_the_cheese.artwork.summit import FLANK_ENDS, brow, draw_distance, draw_summit
from generator.plugin.drawing import Box, Node, Outline, Path, Studio, Transform, group, rectangle, scaled

_SEED = 1826
_BANK_GAP = 68

Banks = list[tuple[Transform, list[Bank]]]
"""For each side."""


def draw_scenery(plan: Plan, palette: Palette, studio: Studio, signs: Callable[[Plan], Sequence[Box]]) -> Node:
    """`signs` gives the places to keep clear on a hill of any length."""
    chance, hill, usual = Random(_SEED), brow(plan, plan.size.height), plan.usual
    sides = [
        (Transform(), lay_banks(usual, chance, HEAD + 12)),
        (scaled(-1, 1, (plan.size.width / 2, 0)), lay_banks(usual, chance, HEAD + 26)),
    ]
    crowd = Crowd(palette, studio, chance)
    standing = _populate(sides, crowd, crowd, usual, studio, signs(usual))
    further = [
        (side, lay_banks(plan, Random(number), max(banks[-1].top + _BANK_GAP, usual.track.bottom - 20)))
        for number, (side, banks) in enumerate(sides)
    ]
    if plan.rows > usual.rows:
        people, plants = (Crowd(palette, studio, Random(_SEED + number)) for number in (1, 2))
        standing += _populate(further, people, plants, plan, studio, signs(plan))
    # Whatever reaches above the last seam stays, even with its feet behind the field, or that tile would change.
    last_seam, in_the_way = max(plan.seams, default=0), signs(plan)
    standing = [
        each
        for each in standing
        if each.bounds.y < last_seam
        or (_has_footing(each.bounds, plan, hill) and not _is_hidden(each.bounds, in_the_way))
    ]
    ground = [
        group(draw_banks([bank for bank in banks + more if bank.top < plan.track.bottom + 10], plan, palette), side)
        for (side, banks), (_, more) in zip(sides, further, strict=True)
    ]
    return group(
        [
            *draw_distance(plan, palette, studio),
            Path(hill, palette.grass(0)),
            group(ground, clip=hill),
            Path(brow(plan), None, palette.ink, 0.7),
            *draw_summit(plan, studio),
            group(standing),
            *draw_finish(plan, palette, studio),
        ],
        clip=rectangle(Box(0, 0, *plan.size)),
    )


def _populate(
    sides: Banks, crowd: Crowd, greenery: Crowd, plan: Plan, studio: Studio, signs: Sequence[Box]
) -> list[Node]:
    hill = brow(plan, plan.size.height)
    banks = sorted(((side, bank) for side, banks in sides for bank in banks), key=lambda each: each[1].top)
    figures: list[Node] = [group([node], side) for side, bank in banks for node in crowd.on(bank)]
    figures = [each for each in figures if _has_footing(each.bounds, plan, hill) and not _is_hidden(each.bounds, signs)]
    taken = [*signs, *(each.bounds.inset(1) for each in figures)]
    runaway = stood(prop(studio, "sheep-rolling", 0.3), plan.verge / 2, plan.track.bottom - 1)
    if plan == plan.usual and plan.verge > runaway.bounds.width and not any(map(runaway.bounds.overlaps, taken)):
        figures.append(runaway)
        taken.append(runaway.bounds)
    plants = (group([node], side) for side, bank in banks for node in greenery.undergrowth(bank))
    clear = [
        each for each in plants if _has_footing(each.bounds, plan, hill) and not any(map(each.bounds.overlaps, taken))
    ]
    return [*clear, *figures]


def _has_footing(box: Box, plan: Plan, hill: Outline) -> bool:
    """Not in the air beside the brow, nor sunk in the field at the foot."""
    if box.bottom > FLANK_ENDS + box.height:
        return box.bottom < plan.track.bottom + 2
    return all(hill.contains(box.x + share * box.width, box.bottom - 1) for share in (0.1, 0.9))


def _is_hidden(box: Box, signs: Sequence[Box]) -> bool:
    """A sign may cover feet, and no more."""
    return any(sign.overlaps(box.grown(0, 0, 0, -0.15 * box.height).inset(1)) for sign in signs)
