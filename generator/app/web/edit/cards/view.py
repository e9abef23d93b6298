from generator.app.web.edit.app import App
from generator.app.web.edit.cards import blocks, columns, pictures, rows, sets
from generator.app.web.edit.edits import Edit


def add_to(app: App) -> None:
    app.add_edits(
        Edit(rows.set_cell),
        Edit(rows.set_cells),
        Edit(rows.add_row, stands_alone=True),
        Edit(rows.remove_rows, stands_alone=True),
        Edit(rows.order_rows),
        Edit(blocks.paste),
        Edit(blocks.import_rows),
        Edit(pictures.match_pictures, stands_alone=True),
        Edit(columns.add_column),
        Edit(columns.rename_column),
        Edit(columns.remove_column),
        Edit(sets.rename_set),
        Edit(sets.remove_set),
    )
