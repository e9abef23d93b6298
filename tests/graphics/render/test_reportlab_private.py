"""The undocumented names that we rely on. If this fails on a new reportlab, mend generator/reportlab_private.py."""

import io
from operator import attrgetter

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen.canvas import Canvas


def test_reportlab_still_has_them():
    used = [
        (rl_config, "useA85"),
        (pdfdoc, "BasicFonts PDFArray PDFDictionary PDFFormXObject PDFObjectReference PDFStream"),
        (Canvas(io.BytesIO()), "_doc.addForm _doc.getXObjectName _doc.inObject"),
        (Canvas(io.BytesIO()), "_doc.delayedFonts _doc.idToObject _doc.Reference"),
        (pdfdoc.PDFFormXObject(0, 0, 1, 1), "Contents Resources"),
        (pdfmetrics.getFont("Helvetica"), "fontName face.name _dynamicFont _multiByte"),
    ]
    for owner, names in used:
        assert len(attrgetter("__class__", *names.split())(owner)) == 1 + len(names.split())
