"""What one seat of a sitting is shown, with or without the engine's own scenes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from typing import Any

from generator.base.language.phrasebook import Language
from generator.play.engine.scenes import CardRow, Move, Scene, Scenes
from generator.play.loading import Loaded
from generator.play.playing import play_of
from generator.play.sitting import BEGIN, Sitting

_MOST_OF_A_VIEW = 2000  # In characters.
_DEEPEST = 4


def seat_names(loaded: Loaded, scenes: Scenes | None, own: Sequence[str]) -> list[str]:
    """`own` has a person's name, or nothing, for each seat."""
    given, say = scenes.names if scenes else (), loaded.game.language.say
    usual = [given[seat] if seat < len(given) else say("Player {number}", number=seat + 1) for seat in range(len(own))]
    return [name or other for name, other in zip(own, usual, strict=True)]


def scene_for(loaded: Loaded, scenes: Scenes | None, sitting: Sitting, seat: int) -> Scene:
    """It has a prompt and moves just when this seat has something to decide."""
    say, actions = loaded.game.language.say, sitting.actions(seat)
    if scenes:
        draw = scenes.with_names(sitting.names) if scenes.with_names else scenes.scene
        scene = draw(*sitting.seen_by(seat), seat)
    else:
        scene = _plain_scene(loaded, sitting, seat)
    if not actions:
        return replace(scene, prompt="", moves=())
    if sitting.looking:
        return replace(scene, prompt=say("This is the deal."), moves=[Move(say("Begin"), (BEGIN,))], scores=())
    moves = scene.moves or [Move(each[:1].upper() + each[1:], (each,)) for each in actions]
    return replace(scene, prompt=scene.prompt or say("Choose your move."), moves=moves)


def _plain_scene(loaded: Loaded, sitting: Sitting, seat: int) -> Scene:
    """A rival's action may name a hidden card, and so may `tell`, so they wait for the end. A view is safe."""
    language, tell = loaded.game.language, play_of(loaded).tell
    facts = "\n".join(_labelled(sitting.seen_by(seat).state.view(seat), language))[:_MOST_OF_A_VIEW]
    names = seat_names(loaded, None, sitting.names)
    names[seat] = language.say("You")
    account = [f"{names[each]}: {action}" for each, action in sitting.decisions if sitting.over or each == seat]
    if sitting.over and tell:
        account = [line.strip() for line in tell(loaded.setup, sitting.events) if line.strip()]
    return Scene(
        rows=[CardRow(language.say("What you can see"), note=facts, is_near=True)] * bool(facts), account=account
    )


def _labelled(view: Any, language: Language) -> Iterator[str]:
    parts = _named_parts(view)
    if parts is None and isinstance(view, tuple):
        parts = {str(number): each for number, each in enumerate(view, 1)}
    if parts is None:
        yield from [_in_words(view, language)] * (view is not None)
    for label, value in (parts or {}).items():
        yield f"{label[:1].upper()}{label[1:]}: {_in_words(value, language)}"


def _named_parts(value: Any) -> dict[str, Any] | None:
    if isinstance(value, Mapping):
        parts = dict(value)
    elif hasattr(value, "_asdict"):
        parts = value._asdict()
    elif is_dataclass(value):
        parts = {each.name: getattr(value, each.name) for each in fields(value) if each.repr}
    else:
        return None
    return {str(name).replace("_", " "): each for name, each in parts.items() if not str(name).startswith("_")}


def _in_words(value: Any, language: Language, depth: int = 0) -> str:
    if depth > _DEEPEST or str(value) == object.__repr__(value):
        return "…"
    if isinstance(value, bool):
        return language.say("yes") if value else language.say("no")
    if (parts := _named_parts(value)) is not None:
        words = [f"{name} {_in_words(each, language, depth + 1)}" for name, each in parts.items()]
    elif isinstance(value, list | tuple | set | frozenset):
        words = [_in_words(each, language, depth + 1) for each in value]
        words = words if isinstance(value, Sequence) else sorted(words)
    else:
        return language.say("blank") if value is None else str(value)
    text = ", ".join(words) or language.say("empty")
    return f"({text})" if depth and len(words) > 1 else text
