"""`printed`: record the last build as the kit on the table."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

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
from generator.kit.reprint.record import REPRINT, Printed, Record, read_record, record_path
from generator.kit.reprint.snapshots import first_placements, snapshots


def record_printed(game: Path, output: Path, report: Report, language: str | None = None) -> Record:
    """Records the last build or, if a reprint came after it, the kit as that leaves it."""
    manifests = [(folder := game_folder(output, game, language)) / MANIFEST, folder / REPRINT / MANIFEST]
    for path in manifests:
        refuse_links_out(path, output)
    if not (manifests := [path for path in manifests if path.is_file()]):
        hint = "Run `cheesepress build` first, and give both commands the same -o and --language."
        raise Problem("not-built", None, f"There is no build of {game.name} in {output}.", hint)
    latest = max(manifests, key=lambda path: path.stat().st_mtime_ns)
    try:
        manifest = json.loads(read_bytes(latest))
        record = Record.model_validate(manifest.get("kit") or manifest | manifest["print"])
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise Problem(
            "bad-record", Place(shown(latest.resolve())), "This manifest is damaged.", "Build again."
        ) from error
    _check_origin(latest.parent, game, record, language, report)
    record.pictures = _pictures(record, game, latest.parent, manifest, language)
    path = record_path(game, language)
    write_files(path.parent, {path.name: as_json(record.as_written())}, chosen=path.parent)
    return record


def _check_origin(kit: Path, game: Path, record: Record, language: str | None, report: Report) -> None:
    """Two folders of one name build to the same place. A game may also have been edited since its own kit was built."""
    origin = origin_of(kit)
    if origin == game or _is_made_by(game, record, language):
        return
    if origin and (origin.is_dir() or pdf_of(origin)):
        message = f"This kit was built from {shown(origin)}, and not from {shown(game)}, so nothing was recorded."
        hint = "Folders of one name build to the same place. Build this one again, or give each its own -o."
        raise Problem("other-game", Place(shown(kit)), message, hint)
    message = f"This kit differs from {shown(game)} as it is now, and we can't tell which folder it was built from."
    hint = (
        "It has been recorded. If it isn't the kit on your table, build that one, and run `cheesepress printed` again."
    )
    report.warning("unknown-origin", Place(shown(kit)), message, hint)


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
