"""Pictures that are named by what they show, and drawn only when a browser asks for them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from generator.app.web.routes import Resource
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import Group, Node, Text, digest_of
from generator.graphics.render.svg import SvgWriter

_MOST_WORDS = 600  # In characters.


@dataclass(frozen=True, eq=False)
class ServedPicture:
    source: Node | Callable[[], Node]
    box: Box

    @cached_property
    def drawing(self) -> Node:
        return self.source() if callable(self.source) else self.source

    @cached_property
    def url(self) -> str:
        """The same until it looks different, so a browser fetches only what a save has changed."""
        return f"/pictures/{digest_of(f'{self.drawing.digest} {self.box}')}.svg"

    @cached_property
    def words(self) -> str:
        return " ".join(_words(self.drawing))[:_MOST_WORDS]

    def svg(self) -> bytes:
        writer = SvgWriter()
        picture = writer.picture(self.drawing, self.box, "")
        frame = f'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {self.box.width:g} {self.box.height:g}"'
        return f"<svg {frame}>{writer.definitions()}{picture}</svg>".encode()


def as_svg(picture: ServedPicture | None, is_fixed: bool = True) -> Resource | None:
    return Resource(picture.svg(), "image/svg+xml", is_fixed) if picture else None


def _words(node: Node) -> list[str]:
    if isinstance(node, Group) and node.ink != "low":
        return [words for child in node.children for words in _words(child)]
    return [node.words] if isinstance(node, Text) else []
