import os
import subprocess
import sys

import click
import pytest

from generator.app.cli.group import COMMANDS
from generator.app.cli.group import cheesepress as group
from generator.app.cli.messages import show
from generator.base.diagnostics import Diagnostic

ONE_VALUE = [
    (name, option.opts[-1])
    for name in COMMANDS
    for option in group.get_command(click.Context(group), name).params
    if isinstance(option, click.Option) and not (option.multiple or option.is_flag)
]


def test_no_option_loses_a_value_in_silence(cheesepress):
    assert len(ONE_VALUE) > 50
    for command, option in ONE_VALUE:
        ran = cheesepress(command, option, "11", f"{option}=12")
        assert ran.status == 2 and f"{option} takes one value, and was given '11' and '12'" in ran.err


def test_a_value_may_be_repeated_and_bots_add_up(cheesepress):
    ran = cheesepress("replay", "hold-the-cheese", "--seed", 2, "--seed", 2, "--bots", "random", "--bots", "careful")
    assert ran.status == 0 and "random" in ran.out and "careful" in ran.out


def many(severity, codes, each):
    return [
        Diagnostic(severity, f"{severity}-{code}", None, None, f"Card {code}/{number} is {'odd ' * 30}.", "Mend it.")
        for code in range(codes)
        for number in range(each)
    ]


def test_advice_is_gathered_and_every_kind_is_named(capsys):
    show(many("warning", 5, 40) + many("note", 5, 3))
    said = capsys.readouterr().err
    assert len(said.splitlines()) <= 16 and "And 39 more like it." in said and "--all-messages" in said
    assert all(f"[{severity}-{code}]" in said for severity in ("warning", "note") for code in range(5))


def test_no_error_is_left_out(capsys):
    show(many("error", 1, 60))
    said = capsys.readouterr().err
    assert all(f"Card 0/{number} " in said for number in range(60))


@pytest.mark.parametrize(("words", "shown"), [(["build"], 1), (["build", "--all-messages"], 12), (["check"], 12)])
def test_the_rest_can_be_seen(cheesepress, write_game, words, shown):
    game = write_game("sets:\n" + "".join(f"  s{n}: {{items: [{{name: A, odd: 1}}]}}\n" for n in range(12)))
    assert cheesepress(*words, game).err.count("[unread-field]") == shown


def test_bars_are_readable_in_the_encoding_of_a_pipe_on_windows():
    command = [sys.executable, "-m", "generator", "odds", "cheese-chase"]
    out = subprocess.run(command, env={**os.environ, "PYTHONIOENCODING": "cp1252"}, capture_output=True).stdout
    assert b"####" in out and b"?" not in out
