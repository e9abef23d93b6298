"""Display lists to SVG, for web pages. Letters are outlines, so a picture needs no font."""

import base64
import re
from functools import lru_cache, partial
from html import escape

from generator.base.colours import rgba
from generator.base.units import Size
from generator.graphics.drawing.font import THICKENING, Font, Glyph
from generator.graphics.drawing.geometry import IDENTITY, Box, Transform
from generator.graphics.drawing.nodes import Group, Image, Node, Path, Text
from generator.graphics.drawing.outline import Outline
from generator.graphics.drawing.paint import Gradient, Paint, Shadow
from generator.graphics.drawing.raster import Pixels, Raster
from generator.graphics.drawing.recolouring import silhouette
from generator.graphics.drawing.threads import in_order
from generator.graphics.text.glyphs import placed_glyphs, run_transform, text_outline

SCREEN_DPI = 150
_MOST_PIXELS = 1600  # Along one side.
_VERBS = str.maketrans({"M": "M%.2f %.2f", "L": "L%.2f %.2f", "C": "C" + " ".join(["%.2f"] * 6)})
_NEEDLESS_ZEROS = re.compile(r"\.00|(?<=\.\d)0")
_ROUNDED_VERBS = str.maketrans({"M": "M%d %d", "L": "L%d %d", "C": "C" + " ".join(["%d"] * 6)})
_DEFAULTS = 'stroke-linecap="round" stroke-linejoin="round"'


@lru_cache(maxsize=16384)
def _data(outline: Outline) -> str:
    return _NEEDLESS_ZEROS.sub("", outline.verbs.translate(_VERBS) % outline.numbers)


@lru_cache(maxsize=1024)
def _letter(font: Font, glyph: int) -> str:
    outline = font.outline(glyph)
    return f'<path d="{outline.verbs.translate(_ROUNDED_VERBS) % outline.numbers}"/>'


def _colour(name: str, colour: str) -> str:
    return f' {name}="{colour[:7]}"' + (f' {name}-opacity="{rgba(colour)[3]:.2g}"' if len(colour) > 7 else "")


def _area(box: Box) -> str:
    return f'x="{box.x:.2f}" y="{box.y:.2f}" width="{box.width:.2f}" height="{box.height:.2f}"'


def _gradient(gradient: Gradient) -> str:
    stops = "".join(
        f'<stop offset="{place:.4g}" stop-color="{colour[:7]}" stop-opacity="{rgba(colour)[3]:.3g}"/>'
        for place, colour in gradient.stops
    )
    tag, place = ("radialGradient", 'cx="0" cy="0" r="1"') if gradient.is_radial else ("linearGradient", 'x2="1"')
    frame = _matrix(gradient.frame).replace("transform", "gradientTransform")
    return f'<{tag} gradientUnits="userSpaceOnUse" {place}{frame}>{stops}</{tag}>'


def _blur(shadow: Shadow, area: Box) -> str:
    """It turns a silhouette into its shadow."""
    red, green, blue, alpha = rgba(shadow.colour)
    colour = f"0 0 0 0 {red:.3g} 0 0 0 0 {green:.3g} 0 0 0 0 {blue:.3g} 0 0 0 {shadow.gain:g} 0"
    steps = f'<feGaussianBlur stdDeviation="{shadow.blur / 2:.4g}"/>' * bool(shadow.blur)
    return (
        f'<filter filterUnits="userSpaceOnUse" {_area(area)} color-interpolation-filters="sRGB">{steps}'
        f'<feColorMatrix values="{colour}"/>'
        f'<feComponentTransfer><feFuncA type="linear" slope="{alpha:.3g}"/></feComponentTransfer></filter>'
    )


def _matrix(transform: Transform) -> str:
    return (
        ""
        if transform is IDENTITY
        else ' transform="matrix({:.5g} {:.5g} {:.5g} {:.5g} {:.6g} {:.6g})"'.format(*transform)
    )


