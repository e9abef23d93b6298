"""`printed`: record the last build as the kit on the table."""

import json
from pathlib import Path

from generator.content.folder import read_bytes, shown
from generator.diagnostics import Place, Problem
from generator.store.json_file import MANIFEST, as_json
from generator.store.record import REPRINT, Record, record_path
from generator.store.writer import write_files


def record_printed(game: Path, output: Path) -> Record:
    """Records the last build or, if a reprint came after it, the kit as that leaves it."""
    manifests = [
        path for path in (output / game.name / MANIFEST, output / game.name / REPRINT / MANIFEST) if path.is_file()
    ]
    if not manifests:
        hint = "Run `cheesepress build` first, and give both commands the same -o."
        raise Problem("not-built", None, f"There is no build of {game.name} in {output}.", hint)
    latest = max(manifests, key=lambda path: path.stat().st_mtime_ns)
    try:
        manifest = json.loads(read_bytes(latest))
        record = Record.model_validate(manifest.get("kit") or manifest | manifest["print"])
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise Problem(
            "bad-record", Place(shown(latest.resolve())), "This manifest is damaged.", "Build again."
        ) from error
    path = record_path(game)
    write_files(path.parent, {path.name: as_json(record.model_dump())}, chosen=path.parent)
    return record
