"""The undocumented names that we rely on. If this fails on a new reportlab, mend generator/reportlab_private.py."""

import io
from operator import attrgetter

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc, ttfonts
from reportlab.pdfgen.canvas import Canvas

from generator.text.fonts import Fonts


def test_reportlab_still_has_them():
    data = Fonts().font().data
    used = [
        (rl_config, "useA85"),
        (pdfdoc, "BasicFonts PDFDictionary PDFFormXObject PDFObjectReference PDFStream"),
        (Canvas(io.BytesIO()), "_doc.addForm _doc.getXObjectName _doc.inObject"),
        (pdfdoc.PDFFormXObject(0, 0, 1, 1), "Contents Resources"),
        (ttfonts.TTFontFile(io.BytesIO(data)), "charToGlyph makeSubset"),
        (ttfonts.TTFont("any", io.BytesIO(data)), "face.name getSubsetInternalName splitString"),
    ]
    for owner, names in used:
        assert len(attrgetter("__class__", *names.split())(owner)) == 1 + len(names.split())
