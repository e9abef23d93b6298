"""A folder of finished pictures to items, by their names alone."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from generator.base import limits
from generator.base.diagnostics import OverLimit, Place, Problem, Report, counted, listing
from generator.base.files.folder import RULEBOOK, Folder, is_junk, natural_order, shown
from generator.content.ready.picture_names import BACK_FOLDERS, FRONT_FOLDERS, NamedPicture, read_name, sharpest
from generator.content.ready.picture_pairs import Card, paired
from generator.content.ready.settings import SetKeys, written_size
from generator.content.tree import Map, Scalar, Seq, Tree, mapping, scalar

PICTURES = (".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif", ".bmp", ".jfif", ".jpe", ".apng")
_UNREAD = (".tif", ".tiff", ".heic", ".heif", ".avif", ".jxl", ".tga", ".svgz")
_WORKING_FILES = (".psd", ".xcf", ".kra", ".eps", ".ai")
_OURS = ("printed.json", "printer.yaml", RULEBOOK, "game.yaml")
_MOST_NAMED = 40


class FolderPicture(Scalar):
    """An item's `front` or `back` that is a finished card, of which little may be cut off."""


class ReadyCards(NamedTuple):
    items: list[Map]
    size: str | None
    """That they were made for."""
    is_from_pdf: bool = False


def entries_of(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if not is_junk(path.name))
    except OSError as error:
        raise Problem("unreadable", Place(shown(folder)), f"This folder can't be read: {error.strerror}.") from error


def pictures_in(folder: Path) -> list[Path]:
    """With those in its folders of fronts and of backs. A PDF among pictures is more likely the rules than a card."""
    files = [path for path in _with_sides(folder) if path.is_file()]
    pictures = [path for path in files if path.suffix.lower() in PICTURES]
    return pictures or [path for path in files if path.suffix.lower() == ".pdf"]


def read_picture_folder(path: Path, folder: Folder, keys: SetKeys, report: Report) -> ReadyCards:
    place, files = Place(shown(path)), pictures_in(path)
    if len(files) > limits.PARTS:
        raise OverLimit(place, f"This folder has more than the limit of {limits.PARTS:,} pictures.")
    # As in art/, a PNG or JPEG replaces an SVG of the same name.
    painted = {file.with_suffix("") for file in files if file.suffix.lower() != ".svg"}
    files = [file for file in files if file.suffix.lower() != ".svg" or file.with_suffix("") not in painted]
    files = sharpest(files)
    pictures = sorted((read_name(file, path) for file in files), key=lambda each: natural_order(each.name))
    cards, shared = paired(pictures, report)
    _name_the_rest(path, files, report)
    if not cards:
        hint = "Put a PNG, JPEG, SVG or PDF in it for each card. Of folders inside it, only front and back are read."
        raise Problem("no-pictures", place, "This folder has no pictures of cards.", hint)
    if shared and (chosen := keys.text("back")):
        report.note("unused-file", Place(shown(shared.path)), f"This isn't used, since the set's back is '{chosen}'.")
        shared = None
    items = [_item(card, shared, folder, keys) for card in cards]
    _say_what_each_is(cards, shared, path, report)
    if files[0].suffix.lower() == ".pdf":
        return _from_pdfs(cards, items, shared, keys, report)
    if not (shared or keys.text("back") or report.has_errors):
        _check_backs(cards, keys, place, report)
    fronts = [] if keys.text("front") else [card.front.path for card in cards]
    return ReadyCards(items, _size_of(fronts, keys, place, report))


def _from_pdfs(
    cards: list[Card], items: list[Map], shared: NamedPicture | None, keys: SetKeys, report: Report
) -> ReadyCards:
    """Each file's name gives way to its page. A second page is the card's own back."""
    from generator.content.ready.pdf_folders import read_sides  # It loads pdfium.

    named = [each.path for card in cards for each in (card.front, card.back or shared) if each]
    sides, size = read_sides(list(dict.fromkeys(named)), keys, report)
    for card, item in zip(cards, items, strict=True):
        front, *behind = sides[card.front.path]
        back = card.back or (None if behind else shared)
        if back and (behind or sides[back.path][1:]):
            message = f"With '{back.path.name}', this card has more than two sides."
            raise Problem("card-or-back", item.place, message, "Remove one of its backs.")
        item.pop("image", None)
        item.pop("back", None)
        for side, face in zip(("front", "back"), [front, *(sides[back.path] if back else behind)], strict=False):
            item[scalar(side, item.place)] = face
    return ReadyCards(items, size, True)


