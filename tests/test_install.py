"""What install.py says when it can't go on. Nothing here installs anything."""

import sys
import tomllib
from pathlib import Path

import pytest

import install


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["install.py"])
    monkeypatch.setattr(install, "PYTHON", tmp_path / "python")
    monkeypatch.setattr(install, "run", lambda *command, failure: pytest.fail(f"It went on to run {command}"))


def test_it_asks_for_the_python_that_the_package_needs():
    project = tomllib.loads(Path(install.HERE, "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert project["requires-python"] == ">={}.{}".format(*install.OLDEST_PYTHON)


def test_an_old_python_is_told_where_to_get_a_new_one(monkeypatch):
    monkeypatch.setattr(install, "OLDEST_PYTHON", (3, 99))
    with pytest.raises(SystemExit, match=r"(?s)needs Python 3\.99 or later.*python\.org"):
        install.main()


def test_a_python_without_venv_is_told_how_to_add_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    with pytest.raises(SystemExit, match=r"apt install python3\.\d+-venv"):
        install.main()
