from generator.app.web.edit.app import App
from generator.app.web.edit.cards import rows, sets
from generator.app.web.edit.edits import Edit


def add_to(app: App) -> None:
    app.add_edits(
        Edit(rows.set_cell),
        Edit(rows.add_row, stands_alone=True),
        Edit(rows.remove_row, stands_alone=True),
        Edit(rows.add_column),
        Edit(sets.add_set),
        Edit(sets.remove_set),
    )
