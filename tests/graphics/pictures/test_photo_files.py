import random
import tracemalloc
from weakref import WeakValueDictionary

import pytest
from PIL import Image

from generator.base.diagnostics import Problem
from generator.base.files.cache import NO_CACHE
from generator.graphics.pictures import photo_files as module
from generator.graphics.pictures import photos
from generator.graphics.pictures.photo_files import PhotoFiles, reading_photos


def noise(path, side=8):
    Image.frombytes("RGB", (side, side), random.Random(str(path)).randbytes(3 * side * side)).save(path)
    return path


def test_a_picture_holds_neither_its_file_nor_its_pixels(tmp_path):
    path = noise(tmp_path / "a.bmp", 600)
    PhotoFiles().read(noise(tmp_path / "first.bmp"), "")
    tracemalloc.start()
    picture = PhotoFiles().read(path, "")
    assert picture.content.render((600, 600)).tobytes() == Image.open(path).tobytes()
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert held < path.stat().st_size / 10


def test_a_file_that_changes_while_in_use_is_never_drawn_under_its_old_name(tmp_path):
    picture = PhotoFiles().read(path := noise(tmp_path / "a.png"), "")
    noise(path, 9)
    with pytest.raises(Problem, match="changed while it was in use"):
        picture.content.render((8, 8))


def test_a_picture_in_use_is_read_again_only_if_it_changes(tmp_path, monkeypatch):
    monkeypatch.setattr(module, "_SETTLED_SECONDS", -1)
    picture = PhotoFiles().read(path := noise(tmp_path / "a.png"), "")
    with monkeypatch.context() as patch:
        patch.setattr(module, "read_bytes", None)
        assert PhotoFiles().read(path, "") is picture
    assert PhotoFiles().read(noise(path, 9), "").size == (9, 9)


def test_reading_ahead_follows_no_link(tmp_path):
    (tmp_path / "art").mkdir()
    paths = [noise(tmp_path / f"art/{number}.png") for number in (1, 2, 3, 9, 10)]
    (tmp_path / "art/4.png").symlink_to(noise(tmp_path / "outside.png"))
    with reading_photos(NO_CACHE) as photos:
        for path in paths[:3]:
            photos.read(path, "")
        assert [path.name for path in photos._ahead][:2] == ["9.png", "10.png"]


@pytest.mark.parametrize(("room", "decodings"), [(2 * 64, 3 + 1), (0, 3 + 3)])
def test_pictures_wait_decoded_for_their_first_use_as_far_as_there_is_room(tmp_path, monkeypatch, room, decodings):
    opened, open_picture = [], photos._open
    monkeypatch.setattr(photos, "_open", lambda data: opened.append(data) or open_picture(data))
    monkeypatch.setattr(module, "_HELD", WeakValueDictionary())
    monkeypatch.setattr(module, "_HELD_PIXELS", room)
    paths = [noise(tmp_path / f"{name}.png") for name in "abc"]
    pictures = [PhotoFiles().read(path, "") for path in paths]
    drawn = [picture.content.render((5, 5)).tobytes() for picture in pictures]
    assert len(opened) == decodings
    assert not module._HELD
    assert drawn == [photos.pixels_of(path.read_bytes(), (5, 5)).tobytes() for path in paths]
