import csv
from pathlib import Path

import pytest
from PIL import Image

from tests.kit.export.test_tabletop import LAYOUTS, deck

FOLDER = Path("output/game/screentop")


def table(name):
    with (FOLDER / name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def cell(row, side):
    """As Screentop finds it, from the rows and columns that are typed in."""
    (asset,) = [each for each in table("assets.csv") if each["file"] == row[side]]
    with Image.open(FOLDER / row[side]) as whole:
        (width, across), (height, down) = map(divmod, whole.size, (int(asset["columns"]), int(asset["rows"])))
        assert across == down == 0 and max(whole.size) <= 4096
        y, x = divmod(int(row[f"{side}_index"]) - 1, int(asset["columns"]))
        return whole.crop((x * width, y * height, (x + 1) * width, (y + 1) * height))


def colours(row, side):
    return [colour for _, colour in cell(row, side).getcolors()]


@pytest.fixture
def export(cheesepress, write_game):
    def run(sets, dpi=10):
        ran = cheesepress("export", write_game(f"sets: {sets}", LAYOUTS), "--to", "screentop", "--dpi", dpi)
        assert ran.status == 0, ran.err
        return ran

    return run


def test_each_card_is_in_the_cell_that_its_row_names_over_several_pictures(export):
    ran = export(f"{{a: {deck(72, 'own')}, b: {deck(3, 'blue')}}}")
    rows = table("quantities.csv")
    assert [colours(row, "front") for row in rows] == [[(n, 0, 0)] for n in (*range(72), *range(3))]
    assert [colours(row, "back") for row in rows] == [[(0, n, 0)] for n in range(72)] + [[(0, 0, 255)]] * 3
    assert "a-fronts-1.png: 7 rows, 10 columns" in ran.out and "b-back.png: 1 row, 1 column" in ran.out


def test_tokens_are_cut_out_and_a_board_is_one_picture_within_the_limit(export):
    token = "{kind: token, shape: round, size: 20, front: blue, items: [{copies: 5}]}"
    export(f"{{t: {token}, b: {{kind: board, size: 400x20, front: blue, items: [{{}}]}}}}", 300)
    token, board = table("quantities.csv")
    assert (token["copies"], token["back"]) == ("5", "")
    assert [cell(token, "front").getpixel((at, at))[3] for at in (0, 100)] == [0, 255]
    assert cell(board, "front").width == 4096
