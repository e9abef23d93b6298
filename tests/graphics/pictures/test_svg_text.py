import pytest
from PIL import ImageChops, ImageOps

from generator.base.files.folder import Folder
from generator.graphics.drawing.low_ink import LowInk
from generator.graphics.render.pixels import Shot, render
from generator.layout.fonts_and_art import Studio
from tests.graphics.pictures.test_svg import BOX, printed, remarks, svg
from tests.graphics.text.made_fonts import made_font

FRAME = '<rect x="10" y="10" width="80" height="80"/>'


def flowed(paragraphs, style="", frame=FRAME):
    return svg(f'<flowRoot style="font-size:20px;{style}"><flowRegion>{frame}</flowRegion>{paragraphs}</flowRoot>')


def lines(*texts, more='x="10"'):
    return svg(
        "".join(f'<text {more} y="{28.5 + 25 * n}" font-size="20">{each}</text>' for n, each in enumerate(texts))
    )


def ink(picture):
    return ImageOps.invert(printed(picture).convert("L"))


@pytest.mark.parametrize(
    ("flow", "plain"),
    [
        (flowed("<flowPara>Draw a card and go</flowPara>"), lines("Draw a", "card and", "go")),
        (flowed("<flowPara>One</flowPara><flowPara/><flowPara>Two</flowPara>"), lines("One", "", "Two")),
        (flowed("<flowLine>One</flowLine><flowLine>Two</flowLine>"), lines("One", "Two")),
        (flowed("<flowDiv><flowPara>One</flowPara></flowDiv>"), lines("One")),
        (
            flowed("<flowPara>Draw a card</flowPara>", "text-align:center"),
            lines("Draw a", "card", more='x="50" text-anchor="middle"'),
        ),
        (
            flowed('<flowPara>Go <flowSpan style="fill:red;font-weight:bold">on</flowSpan></flowPara>'),
            lines('Go <tspan fill="red" font-weight="bold">on</tspan>'),
        ),
        (
            flowed("<flowPara>Draw a card</flowPara>", frame='<path d="M0 0H80V80H0z" transform="translate(10 10)"/>'),
            lines("Draw a", "card"),
        ),
    ],
)
def test_flowed_text_prints_as_the_lines_that_it_breaks_into(pictures, flow, plain):
    art = pictures({"flow.svg": flow, "plain.svg": plain})
    difference = ImageChops.difference(printed(art.get("flow")), printed(art.get("plain")))
    assert max(difference.tobytes()) < 32 and ink(art.get("flow")).getbbox()
    assert remarks(art) == []


def test_flowed_text_that_is_a_little_too_wide_shrinks_into_its_frame(pictures):
    art = pictures({"a.svg": flowed("<flowPara>Immovable</flowPara>")})
    assert 125 < ink(art.get("a")).getbbox()[2] <= 145 and remarks(art) == []


@pytest.mark.parametrize("kind", ["ttf", "otf", "woff2"])
@pytest.mark.parametrize("naming", ["font-family:Made", "font-family:Absent, 'own', serif", "font:bold 50px made"])
def test_text_is_set_in_the_font_of_the_games_that_it_names(tmp_path, kind, naming):
    (tmp_path / "fonts").mkdir()
    (tmp_path / "a.svg").write_text(svg(f'<g style="font-size:50px;{naming}"><text y="60">A日</text></g>'))
    digests = set()
    for weight in (400, 500):
        (tmp_path / f"fonts/own.{kind}").write_bytes(made_font("A日", kind=kind, weight=weight))
        picture = Studio(Folder(tmp_path)).pictures.get("a")
        digests.add(picture.content.digest)
        # Each of the font's letters is an em wide, and stands on a bar from 0.08 to 0.9 of that.
        left, _, right, _ = ink(picture).point(lambda level: level > 127).getbbox()
        assert (left, right) == pytest.approx((6.4, 152), abs=1.5)
    assert len(digests) == 2


@pytest.mark.parametrize("as_pixels", ["", "<filter/>"])
def test_styled_shapes_are_whole_and_keep_their_colours_in_low_ink(pictures, as_pixels):
    shape = '<polygon class="a" points="50,0 100,25 100,75 50,100 0,75 0,25"/>' + as_pixels
    art = pictures({f"{name}.svg": svg(f"<style>.a{{fill:{name}}}</style>{shape}") for name in ("red", "gray")})
    for name in ("red", "gray"):
        drawing = LowInk().redraw(art.get(name).placed(BOX))
        shown = next(render([Shot(drawing, BOX, (400, 400))]))
        assert shown.getpixel((200, 200)) == (255, 255, 255)
        for side in (range(6), range(394, 400)):
            red, green, _ = min((shown.getpixel((x, 200)) for x in side), key=sum)
            assert green < 200 and (red - green > 80) == (name == "red")
