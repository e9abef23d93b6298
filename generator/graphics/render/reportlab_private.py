"""All that we use of reportlab beyond its documented canvas. A new version of it can break only this file."""

import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from types import SimpleNamespace
from typing import Any, NamedTuple

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen.canvas import Canvas

rl_config.useA85 = 0  # It makes every stream a quarter larger.

# A canvas must start with a font, and would name Helvetica without embedding it. This one leaves no trace.
NO_FONT: Any = "none"
_stand_in: Any = SimpleNamespace(fontName=NO_FONT, face=SimpleNamespace(name=NO_FONT), _dynamicFont=1, _multiByte=0)
pdfmetrics.registerFont(_stand_in)


class PdfStream(NamedTuple):
    data: bytes
    entries: Mapping[str, object]


class PackedStream(NamedTuple):
    """Its entries name the filter that unpacks it."""

    data: bytes
    entries: Mapping[str, object]


class _Late(pdfdoc.PDFObject):
    """An object that is made only as it is written."""

    def __init__(self, make: Callable[[], Any]) -> None:
        self._make = make

    def format(self, document: Any) -> Any:
        return self._make().format(document)


class PdfObjects:
    """The document under a canvas."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas: Any = canvas
        self._document: Any = canvas._doc  # type: ignore[attr-defined]
        self._images: Iterator[PackedStream] = iter(())

    def add_image(self, name: str) -> None:
        """It is used as a form is. What it holds is given to `save`."""
        self._document.Reference(_Late(self._next_image), self.form_resource(name))

    def save(self, images: Iterator[PackedStream]) -> None:
        """`images` are in the order in which they were added. Each is asked for, written and let go in turn."""
        self._images = images
        self._canvas.save()

    def _next_image(self) -> object:
        # reportlab gathers the whole file in pieces, joins them and then writes it, which takes thrice the memory.
        gathered = self._document.__accum__.strings
        self._canvas._filename.writelines(gathered)
        gathered.clear()
        return self._packed(next(self._images))

    def _packed(self, stream: PackedStream) -> object:
        return pdfdoc.PDFStream(self._direct(stream.entries), stream.data)

    def add_form(
        self,
        name: str,
        code: str,
        edges: tuple[float, float, float, float],
        forms: Iterable[str],
        states: Mapping[str, Mapping[str, object]],
        patterns: Mapping[str, Mapping[str, object]],
        is_group: bool = False,
    ) -> None:
        """`forms`, `states` and `patterns` are what the code uses. A group is blended with the page as one thing.

        reportlab's own forms leave states and patterns out of their resources, so that viewers ignore them.
        """
        numbers = self._document.idToObjectNumberAndVersion
        resources: dict[str, object] = {
            "Font": pdfdoc.PDFObjectReference(pdfdoc.BasicFonts),
            "XObject": f"<<{' '.join([f'/{form} {numbers[form][0]} 0 R' for form in forms])}>>",
        }
        if states:
            resources["ExtGState"] = pdfdoc.PDFDictionary({state: self._direct(each) for state, each in states.items()})
        if patterns:
            resources["Pattern"] = self._direct(patterns)
        entries = {
            "Type": "/XObject",
            "Subtype": "/Form",
            "BBox": "[{:.4f} {:.4f} {:.4f} {:.4f}]".format(*edges),
            "Resources": pdfdoc.PDFDictionary(resources),
            "Filter": "/FlateDecode",
        }
        if is_group:
            entries["Group"] = self._direct({"S": "/Transparency", "CS": "/DeviceRGB", "I": "true"})
        form = pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), zlib.compress(code.encode("ascii"), 2))
        self._document.Reference(form, self.form_resource(name))

    def form_resource(self, name: str) -> str:
        return str(self._document.getXObjectName(name))

    def form_reference(self, name: str) -> object:
        return pdfdoc.PDFObjectReference(self.form_resource(name))

    def _direct(self, entries: Mapping[str, object]) -> Any:
        return pdfdoc.PDFDictionary({key: self._object(each) for key, each in entries.items()})

    def add_font(self, dictionary: Callable[[], Mapping[str, object]]) -> str:
        """Gives its resource name. The dictionary is asked for as the file is saved, when its glyphs are known."""
        name = f"T{len(self._document.delayedFonts)}"

        def add(document: Any) -> None:
            document.idToObject[pdfdoc.BasicFonts].dict[name] = self._object(dictionary())

        self._document.delayedFonts.append(SimpleNamespace(addObjects=add))
        return f"/{name}"

    def _object(self, value: object) -> object:
        if isinstance(value, PackedStream):
            return self._document.Reference(self._packed(value))
        if isinstance(value, PdfStream):
            entries = pdfdoc.PDFDictionary({**value.entries, "Filter": "/FlateDecode"})
            return self._document.Reference(pdfdoc.PDFStream(entries, zlib.compress(value.data)))
        if isinstance(value, Mapping):
            inside = {key: self._object(each) for key, each in value.items()}
            return self._document.Reference(pdfdoc.PDFDictionary(inside))
        return pdfdoc.PDFArray(list(map(self._object, value))) if isinstance(value, list) else value
