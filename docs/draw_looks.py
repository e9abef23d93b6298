"""Redraws the pictures of the built-in looks, and of the gallery's trading deck."""

from pathlib import Path

from generator.diagnostics import Report
from generator.drawing.geometry import Box, moved
from generator.drawing.nodes import Group, Node
from generator.drawing.nodes import Path as Shape
from generator.drawing.outline import rectangle
from generator.pipeline.composing import compose_game
from generator.render.pixels import Shot, render

DOCS = Path(__file__).parent
GAP, PIXELS_PER_MM = 3, 4
# Each picture's game, its columns, and its faces. A name that ends in ~ is that card's back.
PICTURES = {
    "looks/trading": ("looks", 4, "trading", "cinder-hound warden-of-the-deep-wood low-tide low-tide~"),
    "looks/playing": ("looks", 4, "playing", "spades-a hearts-10 clubs-7 clubs-7~ clubs-j hearts-q spades-k joker"),
    "looks/party": ("looks", 4, "party", "1 2 penguin penguin~"),
    "looks/reference": ("looks", 4, "reference", "wild-spark borrowed-door borrowed-door+2 wild-spark~"),
    "moths": (
        "moths",
        5,
        "cards",
        "glasswing pale-luna the-empress the-empress~ moon-lantern cinder-hawk garden-tiger comet-tail glasswing~ "
        "ember-lantern lichen-bride eyed-owlet fernshade glasswing~ moss-lantern",
    ),
}


def main() -> None:
    report = Report()
    games = {name: compose_game(DOCS / name, (), report) for name in ("looks", "moths")}
    if report.has_errors:  # What is at fault would be left off the card.
        raise SystemExit("\n".join(each.message for each in report))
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
        drawing = Group((Shape(rectangle(table), "#dcd5c6"), *nodes))
        (picture,) = render([Shot(drawing, table, (PIXELS_PER_MM * table.width, PIXELS_PER_MM * table.height))])
        picture.convert("RGB").save(DOCS / f"{file}.webp", quality=82)


if __name__ == "__main__":
    main()
