"""One written element of a layout, checked and made ready to draw many times."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from generator.base.diagnostics import Place, Problem, Report, choices, listing, located
from generator.base.records import record
from generator.content.quoting.bilingual import Bilingual
from generator.content.quoting.both_wordings import quoting
from generator.content.quoting.templates import Expression, Input, Template, expression
from generator.content.quoting.values import is_one_quote, is_template
from generator.content.tree import Map, Scalar, Seq, Tree, key_place, mapping, scalar
from generator.layout.keys import BOX_KEYS, INHERITED, KEYS, SORTS, STRUCTURE_KEYS, Key
from generator.layout.memo import Reader, reader
from generator.layout.paint.compound import PARTS, parts_of

MEASURED_AFRESH = ("text", "picture", "icon")
"""These differ from face to face, but bear on where things lie only through the room that they need."""
_PLACING_KEYS = (*BOX_KEYS, "grow", "note")
_MEANT = {"image": "picture", "rotate": "turn", "rotation": "turn", "gradient": "fill", "border": "stroke"}
_INSTEAD = {
    **dict.fromkeys(("fill", "colour"), "Text takes `colour`, and shapes take `fill`."),
    "radius": "To round anything else, put it inside a rect that has `clip: true`.",
}


@record
class Quote:
    """A value that depends on the item."""

    template: Template
    key: Key
    place: Place

    @cached_property
    def inputs(self) -> tuple[Input, ...]:
        return self.template.inputs


class Condition(NamedTuple):
    expression: Expression
    place: Place


@dataclass(eq=False)
class Element:
    name: str
    place: Place
    sort: str = ""
    """What it draws; nothing, if it only holds others."""
    fixed: dict[str, Any] = field(default_factory=dict)
    quoted: dict[str, Quote] = field(default_factory=dict)
    when: Condition | None = None
    repeat: tuple[str, Condition] | None = None
    children: list["Element"] = field(default_factory=list)
    inputs: tuple[Input, ...] = ()
    """The inputs of its templates and its children's: with its box, they decide how it looks."""
    holds_type: bool = False
    """Itself or anywhere inside it, as with the next two. `flow/linking.py` fills in these and the rest."""
    holds_around: bool = False
    holds_continuing: bool = False
    is_obstacle: bool = False
    measures_children: bool = False
    quoted_sizes: tuple[Quote, ...] = ()
    """Its children's, any of which may come out as `auto`."""

    @cached_property
    def words(self) -> dict[str, Quote]:
        return {key: quote for key, quote in self.quoted.items() if key == "text"}

    @cached_property
    def framing(self) -> dict[str, Quote]:
        return {key: quote for key, quote in self.quoted.items() if key != "text"}

    @cached_property
    def read_all(self) -> Reader:
        return reader(self.inputs)

    @cached_property
    def read_framing(self) -> Reader:
        """Its own inputs, but for its words."""
        return reader(self._inputs_besides(("text",)))

    @cached_property
    def read_stacking(self) -> Reader:
        """What decides which of its children are shown, whether any is measured, and if none is, the box of each."""
        sizes = [child.quoted[key].template for child in self.children for key in _PLACING_KEYS if key in child.quoted]
        conditions = [child.when.expression for child in self.children if child.when]
        return reader({each for template in (*sizes, *conditions) for each in template.inputs})

    @cached_property
    def read_measuring(self) -> Reader:
        """All the inputs of what it holds, but for those that are measured afresh."""
        return reader(self._measuring_inputs())

    def _measuring_inputs(self) -> set[Input]:
        found: set[Input] = set()
        for child in self.children:
            found.update(child.inputs if child.repeat else child._measuring_inputs())
            found.update(child._inputs_besides(() if child.is_obstacle else MEASURED_AFRESH))
        return found

    def _inputs_besides(self, keys: tuple[str, ...]) -> set[Input]:
        own = [quote.template for key, quote in self.quoted.items() if key not in keys]
        own += [self.when.expression] if self.when else []
        return {each for template in own for each in template.inputs}

    def reads(self) -> Iterator[tuple[Template, Place]]:
        yield from ((quote.template, quote.place) for quote in self.quoted.values())
        yield from filter(None, (self.when, self.repeat and self.repeat[1]))

    def walk(self) -> Iterator["Element"]:
        yield self
        for child in self.children:
            yield from child.walk()


def need_map(tree: Tree, name: str, example: str) -> Map:
    if not isinstance(tree, Map):
        raise Problem("bad-value", tree.place, f"'{name}' must be names and values.", f"Write it like {example}.")
    return tree


def need_text(tree: Tree, name: str) -> Scalar:
    if not isinstance(tree, Scalar):
        raise Problem(
            "bad-value", tree.place, f"'{name}' must be one value.", "If it starts with [ or {, put it in quotes."
        )
    return tree


def respelt(keys: Map) -> Map:
    if "color" not in keys:
        return keys
    colour = scalar("colour", key_place(keys, "color"))
    return mapping(((colour if key == "color" else key, value) for key, value in keys.items()), keys.place)


def compile_elements(tree: Tree | None, inherited: dict[str, Tree], report: Report) -> list[Element]:
    elements = []
    with report.catching():
        written = need_map(tree, "draw", "draw: {title: {text: Hello}}") if tree is not None else Map()
        for name, keys in written.items():
            with report.catching():
                place = key_place(written, name)
                elements.append(
                    _element(name, respelt(need_map(keys, name, "{text: Hello}")), place, inherited, report)
                )
    return elements


