"""The keys of `game.yaml`. A docstring under a field describes it to editors."""

import dataclasses
from dataclasses import dataclass, field
from typing import Any, Literal

FORMAT = 1
OWN_RULES = "play"
"""The key that holds a game's own rules, and the engine that reads them."""
Kind = Literal["card", "token", "standee", "board", "sheet", "box", "die"]
DIE_FACES = 6
KEYS_OF_ONE_KIND = {"shape": "token", "base": "standee", "holds": "box", "thickness": "box", "side": "box"}
KEYS_OF_ONE_KIND |= {"dice": "die", "stickers": "die"}


@dataclass(kw_only=True)
class Players:
    """How many can play."""

    min: int = field(default=1, metadata={"ge": 1, "le": 100})
    """The fewest players."""
    max: int | None = field(default=None, metadata={"ge": 1, "le": 100})
    """The most players."""
    each: str | None = None
    """The set or list with one entry for each player, which --players shortens."""


@dataclass(kw_only=True)
class SetSpec:
    """One set of parts."""

    title: str | None = None
    """What the rulebook and the kit's front page call this set."""
    kind: Kind = "card"
    """What sort of part this is."""
    size: str | None = None
    """A name like standard, or 63x88mm, or 2.5x3.5in. Add ' landscape' to lay it on its side."""
    shape: Literal["square", "round", "hex"] = "square"
    """A token's outline."""
    front: str = "basic"
    """The layout of the front, or a picture that fills it, like goblin.png."""
    back: str | None = None
    """The layout of the back, or a picture that fills it. Leave it out for no back."""
    side: str = "basic-side"
    """The layout of a box's narrow sides."""
    items: list[dict[str, Any]] | str | None = None
    """The items; or a .csv, .tsv, .xlsx or .ods file, a folder of pictures or a PDF; or a list of such files."""
    source: str | list[str] | None = None
    """The address that `cheesepress pull` copies into the items file, such as a Google Sheet's link."""
    bleed: str | None = None
    """The bleed that the set's ready-made pictures already have, like 3mm."""
    grid: str | None = None
    """How many cards lie across and down each page of a PDF, like 3x2."""
    offset: str | list[str] | None = None
    """The top left corner of that grid, like 10x15mm. By default the grid is centred."""
    gap: str | list[str] | None = None
    """The room between the cards of that grid, like 3mm, or 3x5mm for across and down."""
    pages: str | list[str] | None = None
    """The pages of a PDF to use, like 2-9."""
    back_pages: Literal["alternate", "last", "beside", "none"] | None = None
    """Which pages of a PDF hold backs: every second one, or the last. With beside, each is next to its front."""
    back_flip: Literal["long", "short"] | None = None
    """The edge of the paper on which a PDF was meant to turn, when printed on both sides; or of the card, to fold."""
    sheet: str | None = None
    """Which sheet of the .xlsx or .ods file to read."""
    hidden_rows: Literal["print", "skip"] | None = None
    """What to do with rows of that sheet that are hidden, or filtered out."""
    encoding: str | None = None
    """The encoding of a .csv or .tsv file that isn't Unicode, like cp1251."""
    defaults: dict[str, Any] = field(default_factory=dict)
    """Fields for every item that doesn't give its own."""
    for_each: dict[str, str | list[Any]] = field(default_factory=dict)
    """Repeats the set: {hero: heroes} makes it once for each of heroes, known as hero."""
    combine: dict[str, str | list[Any]] = field(default_factory=dict)
    """Makes an item for every combination of lists, like {suit: [Sun, Moon], rank: [1..9]}, with those as fields."""
    two_sided: bool = False
    """The back holds something to read, so it is printed even with --backs none."""
    secret: bool = False
    """The back must hide the front, so it stays dense in low ink."""
    overflow: Literal["error", "card", "back"] = "error"
    """Where text goes that doesn't fit: on to a further card, or on to the back."""
    one_type_size: bool = False
    """Each text has the same size on every item: the largest at which it fits them all."""
    base: str | None = None
    """The depth of a standee's base. By default the base is square."""
    holds: list[str] = field(default_factory=list)
    """The sets of cards that go in a box."""
    thickness: str = "0.3mm"
    """The thickness of one card in a box."""
    dice: int = field(default=1, metadata={"ge": 1, "le": 100})
    """How many of this die there are."""
    stickers: bool = False
    """Prints a die's faces apart, to stick on a blank one, and not as a cube to fold."""


