"""Which file a font comes from, and what becomes of a bad one."""

from base64 import b64decode

import pytest
import uharfbuzz

from generator.base import limits
from generator.base.diagnostics import OverLimit, Problem
from generator.base.resources import packaged_file
from generator.graphics.drawing.geometry import Box
from generator.graphics.render.pdf_fonts import PdfFont, Sign
from generator.graphics.render.web_fonts import font_face
from generator.graphics.text.fallback import by_font
from generator.graphics.text.font_files import read_typefaces
from generator.graphics.text.fonts import Fonts
from generator.graphics.text.shaping import shape
from generator.graphics.text.style import TextStyle
from tests.graphics.text.made_fonts import THUMB, TONE, collection, emoji_font, made_font, noto, studio_with
from tests.kits import only

FIRA = packaged_file("fira_sans", "FiraSans-Black.ttf").read_bytes()


def cards(*texts):
    return (
        f"sets: {{cards: {{items: [{', '.join(f'{{name: C{at}, text: {each}}}' for at, each in enumerate(texts))}]}}}}"
    )


def described(font):
    return font.face.get_name(6) + "+b" * font.thickened + "+i" * font.slanted


def spoilt(font, tag):
    entry = font.index(tag)
    at, length = int.from_bytes(font[entry + 8 : entry + 12]), int.from_bytes(font[entry + 12 : entry + 16])
    return font[: at + length // 2] + bytes(length - length // 2) + font[at + length :]


@pytest.mark.parametrize("name", ["Made", "made", "plain", "plain.otf"])
@pytest.mark.parametrize("is_one_file", [False, True])
def test_bold_and_italic_are_found_by_what_they_say_of_themselves(tmp_path, name, is_one_file):
    files = {
        "plain.otf": made_font(kind="otf"),
        "a.ttf": made_font(weight=900),
        "b.ttf": made_font(weight=700),
        "c.ttf": made_font(italic=True),
        "d.ttf": made_font(family="Other", weight=700, italic=True),
    }
    fonts = studio_with(tmp_path, {"plain.ttc": collection(*files.values())} if is_one_file else files).fonts
    found = [described(fonts.font(name, bold, italic)) for italic in (False, True) for bold in (False, True)]
    assert found == ["Made-W400", "Made-W700", "Made-W400Italic", "Made-W400Italic+b"]
    assert described(fonts.font("Made Black")) == "Made-W900"


def test_a_files_name_outranks_what_it_says(tmp_path):
    fonts = studio_with(tmp_path, {"A.ttf": made_font(), "A-Bold.woff": made_font(family="Z", kind="woff")}).fonts
    assert [described(fonts.font("A", True, italic)) for italic in (False, True)] == ["Z-W400", "Z-W400+i"]


def test_an_installed_variable_font_has_real_weights(tmp_path):
    fonts = studio_with(tmp_path, {}).fonts
    found = [fonts.font("Arimo"), fonts.font("Arimo 550"), fonts.font("arimo", bold=True)]
    widths = [shape(font, "bold").width for font in found]
    assert widths == sorted(set(widths)) and not any(font.thickened for font in found)
    assert described(fonts.font("Fira Sans Light", italic=True)) == "FiraSans-LightItalic"


@pytest.mark.parametrize("name", ["Cinzel Decorative", "Cinzel Decorative Extra Bold"])
def test_the_hint_for_an_unknown_font_installs_it(tmp_path, name):
    with pytest.raises(Problem) as raised:
        studio_with(tmp_path, {}).fonts.font(name)
    assert raised.value.hint.endswith("pip install fontpkg-cinzel-decorative")


def test_a_borrowed_script_follows_the_style_and_a_symbol_does_not(tmp_path):
    files = {"J-Bold.ttf": made_font("猫☃", "J", weight=700), "J-Regular.ttf": made_font("猫☃", "J")}
    fonts = studio_with(tmp_path, files).fonts
    assert [described(font) for font, _ in by_font(fonts, "猫☃")] == ["J-W400"]
    assert [described(font) for font, _ in by_font(fonts, "猫☃", bold=True)] == ["J-W700", "J-W400"]
    assert by_font(fonts, "א", bold=True)[0][0].axes == {"wght": 700}


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "damaged"),
        (b"<html>Not found</html>", "damaged"),
        (FIRA[: len(FIRA) // 2], "damaged"),
        (spoilt(FIRA, b"glyf"), "damaged"),
        (made_font(kind="woff")[:-40], "damaged"),
        (made_font(kind="woff2")[:-40] + bytes(40), "damaged"),
        (made_font(rights=2), "forbids"),
        (made_font(rights=0x200), "forbids"),
    ],
    ids=range(8),
)
def test_a_bad_font_is_named(tmp_path, data, said):
    with pytest.raises(Problem) as raised:
        studio_with(tmp_path, {"text.ttf": data}).text("A", Box(0, 0, 50, 20), TextStyle())
    assert raised.value.code == "bad-font" and said in raised.value.message
    assert raised.value.place.file.endswith("text.ttf")


