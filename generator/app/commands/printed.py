"""`printed`: record the last build or reprint as the kit on the table."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from generator.base import limits
from generator.base.diagnostics import Place, Problem, Report
from generator.base.files.folder import read_bytes, shown
from generator.base.files.json_file import MANIFEST, as_json
from generator.base.files.links import refuse_links_out
from generator.base.files.origins import origin_of
from generator.base.files.ownership import OwnFiles
from generator.base.files.writer import write_files
from generator.content.ready.bare import pdf_of
from generator.kit.folders import game_folder
from generator.kit.reprint.kept_version import version_file
from generator.kit.reprint.kit_options import as_typed
from generator.kit.reprint.record import REPRINT, Printed, Record, read_record
from generator.kit.reprint.record_path import record_path
from generator.kit.reprint.snapshots import first_placements, snapshots

BUILD = "build"


class Printout(NamedTuple):
    """A build or a reprint, with the kit that it leaves on the table."""

    kind: str
    folder: Path
    manifest: dict[str, Any]
    record: Record
    written: int


def record_printed(game: Path, output: Path, language: str | None = None, kind: str | None = None) -> Printout:
    """`kind` says whether the build or the reprint was printed. Otherwise it is the later, unless in doubt."""
    folder = game_folder(output, game, language)
    places = {BUILD: folder, REPRINT: folder / REPRINT}
    for place in places.values():
        refuse_links_out(place / MANIFEST, output)
    found = [
        _read(name, place) for name, place in places.items() if kind in (None, name) and (place / MANIFEST).is_file()
    ]
    if not found:
        hint = f"Run `cheesepress {kind or BUILD}` first, and give both commands the same -o and --language."
        raise Problem("not-built", None, f"There is no {kind or BUILD} of {game.name} in {output}.", hint)
    taken = found[0] if len(found) == 1 else _choose(*found, game=game, language=language)
    _check_origin(taken, game, language, is_vouched_for=kind is not None)
    taken.record.pictures = _pictures(taken.record, game, taken.folder, taken.manifest, language)
    path = record_path(game, language)
    written = as_json(taken.record.as_written())
    write_files(path.parent, {path.name: written, **version_file(taken.folder, path, written)}, chosen=path.parent)
    return taken


def _read(kind: str, folder: Path) -> Printout:
    path = folder / MANIFEST
    try:
        manifest = json.loads(read_bytes(path))
        listed = manifest.get("kit") or manifest | manifest["print"] | {"options": as_typed(manifest["print"])}
        return Printout(kind, folder, manifest, Record.model_validate(listed), path.stat().st_mtime_ns)
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        hint = f"Run `cheesepress {kind}` again."
        raise Problem("bad-record", Place(shown(path.resolve())), "This manifest is damaged.", hint) from error


def _choose(build: Printout, reprint: Printout, *, game: Path, language: str | None) -> Printout:
    """A build that follows a reprint may have been made only to look at."""
    if reprint.written >= build.written:
        return reprint
    try:
        earlier, recorded = read_record(game, language), record_path(game, language).stat().st_mtime_ns
    except Problem:
        return build
    if reprint.record.has_same_parts(earlier):
        return reprint if recorded > build.written else build
    if recorded > reprint.written or reprint.record.has_same_parts(build.record):
        return build
    message = "Which did you print: the last reprint, or the build that came after it? They differ."
    hint = "Nothing was recorded. Run this again with `--from reprint` or `--from build`."
    raise Problem("which-kit", Place(shown(build.folder)), message, hint)


def _check_origin(taken: Printout, game: Path, language: str | None, is_vouched_for: bool) -> None:
    """Two folders of one name build to the same place. A game may also have been edited since its own kit was built."""
    origin, place = origin_of(taken.folder), Place(shown(taken.folder))
    if origin == game or _is_made_by(game, taken.record, language):
        return
    if origin and (origin.is_dir() or pdf_of(origin)):
        message = f"This kit was built from {shown(origin)}, and not from {shown(game)}, so nothing was recorded."
        hint = "Folders of one name build to the same place. Build this one again, or give each its own -o."
        raise Problem("other-game", place, message, hint)
    if not is_vouched_for:
        message = f"This kit differs from {shown(game)} as it is now, and we can't tell which folder it was built from."
        hint = f"Nothing was recorded. If it is the kit on your table, run this again with `--from {taken.kind}`."
        raise Problem("unknown-origin", place, message, hint)


def _is_made_by(game: Path, record: Record, language: str | None) -> bool:
    from generator.kit.composing import compose_game
    from generator.kit.manifest import rules_hash
    from generator.kit.reprint.comparing import compare
    from generator.printing.sheets.options import PrintOptions

    options = PrintOptions(players=record.players, backs=record.backs, language=language)
    with suppress(Problem):
        if composed := compose_game(game, (), Report(), options):
            found = compare(record.components, composed.chosen(options), options)
            return not (found.wanted or found.spare) and rules_hash(composed.game) == record.rules_hash
    return False


def _pictures(record: Record, game: Path, kit: Path, manifest: dict[str, Any], language: str | None) -> dict[str, str]:
    """Of the parts in this kit, and of those kept from before. They are a nicety, so a missing sheet is no error."""
    pictures: dict[str, str] = {}
    with suppress(Problem):
        pictures = read_record(game, language).pictures or {}
    own = OwnFiles(kit)
    with suppress(Problem, ValueError, LookupError, TypeError, ArithmeticError):
        fronts = {each["id"]: Printed(**each).front_hash for each in manifest["components"]}
        sheets = {name for name in own.listed if name.endswith(".pdf") and own.has(name)}
        wanted = {
            fronts[name]: placed
            for name, placed in first_placements(manifest["placements"]).items()
            if fronts[name] not in pictures and placed["file"] in sheets
        }
        pictures = snapshots(wanted, lambda name: read_bytes(kit / name)) | pictures
    on_the_table, room = {each.front_hash for each in record.components}, limits.RECORDED_PICTURE_BYTES
    kept = {name: each for name, each in pictures.items() if name in on_the_table and (room := room - len(each)) >= 0}
    return dict(sorted(kept.items()))
