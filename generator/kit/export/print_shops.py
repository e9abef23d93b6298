"""`--to tgc` and `--to mpc`: cards at the sizes that a print shop asks for."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.base.diagnostics import Problem, listing
from generator.base.units import CARD_SIZES, Size
from generator.graphics.drawing.raster import Pixels
from generator.graphics.render.pixels import Shot
from generator.kit.export.plain_faces import centred
from generator.layout.face import Face


class Product(NamedTuple):
    name: str
    upload: Pixels
    trim: Pixels


class Shop(NamedTuple):
    name: str
    products: Mapping[str, Product]
    """By the name of the card size that each is made from."""

    def product_for(self, size: Size) -> Product:
        for name, product in self.products.items():
            if all(abs(side - wanted) < 0.2 for side, wanted in zip(sorted(size), CARD_SIZES[name], strict=True)):
                return product
        message = f"These cards are {size}, and we know of no such size at {self.name}."
        hint = (
            f"Change the size to one of: {listing(self.products)}. Or name the other sets with --only, "
            "and export this one with --to png --bleed 3."
        )
        raise Problem("unknown-size", None, message, hint)


_TGC_POKER = Product("poker", (825, 1125), (750, 1050))
SHOPS = {
    "tgc": Shop(
        "The Game Crafter",
        {
            "standard": _TGC_POKER,
            "poker": _TGC_POKER,
            "bridge": Product("bridge", (750, 1125), (675, 1050)),
            "tarot": Product("tarot", (900, 1500), (825, 1425)),
        },
    ),
    "mpc": Shop(
        "MakePlayingCards",
        {
            "standard": Product("63 × 88 mm", (816, 1110), (744, 1038)),
            "poker": Product("poker", (822, 1122), (750, 1050)),
        },
    ),
}


def upload_shot(face: Face, product: Product, is_back: bool) -> Shot:
    """Scaled evenly to cover the trim. A landscape card's sides turn opposite ways, so that they share a top edge."""
    mm_per_pixel = min(side / pixels for side, pixels in zip(sorted(face.size), product.trim, strict=True))
    turn = 0 if face.size.height > face.size.width else 270 if is_back else 90
    return centred(face, Size(*(pixels * mm_per_pixel for pixels in product.upload)), product.upload, turn)
