"""The files that may name a column, a set or a card, and carrying a new name into them."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from generator.app.web.edit.cards import naming
from generator.app.web.edit.draft import Draft
from generator.base.diagnostics import Problem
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
    _follow_parts(draft, lambda id: re.sub(rf"^{re.escape(old)}/", f"{new}/", id))
    # Tables are left to `proof.py`, since each may have an encoding of its own.
    texts = [path for path in draft.reading.files if path.suffix.lower() not in TEXT_TABLES]
    quoting = [path for path in texts if b"{" in draft.reading.files[path]]
    rewrite(draft, quoting, lambda text: naming.set_in_quotes(text, old, new))


def follow_ids(draft: Draft, ids: Mapping[str, str]) -> None:
    """Into the layouts and rulebooks that show these cards. `ids` gives the new one for each old one."""

    def in_quote(quote: str) -> str:
        return re.sub(r"""(?<=["'])[\w./-]+(?=["'])""", lambda found: ids.get(found[0], found[0]), quote)

    _follow_parts(draft, lambda id: ids.get(id, id))
    _rewrite_readable(draft, rulebooks(draft), lambda text: naming.each_quote(text, in_quote))


def _follow_parts(draft: Draft, change: Callable[[str], str]) -> None:
    def in_layout(path: naming.Path, text: str, is_key: bool) -> str:
        return change(text) if path[-1:] == ("part",) and not is_key else text

    showing = [file for file in layout_files(draft) if b"part" in draft.reading.files[file]]
    _rewrite_readable(draft, showing, lambda text: naming.in_yaml(text, in_layout))


def _rewrite_readable(draft: Draft, files: list[Path], change: Callable[[str], str]) -> None:
    """A fault in another file is no reason to refuse a card its new name."""
    for file in files:
        with suppress(Problem):
            rewrite(draft, [file], change)
