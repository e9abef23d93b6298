"""The size that a set asks for."""

from generator.base.diagnostics import located
from generator.base.units import CARD_SIZES, Size, parse_size
from generator.content.game import ItemSet

# The most that fits both A4 and Letter with margins of 6.35 and 13 mm, beside the ruler's strip.
# Whatever we size ourselves keeps within it, so that it is the same part on every paper.
ANY_PAPER = Size(197, 248)

_DEFAULTS = {
    "card": CARD_SIZES["standard"],
    "token": Size(25, 25),
    "standee": Size(25, 38),
    "die": Size(20, 20),
    "board": Size(380, 380),
    "sheet": Size(190, 245),
}
_STICKER = Size(14, 14)  # For a blank die of 16 mm.


def default_size(kind: str) -> Size:
    return _DEFAULTS.get(kind, CARD_SIZES["standard"])


def size_of(item_set: ItemSet) -> Size:
    """Of one face. Raises a Problem if `size` isn't one."""
    if item_set.spec.size is None:
        return _STICKER if item_set.spec.stickers else default_size(item_set.spec.kind)
    with located(item_set.place("size")):
        return parse_size(item_set.spec.size, CARD_SIZES)
