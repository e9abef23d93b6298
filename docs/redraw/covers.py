"""Redraws the starters' pictures on the Start page."""

from generator.app.web.edit.start.covers import FRAME, cover
from generator.app.web.edit.start.shelf import COVERS, starter_folder, starters
from generator.graphics.render.pixels import Shot, render


def redraw() -> None:
    for name in starters():
        drawing = cover(starter_folder(name))
        assert drawing, name
        (picture,) = render([Shot(drawing, FRAME, (540, 360), is_transparent=True)])
        picture.save(COVERS / f"{name}.webp", quality=82)