def _within(inner: Transform, outer: Transform) -> Transform:
    return inner if outer is IDENTITY else outer if inner is IDENTITY else inner.then(outer)


def _embedded(name: str, raster: Raster, pixels: Pixels) -> str:
    data, media_type = raster.encoded(pixels)
    link = f"data:{media_type};base64,{base64.b64encode(data).decode()}"
    return f'<image id="{name}" width="1" height="1" preserveAspectRatio="none" href="{link}"/>'


class SvgWriter:
    """Writes the pictures of one page, which share their art and letters. Put `definitions()` in the page, once."""

    def __init__(self) -> None:
        self._ids: dict[object, str] = {}
        self._definitions: list[str] = []
        self._images: dict[str, Raster] = {}
        self._largest: dict[str, Pixels] = {}
        self._written: dict[Node, str] = {}

    def picture(self, node: Node, view: Box, label: str, attributes: str = "") -> str:
        """An inline <svg>. `label` is plain text for those who can't see it; `attributes` is trusted markup."""
        self._survey(node, 1)
        return (
            f'<svg viewBox="{view.x:g} {view.y:g} {view.width:g} {view.height:g}" role="img" '
            f'aria-label="{escape(label)}" {_DEFAULTS} {attributes}>{self._node(node)}</svg>'
        )

    def definitions(self) -> str:
        # Not display:none, under which browsers ignore clips.
        hidden = 'width="0" height="0" style="position:absolute" aria-hidden="true"'
        images = (partial(_embedded, name, each, self._largest[each.digest]) for name, each in self._images.items())
        markup = "".join([*self._definitions, *in_order(images)])
        return f"<svg {hidden} {_DEFAULTS}><defs>{markup}</defs></svg>"

    def _survey(self, node: Node, scale: float) -> None:
        """A picture is held once, at the largest size that it is drawn at."""
        if isinstance(node, Image):
            size = Size(*(side * max(1, scale) for side in node.bounds.size))
            width, height = node.raster.pixels_for(size, min(SCREEN_DPI, _MOST_PIXELS * 25.4 / max(*size, 1)))
            before = self._largest.get(node.raster.digest, (0, 0))
            self._largest[node.raster.digest] = max(before[0], width), max(before[1], height)
        elif isinstance(node, Group) and node.ink != "low":
            for child in filter(None, (*(() if node.is_only_shapes else node.children), node.mask)):
                self._survey(child, scale * node.transform.scale)

    def _define(self, key: object, markup: str) -> str:
        name = self._ids[key] = f"_{len(self._ids):x}"
        self._definitions.append(re.sub(r"^<(\w+)", rf'<\1 id="{name}"', markup, count=1))
        return name

    def _defined(self, markup: str) -> str:
        return self._ids.get(markup) or self._define(markup, markup)

    def _paint(self, name: str, paint: Paint) -> str:
        return _colour(name, paint) if isinstance(paint, str) else f' {name}="url(#{self._defined(_gradient(paint))})"'

    def _shadow(self, node: Group, shadow: Shadow) -> str:
        shape = silhouette(Group(node.children))
        blur = self._defined(_blur(shadow, shape.bounds.inset(-1 - shadow.fringe)))
        name = self._defined(f'<g filter="url(#{blur})">{self._node(shape)}</g>')
        return f'<use href="#{name}" x="{shadow.x:g}" y="{shadow.y:g}"/>'

    def _node(self, node: Node, at: Transform = IDENTITY) -> str:
        if isinstance(node, Path):
            return self._path(node, at)
        if isinstance(node, Text):
            return self._text(node, at)
        if isinstance(node, Image):
            return self._image(node, at)
        if node.ink == "low":
            return ""
        if not node.reusable:
            return self._group(node, at)
        name = self._ids.get(node.digest) or self._define(node.digest, f"<g>{self._group(node, IDENTITY)}</g>")
        return f'<use href="#{name}"{_matrix(at)}/>'

    def _unmoved(self, node: Node) -> str:
        """A board draws the same few things hundreds of times."""
        if (markup := self._written.get(node)) is None:
            markup = self._written[node] = self._node(node)
        return markup

    def _group(self, node: Group, at: Transform) -> str:
        """A browser's time goes by the number of elements, so a group that only moves one child is left out."""
        at = _within(node.transform, at)
        if len(node.children) == 1 and not (node.clip or node.shadow or node.is_veiled):
            return self._node(node.children[0], at)
        inside = "".join(map(self._unmoved, node.children))
        attributes = _matrix(at) + f' opacity="{node.opacity:.3g}"' * (node.opacity < 1)
        if node.shadow and inside:
            inside = self._shadow(node, node.shadow) + inside
        if node.mask:
            area = _area(node.mask.bounds)
            name = self._defined(f'<mask maskUnits="userSpaceOnUse" {area}>{self._node(node.mask)}</mask>')
            attributes += f' mask="url(#{name})"'
        if node.clip:
            key = "clip", node.clip.digest
            name = self._ids.get(key) or self._define(key, f'<clipPath><path d="{_data(node.clip)}"/></clipPath>')
            attributes += f' clip-path="url(#{name})"'
        return f"<g{attributes}>{inside}</g>" if attributes and inside else inside

    def _path(self, path: Path, at: Transform) -> str:
        paint = self._paint("fill", path.fill or "none") + ' fill-rule="evenodd"' * path.even_odd
        if path.stroke:
            paint += f'{self._paint("stroke", path.stroke)} stroke-width="{path.width:.3g}"'
            paint += f' stroke-linecap="{path.cap}"' * (path.cap != "round")
            paint += f' stroke-linejoin="{path.join}"' * (path.join != "round")
            paint += f' stroke-dasharray="{" ".join(f"{length:.4g}" for length in path.dash)}"' * bool(path.dash)
        return f'<path d="{_data(path.outline)}"{paint}{_matrix(at)}/>'

    def _glyph(self, font: Font, glyph: Glyph, along: float) -> str:
        if (key := (font.name, glyph.id)) not in self._ids:
            self._define(key, _letter(font, glyph.id))
        raised = f' y="{-1000 * glyph.up:.0f}"' if glyph.up else ""
        return f'<use href="#{self._ids[key]}" x="{along * 1000:.0f}"{raised}/>'

    def _text(self, text: Text, at: Transform) -> str:
        if text.gradient:
            # Each letter that is drawn by <use> would start the gradient afresh.
            outline, is_thickened = text_outline(text), any(run.font.thickened for run in text.runs)
            letters = Path(outline, text.gradient, text.gradient if is_thickened else None, THICKENING * text.size)
            under = self._path(Path(outline, None, text.stroke, text.width), at) if text.stroke else ""
            return under + self._path(letters, at)
        runs = []
        for run in text.runs:
            glyphs = "".join([self._glyph(run.font, each, x) for each, x in placed_glyphs(run) if each.text != " "])
            bold = f'{_colour("stroke", text.colour)} stroke-width="{THICKENING * 1000:g}"' * run.font.thickened
            runs.append(f"{_matrix(_within(run_transform(run, text.size), at))}{bold}>{glyphs}</g>")
        line = f'fill="none" stroke-width="{1000 * text.width / text.size:.0f}"'
        under = f"<g{_colour('stroke', text.stroke)} {line}><g{'<g'.join(runs)}</g>" if text.stroke and runs else ""
        return under + "".join([f"<g{_colour('fill', text.colour)}{run}" for run in runs])

    def _image(self, image: Image, at: Transform) -> str:
        name = self._ids.get(image.raster.digest)
        if name is None:
            self._survey(image, 1)  # A shadow's silhouette is in no survey.
            name = self._ids[image.raster.digest] = f"_{len(self._ids):x}"
            self._images[name] = image.raster
        x, y, width, height = image.bounds
        return f'<use href="#{name}"{_matrix(_within(Transform(width, 0, 0, height, x, y), at))}/>'
