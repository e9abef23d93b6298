"""The ways of taking a picture: of parts on a table, and of a page in the browser."""

import io
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from generator.base.diagnostics import Report
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import Group, Node
from generator.graphics.drawing.nodes import Path as Shape
from generator.graphics.drawing.outline import rectangle
from generator.graphics.render.pixels import Shot, render
from generator.kit.composing import Composed, compose_game

DOCS = Path(__file__).parents[1]
PICTURES = DOCS / "pictures"


def faultless(game: str) -> Composed:
    """A game in docs/. Any error stops the run, since what is at fault would be left off the card."""
    composed = compose_game(DOCS / game, (), report := Report())
    if composed is None or report.has_errors:
        raise SystemExit("\n".join(each.message for each in report))
    return composed


def on_table(nodes: Iterable[Node], table: Box, colour: str) -> Group:
    return Group((Shape(rectangle(table), colour), *nodes))


def photograph(scene: Group, pixels_a_mm: float) -> Image.Image:
    """Of a scene from `on_table`, as far as the table's edges."""
    table = scene.children[0].bounds
    (picture,) = render([Shot(scene, table, (round(table.width * pixels_a_mm), round(table.height * pixels_a_mm)))])
    return picture


@contextmanager
def browser_page(width: int, height: int) -> Iterator[Page]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield browser.new_page(viewport={"width": width, "height": height}, reduced_motion="reduce")


def screenshot(page: Page) -> Image.Image:
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def save_in_few_colours(picture: Image.Image, name: str) -> None:
    picture.quantize(256, Image.Quantize.FASTOCTREE).save(PICTURES / name, optimize=True)
