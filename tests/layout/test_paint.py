import io
import json

import pytest
import zxingcpp
from PIL import Image, ImageDraw
from pypdf import PdfReader

from generator.base import limits
from generator.graphics.render import shadows
from tests.kits import colour_at, is_near, only, picture_file, plain_picture

GAME = "sets: {cards: {size: 40mm, front: own, items: [{id: a}]}}\nvalues: {tone: blue, blank: ''}"
RED, BLUE, WHITE, BLACK, PINK = (255, 0, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0), (255, 128, 128)
BOX = "box: {inset: 10}"


def disc(mode, ground):
    picture = Image.new(mode, (400, 400), ground)
    ImageDraw.Draw(picture).ellipse((0, 0, 399, 399), "white")
    return picture_file(picture)


SVG = '<svg viewBox="0 0 20 10">{}<circle id="wood" cx="5" cy="5" r="5" fill="{}"/></svg>'
ART = {
    "disc.png": disc("RGBA", 0),
    "grey.png": disc("L", 0),
    "icons.svg": SVG.format('<rect x="10" width="9" height="9" fill-opacity="0"/>', "currentColor"),
    "grey-svg.svg": SVG.format('<rect width="20" height="10"/>', "white").replace("0 0 20", "0 0 10"),
}


def files(layout):
    used = {f"art/{name}": data for name, data in ART.items() if name in layout}
    return {"layouts/own.yaml": layout, **used}


def element(keys):
    return files(f"draw: {{a: {{{keys}}}}}")


def warnings(diagnostics):
    return [each for each in diagnostics if each["severity"] != "note"]


@pytest.mark.parametrize(
    ("keys", "colours"),
    [
        ('shape: rect, fill: {from: red, to: "{{ values.tone }}", angle: 90}', {(20, 10.2): RED, (20, 29.6): BLUE}),
        (
            'shape: rect, fill: {from: red, stops: ["{{ values.tone }} 25%"], to: black}',
            {(15, 20): BLUE, (29.6, 20): BLACK},
        ),
        ('shape: rect, fill: {stops: [red, "{{ values.blank }}", red]}', {(20, 20): RED}),
        ("shape: rect, fill: {from: red, to: red}, opacity: 50%", {(20, 20): PINK}),
        ("shape: rect, fill: red, radius: [9, 0, 9, 0]", {(11, 11): WHITE, (29, 11): RED, (29, 29): WHITE}),
        ("shape: rect, fill: red, radius: {top right: 50%}", {(11, 11): RED, (29, 11): WHITE, (29, 29): RED}),
        (
            "shape: rect, fill: red, opacity: 0.5, draw: {b: {shape: circle, fill: blue}}",
            {(11, 11): PINK, (20, 20): BLUE},
        ),
        ("opacity: 0.5, draw: {b: {shape: rect, fill: blue}, c: {shape: circle, fill: red}}", {(20, 20): PINK}),
        ("picture: disc.png, tint: red, opacity: 0.5", {(20, 20): PINK}),
        ("draw: {b: {shape: rect, fill: red, box: {width: 0}, shadow: {blur: 0}}}", {(15, 15): WHITE}),
        ("shape: rect, fill: red, fade: right", {(19, 20): RED, (25, 20): PINK, (29.8, 20): WHITE}),
        ("shape: rect, fill: red, fade: {angle: 270, start: 0, end: 50%}", {(20, 25): PINK, (20, 19): WHITE}),
        ("icon: icons.svg#wood, colour: {from: red, to: blue}", {(10.4, 20): RED, (29.4, 20): BLUE}),
        ("picture: icons.svg#wood, shadow: {x: 5, y: 0, blur: 0, colour: red}", {(33, 20): RED, (33, 11): WHITE}),
        ("picture: disc.png, turn: 180, shadow: {x: 5, y: 0, colour: red}", {(32, 20): RED, (8, 20): WHITE}),
        *(
            (f"shape: rect, fill: red, mask: {mask}", {(20, 20): RED, (11, 11): WHITE})
            for mask in ("disc.png", "grey.png", "icons.svg#wood", "grey-svg.svg")
        ),
    ],
)
def test_what_it_draws(built, keys, colours):
    face = built(GAME, element(f"{keys}, {BOX}")).face()
    for point, wanted in colours.items():
        assert is_near(colour_at(face, *point), wanted, 16), (point, colour_at(face, *point))


