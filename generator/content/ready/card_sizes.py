"""The card that a finished picture or page was made for, and the bleed that it has."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from generator.base.diagnostics import Place, Report
from generator.base.files.folder import shown
from generator.base.units import CARD_SIZES, Size
from generator.content.ready.settings import SetKeys, is_about, written_size
from generator.graphics.pictures.photos import header_of
from generator.graphics.pictures.svg_file import PIXELS_PER_UNIT

_SHOP_INCHES = (1.75, 2.5), (1.75, 3.5), (2, 3.5), (2.5, 2.5), (3.5, 3.5), (3.5, 5), (3.5, 5.5), (3.5, 5.75)
_KNOWN_CARDS = (*CARD_SIZES.values(), Size(59, 86), *(Size(x * 25.4, y * 25.4) for x, y in _SHOP_INCHES))
_SHOP_BLEEDS = 3.175, 3.048, 3  # An eighth of an inch, 36 pixels at 300 dpi, and 3 mm.
_SHOP_DPIS = 300, 600, 800, 1200
_STANDARD = CARD_SIZES["standard"]
_SAME_CARD = 1.5  # A poker card is within this of a standard one.


class MadeFor(NamedTuple):
    card: Size
    """Lying as the picture does."""
    bleed: float


def is_same_card(one: Size, other: Size, slack: float = _SAME_CARD) -> bool:
    return is_about(Size(*sorted(one)), Size(*sorted(other)), slack)


def known_card(whole: Size, asked: Size | None = None) -> MadeFor | None:
    """The card that is this large, with a print shop's bleed or with none. The set's own size is tried first."""
    for cards in ([asked] if asked else [], _KNOWN_CARDS):
        fits = [
            (error, MadeFor(lying, bleed))
            for card in cards
            for lying in (card, card.turned())
            for bleed in (0, *_SHOP_BLEEDS)
            if (error := max(abs(side + 2 * bleed - full) for side, full in zip(lying, whole, strict=True))) < 0.16
        ]
        if fits:
            return min(fits)[1]
    return None


def made_for(path: Path, asked: Size | None = None) -> MadeFor | None:
    """None where the file doesn't tell. One that is damaged is reported when it is drawn."""
    is_svg = path.suffix.lower() == ".svg"
    measured = _svg_header(path) if is_svg else header_of(path)
    if measured is None:
        return None
    (width, height), dpi = measured
    stated = Size(width * 25.4 / dpi, height * 25.4 / dpi) if dpi else None
    if is_svg and stated:
        return known_card(stated, asked) or (MadeFor(stated, 0) if min(stated) >= 20 else None)
    # Programs write 72 or 96 dpi in any picture, whatever it is for.
    stated = stated if dpi >= 150 else None
    sizes = [stated, *(Size(width * 25.4 / each, height * 25.4 / each) for each in _SHOP_DPIS)]
    known = [card for size in sizes if size and (card := known_card(size, asked))]
    if known:
        return known[0]
    is_cards_shape = abs(min(width, height) / max(width, height) - _STANDARD.width / _STANDARD.height) < 0.008
    if stated and not is_cards_shape and 30 <= min(stated) <= 110:
        rounded = Size(*map(round, stated))
        return MadeFor(rounded, 0) if is_about(stated, rounded, 0.06) else None
    return None


def size_of_pictures(fronts: Sequence[Path], keys: SetKeys, report: Report) -> Size | None:
    """For a set with no `size`. None leaves the cards standard."""
    sizes = {path: _card_of(path, keys) for path in fronts}
    [(usual, _)] = Counter(size and Size(*sorted(size)) for size in sizes.values()).most_common(1)
    told = {path: size for path, size in sizes.items() if size}
    for path, size in told.items():
        if not is_same_card(size, usual or _STANDARD) and (usual or path.suffix.lower() == ".svg"):
            message = f"This is made for a card of {size}, and others in its set for {usual or _STANDARD}."
            alike = keys.how_to_set({"size": written_size(usual or _STANDARD)})
            hint = f"Give each size a set of its own. Or, to print them all alike, {alike}"
            report.error("other-size", Place(shown(path)), message, hint)
            break
    if usual is None or is_same_card(usual, _STANDARD, 0.1):
        return None
    return next(size for size in told.values() if is_same_card(size, usual, 0))


def _card_of(path: Path, keys: SetKeys) -> Size | None:
    made = made_for(path)
    if made is None:
        return None
    is_bleed_given = re.match(r"[0-9]", keys.text("bleed") or "")
    if is_bleed_given and not made.bleed and path.suffix.lower() == ".svg" and not known_card(made.card):
        return Size(*(max(1, side - 2 * keys.bleed()) for side in made.card))
    # 750 by 1050 pixels is what most people draw any ordinary card at.
    is_ordinary = path.suffix.lower() != ".svg" and not made.bleed and is_same_card(made.card, _STANDARD)
    return _STANDARD if is_ordinary else Size(*(round(side, 2) for side in made.card))


def _svg_header(path: Path) -> tuple[tuple[float, float], float] | None:
    """As a photo's. Only one that is measured in real units has a resolution."""
    try:
        with path.open("rb") as file:
            _, root = next(ElementTree.iterparse(file, ("start",)))
    except (ElementTree.ParseError, OSError, LookupError, ValueError):
        return None
    length = re.compile(r"\s*([0-9]{1,6}(?:\.[0-9]*)?)\s*(mm|cm|in|pt|pc|px|)\s*")
    across, down = (length.fullmatch(root.get(side, "")) for side in ("width", "height"))
    if not (across and down):
        return None
    width, height = (float(side[1]) * PIXELS_PER_UNIT[side[2]] for side in (across, down))
    return ((width, height), 0 if across[2] in ("", "px") else 96) if width and height else None
