"""The board, as it is built from the shipped game and from other tracks."""

import json
import re
import shutil
import subprocess
import sys
from itertools import accumulate
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import ImageColor, ImageStat

from generator.app.cli.group import cheesepress as command_group
from generator.games.hold_the_cheese.artwork.palette import read_palette
from generator.games.hold_the_cheese.artwork.plan import HEAD, Plan
from generator.games.hold_the_cheese.artwork.track import draw_spaces, space_box
from generator.games.hold_the_cheese.rules.schema import SpeedLimits, Track
from generator.games.hold_the_cheese.spaces import SPACE
from generator.graphics.drawing.nodes import Text, leaves
from generator.plugin.drawing import Studio
from tests.games.playing import RACE, composed, loaded
from tests.kits import BuiltKit, colour_at, is_near

ROOT = Path(__file__).parents[3]
GAME = ROOT / "content" / "hold-the-cheese"


def run_build(game, output, *arguments):
    composed(RACE)  # Its art is then read once for all these builds.
    words = ["build", str(game), "--only", "board", "-o", str(output), *arguments]
    return CliRunner().invoke(command_group, words, catch_exceptions=False)


def build(game, output, *arguments):
    ran = run_build(game, output, *arguments)
    assert ran.exit_code == 0 and "warning" not in ran.stderr, ran.stderr
    return BuiltKit(output / "hold-the-cheese" / "only")


def edited(folder, file, change):
    game = shutil.copytree(GAME, folder / "hold-the-cheese")
    before = (game / file).read_text(encoding="utf-8")
    assert change(before) != before
    (game / file).write_text(change(before), encoding="utf-8")
    return game


def with_track(folder, rows, lanes):
    track = json.dumps({"rows": rows, "lanes": lanes})
    return edited(folder, "board.yaml", lambda text: f"{text.partition('track:' + chr(10))[0]}track: {track}")


def tile_sizes(kit):
    return [each["size_mm"] for each in kit.manifest["components"]]


def palette_for(least, most):
    return read_palette(loaded(RACE).game, SpeedLimits(min=least, max=most))


@pytest.fixture(scope="module")
def shipped(tmp_path_factory):
    return build(GAME, tmp_path_factory.mktemp("board"))


def test_the_shipped_board_is_nine_tiles_cut_between_rows(shipped):
    sizes = tile_sizes(shipped)
    *seams, length = accumulate(height for _, height in sizes)
    assert len(sizes) == 9 and length <= 1650
    assert all(width == 248 and height <= 187 for width, height in sizes)
    assert all((seam - HEAD) % SPACE.height == 0 for seam in seams)
    assert len(shipped.files["board.pdf"]) < 1_500_000


def test_every_space_is_printed_in_the_colour_of_its_limit(shipped):
    setup = loaded(RACE).setup
    plan, palette = Plan(setup.hill.lanes, setup.hill.rows), palette_for(6, 10)
    tops = [0, *accumulate(height for _, height in tile_sizes(shipped))]
    tiles = [shipped.face(index) for index in range(len(tops) - 1)]
    for lane in range(1, plan.lanes + 1):
        for row in range(1, plan.rows + 1):
            box = plan.space(lane, row)
            tile = sum(top <= box.y for top in tops) - 1
            found = colour_at(tiles[tile], box.x + 2, box.y + 9 - tops[tile])
            assert is_near(found, ImageColor.getrgb(palette.of_limit(setup.hill.limits[lane][row]))), (lane, row)


@pytest.mark.parametrize(("first", "last", "tiles"), [(1, 5, [1]), (6, 15, [2]), (15, 16, [2, 3])])
def test_a_new_limit_changes_only_the_tiles_that_its_segment_lies_on(tmp_path, first, last, tiles):
    def hashes(limit):
        lanes = [[{"from": first, "to": last, "limit": limit}], *[[{"from": 1, "to": 30, "limit": 8}]] * 6]
        return build(with_track(tmp_path / str(limit), 30, lanes), tmp_path / str(limit)).hashes

    before, after = hashes(6), hashes(10)
    assert [name for name in before if before[name] != after[name]] == [f"board/tile-{tile}" for tile in tiles]


@pytest.mark.parametrize(("rows", "tiles"), [(66, [8]), (94, [9, 10, 11])])
def test_a_new_length_reprints_only_the_end_of_the_board(shipped, tmp_path, rows, tiles):
    def inside(kit, index):
        return (face := kit.face(index)).crop((5, 5, face.width - 5, face.height - 5)).tobytes()

    kit = build(GAME, tmp_path, f"--set=track.length={rows}")
    printed = {each["look"] for each in shipped.manifest["components"]}
    assert [number for number, each in enumerate(kit.manifest["components"], 1) if each["look"] not in printed] == tiles
    assert inside(kit, tiles[0] - 2) == inside(shipped, tiles[0] - 2)


