"""A folder of pictures, or a PDF, as a game with no game.yaml.

Every command knows a game by its folder, and names the kit after that. The folder of `deck.pdf` is `deck.pdf/deck`,
which no real one can be.
"""

import re
import unicodedata
from pathlib import Path

from generator.base.diagnostics import Place
from generator.base.files.folder import Folder, shown
from generator.content.ready.picture_folders import PICTURES, entries_of, pictures_in
from generator.content.tree import Map, Tree, mapping, scalar


def pdf_of(game: Path) -> Path | None:
    return game.parent if game.parent.suffix.lower() == ".pdf" and game.parent.is_file() else None


def bare_game(given: Path) -> Path | None:
    """A folder with a misnamed game.yaml is a game with a fault, whatever pictures it has."""
    if given.suffix.lower() == ".pdf" and given.is_file():
        path = given.parent.resolve() / given.name
        return path / (path.stem.strip(". ") or "cards")
    if given.is_dir() and not any(path.name.lower().startswith("game.y") for path in entries_of(given)):
        return given.resolve() if pictures_in(given) else None
    return None


def title_from(name: str) -> str:
    """It is printed on each sheet, so a file's name keeps only the alphabets that our own fonts have."""
    kept = re.sub(r"[^ -z\u00a1-\u017f\u0386-\u03ce\u0400-\u045f]", " ", unicodedata.normalize("NFC", name))
    return " ".join(kept.split()) or "Cards"


class _Beside(Folder):
    """A PDF often lies among downloads, where a rulebook.md or an art folder has nothing to do with it."""

    def find(self, name: str) -> Path | None:
        return super().find(name) if name.lower().endswith((".pdf", *PICTURES)) else None

    def files(self, under: str) -> dict[str, Path]:
        return {}


def open_bare(game: Path) -> tuple[Folder, Map] | None:
    """Its files, and what its game.yaml would say."""
    pdf = pdf_of(game)
    if not (pdf or bare_game(game)):
        return None
    place = Place(shown(pdf or game))

    def written(**keys: Tree) -> Map:
        return mapping(((scalar(key, place), value) for key, value in keys.items()), place)

    cards = written(items=scalar(pdf.name if pdf else ".", place))
    title = scalar(title_from(game.name), place)
    return _Beside(pdf.parent) if pdf else Folder(game), written(title=title, sets=written(cards=cards))
