"""An option that takes one value, and is given two. click would keep the last, and say nothing."""

from copy import copy

import click


def refuse_repeats(command: click.Command, words: list[str], parent: click.Context) -> None:
    """The words are read once beforehand, as if every option could be given again."""
    single = [each for each in command.params if isinstance(each, click.Option) and not (each.multiple or each.is_flag)]
    params = [copy(each) for each in command.params]
    for each, original in zip(params, command.params, strict=True):
        each.multiple |= original in single
    trial = click.Command(command.name, params=params)
    parser = trial.make_parser(click.Context(trial, parent, resilient_parsing=True))
    given, _, _ = parser.parse_args(list(words))
    for option in single:
        typed = given.get(str(option.name))
        values = list(dict.fromkeys(typed)) if isinstance(typed, list) else []
        if len(values) > 1:
            message = f"{option.opts[-1]} takes one value, and was given '{values[0]}' and '{values[1]}'. Keep one."
            raise click.UsageError(message, click.Context(command, parent, command.name))
