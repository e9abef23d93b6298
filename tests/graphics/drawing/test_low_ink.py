from PIL import Image, ImageDraw, ImageStat

from tests.kits import colour_at, is_near, picture_file, plain_picture

LAYOUT = """
    background: navy
    draw:
      panel: {shape: rect, box: {inset: 4, top: 4, height: 30}, fill: darkred}
      name: {text: Pale words, box: {inset: 5, top: 5, height: 10}, colour: white}
      photo: {picture: a.png, box: {left: 5, top: 40, width: 20, height: 20}}
      kept: {shape: rect, box: {left: 30, top: 40, width: 5, height: 5}, fill: red, ink: same}
      extra: {shape: rect, box: {left: 40, top: 40, width: 5, height: 5}, fill: lime, ink: low}
      dropped: {shape: rect, box: {left: 50, top: 40, width: 5, height: 5}, stroke_width: 3, ink: full}
"""
FILES = {"layouts/own.yaml": LAYOUT, "a.png": plain_picture("black")}
GAME = "sets: {cards: {front: own, back: basic-back, secret: %s, items: [{id: a}]}}"


def ink(picture):
    return 1 - ImageStat.Stat(picture.convert("L")).mean[0] / 255


def test_any_layout_becomes_line_art_and_keeps_its_words(built):
    full, low = built(GAME % "no", FILES), built(GAME % "no", FILES, "--ink", "low")
    assert ink(low.face()) < ink(full.face()) / 10 and ink(low.face(1)) < ink(full.face(1)) / 10
    assert low.text() == full.text() and low.hashes == full.hashes
    assert low.face().crop((30, 30, 280, 70)).convert("L").getextrema()[0] < 100


def test_a_layout_refines_its_low_ink_look(built):
    full, low = built(GAME % "no", FILES).face(), built(GAME % "no", FILES, "--ink", "low").face()
    assert is_near(colour_at(low, 32, 42), (255, 0, 0))
    assert is_near(colour_at(low, 42, 42), (0, 255, 0)) and is_near(colour_at(full, 42, 42), (0, 0, 128))
    assert is_near(colour_at(low, 50, 42), (255, 255, 255))


def test_a_secret_back_stays_dense(built):
    assert built(GAME % "yes", FILES, "--ink", "low").face(1) == built(GAME % "yes", FILES).face(1)


def test_cards_that_differ_only_in_their_background_still_differ(built):
    game = "sets: {cards: {front: own, items: [{colour: red}, {colour: blue}]}}"
    kit = built(game, {"layouts/own.yaml": "background: '{{ colour }}'"}, "--ink", "low")
    assert is_near(colour_at(kit.face(0), 1.5, 40), (255, 0, 0)) and is_near(
        colour_at(kit.face(1), 1.5, 40), (0, 0, 255)
    )


def test_a_white_picture_on_transparency_keeps_its_outline(built):
    moon = Image.new("RGBA", (600, 600), (255, 255, 255, 0))
    ImageDraw.Draw(moon).ellipse((100, 100, 500, 500), fill="white")
    files = {"layouts/own.yaml": "background: navy\ndraw: {a: {picture: moon}}", "moon.png": picture_file(moon)}
    face = built("sets: {cards: {front: own, items: [{id: a}]}}", files, "--ink", "low").face()
    assert face.crop((25, 25, 290, 400)).convert("L").getextrema()[0] < 100
