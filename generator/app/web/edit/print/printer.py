"""The printer's settings, which are kept in printer.yaml, and the test sheet that finds them."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from generator.app.commands.calibrate import CALIBRATION, calibrate
from generator.app.web.edit.app import App
from generator.app.web.edit.handed_out import HandedOut
from generator.app.web.edit.jobs import Job
from generator.app.web.routes import Refusal, Request, Resource, as_json
from generator.base.diagnostics import Report
from generator.base.files.folder import read_bytes
from generator.base.files.replacing import Replacement, replace_designers_files
from generator.base.units import PAPER_SIZES
from generator.content.editing.text_file import TextFile
from generator.content.editing.yaml_edits import with_value
from generator.content.names import tidy_name
from generator.content.read.yaml_file import read_yaml
from generator.kit.printer import PRINTER_FILE, print_options
from generator.printing.sheets.calibration_gauges import CROSS, MARGINS, OFFSETS
from generator.printing.sheets.options import PrintOptions

_SETTINGS = ("paper", "ink", "backs", "marks", "bleed", "margin", "flip", "back_offset", "scale")


def add_to(app: App) -> None:
    test_sheet = HandedOut(app, "/calibration")

    def save(request: Request) -> Resource:
        here = Path.cwd().resolve()
        with app.bench.in_turn(), app.bench.undoably("Change the printer's settings", here, [here / PRINTER_FILE]):
            _save(here / PRINTER_FILE, {name: str(value) for name, value in request.json().items()})
        return as_json({})

    def calibration(job: Job) -> dict[str, Any] | None:
        options = print_options(app.printing, job.report)
        if job.report.has_errors:
            return None
        if min(options.paper) < min(PAPER_SIZES["a4"]):
            raise Refusal(
                "The test sheet needs A4 or Letter paper. Choose one for the test, and change back afterwards."
            )
        path = calibrate(app.output, options)
        return {"address": test_sheet.offer(app.bench.folder, path.parent, [CALIBRATION])[0]}

    app.routes.post("/print/printer", save)
    app.add_job(calibration, "Making the test sheet")


def _save(path: Path, typed: Mapping[str, str]) -> None:
    if not typed.keys() <= set(_SETTINGS):
        raise Refusal("That is no setting of a printer.")
    PrintOptions().with_typed(typed)
    before = read_bytes(path) if path.is_file() else None
    file = TextFile.read(path.name, before or b"")
    spellings = {tidy_name(key): str(key) for key in read_yaml(path, Report())} if before else {}
    for name, value in typed.items():
        file = file._replace(text=with_value(file.text, [spellings.get(name, name.replace("_", "-"))], value))
    replace_designers_files(path.parent, [Replacement(path, before, file.data())])


def shown_printer(app: App) -> dict[str, Any]:
    options = print_options(app.printing, Report())
    named = (name for name, size in PAPER_SIZES.items() if size == options.paper)
    numbers = {
        "bleed": options.bleed,
        **dict(zip(("sides", "ends"), options.margin, strict=True)),
        **dict(zip(("a", "b"), options.back_offset, strict=True)),
        **{way: round(100 * CROSS / scale, 2) for way, scale in zip(("across", "down"), options.scale, strict=True)},
    }
    values = {name: getattr(options, name) for name in ("ink", "backs", "marks", "flip")}
    values["paper"] = next(named, f"{options.paper.width:g}x{options.paper.height:g}mm")
    return {
        "values": values | {name: f"{number:zg}" for name, number in numbers.items()},
        "fixed": list(app.printing),
        "gauges": {"cross": CROSS, "margins": MARGINS, "offsets": OFFSETS},
    }
