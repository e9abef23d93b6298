"""The calibration sheet: its gauges, with the instructions in the four quarters between them."""

from collections.abc import Iterator

from generator.base.colours import INK
from generator.base.diagnostics import Problem
from generator.base.units import PAPER_SIZES, Size
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import Node, Path, group
from generator.graphics.drawing.outline import polyline, rectangle
from generator.graphics.text.style import TextStyle
from generator.layout.fonts_and_art import Studio
from generator.printing.sheets import calibration_gauges as gauges

_SMALLEST_PAPER = Size(200, 250)
_FORM_HEIGHT = 44
_HEADING = TextStyle(size=15, min_size=9, font="title", align="left", valign="top", wrap=False, colour="#c23b22")
_BODY = TextStyle(size=10.5, align="left", valign="top", line_height=1.3)

_FRONT = {
    "1. Print this test": (
        "Print both pages on **one sheet** of {paper} paper, at **actual size (100%)**.\n\n"
        "Choose double-sided. If your printer can't do that, print page 1, turn the sheet over, put it back, "
        "and print page 2.\n\n"
        "Remember just how you did it, and print your cards the same way."
    ),
    "2. Check the size": (
        "Measure both lines of the big cross.\n"
        f"Each must be **{gauges.CROSS} mm** ({gauges.CROSS / 25.4:g} in).\n\n"
        "If not, turn off “fit to page”, check the paper size, and print it again before you go on.\n\n"
        "If they are still wrong, add this line at step 6, with the mm that you measured across and down:\n"
        f"**scale: {gauges.CROSS}/ACROSS, {gauges.CROSS}/DOWN**"
    ),
    "3. Find the margins": (
        "Along each edge is a row of boxes. In each row, find the **smallest number whose box is whole**.\n\n"
        "Of the left and right rows, keep the larger number. That is your answer for **SIDES**.\n\n"
        "Of the top and bottom rows, keep the larger number. That is your answer for **ENDS**."
    ),
    "Now turn over": (
        "Hold the sheet against a window or a lamp, with **the other side facing you** and its writing "
        "the right way up.\n\nThis side's cross and spot will show through."
    ),
}
_BACK = {
    "4. Find the flip": (
        "Hold the sheet to the light, with this side facing you. A black spot shows through one of the two rings.\n\n"
        "The word beside that ring is your answer for **FLIP**."
    ),
    "5. Find the drift": (
        "The big cross shows through too.\n\n"
        "Scale A runs down the page. Find its dash that lies **right on the line** of the cross. "
        "That dash's number is your answer for **A**.\n\n"
        "Scale B runs across the page. Find **B** in the same way.\n\n"
        "Keep any minus sign."
    ),
    "6. Write it down": (
        "Enter your answers on the workbench's **Print** tab. Or type these four lines in a plain text file, "
        "**printer.yaml**, in the folder where you run cheesepress."
    ),
    "7. Build again": (
        "Every build in that folder now suits this printer. Print one sheet of cards, and hold it to the light.\n\n"
        "This test ignores the margin, offset and scale in printer.yaml. If you repeat it, the new answers "
        "replace the old ones.\n\n"
        "If the drift differs each time, build with **--backs fold**, which prints on one side only."
    ),
}


def calibration_pages(paper: Size) -> list[Node]:
    if min(paper) < _SMALLEST_PAPER.width or max(paper) < _SMALLEST_PAPER.height:
        message = f"The calibration sheet doesn't fit on paper of {paper}."
        hint = (
            f"Its gauges need {_SMALLEST_PAPER} or more. Try --paper a4 or --paper letter, and then check the answers"
            " with one sheet of cards on your own paper."
        )
        raise Problem("too-large", None, message, hint)
    studio = Studio()
    name = next((name for name, size in PAPER_SIZES.items() if size == paper), "")
    front_quarters, back_quarters = quarters_of(paper, gauges.CLEAR_OF_EDGE), quarters_of(paper, gauges.MARGINS[-1])
    back_quarters[2] = above = back_quarters[2]._replace(height=min(38, back_quarters[2].height - _FORM_HEIGHT))
    shown = name.capitalize() or str(paper)
    front = [gauges.cross(paper), gauges.spot(paper), *gauges.margin_boxes(paper, studio)]
    back = [*gauges.offset_scales(paper, studio), *gauges.flip_rings(paper, studio)]
    front += set_steps(_FRONT, front_quarters, shown, studio)
    back += set_steps(_BACK, back_quarters, shown, studio)
    form = above._replace(y=above.bottom, height=_FORM_HEIGHT)
    back += _form(form, name or f"{paper.width:g}x{paper.height:g}", studio)
    return [group(front), group(back)]


def quarters_of(paper: Size, margin: float) -> list[Box]:
    width, height = (side / 2 - margin - gauges.CLEAR_OF_CROSS for side in paper)
    return [
        Box(x, y, width, height)
        for y in (margin, paper.height - margin - height)
        for x in (margin, paper.width - margin - width)
    ]


def set_steps(steps: dict[str, str], quarters: list[Box], paper: str, studio: Studio) -> Iterator[Node]:
    for (heading, words), quarter in zip(steps.items(), quarters, strict=True):
        yield studio.text(heading, quarter._replace(height=8), _HEADING)
        yield studio.text(words.replace("{paper}", paper), quarter.grown(0, -8, 0, 0), _BODY)


def _form(box: Box, paper: str, studio: Studio) -> Iterator[Node]:
    """printer.yaml, with a blank for each answer."""
    yield Path(rectangle(box, 2), stroke=INK, width=0.4)
    lines = {f"paper: {paper}": (), "margin:": ("SIDES", "ENDS"), "flip:": ("FLIP",), "back-offset:": ("A", "B")}
    typed = _BODY._replace(bold=True, wrap=False)
    for index, (start, blanks) in enumerate(lines.items()):
        line = Box(box.x + 3, box.y + 3 + index * 9.8, box.width - 6, 5)
        yield (key := studio.text(start, line, typed))
        for number, blank in enumerate(blanks):
            x, y = key.bounds.right + 2 + number * 14, line.y + 3.8
            yield Path(polyline((x, y), (x + 11, y)), stroke=INK, width=0.2)
            yield studio.text(blank, Box(x, y + 0.2, 11, 3.2), TextStyle(size=7))
            if number:
                yield studio.text(",", line._replace(x=x - 2.2, width=2), typed)
