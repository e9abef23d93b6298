"""Redraws the pictures in examples/, each from the YAML that stands above it in its page.

A block of YAML is `layouts/card.yaml`, unless a comment on its first line names another file. Each page starts with
the game in layouts.md, and a file holds until the page gives it again. A picture carries the digest of its drawing,
so that a test can tell a stale one without comparing pixels.
"""

import io
import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from PIL import Image

from docs.redraw.camera import DOCS, on_table, photograph
from generator.base.diagnostics import Report
from generator.graphics.drawing.geometry import Box, moved
from generator.graphics.drawing.low_ink import LowInk
from generator.graphics.drawing.nodes import Group
from generator.graphics.drawing.nodes import Path as Shape
from generator.graphics.drawing.outline import rectangle
from generator.kit.composing import compose_game
from generator.layout.face import Face

EXAMPLES = DOCS / "examples"
PAGES = ["layouts.md", "layout-boxes.md", "layout-paint.md", "layout-pictures.md", "text.md", "layout-data.md"]
MOST_BYTES = 10_000
_PIXELS_A_MM = 4.5
_GAP_MM = 3
_BLEED_MM = 3
_BLOCK_OR_PICTURE = re.compile(
    r"```yaml\n(?P<yaml>(?:# (?P<file>\S+)\n)?.*?)```|\]\(examples/(?P<name>[\w-]+)\.webp\)", re.S
)


class Example(NamedTuple):
    name: str
    files: dict[str, str]

    @property
    def picture(self) -> Path:
        return EXAMPLES / f"{self.name}.webp"


def examples() -> Iterator[Example]:
    first: dict[str, str] = {}
    for page in PAGES:
        files = dict(first)
        for found in _BLOCK_OR_PICTURE.finditer((DOCS / page).read_text(encoding="utf-8")):
            if found["name"]:
                first = first or dict(files)
                yield Example(found["name"], dict(files))
            else:
                files[found["file"] or "layouts/card.yaml"] = found["yaml"]


def scene(example: Example, report: Report) -> Group:
    """Its faces in a row, less any that look like an earlier one."""
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        shutil.copytree(EXAMPLES / "art", folder / "art")
        for name, text in example.files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
        composed = compose_game(folder, (), report)
    faces = {part.front.drawing.digest: part.front for part in composed.parts if part.item.copies} if composed else {}
    cards = [card for face in faces.values() for card in _views(example.name, face)]
    left, placed = _GAP_MM, []
    for card in cards:
        placed.append(Group((card,), moved(left - card.bounds.x, _GAP_MM - card.bounds.y)))
        left += card.bounds.width + _GAP_MM
    table = Box(0, 0, left, max([card.bounds.height for card in cards], default=0) + 2 * _GAP_MM)
    return on_table(placed, table, "#d5d9df")


def _views(name: str, face: Face) -> Iterator[Group]:
    """Two examples show more than the card as it is cut out."""
    paper = Shape(face.outline, "#ffffff")
    if name == "bleed":
        cut = Shape(face.outline, stroke="#000000", dash=(1.5, 1.5))
        yield Group((face.drawing, cut), clip=rectangle(face.box.inset(-_BLEED_MM)))
    yield Group((paper, face.drawing), clip=face.outline)
    if name == "low-ink":
        yield Group((paper, LowInk().redraw(face.drawing)), clip=face.outline)


def digest_in(picture: Path) -> str | None:
    if not picture.exists():
        return None
    with Image.open(picture) as opened:
        return opened.info.get("xmp", b"").decode()


def _as_webp(drawing: Group) -> bytes:
    """At the best quality that is small enough."""
    picture = photograph(drawing, _PIXELS_A_MM)
    for quality in range(90, 0, -10):
        file = io.BytesIO()
        picture.save(file, "WEBP", quality=quality, xmp=drawing.digest.encode())
        if file.tell() < MOST_BYTES:
            break
    return file.getvalue()


def redraw() -> None:
    """A picture that is fresh is left alone, since another machine would give it other bytes."""
    wanted = list(examples())
    for example in wanted:
        drawing = scene(example, report := Report())
        for each in report:
            print(f"{example.name}: {each.severity}: {each.message} {each.hint}")
        if not report.has_errors and digest_in(example.picture) != drawing.digest:
            example.picture.write_bytes(_as_webp(drawing))
    for unused in set(EXAMPLES.glob("*.webp")) - {example.picture for example in wanted}:
        unused.unlink()
