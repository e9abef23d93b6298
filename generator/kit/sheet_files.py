"""Drawn parts to the files of a kit, in memory."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

from generator.base.diagnostics import Report, located
from generator.base.files.json_file import MANIFEST, as_json
from generator.graphics.drawing.nodes import Node
from generator.graphics.render.pdf import write_pdf
from generator.kit.composing import Composed, Progress
from generator.kit.front_page.titles import unmarked
from generator.kit.manifest import manifest
from generator.kit.on_show.parts import OnShow
from generator.printing.pieces.parts import Component
from generator.printing.pieces.print_checks import check_low_ink
from generator.printing.sheets.impose import Document, impose
from generator.printing.sheets.options import PrintOptions
from generator.printing.sheets.pages import document_title, in_ink, pages_to_draw


@dataclass
class Kit:
    composed: Composed
    options: PrintOptions
    wanted: Sequence[tuple[Component, int]]
    """Each component that it prints, with the number of copies."""
    documents: list[Document]
    pages: dict[str, list[Callable[[], Node]]]
    """What draws each page, by file name."""
    files: dict[str, bytes] = field(default_factory=dict)

    @cached_property
    def on_show(self) -> OnShow:
        return OnShow(self.composed, self.options.backs)


def lay_out(composed: Composed, wanted: Sequence[tuple[Component, int]], options: PrintOptions, report: Report) -> Kit:
    """The sheets as drawings, with no files yet."""
    game = composed.game
    documents = impose(wanted, options, report)
    _warn_of_clipped_backs(documents, options, report)
    title = (
        f"{game.title} v{game.spec.version}" if game.spec.version[:1].isdigit() else f"{game.title} {game.spec.version}"
    )
    redraw = in_ink(options.ink)
    if options.ink == "low":
        check_low_ink(dict.fromkeys(component.part for component, _ in wanted), redraw, report)
    if report.has_errors:
        return Kit(composed, options, wanted, [], {})
    with located(game.place("title")):
        pages = {each.name: pages_to_draw(each, title, options, composed.studio, redraw) for each in documents}
        for draw in (draw for each in pages.values() for draw in each[:2]):
            draw()  # A label that can't be printed fails on the first front or back.
    return Kit(composed, options, wanted, documents, pages)


def lay_out_whole(composed: Composed, options: PrintOptions, report: Report) -> Kit:
    """Every copy of all that the options choose."""
    wanted = [(each, each.copies) for each in composed.chosen(options)]
    if not wanted and not report.has_errors:
        hint = "List some items under `sets`. `cheesepress new FOLDER` writes an example."
        if composed.components:
            hint = "The print options `only` and `players` leave out every part."
        report.error("nothing-to-print", composed.game.place("sets"), "There is nothing to print.", hint)
    return lay_out(composed, wanted, options, report)


def _warn_of_clipped_backs(documents: list[Document], options: PrintOptions, report: Report) -> None:
    right, down = options.back_offset
    area = options.ink_area.grown(right, down, -right, -down)
    pages = (page for document in documents for page in document.pages if page.is_reverse)
    if (right or down) and not all(area.contains(placed.box) for page in pages for placed in page.placements):
        hint = "If your printer clips them, give a wider --margin, which moves the cards away from the edge."
        report.warning("backs-in-margin", None, "The back offset moves some backs into the paper's margin.", hint)


def add_sheets(kit: Kit, progress: Progress) -> None:
    game, studio = kit.composed.game, kit.composed.studio
    for document in kit.documents:
        name = document_title(document, game.say)
        name = game.say("{sheet} (back)", sheet=name) if document.pages[0].is_reverse else name
        pages = [draw() for draw in kit.pages[document.name]]
        title = f"{unmarked(game.title, studio.pictures.has)}: {name}"
        flip = kit.options.flip if document.is_duplex else None
        counting = partial(progress, document.name)
        kit.files[document.name] = write_pdf(pages, kit.options.paper, title, flip, counting, game.spec.author)


def add_manifest(kit: Kit, values: dict[str, str], /, **more: Any) -> None:
    """Last, since it lists the other files."""
    kit.files[MANIFEST] = as_json(
        manifest(kit.on_show, kit.options, kit.wanted, kit.documents, kit.files, values) | more
    )
