import click

from generator.app.cli.run import running
from generator.base.diagnostics import COMMAND_LINE, counted, located


@click.command("translate")
@click.argument("game")
@click.argument("language")
def command(game: str, language: str) -> None:
    """Write a language's file, ready to fill in, or add what it lacks.

    LANGUAGE is a code, such as de or pt-BR.
    """
    from generator.app.commands.translate import translate
    from generator.base.files.folder import shown
    from generator.base.language.codes import required_code
    from generator.kit.game_argument import as_typed

    with running() as run:
        with located(COMMAND_LINE):
            code = required_code(language)
        if begun := translate(run.one_game(game), code, run.report):
            left = f"has {counted(begun.blanks, 'text')} to translate" if begun.blanks else "lacks nothing"
            run.results.append(f"{shown(begun.file)} {left}{'' if begun.has_changed else ', and is unchanged'}.")
            if begun.stale:
                run.results.append(
                    f"The original has changed for {counted(begun.stale, 'translation')}. Search the file for CHANGED, "
                    "look at each translation again, and delete its CHANGED line."
                )
            if begun.rulebook:
                run.results.append(f"{shown(begun.rulebook)} is a copy of the rulebook, for you to translate.")
            run.results.append(f"To see it, run `cheesepress preview {as_typed(game)} --language {code}`.")
