"""The display list: immutable groups, paths, fitted text and images. Every exporter reads the same one.

A node's `digest` says what it looks like in full ink, and leaves out where it was written.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property, lru_cache
from hashlib import blake2b
from operator import attrgetter
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple, TypeAlias

from generator.base.diagnostics import Place
from generator.base.records import record
from generator.graphics.drawing.font import Font, Shaped
from generator.graphics.drawing.geometry import IDENTITY, Box, Hashed, Transform, box_around
from generator.graphics.drawing.outline import Outline
from generator.graphics.drawing.paint import Gradient, Paint, Shadow

if TYPE_CHECKING:
    from generator.graphics.drawing.raster import Raster

# auto: redrawn as line art in low ink. symbol: the same, but solid while small. same: never changed.
# full, low: drawn only in that ink.
Ink = Literal["auto", "symbol", "same", "full", "low"]

_IS_ONLY_SHAPES, _BOUNDS, _DIGEST = map(attrgetter, ("is_only_shapes", "bounds", "digest"))


def digest_of(text: str) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=10).hexdigest()


@record
class Path(Hashed):
    """Colours are `#rrggbb` or `#rrggbbaa`. A gradient is in the outline's coordinates."""

    outline: Outline
    fill: Paint | None = None
    stroke: Paint | None = None
    width: float = 0.3
    cap: str = "round"
    join: str = "round"
    dash: tuple[float, ...] = ()
    even_odd: bool = False
    is_only_shapes: ClassVar[bool] = True

    @cached_property
    def bounds(self) -> Box:
        return self.outline.bounds.inset(-self.width / 2) if self.stroke else self.outline.bounds

    @cached_property
    def digest(self) -> str:
        dash = tuple(map(self.steady, self.dash))
        line = f"{self.stroke} {self.steady(self.width):.3f} {self.cap} {self.join} {dash}" if self.stroke else ""
        return digest_of(f"{self.outline.digest} {self.fill} {self.even_odd} {line}")


class TextRun(NamedTuple):
    """Glyphs in one font, starting at a point on the baseline."""

    font: Font
    text: str
    x: float
    y: float
    width: float
    shapes: tuple[Shaped, ...]
    """Its words and spaces, from left to right."""
    manner: str = ""
    """Whatever the font and the text alone don't say of its look, such as its spacing."""


@record
class Text(Hashed):
    runs: tuple[TextRun, ...]
    size: float
    """In millimetres."""
    colour: str
    bounds: Box
    stroke: str | None = None
    width: float = 0
    """Of the stroke, whose inner half the letters cover."""
    place: Place | None = None
    shrunk: float = 1
    """Its size, as a share of the size that was asked for."""
    gradient: Gradient | None = None
    """It is drawn in place of `colour`, which is its average."""
    is_only_shapes: ClassVar[bool] = False

    @property
    def words(self) -> str:
        return " ".join([run.text for run in self.runs])

    @cached_property
    def digest(self) -> str:
        steady = self.steady
        runs = "".join([f"{r.font.digest}{steady(r.x):.2f},{steady(r.y):.2f}{r.text}{r.manner}\n" for r in self.runs])
        size, width = steady(self.size), steady(self.width)
        return digest_of(f"{runs}{size:.3f} {self.gradient or self.colour} {self.stroke} {width:.3f}")


@record
class Image(Hashed):
    raster: "Raster"
    bounds: Box
    place: Place | None = None
    is_only_shapes: ClassVar[bool] = False

    @cached_property
    def digest(self) -> str:
        return digest_of(self.raster.digest + ",".join(f"{self.steady(number):.2f}" for number in self.bounds))