def test_fonts_that_nothing_needs_are_passed_over_and_the_folder_is_found_in_any_case(built):
    unneeded = {"Fonts/._text.ttf": b"\0\5\26\7", "Fonts/Broken.ttf": b"x", "Fonts/Shy.ttf": made_font("★", rights=2)}
    kit = built(cards("Win **a** ★"), {"Fonts/text.ttf": FIRA, **unneeded})
    assert "Win a ★" in kit.text() and b"FiraSans-Black" in kit.files["cards.pdf"]


def test_a_damaged_font_is_named_beside_a_character_that_it_may_have_had(diagnose):
    found = diagnose(cards("猫"), {"fonts/Japanese.otf": b"OTTO"})
    assert {(each["code"], each["file"]) for each in found if each["severity"] == "error"} == {
        ("missing-glyph", "game/game.yaml"),
        ("bad-font", "game/fonts/Japanese.otf"),
    }


def test_each_missing_character_is_a_cause_of_its_own(diagnose):
    cat, dog, fish = (each["message"] for each in diagnose(cards("猫 and **犬**", "A魚猫")))
    assert "cards/c0, cards/c1" in cat and "U+732B" in cat
    assert "U+72AC" in dog and "cards/c1" not in dog and "U+9B5A" in fish and "cards/c0" not in fish


def test_what_a_font_can_not_combine_is_an_error(diagnose):
    found = only(diagnose(cards(THUMB + TONE), {"fonts/Emoji.ttf": emoji_font(joins=False)}), "missing-glyph")
    assert "U+1F44D" in found["message"] and "U+1F3FD" in found["message"]
    only(diagnose(cards("क"), {"fonts/Emoji.ttf": made_font("क")}), "unsupported-script")


def test_fonts_have_limits(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_FONT_BYTES", 500)
    monkeypatch.setattr(limits, "FONT_BYTES", 5000)
    files = {"a.woff2": made_font("XYZ", kind="woff2"), "b.ttf": noto("Thai"), "c.ttf": made_font()}
    fonts = studio_with(tmp_path, files).fonts
    with pytest.raises(OverLimit, match="unpacks"):
        fonts.font("a")
    fonts.font("b")
    with pytest.raises(OverLimit, match="game's fonts"):
        fonts.font("c")


def test_the_usual_fonts_take_a_weight_whoever_they_belong_to(tmp_path):
    ours = Fonts()
    assert described(ours.font("text Black", italic=True)) == "FiraSans-BlackItalic"
    assert described(ours.font("title Light")) == "AlfaSlabOne-Regular"
    own = studio_with(tmp_path, {"text.ttf": made_font(), "heavy.ttf": made_font(weight=900)}).fonts
    assert [described(own.font(name)) for name in ("text Medium", "text Black")] == ["Made-W400", "Made-W900"]


@pytest.mark.parametrize("kind", ["ttf", "otf"])
def test_a_font_that_forbids_subsets_is_embedded_whole(kind):
    font = read_typefaces(made_font("ABCH", kind=kind, rights=0x100))[0]
    font.require_embeddable()
    embedded = PdfFont(font.font())
    embedded.code(Sign("A", ((2, 0, 0),), 1000))
    (inner,) = embedded.dictionary()["DescendantFonts"]
    in_pdf = inner["FontDescriptor"]["FontFile2"].data
    in_page = b64decode(font_face("a", font.font(), "A").partition("base64,")[2].rstrip(")}"))
    assert all(uharfbuzz.Face(file).glyph_count >= font.face.glyph_count for file in (in_pdf, in_page))
    assert "+" not in inner["BaseFont"]
