"""Games loaded without being drawn, which is much quicker than a build."""

from typing import NamedTuple

import pytest

from generator.base.diagnostics import Problem, Report
from generator.play.loading import load


class Read(NamedTuple):
    game: object
    found: list

    @property
    def codes(self):
        return [(each.severity, each.code) for each in self.found]

    @property
    def said(self):
        return " ".join(f"{each.message} {each.hint}" for each in self.found)

    def column(self, name):
        return [item.fields.get(name) for item in self.game.sets["cards"].items]


def read_folder(folder, *settings):
    report, loaded = Report(), None
    try:
        loaded = load(folder, settings, report)
    except Problem as problem:
        report.problem(problem)
    return Read(loaded and loaded.game, list(report))


@pytest.fixture
def read(write_game):
    return lambda text, files=None, *settings: read_folder(write_game(text, files), *settings)
