"""Where a set's rows are written, and what to do when that can't be changed from the page."""

from pathlib import Path

from generator.app.web.edit.draft import SET_ON_THE_COMMAND_LINE, Draft
from generator.app.web.edit.reading import written_rows
from generator.base.diagnostics import COMMAND_LINE
from generator.content.game import ItemSet
from generator.content.read.tables import TEXT_TABLES, WORKBOOKS
from generator.content.tree import Map, Scalar


def source_of(item_set: ItemSet, row: Map | None) -> str:
    """The file that holds this row; or with none, where a first row would go."""
    given = item_set.tree.get("items") if row is None else row
    return (item_set.tree if given is None else given).place.file


def why_read_only(draft: Draft, item_set: ItemSet, row: Map | None) -> str:
    source = source_of(item_set, row)
    name, suffix = Path(source).name, Path(source).suffix.lower()
    if name == COMMAND_LINE.file:
        return SET_ON_THE_COMMAND_LINE
    if isinstance(item_set.tree.get("items"), Scalar):
        return "Its file can't be read."
    pulled = (each for each in draft.reading.game.sets.values() if "source" in each.tree)
    if any(source in {source_of(each, one) for one in (None, *written_rows(each))} for each in pulled):
        return (
            "These rows are a copy of a shared sheet, so the next pull would lose changes made here. "
            "Change the shared sheet, and then pull it again, in Print."
        )
    if suffix in WORKBOOKS:
        return (
            f"{name} is a workbook, whose formulas and formats we might damage. "
            "Change it in your spreadsheet program and save it, and this page follows."
        )
    if suffix not in (".yaml", ".yml", *TEXT_TABLES):
        return (
            "These cards are ready-made pictures or pages, so they have no cells to change. "
            "Add, replace or remove the files in the game's folder, and this page follows."
        )
    return ""
