"""Where the shipped games, templates and fonts are."""

import importlib.util
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries them inside the package; a checkout has them beside it.
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

SHIPPED_GAMES = _ROOT / "content"
TEMPLATES = _ROOT / "templates"
STARTERS = TEMPLATES / "starters"
FALLBACK_FONTS = (("inter", "Inter[opsz,wght].ttf"), ("arimo", "Arimo[wght].ttf"))


@cache
def packaged_file(package: str, file: str) -> Path:
    spec = importlib.util.find_spec(f"fontpkg_{package}")
    assert spec and spec.origin, f"fontpkg-{package} is a dependency"
    return Path(spec.origin).parent / "files" / file


def starter_names() -> list[str]:
    return sorted(file.parent.name for file in STARTERS.glob("*/game.yaml"))


def is_installed(game: Path) -> bool:
    here = Path.cwd().resolve()
    return game.parent == SHIPPED_GAMES and game.parent.parent != here and not here.is_relative_to(game.parent)
