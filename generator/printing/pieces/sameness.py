"""What is compared from one save to the next, to tell whether a face may be kept."""

from collections.abc import Hashable, Iterable
from contextlib import suppress
from pathlib import Path

from generator.base import limits
from generator.base.diagnostics import Diagnostic, Problem, Report
from generator.base.files.folder import read_bytes
from generator.content.tree import Map, Scalar, Tree
from generator.layout.element_drawing import ElementDrawer
from generator.printing.pieces.keeping import Draw

Uses = frozenset[Path | Diagnostic]
"""What drawing leaves behind besides faces: the files that it used, and its remarks on them."""


def as_typed(tree: Tree) -> Hashable:
    """Without its place, which is looked up afresh for each message."""
    if isinstance(tree, Scalar):
        return str(tree), getattr(tree, "number", None)
    if isinstance(tree, Map):
        return "map", *[(key, as_typed(each)) for key, each in tree.items()]
    return "list", *map(as_typed, tree)


def uses_of(drawer: ElementDrawer, draws: Iterable[Draw] = ()) -> Uses:
    """After it has drawn these too."""
    for draw in draws:
        with suppress(Problem):
            draw(drawer)
    studio, remarks = drawer.studio, Report()
    studio.pictures.report_to(remarks)
    assert studio.folder
    return frozenset([*studio.folder.found - studio.fonts.only_searched(), *remarks])


def contents_of(path: Path) -> object:
    """A layout may be saved twice within the tick of a disk's clock. A link may lead outside, and so isn't read."""
    with suppress(Problem):
        if path.is_file() and not path.is_symlink():
            return read_bytes(path, limits.TEXT_FILE_BYTES)
    return stamp_of(path)


def stamp_of(path: Path) -> object:
    with suppress(OSError):
        found = path.stat()
        return str(path), found.st_size, found.st_mtime_ns, found.st_ctime_ns, found.st_ino
    return str(path)


def stamps_of(uses: Uses) -> list[object]:
    """A file that is used by name may be one that listings leave out."""
    return [stamp_of(each) for each in uses if isinstance(each, Path)]
