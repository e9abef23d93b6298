from pathlib import Path

from generator import api

GAME = "rules: {n: 1}\nsets: {cards: {items: [{name: A, copies: '{{ rules.n }}'}]}}"


def test_load_gives_the_items(write_game):
    result = api.load(write_game(GAME), settings={"rules.n": 3})
    assert result.ok and [(item.id, item.copies) for item in result.game.sets["cards"].items] == [("cards/a", 3)]


def test_build_lists_what_it_wrote_and_prints_nothing(write_game, capsys):
    result = api.build(write_game(GAME), "kit", options={"paper": "letter", "back_offset": (1, 0)})
    assert sorted(result.files) == sorted(Path("kit/game").iterdir())
    assert capsys.readouterr() == ("", "")


def test_faults_are_values(write_game):
    for result in (
        api.load("nowhere"),
        api.check(write_game("sets: 3")),
        api.build(write_game(GAME), options={"papr": "a4"}),
    ):
        assert not result.ok and result.game is None and result.files == ()
        assert isinstance(result.diagnostics[0], api.Diagnostic)


def test_a_list_in_the_settings_arrives_as_it_was_given(write_game):
    words = ["🧀", "Käse", "a\u2028b", 'say "\\n"', Path("cat.png")]
    result = api.load(write_game(GAME), settings={"rules.n": 1, "sets.cards.items.a.words": words})
    assert result.ok and result.game.sets["cards"].items[0].fields["words"] == list(map(str, words))
