"""Which languages a game has, and their files."""

import re
from collections.abc import Collection
from locale import locale_alias
from pathlib import Path

from generator.base.files.folder import RULEBOOK, Folder, read_text
from generator.base.language.codes import language_code
from generator.content.game import Game
from generator.content.names import field_name

_FILE = re.compile(r"([^/]+)\.ya?ml", re.IGNORECASE)
_RULEBOOK = re.compile(r"rulebook\.([\w-]+)\.md", re.IGNORECASE)
_COLUMN = re.compile(r"(.+?)_([a-z]{2}(?:_[a-z]{2}|_[a-z]{4})?)")


def _find(folder: Folder, pattern: str, code: str) -> Path | None:
    return folder.find(pattern.format(code)) or folder.find(pattern.format(code.replace("-", "_")))


def language_file(folder: Folder, code: str) -> Path | None:
    return _find(folder, "languages/{}.yaml", code) or _find(folder, "languages/{}.yml", code)


def translated_rulebook(folder: Folder, code: str) -> Path | None:
    return _find(folder, "rulebook.{}.md", code)


def rulebook_file(game: Game) -> Path | None:
    """The translation's own, or else the one that the game was written with."""
    own = translated_rulebook(game.folder, game.language.code) if game.language.source else None
    return own or game.folder.find(RULEBOOK)


def has_untranslated_rulebook(game: Game) -> bool:
    """A mere copy is no translation."""
    own, original = rulebook_file(game), game.folder.find(RULEBOOK)
    return bool(game.language.source and own and original and read_text(own).split() == read_text(original).split())


def column_ending(code: str) -> str:
    return "_" + code.lower().replace("-", "_")


def column_language(name: str, fields: Collection[str]) -> str | None:
    """de for the field text_de, if there is a field text."""
    found = _COLUMN.fullmatch(name)
    if not found or not (found[1] in fields or field_name(found[1]) in fields):
        return None
    is_known = any(each[:3] in (found[2][:2], f"{found[2][:2]}_") for each in locale_alias)
    return language_code(found[2]) if is_known else None


def languages_with_files(game: Game) -> list[str]:
    """A file that the game includes is part of the game, and no translation."""
    files = game.folder.files("languages").items()
    names = [found[1] for name, path in files if (found := _FILE.fullmatch(name)) and not game.folder.is_included(path)]
    return [code for code in dict.fromkeys(map(language_code, names)) if code and code != game.language.code]


def languages_begun(game: Game) -> list[str]:
    """Those that have only a rulebook, or columns that nothing else reads."""
    names = [found[1] for path in sorted(game.folder.root.iterdir()) if (found := _RULEBOOK.fullmatch(path.name))]
    codes = [code for code in map(language_code, names) if code and len(code.partition("-")[0]) == 2]
    for each in game.sets.values():
        unread = sorted(each.field_names - each.fields_read)
        codes += filter(None, (column_language(name, each.field_names) for name in unread))
    return [code for code in dict.fromkeys(codes) if code not in (game.language.code, *languages_with_files(game))]
