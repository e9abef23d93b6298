import io
import shutil
import subprocess

import pytest
from PIL import Image

from generator.graphics.drawing.geometry import Box
from generator.printing.sheets.cut_marks import underlapped
from tests.kits import plain_picture


def test_a_face_runs_on_only_beneath_later_ones_that_touch_it():
    boxes = Box(0, 0, 10, 10), Box(10, 0, 10, 10), Box(0, 10, 10, 10), Box(21, 0, 10, 10)
    assert underlapped(boxes) == [Box(0, 0, 10.1, 10.1), *boxes[1:]]


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="`make test` installs Poppler where it can.")
@pytest.mark.parametrize(("back", "dpi"), [("dark", 600), ("pictured", 600), ("black.png", 600), ("black.png", 300)])
def test_poppler_shows_no_paper_between_backs_that_touch(built, back, dpi):
    files = {
        "layouts/dark.yaml": "background: black",
        "layouts/pictured.yaml": "draw: {art: {picture: black, fit: fill}}",
        "art/black.png": plain_picture("black", (744, 1039)),
    }
    kit = built(f"sets: {{cards: {{back: {back}, items: [{{name: A, copies: 9}}]}}}}", files)
    boxes = [each["box_mm"] for each in kit.placements if each["side"] == "back"]
    x, y = (min(box[side] for box in boxes) for side in (0, 1))
    width, height = (max(box[side] + box[side + 2] for box in boxes) - start for side, start in enumerate((x, y)))
    area = [f"{round(each * dpi / 25.4)}" for each in (x, y, width, height)]
    words = [word for pair in zip(("-x", "-y", "-W", "-H"), area, strict=True) for word in pair]
    picture = subprocess.check_output(
        ["pdftoppm", "-gray", "-r", str(dpi), "-f", "2", *words, kit.folder / "cards.pdf"]
    )
    assert Image.open(io.BytesIO(picture)).getextrema() == (0, 0)
