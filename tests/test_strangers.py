"""A stranger's game folder can't read outside itself, and past a limit is refused with that limit stated."""

import io
import struct
import subprocess
import sys
import zipfile
import zlib

import pytest
from openpyxl import Workbook

from tests.kits import colour_at, is_near, only, plain_picture

SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink" viewBox="0 0 9 9">{}</svg>'


def showing(image):
    return f"sets:\n  cards:\n    items: [{{image: '{image}'}}]\n"


@pytest.fixture
def outside(here):
    (here / "private.png").write_bytes(plain_picture("red"))
    (here / "private.yaml").write_text("draw: {}")
    (here / "private.csv").write_text("name\nA\n")
    return here


@pytest.mark.parametrize(
    "text",
    [
        *map(
            showing, ["../private.png", "..\\private.png", "art/../../private.png", "/private.png", "C:\\private.png"]
        ),
        *map(showing, ["http://example.invalid/a.png", "file:///private.png"]),
        "include: [../private.yaml]",
        "sets: {cards: {items: ../private.csv}}",
        "sets: {cards: {front: ../../private, items: [{name: A}]}}",
    ],
)
def test_a_path_that_leaves_the_folder_is_refused_by_name(diagnose, outside, text):
    found = only(diagnose(text), "outside-folder")
    assert "private" in found["message"] or "example.invalid" in found["message"]


@pytest.mark.parametrize(("link", "target", "image"), [("a.png", "private.png", "a.png"), ("art", ".", "private.png")])
def test_a_link_that_leaves_the_folder_is_refused(diagnose, outside, link, target, image):
    (outside / "game").mkdir()
    (outside / "game" / link).symlink_to(outside / target)
    only(diagnose(showing(image)), "outside-folder")


@pytest.mark.parametrize(
    "inside",
    [
        '<image href="../../private.png" width="9" height="9"/>',
        '<image x:href="{outside}/private.png" width="9" height="9"/>',
        '<filter id="f"><feImage href="../../private.png"/></filter><rect filter="url(#f)" width="9" height="9"/>',
        '<use href="http://example.invalid/a.svg#a"/>',
        "<style>@import 'http://example.invalid/a.css';</style>",
        '<rect fill="url(../../private.svg#a)" width="9" height="9"/>',
    ],
)
def test_an_svg_names_nothing_outside(diagnose, outside, inside):
    only(diagnose(showing("a"), {"art/a.svg": SVG.format(inside.replace("{outside}", str(outside)))}), "outside-folder")


def test_an_svg_may_use_a_picture_beside_it(built):
    files = {"art/a.svg": SVG.format('<image href="b.png" width="9" height="9"/>'), "art/b.png": plain_picture("lime")}
    assert is_near(colour_at(built(showing("a"), files).face(), 31, 44), (0, 255, 0))


def test_an_svg_reads_no_entity_from_a_file(diagnose, outside):
    svg = f'<!DOCTYPE svg [<!ENTITY e SYSTEM "file://{outside}/private.csv">]>' + SVG.format("<text>&e;</text>")
    only(diagnose(showing("a"), {"art/a.svg": svg}), "bad-picture")


def test_a_python_tag_runs_nothing(diagnose, here):
    assert diagnose("version: !!python/object/apply:os.mkdir [made]")[0]["severity"] == "error"
    assert not (here / "made").exists()


def huge_png(side):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    return (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)) + chunk(b"IDAT", b"")
    )


def far_cell():
    book, file = Workbook(), io.BytesIO()
    book.active["A1"] = book.active["XFD1048576"] = "name"
    book.save(file)
    return file.getvalue()


def zip_bomb():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(80 * 1024 * 1024))
    return file.getvalue()


ALIASES = "values:\n  a0: &a0 [x, x]\n" + "".join(
    f"  a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
QUOTES = "values:\n  a0: xxxxxxxx\n" + "".join(
    f"  a{n}: '{'{{ values.aN }}'.replace('N', str(n - 1)) * 9}'\n" for n in range(1, 14)
)
USES = '<g id="a0"/>' + "".join(f'<g id="a{n}">' + f'<use href="#a{n - 1}"/>' * 9 + "</g>" for n in range(1, 12))
OWN_LAYOUT = "sets: {cards: {front: own, items: [{name: A}]}}"
EXCESSES = {
    "aliases": lambda: (ALIASES, {}),
    "quotes": lambda: (QUOTES, {}),
    "nesting": lambda: ("values: " + "[" * 100_000 + "]" * 100_000, {}),
    "file size": lambda: ("#" * 9 * 1024 * 1024, {}),
    "template": lambda: ("sets: {cards: {items: [{name: '{{ 9 ** (9 ** 9) }}'}]}}", {}),
    "many templates": lambda: ("sets: {c: {items: [" + "{name: \"{{ ('a' * 190000)[0] }}\"}," * 400 + "]}}", {}),
    "copies": lambda: ("sets: {cards: {items: [" + "{copies: 1000}," * 60 + "]}}", {}),
    "for_each": lambda: (
        "values: {n: [1,2,3,4,5,6,7,8,9]}\nsets: {c: {for_each: {" + "".join(f"v{n}: n," for n in range(12)) + "}}}",
        {},
    ),
    "gigapixels": lambda: (showing("a.png"), {"a.png": huge_png(40_000)}),
    "megapixels": lambda: (showing("a.png"), {"a.png": huge_png(10_000)}),
    "svg uses": lambda: (showing("a.svg"), {"a.svg": SVG.format(USES)}),
    "svg loop": lambda: (showing("a.svg"), {"a.svg": SVG.format('<g id="a"><use href="#a"/></g>')}),
    "far cell": lambda: ("sets: {cards: {items: a.xlsx}}", {"a.xlsx": far_cell()}),
    "zip bomb": lambda: ("sets: {cards: {items: a.xlsx}}", {"a.xlsx": zip_bomb()}),
    "repeats": lambda: (
        OWN_LAYOUT,
        {"layouts/own.yaml": "draw: {a: {repeat: {i: 999}, draw: {b: {repeat: {j: 999}, shape: rect}}}}"},
    ),
}
CAPPED = (
    "import resource as r; r.setrlimit(r.RLIMIT_AS, (2**30, 2**30)); from generator.app.cli.main import main; main()"
)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the memory cap")
@pytest.mark.parametrize("excess", EXCESSES)
def test_past_a_limit_the_refusal_is_clear_within_a_gibibyte(write_game, excess):
    ran = subprocess.run(
        [sys.executable, "-c", CAPPED, "build", write_game(*EXCESSES[excess]())], capture_output=True, text=True
    )
    assert ran.returncode == 1
    assert "[over-limit]" in ran.stderr and "limit of" in ran.stderr and "memory" not in ran.stderr, ran.stderr
