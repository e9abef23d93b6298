"""The text of a new game.yaml."""

import json
import re
from collections.abc import Iterable

from generator.content.ready.bare import title_from


def quoted(text: str) -> str:
    """As a YAML value. JSON's quotes are YAML's too."""
    is_plain = re.fullmatch(r"[A-Za-z][\w./-]*( [\w./-]+)*", text) and text.lower() not in ("null", "true", "false")
    return text if is_plain else json.dumps(text, ensure_ascii=False)


def game_file(title: str, sets: Iterable[tuple[str, Iterable[str]]]) -> bytes:
    """Each set is a name and its lines."""
    title = title_from(re.sub(r"[_-]", " ", title))
    lines = [
        "# yaml-language-server: $schema=.schemas/game.json",
        "# Change anything here, save, and run `cheesepress build` again. A line that starts with # is only a comment.",
        "format: 1",
        f"title: {quoted(title[0].upper() + title[1:])}",
        'version: "0.1"   # printed on the edge of each sheet, so that you can tell prints apart',
        "",
        "sets:",
    ]
    for name, own in sets:
        lines += [f"  {quoted(name)}:", *(f"    {line}" for line in own)]
    return "\n".join([*lines, ""]).encode(errors="replace")
