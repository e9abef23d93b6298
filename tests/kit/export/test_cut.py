"""The outlines are read back by ezdxf and by svgelements, and held against the pixels of the real PDF."""

import io
import math
from itertools import pairwise
from pathlib import Path

import ezdxf
import pypdfium2
import pytest
import svgelements

from tests.kits import POINTS_PER_MM, BuiltKit

FOLDER = Path("output/game/cut")
PER_MM = 20
LAYOUTS = {
    # A shape that touched the cut would run on into the bleed.
    "layouts/red.yaml": "draw: {all: {shape: rect, fill: red, box: {inset: 1}}}",
    "layouts/blank.yaml": "background: white",
}
PLAIN = "front: blank, items: [{copies: 2}]"
SHAPED = {
    "round": f"kind: token, shape: round, size: 40, {PLAIN}",
    "round pair": f"kind: token, shape: round, size: 30x20, back: blank, {PLAIN}",
    "hex pair": f"kind: token, shape: hex, size: 25, back: blank, {PLAIN}",
    "tall hex pair": f"kind: token, shape: hex, size: 20x26, back: blank, {PLAIN}",
    "square pair": f"kind: token, size: 20, back: blank, {PLAIN}",
    "standee": f"kind: standee, size: 25x40, {PLAIN}",
    "box": "kind: box, holds: [cards], front: blank, side: blank, items: [{}]",
    "board": "kind: board, size: 100x80, front: blank, items: [{}]",
}


@pytest.fixture
def cut(cheesepress, write_game):
    def run(sets, *options):
        ran = cheesepress("export", write_game(f"sets: {{{sets}}}", LAYOUTS), "--to", "cut", "--paper", "a5", *options)
        assert ran.status == 0, ran.err
        kit = BuiltKit(FOLDER)
        kit.err = ran.err
        return kit

    return run


def cards(copies, more=""):
    return f"cards: {{size: mini-us, front: red, {more} items: [{{copies: {copies}}}]}}"


def from_dxf(kit, plan):
    """The lines of each layer, in mm from the top left of the paper."""
    drawing = ezdxf.read(io.StringIO(kit.files[plan["dxf"]].decode(), newline=None))
    audit = drawing.audit()
    assert not audit.errors and not audit.fixes and drawing.header["$INSUNITS"] == 4
    layers, height = {"cut": [], "fold": []}, kit.manifest["print"]["paper_mm"][1]
    for line in drawing.modelspace():
        points = [(point.x, height - point.y) for point in line.points()]
        layers[line.dxf.layer.lower()].append(points + points[:1] * line.is_closed)
    return layers


def from_svg(kit, plan):
    drawing = svgelements.SVG.parse(io.BytesIO(kit.files[plan["svg"]]), ppi=25.4)
    assert [drawing.width, drawing.height] == pytest.approx(kit.manifest["print"]["paper_mm"], abs=0.01)
    layers = {"cut": [], "fold": []}
    for layer in drawing:
        for path in layer:
            assert path.stroke.hexrgb == {"cut": "#ff0000", "fold": "#0000ff"}[layer.id]
            for step in path.segments():
                if isinstance(step, svgelements.Move):
                    layers[layer.id].append([tuple(step.end)])
                else:
                    count = 40 if isinstance(step, svgelements.CubicBezier) else 1
                    layers[layer.id][-1] += [tuple(step.point(n / count)) for n in range(1, count + 1)]
    return layers


def printed(kit, file, page=1):
    """How dark the paper is in green light, as a printer that needs this kit's scale prints it."""
    with pypdfium2.PdfDocument(kit.files[file]) as pdf:
        sheet = pdf[page - 1]
        picture = sheet.render(scale=PER_MM / POINTS_PER_MM).to_pil().getchannel("G")
        paper = [side / POINTS_PER_MM for side in sheet.get_size()]
    scales = kit.manifest["print"]["scale_percent"]

    def darkness(*point):
        shares = (0.5 + (at / side - 0.5) * scale / 100 for at, side, scale in zip(point, paper, scales, strict=True))
        return 1 - picture.getpixel(tuple(int(a * b) for a, b in zip(shares, picture.size, strict=True))) / 255

    return darkness


def along(line, step=0.7):
    """Points on it, each with its two neighbours 0.1 mm to either side."""
    for (x0, y0), (x1, y1) in pairwise(line):
        length = math.dist((x0, y0), (x1, y1))
        for n in range(count := math.ceil(length / step)):
            x, y = x0 + (x1 - x0) * (n + 0.5) / count, y0 + (y1 - y0) * (n + 0.5) / count
            dx, dy = 0.1 * (y1 - y0) / length, 0.1 * (x0 - x1) / length
            yield (x, y), (x + dx, y + dy), (x - dx, y - dy)


