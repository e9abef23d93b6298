"""Sets whose cards are kept in a shared sheet: naming the sheet, and `pull`."""

from contextlib import suppress
from pathlib import Path, PurePath
from typing import Any

from generator.app.commands import pull as pulling
from generator.app.web.edit.app import App
from generator.app.web.edit.draft import Draft
from generator.app.web.edit.edits import Edit
from generator.app.web.edit.jobs import Job
from generator.app.web.edit.reading import Reading
from generator.app.web.routes import Refusal
from generator.base.diagnostics import Problem, Report
from generator.base.files.folder import Folder
from generator.content.pull.addresses import download_address
from generator.content.read.includes import read_with_includes
from generator.content.spreadsheets import written_sets
from generator.content.tree import Map, scalar


def add_to(app: App) -> None:
    def pull(job: Job) -> dict[str, Any]:
        bench, force = app.bench, job.asked.get("force") is True
        with bench.undoably("Fetch the shared sheets", bench.folder, _pulled_files(bench.folder)):
            pulled = pulling.pull(bench.folder, bench.settings, force, job.report, lambda _: job.progress("", 0, 0))
        return {"files": [{"name": Path(each.file).name, "changes": each.changes} for each in pulled]}

    app.add_job(pull, "Fetching")
    app.add_edits(Edit(link_sheet, stands_alone=True))


def _sets(folder: Path) -> dict[str, Map]:
    """As they are written, since a game can't be read whole until its first pull."""
    with suppress(Problem):
        return written_sets(read_with_includes(Folder(folder), Report(), lambda tree: tree) or Map())
    return {}


def _pulled_files(game: Path) -> list[Path]:
    folder = Folder(game)
    names = [name for each in _sets(game).values() if "source" in each for name in pulling.tables_of(each)]
    tables = dict.fromkeys(pulling.destination(name, folder) for name in names)
    return [*tables, folder.find(pulling.RECORD) or game / pulling.RECORD]


def shown_sources(reading: Reading) -> list[dict[str, Any]]:
    """Each set that has a shared sheet, or could be given one."""
    return [
        {"set": name, "links": pulling.listed(each, "source")}
        for name, each in _sets(reading.folder).items()
        if "source" in each or len(pulling.tables_of(each)) == 1
    ]


def link_sheet(draft: Draft, name: str, value: str, was: str | None = None) -> str:
    """A blank link leaves the cards as they were last fetched, to be edited here."""
    written = _sets(draft.reading.folder).get(name)
    if written is None or not (tables := pulling.tables_of(written)):
        raise Refusal("That set has no spreadsheet to fetch into.")
    draft.mind_changes(written.get("source"), was, value)
    file, path = draft.file_at(written.get("source", tables[0]).place), ["sets", name, "source"]
    if not value.strip():
        draft.remove(file, path)
        return "Unlink a shared sheet"
    download_address(scalar(value.strip(), written.place), PurePath(tables[0]).suffix)
    draft.set(file, path, value.strip())
    return "Link a shared sheet"
