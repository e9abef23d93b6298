"""All that an engine's drawings need. It is apart from `generator.plugin` so that rules and bots load none of it."""

from generator.base.colours import mix, parse_colour
from generator.graphics.drawing.geometry import Box, Transform, moved, scaled, turned
from generator.graphics.drawing.nodes import Node, Path, group
from generator.graphics.drawing.outline import Outline, circle, ellipse, polygon, polyline, rectangle
from generator.graphics.pictures.svg_shapes import path_outline
from generator.graphics.text.style import TextStyle
from generator.layout.artwork import Artwork, BoardSize
from generator.layout.fonts_and_art import Studio
from generator.play.engine.scenes import BoardPiece, CardRow, Move, Scene, Scenes, ShownCard
from generator.rulebook.arrows import arrow, disc
from generator.rulebook.figures import Easel, Figure, Figures

__all__ = [
    "Artwork",
    "BoardPiece",
    "BoardSize",
    "Box",
    "CardRow",
    "Easel",
    "Figure",
    "Figures",
    "Move",
    "Node",
    "Outline",
    "Path",
    "Scene",
    "Scenes",
    "ShownCard",
    "Studio",
    "TextStyle",
    "Transform",
    "arrow",
    "circle",
    "disc",
    "ellipse",
    "group",
    "mix",
    "moved",
    "parse_colour",
    "path_outline",
    "polygon",
    "polyline",
    "rectangle",
    "scaled",
    "turned",
]
