"""A folder of finished pictures to items, by their names alone."""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from generator.base import limits
from generator.base.diagnostics import OverLimit, Place, Problem, Report, counted, listing, nearest
from generator.base.files.folder import RULEBOOK, Folder, is_junk, natural_order, shown
from generator.content.names import slug
from generator.content.ready.settings import SetKeys
from generator.content.tree import Map, mapping, scalar

PICTURES = (".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif", ".bmp", ".jfif", ".jpe", ".apng")
_UNREAD = (".tif", ".tiff", ".psd", ".xcf", ".kra", ".heic", ".heif", ".avif", ".jxl", ".eps", ".ai", ".tga", ".svgz")
_OURS = ("printed.json", "printer.yaml", RULEBOOK, "game.yaml")
_COPIES = (
    re.compile(r"(?P<copies>[0-9]{1,9}) ?[x×][ _-]+(?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<copies>[0-9]{1,9})[x×](?P<name>[^\W\d].*)"),
    re.compile(r"(?P<name>.+?)[ _-]+[(\[]?[x×] ?(?P<copies>[0-9]{1,9})[)\]]?", re.IGNORECASE),
)
_SIDE = re.compile(r"(?P<name>.+?)(?:[ _.-]+|[ _-]*[(\[])(?P<side>back|front|face)[)\]]?", re.IGNORECASE)
_SIDE_FIRST = re.compile(r"(?P<side>back|front)[ _.-]+(?P<name>.+)", re.IGNORECASE)
_SHARED_BACK = r"(0+-?)?((cards?|deck|default|common|shared)-?)?back(s|side)?"
_MOST_NAMED = 40


class _Picture(NamedTuple):
    path: Path
    name: str
    """Without its number of copies."""
    card: str
    """Without the word for its side, either."""
    side: str
    copies: int | None


def entries_of(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if not is_junk(path.name))
    except OSError as error:
        raise Problem("unreadable", Place(shown(folder)), f"This folder can't be read: {error.strerror}.") from error


def pictures_in(folder: Path) -> list[Path]:
    return [path for path in entries_of(folder) if path.suffix.lower() in PICTURES and path.is_file()]


def read_picture_folder(path: Path, folder: Folder, keys: SetKeys, report: Report) -> list[Map]:
    place, files = Place(shown(path)), pictures_in(path)
    if len(files) > limits.PARTS:
        raise OverLimit(place, f"This folder has more than the limit of {limits.PARTS:,} pictures.")
    # As in art/, a PNG or JPEG replaces an SVG of the same name.
    painted = {file.stem for file in files if file.suffix.lower() != ".svg"}
    files = [file for file in files if file.suffix.lower() != ".svg" or file.stem not in painted]
    pictures = sorted(map(_named, files), key=lambda each: natural_order(each.name))
    fronts, own, shared = _sorted_out(pictures, report)
    _name_the_rest(path, files, report)
    if not fronts:
        hint = "Put a PNG, JPEG or SVG file in it for each card. Folders inside it aren't searched."
        raise Problem("no-pictures", place, "This folder has no pictures of cards.", hint)
    if shared and (chosen := keys.text("back")):
        report.note("unused-file", Place(shown(shared.path)), f"This isn't used, since the set's back is '{chosen}'.")
        shared = None

    items = []
    for front in fronts:
        back = own.get(_key(front.card))
        fields = {"name": front.card if back or front.side == "front" else front.name}
        if front.copies is not None:
            fields["copies"] = str(front.copies)
        # With a layout of the set's own, the picture is there for that to show.
        for key, picture in (("image" if keys.text("front") else "front", front), ("back", back or shared)):
            if picture:
                fields[key] = picture.path.relative_to(folder.root).as_posix()
                folder.need(fields[key])
        at = Place(shown(front.path))
        items.append(mapping(((scalar(key, at), scalar(value, at)) for key, value in fields.items()), at))
    _say_what_each_is(fronts, own, shared, place, report)
    if own and not (shared or keys.text("back")) and (bare := [f.path.name for f in fronts if _key(f.card) not in own]):
        message = f"Some cards have a back, but there is none for {listing(bare)}."
        report.note("no-back", place, message, "Add back.png for them to share.")
    return items


def _key(name: str) -> str:
    return re.sub(r"[ _.-]+", " ", unicodedata.normalize("NFC", name).casefold())


