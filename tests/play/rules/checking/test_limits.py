import pytest

from generator.base import limits
from generator.base.diagnostics import OverLimit
from tests.play.rules.checking.mutating import try_one
from tests.play.rules.made import errors, loaded, played, with_steps

FIVEFOLD = "formulas:\n  f0: pot\n" + "".join(f"  f{n + 1}: {' + '.join([f'f{n}'] * 5)}\n" for n in range(11))
THREEFOLD = "verbs:\n  v0: add 1 to pot\n" + "".join(f"  v{n + 1}: [v{n}, v{n}, v{n}]\n" for n in range(30))
ENORMOUS = {
    "formulas that multiply": ("- add f11 to pot", FIVEFOLD),
    "a long sum": (f"- add {'1 + ' * 4000}1 to pot", ""),
    "brackets": (f"- add {'(' * 3000}1{')' * 3000} to pot", ""),
    "steps in steps": (f"- {'you may ' * 2000}add 1 to pot", ""),
    "otherwise": ("- if pot == 0: add 1 to pot\n" + "- otherwise if pot == 1: add 1 to pot\n" * 400, ""),
    "names": ("- add 1 to pot", "formulas:\n" + "".join(f"  f{n}: pot\n" for n in range(501))),
}
ENDLESS = {
    "loops in loops": ("- repeat 9999 times:\n  - repeat 9999 times: add 1 to pot", "", "endless"),
    "a verb that uses itself": ("- again", "verbs: {again: again}", "endless"),
    "turns": ("- take turns: add 1 to pot", "", "games-stall"),
    "verbs that multiply": ("- v30", THREEFOLD, "endless"),
    "an enormous sum in a short loop": ("- repeat 300 times: add f5 to pot", FIVEFOLD.partition("  f6")[0], "endless"),
    "sums in sums": (f"- add {'sum(sets.cards, ' * 9}pot{')' * 9} to pot", "", "endless"),
    "dice": ("- roll 101 dice as pips", "", "over-limit"),
    "numbers": ("- choose a number from 1 to 99999999999 as n", "", "over-limit"),
}


@pytest.fixture(autouse=True)
def lower_limits(monkeypatch):
    monkeypatch.setattr(limits, "WORK_IN_A_GAME", 20_000)
    monkeypatch.setattr(limits, "COMPILED_PARTS", 20_000)


@pytest.mark.parametrize("name", ENORMOUS)
def test_enormous_rules_are_refused_with_their_limit(name):
    with pytest.raises(OverLimit, match="limit of"):
        loaded(with_steps(*ENORMOUS[name]))


@pytest.mark.parametrize("name", ENDLESS)
def test_endless_rules_are_stopped(name):
    steps, more, code = ENDLESS[name]
    assert played(steps, more).faults == [code]


def test_only_so_many_unreadable_steps_are_read():
    assert len(errors(with_steps("".join(f"- add 1 to pot{n}x\n" for n in range(500))))) == limits.UNREADABLE_STEPS


@pytest.mark.parametrize("step", ["say __import__('os').getcwd()", "say rules.__class__", "say {{ ''.__class__ }}"])
def test_python_in_the_rules_is_only_unknown_words(step):
    assert errors(with_steps(f"- {step}"), top="rules: {a: 1}")


def test_spoilt_rules_give_messages_and_never_a_traceback():
    was_played = [try_one(seed) for seed in range(60)]
    assert was_played[0] and 5 < sum(was_played) < 55
