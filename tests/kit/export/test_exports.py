import csv
import json
import zipfile
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from generator.graphics.render import pixels as rendering
from tests.kits import is_near

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
# Red inside the cut, green beyond it, and a blue mark at the top left.
MARKED = {
    "layouts/marked.yaml": """
        background: lime
        draw:
          cut: {path: M0 0H100V100H0Z, fill: red}
          mark: {shape: rect, box: {left: 4, top: 4, width: 8, height: 8}, fill: blue}
        """
}


@pytest.fixture
def exported(cheesepress, write_game):
    def run(sets, target, *arguments):
        ran = cheesepress("export", write_game(f"sets: {sets}", MARKED), "--to", target, *arguments)
        assert ran.status == 0, ran.err
        return Path("output/game", target)

    return run


def cards(size="standard", items="[{name: A}]"):
    return f"{{cards: {{size: {size}, front: marked, back: marked, items: {items}}}}}"


def picture(path):
    with Image.open(path) as opened:
        return opened.copy()


def rows(folder):
    return list(csv.DictReader((folder / "quantities.csv").read_text(encoding="utf-8-sig").splitlines()))


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(("dpi", "pixels"), [(300, (744, 1039)), (72, (179, 249)), (127, (315, 440))])
def test_png_is_the_cut_at_the_chosen_dpi(exported, dpi, pixels):
    face = picture(exported(cards(), "png", "--dpi", dpi) / "cards-front-1.png")
    assert (face.size, round(face.info["dpi"][0])) == (pixels, dpi)
    assert face.getpixel((0, 0)) == face.getpixel((pixels[0] - 1, pixels[1] - 1)) == RED


def test_png_takes_bleed_and_low_ink(exported):
    face = picture(exported(cards(), "png", "--dpi", 254, "--bleed", 3) / "cards-front-1.png")
    assert (face.size, face.getpixel((28, 400)), face.getpixel((31, 400))) == ((690, 940), GREEN, RED)
    assert picture(exported(cards(), "png", "--ink", "low") / "cards-front-1.png").getpixel((300, 500)) == WHITE


def test_a_round_token_has_transparent_corners(exported):
    face = picture(exported("{t: {kind: token, shape: round, front: marked, items: [{}]}}", "png") / "t-front-1.png")
    assert (face.getpixel((0, 0))[3], face.getpixel((200, 200))) == (0, (*RED, 255))


def test_a_board_is_one_picture_and_its_bands_join_unseen(exported, monkeypatch):
    board = "{b: {kind: board, size: 254x508, front: basic-back}}"
    whole = picture(exported(board, "png", "--dpi", 30) / "b-front-1.png")
    monkeypatch.setattr(rendering, "_PIXELS_AT_ONCE", 50_000)
    banded = picture(exported(board, "png", "--dpi", 30) / "b-front-1.png")
    assert whole.size == (300, 600)
    assert max(abs(a - b) for a, b in zip(whole.tobytes(), banded.tobytes(), strict=True)) < 40


def test_a_picture_too_large_is_refused_with_a_dpi_that_works(cheesepress, write_game):
    ran = cheesepress(
        "export", write_game("sets: {b: {kind: board, size: 2000, front: marked}}", MARKED), "--to", "png"
    )
    assert ran.status == 1 and "--dpi 100 " in ran.err
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("target", "size", "upload", "trim"),
    [
        ("tgc", "poker", (825, 1125), (750, 1050)),
        ("tgc", "standard", (825, 1125), (750, 1050)),
        ("tgc", "bridge", (750, 1125), (675, 1050)),
        ("tgc", "tarot landscape", (900, 1500), (825, 1425)),
        ("mpc", "2.5x3.5in", (822, 1122), (750, 1050)),
        ("mpc", "standard", (816, 1110), (744, 1038)),
    ],
)
def test_uploads_have_the_shops_size_and_real_bleed(exported, target, size, upload, trim):
    folder = exported(cards(size), target)
    for name in ("cards-front-1.png", "cards-back.png"):
        face = picture(folder / name)
        assert (face.size, face.mode) == (upload, "RGB")
        across = sum(face.getpixel((x, 500))[0] for x in range(upload[0])) / 255
        down = sum(face.getpixel((400, y))[0] for y in range(upload[1])) / 255
        assert (across, down) == pytest.approx(trim, abs=2)
        assert face.getpixel((0, 0)) == face.getpixel((upload[0] - 1, upload[1] - 1)) == GREEN


def test_the_sides_of_a_landscape_card_share_their_top_edge(exported):
    folder = exported(cards("poker landscape"), "tgc")
    # The front's top is at its right, which is the back's left when the card is turned over.
    assert is_near(picture(folder / "cards-front-1.png").getpixel((825 - 130, 130)), BLUE)
    assert is_near(picture(folder / "cards-back.png").getpixel((130, 1125 - 130)), BLUE)


def test_an_unknown_size_names_the_line_and_the_sizes_there_are(cheesepress, write_game):
    ran = cheesepress("export", write_game(f"sets: {cards('tarot', '[{name: A}, {name: B}]')}", MARKED), "--to", "mpc")
    assert ran.status == 1 and ran.err.count("unknown-size") == 1
    assert "game.yaml:3" in ran.err and "standard, poker" in ran.err
    assert not Path("output").exists()