@record
class Group(Hashed):
    children: tuple["Node", ...]
    transform: Transform = IDENTITY
    clip: Outline | None = None
    """In the children's coordinates."""
    ink: Ink = "auto"
    reusable: bool = False
    """A face or a picture, which exporters store once however often it is drawn."""
    opacity: float = 1
    """Of the children as one, so that they don't show through each other."""
    mask: "Node | None" = None
    """The children show as far as this, drawn on black, is light. It is in their coordinates."""
    shadow: Shadow | None = None
    """Cast by the children's silhouette."""
    underlap: float = 0
    """On paper, its rectangular clip is this much larger, so that no hairline shows beside what is drawn next."""
    hides_text: bool = False
    """It is meant to, as a stamp is."""
    is_other_part: bool = False
    """A picture of a part. Its text was checked on the part itself, and here may be tiny or covered."""

    def __post_init__(self) -> None:
        self.is_only_shapes: bool = all(map(_IS_ONLY_SHAPES, self.children))
        """Whether it has no text or image, however deep."""
        self.is_veiled: bool = self.opacity < 1 or self.mask is not None

    @cached_property
    def veils(self) -> int:
        """How many opacities and masks lie one inside another, at most."""
        return self.is_veiled + max([child.veils for child in self.children if isinstance(child, Group)], default=0)

    @cached_property
    def bounds(self) -> Box:
        # Measuring every path of a picture would gain little over its frame.
        inner = self.clip.bounds if self.clip and self.reusable else box_around(map(_BOUNDS, self.children))
        if self.shadow:
            inner = box_around([inner, self.shadow.under(inner)])
        if self.clip:
            inner = inner.shared_with(self.clip.bounds)
        return inner if self.transform is IDENTITY else self.transform.box(inner)

    @cached_property
    def digest(self) -> str:
        """A group that only gathers its children adds nothing, so regrouping a layout reprints nothing."""
        if self.ink == "low":
            return ""
        inside = "".join(map(_DIGEST, self.children))
        if inside and (self.shadow or self.is_veiled):
            shadow = self.shadow and [each if isinstance(each, str) else self.steady(each) for each in self.shadow]
            inside = digest_of(f"{inside} {self.steady(self.opacity):.3f} {self.mask and self.mask.digest} {shadow}")
        if not inside or (self.transform is IDENTITY and not self.clip):
            return inside
        is_unmoved, transform = _steadied(self.transform, self.steady)
        if is_unmoved and not self.clip:
            return inside
        return digest_of(f"{inside} {transform} {self.clip and self.clip.digest}")


@lru_cache(maxsize=4096)
def _steadied(transform: Transform, steady: Callable[[float], float]) -> tuple[bool, str]:
    """Whether it moves nothing, and its part of a digest."""
    numbers = tuple(map(steady, transform))
    return numbers == IDENTITY, str([round(number, 4) + 0.0 for number in numbers])


Node: TypeAlias = Path | Text | Image | Group


def group(
    nodes: Iterable[Node | None], transform: Transform = IDENTITY, clip: Outline | None = None, ink: Ink = "auto"
) -> Group:
    return Group(tuple(filter(None, nodes)), transform, clip, ink)


def overlapping(area: Box, nodes: Iterable[Node]) -> list[Node]:
    """Most of a long board lies above or below, which is quicker to see."""
    top, bottom = area.y, area.bottom
    return [node for node in nodes if (box := node.bounds)[1] < bottom and box[1] + box[3] > top and area.overlaps(box)]


def within(node: Node, area: Box) -> Node | None:
    """Without what lies wholly outside the area. A picture is kept or left whole."""
    return _cut_down(node, area) if area.overlaps(node.bounds) else None


def _cut_down(node: Node, area: Box) -> Node:
    if not isinstance(node, Group) or node.reusable or area.contains(node.bounds):
        return node
    inner = area if node.transform is IDENTITY else node.transform.inverse().box(area)
    inner = node.shadow.sources(inner) if node.shadow else inner
    kept = tuple([_cut_down(child, inner) for child in overlapping(inner, node.children)])
    return node if kept == node.children else replace(node, children=kept)


def texts_in(nodes: Iterable[Node]) -> list[Text]:
    """Those that are drawn in full ink."""
    found = []
    for node in nodes:
        if isinstance(node, Text):
            found.append(node)
        elif not node.is_only_shapes and isinstance(node, Group) and node.ink != "low":
            found += texts_in(node.children)
    return found


def leaves(node: Node, transform: Transform = IDENTITY) -> Iterator[tuple[Path | Text | Image, Transform]]:
    """What is drawn in full ink, from the bottom up, each with its transform."""
    if not isinstance(node, Group):
        yield node, transform
    elif node.ink != "low":
        inner = transform if node.transform is IDENTITY else node.transform.then(transform)
        for child in node.children:
            yield from leaves(child, inner)
