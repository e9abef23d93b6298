"""manifest.json: what is where."""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from generator.base.files.folder import read_text
from generator.content.game import Game
from generator.content.translation.languages import rulebook_file
from generator.graphics.drawing.nodes import digest_of
from generator.kit.on_show.parts import OnShow
from generator.kit.reprint.looks import Looks, back_of
from generator.printing.pieces.parts import HASH_VERSION, Component
from generator.printing.sheets.impose import Document
from generator.printing.sheets.options import PrintOptions


@lru_cache(maxsize=256)
def _mm(numbers: tuple[float, ...]) -> tuple[float, ...]:
    return tuple([int(each) if (each := round(float(number), 3)).is_integer() else each for number in numbers])


def component_entries(
    wanted: Sequence[tuple[Component, int]], options: PrintOptions, on_show: OnShow
) -> list[dict[str, Any]]:
    entries, looks = [], Looks()
    for (component, copies), fields in zip(wanted, on_show.fields_of([each for each, _ in wanted]), strict=True):
        look = looks.of(component, options.ink)
        entry = {
            "id": component.id,
            "name": on_show.name(component),
            "kind": component.part.kind,
            "copies": copies,
            "size_mm": _mm(component.size),
            "hash": component.hash,
            "front_hash": component.front_hash,
            "ink": options.ink,
            "look": None if look.whole == component.hash else look.whole,
            "front_look": None if look.front == component.front_hash else look.front,
            "back": back_of(component, options.backs),
            "fields": fields,
        }
        entries.append({key: value for key, value in entry.items() if value is not None})
    return entries


def rules_hash(game: Game) -> str | None:
    """Of the rulebook's source and the game's own figures, which it quotes. None with no rulebook."""
    source = rulebook_file(game)
    figures = {key: value for key, value in game.tree.items() if key not in ("sets", "checks", "version")}
    return digest_of(json.dumps([read_text(source).split(), figures], sort_keys=True)) if source else None


def placement_entries(documents: Sequence[Document], options: PrintOptions) -> list[dict[str, Any]]:
    placements = []
    for document in documents:
        for number, page in enumerate(document.pages, 1):
            on_page = options.for_printer(page.is_reverse)
            placements += [
                {
                    "id": component.id,
                    "side": side,
                    "file": document.name,
                    "page": number,
                    "box_mm": _mm(on_page.box(box)),
                    "turn": turn,
                }
                for component, side, box, turn, _ in page.placements
            ]
    return placements


def manifest(
    on_show: OnShow,
    options: PrintOptions,
    wanted: Sequence[tuple[Component, int]],
    documents: Sequence[Document],
    files: Iterable[str],
    values: dict[str, str],
) -> dict[str, Any]:
    game = on_show.composed.game
    return {
        "format": 1,
        "game": game.name,
        "version": game.spec.version,
        **({} if game.language.code == "en" else {"language": game.language.code}),
        "hash_version": HASH_VERSION,
        "rules_hash": None if options.only else rules_hash(game),
        "print": {
            "paper_mm": _mm(options.paper),
            "margin_mm": _mm(options.margin),
            "ink": options.ink,
            "backs": options.backs,
            "flip": options.flip,
            "back_offset_mm": _mm(options.back_offset),
            "bleed_mm": _mm((options.bleed,))[0],
            "marks": options.marks,
            "gap_mm": _mm(options.spacing),
            "scale_percent": _mm(options.scale),
            "players": options.players,
        },
        "files": list(files),
        "components": component_entries(wanted, options, on_show),
        "placements": placement_entries(documents, options),
        "values": values,
    }
