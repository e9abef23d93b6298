"""Redraws the illustrations of Lamplight, the gallery's trading deck, as the objects of one SVG."""

import math
from collections.abc import Callable, Iterable, Iterator

from docs.redraw.camera import DOCS

Point = tuple[float, float]
Wing = Callable[[float, float], Point]

# The outer edges of the fore and hind wing, from front to back.
WINGS = {
    "broad": ([(84, -50), (93, -38), (82, -12), (70, 12), (50, 14)], [(60, 6), (70, 26), (56, 50), (30, 56), (9, 40)]),
    "hawk": ([(92, -44), (98, -39), (82, -16), (64, 4), (44, 8)], [(48, 2), (60, 16), (47, 34), (26, 38), (8, 26)]),
    "tailed": (
        [(80, -50), (89, -42), (76, -16), (64, 8), (44, 10)],
        [(54, 4), (59, 24), (40, 46), (40, 76), (24, 56), (8, 30)],
    ),
}
# The shape of the wings; their dark, middle, pale and bright colours; the waves in a band; and the size of the eyes.
MOTHS = {
    "glass": ("hawk", "#3d5a8a #a9c8e8 #f2f7ff #7fe0e0", 3, 0),
    "luna": ("tailed", "#4a6a86 #a8e0d4 #effcf2 #f3cf6b", 1, 6),
    "empress": ("broad", "#2b2560 #8579c9 #f1e9ff #f5b94e", 5, 11),
    "cinder": ("hawk", "#2d1a1c #84493a #f3d3ae #f0582c", 6, 0),
    "tiger": ("broad", "#3a1d14 #e2762b #fff0cf #c4271f", 4, 5),
    "comet": ("tailed", "#7a2b1c #f4b93c #fff1b8 #df4f2a", 3, 8),
    "lichen": ("broad", "#26382c #93ad84 #f1f3dc #4d7a5c", 8, 0),
    "owlet": ("hawk", "#33301c #9a8c4e #f0e6bd #e78b9c", 2, 8),
    "fern": ("tailed", "#1f4a36 #6fbb6a #e9f7c6 #f2e27a", 5, 5),
}


def path(points: Iterable[Point], paint: str, end: str = "Z") -> str:
    return f'<path {paint} d="M{" ".join(f"{x:.1f} {y:.1f}" for x, y in points)}{end}"/>'


def spot(at: Point, radius: float, colour: str, more: str = "") -> str:
    return f'<circle cx="{at[0]:.1f}" cy="{at[1]:.1f}" r="{radius:.1f}" fill="{colour}"{more}/>'


def steps(count: int) -> list[float]:
    return [step / count for step in range(count + 1)]


def spline(points: list[Point], share: float) -> Point:
    """Catmull-Rom, so that it passes through them all."""
    at = min(int(share * (len(points) - 1)), len(points) - 2)
    t, padded = share * (len(points) - 1) - at, [points[0], *points, points[-1]]
    x, y = (
        b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
        for a, b, c, d in zip(*padded[at : at + 4], strict=True)
    )
    return x, y


def wing_of(edge: list[Point], root: Point, arch: float) -> Wing:
    """A place on it is given by how far round it lies, and how far out."""

    def place(around: float, out: float) -> Point:
        x, y = spline(edge, around)
        lift = arch * (1 - around) ** 2 * math.sin(math.pi * out)
        return root[0] + (x - root[0]) * out, root[1] + (y - root[1]) * out - lift

    return place


def painted(wing: Wing, bands: list[str], waves: int, eye: float, dark: str, pale: str, bright: str) -> Iterator[str]:
    for number, (out, colour) in enumerate(zip((1, 0.96, 0.87, 0.8, 0.76, 0.44, 0.39, 0.22), bands, strict=True)):
        ripple = 0.05 * (number > 1)
        edge = [wing(t, out - ripple * abs(math.sin(math.pi * waves * t))) for t in steps(32)]
        front = [wing(0, out * t) for t in steps(8)[:-1]]
        yield path([*front, *edge], f'fill="{colour}"' + ' class="shade"' * (number not in (0, 3, 5)))
    for around in steps(7)[1:-1]:
        vein = f'fill="none" stroke="{dark}" stroke-opacity=".4" stroke-width=".45" class="shade"'
        yield path([wing(around, out) for out in (0.1, 0.4, 0.7, 0.96)], vein, "")
    yield from (spot(wing(around + 0.05, 0.915), 1.3, dark, ' class="shade"') for around in steps(10)[:-1])
    for share, colour in ((1, dark), (0.82, bright), (0.52, dark), (0.2, pale)) if eye else ():
        yield spot(wing(0.42, 0.6), eye * share, colour)


