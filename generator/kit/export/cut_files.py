"""`--to cut`: a sheet's outlines as SVG and as DXF, with the folds on a layer of their own."""

import math
from itertools import groupby

from fontTools.misc.bezierTools import cubicPointAtT

from generator.base.units import Size
from generator.graphics.drawing.geometry import Point
from generator.graphics.drawing.outline import Outline
from generator.printing.sheets.cut_plans import CutPlan

_STRAY_MM = 0.01  # How far a DXF's short lines may lie from the curve that they stand for.
_DXF_RED, _DXF_BLUE, _DXF_MILLIMETRES = 1, 5, 4

Tag = tuple[int, str | float]


def as_svg(plan: CutPlan, paper: Size) -> bytes:
    """Its page is the paper. Some programs read no groups, so each path has its own colour."""
    width, height = paper
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
        f' width="{width:g}mm" height="{height:g}mm" viewBox="0 0 {width:g} {height:g}">',
    ]
    for layer, colour, outlines in (("fold", "#0000ff", plan.folds), ("cut", "#ff0000", plan.cuts)):
        if outlines:
            lines.append(f'<g id="{layer}" inkscape:groupmode="layer" inkscape:label="{layer}">')
            lines += [
                f'<path fill="none" stroke="{colour}" stroke-width="0.1" d="{_path(each)}"/>' for each in outlines
            ]
            lines.append("</g>")
    return "\n".join([*lines, "</svg>\n"]).encode()


def _path(outline: Outline) -> str:
    return " ".join(verb + " ".join(f"{x:.3f},{y:.3f}" for x, y in points) for verb, points in outline.steps())


def as_dxf(plan: CutPlan, paper: Size) -> bytes:
    """Release 12, with polylines alone, which is the least that a reader can know. Its y runs up the paper."""
    layers = (("FOLD", _DXF_BLUE, plan.folds), ("CUT", _DXF_RED, plan.cuts))
    tags: list[Tag] = [(0, "SECTION"), (2, "HEADER"), (9, "$ACADVER"), (1, "AC1009")]
    tags += [(9, "$INSUNITS"), (70, _DXF_MILLIMETRES), (0, "ENDSEC"), (0, "SECTION"), (2, "TABLES")]
    tags += [(0, "TABLE"), (2, "LTYPE"), (70, 1), (0, "LTYPE"), (2, "CONTINUOUS"), (70, 0), (3, "Solid line")]
    tags += [(72, 65), (73, 0), (40, 0.0), (0, "ENDTAB"), (0, "TABLE"), (2, "LAYER"), (70, len(layers))]
    for layer, colour, _ in layers:
        tags += [(0, "LAYER"), (2, layer), (70, 0), (62, colour), (6, "CONTINUOUS")]
    tags += [(0, "ENDTAB"), (0, "ENDSEC"), (0, "SECTION"), (2, "ENTITIES")]
    for layer, colour, outlines in layers:
        for line in (line for outline in outlines for line in _flattened(outline)):
            is_closed = line[0] == line[-1]
            tags += [(0, "POLYLINE"), (8, layer), (62, colour), (66, 1), (10, 0.0), (20, 0.0), (70, int(is_closed))]
            for x, y in line[is_closed:]:
                tags += [(0, "VERTEX"), (8, layer), (10, f"{x:.3f}"), (20, f"{paper.height - y:.3f}")]
            tags += [(0, "SEQEND"), (8, layer)]
    return "".join(f"{code:>3}\r\n{value}\r\n" for code, value in [*tags, (0, "ENDSEC"), (0, "EOF")]).encode()


def _flattened(outline: Outline) -> list[list[Point]]:
    lines: list[list[Point]] = []
    for verb, points in outline.steps():
        if verb == "M":
            lines.append(points)
        elif verb == "C":
            start = lines[-1][-1]
            count = 1 + math.ceil(math.sqrt(math.dist(start, points[-1]) / _STRAY_MM) / 2)
            lines[-1] += [cubicPointAtT(start, *points, step / count) for step in range(1, count + 1)]
        else:
            lines[-1].append(points[0] if points else lines[-1][0])
    # A blade would turn on the spot at a line of no length.
    return [[point for point, _ in groupby((round(x, 3), round(y, 3)) for x, y in line)] for line in lines]
