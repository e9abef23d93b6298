"""The calibration sheet of a kit that is sent to someone else. Each cure on it needs only a print dialog, or glue."""

from generator.drawing.nodes import Node, group
from generator.layout.fonts_and_art import Studio
from generator.sheets import calibration_gauges as gauges
from generator.sheets.calibration import quarters_of, set_steps
from generator.sheets.options import PrintOptions

_PRINT_ONE_SIDE = {"1. Print this test": "Print it on ordinary {paper} paper, at **actual size (100%)**."}
_PRINT_BOTH_SIDES = {
    "1. Print this test": (
        "Print both pages on **one sheet** of {paper} paper, at **actual size (100%)**.\n\n"
        "Choose double-sided, and **flip on the {flip} edge**. If your printer can't do that, print page 1, "
        "turn the sheet over, put it back, and print page 2.\n\n"
        "Remember just how you did it, and print the cards the same way."
    )
}
_SIZE_AND_EDGES = {
    "2. Check the size": (
        "Each line of the big cross must be **{cross} mm** ({inches:g} in) long. If not, turn off “fit to page”, "
        "check the paper size, and print again.\n\n"
        "If it is still wrong, choose a **custom scale**: divide {hundredfold:,} by the length that you measured "
        "in mm. For 122 mm, that is {example:.0f}%. Use that scale for every file."
    ),
    "3. Check the edges": (
        "Along each edge, find the smallest number whose box is whole. This kit needs **{sides:g}** or less at the "
        "sides, and **{ends:g}** or less at the top and bottom.\n\n"
        "If one of yours is larger, take **1% off the scale for each mm** that it is over, and print every file "
        "at that scale, centred. The parts will be a little small, but will still match."
    ),
}
_PRINT_THE_KIT = {"4. Print the kit": "Go back to **index.html**, and print each file just as you printed this test."}
_TURN_OVER = {
    "Now turn over": (
        "Hold the sheet against a window or a lamp, with **the other side facing you** and its writing "
        "the right way up.\n\nThis side's cross and spot will show through."
    )
}
_BACK = {
    "4. Check the flip": (
        "Hold the sheet to the light, with this side facing you. A black spot shows through one of the two rings. "
        "It must be the ring marked **{flip}**.\n\n"
        "If it is the other, the backs would be upside down. Choose the other double-sided setting, or turn the "
        "sheet over the other way, and print this test again."
    ),
    "5. Find the drift": (
        "The big cross shows through too. On scale **A**, find the dash that lies right on the line of the cross, "
        "and read its number. Do the same on scale **B**.\n\n"
        "If both are between -1 and 1, the backs will look right, and you can print the kit."
    ),
    "6. Cure the drift": (
        "Slide the tray's guides snugly against the paper, feed one sheet at a time, and test again.\n\n"
        "Some printers can move the second side. Look in the printer's settings for “duplex alignment”, "
        "“image shift” or “print position”.\n\n"
        "Move the back **A mm to the right** and **B mm down**. A minus sign means left, or up."
    ),
    "7. If it still drifts": (
        "Print fronts and backs on **separate sheets** of ordinary paper. Hold each pair back to back against a "
        "window, slide them into line, and glue them together. Then cut from the front.\n\n"
        "Or print **only the fronts**, and put each card in a sleeve with an old playing card behind it. "
        "A card with words on its back needs that side too."
    ),
}


def pages_to_send(options: PrintOptions, has_backs: bool) -> list[Node]:
    """A kit that prints on one side only is tested on one side only."""
    paper, studio = options.paper, Studio()
    facts = {
        "paper": options.paper_name,
        "flip": options.flip,
        "sides": max(options.margin[0], gauges.MARGINS[0]),
        "ends": max(options.margin[1], gauges.MARGINS[0]),
        "cross": gauges.CROSS,
        "inches": gauges.CROSS / 25.4,
        "hundredfold": 100 * gauges.CROSS,
        "example": 100 * gauges.CROSS / 122,
    }

    def steps(words: dict[str, str], margin: float) -> list[Node]:
        filled = {heading: text.format_map(facts) for heading, text in words.items()}
        return list(set_steps(filled, quarters_of(paper, margin), options.paper_name, studio))

    front = [gauges.cross(paper), *gauges.margin_boxes(paper, studio)]
    if not has_backs:
        return [group(front + steps(_PRINT_ONE_SIDE | _SIZE_AND_EDGES | _PRINT_THE_KIT, gauges.CLEAR_OF_EDGE))]
    front += [gauges.spot(paper), *steps(_PRINT_BOTH_SIDES | _SIZE_AND_EDGES | _TURN_OVER, gauges.CLEAR_OF_EDGE)]
    back = [*gauges.offset_scales(paper, studio), *gauges.flip_rings(paper, studio)]
    return [group(front), group(back + steps(_BACK, gauges.MARGINS[-1]))]
