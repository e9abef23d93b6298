"""Where the record of a print is kept. A build asks too, and does without the library that reads one."""

from pathlib import Path

from generator.base.resources import is_installed
from generator.content.ready.bare import pdf_of


def record_path(game: Path, language: str | None) -> Path:
    """Beside game.yaml, so that it outlives output/. A game inside the installed package has no folder to call ours."""
    name = f"printed.{language}.json" if language else "printed.json"
    if pdf := pdf_of(game):
        return pdf.with_name(f"{game.name}.{name}")
    return Path.cwd().resolve() / f"{game.name}.{name}" if is_installed(game) else game / name
