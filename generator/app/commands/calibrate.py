"""`calibrate`: a test sheet for the printer."""

from pathlib import Path

from generator.base.files.writer import write_files
from generator.graphics.render.pdf import write_pdf
from generator.printing.sheets.calibration import calibration_pages
from generator.printing.sheets.options import PrintOptions

CALIBRATION = "calibration.pdf"


def calibrate(output: Path, options: PrintOptions) -> Path:
    """Only the paper shapes the sheet, so its readings are the printer's own, whatever has been set before."""
    sheet = write_pdf(calibration_pages(options.paper), options.paper, "Printer calibration", options.flip)
    write_files(output, {CALIBRATION: sheet}, chosen=output)
    return output / CALIBRATION
