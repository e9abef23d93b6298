"""A layout and an item to a face."""

from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import Any, NamedTuple

from generator.base.colours import WHITE
from generator.base.diagnostics import OverLimit, Place, Problem
from generator.base.units import Size
from generator.content.game import Game, Item, ItemSet
from generator.content.items import fill
from generator.content.names import field_name
from generator.content.quoting.templates import Template, expression
from generator.content.quoting.values import BLANK, is_one_quote, typed
from generator.content.tree import mapping
from generator.content.views import TreeView
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import Group, Path
from generator.graphics.drawing.outline import PART_OUTLINES, Outline, rectangle
from generator.graphics.drawing.paint import Paint, flat
from generator.layout.drawn import Drawn
from generator.layout.element_drawing import ElementDrawer
from generator.layout.evaluate import draw_children
from generator.layout.face import Face
from generator.layout.face_names import FaceNames
from generator.layout.flow.continuing import left_over
from generator.layout.flow.state import AT_EASE, Flow
from generator.layout.item_messages import Message, has_errors
from generator.layout.layouts import Defaults, Layout
from generator.layout.measures import BLEED
from generator.layout.memo import remembered
from generator.layout.paint.compound import assembled
from generator.layout.paint.gradients import Blend, laid_over
from generator.layout.picture_bleed import bare_corners
from generator.layout.text_widths import text_widths
from generator.layout.values import quoted_value


class _Blank(NamedTuple):
    """All that a face depends on, besides its layout and the names that it reads."""

    size: Size
    shape: str
    is_board: bool
    stays_dense: bool
    is_ringed: bool
    """A colour that comes from the item may be all that tells two parts apart, so low ink keeps a ring of it."""


class _Unquoted(NamedTuple):
    """The defaults that are the same for every item."""

    defaults: Defaults
    inputs: tuple[()] = ()


def draw_face(
    game: Game,
    drawer: ElementDrawer,
    layout: Layout,
    item: Item,
    item_set: ItemSet,
    size: Size,
    side: str,
    more: Mapping[str, Any] | None = None,
    flow: Flow = AT_EASE,
    page: tuple[int, int] = (1, 1),
) -> tuple[Face, tuple[Message, ...]]:
    spec = item_set.spec
    shape = spec.shape if spec.kind == "token" else "square"
    given = {field_name(name): value for name, value in item.each.items()} | dict(item.each)
    given |= {
        name: typed(value) if isinstance(value, str) else TreeView(item.fields, str)[name]
        for name, value in item.fields.items()
        if value != ""
    }
    constants, has_own_item = _constants(_Unquoted(layout.defaults), FaceNames({}, game.scope, item, drawer.memo))
    own = {**dict.fromkeys(item_set.field_names, BLANK), **constants, **given}
    part = _part(drawer, size, side, shape, page)
    own |= {"id": typed(item.key), "copies": item.copies, "part": part, **(more or {})}
    if "item" not in own and not has_own_item:
        own["item"] = {"number": item.number, "count": item.count}
    own.pop("game", None)  # Like `part`, it is never a field here, since the built-in layouts need it.
    names = FaceNames(own, game.scope, item, drawer.memo)
    wanted = tuple([name for name in layout.defaults.quoted if name not in given])
    worked_out, faults = _quoted_defaults(layout.defaults, names, wanted)
    names = names.extended(worked_out)
    is_ringed = not layout.refines_low_ink and any(
        names.reads_item(each.template) for each in layout.background.values()
    )
    blank = _Blank(size, shape, spec.kind == "board", spec.secret and side == "back", is_ringed)
    face, messages = _face(layout, names, blank, drawer, flow)
    # A bad default is reported where it is written, and not again wherever it is read.
    told = {fault.text for fault in faults}
    return face, (*faults, *(message for message in messages if message.text not in told))