def size_of_named_fronts(keys: SetKeys, items: Tree | None, folder: Folder, report: Report) -> str | None:
    """For a set whose every `front` names a picture."""
    own = [item.get("front") for item in items if isinstance(item, Map)] if isinstance(items, Seq) else []
    names = [name or keys.text("front") for name in own or [None]]
    paths = []
    for name in names:
        if not (isinstance(name, Scalar) and name.lower().endswith(PICTURES)) or isinstance(name, FolderPicture):
            return None
        with suppress(Problem):  # It is reported when the picture is drawn.
            paths.append(folder.find(name) or folder.find(f"art/{name}"))
    return _size_of(list(filter(None, paths)), keys, keys.written.place, report)


def _size_of(fronts: list[Path], keys: SetKeys, place: Place, report: Report) -> str | None:
    if not fronts or "size" in keys.written or keys.text("kind") not in (None, "card"):
        return None
    from generator.content.ready.card_sizes import size_of_pictures  # It loads Pillow.

    if size := size_of_pictures(fronts, keys, report):
        report.note("size-read", place, f"The pictures are made for cards of {size}, so that is their size.")
    return written_size(size) if size else None


def _with_sides(folder: Path) -> list[Path]:
    found = []
    for path in entries_of(folder):
        is_side = FRONT_FOLDERS.fullmatch(path.name) or BACK_FOLDERS.fullmatch(path.name)
        found += entries_of(path) if is_side and path.is_dir() and not path.is_symlink() else [path]
    return found


def _item(card: Card, shared: NamedPicture | None, folder: Folder, keys: SetKeys) -> Map:
    at = Place(shown(card.front.path))
    fields = {"name": scalar(card.name, at)}
    if card.copies:
        fields["copies"] = scalar(str(card.copies), at)
    # With a layout of the set's own, the picture is there for that to show.
    for key, picture in (("image" if keys.text("front") else "front", card.front), ("back", card.back or shared)):
        if picture and ("{{" in picture.path.name or "{%" in picture.path.name):
            message = "The braces in this name would be taken for a quoted value."
            raise Problem("bad-value", Place(shown(picture.path)), message, "Rename it without them.")
        if picture:
            name = picture.path.relative_to(folder.root).as_posix()
            fields[key] = FolderPicture(f"./{name}" if name[0].isspace() else name)  # Names are read trimmed.
            fields[key].place = at
            folder.need(fields[key])
    return mapping(((scalar(key, at), value) for key, value in fields.items()), at)


def _check_backs(cards: list[Card], keys: SetKeys, place: Place, report: Report) -> None:
    bare = [card.front for card in cards if not card.back]
    if not 0 < len(bare) < len(cards):
        return
    message = f"Some cards have a back, but there is none for {listing([each.path.name for each in bare])}."
    hint = "Add their backs, or back.png for them to share."
    if any(
        each.word == "front" and not each.is_phrase and each.card and "back" not in each.card.lower() for each in bare
    ):
        report.error("no-back", place, message, f"{hint} To leave them blank, {keys.how_to_set({'back': 'none'})}")
    else:
        report.note("no-back", place, message, hint)


def _name_the_rest(folder: Path, used: list[Path], report: Report) -> None:
    stems, rest = {file.stem for file in used}, []
    for path in sorted(set(_with_sides(folder)) - set(used)):
        ending = path.suffix.lower()
        if ending in _UNREAD + _WORKING_FILES and path.stem not in stems:
            tell = report.error if ending in _UNREAD else report.warning
            hint = "Save it as PNG, JPEG or SVG. If it isn't a card, move it to another folder."
            tell("unread-picture", Place(shown(path)), f"We can't read a {ending} file, so this is no card.", hint)
        elif path.name not in (*_OURS, "output"):
            rest.append(path.relative_to(folder).as_posix() + "/" * path.is_dir())
    if rest:
        report.note("unused-file", Place(shown(folder)), f"Passed over: {listing(rest, _MOST_NAMED)}.")


def _say_what_each_is(cards: list[Card], shared: NamedPicture | None, folder: Path, report: Report) -> None:
    said = []
    for card in cards:
        facts = [counted(card.copies, "copy", "copies")] if card.copies else []
        facts += [f"back: {card.back.path.relative_to(folder).as_posix()}"] if card.back else []
        said.append(f"{card.front.path.name} ({', '.join(facts)})" if facts else card.front.path.name)
    # However long the list, every number that was read from a name is told.
    told = [each for at, each in enumerate(said) if at < _MOST_NAMED or cards[at].copies]
    more = f", and {len(said) - len(told)} more with one copy each" if len(told) < len(said) else ""
    total = counted(sum(card.copies or 1 for card in cards), "card")
    whose = "the others" if any(card.back for card in cards) else "them all"
    if cards[0].front.path.suffix.lower() == ".pdf":
        whose = "those that have none of their own"  # A second page is one.
    backs = f" {shared.path.name} is the back of {whose}." if shared else ""
    report.note("pictures-read", Place(shown(folder)), f"These make {total}: {', '.join(told)}{more}.{backs}")
