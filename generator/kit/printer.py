"""Print options from `printer.yaml` in the current folder, and then from the caller."""

from collections.abc import Mapping
from pathlib import Path

from generator.base.diagnostics import COMMAND_LINE, Problem, Report, Unusable
from generator.base.files.links import refuse_link_out
from generator.content.names import tidy_name
from generator.content.read.yaml_file import read_yaml
from generator.content.tree import Map, Seq, key_place
from generator.printing.sheets.options import PrintOptions

PRINTER_FILE = Path("printer.yaml")


def print_options(given: Mapping[str, str], report: Report) -> PrintOptions:
    options = PrintOptions()
    saved = Map()
    if PRINTER_FILE.is_file():
        with report.catching():
            refuse_link_out(PRINTER_FILE, Path())
            saved = read_yaml(PRINTER_FILE.resolve(), report)
    for key, value in saved.items():
        with report.catching(key_place(saved, key)):
            if key == "format" and value != "1":
                raise Problem("unknown-format", None, "This file is from a newer cheesepress.", "Upgrade cheesepress.")
            if tidy_name(key) == "language":
                raise Problem("unknown-key", None, "A language is no setting of a printer.", "Give --language instead.")
            if key != "format":
                text = ",".join(map(str, value)) if isinstance(value, Seq) else str(value)
                options = options.with_typed({tidy_name(key): text}, key_place(saved, key))
    for key, text in given.items():
        with report.catching(COMMAND_LINE):
            options = options.with_typed({key: text})
    if min(options.part_area.size) < 20:
        message = f"These margins leave no room on paper of {options.paper}."
        report.problem(
            Unusable("bad-option", options.place("margin", "paper"), message, "Margins are in mm, like 6.35,13.")
        )
    return options
