"""The games that can be opened or copied, and the name of a new one."""

import os
import re
import tomllib
from pathlib import Path

from generator.app.web.routes import Refusal
from generator.base.resources import SHIPPED_GAMES, STARTERS, TEMPLATES
from generator.content.editing import yaml_edits
from generator.content.names import numbered, slug
from generator.content.ready.bare import title_from
from generator.kit.game_argument import games_in, is_game

COVERS = TEMPLATES / "web/edit/start/covers"
_LONGEST_NAME = 60
_RESERVED = re.compile(r"output|content|con|prn|aux|nul|com[0-9]|lpt[0-9]", re.IGNORECASE)


def home_folder() -> Path:
    """Where games are kept. One game is never put inside another."""
    here = Path.cwd()
    return here.parent if is_game(here) else here


def own_games(home: Path) -> dict[str, Path]:
    """By their paths from there. Ours are offered as starters, since an upgrade would undo any changes."""
    found = [*games_in(home), *games_in(home / "content")]
    return {
        game.relative_to(home).as_posix(): game.resolve()
        for game in found
        if not game.name.startswith(".") and game.parent != SHIPPED_GAMES
    }


def starters() -> dict[str, dict[str, str]]:
    """The title of each, and a line about it."""
    return tomllib.loads((COVERS.parent / "starters.toml").read_text(encoding="utf-8"))


def starter_folder(name: str) -> Path:
    if name not in starters():
        raise Refusal("There is no such starter.")
    return STARTERS / name if (STARTERS / name).is_dir() else SHIPPED_GAMES / name


def free_name(home: Path, wanted: str) -> str:
    stem = slug(wanted)[: _LONGEST_NAME - 10] or "my-game"
    return next(name for name in numbered(stem) if not (_RESERVED.fullmatch(name) or os.path.lexists(home / name)))


def retitle(folder: Path, starter: str) -> None:
    """A new copy takes its folder's name for a title, unless that is only the name that we suggested."""
    if re.fullmatch(rf"{slug(starters()[starter]['title'])}(-\d+)?", folder.name):
        return
    title = title_from(folder.name if " " in folder.name else re.sub(r"[_-]", " ", folder.name))
    file = folder / "game.yaml"
    text = yaml_edits.with_value(file.read_bytes().decode(), ["title"], title[0].upper() + title[1:])
    file.write_bytes(text.encode())


def new_folder(home: Path, typed: str) -> Path:
    name = " ".join(typed.split())
    if not re.fullmatch(r"\w[^\0-\x1f<>:\"/\\|?*.]*", name) or len(name) > _LONGEST_NAME:
        raise Refusal(f"Give it a name of letters, numbers, spaces and hyphens, up to {_LONGEST_NAME} in all.")
    if _RESERVED.fullmatch(name):
        raise Refusal(f"The name '{name}' is kept for something else. Choose another.")
    if os.path.lexists(home / name):
        raise Refusal(f"There is already something called '{name}' in this folder. Choose another name.")
    return home / name
