"""Gradients as PDF shading patterns. A shading has no alpha, so that is a second, grey one, which serves as a mask."""

from collections.abc import Mapping
from itertools import pairwise

from generator.base.colours import rgba
from generator.graphics.drawing.paint import Gradient
from generator.graphics.drawing.recolouring import repainted

_LAST_SAMPLE = 255 / 256  # pdfium reads no further, and would leave a trace of what should have faded away.
_HAIR = 1e-4  # Viewers want each stop past the one before it, even at a sharp edge.


def shading_pattern(gradient: Gradient) -> Mapping[str, object]:
    """It is laid out in the space of the form that uses it, whatever transform is in force there."""
    stops = [*((place * _LAST_SAMPLE, colour) for place, colour in gradient.stops), (1, gradient.stops[-1][1])]
    spans = [(one, other) for one, other in pairwise(stops) if other[0] - one[0] > _HAIR]
    ramps = [
        {"FunctionType": 2, "Domain": [0, 1], "N": 1, "C0": list(rgba(one)[:3]), "C1": list(rgba(other)[:3])}
        for (_, one), (_, other) in spans
    ]
    bounds = [start for (start, _), _ in spans[1:]]
    joined = {"FunctionType": 3, "Domain": [0, 1], "Functions": ramps, "Bounds": bounds, "Encode": [0, 1] * len(ramps)}
    shading = {
        "ShadingType": 3 if gradient.is_radial else 2,
        "ColorSpace": "/DeviceRGB",
        "Coords": [0, 0, 0, 0, 0, 1 / _LAST_SAMPLE] if gradient.is_radial else [0, 0, 1 / _LAST_SAMPLE, 0],
        "Function": joined,
        "Extend": ["true", "true"],
    }
    return {"PatternType": 2, "Matrix": list(gradient.frame), "Shading": shading}


def alpha_in_grey(gradient: Gradient) -> Gradient:
    return repainted(gradient, lambda colour: "#" + 3 * (colour[7:] or "ff"))
