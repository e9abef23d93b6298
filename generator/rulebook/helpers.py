"""What rulebook.md may call. docs/rulebooks.md describes each."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from generator.base.colours import WHITE, over, parse_colour
from generator.base.diagnostics import Problem, choices
from generator.base.units import Size, parse_length
from generator.content.game import Game, Item
from generator.content.names import field_name
from generator.content.quoting.bilingual import as_original
from generator.content.quoting.steps import spend
from generator.content.quoting.values import printed
from generator.rulebook.catalogue import Catalogue, designs
from generator.rulebook.chances import quoted_chance
from generator.rulebook.document import (
    HOUSE_MARK,
    Block,
    BookColours,
    Break,
    Illustration,
    Miniature,
    Span,
    TableBlock,
    Words,
)
from generator.rulebook.figures import Figures
from generator.rulebook.filling import Shown
from generator.rulebook.lines import Line
from generator.rulebook.listed_rules import as_blocks
from generator.rulebook.pictures import PART, Miniatures
from generator.rulebook.spans import Wording

NAMES = "card piece cards parts table board picture example other_examples figure cover colours page_break".split()  # noqa: SIM905
_PICTURE_STEPS, _CELL_STEPS, _FIGURE_STEPS = 500, 20, 10_000
_MOST_ON_THE_COVER = 9


class Played(Protocol):
    @property
    def title(self) -> str: ...
    @property
    def caption(self) -> str: ...


@dataclass(frozen=True)
class FromEngine:
    examples: Mapping[str, Played]
    figures: Figures
    in_words: Callable[[], Mapping[str, Iterable[Line]]] = dict


class _Helper:
    """Explains a wrong call in the rulebook's own terms."""

    def __init__(self, function: Callable[..., object]) -> None:
        self._function, self._signature = function, inspect.signature(function)

    def __call__(self, *arguments: object, **named: object) -> object:
        try:
            self._signature.bind(*arguments, **named)
        except TypeError as error:
            hint = f"It takes: {', '.join(self._signature.parameters) or 'nothing'}. See docs/rulebooks.md."
            raise Problem("bad-call", None, f"{self._function.__name__}() is called wrongly: {error}.", hint) from error
        return self._function(*arguments, **named)


def _width(width: object) -> float | None:
    millimetres = None if width is None else parse_length(printed(width))
    if millimetres is not None and not 3 <= millimetres <= 400:
        raise Problem("bad-length", None, f"A width of {millimetres:g} mm won't do.", "Give one from 3 to 400 mm.")
    return millimetres


