"""What a newcomer might drop on the page."""

import io

from openpyxl import Workbook
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from tests.kits import plain_picture


def picture(size=(750, 1050)):
    return plain_picture("teal", size)


def workbook_with_a_hidden_row():
    book = Workbook()
    for row in (["Name", "Text"], ["Imp", "Small"], ["Elf", "Tall"]):
        book.active.append(row)
    book.active.row_dimensions[3].hidden = True
    book.save(file := io.BytesIO())
    return file.getvalue()


def sheet_of_cards(pages=1, is_landscape=False, has_backs_below=False):
    """Four poker cards that all differ, in the middle of each A4 page."""
    width, height = (297, 210) if is_landscape else (210, 297)
    canvas = Canvas(file := io.BytesIO(), (width * mm, height * mm))
    for page in range(pages):
        for at in range(4):
            canvas.setFillColorRGB((min(at, 2) if has_backs_below else at) / 4, page / 2, 0.6)
            left, bottom = width / 2 - 63.5 * (at % 2), height / 2 - 88.9 * (at // 2)
            canvas.rect(left * mm, bottom * mm, 63.5 * mm, 88.9 * mm, stroke=0, fill=1)
        canvas.showPage()
    canvas.save()
    return file.getvalue()
