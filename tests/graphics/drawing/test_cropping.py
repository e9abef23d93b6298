from random import Random

from PIL import ImageChops

from generator.graphics.drawing.cropping import cropped
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import Path
from generator.graphics.drawing.outline import Outline, rectangle
from generator.graphics.render.pixels import Shot, render

AREA = Box(0, 0, 20, 20)


def test_a_frame_hashes_alike_however_far_it_runs_on():
    def digest(length):
        return cropped(Path(rectangle(Box(5, -50, 10, length), 2), "#ff0000", "#000000"), AREA).digest

    assert digest(100) == digest(900) != digest(65)


def test_any_outline_looks_the_same_inside_the_area():
    chance, shots = Random(1), []
    for _ in range(60):
        verbs = "M" + "".join(chance.choices("LLC", k=5)) + chance.choice(["", "Z"])
        numbers = chance.choices([-90, -40, 4, 15, 60, 110], k=2 * (6 + 2 * verbs.count("C")))
        path = Path(Outline(verbs, tuple(numbers)), fill="#000000", even_odd=chance.random() < 0.5)
        shots += [Shot(each, AREA, (20, 20)) for each in (path, cropped(path, AREA))]
    pictures = list(render(shots))
    for whole, part in zip(pictures[::2], pictures[1::2], strict=True):
        assert (
            ImageChops.difference(whole, part).convert("L").getextrema()[1] < 80
        )  # Curves are cut into lines a little differently.
