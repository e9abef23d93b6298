"""The files that may name a column or a set, and carrying a set's new name into them."""

import re
from collections.abc import Callable
from pathlib import Path

from generator.app.web.edit.cards import naming
from generator.app.web.edit.draft import Draft
from generator.content.read.tables import TEXT_TABLES
from generator.content.tree import Map, Seq, Tree


def translations(draft: Draft) -> list[Path]:
    folder = draft.reading.folder / "languages"
    return [path for path in draft.reading.files if path.parent == folder and path.suffix in (".yaml", ".yml")]


def rulebooks(draft: Draft) -> list[Path]:
    return [path for path in draft.reading.files if re.fullmatch(r"rulebook.*\.md", path.name, re.IGNORECASE)]


def game_files(draft: Draft) -> list[Path]:
    """game.yaml, and those that it includes."""

    def files(tree: Tree, depth: int) -> set[str]:
        inside = tree.values() if isinstance(tree, Map) else tree if isinstance(tree, Seq) else ()
        return {tree.place.file}.union(*(files(each, depth - 1) for each in inside if depth))

    paths = {Path(file).absolute() for file in files(draft.reading.tree, 2)}
    return sorted(paths.intersection(draft.reading.files))


def layout_files(draft: Draft) -> list[Path]:
    return [
        path for path in draft.reading.files if re.fullmatch(r"layouts/.*\.ya?ml", draft.reading.name_of(path).lower())
    ]


def rewrite(draft: Draft, files: list[Path], change: Callable[[str], str]) -> list[Path]:
    """Gives those that it changed."""
    changed = {file: new for file in files if (new := change(draft.text(file))) != draft.text(file)}
    for file, text in changed.items():
        draft.write(file, text)
    return list(changed)


def rulebook_names(draft: Draft, rename: Callable[[str], str]) -> bool:
    return any(rename(draft.text(file)) != draft.text(file) for file in rulebooks(draft))


def follow_set(draft: Draft, old: str, new: str) -> None:
    def in_game(path: naming.Path, text: str, is_key: bool) -> str:
        text = naming.set_in_formula(text, old, new)
        if is_key:
            return new if path == ("sets",) and text.strip("'\"") == old else text
        match path:
            case ("checks", _, "set", *_) | ("players", "each") | ("sets", _, "holds" | "for_each" | "combine", *_):
                return new if text == old else text
            case ("play", group, _, *_) if group not in ("steps", "verbs", "formulas", "ending", "needs", "winner"):
                return naming.as_word(text, old, new)
            case ("examples", *_) | ("play", *_):
                return re.sub(rf"(?<![\w/-]){re.escape(old)}/(?=\w)", f"{new}/", text)
        return text

    rewrite(draft, [*game_files(draft), *translations(draft)], lambda text: naming.in_yaml(text, in_game))
    rewrite(draft, layout_files(draft), lambda text: naming.set_in_formula(text, old, new))
    # Tables are left to `proof.py`, since each may have an encoding of its own.
    texts = [path for path in draft.reading.files if path.suffix.lower() not in TEXT_TABLES]
    quoting = [path for path in texts if b"{" in draft.reading.files[path]]
    rewrite(draft, quoting, lambda text: naming.set_in_quotes(text, old, new))
