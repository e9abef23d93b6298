"""Finding QR codes, which must stay solid in low ink, by the three ringed squares at their corners."""

import io
import math
import re
from collections import Counter
from collections.abc import Iterator
from itertools import combinations, pairwise
from typing import NamedTuple

from PIL import Image, ImageOps

from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import Group, Path, leaves
from generator.graphics.drawing.outline import Outline
from generator.graphics.drawing.paint import flat

_RUN = re.compile(b"\0+|\xff+")
_EYE = (1, 1, 3, 1, 1)  # Dark, light, dark, light and dark, in modules.
_LARGEST = 1200
_MOST_EYES = 30
_FEW_COLOURS = 4
_FEWEST_BLOCKS = 9  # Of one colour: the edges of three eyes.


class QrCode(NamedTuple):
    area: Box
    """With its quiet zone, as shares of the picture's width and height."""
    ground: str
    """What it needs behind it, where the picture is transparent."""


class _Eye(NamedTuple):
    x: float
    y: float
    module: float


def codes_in_pixels(picture: Image.Image) -> list[QrCode]:
    picture = picture.reduce(math.ceil(max(picture.size) / _LARGEST))
    is_solid = picture.getchannel("A").getextrema()[0] == 255
    for ground in ("#ffffff", "#000000"):
        grey = Image.alpha_composite(Image.new("RGBA", picture.size, ground), picture).convert("L")
        grey = ImageOps.autocontrast(grey).point(lambda level: 255 * (level > 140))
        for shown in (
            (grey, ImageOps.invert(grey)) if is_solid else (grey if ground == "#ffffff" else ImageOps.invert(grey),)
        ):
            if areas := list(_areas(shown)):
                return [QrCode(area, ground) for area in areas]
        if is_solid:
            break
    return []


def codes_in_paths(drawing: Group) -> list[QrCode]:
    """For a picture of paths, whose clip is its frame."""
    paths = [(path, at) for child in drawing.children for path, at in leaves(child) if isinstance(path, Path)]
    blocks = Counter[object]()
    is_plain = len({path.fill or path.stroke for path, _ in paths}) <= _FEW_COLOURS
    for path, _ in paths:
        is_round = "C" in path.outline.verbs or (not path.fill and path.cap == "round")
        if is_plain or not is_round:  # In colourful art, round pieces are dots and not modules.
            blocks[path.fill or path.stroke] += _blocks(path.outline)
    most = max(blocks.values(), default=0)
    # Drawing a picture to look for a code is slow, so it must have many blocks, and few other shapes.
    if drawing.clip is None or most < max(_FEWEST_BLOCKS, len(paths) / 4):
        return []
    import resvg_py  # Most games have no such picture.

    verbs = str.maketrans({"M": "M%f %f", "L": "L%f %f", "C": "C" + "%f " * 6})
    shapes = [
        f'<path d="{path.outline.verbs.translate(verbs) % path.outline.numbers}" transform="matrix{tuple(at)}" '
        f'fill="{flat(path.fill or "none")}" fill-rule="{"evenodd" if path.even_odd else "nonzero"}" '
        f'stroke="{flat(path.stroke or "none")}" stroke-width="{path.width}" stroke-linecap="{path.cap}"/>'
        for path, at in paths
    ]
    frame = drawing.clip.bounds
    scale = min(800, 300 + 8 * most) / max(frame.size)
    size = f'width="{math.ceil(frame.width * scale)}" height="{math.ceil(frame.height * scale)}"'
    markup = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{" ".join(map(str, frame))}" {size}>{"".join(shapes)}</svg>'
    )
    png = resvg_py.svg_to_bytes(svg_string=markup, skip_system_fonts=True)
    return codes_in_pixels(Image.open(io.BytesIO(png)).convert("RGBA"))


def _blocks(outline: Outline) -> int:
    """How many of its pieces are as wide as they are high, or have only level and upright sides."""
    count = at = 0
    for verbs in re.findall("M[^M]*", outline.verbs):
        numbers = outline.numbers[at : (at := at + 2 + 2 * verbs.count("L") + 6 * verbs.count("C"))]
        xs, ys = numbers[0::2], numbers[1::2]
        count += math.isclose(max(xs) - min(xs), max(ys) - min(ys), rel_tol=0.02) or (
            "C" not in verbs and all(x0 == x1 or y0 == y1 for (x0, y0), (x1, y1) in pairwise(zip(xs, ys, strict=True)))
        )
    return count


def _areas(picture: Image.Image) -> Iterator[Box]:
    width, height = picture.size
    for trio in combinations(_eyes(picture), 3):
        # The corner is the eye that faces the longest side.
        corner, one, other = sorted(trio, key=lambda eye: sum(math.dist(eye[:2], each[:2]) for each in trio))
        side, next_side = math.dist(corner[:2], one[:2]), math.dist(corner[:2], other[:2])
        is_square = abs(side / next_side - 1) < 0.1 and abs(math.dist(one[:2], other[:2]) / side - 2**0.5) < 0.1
        modules = [eye.module for eye in trio]
        if is_square and max(modules) < 1.4 * min(modules) and side > 10 * corner.module:
            xs, ys = ([*(eye[axis] for eye in trio), one[axis] + other[axis] - corner[axis]] for axis in (0, 1))
            area = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-7.5 * corner.module)
            yield Box(area.x / width, area.y / height, area.width / width, area.height / height)


def _eyes(picture: Image.Image) -> list[_Eye]:
    (width, height), levels = picture.size, picture.tobytes()
    found: list[_Eye] = []
    for y in range(0, height, 1 + height // 400):
        for x, module in _crossings(levels[y * width : (y + 1) * width]):
            if any(math.dist((x, y), eye[:2]) < 4 * eye.module for eye in found):
                continue
            top = max(0, int(y - 7 * module))
            for middle, tall in _crossings(levels[top * width + int(x) : int(y + 7 * module) * width : width]):
                if abs(top + middle - y) < 2 * module and 0.7 < tall / module < 1.4:
                    found.append(_Eye(x, top + middle, module))
            if len(found) > _MOST_EYES:
                return found
    return found


def _crossings(line: bytes) -> Iterator[tuple[float, float]]:
    """The middle and the module of each stretch that could cut through an eye."""
    runs = [run.span() for run in _RUN.finditer(line)]
    lengths = [end - start for start, end in runs]
    for first in range(line[:1] != b"\0", len(runs) - 4, 2):
        if lengths[first + 2] > 1.5 * lengths[first]:
            module = (runs[first + 4][1] - runs[first][0]) / 7
            if all(abs(lengths[first + n] - share * module) < 0.55 * module for n, share in enumerate(_EYE)):
                yield sum(runs[first + 2]) / 2, module
