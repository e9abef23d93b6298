"""Loading the shipped games, with tweaks, for the tests of play."""

import shutil
from functools import cache

from generator.base.diagnostics import Report
from generator.base.resources import SHIPPED_GAMES
from generator.kit.composing import compose_game
from generator.play.loading import load
from generator.play.playout import Match, play_game
from generator.playtest.summary import Summary

RACE, CHASE = "hold-the-cheese", "cheese-chase"


@cache
def loaded(name, *settings):
    report = Report()
    game = load(SHIPPED_GAMES / name, settings, report)
    assert not report.has_errors, list(report)
    return game


@cache
def composed(name):
    """Holding on to it also spares every later build the reading of its SVGs, as in a preview."""
    return compose_game(SHIPPED_GAMES / name, [], Report())


def errors(name, *settings):
    report = Report()
    load(SHIPPED_GAMES / name, settings, report)
    return [each for each in report if each.severity == "error"]


def edited(tmp_path, name, *edits):
    """A copy of a game's YAML with each (file, old, new) replaced once, loaded. Returns it with its report."""
    folder = shutil.copytree(SHIPPED_GAMES / name, tmp_path / name, ignore=shutil.ignore_patterns("art"))
    for file, old, new in edits:
        text = (folder / file).read_text(encoding="utf-8")
        assert old in text
        (folder / file).write_text(text.replace(old, new, 1), encoding="utf-8")
    report = Report()
    return load(folder, (), report), report


def source_line(tmp_path, name, diagnostic):
    path = tmp_path / name / diagnostic.file
    return path.read_text(encoding="utf-8").splitlines()[diagnostic.line - 1]


def summary(game, players, games, *bots):
    play = game.engine.play
    match = Match.of(play, players, bots)
    return Summary.of(play_game(play, game.setup, match, number) for number in range(1, games + 1))


def leaf_keys(model, prefix=""):
    """The dotted name of every value in a validated model."""
    for name, value in model:
        if hasattr(type(value), "model_fields"):
            yield from leaf_keys(value, f"{prefix}{name}.")
        else:
            yield prefix + name
