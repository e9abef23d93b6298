"""Display lists to PDF operators on a reportlab canvas.

The operators are written as strings, which are kept for each node: the canvas's own calls cost several times as much.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from reportlab.pdfgen.canvas import Canvas

from generator.base.colours import WHITE, rgba, with_opacity
from generator.base.units import POINTS_PER_MM, Size
from generator.graphics.drawing.font import THICKENING
from generator.graphics.drawing.geometry import IDENTITY, Box, Transform
from generator.graphics.drawing.nodes import Group, Image, Node, Path, Text
from generator.graphics.drawing.outline import Outline, rectangle
from generator.graphics.drawing.paint import Gradient
from generator.graphics.render.pdf_gradients import alpha_in_grey, shading_pattern
from generator.graphics.render.pdf_images import PdfImages
from generator.graphics.render.pdf_text import PdfText
from generator.graphics.render.reportlab_private import PdfObjects
from generator.graphics.text.glyphs import text_outline

_VERBS = str.maketrans({"M": "%.3f %.3f m ", "L": "%.3f %.3f l ", "C": "%.3f " * 6 + "c ", "Z": "h "})
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_WORTH_A_FORM = 600  # Characters of code. Shorter groups cost less to repeat.
_SPARE_MM = 5  # Round a layer, which a viewer holds as pixels, and so should be small.
_RESOURCE = re.compile(r"\n/(\S+) (Do|gs)")
_PATTERN = "/Pattern cs /Pattern CS\n/G scn /G SCN "


@lru_cache(maxsize=4096)
def _colour(colour: str, operator: str) -> str:
    red, green, blue, _ = rgba(colour)
    return f"{red:.4g} {green:.4g} {blue:.4g} {operator} "


@lru_cache(maxsize=16384)
def _outline(outline: Outline) -> str:
    return outline.verbs.translate(_VERBS) % outline.numbers


@lru_cache(maxsize=4096)
def _matrix(transform: Transform) -> str:
    return "{:.6f} {:.6f} {:.6f} {:.6f} {:.4f} {:.4f} cm ".format(*[each + 0.0 for each in transform])


def _identity(group: Group) -> object:
    """Faces and pictures that look alike are one. Any other group is shared only when it is the same object."""
    return group.digest if group.reusable else group


def _room(box: Box) -> Box:
    """A form clips to its box, so leave room for accents and mitres."""
    return box.inset(-1 - max(box.size))


def _line(path: Path) -> str:
    dash = f"[{' '.join(f'{length:.3f}' for length in path.dash)}] 0 d " if path.dash else ""
    return f"{path.width:.3f} w {_CAPS[path.cap]} J {_JOINS[path.join]} j {dash}"


@lru_cache(maxsize=4096)
def _alpha(fill: str | None, stroke: str | None) -> str:
    name = f"{(fill or '')[7:] or 'ff'}{(stroke or '')[7:] or 'ff'}"
    return "" if name == "ffff" else f"\n/A{name} gs "


class PdfOperators:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._document = PdfObjects(canvas)
        self._text = PdfText(self._document)
        self._images = PdfImages(self._document)
        self._code: dict[Node, str] = {}
        self._uses: dict[object, int] = {}
        self._forms: dict[object, str] = {}
        self._masks: dict[str, Mapping[str, object]] = {}
        self._writers: dict[type, Callable[[Any], str]] = {
            Group: self._group,
            Path: self._path,
            Text: self._words,
            Image: self._image,
        }

    def survey(self, nodes: Iterable[Node], scale: float = 1) -> None:
        """Learn what is drawn more than once, and how large each picture gets. Survey all that will be drawn, first."""
        for node in nodes:
            if isinstance(node, Group):
                if node.ink == "low":
                    continue
                key = _identity(node)
                uses = self._uses[key] = self._uses.get(key, 0) + 1
                if uses == 1 or (self._images.largest and not node.is_only_shapes):
                    inside = (*node.children, node.mask) if node.mask else node.children
                    self.survey(inside, scale if node.transform is IDENTITY else scale * node.transform.scale)
            elif isinstance(node, Image):
                self._images.survey(node, scale)

    def draw(self, node: Node, size: Size) -> None:
        """Draw an area of this many millimetres, with its bottom left corner at the canvas's origin."""
        width, height = size.width * POINTS_PER_MM, size.height * POINTS_PER_MM
        code = f"{POINTS_PER_MM:.6f} 0 0 {-POINTS_PER_MM:.6f} 0 {height:.4f} cm 4 M\n{self._node(node)}"
        self._canvas.doForm(self._form(object(), code, Box(0, 0, width, height)))

    def save(self, progress: Callable[[int, int], None] | None = None) -> None:
        """In place of the canvas's own. The pictures are prepared now, and `progress` counts them."""
        self._images.save_document(progress)

    def _form(self, key: object, code: str, box: Box, gradient: Gradient | None = None, is_group: bool = False) -> str:
        if key in self._forms:
            return self._forms[key]
        name = self._forms[key] = f"{len(self._forms):x}"
        used = dict(_RESOURCE.findall(code))
        states = {
            state: self._masks.get(state) or {"ca": int(state[1:3], 16) / 255, "CA": int(state[3:], 16) / 255}
            for state, operator in used.items()
            if operator == "gs"
        }
        forms = [form for form, operator in used.items() if operator == "Do"]
        patterns = {"G": shading_pattern(gradient)} if gradient else {}
        self._document.add_form(name, code, (box.x, box.y, box.right, box.bottom), forms, states, patterns, is_group)
        return name

    def _layer(self, code: str, box: Box) -> str:
        """A form that is blended as one thing."""
        return self._form(("layer", code, box), code, box, is_group=True)

    def _veiled(self, code: str, box: Box, mask: Node | None, opacity: float = 1) -> str:
        state = _alpha(*[with_opacity(WHITE, opacity)] * 2)
        if mask:
            form = self._layer(self._node(mask), box)
            self._masks[f"M{form}"] = {"SMask": {"S": "/Luminosity", "G": self._document.form_reference(form)}}
            state += f"\n/M{form} gs "
        return f"q {state}{self._use(self._layer(code, box))}Q\n"

    def _in_gradient(self, code: str, gradient: Gradient, box: Box) -> str:
        """A pattern ignores transforms within its form, so it gets a form to itself."""
        painted = self._use(self._form((code, gradient), _PATTERN + code, box, gradient))
        return (
            painted if gradient.is_solid else self._veiled(painted, box, Path(rectangle(box), alpha_in_grey(gradient)))
        )

    def _use(self, name: str) -> str:
        return f"\n/{self._document.form_resource(name)} Do\n"

    def _node(self, node: Node) -> str:
        return self._code.get(node) or self._writers[type(node)](node)

    def _group(self, node: Group) -> str:
        if node.ink == "low":
            return ""
        key = _identity(node)
        if key in self._forms:
            return self._use(self._forms[key])
        code = "".join([self._code.get(child) or self._writers[type(child)](child) for child in node.children])
        if code and node.shadow:
            from generator.graphics.render.shadows import shadow_picture  # Most games have none.

            code = self._image(shadow_picture(node, node.shadow)) + code
        if code and node.is_veiled:
            inside = Group(node.children, shadow=node.shadow).bounds
            code = self._veiled(code, inside.inset(-_SPARE_MM), node.mask, node.opacity)
        if code and (node.clip or node.transform is not IDENTITY):
            transform = "" if node.transform is IDENTITY else _matrix(node.transform)
            clip = rectangle(node.clip.bounds.inset(-node.underlap)) if node.clip and node.underlap else node.clip
            code = f"q {transform}{_outline(clip) + 'W n' if clip else ''}\n{code}Q\n"
        if code and self._uses.get(key, 0) > 1:
            if node.reusable or len(code) > _WORTH_A_FORM:
                code = self._use(self._form(key, code, _room(node.bounds)))
            self._code[node] = code
        return code

    def _path(self, path: Path) -> str:
        if not (path.outline.verbs and (path.fill or path.stroke)):
            return ""
        fill, stroke = path.fill, path.stroke
        if fill and stroke and not (isinstance(fill, str) and isinstance(stroke, str) and len(stroke) == 7):
            # Painted in one go, the stroke knocks out the fill beneath it in some viewers.
            return self._path(replace(path, stroke=None)) + self._path(replace(path, fill=None))
        paint = ("B" if stroke else "f") + "*" * path.even_odd if fill else "S"
        shape = f"{_line(path) if stroke else ''}{_outline(path.outline)}{paint}"
        if isinstance(fill, Gradient):
            code = self._in_gradient(shape, fill, path.bounds.inset(-1))
        elif isinstance(stroke, Gradient):
            # Poppler cuts a line short if it is painted with a pattern, so the line is the mask of a fill.
            box = path.bounds.inset(-1 - 2 * path.width)
            code = self._veiled(self._path(Path(rectangle(box), stroke)), box, replace(path, stroke=WHITE))
        else:
            colours = (_colour(fill, "rg") if fill else "") + (_colour(stroke, "RG") if stroke else "")
            code = f"q {_alpha(fill, stroke)}{colours}{shape} Q\n"
        self._code[path] = code
        return code

    def _words(self, text: Text) -> str:
        shown = self._text.show(text.runs, text.size)
        code = ""
        if text.stroke and text.width:
            # The stroke is drawn from outlines, so that text copied from the PDF isn't doubled.
            code = self._path(Path(text_outline(text), stroke=text.stroke, width=text.width))
        colours, line = _alpha(text.colour, text.colour) + _colour(text.colour, "rg"), ""
        if any(run.font.thickened for run in text.runs):
            colours, line = colours + _colour(text.colour, "RG"), f"{THICKENING * text.size:.3f} w 1 j "
            shown = [f"{2 * run.font.thickened} Tr {each}" for run, each in zip(text.runs, shown, strict=True)]
        letters = f"{line}BT {' '.join(shown)} ET"
        if text.gradient:
            return code + self._in_gradient(letters, text.gradient, text.bounds.inset(-text.size))
        code = self._code[text] = f"{code}q {colours}{letters} Q\n"
        return code

    def _image(self, image: Image) -> str:
        x, y, width, height = image.bounds
        return f"q {width:.4f} 0 0 {-height:.4f} {x:.4f} {y + height:.4f} cm{self._use(self._images.name(image))}Q\n"
