"""Making a moved element land where it was put. A holder that fits itself round it moves too, so only drawing tells."""

from collections.abc import Callable

from generator.app.web.routes import Json, Refusal
from generator.graphics.drawing.geometry import Point

_NEAR_MM = 0.03
_CORRECTIONS = 3
_LEAST_RESPONSE = 0.2  # With any less, it is the holder that moves.
_WAYS = (("left", "right", "width"), ("up", "down", "height"))


def land(start: Json, by: Point, spot: Callable[[], Json | None], move_instead: Callable[[list[float]], object]) -> str:
    """The move has been saved, and `spot` says where the element is now. Gives the reason, if it can't follow."""
    wanted, asked, reasons = list(by), list(by), []
    earlier = [(0.0, 0.0), (0.0, 0.0)]  # On each axis, what was asked for and what came of it.
    for _ in range(_CORRECTIONS):
        now = spot()
        got = [_shift(start, now, axis, wanted[axis]) for axis in (0, 1)] if now else wanted
        if not (missed := [axis for axis in (0, 1) if wanted[axis] and abs(got[axis] - wanted[axis]) > _NEAR_MM]):
            break
        for axis in missed:
            response = (got[axis] - earlier[axis][1]) / (asked[axis] - earlier[axis][0])
            earlier[axis] = asked[axis], got[axis]
            if response < _LEAST_RESPONSE:
                way, size = _WAYS[axis][wanted[axis] > 0], _WAYS[axis][2]
                reasons.append(
                    f"'{start['path'][-1]}' can't go {way}, since what holds it takes its {size} from it. "
                    f"Move that, or give it a {size} of its own."
                )
                wanted[axis] = asked[axis] = 0
            else:
                asked[axis] += (wanted[axis] - got[axis]) / response
        move_instead(asked * 2)
    if reasons and not any(wanted):
        raise Refusal(" ".join(reasons))
    return " ".join(reasons)


def _shift(start: Json, now: Json, axis: int, wanted: float) -> float:
    """Of the edge that came nearer, since a text may wrap differently where it lands."""
    old, new = start["box"], now["outer"].then(start["outer"].inverse()).box(now["box"])
    shifts: list[float] = [new[axis] - old[axis], new[axis] + new.size[axis] - old[axis] - old.size[axis]]
    return min(shifts, key=lambda shift: abs(shift - wanted))
