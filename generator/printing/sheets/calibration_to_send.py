"""The calibration sheet of a kit that is sent to someone else. Each cure on it needs only a print dialog, or glue."""

from generator.base.language.phrasebook import Say
from generator.graphics.drawing.nodes import Node, group
from generator.layout.fonts_and_art import Studio
from generator.printing.sheets import calibration_gauges as gauges
from generator.printing.sheets.calibration import quarters_of, set_steps
from generator.printing.sheets.options import PrintOptions
from generator.printing.sheets.settings import edge_name

Steps = dict[str, list[str]]
"""The paragraphs under each heading."""


def pages_to_send(options: PrintOptions, has_backs: bool, studio: Studio) -> list[Node]:
    """A kit that prints on one side only is tested on one side only. The `studio` gives its language."""
    paper, say = options.paper, studio.say

    def steps(words: Steps, margin: float) -> list[Node]:
        joined = {heading: "\n\n".join(paragraphs) for heading, paragraphs in words.items()}
        return list(set_steps(joined, quarters_of(paper, margin), options.paper_name, studio))

    front, checks = [gauges.cross(paper), *gauges.margin_boxes(paper, studio)], _size_and_edges(options, say)
    if not has_backs:
        return [
            group(front + steps(_print_one_side(options, say) | checks | _print_the_kit(say), gauges.CLEAR_OF_EDGE))
        ]
    front += [
        gauges.spot(paper),
        *steps(_print_both_sides(options, say) | checks | _turn_over(say), gauges.CLEAR_OF_EDGE),
    ]
    back = [*gauges.offset_scales(paper, studio), *gauges.flip_rings(paper, studio)]
    back += steps(_back(gauges.ring_name(options.flip, studio), say), gauges.MARGINS[-1])
    return [group(front), group(back)]


def _print_one_side(options: PrintOptions, say: Say) -> Steps:
    return {
        say("1. Print this test"): [
            say("Print it on ordinary {paper} paper, at **actual size (100%)**.", paper=options.paper_name)
        ],
    }


def _print_both_sides(options: PrintOptions, say: Say) -> Steps:
    return {
        say("1. Print this test"): [
            say(
                "Print both pages on **one sheet** of {paper} paper, at **actual size (100%)**.",
                paper=options.paper_name,
            ),
            say(
                "Choose double-sided, and **flip on the {edge}**. If your printer can't do that, print page 1, turn the"
                " sheet over, put it back, and print page 2.",
                edge=edge_name(options.flip, say),
            ),
            say("Remember just how you did it, and print the cards the same way."),
        ],
    }


def _size_and_edges(options: PrintOptions, say: Say) -> Steps:
    return {
        say("2. Check the size"): [
            say(
                "Each line of the big cross must be **{cross} mm** ({inches} in) long. If not, turn off “fit to page”, "
                "check the paper size, and print again.",
                cross=gauges.CROSS,
                inches=gauges.CROSS / 25.4,
            ),
            say(
                "If it is still wrong, choose a **custom scale**: divide {hundredfold} by the length that you measured "
                "in mm. For 122 mm, that is {example}%. Use that scale for every file.",
                hundredfold=100.0 * gauges.CROSS,
                example=round(100 * gauges.CROSS / 122),
            ),
        ],
        say("3. Check the edges"): [
            say(
                "Along each edge, find the smallest number whose box is whole. This kit needs **{sides}** or less at "
                "the sides, and **{ends}** or less at the top and bottom.",
                sides=float(max(options.margin[0], gauges.MARGINS[0])),
                ends=float(max(options.margin[1], gauges.MARGINS[0])),
            ),
            say(
                "If one of yours is larger, take **1% off the scale for each mm** that it is over, and print every file"
                " at that scale, centred. The parts will be a little small, but will still match."
            ),
        ],
    }


def _print_the_kit(say: Say) -> Steps:
    return {
        say("4. Print the kit"): [say("Go back to **index.html**, and print each file just as you printed this test.")],
    }


def _turn_over(say: Say) -> Steps:
    return {
        say("Now turn over"): [
            say(
                "Hold the sheet against a window or a lamp, with **the other side facing you** and its writing the "
                "right way up."
            ),
            say("This side's cross and spot will show through."),
        ],
    }


def _back(ring: str, say: Say) -> Steps:
    return {
        say("4. Check the flip"): [
            say(
                "Hold the sheet to the light, with this side facing you. A black spot shows through one of the two "
                "rings. It must be the ring marked **{ring}**.",
                ring=ring,
            ),
            say(
                "If it is the other, the backs would be upside down. Choose the other double-sided setting, or turn the"
                " sheet over the other way, and print this test again."
            ),
        ],
        say("5. Find the drift"): [
            say(
                "The big cross shows through too. On scale **A**, find the dash that lies right on the line of the "
                "cross, and read its number. Do the same on scale **B**."
            ),
            say("If both are between -1 and 1, the backs will look right, and you can print the kit."),
        ],
        say("6. Cure the drift"): [
            say("Slide the tray's guides snugly against the paper, feed one sheet at a time, and test again."),
            say(
                "Some printers can move the second side. Look in the printer's settings for “duplex alignment”, “image "
                "shift” or “print position”."
            ),
            say("Move the back **A mm to the right** and **B mm down**. A minus sign means left, or up."),
        ],
        say("7. If it still drifts"): [
            say(
                "Print fronts and backs on **separate sheets** of ordinary paper. Hold each pair back to back against a"
                " window, slide them into line, and glue them together. Then cut from the front."
            ),
            say(
                "Or print **only the fronts**, and put each card in a sleeve with an old playing card behind it. A card"
                " with words on its back needs that side too."
            ),
        ],
    }
