"""Every target of `export`, each to be saved as one file."""

from pathlib import Path
from typing import Any

from generator.app.commands import export as exporting
from generator.app.commands.export_targets import TARGETS, request_for
from generator.app.web.edit.app import App
from generator.app.web.edit.jobs import Job
from generator.app.web.routes import Refusal, Request, Resource
from generator.base.files.folder import shown
from generator.base.files.ownership import OwnFiles
from generator.kit.export.archive import as_zip
from generator.kit.printer import print_options

_DPI = ("150", "300", "600")


def add_to(app: App) -> None:
    last: dict[Path, Path] = {}
    """What was exported, by its game."""

    def export(job: Job) -> dict[str, Any] | None:
        bench, target = app.bench, str(job.asked.get("target"))
        if target not in TARGETS:
            raise Refusal("Choose what to export.")
        takes, advice = TARGETS[target]
        given: dict[str, Any] = {name: str(job.asked[name]).strip() for name in takes if job.asked.get(name)}
        if "dpi" in given:
            if given["dpi"] not in _DPI:
                raise Refusal("Choose how sharp the pictures are to be.")
            given["dpi"] = int(given["dpi"])
        if target == "cut":
            given["marks"] = "silhouette"  # Those that the page has saved are for scissors.
        for_all = ("players", "only", "language", *takes)
        given = {name: text for name, text in app.printing.items() if name in for_all} | given
        request = request_for(target, given, lambda typed: print_options(typed, job.report))
        if not (made := exporting.export(bench.folder, app.output, bench.settings, request, job.report, job.progress)):
            return None
        last[bench.folder] = made.path
        name = f"{bench.folder.name}-{target}.zip" if made.path.is_dir() else made.path.name
        grids = [f"{each.file}: {each.rows} down and {each.columns} across" for each in made.assets]
        return {"name": name, "path": shown(made.path.absolute()), "advice": advice, "grids": grids}

    def download(_: Request) -> Resource | None:
        path = last.get(app.bench.folder)
        if path is None or path.is_symlink() or not path.exists():
            return None
        if path.is_file():
            return Resource(path.read_bytes(), "application/octet-stream")
        own = OwnFiles(path)
        names = sorted(filter(own.has, own.listed - {"manifest.json"}))
        return Resource(as_zip((name, (path / name).read_bytes()) for name in names), "application/zip")

    app.add_job(export, "Exporting")
    app.routes.get("/print/exported", download)