def test_a_background_and_a_banner_run_on_into_the_bleed(built):
    banner = "{shape: rect, fill: black, radius: [0, 0, 4, 4], box: {top: 0, height: 10}}"
    kit = built(
        GAME, files(f"background: {{from: red, to: '{{{{ values.tone }}}}'}}\ndraw: {{a: {banner}}}"), "--bleed", 3
    )
    (x, y, *_), page = kit.placements[0]["box_mm"], kit.picture()
    for (across, down), wanted in {(-2, 20): RED, (42, 20): BLUE, (-2, 3): BLACK, (42, -2): BLACK}.items():
        assert is_near(colour_at(page, x + across, y + down), wanted)


def test_words_in_a_gradient_with_a_shadow_are_copied_once_and_need_no_picture(built):
    words = "text: MMM, font: title, size: 24, colour: {from: red, to: blue}"
    kit = built(GAME, element(words))
    row = [colour_at(kit.face(), x / 5, 20) for x in range(200)]
    inked = [colour for colour in row if colour[1] < 20]
    assert inked[0][0] > 200 and inked[-1][2] > 200 and b"/Subtype /Image" not in kit.files["cards.pdf"]
    assert built(GAME, element(f"{words}, shadow: true")).text().count("MMM") == 1


def test_every_change_changes_the_hash(built):
    changes = [
        *("", "shadow: true", "shadow: red", "shadow: {x: 2}", "shadow: {blur: 2}", "glow: red", "fade: top"),
        *("fade: left", "mask: star", "mask: heart", "opacity: 0.5", "opacity: 0.6", "colour: {from: red, to: blue}"),
        *("colour: {from: blue, to: red}", "colour: {from: red, to: blue, angle: 9}"),
    ]
    layouts = {
        f"layouts/l{n}.yaml": f"draw: {{a: {{{keys}{',' * bool(keys)} draw: {{b: {{icon: star}}}}}}}}"
        for n, keys in enumerate(changes)
    }
    layouts["layouts/same.yaml"] = (
        "draw: {a: {shadow: none, opacity: 1, mask: none, fade: none, draw: {b: {icon: star}}}}"
    )
    items = [{"id": name[8:-5], "front": name[8:-5]} for name in layouts]
    hashes = built(f"sets: {{cards: {{size: 40mm, items: {json.dumps(items)}}}}}", layouts).hashes
    assert len(set(hashes.values())) == len(changes) and hashes["cards/same"] == hashes["cards/l0"]


def pictures_in(pdf):
    reader = PdfReader(io.BytesIO(pdf))
    objects = (reader.get_object(number) for number in reader.xref[0])
    return sum(isinstance(each, dict) and "/SMask" in each and "/Width" in each for each in objects)


def test_cards_share_the_shadow_of_a_panel_and_of_a_cropped_photograph(built):
    layout = """
    draw:
      panel:
        {shape: rect, fill: "{{ tone }}", box: {inset: 5, top: 22}, shadow: true, draw: {a: {text: "{{ id }}"}}}
      art: {picture: "{{ id }}", fit: fill, box: {inset: 5, bottom: 24}, shadow: true}
    """
    tones = {"a": "pink", "b": "gold", "c": "wheat"}
    art = {f"art/{id}.jpg": plain_picture(tones[id], (300 + 50 * n, 300), "JPEG") for n, id in enumerate(tones)}
    items = [{"id": id, "tone": tone} for id, tone in tones.items()]
    shadows._alpha.cache_clear()
    kit = built(f"sets: {{cards: {{size: 40mm, front: own, items: {items}}}}}", {"layouts/own.yaml": layout, **art})
    assert pictures_in(kit.files["cards.pdf"]) == 2 and shadows._alpha.cache_info().misses == 2


def test_a_shadow_falls_on_the_next_tile_and_a_change_to_it_reprints_that_tile(built):
    def board(colour):
        keys = (
            f"shape: rect, fill: black, box: {{left: 10, width: 60, height: 60}}, shadow: {{x: 200, colour: {colour}}}"
        )
        return built("sets: {map: {kind: board, size: 300x230mm, front: own, items: [{id: a}]}}", element(keys))

    red, blue = board("red"), board("blue")
    assert len(red.hashes) == 2 and all(red.hashes[tile] != blue.hashes[tile] for tile in red.hashes)
    assert is_near(colour_at(red.face(1), 90, 115), RED)


