import pytest

from tests.rulebook.books import SHIPPED

ITEMS = "[{name: Jog, note: a, steps: 1, copies: 5}, {name: Run, note: b, steps: 2, copies: 5}]"


@pytest.mark.parametrize(
    ("shown", "markdown", "listed"),
    [
        ("{{ name | upper }}", "", "5 Jog, 5 Run"),
        ("{{ steps }} steps", "", "5 marked “1”, 5 marked “2”"),
        ("Jogging and running, {{ steps }}", "Run fast.", "5 marked “1”, 5 marked “2”"),
        ("{{ steps }}", "### :star: Run", "5 marked “1”, 5 Run"),
        ("Go", "", "2 different, 5 of each"),
    ],
)
def test_the_parts_are_listed_by_what_a_player_can_see(book, shown, markdown, listed):
    layout = {"layouts/face.yaml": f'draw: {{words: {{text: "{shown}", box: {{inset: 5}}}}}}'}
    written = book("{{ parts() }}\n\n" + markdown, f"sets: {{cards: {{front: face, items: {ITEMS}}}}}", layout)
    assert written.says(f"Cards × 10 {listed}")


def test_hold_the_cheese_lists_no_name_that_its_cards_lack(shipped):
    written = shipped[SHIPPED[0]]
    listed = written.html.text.partition("Starting cards ×")[2].partition("The board is a hill")[0]
    assert "5 marked “1”" in listed and "9 Grab" in listed and "10 Mud" in listed
    assert not any(name in listed for name in ("Jog", "Run", "Flail", "Trundle", "Bounce", "Hurtle"))
