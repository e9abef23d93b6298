from io import BytesIO

from pypdf import PdfReader

from generator.base.units import Size
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import Path
from generator.graphics.drawing.outline import rectangle
from generator.graphics.render.pdf import write_pdf


def test_a_translucent_stroke_is_painted_after_its_fill():
    """Viewers disagree about the operator that paints both."""
    pdf = write_pdf([Path(rectangle(Box(5, 5, 9, 9)), "#ff0000", "#0000ff80", 3)], Size(20, 20), "")
    (form,) = PdfReader(BytesIO(pdf)).pages[0]["/Resources"]["/XObject"].values()
    assert [word for word in form.get_data().split() if word in (b"f", b"S", b"B")] == [b"f", b"S"]
