"""Systems differ in the last bits of a sine or a sum. That must not move a hash."""

import math
from random import Random

from generator.base.units import Size
from generator.graphics.drawing.geometry import Box, Transform
from generator.graphics.drawing.nodes import Group, Image, Path, Text, TextRun
from generator.graphics.drawing.outline import Outline
from generator.graphics.drawing.paint import Gradient, Shadow
from generator.graphics.drawing.raster import Raster
from generator.printing.pieces.parts import look


class Font:
    digest = "font"


def hash_of(seed, error):
    """Most of its numbers lie just where rounding turns: at nothing, or at a 5 in the next place."""
    random = Random(seed)

    def numbers(count):
        exact = [random.randrange(-20, 20) * 5 / 10 ** random.randrange(1, 6) for _ in range(count)]
        return tuple(random.choice([0, 0.0, each, each, math.sin(each)]) + error() for each in exact)

    def frame():
        return Transform(1 + error(), error(), error(), 1 + error(), *numbers(2))

    x, y, size, width, share = numbers(5)
    gradient = Gradient(((0, "#000000"), (abs(share) / 20, "#ffffff")), frame())
    box = Box(x, y, 30 + size, 30 + width)
    children = (
        Path(Outline("MCL", (*numbers(8), 40, 40)), gradient, "#000000", 11 + width, dash=(2.5 + error(), 1.25)),
        Text((TextRun(Font, "word", x, y, 9, ()),), 11 + size, "#000000", box, width=11 + width),
        Image(Raster("photo", None, None), box),
    )
    shadow = Shadow(0.5 + error(), 0.25 + error(), 1.5 + error(), "#000000")
    drawing = Group(children, frame(), Outline("ML", (*numbers(2), 50, 50)), opacity=0.4995 + error(), shadow=shadow)
    return look(Group((drawing,)), Size(63.005 + error(), 88.125 + error()))


def test_the_last_bits_of_a_number_do_not_move_a_hash():
    noise = Random(0)
    for seed in range(300):
        assert hash_of(seed, lambda: noise.choice([-1, 0, 1]) * 2e-14) == hash_of(seed, lambda: 0.0), seed


def test_a_difference_that_could_be_seen_moves_it():
    assert hash_of(1, lambda: 0.02) != hash_of(1, lambda: 0.0)
