"""A new game round a folder of pictures, or round a PDF."""

from collections.abc import Iterator
from pathlib import Path

from generator.app.commands.starting.game_file import game_file, quoted
from generator.base import limits
from generator.base.diagnostics import Place, Report
from generator.base.files.folder import Folder, read_bytes, shown
from generator.content.ready.picture_folders import pictures_in, read_picture_folder
from generator.content.ready.settings import SetKeys
from generator.content.tree import mapping

_PDF_KEYS = {
    "grid": ("3x3", "how many cards lie across and down each page"),
    "size": ("poker", "the size of each of them"),
    "offset": ("10x15mm", "the top left corner of the first, if they aren't centred"),
    "gap": ("3mm", "the room between them"),
    "pages": ("2-9", "the pages that hold cards"),
    "back_pages": ("alternate", "if every second page holds backs"),
}


def from_pictures(source: Path, title: str, report: Report) -> Iterator[tuple[str, bytes]]:
    folder = Folder(source)
    read_picture_folder(source, folder, SetKeys("cards", mapping((), Place(shown(source)))), report)
    lines = [
        "items: art/cards   # a card for each picture; back.png is their back, and 3x goblin.png is three copies",
        "size: standard     # or poker, mini-euro, tarot, 70x70mm and more",
        "# bleed: 3mm       # if the pictures have a margin that is to be cut off",
    ]
    yield "game.yaml", game_file(title, [("cards", lines)])
    for path in pictures_in(source):
        yield f"art/cards/{path.name}", read_bytes(folder.need(path.name))


def from_pdf(source: Path, title: str, report: Report) -> Iterator[tuple[str, bytes]]:
    from generator.content.ready.pdf_cards import likely_keys

    keys = likely_keys(source)
    if keys:
        told = ", ".join(f"{key}: {value}" for key, value in keys.items())
        message = f"The pages look like sheets of cards, so game.yaml says {told}."
        report.note("grid-guessed", Place(shown(source)), message, "Look at the first build before you print it.")
    lines = [f"items: {quoted(source.name)}"]
    for key, (example, meaning) in _PDF_KEYS.items():
        lines.append(f"{f'{key}: {keys[key]}' if key in keys else f'# {key}: {example}':<26}# {meaning}")
    yield "game.yaml", game_file(title, [("cards", lines)])
    yield source.name, read_bytes(source, limits.PDF_BYTES)
