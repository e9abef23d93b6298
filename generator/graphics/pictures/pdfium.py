"""pdfium, the library that draws PDFs as pixels."""

import io
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

import pypdfium2
from PIL import Image

ONE_AT_A_TIME = threading.RLock()  # pdfium is not thread-safe.


@contextmanager
def opened_pdf(data: bytes) -> Iterator[Any]:
    with ONE_AT_A_TIME, pypdfium2.PdfDocument(data) as document:
        yield document


def inks_on_paper(cmyk: Image.Image) -> Image.Image:
    """In RGB, as a PDF shows the same inks. Pillow knows no press, and would give neon colours."""
    file = io.BytesIO()
    cmyk.save(file, "PDF", resolution=72, quality=98)
    with opened_pdf(file.getvalue()) as document, closing(document[0]) as page, closing(page.render()) as bitmap:
        shown: Image.Image = bitmap.to_pil().convert("RGB")
    return shown
