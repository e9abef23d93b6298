import io
import os
import random
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from PIL import Image, ImageDraw
from reportlab.pdfgen.canvas import Canvas

from generator import api
from generator.app.web.play.keeping import Kept, keep, place_for
from generator.app.web.play.seating import Seating
from generator.base import limits
from generator.base.files import cache as store
from generator.base.files.cache import CacheFiles, PictureCache
from generator.content.ready.pdf_file import PdfPage
from generator.graphics.pictures import library as finding
from generator.graphics.pictures import photo_files, photos

GAME = """
sets:
  cards: {front: art, size: 30x40mm, items: [{image: a}, {image: b}, {image: c}, {image: d}, {image: e}]}
  pages: {items: pages.pdf}
"""
LAYOUT = """
draw:
  art: {picture: "{{ image }}", fit: fill}
  tinted: {picture: "{{ image }}", tint: red, box: {width: 9, height: 9}}
  words: {text: Faint, colour: "#805050", box: {inset: 9}}
"""
BLURRED = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><filter id="f"><feGaussianBlur stdDeviation="1"/>
</filter><circle cx="4" cy="4" r="3" filter="url(#f)"/></svg>"""


def picture(kind, seed, has_round_corners=False):
    image, file = Image.frombytes("RGB", (6, 8), random.Random(seed).randbytes(144)).resize((63, 88)), io.BytesIO()
    if has_round_corners:
        ImageDraw.Draw(alpha := Image.new("L", image.size)).rounded_rectangle((0, 0, 62, 87), 6, 255)
        image.putalpha(alpha)
    image.save(file, kind)
    return file.getvalue()


def page(words):
    canvas = Canvas(file := io.BytesIO(), (90, 120), invariant=1)
    canvas.drawString(20, 50, words)
    canvas.save()
    return file.getvalue()


@pytest.fixture
def cache(here, monkeypatch):
    monkeypatch.setenv("CHEESEPRESS_CACHE", "cache")
    return here / "cache"


@pytest.fixture
def game(write_game, cache):
    files = {"art/a.jpg": picture("JPEG", 1), "art/b.png": picture("PNG", 2), "art/c.png": picture("PNG", 3, True)}
    files |= {"art/d.webp": picture("WEBP", 4), "art/e.svg": BLURRED, "art/unused.png": b"\x89PNG"}
    return write_game(GAME, files | {"pages.pdf": page("One"), "layouts/art.yaml": LAYOUT})


def build(game, output="output", **options):
    """The files and the messages, with nothing remembered but what is on disk."""
    photo_files._IN_USE.clear()
    finding._IN_USE.clear()
    result = api.build(game, output, options=options)
    return {path.name: path.read_bytes() for path in result.files}, result.diagnostics


def entries(cache):
    return sorted(path for path in cache.glob("*/*") if path.is_file())


def test_no_state_of_the_cache_changes_a_byte_or_a_message(game, cache, monkeypatch):
    first = build(game)
    assert "cards.pdf" in first[0] and {"low-contrast", "low-resolution"} <= {each.code for each in first[1]}
    assert build(game) == first

    files = entries(cache)
    contents = [path.read_bytes() for path in files]
    for number, (path, data) in enumerate(zip(files, contents, strict=True)):
        flipped = data[:-9] + bytes([data[-9] ^ 1]) + data[-8:]
        path.write_bytes([b"", data[: len(data) // 2], flipped, contents[number - 1]][number % 4])
    files[-1].unlink()
    files[-1].mkdir()
    assert build(game) == first
    assert [path.read_bytes() for path in files[:-1]] == contents[:-1]

    shutil.rmtree(cache)
    cache.write_text("A file is in the way, so nothing can be read or written.")
    assert build(game) == first


def test_a_read_only_cache_is_used(game, cache, monkeypatch):
    first = build(game)
    write = Path.write_bytes

    def refuse(path, *_):
        raise PermissionError(path)

    # Permissions wouldn't bind an administrator.
    monkeypatch.setattr(os, "utime", refuse)
    monkeypatch.setattr(
        Path, "write_bytes", lambda path, data: (refuse if "cache" in path.parts else write)(path, data)
    )
    monkeypatch.setattr(photo_files, "pixels_of", None)
    assert build(game) == first


def test_two_builds_can_share_a_cache_that_is_too_small(game, cache, monkeypatch):
    first = build(game)
    shutil.rmtree(cache)
    monkeypatch.setattr(limits, "CACHE_BYTES", limits.MIB // 2)
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(lambda output: build(game, output), ("one", "two"))) == [first, first]
    assert not list(cache.glob("*/*.new"))


@pytest.mark.parametrize("ink", ["full", "low"])
def test_a_second_build_decodes_nothing(game, monkeypatch, ink):
    (game / "art/unused.png").unlink()
    first, drawn, draw = build(game, ink=ink), [], PdfPage.picture
    monkeypatch.setattr(photos, "_open", None)
    monkeypatch.setattr(PdfPage, "picture", lambda *given: drawn.append(given[2]) or draw(*given))
    assert build(game, ink=ink) == first
    assert max(map(max, drawn)) < 300  # Only the glance that says how a page looks.


def test_a_cache_of_other_pictures_and_options_gives_what_an_empty_one_does(game, cache):
    first = build(game)
    status = (game / "art/b.png").stat()
    (game / "art/b.png").write_bytes(picture("PNG", 9))
    os.utime(game / "art/b.png", ns=(status.st_atime_ns, status.st_mtime_ns))
    (game / "art/e.svg").write_text(BLURRED.replace('r="3"', 'r="2"'))
    (game / "pages.pdf").write_bytes(page("Two"))
    (game / "layouts/art.yaml").write_text(LAYOUT.replace("red", "blue"))
    warm = [build(game), build(game, ink="low")]
    shutil.rmtree(cache)
    assert build(game, ink="low") == warm[1] and build(game) == warm[0] != first


def test_new_code_or_libraries_start_afresh(cache, monkeypatch):
    assert [PictureCache().kept("key", make) for make in (lambda: b"old", lambda: b"new")] == [b"old", b"old"]
    monkeypatch.setattr(store, "_makers", lambda: b"other")
    assert PictureCache().kept("key", lambda: b"new") == b"new"
    assert all(list(Path(store.__file__).parents[2].glob(pattern)) for pattern in store._CODE)


@pytest.mark.parametrize("name", ["a.jpg", "c.png"])
def test_a_damaged_picture_has_one_error_whether_or_not_it_was_read_ahead(game, monkeypatch, name):
    path, threads = game / "art" / name, threading.active_count()
    path.write_bytes(path.read_bytes()[:-90])
    first = build(game)
    (error,) = [each for each in first[1] if each.severity == "error"]
    assert error.code == "bad-picture" and f"'{path.stem}' is damaged" in error.message and not first[0]
    for after in (1, 99):
        monkeypatch.setattr(photo_files, "_BEFORE_READING_AHEAD", after)
        assert build(game) == first
    assert threading.active_count() == threads


def test_the_bound_covers_origins_and_drops_what_was_used_longest_ago(cache, monkeypatch):
    monkeypatch.setattr(limits, "CACHE_BYTES", limits.MIB)
    origins, prepared = CacheFiles("origins"), CacheFiles("prepared")
    origins.write(b"stale", b"note")
    origins.write(b"used", b"note")
    (theirs := cache / "origins/holiday.jpg").write_text("Not ours.")
    for path in entries(cache):
        os.utime(path, (1, 1))
    for number in range(40):
        prepared.write(bytes([number]), bytes(50_000))
        assert origins.read(b"used") == b"note"
        assert sum(path.stat().st_size for path in entries(cache)) <= limits.MIB
    assert origins.read(b"stale") is None and prepared.read(bytes([39])) and theirs.exists()
    for number in range(60):
        CacheFiles("origins").write(bytes([number]), b"note")
    assert len(entries(cache)) <= 33


def test_trimming_spares_an_unfinished_game_however_old(cache, monkeypatch):
    monkeypatch.setattr(limits, "CACHE_BYTES", limits.MIB)
    keep(table := place_for("play", Path("my-game"), []), Kept(seating=Seating()))
    os.utime(table, (1, 1))
    prepared = CacheFiles("prepared")
    for number in range(40):
        prepared.write(bytes([number]), bytes(50_000))
    assert prepared.read(bytes([0])) is None and table.resolve().is_relative_to(cache) and table.exists()
