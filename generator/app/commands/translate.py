"""`translate`: write a language's file, ready to fill in, or add what it lacks."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from generator.base.diagnostics import Place, Problem, Report
from generator.base.files.folder import RULEBOOK, Folder, read_bytes, read_text, shown
from generator.base.files.replacing import Replacement, replace_designers_files
from generator.base.language.phrasebook import PHRASES, Gap, catalogue, our_sentences, speaking
from generator.base.resources import is_installed
from generator.content.editing.spans import line_end
from generator.content.editing.text_file import TextFile, with_plain_line_ends
from generator.content.editing.translation_blanks import with_blanks
from generator.content.editing.translation_originals import with_new_keys, with_originals, without_originals
from generator.content.editing.yaml_entries import with_last_line_ended
from generator.content.names import slug
from generator.content.quoting.bilingual import for_players
from generator.content.read.yaml_file import parse_yaml
from generator.content.translation.languages import language_file, translated_rulebook
from generator.content.translation.originals import BARE_HEADING, FilePath, Original, entries_of, lines_of
from generator.content.translation.review import STALE, Review
from generator.content.tree import Map, Tree
from generator.kit.composing import compose_loaded
from generator.kit.rulebook import check_rulebook
from generator.kit.translations import game_gaps
from generator.play.loading import Loaded, load, translated
from generator.printing.sheets.options import PrintOptions

_ABOUT_ORIGINALS = "Keep whatever is in braces, and leave the originals as they are: they show when the game changes."
_HEADING = """\
# The game in the language '{code}'. Write each translation between its quotes, and build with --language {code}.
# {about_originals}
# A blank prints the original, with a warning. Where a text stays the same, give it again.
"""


class Begun(NamedTuple):
    file: Path
    has_changed: bool
    blanks: int
    rulebook: Path | None
    """A copy of the rulebook, if one was made."""
    stale: int
    """How many translations are marked to be looked at again."""


def translate(folder: Path, code: str, report: Report) -> Begun | None:
    if is_installed(folder):
        hint = f"Make a copy of your own first: `cheesepress new FOLDER --from {folder.name}`."
        raise Problem(
            "cannot-write", None, f"{folder.name} is installed with cheesepress, so it can't be changed.", hint
        )
    if not Folder(folder).find("game.yaml"):
        hint = "Make a game of it first: `cheesepress new FOLDER --from` takes pictures or a PDF."
        raise Problem("missing-file", None, f"{folder.name} has no game.yaml, so it has no words to translate.", hint)
    if (loaded := _drawn(folder, code, report)) is None:
        return None
    game, review = loaded.game, loaded.review
    gaps = sorted(game_gaps(game.language), key=partial(_order, list(game.sets)))
    if not (game.language.is_english or catalogue(code)):
        gaps += [Gap((PHRASES, text), text) for text in our_sentences() if text not in game.language.phrases]
    path = language_file(game.folder, code) or game.folder.root / "languages" / f"{code}.yaml"
    if game.folder.is_included(path):
        message = "The game includes this file, so it can't be a translation too."
        raise Problem("cannot-write", Place(shown(path)), message, "Rename it, here and under `include`.")
    heading = _HEADING.format(code=code, about_originals=_ABOUT_ORIGINALS)
    saved = read_bytes(path) if path.exists() else None
    file = TextFile(shown(path), heading) if saved is None else TextFile.read(shown(path), saved)
    before = with_last_line_ended(with_plain_line_ends(file.text))
    after = _brought_up_to_date(before, gaps, review, shown(path))
    has_changed = saved is None or after.rstrip() != before.rstrip()
    file = file._replace(text=after.replace("\n", line_end(file.text)))
    files = [Replacement(path, saved, _encoded(file, report))] if has_changed else []
    book, copy = game.folder.find(RULEBOOK), None
    if book and game.language.source and not translated_rulebook(game.folder, code):
        files.append(Replacement(copy := game.folder.root / f"rulebook.{code}.md", None, read_text(book).encode()))
    replace_designers_files(game.folder.root, files)
    return Begun(path, has_changed, len(gaps), copy, len(review.stale()) if review else 0)


def _brought_up_to_date(text: str, gaps: Sequence[Gap], review: Review | None, file: str) -> str:
    originals = review.up_to_date() if review else {}
    if review:
        # Of a bare comment, only the lines that are the original go.
        gone = {
            path: review.recorded[path] if each.change else each
            for path, each in originals.items()
            if path in review.recorded
        }
        bare = without_originals(text, gone)
        _require_nothing_lost(text, bare, file)
        text = with_new_keys(bare, review.new_keys)
        texts = zip(entries_of(bare), entries_of(text), strict=True)
        originals = {new.value.path: originals[old.value.path] for old, new in texts if old.value.path in originals}
    after = re.sub(f"(?m)^# {BARE_HEADING}.*", f"# {_ABOUT_ORIGINALS}", with_blanks(text, gaps))
    wanted = {_spelt(gap.path): Original(lines_of(gap.text)) for gap in gaps}
    for entry in entries_of(after):
        if not entry.value.text.strip() and (original := wanted.get(_spelt(entry.value.path))):
            originals[entry.value.path] = original
    after = with_originals(after, originals)
    _require_nothing_lost(text, after, file)
    return after


def _spelt(path: FilePath) -> tuple[str, ...]:
    """The game and the file may each spell a key in their own way. A list counts from 1."""
    return tuple(str(step + 1) if isinstance(step, int) else slug(step) or step for step in path)


def _encoded(file: TextFile, report: Report) -> bytes:
    try:
        return file.data()
    except Problem:
        message = f"This file was in {file.codec}, which can't hold the game's texts, so it has been saved as UTF-8."
        report.note("not-unicode", Place(file.name), message, "Look over its accents, and keep it as UTF-8.")
        return file.text.encode()


def _order(sets: list[str], gap: Gap) -> tuple[object, ...]:
    """The game's own texts, each set as it was written, and then the phrases."""
    first, place = gap.path[0], gap.place or Place("~")
    in_set = (sets.index(gap.path[1]), gap.path[2] != "title", gap.path[2]) if first == "sets" else ()
    return first == PHRASES, first == "sets", first != "title", in_set, place.file, place.line or 0


