"""The short table that ends a build."""

from pathlib import Path
from typing import TYPE_CHECKING

from generator.base.diagnostics import counted

if TYPE_CHECKING:
    from generator.kit.sheet_files import Kit


_ADVICE = {
    "rulebook.html": "To read on a screen",
    "rulebook.pdf": "To print, on one side or both",
    "index.html": "Open this first",
    "changes.html": "What has changed, to send round",
}


def kit_table(kit: "Kit", folder: Path) -> str:
    from generator.printing.sheets.settings import printer_settings

    rows = {name: ("", "") for name in kit.files if name != "manifest.json"}
    rows |= {each.name: (counted(each.sheets, "sheet"), printer_settings(each, kit.options)) for each in kit.documents}
    rows |= {name: ("", advice) for name, advice in _ADVICE.items() if name in rows}
    lines = [f"  {name:<16}{sheets:>10}  {settings}".rstrip() for name, (sheets, settings) in rows.items()]
    heading = f"{kit.composed.game.title} is in {folder}. Print on {kit.options.paper_name} at actual size (100%)."
    return "\n".join([heading, *lines])
