"""Each script and kind of font, as pdfium and Poppler draw our PDF, and as Chromium sets the same words by itself."""

import io
import shutil
import subprocess
from html import escape
from unicodedata import normalize

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageFilter

from generator.base.units import MM_PER_POINT, Size
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import Group, Text, leaves
from generator.graphics.render.pdf import write_pdf
from generator.graphics.render.svg import SvgWriter
from generator.graphics.render.web_fonts import font_css, font_variable
from generator.graphics.text.style import TextStyle
from tests.graphics.text.made_fonts import (
    CHEESE,
    EAST_ASIAN,
    THUMB,
    TONE,
    collection,
    emoji_font,
    joining_font,
    made_font,
    noto,
    studio_with,
)

SAMPLES = [
    ("text", "AVATAR Меч Ξίφος ★"),
    ("text", "בְּרֵאשִׁית (שלום) 12 abc!"),
    ("text", "اسحب بطاقتين للاعب السَّلَام"),
    ("text", "क्षत्रिय की शक्ति धर्म"),
    ("text", "ผู้เล่นจั่วการ์ด น้ำ"),
    ("text", "日本語のカード抽两张牌카드"),
    *((name, "ABCH CAB") for name in ("otf", "woff", "woff2", "Second")),
    ("Joining", "office arrow-left"),
    ("text", "The first flag"),
    ("Arimo Bold", "Variable weight"),
    *((f"Emoji {kind}", THUMB + TONE + THUMB + CHEESE) for kind in ("layers", "bitmaps")),
]
POINTS, ROW, SCALE = 20, 14, 8
PAPER = Size(120, ROW * len(SAMPLES))
PIXELS = (PAPER.width * SCALE, PAPER.height * SCALE)


@pytest.fixture(scope="module")
def sheet(tmp_path_factory):
    fonts = {f"{script}.ttf": noto(script) for script in ("Arabic", "Devanagari", "Thai")}
    fonts |= {f"{kind}.{kind}": made_font(family=kind, kind=kind) for kind in ("otf", "woff", "woff2")}
    fonts |= {f"{kind}.ttf": emoji_font(kind) for kind in ("layers", "bitmaps")}
    fonts["Joining.ttf"] = joining_font()
    fonts["both.ttc"] = collection(made_font(EAST_ASIAN, "First", "otf"), made_font(family="Second", weight=500))
    studio = studio_with(tmp_path_factory.mktemp("game"), fonts)
    rows = [
        studio.text(text, Box(5, ROW * at, 110, ROW), TextStyle(POINTS, POINTS, font, "#000000"))
        for at, (font, text) in enumerate(SAMPLES)
    ]
    return studio, Group(tuple(rows)), write_pdf([Group(tuple(rows))], PAPER, "Scripts")


def shot(page, html):
    page.set_viewport_size({"width": PIXELS[0], "height": PIXELS[1]})
    page.set_content(f"<style>body{{margin:0}}svg{{display:block}}</style>{html}")
    page.evaluate("document.fonts.ready")
    return Image.open(io.BytesIO(page.screenshot()))


def set_by_chromium(page, studio, drawing):
    used, rows = {}, ""
    for (font, text), row in zip(SAMPLES, drawing.children, strict=True):
        used.setdefault((font, False, False), []).extend(text.split())
        baseline = next(node for node, _ in leaves(row) if isinstance(node, Text)).runs[0].y * SCALE
        style = f"font:{POINTS * MM_PER_POINT * SCALE}px var({font_variable(font)});unicode-bidi:plaintext"
        rows += f'<text x="50%" y="{baseline}" text-anchor="middle" style="{style}">{escape(text)}</text>'
    svg = f'<svg width="{PIXELS[0]}" height="{PIXELS[1]}" text-rendering="geometricPrecision">{rows}</svg>'
    return shot(page, f"<style>{font_css(studio.fonts, used)}</style>{svg}")


def unlike(one, other):
    """The samples that differ by more than the smoothing of their edges."""
    blurred = [each.convert("RGB").crop((0, 0, *PIXELS)).filter(ImageFilter.GaussianBlur(4)) for each in (one, other)]
    difference = ImageChops.difference(*blurred)
    rows = [difference.crop((0, at * ROW * SCALE, PIXELS[0], (at + 1) * ROW * SCALE)) for at in range(len(SAMPLES))]
    worst = [max(high for _, high in row.getextrema()) for row in rows]
    return [(sample, level) for sample, level in zip(SAMPLES, worst, strict=True) if level > 70]


def by_pdfium(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return document[0].render(scale=SCALE * MM_PER_POINT).to_pil().copy()


def test_pdfium_and_our_svg_agree_with_chromium(sheet, page):
    studio, drawing, pdf = sheet
    wanted, writer = set_by_chromium(page, studio, drawing), SvgWriter()
    assert [sample for sample, _ in unlike(wanted, Image.new("RGB", PIXELS, "white"))] == SAMPLES
    assert unlike(by_pdfium(pdf), wanted) == []
    svg = writer.picture(drawing, Box(0, 0, *PAPER), "", f'width="{PIXELS[0]}"')
    assert unlike(shot(page, svg + writer.definitions()), wanted) == []


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="Poppler is not installed")
def test_poppler_agrees_with_pdfium(sheet):
    pdf = sheet[2]
    ran = subprocess.run(["pdftoppm", "-r", str(SCALE * 25.4), "-"], input=pdf, capture_output=True, check=True)
    assert ran.stderr == b"" and unlike(Image.open(io.BytesIO(ran.stdout)), by_pdfium(pdf)) == []
    copied = subprocess.run(["pdftotext", "-", "-"], input=pdf, capture_output=True, check=True).stdout.decode()
    assert [word for _, text in SAMPLES for word in text.split() if word.strip("()!") not in copied] == []


def test_words_copy_as_typed_and_fonts_are_cut_down(sheet):
    with pypdfium2.PdfDocument(sheet[2]) as document:
        copied = normalize("NFC", document[0].get_textpage().get_text_range())  # It may reorder a letter's marks.
    assert [word for _, text in SAMPLES for word in text.split() if word.strip("()!") not in copied] == []
    assert len(sheet[2]) < 50_000


def test_a_right_to_left_rulebook_starts_from_the_right(built, page):
    book = "# חוקים\n\n## פרק\n\n1. צעד\n\n| אחת | שתיים |\n|---|---|\n| א | [קישור](#פרק) |\n"
    book += '\n{{ cover(cards=["cards"]) }}\n'
    kit = built("language: he\nsets: {cards: {items: [{name: קלף}]}}", {"rulebook.md": book})
    with pypdfium2.PdfDocument(kit.files["rulebook.pdf"]) as document:
        words = document[1].get_textpage()
        letters = [chr(pypdfium2.raw.FPDFText_GetUnicode(words, at)) for at in range(words.count_chars())]
        left = {letter: words.get_charbox(letters.index(letter))[0] for letter in "פר1צאי"}
        assert left["פ"] > left["ר"] > 0.8 * document[1].get_width()
    assert left["1"] > left["צ"] and left["א"] > left["י"]
    page.set_content(kit.files["rulebook.html"].decode())
    first, second = (cell.bounding_box()["x"] for cell in page.query_selector_all("th"))
    assert first > second and page.get_attribute("html", "lang") == "he"