def test_low_ink_leaves_out_gradients_and_shadows_and_keeps_a_masks_edge(built):
    keys = f"shape: rect, fill: {{from: black, to: navy}}, shadow: true, mask: disc.png, {BOX}"
    face = built(GAME, element(keys), "--ink", "low").face().convert("L")
    assert face.crop((70, 70, 130, 130)).getextrema()[0] > 250 and face.crop((152, 50, 170, 170)).getextrema()[0] > 250
    assert face.crop((58, 58, 70, 70)).getextrema()[0] < 200


@pytest.mark.parametrize(
    ("ground", "around", "words", "is_legible"),
    [
        ("fill: {from: black, to: white, angle: 90}", "", "colour: white, valign: top", True),
        ("fill: {from: black, to: white, angle: 90}", "", "colour: white, valign: bottom", False),
        ("fill: white", "", "colour: {from: black, to: navy}", True),
        ("fill: white", "", "colour: {stops: [black, white 50%]}", False),
        ("fill: white", "opacity: 0.9,", "colour: black", True),
        ("fill: white", "opacity: 0.2,", "colour: black", False),
        ("fill: white", 'shape: rect, fill: "#00000080",', "colour: black", True),
        ("fill: white", 'shape: rect, fill: "#00000080", shadow: black,', "colour: black", False),
        ("fill: white", "fade: bottom,", "colour: black, valign: top", True),
        ("fill: white", "fade: bottom,", "colour: black, valign: bottom", False),
        ("fill: black, mask: disc.png", "", "colour: white", True),
        ("fill: black, mask: disc.png", "", "colour: white, valign: top, align: left, size: 7", False),
        ("fill: white", "", "colour: white, glow: black", True),
        ("fill: white", "", "colour: white, shadow: {x: 9, y: 9, colour: black}", False),
        ("fill: black, box: {top: 0, height: 14}, shadow: {y: 14, colour: black}", "", "colour: black", False),
    ],
)
def test_the_contrast_check_sees_through_it(diagnose, ground, around, words, is_legible):
    text = f"{{{around} box: {{inset: 4}}, draw: {{c: {{text: Hi, {words}}}}}}}"
    found = warnings(diagnose(GAME, files(f"draw: {{a: {{shape: rect, {ground}}}, b: {text}}}")))
    assert [each["code"] for each in found] == ([] if is_legible else ["low-contrast"])


@pytest.mark.parametrize("ink", ["full", "low"])
def test_a_qr_code_scans(built, ink):
    layout = """
    background: navy
    style: {colour: white}
    draw: {a: {qr: "https://example.org/Käse♥{{ id }}", fill: none, box: {inset: 5}, shadow: true}}
    """
    (code,) = zxingcpp.read_barcodes(built(GAME, files(layout), "--ink", ink).face())
    assert code.text == "https://example.org/Käse♥a"


@pytest.mark.parametrize(
    ("keys", "code", "said"),
    [
        ("qr: hello, box: {width: 8, height: 8}", "qr-too-small", "11 mm"),
        ("qr: hello, colour: white, fill: black", "qr-too-faint", "dark"),
        ("opacity: 0.3, draw: {b: {qr: hello}}", "qr-too-faint", "opacity"),
        (f"qr: {'x' * 501}", "bad-value", "500"),
        ("shape: rect, fill: {from: red}", "bad-value", "two colours"),
        ("shape: rect, fill: [red, blue]", "bad-value", "from: navy"),
        ("shape: rect, fill: {from: red, too: blue}", "unknown-key", "'to'"),
        ("shape: rect, fill: {from: red, to: bleu}", "bad-colour", "'blue'"),
        (f"shape: rect, fill: {{stops: {['red'] * 33}}}", "bad-value", "32"),
        ("shape: rect, radius: [1, 2]", "bad-value", "four"),
        ("shape: rect, shadow: {blur: 21}", "bad-value", "20 mm"),
        ("shape: rect, mask: nothing", "missing-picture", "nothing"),
        ("fade: top, draw: {a: {" * 9 + "shape: rect" + "}}" * 9, "over-limit", "8 masks"),
        ("shape: rect, repeat: {n: 400}, shadow: {blur: 20}", "over-limit", "20,000"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_is_named(diagnose, keys, code, said):
    found = only(warnings(diagnose(GAME, element(keys))), code)
    assert said in found["message"] + found["hint"] and found["file"].endswith("own.yaml")


def test_a_games_shadows_are_bounded(diagnose, monkeypatch):
    monkeypatch.setattr(limits, "SHADOW_AND_MASK_PIXELS", 1000)
    assert (
        "1,000 pixels" in only(warnings(diagnose(GAME, element("shape: rect, shadow: true"))), "over-limit")["message"]
    )
