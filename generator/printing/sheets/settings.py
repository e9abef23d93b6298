"""What to choose in the print dialog for each file."""

from generator.base.language.phrasebook import ENGLISH, Say
from generator.printing.sheets.impose import Document
from generator.printing.sheets.options import PrintOptions


def edge_name(flip: str, say: Say) -> str:
    return say("long edge") if flip == "long" else say("short edge")


def printer_settings(document: Document, options: PrintOptions, say: Say = ENGLISH.say) -> str:
    edge = edge_name(options.flip, say)
    if document.is_duplex:
        return say("Double-sided, flip on the {edge}", edge=edge)
    if document.pages[0].is_reverse:
        return say("Single-sided, on the backs of cards.pdf, turned over on the {edge}", edge=edge)
    return say("Single-sided; fold and glue before cutting") if document.pages[0].fold else say("Single-sided")
