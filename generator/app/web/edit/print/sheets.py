"""The whole kit and the reprint: making them, pictures of their pages, and recording one as printed."""

import io
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from generator.app.commands import build as building
from generator.app.commands import reprint as reprinting
from generator.app.commands.printed import BUILD, record_printed
from generator.app.web.edit.app import App
from generator.app.web.edit.handed_out import HandedOut
from generator.app.web.edit.jobs import Job
from generator.app.web.routes import Refusal, Request, Resource, as_json
from generator.base.diagnostics import Problem, Report
from generator.base.files.folder import read_bytes, shown
from generator.base.files.json_file import MANIFEST
from generator.base.files.ownership import checksum
from generator.graphics.pictures.pdfium import opened_pdf
from generator.kit.folders import game_folder
from generator.kit.printer import print_options
from generator.kit.reprint.kept_version import version_path
from generator.kit.reprint.record import REPRINT
from generator.kit.reprint.record_path import record_path
from generator.kit.sheet_files import Kit
from generator.printing.sheets.settings import printer_settings

Made = TypeVar("Made")

_PICTURE_PIXELS = 420


def add_to(app: App) -> Callable[[], dict[str, Any]]:
    """Gives what tells the page of the record."""
    recorded: dict[int, str] = {}
    """The manifest that a record was made from, by the time of its file."""
    handed = {BUILD: HandedOut(app, "/kit"), REPRINT: HandedOut(app, "/reprint")}

    def shown_kit(kind: str, game: Path, kit: Kit, folder: Path, stamp: str) -> dict[str, Any]:
        files = handed[kind].offer(game, folder, kit.files)
        return {
            "files": files,
            "folder": shown(folder.absolute()),
            "paper": kit.options.paper_name,
            "documents": _documents(kit, dict(zip(kit.files, files, strict=True))),
            "isWhole": not (kind == BUILD and kit.options.only),
            "stamp": stamp,
            "manifest": _manifest_sum(app, kind),
        }

    def build(job: Job) -> dict[str, Any] | None:
        game, stamp = app.bench.folder, stamp_of(app)
        kit = _run(building.build, app, job)
        return shown_kit(BUILD, game, kit, building.kit_folder(app.output, game, kit.options), stamp) if kit else None

    def reprint(job: Job) -> dict[str, Any] | None:
        game, stamp = app.bench.folder, stamp_of(app)
        if not (made := _run(reprinting.reprint, app, job)):
            return None
        folder = game_folder(app.output, game, made.kit.options.language) / REPRINT
        more = {"takeOut": made.take_out, "hasChanges": bool(made.changes), "inherited": list(made.inherited)}
        return shown_kit(REPRINT, game, made.kit, folder, stamp) | more

    def printed(request: Request) -> Resource:
        sent, bench, language = request.json(), app.bench, _language(app)
        kind, record = str(sent.get("kind")), record_path(bench.folder, language)
        if kind not in handed or sent.get("manifest") != _manifest_sum(app, kind):
            raise Refusal("These sheets have been made again since, so nothing was recorded. Make them once more.")
        with bench.undoably("Record a print", record.parent, [record, version_path(record)]):
            record_printed(bench.folder, app.output, language, kind)
            recorded[record.stat().st_mtime_ns] = sent["manifest"]
        return as_json({})

    def shown_record() -> dict[str, Any] | None:
        with suppress(OSError, Problem):
            written = record_path(app.bench.folder, _language(app)).stat().st_mtime_ns
            return {"when": written // 1_000_000, "manifest": recorded.get(written)}
        return None

    def page_picture(request: Request) -> Resource | None:
        address, page = request.query.get("of", ""), request.query.get("page", "")
        pdf = handed[BUILD].read(address) or handed[REPRINT].read(address)
        return _picture(pdf, int(page[:6])) if pdf and address.endswith(".pdf") and page.isdecimal() else None

    app.add_job(build, "Building the kit")
    app.add_job(reprint, "Finding what has changed")
    app.routes.post("/print/printed", printed)
    app.routes.get("/print/page", page_picture)
    return lambda: {"record": shown_record(), "unrecorded": _unrecorded(app)}


def _run(command: Callable[..., Made | None], app: App, job: Job) -> Made | None:
    bench, options = app.bench, print_options(app.printing, job.report)
    if job.report.has_errors:
        return None
    return command(bench.folder, app.output, bench.settings, options, job.report, job.progress)


def _manifest_path(app: App, kind: str) -> Path:
    folder = game_folder(app.output, app.bench.folder, _language(app))
    return (folder if kind == BUILD else folder / REPRINT) / MANIFEST


def _manifest_sum(app: App, kind: str) -> str:
    path = _manifest_path(app, kind)
    return checksum(read_bytes(path) if path.is_file() else b"")


def _unrecorded(app: App) -> list[dict[str, Any]]:
    """Sheets that were made since the last record, perhaps before the workbench was last started."""
    found, recorded = [], 0
    with suppress(OSError, Problem):
        recorded = record_path(app.bench.folder, _language(app)).stat().st_mtime_ns
    for kind in (BUILD, REPRINT):
        with suppress(OSError, Problem):
            if (made := _manifest_path(app, kind).stat().st_mtime_ns) > recorded:
                found.append({"kind": kind, "when": made // 1_000_000, "manifest": _manifest_sum(app, kind)})
    return found


def _language(app: App) -> str | None:
    return print_options(app.printing, Report()).language


def stamp_of(app: App) -> str:
    """It changes with anything that sheets are made from, so the page can tell when they are out of date."""
    reading, pictures = app.bench.reading, []
    folder = reading.composed.game.folder if reading.composed else None
    for path in sorted([*folder.files("art").values(), *folder.files("fonts").values()]) if folder else ():
        with suppress(OSError):
            pictures.append((path, path.stat().st_mtime_ns))
    output = app.output.resolve()
    texts = [(path, checksum(data)) for path, data in reading.files.items() if not path.is_relative_to(output)]
    return checksum(ascii((texts, pictures, print_options(app.printing, Report()))).encode())


def _documents(kit: Kit, addresses: dict[str, str]) -> list[dict[str, Any]]:
    sheets = {each.name: each for each in kit.documents}
    listed = []
    for name in (name for name in kit.files if name.endswith(".pdf")):
        with opened_pdf(kit.files[name]) as pdf:
            entry = {"name": name, "address": addresses[name], "pages": len(pdf)}
        if document := sheets.get(name):
            entry |= {"sheets": document.sheets, "settings": printer_settings(document, kit.options)}
        listed.append(entry)
    return listed


def _picture(pdf: bytes, number: int) -> Resource | None:
    file = io.BytesIO()
    with opened_pdf(pdf) as document:
        if number >= len(document):
            return None
        page = document[number]
        with closing(page), closing(page.render(scale=_PICTURE_PIXELS / max(page.get_size()))) as bitmap:
            bitmap.to_pil().save(file, "PNG", compress_level=1)
    return Resource(file.getvalue(), "image/png")
