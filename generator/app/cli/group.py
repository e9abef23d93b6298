"""The commands as one group."""

from importlib import import_module

import click

from generator.app.cli.options import ALL_MESSAGES
from generator.app.cli.repeats import refuse_repeats

# Each is a module here with a `command`. They import the rest only when run, which keeps --help quick.
COMMANDS_BY_TASK = {
    "Make a game": ("new", "edit", "preview", "check", "pull", "translate", "schema"),
    "Print it": ("calibrate", "build", "printed", "reprint"),
    "Playtest it": ("play", "simulate", "replay", "odds"),
    "Send it out": ("rulebook", "export"),
}
COMMANDS = tuple(name for names in COMMANDS_BY_TASK.values() for name in names)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"generator.app.cli.{cmd_name}").command
        if ALL_MESSAGES not in command.params:
            command.params.append(ALL_MESSAGES)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, words = super().resolve_command(ctx, args)
        if command and not ctx.resilient_parsing:
            refuse_repeats(command, words, ctx)
        return name, command, words

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, COMMANDS))
        for task, names in COMMANDS_BY_TASK.items():
            rows = [(name.ljust(width), command) for name in names if (command := self.get_command(ctx, name))]
            with formatter.section(task):
                formatter.write_dl([(name, command.get_short_help_str(limit=200)) for name, command in rows])


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="cheesepress")
def cheesepress() -> None:
    """Print-and-play games from YAML or a spreadsheet.

    \b
    To begin:  cheesepress new my-game
               cheesepress edit my-game

    GAME is a folder, or a name looked up in ./content/ and then among the games that ship.
    """
