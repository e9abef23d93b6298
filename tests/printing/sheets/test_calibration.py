"""A simulated printer prints the real PDF, and the sheet is read from its pixels and words as its steps say."""

import re
from typing import NamedTuple

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageOps

from tests.kits import POINTS_PER_MM

PER_MM = 10
GAME = "sets: {cards: {front: left-dot, back: right-dot, items: [{name: One, copies: 2}]}}"
# Held to the light, a dot at the front's top left is behind one at the back's top right.
LAYOUTS = {
    "layouts/left-dot.yaml": "draw: {dot: {shape: rect, fill: red, box: {left: 9, top: 9, width: 6, height: 6}}}",
    "layouts/right-dot.yaml": "draw: {dot: {shape: rect, fill: red, box: {right: 9, top: 9, width: 6, height: 6}}}",
}


class Printer(NamedTuple):
    flip: str = "long"
    front_drift: tuple[float, float] = (0, 0)
    back_drift: tuple[float, float] = (0, 0)
    clips: tuple[float, float, float, float] = (3, 3, 3, 3)

    def side(self, page, drift):
        drawn = page.render(scale=PER_MM / POINTS_PER_MM).to_pil().convert("RGB")
        moved, paper = Image.new("RGB", drawn.size, "white"), Image.new("RGB", drawn.size, "white")
        moved.paste(drawn, [round(mm * PER_MM) for mm in drift])
        left, top, right, bottom = (round(mm * PER_MM) for mm in self.clips)
        paper.paste(moved.crop((left, top, paper.width - right, paper.height - bottom)), (left, top))
        return paper

    def held_to_the_light(self, pdf):
        """The back, upright, and the front as it shows through."""
        front, back = self.side(pdf[0], self.front_drift), self.side(pdf[1], self.back_drift)
        hinge_is_upright = (front.height > front.width) == (self.flip == "long")
        return back, ImageOps.mirror(front) if hinge_is_upright else ImageOps.flip(front)


def words(page, pattern, drift=(0, 0)):
    """Each match, with its middle in pixels on the printed paper."""
    text = page.get_textpage()
    for found in re.finditer(pattern, text.get_text_range()):
        lefts, bottoms, rights, tops = zip(*map(text.get_charbox, range(*found.span())), strict=True)
        middle = (min(lefts) + max(rights)) / 2, page.get_height() - (min(bottoms) + max(tops)) / 2
        yield found[0], *((at / POINTS_PER_MM + mm) * PER_MM for at, mm in zip(middle, drift, strict=True))


def black_in(picture, x, y, across, down):
    """The bounds of the black ink within so many mm of a point, measured from that point."""
    box = [round(edge) for edge in (x - across * PER_MM, y - down * PER_MM, x + across * PER_MM, y + down * PER_MM)]
    return picture.crop(box).convert("L").point(lambda level: 255 * (level < 100)).getbbox()


def read_flip(pdf, printer, back, through):
    rings = {}
    for word, x, y in words(pdf[1], r"long|short", printer.back_drift):
        towards = [(side / 2 - at) for side, at in zip(back.size, (x, y), strict=True)]
        step = 19 * PER_MM / max(map(abs, towards))
        rings[word] = black_in(through, x + towards[0] * step, y + towards[1] * step, 7, 7)
    (flip,) = [word for word, spot in rings.items() if spot]
    return flip


def read_drift(pdf, printer, back, through):
    """For scales A and B, the number of the dash that lies nearest the line."""
    middle_x, middle_y = (side / 2 + mm * PER_MM for side, mm in zip(back.size, printer.back_drift, strict=True))
    gaps = {}, {}
    for number, x, y in words(pdf[1], r"-?\d(\.5)?", printer.back_drift):
        aside = abs(x - middle_x), abs(y - middle_y)
        if min(aside) < 13 * PER_MM:
            axis = int(aside[0] > aside[1])
            window = (x, middle_y, 0.8, 6) if axis else (middle_x, y, 6, 0.8)
            dash, line = black_in(back, *window), black_in(through, *window)
            gaps[axis][number] = abs(dash[axis] + dash[axis + 2] - line[axis] - line[axis + 2])
    assert [len(scale) for scale in gaps] == [21, 21]
    return [min(scale, key=scale.get) for scale in gaps]


def dots(picture):
    red, green, _ = picture.split()
    return ImageChops.subtract(red, green).point(lambda level: 255 * (level > 200)).getbbox()