@remembered()
def _constants(unquoted: _Unquoted, names: FaceNames) -> tuple[dict[str, Any], bool]:
    """With whether the game has a value of its own called `item`."""
    defaults = unquoted.defaults
    plain = [(name, value) for name, value in defaults.written.items() if name not in defaults.quoted]
    return dict(TreeView(mapping(plain, Place("")), lambda text: fill(text, names.game))), "item" in names.game


@remembered(unless=lambda result: result[1])
def _quoted_defaults(
    defaults: Defaults, names: FaceNames, wanted: tuple[str, ...]
) -> tuple[dict[str, Any], tuple[Message, ...]]:
    """Each may read those above it."""
    values: dict[str, Any] = {}
    faults: tuple[Message, ...] = ()
    for name in wanted:
        quoting, place = defaults.quoted[name], defaults.written[name].place
        try:
            values[name] = _default(quoting, names.extended(values))
        except OverLimit as limit:
            limit.locate(place)
            raise
        except Problem as problem:
            if not any(problem is earlier for earlier in values.values()):
                faults += Message.of(problem, place, quoting.names)
            values[name] = problem
    return values, faults


@remembered()
def _default(quoting: Template, names: FaceNames) -> Any:
    try:
        return typed(quoting.render(names))
    except Problem as problem:
        if problem.code != "not-text" or not is_one_quote(quoting.source):
            raise
    return expression(quoting.source).value(names)  # It is a list, or a group of values.


@remembered(unless=lambda result: has_errors(result[1]))
def _face(
    layout: Layout, names: FaceNames, blank: _Blank, drawer: ElementDrawer, flow: Flow
) -> tuple[Face, tuple[Message, ...]]:
    drawn, box = Drawn(layout.root, blank.size, drawer), Box(0, 0, *blank.size)
    ground = laid_over(_background(drawn, layout, names), box)
    background = flat(ground) if ground else None
    elements = draw_children(drawn, {}, names, box, box, flow)
    nodes = [
        _ground(box, ground) if ground else None,
        bare_corners(elements) if ground in (None, WHITE) else None,
        _ring(blank.shape, box, background) if background and blank.is_ringed else None,
        *elements,
    ]
    drawing = Group(
        tuple(filter(None, nodes)), ink="same" if blank.stays_dense else "auto", reusable=not blank.is_board
    )
    rest = left_over(drawn, names, flow.carried) if flow.carried else ()
    face = Face(
        blank.size,
        _outline(blank.shape, box),
        drawing,
        background,
        drawn.seams,
        drawn.small_print,
        drawn.type_sizes,
        rest,
        drawn.traces,
        layout,
        drawn.cost,
    )
    return face, drawn.messages


def _background(drawn: Drawn, layout: Layout, names: FaceNames) -> str | Blend | None:
    parts = {}
    try:
        for part, quote in layout.background.items():
            if (value := quoted_value(quote, names)) is not None:
                parts[part] = value
        return assembled(parts).get("fill")
    except Problem as problem:
        drawn.fault(problem, quote.place, quote.template.names)
        return None


@lru_cache(maxsize=256)
def _ground(box: Box, paint: Paint) -> Group:
    return Group((Path(rectangle(box.inset(-BLEED)), paint),), ink="full")


@lru_cache(maxsize=64)
def _outline(shape: str, box: Box) -> Outline:
    return PART_OUTLINES[shape](box)


def _part(drawer: ElementDrawer, size: Size, side: str, shape: str, page: tuple[int, int]) -> Mapping[str, Any]:
    """Faces that are alike get the same object, which is how the memo knows them."""
    key = _part, drawer, size, side, shape, page
    part: Mapping[str, Any] | None = drawer.memo.get(key)
    if part is None:
        values = {"width": size.width, "height": size.height, "side": side, "shape": shape}
        widths = text_widths(drawer.studio.setter)
        part = drawer.memo[key] = MappingProxyType({**values, "page": page[0], "pages": page[1], "widths": widths})
    return part


@lru_cache(maxsize=256)
def _ring(shape: str, box: Box, colour: str) -> Group:
    return Group((Path(_outline(shape, box.inset(1.5)), stroke=colour, width=0.7),), ink="low")
