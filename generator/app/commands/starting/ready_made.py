"""A new game round a folder of pictures, or round a PDF."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from generator.app.commands.starting.game_file import game_file, quoted
from generator.base import limits
from generator.base.diagnostics import COMMAND_LINE, Place, Report, Unusable, listing
from generator.base.files.folder import Folder, read_bytes, shown
from generator.content.ready.bare import pdf_of
from generator.content.ready.picture_folders import pictures_in

Keys = Mapping[str, str]

_PICTURE_KEYS = {
    "size": ("poker", "or mini-euro, tarot, 70x70mm and more"),
    "bleed": ("3mm", "if the pictures have a margin that is to be cut off"),
}
_PDF_KEYS = {
    "grid": ("3x3", "how many cards lie across and down each page"),
    "size": ("poker", "the size of each of them"),
    "offset": ("10x15mm", "the top left corner of the first, if they aren't centred"),
    "gap": ("3mm", "the room between them"),
    "pages": ("2-9", "the pages that hold cards"),
    "back_pages": ("alternate", "if every second page holds backs"),
    "back_flip": ("long", "the edge on which the sheets turn over"),
}
_SETTABLE = (*_PDF_KEYS, "bleed", "kind", "shape", "back")


def keys_that_build(source: Path, settings: Sequence[str], report: Report) -> Keys | None:
    """Of the new game's set. The cards are drawn and laid out with them, and None means that this failed."""
    from generator.kit.composing import compose_game
    from generator.kit.sheet_files import lay_out_whole
    from generator.printing.sheets.options import PrintOptions

    keys = dict(map(_key_and_value, settings))
    if (pdf := pdf_of(source)) and not keys.keys() & {"grid", "size", "offset", "gap"}:
        keys = _guessed(pdf, report) | keys
    options = PrintOptions()
    if composed := compose_game(source, [f"sets.cards.{key}={value}" for key, value in keys.items()], report, options):
        lay_out_whole(composed, options, report)
    return None if report.has_errors else keys


def from_pictures(source: Path, title: str, keys: Keys) -> Iterator[tuple[str, bytes]]:
    items = "items: art/cards   # a card for each picture; back.png is their back, and 3x goblin.png is three copies"
    yield "game.yaml", game_file(title, [("cards", [items, *_lines(keys, _PICTURE_KEYS)])])
    folder = Folder(source)
    for name in (path.relative_to(source).as_posix() for path in pictures_in(source)):
        yield f"art/cards/{name}", read_bytes(folder.need(name))


def from_pdf(source: Path, title: str, keys: Keys) -> Iterator[tuple[str, bytes]]:
    yield "game.yaml", game_file(title, [("cards", [f"items: {quoted(source.name)}", *_lines(keys, _PDF_KEYS)])])
    yield source.name, read_bytes(source, limits.PDF_BYTES)


def _key_and_value(setting: str) -> tuple[str, str]:
    name, _, value = setting.partition("=")
    key = name.strip().removeprefix("sets.cards.")
    if key not in _SETTABLE or (key == "back" and value != "none"):
        hint = f"It takes {listing([*_SETTABLE[:-1], 'back=none'], most=20)}, as in --set sets.cards.size=poker"
        raise Unusable("bad-value", COMMAND_LINE, f"`new` can't write '{setting}' into the game.", hint)
    return key, value.strip()


def _guessed(pdf: Path, report: Report) -> dict[str, str]:
    from generator.content.ready.pdf_cards import likely_keys

    if keys := likely_keys(pdf):
        told = ", ".join(f"{key}: {value}" for key, value in keys.items())
        message = f"The pages look like sheets of cards, so they are cut by {told}."
        report.note("grid-guessed", Place(shown(pdf)), message, "Look at the first build before you print it.")
    return keys


def _lines(keys: Keys, usual: Mapping[str, tuple[str, str]]) -> Iterator[str]:
    """The usual keys that aren't needed are there as comments."""
    for key, (example, meaning) in usual.items():
        line = f"{key}: {keys[key]}" if key in keys else f"# {key}: {example}"
        yield f"{line:<25} # {meaning}"
    yield from (f"{key}: {value}" for key, value in keys.items() if key not in usual)
