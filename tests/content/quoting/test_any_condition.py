import random

import pytest

from generator import api
from generator.base.diagnostics import Problem
from generator.content.quoting.templates import Expression
from generator.content.quoting.values import BLANK

PIECES = ["n", "n", "name", "1", "0", "1e999", '"A"', *"()[]/*%|.-~,", "**", " == ", " if ", " in ", " not ", "length"]


def test_any_condition_has_a_value_or_is_a_problem():
    chance, worked_out = random.Random(1), 0
    for _ in range(800):
        try:
            Expression("".join(chance.choices(PIECES, k=chance.randint(1, 4)))).value({"n": 0, "name": "A"})
            worked_out += 1
        except Problem as problem:
            assert problem.code in ("template", "unknown-name", "over-limit")
    assert worked_out > 50


def test_an_if_with_no_else_may_come_out_blank():
    assert [Expression("2 if n").value({"n": n}) for n in (0, 1)] == [BLANK, 2]


def test_an_endless_number_is_refused():
    with pytest.raises(Problem, match="too large"):
        Expression("n < 1e999")


def test_a_setting_from_a_terminal_in_another_encoding_is_refused(write_game):
    result = api.load(write_game("sets: {cards: {items: [{name: A}]}}"), settings={"title": "'Caf\udce9'"})
    assert [each.code for each in result.diagnostics] == ["bad-setting"]
