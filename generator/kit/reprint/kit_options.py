"""A reprint takes the print options that its kit was printed with."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from generator.base.diagnostics import COMMAND_LINE, Place, located
from generator.base.units import PAPER_SIZES
from generator.kit.reprint.record import Record
from generator.printing.sheets.options import PrintOptions

# They describe the printer and not the kit, so a later calibration in printer.yaml comes first.
_OF_THE_PRINTER = ("margin", "flip", "back_offset", "scale")


def as_typed(listed: Mapping[str, Any]) -> dict[str, str]:
    """From a manifest's `print`, but for `players`, which a record holds by itself."""
    width, height = listed["paper_mm"]
    named = (name for name, size in PAPER_SIZES.items() if abs(size.width - width) + abs(size.height - height) < 0.01)
    typed = {"paper": next(named, f"{width}x{height}mm"), "bleed": str(listed.get("bleed_mm", 0))}
    typed |= {name: listed[name] for name in ("ink", "backs", "flip", "marks") if name in listed}
    pairs = {"margin": "margin_mm", "back_offset": "back_offset_mm", "gap": "gap_mm", "scale": "scale_percent"}
    typed |= {name: ",".join(map(str, listed[key])) for name, key in pairs.items() if key in listed}
    options = PrintOptions().with_typed(typed)
    if replace(options, gap=None).spacing == options.spacing:  # It came with the marks, and should go with them.
        typed.pop("gap", None)
    return typed


def inherited(record: Record, given: PrintOptions, place: Place) -> dict[str, str]:
    """Those that nothing outranks, and that make a difference. An earlier record holds only ink, backs and players."""
    inks = Counter(each.ink for each in record.components if each.ink)
    held = {"ink": max(inks, key=inks.__getitem__, default=given.ink), "backs": record.backs} | (record.options or {})
    held["players"] = str(record.players or "all")
    with located(place):
        kit = PrintOptions().with_typed(held)
    return {
        name: text
        for name, text in held.items()
        if given.places.get(name) != COMMAND_LINE
        and not (name in _OF_THE_PRINTER and name in given.places)
        and getattr(kit, name) != getattr(given, name)
    }
