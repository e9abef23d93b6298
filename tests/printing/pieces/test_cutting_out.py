"""Tokens, hex tiles and boxes, as someone with scissors meets them."""

import math
from pathlib import Path

import pytest

from generator.base.diagnostics import Report
from generator.graphics.drawing.geometry import IDENTITY
from generator.graphics.drawing.nodes import Path as Line
from generator.graphics.drawing.nodes import Text, leaves
from generator.kit.composing import compose_game
from tests.kits import colour_at, is_near, only

NIGHT = {"layouts/night.yaml": "background: '#101030'"}
SIDES = {"layouts/sides.yaml": "background: \"{{ 'red' if part.side == 'front' else 'blue' }}\""}


@pytest.fixture
def components(write_game):
    def compose(text, files):
        report = Report()
        composed = compose_game(Path(write_game(text, files)), (), report)
        assert not list(report)
        return composed.components

    return compose


def cut_lines(component):
    return [line.outline for line, _ in leaves(component.guides) if isinstance(line, Line) and not line.dash]


@pytest.mark.parametrize(
    "part", ["kind: token, shape: round", "kind: token, shape: hex", "kind: token", "kind: standee"]
)
def test_the_cut_line_shows_on_a_dark_part(built, part):
    kit = built(f"sets: {{a: {{{part}, size: 30x26, front: night, items: [{{copies: 1}}]}}}}", NIGHT)
    face = kit.face()
    assert max(face.getpixel((face.width // 2, row))[0] for row in (0, 1)) > 80


@pytest.mark.parametrize(("size", "flat"), [("30", (34.64, 60)), ("30x34.64", (60, 34.64))])
def test_a_hexagon_folds_along_a_side_that_is_not_marked_for_cutting(components, size, flat):
    (token,) = components(
        f"sets: {{a: {{kind: token, shape: hex, size: {size}, front: sides, back: sides, items: [{{name: A}}]}}}}",
        SIDES,
    )
    assert token.size == pytest.approx(flat)
    for line in cut_lines(token):
        corners = list(zip(line.numbers[::2], line.numbers[1::2], strict=True))
        middles = [((a + c) / 2, (b + d) / 2) for (a, b), (c, d) in zip(corners[::2], corners[1::2], strict=True)]
        assert len(middles) == 10
        assert min(math.dist(middle, (flat[0] / 2, flat[1] / 2)) for middle in middles) > 10


def test_each_face_of_a_hexagon_keeps_to_its_side_of_the_fold(built):
    kit = built(
        "sets: {a: {kind: token, shape: hex, size: 30x34.64, front: sides, back: sides, items: [{name: A}]}}", SIDES
    )
    assert is_near(colour_at(kit.face(), 29.3, 17), (255, 0, 0))
    assert is_near(colour_at(kit.face(), 30.7, 17), (0, 0, 255))


def test_a_part_with_no_name_is_called_after_its_owner(components):
    made = components("values: {teams: [Red, Blue]}\nsets: {flags: {kind: token, for_each: {team: teams}}}", {})
    assert [each.name for each in made] == ["Flags (Red)", "Flags (Blue)"]


def grid_board(components, grid):
    layout = f"draw: {{g: {{{grid}, box: {{inset: 10}}, draw: {{dot: {{shape: circle, box: {{inset: 8%}}}}}}}}}}"
    return components("sets: {b: {kind: board, size: 500x420, front: g}}", {"layouts/g.yaml": layout})


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
@pytest.mark.parametrize("grid", ["hex, columns: 8, rows: 11", "square, columns: 7, rows: 9"])
def test_each_space_lies_whole_inside_the_cut_of_a_tile(components, grid, turn):
    tiles = grid_board(components, f"grid: {grid}, turn: {turn}")
    whole = 0
    for tile in tiles:
        (cut,) = cut_lines(tile)
        for line, where in leaves(tile.front, IDENTITY):
            box = where.box(line.bounds)
            x, y = box.centre
            if (
                "C" in line.outline.verbs
                and cut.contains(x, y)
                and x < tile.size.width - 5
                and y < tile.size.height - 5
            ):
                assert cut.distance(x, y) > box.width / 2 - 0.2
                whole += 1
    assert len(tiles) > 4
    assert whole >= (88 if "hex" in grid else 63)


def test_a_large_grid_at_a_slant_is_refused(diagnose):
    layout = "draw: {g: {grid: square, columns: 8, rows: 8, turn: 30, box: {width: 300, height: 300}}}"
    only(diagnose("sets: {b: {kind: board, size: 500, front: g}}", {"layouts/g.yaml": layout}), "board-too-coarse")


def test_a_hex_tile_has_one_line_to_cut_which_follows_the_spaces(components):
    last = grid_board(components, "grid: hex, columns: 8, rows: 11")[-1]
    (cut,) = cut_lines(last)
    assert len(cut.verbs) > 12
    assert not all(cut.contains(1, down) for down in range(1, int(last.size.height)))


def test_a_tile_names_its_board(components):
    made = components("sets: {sea: {kind: board, front: night}, land: {kind: board, front: night}}", NIGHT)
    labels = [" ".join(text.words for text, _ in leaves(tile.guides) if isinstance(text, Text)) for tile in made]
    assert "(Sea)" in labels[0] and "(Land)" in labels[-1]


def test_a_box_smaller_than_its_cards_is_refused(diagnose):
    found = diagnose("sets:\n  cards: {items: [{name: A}]}\n  box: {kind: box, holds: [cards], size: mini-us}")
    assert "63 × 88 mm" in only(found, "bad-size")["message"]
