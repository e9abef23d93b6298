"""The game's own values that may be told, so that a reprint can say "rules.reach: 2 → 3"."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import fields, is_dataclass
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, cast

from generator.base import limits
from generator.base.diagnostics import Problem
from generator.base.files.folder import read_text
from generator.base.language.phrasebook import speaking
from generator.content.game import Game
from generator.content.items import fill
from generator.content.names import field_name
from generator.content.quoting.templates import Scope
from generator.content.quoting.values import is_template
from generator.content.translation.languages import rulebook_file
from generator.content.tree import Map, Scalar, Seq
from generator.content.views import TreeView
from generator.kit.on_show.parts import OnShow
from generator.kit.on_show.quotes import flat, followed, is_quoted, quotes_in, quotes_on, short, tidy_path
from generator.printing.pieces.shown_words import ShownWords

if TYPE_CHECKING:
    from generator.rulebook.document import Rulebook

_NOT_RULES = ("format", "version", "engine", "sets", "checks", "examples")
_ALWAYS_TOLD = ("title", "players.min", "players.max")


def game_values(on_show: OnShow, book: "Rulebook | None") -> dict[str, str]:
    """Those that a part or the rulebook prints, and the rules that an engine plays by."""
    game = on_show.composed.game
    values = dict(flat({key: value for key, value in game.tree.items() if key not in _NOT_RULES}))
    sources = {tidy_path(key): value for key, value in values.items()}
    places = cache(lambda: [(followed(quotes, sources), wording) for quotes, wording in _places(on_show, book)])
    views = [each for each in cast(Scope, game.scope).layers if isinstance(each, TreeView)]
    rules = game.tree.get("rules")
    played = {tidy_path(f"rules.{key}") for key in rules.modelled} if isinstance(rules, Map) else set()

    def told() -> Iterator[tuple[str, str]]:
        for key, value in values.items():
            if key in _ALWAYS_TOLD or is_quoted(key, played):
                yield short(key), short(_filled(value, game))
                continue
            if not any(view.has_given(key) for view in views):  # Such as in a branch that is never reached.
                continue
            quoting = [wording for quotes, wording in places() if is_quoted(key, quotes)]
            if quoting and (text := _filled(value, game)) and any(wording.has(text) for wording in quoting):
                yield short(key), short(text)

    return dict(islice(told(), limits.RECORDED_VALUES))


def _filled(value: str, game: Game) -> str:
    """A template as it was typed would give away its conditions."""
    if not is_template(value):
        return value
    with suppress(Problem), speaking(game.language):
        return fill(value, game.scope) if isinstance(value, Scalar) else ""
    return ""


def _places(on_show: OnShow, book: "Rulebook | None") -> Iterator[tuple[set[str], ShownWords]]:
    """Each set and the rulebook, with the names that it quotes and the words that it prints."""
    game = on_show.composed.game
    for item_set in game.sets.values():
        faces = [face for item in item_set.items for face in on_show.faces.get(item, ())]
        quotes = quotes_on(faces)
        written = item_set.tree.get("items")
        for row in [*(written if isinstance(written, Seq) else ()), item_set.tree.get("defaults")]:
            if isinstance(row, Map) and (own := _templates(row)):
                quotes |= followed(quotes & own.keys(), own)
        yield quotes, ShownWords.on(faces, on_show.markup)
    if book and (source := rulebook_file(game)):
        yield quotes_in(read_text(source)), ShownWords(_texts((book.title, book.blocks)), on_show.markup)


def _templates(row: Mapping[str, object]) -> dict[str, str]:
    return {field_name(key): value for key, value in row.items() if isinstance(value, str) and is_template(value)}


def _texts(piece: object) -> Iterator[str]:
    """Of a rulebook's blocks, however they nest."""
    from generator.rulebook.document import Miniature, Span

    if isinstance(piece, Span):
        yield piece.text
    elif isinstance(piece, tuple):
        for each in piece:
            yield from _texts(each)
    elif is_dataclass(piece) and not isinstance(piece, Miniature):
        yield from _texts(tuple(getattr(piece, field.name) for field in fields(piece)))