def _element(name: str, tree: Map, place: Place, inherited: dict[str, Tree], report: Report) -> Element:
    sorts = [sort for sort in SORTS if sort in tree]
    if len(sorts) > 1:
        raise Problem(
            "bad-element", place, f"'{name}' is more than one thing: {listing(sorts)}.", "Make an element for each."
        )
    element = Element(name, place, sorts[0] if sorts else "")
    for key, value in inherited.items():
        # A QR code doesn't take the colour of the text round it, which may be too pale to scan.
        if key not in tree and element.sort in KEYS[key].applies_to and element.sort != "qr":
            with report.catching(value.place):
                _set(element, key, KEYS[key], value)
    for key, value in tree.items():
        with report.catching(value.place if isinstance(value, Scalar) else key_place(tree, key)):
            _read_key(element, key, value, "draw" in tree, report)
    if not sorts and "draw" not in tree and tree.keys() <= KEYS.keys() | STRUCTURE_KEYS.keys() and "grow" not in tree:
        raise Problem(
            "bad-element", place, f"'{name}' draws nothing.", f"Give it one of: {listing([*SORTS, 'draw'], 10)}."
        )
    if element.sort == "grid" and not {"columns", "rows"} <= tree.keys():
        raise Problem("missing-key", place, f"The grid '{name}' needs columns and rows.", "Add columns: 8 and rows: 8.")
    element.children = compile_elements(
        tree.get("draw"), inherited | {k: tree[k] for k in INHERITED if k in tree}, report
    )
    own = (name for each, _ in element.reads() for name in each.inputs)
    element.inputs = tuple({*own, *(each for child in element.children for each in child.inputs)})
    return element


def _read_key(element: Element, key: str, value: Tree, has_children: bool, report: Report) -> None:
    if key == "when":
        element.when = Condition(expression(need_text(value, key)), value.place)
    elif key == "repeat":
        over = need_map(value, key, "repeat: {n: 3}")
        if len(over) != 1:
            raise Problem("bad-value", None, "'repeat' takes one name.", "Write it like repeat: {n: 3}.")
        ((variable, source),) = over.items()
        element.repeat = variable, Condition(expression(_repeated_over(source, variable)), source.place)
    elif key == "box":
        _read_box(element, need_map(value, key, "box: {top: 5, height: 12}"), report)
    elif key != "draw":
        if key not in KEYS:
            hint = (
                f"Put it inside the box, like box: {{{key}: 5}}."
                if key in BOX_KEYS
                else choices(_MEANT.get(key, key), [*KEYS, *STRUCTURE_KEYS])
            )
            raise Problem("unknown-key", None, f"'{key}' is not a key of a layout's element.", hint)
        sorts = KEYS[key].applies_to
        if sorts and element.sort not in sorts and not (has_children and key in INHERITED):
            hint = f"It is for: {listing(sorts)}. {_INSTEAD.get(key, '')}".strip()
            raise Problem("unknown-key", None, f"'{key}' would do nothing to '{element.name}'.", hint)
        _set(element, key, KEYS[key], value)


def _repeated_over(source: Tree, variable: str) -> str:
    """A list that is written on the spot is read as a cell's pieces are, so that its numbers are numbers."""
    if isinstance(source, Seq):
        lines = "\n".join(" ".join(need_text(entry, variable).split()) for entry in source)
        return f"{lines!r} | split('\\n')"
    return need_text(source, variable)


def _read_box(element: Element, box: Map, report: Report) -> None:
    for start, end, size, middle in (("left", "right", "width", "x"), ("top", "bottom", "height", "y")):
        given = [name for name in (start, end, size, middle) if name in box]
        if len(given) > 2 or (middle in box and size not in box):
            hint = f"Give two of {start}, {end} and {size}; or {middle} with {size}."
            raise Problem("bad-value", None, f"A box can't be placed by {listing(given)}.", hint)
    for key, value in box.items():
        with report.catching(value.place):
            if key not in BOX_KEYS:
                raise Problem("unknown-key", None, f"'{key}' is not a key of a box.", choices(key, BOX_KEYS))
            _set(element, key, BOX_KEYS[key], value)


def _set(element: Element, name: str, key: Key, value: Tree) -> None:
    if name in PARTS and not isinstance(value, Scalar):
        for part, part_key, text in parts_of(name, value):
            with located(text.place):
                _set(element, part, part_key, text)
        return
    if name in ("fields", "around") and isinstance(value, Seq):
        value = scalar(", ".join(need_text(each, name) for each in value), value.place)
    if name == "padding" and not isinstance(value, Scalar):
        hint = "For other room at one side, give what is inside a box, like box: {left: 5}."
        raise Problem("bad-value", None, "'padding' must be one length, for all four sides.", hint)
    text = need_text(value, name)
    if name == "table" and is_one_quote(text):
        element.quoted[name] = Quote(expression(text), key, text.place)  # It may be a list, which text can't be.
    elif name == "table" and re.fullmatch(r"[\w.]+", text):
        raise Problem("bad-value", None, f"'{text}' is not a table.", f'Quote it, like table: "{{{{ {text} }}}}".')
    elif is_template(text) or isinstance(text, Bilingual):
        element.quoted[name] = Quote(quoting(text), key, text.place)
    elif text.strip():
        element.fixed[name] = key.parse(str(text))