def test_a_shop_gets_only_cards_and_each_has_a_back(cheesepress, write_game):
    game = write_game("sets: {cards: {items: [{name: A, copies: 3}]}, coins: {kind: token, items: [{value: 1}]}}")
    ran = cheesepress("export", game, "--to", "tgc")
    assert ran.status == 0 and "leaves out: coins." in ran.err and "blank-back" in ran.err
    (row,) = rows(Path("output/game/tgc"))
    assert (row["copies"], row["size"]) == ("3", "poker")
    assert picture(Path("output/game/tgc", row["back"])).getcolors() == [(825 * 1125, WHITE)]
    assert cheesepress("export", game, "--to", "tgc", "--only", "coins").status == 1


def test_cards_with_backs_of_their_own_get_a_file_each(exported):
    folder = exported(cards(items="[{name: A, front: basic}, {name: B, front: basic, back: basic-back}]"), "mpc")
    assert [row["back"] for row in rows(folder)] == ["cards-back-a.png", "cards-back-b.png"]


@pytest.mark.parametrize("title", ["=1+1", "@SUM(A1)", "-2", "+3", "010", "1:30", "TRUE", "May 4"])
def test_a_spreadsheet_takes_names_as_text(exported, title):
    (row,) = rows(exported(f"{{c: {{title: '{title}', front: marked, items: [{{}}]}}}}", "png", "--dpi", 10))
    assert row["name"] == f"'{title}"


def test_a_spreadsheet_that_splits_at_semicolons_finds_no_formula(exported):
    (row,) = rows(exported(cards(items="[{name: 'Gruyère;=1+1', front: basic}]"), "png", "--dpi", 10))
    assert row["name"] == "Cards: Gruyère;'=1+1"


def test_file_names_are_safe_and_differ_in_more_than_case(exported):
    items = f"[{{id: Ace}}, {{id: ace}}, {{id: ../x}}, {{id: ı}}, {{id: i}}, {{name: {'жж ' * 20}}}, {{name: CON}}]"
    folder = exported(f"{{c: {{defaults: {{text: Ace x ı i}}, items: {items}}}}}", "png", "--dpi", 10)
    names = [row["front"] for row in rows(folder)]
    assert len({name.upper() for name in names}) == 7
    assert all((folder / name).is_file() and "/" not in name and len(name.encode()) < 255 for name in names)


def test_an_export_removes_its_own_stale_files_and_no_others(exported):
    folder = exported(cards(), "png", "--dpi", 10)
    (folder / "mine.png").write_bytes(b"")
    exported(cards(items="[{name: B, front: basic}]"), "png", "--dpi", 10)
    listed = json.loads((folder / "manifest.json").read_bytes())["files"]
    assert sorted(listed) == ["cards-back.png", "cards-front-b.png", "quantities.csv"]
    assert {path.name for path in folder.iterdir()} == {*listed, "manifest.json", "mine.png"}


@pytest.mark.parametrize("target", ["png", "tgc", "mpc", "tts", "zip"])
def test_the_same_game_gives_the_same_bytes(exported, target):
    exported("{cards: {back: basic-back, items: [{name: A}]}}", target)
    first = contents(Path("output"))
    Path("output").rename("before")
    exported("{cards: {back: basic-back, items: [{name: A}]}}", target)
    assert first and contents(Path("output")) == first


def test_the_zip_holds_the_kit_on_both_papers_and_ignores_this_printer(cheesepress, write_game, here):
    (here / "printer.yaml").write_text("back-offset: 2,1\nink: low\n")
    game = write_game("sets: {cards: {items: [{name: A}]}}", {"rulebook.md": "# Rules\n\nPlay."})
    assert cheesepress("export", game, "--to", "zip").status == 0
    with zipfile.ZipFile("output/game/game.zip") as archive:
        assert {entry.date_time[0] for entry in archive.infolist()} == {1980}
        archive.extractall("sent")
    for paper, size in (("a4", [210, 297]), ("letter", [215.9, 279.4])):
        kit = Path("sent/game", paper)
        assert {path.name for path in kit.iterdir()} == {
            "cards.pdf",
            "calibration.pdf",
            "index.html",
            "rulebook.pdf",
            "rulebook.html",
        }
        with pypdfium2.PdfDocument(kit / "cards.pdf") as pdf:
            assert [side * 25.4 / 72 for side in pdf[0].get_size()] == pytest.approx(size, abs=0.01)
        assert "Low ink" not in (kit / "index.html").read_text(encoding="utf-8")
    assert cheesepress("export", game, "--to", "zip", "--ink", "low").status == 0, "It knows its own zip."


@pytest.mark.parametrize(
    "arguments",
    [
        "tgc --dpi 600",
        "png --backs none",
        "zip --base-url https://example.com",
        "tts --base-url pics",
        "png --dpi 0",
        "gif",
    ],
)
def test_an_option_that_would_do_nothing_is_a_wrong_call(cheesepress, write_game, arguments):
    assert cheesepress("export", write_game(f"sets: {cards()}", MARKED), "--to", *arguments.split()).status == 2
