from generator.app.web.edit.app import App
from generator.app.web.edit.edits import Edit
from generator.app.web.edit.rules import game_edits


def add_to(app: App) -> None:
    app.add_edits(
        Edit(game_edits.set_value),
        Edit(game_edits.add_figure, stands_alone=True),
        Edit(game_edits.remove_check, stands_alone=True),
        Edit(game_edits.set_rulebook, is_long=True),
    )