def _drawn(folder: Path, code: str, report: Report) -> Loaded | None:
    """Only drawing tells which texts are printed. Faults in the drawing are left to `check`."""
    found = Report()
    loaded = load(folder, (), found)
    if loaded and not found.has_errors and code != loaded.game.language.code:
        loaded = translated(loaded, (), code, found)
    if loaded is None or any(each.severity == "error" and each.code != STALE for each in found):
        report.extend(found)
        return None
    check_rulebook(compose_loaded(loaded, Report()), PrintOptions(), Report())
    with speaking(loaded.game.language):  # Names are on the page of changes, even if they are on no part.
        for item in (item for each in loaded.game.sets.values() for item in each.items if item.copies):
            for_players(name if isinstance(name := item.fields.get("name"), str) else "")
    for words in loaded.phrases:
        loaded.game.language.heading(words)
    return loaded


def _require_nothing_lost(before: str, after: str, file: str) -> None:
    def holds(new: Tree | None, old: Tree | None) -> bool:
        if isinstance(old, Map):
            return isinstance(new, Map) and all(holds(new.get(key), value) for key, value in old.items())
        if isinstance(old, list):
            return isinstance(new, list) and len(new) == len(old) and all(map(holds, new, old))
        return old is None or new == old

    found, is_whole = Report(), False
    with found.catching():
        is_whole = holds(parse_yaml(after, file, found), parse_yaml(before, file, Report()))
    if found.has_errors or not is_whole:
        message = "We can't add to this file without changing what it says, so it is left as it was."
        raise Problem("cannot-write", Place(file), message, "Write it without --- lines or & and * references.")
