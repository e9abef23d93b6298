import pytest

from generator.base.files.folder import Folder
from generator.layout.fonts_and_art import Studio


@pytest.fixture
def pictures(tmp_path):
    """The pictures of a game that has these files in art/."""

    def make(files):
        (tmp_path / "art").mkdir(exist_ok=True)
        for name, data in files.items():
            (tmp_path / "art" / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return Studio(Folder(tmp_path)).pictures

    return make
