"""The kit's front page."""

from collections.abc import Sequence

from generator.graphics.render.pdf import write_pdf
from generator.kit.front_page.page import front_page_html
from generator.kit.sheet_files import Kit
from generator.printing.sheets.cut_plans import CutPlan

FRONT_PAGE = "index.html"
CALIBRATION = "calibration.pdf"


def add_calibration(kit: Kit) -> None:
    """For someone who is sent the kit, and has no cheesepress. Before the front page, which links to it."""
    from generator.printing.sheets.calibration_to_send import pages_to_send

    has_backs = any(page.is_reverse for document in kit.documents for page in document.pages)
    studio = kit.composed.studio
    pages, flip = pages_to_send(kit.options, has_backs, studio), kit.options.flip if has_backs else None
    title, author = studio.say("Printer calibration"), kit.composed.game.spec.author
    kit.files[CALIBRATION] = write_pdf(pages, kit.options.paper, title, flip, author=author)


def add_front_page(kit: Kit, take_out: Sequence[str] | None = None, plans: Sequence[CutPlan] = ()) -> None:
    """After the files that it links to. A reprint gives `take_out`: sentences that say what leaves the box."""
    has_icon = kit.composed.studio.pictures.has
    page = front_page_html(kit.on_show, kit.options, kit.wanted, kit.documents, kit.files, has_icon, take_out, plans)
    kit.files[FRONT_PAGE] = page.encode()
