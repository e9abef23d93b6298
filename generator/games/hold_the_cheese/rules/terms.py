"""Our sentences call the parts by their usual names, which a designer may change."""

import re

from generator.plugin import Game, Say


def by_printed_names(game: Game) -> Say:
    """The game's `say`. Another language's sentences are left to its translator."""
    injuries = [item.name for item in game.sets["starting-deck"].items if item.fields.get("injury") == "true"]
    whistles = [item.name for item in game.sets["whistle"].items] if "whistle" in game.sets else []
    injury, whistle = next(iter(injuries), "Injury"), next(iter(whistles), "Whistle")
    article = "an" if injury[:1].lower() in "aeiou" else "a"
    names = {"an Injury": f"{article} {injury}", "Injury": injury, "Spare Injuries": f"The spare {injury} cards"}
    names = (names if injury != "Injury" else {}) | {"Whistle": whistle}

    def say(sentence: str, /, **blanks: object) -> str:
        said = game.say(sentence, **blanks)
        return re.sub("|".join(names), lambda usual: names[usual[0]] if usual[0] in sentence else usual[0], said)

    return say if game.language.is_english else game.say