@pytest.mark.parametrize(
    ("paper", "printer"),
    [
        ("a4", Printer("long", (0, 0), (2, -1.5))),
        ("a4", Printer("short", (0, 0), (2, -1.5))),
        ("letter", Printer("long", (1, 0.5), (-3.5, 3))),
        ("letter", Printer("short", (-1, 1.5), (-3, 1.2))),
        ("a4 landscape", Printer("long", (0.5, 1), (1.5, 2))),
        ("a4 landscape", Printer("short", (0.5, -1), (-2.3, 2))),
    ],
)
def test_the_readings_put_real_backs_behind_their_fronts(cheesepress, write_game, here, paper, printer):
    def miss():
        assert cheesepress("build", write_game(GAME, LAYOUTS), "--paper", paper).status == 0
        with pypdfium2.PdfDocument((here / "output/game/cards.pdf").read_bytes()) as cards:
            back, through = map(dots, printer.held_to_the_light(cards))
        return max(abs(a - b) for a, b in zip(back, through, strict=True)) / PER_MM

    assert miss() > 1
    assert cheesepress("calibrate", "--paper", paper).status == 0
    with pypdfium2.PdfDocument((here / "output/calibration.pdf").read_bytes()) as pdf:
        assert len(pdf) == 2
        seen = printer.held_to_the_light(pdf)
        flip, (a, b) = read_flip(pdf, printer, *seen), read_drift(pdf, printer, *seen)
        paper_line, *keys = re.findall(r"paper: \S+|[a-z-]+:", pdf[1].get_textpage().get_text_range())
    assert flip == printer.flip
    answers = ["12, 12", flip, f"{a}, {b}"]
    (here / "printer.yaml").write_text("\n".join([paper_line, *map(" ".join, zip(keys, answers, strict=True))]))
    assert miss() <= 0.4


def test_the_smallest_whole_box_at_each_edge_gives_its_margin(cheesepress, here):
    cheesepress("calibrate")
    with pypdfium2.PdfDocument((here / "output/calibration.pdf").read_bytes()) as pdf:
        whole = Printer(clips=(0, 0, 0, 0)).side(pdf[0], (0, 0))
        lost = ImageChops.difference(whole, Printer(clips=(3, 7.5, 9.6, 12.7)).side(pdf[0], (0, 0)))
        numbers = list(words(pdf[0], r"6\.35|20|1\d|[789]"))
    rows = [], [], [], []
    for number, x, y in numbers:
        to_edges = [x, y, whole.width - x, whole.height - y]
        if min(to_edges) < 25 * PER_MM and not lost.crop((x - 35, y - 35, x + 35, y + 35)).getbbox():
            rows[to_edges.index(min(to_edges))].append(float(number))
    assert [min(row) for row in rows] == [6.35, 8, 10, 13]


@pytest.mark.parametrize("paper", ["a4", "letter", "a3", "200x250", "250x200"])
def test_the_cross_is_as_long_as_it_says_and_no_ink_is_near_the_edge(cheesepress, here, paper):
    assert cheesepress("calibrate", "--paper", paper).status == 0
    with pypdfium2.PdfDocument((here / "output/calibration.pdf").read_bytes()) as pdf:
        front = Printer(clips=(0, 0, 0, 0)).side(pdf[0], (0, 0))
        stated = int(re.search(r"must be\s+(\d+)\s+mm", pdf[0].get_textpage().get_text_range())[1])
    for axis, reach in enumerate([(70, 0.1), (0.1, 70)]):
        line = black_in(front, front.width / 2, front.height / 2, *reach)
        assert (line[axis + 2] - line[axis]) / PER_MM == pytest.approx(stated + 0.5, abs=0.2)
    ImageDraw.Draw(front).rectangle((50, 50, front.width - 50, front.height - 50), "white")
    assert front.convert("L").getextrema() == (255, 255)


def test_settings_already_in_printer_yaml_do_not_move_the_sheet(cheesepress, here):
    cheesepress("calibrate", "-o", "before")
    (here / "printer.yaml").write_text("back-offset: 3,-2\nmargin: 10,13\nbleed: 2\nbacks: fold\n")
    assert cheesepress("calibrate", "-o", "after").status == 0
    assert (here / "before/calibration.pdf").read_bytes() == (here / "after/calibration.pdf").read_bytes()


def test_paper_that_is_too_small_is_refused_with_what_would_do(cheesepress, here):
    ran = cheesepress("calibrate", "--paper", "148x210")
    assert ran.status == 1 and "200 × 250 mm or more" in ran.err
    assert not (here / "output").exists()
