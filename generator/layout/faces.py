"""A layout and an item to a face."""

from collections.abc import Container, Mapping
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
from generator.layout.paint.compound import assembled
from generator.layout.paint.gradients import Blend, laid_over
from generator.layout.picture_bleed import bare_corners
from generator.layout.slots import Inside
from generator.layout.text_widths import text_widths
from generator.layout.values import quoted_value

Pair = tuple[int, int]


class _Ground(NamedTuple):
    is_bare: bool
    colour: str | None = None
    fill: Group | None = None
    ring: Group | None = None


class _Blank:
    """All that a face depends on, besides the values of its item."""

    def __init__(
        self, game: Game, drawer: ElementDrawer, layout: Layout, item_set: ItemSet, size: Size, side: str, page: Pair
    ) -> None:
        spec, defaults = item_set.spec, layout.defaults
        self.size, self.shape = size, spec.shape if spec.kind == "token" else "square"
        self.box = Box(0, 0, *size)
        self.outline = _outline(self.shape, self.box)
        self.is_board, self.stays_dense = spec.kind == "board", spec.secret and side == "back"
        self.part = _part(drawer, size, side, self.shape, page)
        plain = [(name, value) for name, value in defaults.written.items() if name not in defaults.quoted]
        constants = TreeView(mapping(plain, Place("")), lambda text: fill(text, game.scope))
        self.own = {**dict.fromkeys(item_set.field_names, BLANK), **constants}
        self.has_own_item = "item" in game.scope
        # A colour that comes from the item may be all that tells two parts apart, so low ink keeps a ring of it.
        self.ringed_by = frozenset() if layout.refines_low_ink else layout.background_names
        self.ringed_by_fields = frozenset(map(field_name, self.ringed_by))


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
    page: Pair = (1, 1),
) -> tuple[Face, tuple[Message, ...]]:
    memo = drawer.memo
    if (blank := memo.get(key := (_Blank, layout, item_set, size, side, page))) is None:
        blank = memo[key] = _Blank(game, drawer, layout, item_set, size, side, page)
    given = {field_name(name): value for name, value in item.each.items()} | dict(item.each) if item.each else {}
    for name, value in item.fields.items():
        if value != "":
            given[name] = typed(value) if isinstance(value, str) else TreeView(item.fields, str)[name]
    own = {**blank.own, **given, "id": typed(item.key), "copies": item.copies, "part": blank.part, **(more or {})}
    if "item" not in own and not blank.has_own_item:
        own["item"] = {"number": item.number, "count": item.count}
    own.pop("game", None)  # Like `part`, it is never a field here, since the built-in layouts need it.
    names = FaceNames(own, game.scope, memo)
    faults = _add_defaults(layout.defaults, names, given)
    is_ringed = not (blank.ringed_by_fields.isdisjoint(item.fields) and blank.ringed_by.isdisjoint(item.each))
    look = layout, blank.size, blank.shape, blank.is_board, blank.stays_dense, is_ringed, flow
    if (found := memo.get(alike := (look, layout.read_all(names.fingerprints)))) is None:
        found = _face(layout, names, blank, is_ringed, drawer, flow)
        if not (found[1] and has_errors(found[1])):
            memo[alike] = found
    face, messages = found
    if faults:  # A bad default is reported where it is written, and not again wherever it is read.
        told = {fault.text for fault in faults}
        messages = (*faults, *(message for message in messages if message.text not in told))
    return face, messages


def _add_defaults(defaults: Defaults, names: FaceNames, given: Container[str]) -> tuple[Message, ...]:
    """Each may read those above it."""
    own, fingerprints, memo = names.own, names.fingerprints, names.memo
    faults: tuple[Message, ...] = ()
    for name, quoting, read, early, itself in defaults.steps:
        if name in given:
            continue
        if (found := memo.get(key := (quoting, read(fingerprints)))) is None:
            try:
                value = _default(quoting, names)
                found = memo[key] = value, fingerprints.of(value)
            except OverLimit as limit:
                limit.locate(defaults.written[name].place)
                raise
            except Problem as problem:
                if not any(problem is earlier for earlier in own.values()):
                    faults += Message.of(problem, defaults.written[name].place, quoting.names)
                found = problem, fingerprints.of(problem)
        for outdated in early:
            fingerprints.pop(outdated, None)
        own[name], fingerprints[itself] = found
    return faults


def _default(quoting: Template, names: FaceNames) -> Any:
    try:
        return typed(quoting.render(names))
    except Problem as problem:
        if problem.code != "not-text" or not is_one_quote(quoting.source):
            raise
    return expression(quoting.source).value(names)  # It is a list, or a group of values.


def _face(
    layout: Layout, names: FaceNames, blank: _Blank, is_ringed: bool, drawer: ElementDrawer, flow: Flow
) -> tuple[Face, tuple[Message, ...]]:
    drawn, box = Drawn(layout.root, blank.size, drawer), blank.box
    ground = _ground(blank.shape, box, laid_over(_background(drawn, layout, names), box))
    elements = draw_children(drawn, Inside.of(drawn, {}, box, box, flow), names)
    corners = bare_corners(elements) if ground.is_bare else None
    nodes = [ground.fill, corners, ground.ring if is_ringed else None, *elements]
    drawing = Group(
        tuple(filter(None, nodes)), ink="same" if blank.stays_dense else "auto", reusable=not blank.is_board
    )
    rest = left_over(drawn, names, flow.carried) if flow.carried else ()
    face = Face(
        blank.size,
        blank.outline,
        drawing,
        ground.colour,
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
def _ground(shape: str, box: Box, paint: Paint | None) -> _Ground:
    if not paint:
        return _Ground(True)
    fill = Group((Path(rectangle(box.inset(-BLEED)), paint),), ink="full")
    ring = Group((Path(_outline(shape, box.inset(1.5)), stroke=flat(paint), width=0.7),), ink="low")
    return _Ground(paint == WHITE, flat(paint), fill, ring)


@lru_cache(maxsize=64)
def _outline(shape: str, box: Box) -> Outline:
    return PART_OUTLINES[shape](box)


def _part(drawer: ElementDrawer, size: Size, side: str, shape: str, page: Pair) -> Mapping[str, Any]:
    """Faces that are alike get the same object, which is how the memo knows them."""
    key = _part, drawer, size, side, shape, page
    part: Mapping[str, Any] | None = drawer.memo.get(key)
    if part is None:
        values = {"width": size.width, "height": size.height, "side": side, "shape": shape}
        widths = text_widths(drawer.studio.setter)
        part = drawer.memo[key] = MappingProxyType({**values, "page": page[0], "pages": page[1], "widths": widths})
    return part