@pytest.mark.parametrize(
    ("places", "options"), [(4, []), (9, ["--scale", "102,98.5", "--gap", "4,1", "--marks", "none"])]
)
def test_each_edge_of_a_card_is_within_a_tenth_of_a_millimetre_on_every_sheet(cut, places, options):
    kit = cut(cards(places + 1, "back: blank,"), *options)
    (plan,) = kit.manifest["cuts"]
    assert plan["pages"] == [1, 3]
    for page in plan["pages"]:
        darkness = printed(kit, "cards.pdf", page)
        count = sum(each["page"] == page for each in kit.placements)
        for layers in (from_svg(kit, plan), from_dxf(kit, plan)):
            assert layers["fold"] == [] and len(layers["cut"]) == places
            for line in layers["cut"][:count]:
                assert sum(map(math.dist, line, line[1:])) == pytest.approx(2 * (41 + 63), abs=0.01)
                x, y = (sum(axis[:4]) / 4 for axis in zip(*line, strict=True))
                patch = [(a + math.copysign(1, x - a), b + math.copysign(1, y - b)) for a, b in line]
                assert all({round(darkness(*a)), round(darkness(*b))} == {0, 1} for _, a, b in along(patch))


@pytest.mark.parametrize("name", SHAPED)
def test_cuts_lie_on_the_solid_lines_and_folds_on_the_dashed_ones(cut, name):
    kit = cut(f"{cards(20)}, it: {{{SHAPED[name]}}}", "--only", "it")
    (plan,) = kit.manifest["cuts"]
    darkness = printed(kit, plan["file"])
    for layers in (from_svg(kit, plan), from_dxf(kit, plan)):
        assert len(layers["cut"]) == len(kit.placements)
        assert bool(layers["fold"]) == (name not in ("round", "board"))
        for line in layers["cut"]:
            assert line[0] == pytest.approx(line[-1], abs=0.002)
            # A printed line reaches 0.075 mm to each side, and a fold's white edge may cross it.
            crossings = [end for fold in layers["fold"] for end in (fold[0], fold[-1])]
            missed = [at for at, _, _ in along(line) if darkness(*at) < 0.4]
            assert [at for at in missed if all(math.dist(at, end) > 2.5 for end in crossings)] == []
        for line in layers["fold"]:
            inked = [darkness(*at) > 0.4 for at, _, _ in along(line, 0.1)]
            assert 0.3 < sum(inked) / len(inked) < (1.01 if name == "round pair" else 0.7)


def test_corners_are_rounded_if_asked(cut):
    kit = cut(cards(1), "--corner-radius", "3mm")
    x, y, width, height = kit.placements[0]["box_mm"]
    for read in (from_svg, from_dxf):
        (line,) = read(kit, kit.manifest["cuts"][0])["cut"]
        for (a, b), _, _ in along(line):
            centre = min(max(a, x + 3), x + width - 3), min(max(b, y + 3), y + height - 3)
            assert math.dist((a, b), centre) == pytest.approx(3, abs=0.02)


def test_sets_that_are_cut_alike_share_sheets_and_others_do_not(cut):
    others = "wide: {size: 50x50, front: red, items: [{}]}, more: {size: mini-us, front: red, items: [{copies: 5}]}"
    kit = cut(f"{cards(2)}, {others}")
    assert [(each["svg"], each["pages"]) for each in kit.manifest["cuts"]] == [
        ("cards-sheets-1-2.svg", [1, 2]),
        ("cards-sheet-3.svg", [3]),
    ]
    page = kit.files["index.html"].decode()
    assert 'href="cards-sheets-1-2.dxf"' in page and "50 × 50 mm" in page and "cross to cross" not in page


def test_a_build_with_the_marks_has_the_same_sheets_and_printer_yaml_is_read(cut, cheesepress, here):
    (here / "printer.yaml").write_text("back-offset: 1,-1\nscale: 101\nmargin: 6.35,13\n")
    kit = cut(cards(3, "back: blank,"))
    assert cheesepress("build", "game", "--marks", "silhouette", "--paper", "a5").status == 0
    assert (here / "output/game/cards.pdf").read_bytes() == kit.files["cards.pdf"]
    assert "inset by <b>15 mm</b>" in kit.files["index.html"].decode().replace("strong>", "b>")


def test_what_a_machine_cannot_cut_is_named_and_has_no_outlines(cut):
    large = "large: {kind: sheet, size: 120x180, front: red, items: [{}]}"
    kit = cut(f"{cards(1, 'back: blank,')}, {large}, it: {{{SHAPED['round']}}}", "--backs", "fold")
    assert [each["file"] for each in kit.manifest["cuts"]] == ["pieces.pdf"]
    said = " ".join(kit.err.split())
    assert "between its marks: large." in said and "before they are cut: cards." in said
    assert "sheets of sheets.pdf by hand: 1." in kit.files["index.html"].decode()


@pytest.mark.parametrize(
    ("options", "status", "words"),
    [
        (["cut", "--corner-radius", "11"], 2, "0 to 10 mm"),
        (["png", "--corner-radius", "3"], 2, "It is for: cut"),
        (["zip", "--scale", "101"], 2, "It is for: cut"),
        (["cut", "--backs", "fold"], 1, "nothing that a machine can cut"),
    ],
)
def test_what_would_do_nothing_is_refused(cheesepress, write_game, options, status, words):
    ran = cheesepress("export", write_game(f"sets: {{{cards(1, 'back: blank,')}}}", LAYOUTS), "--to", *options)
    assert ran.status == status and words in ran.err and not FOLDER.exists()