class Helpers:
    """`engine` is None when it has errors of its own, and then no example or figure is known to be wrong."""

    def __init__(
        self, game: Game, miniatures: Miniatures, wording: Wording, engine: FromEngine | None, source: str
    ) -> None:
        self._game, self._miniatures, self._wording, self._engine = game, miniatures, wording, engine
        self._catalogue = Catalogue(game, miniatures, wording, source)
        self.examples_shown: set[str] = set()
        self.has_own_cover = False
        self.shown: list[Sequence[Span | Block]] = []
        self.palette, self.logo, self.tagline = BookColours(), "", Words()
        cards = [designs(each) for each in game.sets.values() if each.spec.kind == "card"]
        self.on_cover: list[Item] = [item for items in cards for item in items][:5]

    def scope(self) -> dict[str, Any]:
        house = self._show([Span(HOUSE_MARK, is_house_mark=True)], 1)
        return {"house": house, **{name: _Helper(getattr(self, name)) for name in NAMES}}

    def last_scope(self) -> dict[str, Any]:
        """Names that give way to a game's own."""
        return {"odds": _Helper(self.odds), "rules_in_words": _Helper(self.rules_in_words)}

    def rules_in_words(self, section: object) -> Shown | str:
        """Blank if there is nothing in it, so that its heading can be left out."""
        if self._engine is None:
            return ""
        spend(_FIGURE_STEPS)
        sections, section = self._engine.in_words(), printed(section)
        if section not in sections:
            hint = choices(section, sections) if sections else "It needs rules under `play`. See docs/rules.md."
            raise Problem("unknown-name", None, f"The rules have no section '{section}'.", hint)
        blocks = as_blocks(tuple(sections[section]), self._wording)
        return self._show(blocks, _FIGURE_STEPS) if blocks else ""

    def odds(self, set: object, draw: object, where: object, at_least: object = None, at_most: object = None) -> float:
        return quoted_chance(self._game, set, draw, where, at_least, at_most)

    def _show(self, things: Sequence[Span | Block], steps: int) -> Shown:
        self.shown.append(things)
        return Shown(len(self.shown) - 1, steps)

    def _show_picture(self, picture: Miniature | None) -> Shown:
        spend(_PICTURE_STEPS)
        return self._show([Span(picture=picture)] if picture else [], _PICTURE_STEPS)

    def card(self, name: object, side: object = "front", width: object = None) -> Shown:
        if (side := printed(side)) not in ("front", "back"):
            raise Problem("bad-value", None, f"'{side}' is not a side.", choices(side, ["front", "back"]))
        item, across = self._catalogue.item(name), _width(width)
        picture = self._miniatures.part(item, side, Size(across, 240) if across else PART)
        if picture is None and side == "back" and self._miniatures.part(item):
            raise Problem("bad-value", None, f"'{item.name}' has no back.", "Show its front, or give its set a back.")
        return self._show_picture(picture)

    def piece(self, name: object, side: object = "front", width: object = None) -> Shown:
        return self.card(name, side, width)

    def picture(self, name: object, label: object = "", width: object = None) -> Shown:
        return self._show_picture(self._miniatures.art(printed(as_original(name)), printed(label), _width(width)))

    def cards(self, *sets: object) -> Shown:
        chosen = [self._catalogue.named_designs(self._catalogue.item_set(name)) for name in sets]
        chosen = chosen or [designs(each) for each in self._game.sets.values() if each.spec.kind == "card"]
        items = [item for each in chosen for item in each]
        spend(_CELL_STEPS * len(items))
        return self._show([self._catalogue.gallery(items)], _PICTURE_STEPS * len(items))

    def parts(self, *sets: object) -> Shown:
        chosen = [self._catalogue.item_set(name) for name in sets]
        # A box is sized for --players, and the rulebook is the same for any number.
        chosen = chosen or [each for each in self._game.sets.values() if each.spec.kind != "box"]
        spend(_PICTURE_STEPS * len(chosen))
        return self._show([self._catalogue.parts(chosen)], _PICTURE_STEPS * len(chosen))

    def table(self, set: object, *fields: object) -> Shown:
        table: TableBlock = self._catalogue.table(
            self._catalogue.item_set(set), [field_name(printed(each)) for each in fields]
        )
        spend(steps := _CELL_STEPS * len(table.rows))
        return self._show([table], steps)

    def board(self, name: object = None) -> Shown:
        boards = [item for each in self._game.sets.values() if each.spec.kind == "board" for item in each.items]
        if name is None and not boards:
            raise Problem("unknown-part", None, "This game has no board.", "Add a set with kind: board.")
        spend(_FIGURE_STEPS)
        board = self._catalogue.item(max(boards, key=lambda each: each.copies > 0).id if name is None else name)
        picture = self._miniatures.board(board)
        return self._show([Illustration((), picture, ())] if picture else [], _FIGURE_STEPS)

    def _example(self, engine: FromEngine, id: str) -> Illustration:
        spend(_FIGURE_STEPS)
        self.examples_shown.add(id)
        played, picture = engine.examples[id], None
        if engine.figures.example:
            drawing, size, label = engine.figures.example(played)
            label = label or self._game.say("{name}, as the caption tells it", name=played.title)
            picture = self._miniatures.picture(drawing, size, label)
        caption = engine.figures.caption(played) if engine.figures.caption else played.caption
        return Illustration(self._wording.marked_up(played.title), picture, self._wording.marked_up(caption), True)

    def example(self, id: object) -> Shown:
        id = printed(id)
        if self._engine and id not in self._engine.examples:
            raise Problem("unknown-example", None, f"There is no example '{id}'.", choices(id, self._engine.examples))
        return self._show([self._example(self._engine, id)] if self._engine else [], _FIGURE_STEPS)

    def other_examples(self) -> Shown:
        engine = self._engine
        left = [self._example(engine, id) for id in engine.examples if id not in self.examples_shown] if engine else []
        return self._show(left, _FIGURE_STEPS * len(left))

    def figure(self, name: object) -> Shown:
        name = printed(name)
        if self._engine is None:
            return self._show([], 0)
        if name not in (named := self._engine.figures.named):
            raise Problem("unknown-figure", None, f"There is no figure '{name}'.", choices(name, named))
        spend(_FIGURE_STEPS)
        drawing, size, caption = named[name]()
        picture = self._miniatures.picture(drawing, size, caption or name)
        return self._show([Illustration((), picture, self._wording.marked_up(caption))], _FIGURE_STEPS)

    def cover(self, logo: object = "", tagline: object = "", cards: object = None) -> str:
        self.tagline = self._wording.marked_up(printed(tagline), strict=True)
        self.has_own_cover = bool(logo or cards)
        if name := printed(as_original(logo)):
            self._miniatures.art(name, "")  # So that a wrong name is found at this line.
        self.logo = name
        if cards is not None:
            names = cards if isinstance(cards, list | tuple) else [cards]
            self.on_cover = [self._catalogue.item(each) for each in names[:_MOST_ON_THE_COVER]]
        return ""

    def colours(self, ink: object = None, paper: object = None, accent: object = None, highlight: object = None) -> str:
        given = zip((ink, paper, accent, highlight), self.palette, strict=True)
        self.palette = BookColours(
            *(old if new is None else over(parse_colour(printed(as_original(new))), WHITE) for new, old in given)
        )
        return ""

    def page_break(self) -> Shown:
        return self._show([Break(starts_page=True)], _FIGURE_STEPS)