def moth(name: str, shape: str, colours: str, waves: int, eye: float) -> str:
    dark, middle, pale, bright = colours.split()
    fore, hind = wing_of(WINGS[shape][0], (3, -8), 9), wing_of(WINGS[shape][1], (3, -2), 0)
    half = [
        *painted(hind, [dark, pale, bright, dark, bright, pale, middle, dark], waves, 0.8 * eye, dark, pale, middle),
        *painted(fore, [dark, pale, middle, dark, middle, dark, pale, bright], waves, eye, dark, pale, bright),
    ]
    feeler = [(2, -22), (7, -36), (15, -47), (24, -52)]
    line = f'fill="none" stroke="{pale}" stroke-width=".6" stroke-linecap="round"'
    half.append(path([spline(feeler, t) for t in steps(8)], line, ""))
    for t in steps(13)[2:]:
        (x, y), reach = spline(feeler, t), 0.5 + 4 * math.sin(math.pi * t)
        half.append(path([(x - 0.6 * reach, y - reach), (x, y), (x + 1.1 * reach, y + 0.2 * reach)], line, ""))
    body = [
        f'<ellipse cy="{32 - 5 * n}" rx="{2.4 + 1.5 * n**0.6:.1f}" ry="5" fill="{(dark, middle)[n % 2]}"/>'
        for n in range(7)
    ]
    fur = [
        ((8 - n % 2) * math.sin(n * math.tau / 36), -8 + (12 - n % 2) * math.cos(n * math.tau / 36)) for n in range(36)
    ]
    body += [spot((0, -20), 4.4, middle), spot((-3.2, -22), 1.6, dark), spot((3.2, -22), 1.6, dark)]
    body.append(path(fur, f'fill="{pale}" stroke="{dark}" stroke-width=".5"'))
    return f'<g id="{name}-half">{"".join(half)}</g><use href="#{name}-half" transform="scale(-1 1)"/>{"".join(body)}'


def ferns() -> Iterator[str]:
    """In greys, for the layout to tint."""
    for number, (x, lean, height) in enumerate([(-78, 36, 120), (80, -34, 104), (-52, -26, 84), (50, 30, 78)]):
        stem = [
            (x, 70),
            (x + 0.1 * lean, 70 - 0.45 * height),
            (x + 0.45 * lean, 70 - 0.8 * height),
            (x + lean, 70 - height),
        ]
        for t in steps(18)[1:-1]:
            (a, b), (c, d), reach = spline(stem, t), spline(stem, t + 0.05), 17 * (1.06 - t) ** 0.7
            for side in (-1, 1):
                turn = math.atan2(d - b, c - a) + side * 1.15
                tip = a + reach * math.cos(turn), b + reach * math.sin(turn)
                leaf = [
                    (a, b),
                    ((a + tip[0]) / 2, (b + tip[1]) / 2 + 1.6),
                    tip,
                    ((c + tip[0]) / 2, (d + tip[1]) / 2),
                    (c, d),
                ]
                yield path(leaf, f'fill="{"#fff" if number < 2 else "#999"}"')


LANTERN = """<circle cy="-66" r="10" fill="none" stroke="#c79a45" stroke-width="3"/>
<path fill="#ffe9a8" d="M-25-32H25L19 40H-19Z"/><path fill="#fff8dc" class="shade" d="M-12-32H12L9 40H-9Z"/>
<path fill="#f29a2e" d="M0-14C14 4 10 20 0 20S-14 4 0-14Z"/><path fill="#fff" d="M0 2C6 10 4 18 0 18S-6 10 0 2Z"/>
<path fill="#e9d3a0" d="M-5 22H5V40H-5Z"/>
<path fill="none" stroke="#5b3d1a" stroke-width="3" d="M-25-32L-19 40M25-32L19 40M-14-32L-11 40M14-32L11 40"/>
<path fill="#c79a45" d="M-7-58H7Q10-42 32-36V-30H-32V-36Q-10-42-7-58ZM-24 38H24V44L17 48L24 56H-24L-17 48L-24 44Z"/>"""


def sheet() -> str:
    drawings = {name: moth(name, *looks) for name, looks in MOTHS.items()} | {
        "lantern": LANTERN,
        "ferns": "".join(ferns()),
    }
    objects = (
        f'<g id="{name}" transform="translate({110 + number % 4 * 220} {90 + number // 4 * 180})">{drawing}</g>\n'
        for number, (name, drawing) in enumerate(drawings.items())
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 880 540">\n{"".join(objects)}</svg>\n'


def redraw() -> None:
    (DOCS / "moths" / "art" / "moths.svg").write_text(sheet(), encoding="utf-8")