def test_the_same_game_gives_the_same_board(shipped, tmp_path):
    assert build(GAME, tmp_path).files["board.pdf"] == shipped.files["board.pdf"]


def test_low_ink_keeps_every_word_in_under_a_quarter_of_the_ink(shipped, tmp_path):
    def ink(kit):
        return sum(255 - ImageStat.Stat(kit.face(index).convert("L")).mean[0] for index in (0, 4, 8))

    low = build(GAME, tmp_path, "--ink", "low")
    assert low.text("board.pdf") == shipped.text("board.pdf")
    assert ink(low) < ink(shipped) / 4


def test_the_signs_and_the_scoring_quote_the_rules(shipped, tmp_path):
    changes = ["obstacles.first_row=11", "obstacles.last_row=70", "cheese.at_bottom=escapes", "scoring.cheese=12"]
    text = build(GAME, tmp_path, *(f"--set=rules.{change}" for change in changes)).text("board.pdf")
    assert "from row 11" in text and "to row 70" in text and "+12" in text
    assert "waits" not in text and "waits" in shipped.text("board.pdf")


@pytest.mark.parametrize(("lanes", "rows"), [(2, 30), (8, 12), (9, 12), (12, 10), (3, 150)])
def test_other_tracks_build_whole_and_without_warnings(tmp_path, lanes, rows):
    game = with_track(tmp_path, rows, [[{"from": 2, "to": rows - 1, "limit": 99}]] * lanes)
    kit = build(game, tmp_path, f"--set=players.max={min(lanes, 7)}", "--set=rules.speed_limits.max=99")
    size = Plan(lanes, rows).size
    assert sum(width * height for width, height in tile_sizes(kit)) == pytest.approx(size.width * size.height)
    assert all(max(each) <= 248 and min(each) <= 197 for each in tile_sizes(kit))


@pytest.mark.parametrize(
    ("written", "instead", "message"),
    [
        ('"#B5CE7E"', "grean", "'grean' is not a colour"),
        ("far_grass:", "top_grass:", "needs values.board.far_grass"),
        ("clothes: [", "clothes: red\n    unused: [", "must be a list of colours"),
    ],
)
def test_a_bad_colour_is_reported_at_its_line(tmp_path, written, instead, message):
    ran = run_build(edited(tmp_path, "game.yaml", lambda text: text.replace(written, instead)), tmp_path)
    assert ran.exit_code != 0 and message in ran.stderr
    assert re.search(r"game\.yaml:\d+", ran.stderr)


def test_the_limit_colours_spread_over_any_range():
    usual, wide = palette_for(6, 10), palette_for(2, 18)
    assert tuple(usual.of_limit(limit) for limit in range(6, 11)) == usual.limits
    assert (wide.of_limit(1), wide.of_limit(10), wide.of_limit(18)) == usual.limits[::2]
    assert len({wide.of_limit(limit) for limit in range(2, 19)}) == 17
    assert palette_for(7, 7).of_limit(7) == usual.limits[2]


def test_part_of_a_track_shows_one_limit_in_each_of_its_limited_spaces():
    lanes = [[{"from": 1, "to": 9, "limit": 6}], [{"from": 1, "to": 3, "limit": 7}, {"from": 5, "to": 9, "limit": 9}]]
    track, origin = Track.model_validate({"rows": 9, "lanes": lanes}), (30, 40)
    drawn = draw_spaces(track, palette_for(6, 10), Studio(), lanes=range(2, 3), rows=range(3, 7), origin=origin)
    texts = [(leaf.words, at.box(leaf.bounds)) for leaf, at in leaves(drawn) if isinstance(leaf, Text)]
    assert [words for words, _ in texts] == ["7", "9", "9"]
    assert all(space_box(2, row, origin).contains(box) for row, (_, box) in zip((3, 5, 6), texts, strict=True))
    assert drawn.bounds == (*space_box(2, 3, origin)[:3], 4 * SPACE.height)


def test_the_engine_loads_no_drawing_code_until_it_draws():
    code = "import sys, generator.games.hold_the_cheese; print([m for m in sys.modules if '.drawing' in m])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True, cwd=ROOT).strip() == "[]"
