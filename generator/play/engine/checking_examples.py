"""What is wrong with a game's worked examples, for `check` and for the rulebook."""

from collections.abc import Collection
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from generator.base.diagnostics import Report
from generator.content.game import Game
from generator.content.quoting.bilingual import Bilingual, for_players
from generator.content.tree import Map, Seq
from generator.play.loading import Loaded

if TYPE_CHECKING:
    from generator.play.engine.examples import PlayedExample


def checked_examples(
    loaded: Loaded, report: Report, to_print: Collection[str] = ()
) -> dict[str, "PlayedExample[Any, Any]"]:
    """Every example by id, with a warning for each that stops early or no longer ends as written.

    One that is `to_print` must not stop early.
    """
    played: dict[str, PlayedExample[Any, Any]] = {}
    for number, example in enumerate(loaded.examples):
        if example.id in played:
            place = loaded.game.place("examples", number, "id")
            report.error("duplicate-id", place, f"Two examples have the id '{example.id}'.", "Change one.")
        played[example.id] = _retitled(example, loaded.game, number) if loaded.original else example
        if example.stopped:
            tell = report.error if example.id in to_print else report.warning
            tell(
                "example-illegal",
                loaded.game.place("examples", number, *example.stopped.path),
                f"The example '{example.id}' stops early. {example.stopped.message}",
                "If you changed the rules on purpose, change the example to suit them.",
            )
        for surprise in example.surprises:
            report.warning(
                "example-differs",
                loaded.game.place("examples", number, *surprise.path),
                f"The example '{example.id}' no longer ends as written. {surprise.message}",
                "The rulebook shows what happens now. If that is what you want, change `expect` to match.",
            )
    return played


def _retitled(example: "PlayedExample[Any, Any]", game: Game, number: int) -> "PlayedExample[Any, Any]":
    """The engine read the game as it was written."""
    written = game.tree.get("examples")
    entry = written[number] if isinstance(written, Seq) and number < len(written) else None
    title = entry.get("title") if isinstance(entry, Map) else None
    return replace(example, title=for_players(title)) if isinstance(title, Bilingual) else example
