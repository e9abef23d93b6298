"""Redraws the pictures of the built-in looks, and of the gallery's trading deck."""

from docs.redraw.camera import DOCS, faultless, on_table, photograph
from generator.graphics.drawing.geometry import Box, moved
from generator.graphics.drawing.nodes import Group, Node
from generator.graphics.drawing.outline import rectangle

GAP, PIXELS_PER_MM = 3, 4
# Each picture's game, its columns, and its faces. A name that ends in ~ is that card's back.
PICTURES = {
    "looks/trading": ("looks", 4, "trading", "cinder-hound warden-of-the-deep-wood low-tide low-tide~"),
    "looks/playing": ("looks", 4, "playing", "spades-a hearts-10 clubs-7 clubs-7~ clubs-j hearts-q spades-k joker"),
    "looks/party": ("looks", 4, "party", "1 2 penguin penguin~"),
    "looks/reference": ("looks", 4, "reference", "wild-spark borrowed-door borrowed-door+2 wild-spark~"),
    "pictures/moths": (
        "moths",
        5,
        "cards",
        "glasswing pale-luna the-empress the-empress~ moon-lantern cinder-hawk garden-tiger comet-tail glasswing~ "
        "ember-lantern lichen-bride eyed-owlet fernshade glasswing~ moss-lantern",
    ),
}


def redraw() -> None:
    games = {name: faultless(name) for name in ("looks", "moths")}
    for file, (game, columns, set_name, names) in PICTURES.items():
        parts = {part.id: part for part in games[game].parts}
        nodes: list[Node] = []
        for number, name in enumerate(names.split()):
            part = parts[f"{set_name}/{name.rstrip('~')}"]
            face = part.back if name.endswith("~") and part.back else part.front
            width, height = face.size.width + GAP, face.size.height + GAP
            place = moved(GAP + number % columns * width, GAP + number // columns * height)
            nodes.append(Group((face.trimmed(),), place, rectangle(Box(0, 0, *face.size), 3)))
        table = Box(0, 0, GAP + columns * width, GAP + len(nodes) // columns * height)
        picture = photograph(on_table(nodes, table, "#dcd5c6"), PIXELS_PER_MM)
        picture.convert("RGB").save(DOCS / f"{file}.webp", quality=82)
