"""A folder that came from a stranger may hold links, which must not lead our reading or writing elsewhere."""

import os
from pathlib import Path

from generator.base.diagnostics import Place, Problem
from generator.base.files.folder import shown

_USUAL_OUTPUT = "output"


def refuse_links_out(path: Path, chosen: Path) -> None:
    """`chosen` is the folder that the user named, which may be a link. We named all below it, and output/ too."""
    if chosen.parts[:1] == (_USUAL_OUTPUT,):
        refuse_link_out(Path(_USUAL_OUTPUT), Path())
    below = chosen
    for step in path.relative_to(chosen).parts:
        refuse_link_out(below := below / step, chosen)


def refuse_link_out(path: Path, folder: Path) -> None:
    target = Path(os.path.realpath(path))
    if os.path.lexists(path) and not target.is_relative_to(os.path.realpath(folder)):
        message = f"'{path}' is a link that leads out of its folder, to {target}."
        hint = "Delete the link. If you made it yourself, copy the file here, or give the real folder with -o."
        raise Problem("outside-folder", Place(shown(path)), message, hint)