@dataclass(kw_only=True)
class Bounds:
    """A range of numbers."""

    min: float | None = None
    """The least allowed."""
    max: float | None = None
    """The most allowed."""


@dataclass(kw_only=True)
class ChanceBounds:
    """A range of chances."""

    min: str | None = None
    """The least chance allowed, like 60%."""
    max: str | None = None
    """The greatest chance allowed, like 90%."""


@dataclass(kw_only=True)
class CheckSpec(Bounds):
    """One entry of `checks`."""

    set: str | list[str]
    """The set, or sets, to check."""
    where: str | None = None
    """Check only the items for which this holds, like suit == 'Sun'."""
    by: str | None = None
    """Check count, sum or unique within each group of items that share this field."""
    count: int | Bounds | None = None
    """How many there must be, copies included: a number, or {min, max}."""
    field: str | None = None
    """A field that each item must have, within min and max or among one_of."""
    one_of: list[str] | None = None
    """The values that field may have."""
    unique: str | list[str] | None = None
    """A field, or fields taken together, that no two items may share."""
    sum: str | None = None
    """A field to add up, copies included, and compare with equals, min or max."""
    equals: float | None = None
    """What the sum must be."""
    every: str | None = None
    """What must hold for each item, like cost <= power."""
    draw: int | None = dataclasses.field(default=None, metadata={"ge": 1})
    """How many cards are drawn, for chance."""
    at_least: int | None = dataclasses.field(default=None, metadata={"ge": 0})
    """The fewest of those cards for which where must hold. It is 1 unless at_most is given."""
    at_most: int | None = dataclasses.field(default=None, metadata={"ge": 0})
    """The most of those cards for which where may hold."""
    chance: str | ChanceBounds | None = None
    """How likely such a hand must be: at least a figure like 60%, or {min, max}."""
    severity: Literal["error", "warning"] = "error"
    """An error stops the build; a warning doesn't."""
    hint: str = ""
    """Your own words, shown when the check fails."""


@dataclass(kw_only=True)
class SpanStyle:
    """A look for part of a text."""

    colour: str | None = None
    """The colour of its words and icons."""
    size: str | None = None
    """In points, like 12, or as a share of the text's own size, like 80%."""
    font: str | None = None
    """Any font that a layout can name."""
    bold: bool | None = None
    """Bold type."""
    italic: bool | None = None
    """Italic type."""
    underline: bool | None = None
    """A line under it."""


# A game may already have a for_each list with one of these names, or an engine that reads it. That comes first.
YIELDING_KEYS = ("author", "language", "styles", "keywords", "tokens")


@dataclass(kw_only=True)
class GameSpec:
    """The keys at the top."""

    format: int = FORMAT
    """The version of this file format: 1."""
    title: str
    """The game's name."""
    version: str = ""
    """Printed on the edge of each sheet and in the rulebook."""
    author: str = ""
    """Who made it. It is shown in the rulebook, on the front page and in each PDF's properties."""
    language: str = "en"
    """The language that the game is written in, like de or pt-BR."""
    players: Players = field(default_factory=Players)
    """How many can play."""
    engine: str | None = None
    """The installed rules engine that checks and plays this game."""
    include: list[str] = field(default_factory=list)
    """More YAML files that merge into this one."""
    rules: dict[str, Any] = field(default_factory=dict)
    """The game's own figures, which text can quote as {{ rules.name }}."""
    values: dict[str, Any] = field(default_factory=dict)
    """Colours, lists and wording, which text can quote as {{ values.name }}."""
    styles: dict[str, SpanStyle] = field(default_factory=dict)
    """Looks for part of a text, by name. Use one as [name]these words[/name]."""
    keywords: list[str] | dict[str, str] = field(default_factory=list)
    """Words that are bold wherever they occur; or words, each with the name of its style."""
    tokens: dict[str, str] = field(default_factory=dict)
    """Your own shorthand, like "{W}", each with the icon that prints in its place."""
    sets: dict[str, SetSpec] = field(default_factory=dict)
    """The parts to print, by name."""
    checks: list[CheckSpec] = field(default_factory=list)
    """What must hold for the items."""
