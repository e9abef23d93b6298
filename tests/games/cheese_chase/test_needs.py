import pytest

from tests.games.playing import CHASE, edited, errors, source_line


@pytest.mark.parametrize(
    ("code", "file", "old", "new"),
    [
        ("second-cat", "cards.yaml", "Mozzarella, number: 7", "Mozzarella, role: cat"),
        ("second-mouse", "cards.yaml", "Mozzarella, number: 7", "Mozzarella, role: mouse"),
        ("unknown-role", "cards.yaml", "role: mouse", "role: moose"),
        ("missing-key", "cards.yaml", "Edam, number: 5", "Edam"),
        ("cheese-number-repeats", "cards.yaml", "number: 7", "number: 7, copies: 2"),
        ("cheese-number-skips", "cards.yaml", "number: 7", "number: 8"),
        ("too-few-cards", "game.yaml", "max: 9", "max: 12"),
        ("too-few-cards", "rules.yaml", "4: 2}", "4: 3}"),
        ("too-few-players", "game.yaml", "min: 2", "min: 1"),
        ("row-missing", "rules.yaml", "3: 3, 4: 2}", "4: 2}"),
        ("bad-value", "rules.yaml", "4: 2}", "4: 2, 5: 1}"),
        ("too-many-to-find", "rules.yaml", "cheeses_to_find: all", "cheeses_to_find: 8"),
        ("too-many-to-find", "rules.yaml", "with_rows: 3", "with_rows: 8"),
    ],
)
def test_a_fault_is_reported_at_its_line(tmp_path, code, file, old, new):
    game, report = edited(tmp_path, CHASE, (file, old, new))
    (error,) = report
    assert (error.code, game.setup) == (code, None)
    assert new in source_line(tmp_path, CHASE, error) and error.hint


def test_both_cheeses_with_one_number_are_reported(tmp_path):
    _, report = edited(tmp_path, CHASE, ("cards.yaml", "number: 7", "number: 6"))
    assert [error.code for error in report] == ["cheese-number-repeats"] * 2
    assert all("number: 6" in source_line(tmp_path, CHASE, error) for error in report)


@pytest.mark.parametrize("role", ["cat", "mouse"])
def test_a_missing_role(role):
    assert f"no-{role}" in {error.code for error in errors(CHASE, f"sets.cards.items.{role}.copies=0")}


def test_a_second_mouse_is_refused_with_the_reason():
    (error,) = errors(CHASE, "sets.cards.items.mouse.copies=2")
    assert "tried a second mouse and dropped it" in error.message
