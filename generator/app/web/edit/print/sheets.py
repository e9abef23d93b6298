"""The whole kit and the reprint: making them, pictures of their pages, and recording one as printed."""

import io
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from generator.app.commands import build as building
from generator.app.commands import reprint as reprinting
from generator.app.commands.printed import BUILD, record_printed
from generator.app.web.edit.app import App
from generator.app.web.edit.handed_out import HandedOut
from generator.app.web.edit.jobs import Job
from generator.app.web.edit.page_hints import in_page_words
from generator.app.web.routes import Refusal, Request, Resource, as_json
from generator.base.diagnostics import Problem, Report
from generator.base.files.folder import shown
from generator.base.files.json_file import MANIFEST
from generator.base.files.ownership import checksum
from generator.graphics.pictures.pdfium import opened_pdf
from generator.kit.folders import game_folder
from generator.kit.printer import print_options
from generator.kit.reprint.kept_version import version_path
from generator.kit.reprint.record import REPRINT, record_path
from generator.kit.sheet_files import Kit
from generator.printing.sheets.settings import printer_settings

_PICTURE_PIXELS = 420


def add_to(app: App) -> None:
    handed = {BUILD: HandedOut(app, "/kit"), REPRINT: HandedOut(app, "/reprint")}

    def manifest_sum(kind: str) -> str:
        return checksum(handed[kind].read(f"/{'kit' if kind == BUILD else kind}/{MANIFEST}") or b"")

    def shown_kit(kind: str, game: Path, kit: Kit, folder: Path, stamp: str) -> dict[str, Any]:
        files = handed[kind].offer(game, folder, kit.files)
        return {
            "files": files,
            "folder": shown(folder.absolute()),
            "paper": kit.options.paper_name,
            "documents": _documents(kit, dict(zip(kit.files, files, strict=True))),
            "isWhole": not (kind == BUILD and kit.options.only),
            "stamp": stamp,
            "manifest": manifest_sum(kind),
        }

    def build(job: Job) -> dict[str, Any] | None:
        bench, stamp = app.bench, stamp_of(app)
        with in_page_words(job.report) as report:
            options = print_options(app.printing, report)
            if not report.has_errors and (
                kit := building.build(bench.folder, app.output, bench.settings, options, report, job.progress)
            ):
                return shown_kit(
                    BUILD, bench.folder, kit, building.kit_folder(app.output, bench.folder, options), stamp
                )
        return None

    def reprint(job: Job) -> dict[str, Any] | None:
        bench, stamp = app.bench, stamp_of(app)
        with in_page_words(job.report) as report:
            options = print_options(app.printing, report)
            if not report.has_errors and (
                made := reprinting.reprint(bench.folder, app.output, bench.settings, options, report, job.progress)
            ):
                folder = game_folder(app.output, bench.folder, options.language) / REPRINT
                more = {"takeOut": made.take_out, "hasChanges": bool(made.changes), "inherited": list(made.inherited)}
                return shown_kit(REPRINT, bench.folder, made.kit, folder, stamp) | more
        return None

    def printed(request: Request) -> Resource:
        sent, bench, language = request.json(), app.bench, _language(app)
        kind, record = str(sent.get("kind")), record_path(bench.folder, language)
        if kind not in handed or sent.get("manifest") != manifest_sum(kind):
            raise Refusal("These sheets have been made again since, so nothing was recorded. Make them once more.")
        with bench.undoably("Record a print", record.parent, [record, version_path(record)]):
            record_printed(bench.folder, app.output, language, kind)
        return as_json({})

    def page_picture(request: Request) -> Resource | None:
        address, page = request.query.get("of", ""), request.query.get("page", "")
        pdf = handed[BUILD].read(address) or handed[REPRINT].read(address)
        return _picture(pdf, int(page[:6])) if pdf and address.endswith(".pdf") and page.isdecimal() else None

    app.add_job(build, "Building the kit")
    app.add_job(reprint, "Finding what has changed")
    app.routes.post("/print/printed", printed)
    app.routes.get("/print/page", page_picture)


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


def shown_record(app: App) -> dict[str, Any] | None:
    with suppress(OSError, Problem):
        return {"when": record_path(app.bench.folder, _language(app)).stat().st_mtime * 1000}
    return None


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
