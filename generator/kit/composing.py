"""A folder to drawn parts, with every check that needs no play."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

from generator.base.diagnostics import Diagnostic, Place, Problem, Report, Unusable, choices, listing, located
from generator.base.files.cache import PictureCache
from generator.base.language.phrasebook import speaking
from generator.base.records import record
from generator.content.game import Game
from generator.graphics.pictures.photo_files import reading_photos
from generator.kit.translations import require_language
from generator.layout.artwork import Artwork
from generator.layout.fonts_and_art import Studio
from generator.layout.tracing import Cause
from generator.play.loading import Loaded, load, translated
from generator.printing.pieces.compose import compose
from generator.printing.pieces.kept_faces import KeptFaces
from generator.printing.pieces.parts import Component, Part, look
from generator.printing.sheets.options import PrintOptions


class Progress(Protocol):
    def __call__(self, stage: str, done: int, total: int) -> None: ...


def quietly(stage: str, done: int, total: int) -> None:
    """Shows no progress."""


@record
class Composed:
    loaded: Loaded
    studio: Studio
    parts: list[Part]
    """Of the whole game, whatever the print options leave out."""
    components: list[Component]
    causes: dict[Diagnostic, Cause]
    """The items and fields that each message about a face comes from."""
    artwork: Artwork | None = None

    @property
    def game(self) -> Game:
        return self.loaded.game

    def chosen(self, options: PrintOptions) -> list[Component]:
        """What --players and --only keep."""
        for name in options.only:
            if name not in self.game.sets:
                raise Unusable(
                    "unknown-set",
                    options.place("only"),
                    f"{self.game.title} has no set '{name}'.",
                    choices(name, self.game.sets),
                )
        return [
            component
            for component in self.components
            if component.part.item.min_players <= (options.players or component.part.item.min_players)
            and (not options.only or component.part.item_set.name in options.only)
        ]


def load_in(language: str | None, folder: Path, settings: Iterable[str], report: Report) -> Loaded | None:
    settings = tuple(settings)
    loaded = load(folder, settings, report)
    if loaded and language and language != loaded.game.language.code:
        if report.has_errors:
            return None
        require_language(loaded.game, language)
        return translated(loaded, settings, language, report)
    return loaded


def compose_game(
    folder: Path,
    settings: Iterable[str],
    report: Report,
    options: PrintOptions | None = None,
    progress: Progress = quietly,
    kept: KeptFaces | None = None,
) -> Composed | None:
    """Draws what it can even after errors, to find the rest of them. Raises a Problem where it can't go on."""
    loaded = load_in(options.language if options else None, folder, settings, report)
    return compose_loaded(loaded, report, options, progress, kept) if loaded else None


def compose_loaded(
    loaded: Loaded,
    report: Report,
    options: PrintOptions | None = None,
    progress: Progress = quietly,
    kept: KeptFaces | None = None,
) -> Composed:
    game, engine, players = loaded.game, loaded.engine, options.players if options else None
    if options and players:
        with _blamed_on(options.place("players")):
            game.require_players(players)
    artwork = None if game.spec.engine and (engine is None or loaded.setup is None) else Artwork()
    if engine and engine.artwork and artwork:
        artwork = None
        with report.catching(game.place("engine")):
            artwork = engine.artwork(game, loaded.setup)
    total = sum(len(each.items) for each in game.sets.values())
    done = iter(range(1, total + 1))
    with located(game.place()), speaking(game.language), reading_photos(PictureCache()) as photos:
        made = compose(
            game,
            report,
            artwork,
            engine.fields if engine else (),
            players,
            lambda: progress("Drawing", next(done), total),
            photos,
            kept,
        )
    made.studio.pictures.report_to(report)
    shuffled = engine.shuffled if engine else ()
    for names in map(set, shuffled(loaded.setup) if callable(shuffled) else shuffled):
        _check_shuffled([part for part in made.parts if names & {part.item_set.name, part.item.id}], report)
    if engine and engine.check_parts and not report.has_errors:
        from generator.rulebook.figures import Easel

        engine.check_parts(game, loaded.setup, Easel(made.studio, made.parts), report)
    return Composed(loaded, made.studio, made.parts, made.components, made.causes, artwork)


@contextmanager
def _blamed_on(place: Place) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        problem.place = place
        raise


def _check_shuffled(parts: list[Part], report: Report) -> None:
    """Cards that are shuffled together must not be told apart from behind."""
    backs = [part.back and look(part.back.drawing, part.back.size) for part in parts]
    for key, values in (("size", [part.front.size for part in parts]), ("back", backs)):
        usual = Counter[object](values).most_common(1)[0][0] if parts else None
        odd = [part for part, value in zip(parts, values, strict=True) if value != usual]
        by_place: dict[Place, list[str]] = {}
        for part in odd:
            place = part.item.place(key) if key == "back" and key in part.item.fields else part.item_set.place(key)
            by_place.setdefault(place, []).append(part.item.id)
        for place, ids in by_place.items():
            message = f"{listing(ids, most=3)}: the {key} differs from that of the cards shuffled with it."
            report.error(
                f"{key}s-differ", place, message, f"Give them all one {key}, with nothing on it that tells them apart."
            )
        if odd:
            return
