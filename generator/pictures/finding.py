"""Finding a picture by name, and fitting it in a box."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from weakref import WeakValueDictionary

from generator import limits
from generator.content.folder import Folder, read_bytes, shown
from generator.diagnostics import Place, Problem, choices, located
from generator.drawing.colours import INK
from generator.drawing.geometry import Box, Point, Transform
from generator.drawing.nodes import Group, Image, Node
from generator.drawing.outline import rectangle
from generator.drawing.raster import Raster
from generator.pictures.photos import read_raster
from generator.pictures.svg_file import SvgFile
from generator.pictures.svg_vector import vector_drawing
from generator.resources import TEMPLATES
from generator.units import Size

_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg")


@dataclass(frozen=True, eq=False)
class Picture:
    view: Box
    content: Group | Raster

    @property
    def size(self) -> Size:
        return self.view.size

    def placed(self, box: Box, fit: str = "fit", anchor: Point = (0.5, 0.5), place: Place | None = None) -> Node:
        """`fit` shows it all, `fill` covers the box and crops the rest, `stretch` distorts it to the box."""
        across, down = box.width / self.view.width, box.height / self.view.height
        if fit != "stretch":
            across = down = max(across, down) if fit == "fill" else min(across, down)
        width, height = self.view.width * across, self.view.height * down
        x, y = box.x + (box.width - width) * anchor[0], box.y + (box.height - height) * anchor[1]
        node: Node
        if isinstance(self.content, Raster):
            node = Image(self.content, Box(x, y, width, height), place)
        else:
            node = Group(
                (self.content,), Transform(across, 0, 0, down, x - self.view.x * across, y - self.view.y * down)
            )
        return Group((node,), clip=rectangle(box)) if fit == "fill" else node


# By their file's bytes. A preview holds on to its last result, so the next save decodes only the art that is new.
_IN_USE: WeakValueDictionary[tuple[bytes, str | None], Picture] = WeakValueDictionary()


class Pictures:
    """A game's art/ comes first, then the rest of its folder, then the built-in icons."""

    def __init__(self, folder: Folder | None, require_glyphs: Callable[[list[str]], None]) -> None:
        """`require_glyphs` raises a Problem for words in an SVG that can't be drawn."""
        self._folder, self._require_glyphs = folder, require_glyphs
        self._paths: dict[str, Path | None] = {}
        self._loaded: dict[tuple[str, str], Picture] = {}

    def has(self, name: str) -> bool:
        return self._find(name) is not None

    def get(self, name: str, colour: str = INK) -> Picture:
        """`colour` stands in for an SVG's `currentColor`."""
        if (name, colour) not in self._loaded:
            path = self._find(name)
            if path is None:
                own = [os.path.splitext(file)[0] for file in self._folder.names("art")] if self._folder else []  # noqa: PTH122
                hint = f"{choices(name, [*own, *icon_names()])} Your own go in the game's art folder."
                raise Problem("missing-picture", None, f"There is no picture or icon '{name}'.", hint)
            try:
                with located(Place(shown(path))):
                    self._loaded[name, colour] = self._read(path, colour)
            except Problem as problem:
                problem.message = problem.message.replace("This picture", f"'{name}'").replace(
                    "This SVG", f"The SVG '{name}'"
                )
                raise
        return self._loaded[name, colour]

    def _find(self, name: str) -> Path | None:
        if name not in self._paths:
            self._paths[name] = self._search(name.strip().replace("\\", "/"))
        return self._paths[name]

    def _search(self, name: str) -> Path | None:
        # A PNG or JPEG dropped in beside an SVG of the same name replaces it.
        if self._folder:
            self._folder.find(name)  # Refuses a URL or an absolute path before "art/" disguises it.
            for file in (stem + suffix for stem in (f"art/{name}", name) for suffix in ("", *_SUFFIXES)):
                if path := self._folder.find_in_any_case(file):
                    return path
        return TEMPLATES / "icons" / f"{name.lower()}.svg" if name.lower() in icon_names() else None

    def _read(self, path: Path, colour: str) -> Picture:
        is_svg, links = path.suffix.lower() == ".svg", []

        def read_linked(link: str) -> bytes:
            links.append(link)
            folder = self._folder or Folder(path.parent)
            if ":" in link or link.startswith(("/", "\\")):
                return read_bytes(folder.need(link))
            return read_bytes(folder.need(f"{path.parent.relative_to(folder.root).as_posix()}/{link}"))

        data = read_bytes(path, limits.TEXT_FILE_BYTES if is_svg else limits.BINARY_FILE_BYTES)
        key = data, colour if is_svg else None
        picture = _IN_USE.get(key) or (
            _from_svg(SvgFile(data, read_linked), colour, self._require_glyphs) if is_svg else _from_pixels(data)
        )
        if not links:
            _IN_USE[key] = picture
        return picture


def _from_pixels(data: bytes) -> Picture:
    raster = read_raster(data)
    assert raster.pixels
    return Picture(Box(0, 0, *raster.pixels), raster)


def _from_svg(svg: SvgFile, colour: str, require_glyphs: Callable[[list[str]], None]) -> Picture:
    if drawing := vector_drawing(svg, colour):
        return Picture(svg.view, drawing)
    from generator.pictures.svg_raster import svg_raster  # Most art never needs the rasteriser.

    return Picture(svg.view, svg_raster(svg, colour, require_glyphs))


@lru_cache(maxsize=1)
def icon_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (TEMPLATES / "icons").glob("*.svg")))
