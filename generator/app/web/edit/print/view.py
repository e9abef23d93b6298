import mimetypes
from pathlib import Path
from typing import Any

from generator.app.commands import build as building
from generator.app.web.edit.app import App
from generator.app.web.edit.jobs import Job
from generator.app.web.routes import HTML, Request, Resource
from generator.base.files.folder import shown
from generator.kit.printer import print_options


def add_to(app: App) -> None:
    written: dict[str, Path] = {}

    def build(job: Job) -> dict[str, Any] | None:
        written.clear()
        bench, options = app.bench, print_options(app.printing, job.report)
        if job.report.has_errors:
            return None
        kit = building.build(bench.folder, app.output, bench.settings, options, job.report, job.progress)
        if kit is None:
            return None
        folder = building.kit_folder(app.output, bench.folder, options)
        written.update({f"/kit/{name}": folder / name for name in kit.files})
        return {"files": list(written), "folder": shown(folder.absolute())}

    def kit_file(request: Request) -> Resource | None:
        """Only what the last build wrote."""
        path = written.get(request.address)
        if path is None or path.is_symlink() or not path.is_file():
            return None
        if path.suffix == ".html":
            return Resource(path.read_bytes(), HTML)
        # A browser's PDF viewer won't run under the policy of our pages.
        policy = {"Content-Security-Policy": "frame-ancestors 'self'"} if path.suffix == ".pdf" else {}
        return Resource(path.read_bytes(), mimetypes.guess_type(path)[0] or "text/plain", headers=policy)

    app.add_job(build, "Building the kit")
    app.routes.get("/kit/*", kit_file)