def _without_copies(name: str) -> tuple[str, int | None]:
    found = next(filter(None, (pattern.fullmatch(name) for pattern in _COPIES)), None)
    return (found["name"], int(found["copies"])) if found else (name, None)


def _named(path: Path) -> _Picture:
    name, copies = _without_copies(path.stem.strip())
    found = _SIDE.fullmatch(name) or _SIDE_FIRST.fullmatch(name)
    if not found:
        return _Picture(path, name, name, "", copies)
    card, more = _without_copies(found["name"])
    return _Picture(path, name, card, found["side"].lower(), more if copies is None else copies)


def _sorted_out(
    pictures: list[_Picture], report: Report
) -> tuple[list[_Picture], dict[str, _Picture], _Picture | None]:
    """The fronts, each card's own back, and the shared back. With no card called Strike, Strike Back is a card."""
    cards = {_key(name) for each in pictures if each.side != "back" for name in (each.card, each.name)}
    fronts, backs = [], dict[str, _Picture]()
    for each in pictures:
        is_own = each.side == "back" and _key(each.card) in cards
        if not (is_own or re.fullmatch(_SHARED_BACK, slug(each.name))):
            fronts.append(each)
        elif (first := backs.setdefault(_key(each.card) if is_own else "", each)) is not each:
            message = f"This and '{first.path.name}' are both named as the same back."
            report.error("same-name", Place(shown(each.path)), message, "Rename or remove one of them.")
    shared = backs.pop("", None)
    # Only beside its back is "Cold Front" the front of a card called Cold.
    fronts = [
        each if _key(each.card) in backs and _key(each.name) not in backs else each._replace(card=each.name, side="")
        for each in fronts
    ]
    seen: dict[str, _Picture] = {}
    for each in fronts:
        at = Place(shown(each.path))
        if (twin := seen.setdefault(_key(each.name), each)) is not each:
            message = f"This and '{twin.path.name}' have the same name, and both are printed."
            report.warning("same-name", at, message, "If they are one card, remove one. If not, rename one.")
        elif re.search(r"(^|-)(card)?back([0-9]*$|-)", slug(each.name)):
            guess = nearest(_key(_named(each.path).card), cards - {_key(each.name)}, 0.8) if len(cards) < 2000 else None
            message = "This is printed as a card, since it is named as the back of no other."
            hint = "Call a shared back back.png. The back of goblin.png is goblin-back.png."
            is_likely = guess or re.search(r"[_-]back$|^back[ _-]?[0-9]+$", each.name)
            (report.warning if is_likely else report.note)("back-as-card", at, message, hint)
    return fronts, backs, shared


def _name_the_rest(folder: Path, used: list[Path], report: Report) -> None:
    stems, rest = {file.stem for file in used}, []
    for path in sorted(set(entries_of(folder)) - set(used)):
        if path.suffix.lower() in _UNREAD and path.stem not in stems:
            message = f"We can't read a {path.suffix.lower()} file, so this card is left out."
            report.warning("unread-picture", Place(shown(path)), message, "Save it as PNG, JPEG or SVG.")
        elif path.name not in (*_OURS, "output"):
            rest.append(path.name + "/" * path.is_dir())
    if rest:
        report.note("unused-file", Place(shown(folder)), f"Passed over: {listing(rest, _MOST_NAMED)}.")


def _say_what_each_is(
    fronts: list[_Picture], own: dict[str, _Picture], shared: _Picture | None, place: Place, report: Report
) -> None:
    said = []
    for front in fronts:
        facts = [counted(front.copies, "copy", "copies")] if front.copies is not None else []
        facts += [f"back: {back.path.name}"] if (back := own.get(_key(front.card))) else []
        said.append(f"{front.path.name} ({', '.join(facts)})" if facts else front.path.name)
    # However long the list, whatever was read into a name is told.
    told = [each for at, each in enumerate(said) if at < _MOST_NAMED or each != fronts[at].path.name]
    more = f", and {len(said) - len(told)} more with one copy each" if len(told) < len(said) else ""
    total = counted(sum(1 if each.copies is None else each.copies for each in fronts), "card")
    backs = f" {shared.path.name} is the back of {'the others' if own else 'them all'}." if shared else ""
    report.note("pictures-read", place, f"These make {total}: {', '.join(told)}{more}.{backs}")
