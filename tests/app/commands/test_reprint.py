import json
import shutil
from pathlib import Path

import pytest

from tests.games.playing import composed
from tests.kits import BuiltKit

GAME = """
    version: "1"
    sets:
      cards:
        back: basic-back
        items:
          - {name: Sprint, text: Move three., copies: 4}
          - {name: Rest, text: Stay., copies: 7}
      coins: {kind: token, items: [{value: 1, copies: 3}]}
"""


@pytest.fixture
def reprinted(cheesepress, write_game, built):
    """Prints GAME, then changes it and reprints."""
    built(GAME)
    assert cheesepress("printed", "game").status == 0

    def run(old="", new="", *arguments):
        ran = cheesepress("reprint", write_game(GAME.replace(old, new)), *arguments)
        assert ran.status == 0, ran.err
        return BuiltKit(Path("output/game/reprint")), ran.out + ran.err

    return run


@pytest.mark.parametrize(
    "change",
    [
        (),
        ('"1"', '"2"'),
        ("{name: Rest,", "{id: renamed, name: Rest,"),
        ("      cards:", "      deck:"),
        ("", "", "--paper", "letter", "--ink", "low", "--bleed", "3", "--backs", "fold"),
    ],
)
def test_what_changes_no_part_reprints_nothing(reprinted, change):
    kit, said = reprinted(*change)
    assert "Nothing has changed" in said and not list(kit.folder.glob("*.pdf"))


def test_rewording_a_card_reprints_its_copies_with_their_backs(reprinted):
    kit, said = reprinted("three", "four")
    assert kit.copies == {"cards/sprint": 4} and kit.pages() == 2
    assert [each["side"] for each in kit.placements].count("back") == 4
    assert "Cards: Sprint (all 4 copies), which has changed" in said and "Rest" not in said


def test_raising_copies_prints_only_the_extra_ones(reprinted):
    kit, said = reprinted("copies: 4", "copies: 6")
    assert kit.copies == {"cards/sprint": 2} and "Take" not in said


def test_lowering_copies_prints_nothing_and_says_what_to_take_out(reprinted):
    kit, said = reprinted("copies: 7", "copies: 5")
    assert not kit.copies and "Rest (2 of the 7 copies)" in said


def test_a_new_back_matters_only_when_backs_are_printed(reprinted):
    assert reprinted("back: basic-back", "back: basic")[0].copies == {"cards/sprint": 4, "cards/rest": 7}
    assert reprinted("back: basic-back", "back: basic", "--backs", "none")[0].copies == {}


def test_an_earlier_reprint_does_not_linger(reprinted):
    reprinted("three", "four")
    assert not list(reprinted()[0].folder.glob("*.pdf"))


def test_printed_takes_in_a_reprint_and_survives_the_loss_of_output(reprinted, cheesepress):
    reprinted("three", "four")
    cheesepress("printed", "game")
    shutil.rmtree("output")
    assert reprinted("three", "four")[0].copies == {}
    assert reprinted()[0].copies == {"cards/sprint": 4}


def test_a_build_after_a_reprint_is_what_printed_records(reprinted, cheesepress, built):
    reprinted("three", "four")
    built(GAME.replace("three", "five"))
    assert reprinted("three", "five")[0].copies == {"cards/sprint": 4}
    built(GAME.replace("three", "five"))
    cheesepress("printed", "game")
    assert reprinted("three", "five")[0].copies == {}


def test_reprinting_one_set_leaves_the_others_still_to_do(reprinted, cheesepress):
    change = "--set", "sets.coins.items.1.value=2"
    assert reprinted("three", "four", *change, "--only", "coins")[0].copies == {"coins/1": 3}
    cheesepress("printed", "game")
    assert reprinted("three", "four", *change)[0].copies == {"cards/sprint": 4}


def as_an_older_release_hashed(*ids):
    record = json.loads(Path("game/printed.json").read_text(encoding="utf-8"))
    record["hash_version"] -= 1
    for each in record["components"]:
        if each["id"] in ids:
            each["hash"] = each["front_hash"] = f"old {each['id']}"
    Path("game/printed.json").write_text(json.dumps(record))


def test_an_upgrade_is_the_cause_only_for_parts_whose_own_values_are_the_same(reprinted):
    as_an_older_release_hashed("cards/sprint", "cards/rest")
    kit, said = reprinted("three", "four")
    changed, _, redrawn = said.partition("Take these")[0].partition("Redrawn by the new release")
    assert kit.copies == {"cards/sprint": 4, "cards/rest": 7} and "[hashes-changed]" in said
    assert "Sprint" in changed and "Rest" not in changed and "Rest" in redrawn and "Sprint" not in redrawn
    _, sprint, rest = (kit.folder / "changes.html").read_text(encoding="utf-8").split("<article")
    assert "new release" in rest and "new release" not in sprint


def test_an_upgrade_that_changes_no_part_is_not_mentioned(reprinted):
    as_an_older_release_hashed()
    kit, said = reprinted("three", "four")
    assert kit.copies == {"cards/sprint": 4} and "release" not in said


def test_an_upgrade_is_still_the_cause_for_a_set_that_was_left_for_later(reprinted, cheesepress):
    as_an_older_release_hashed("cards/rest", "coins/1")
    reprinted("", "", "--only", "coins")
    cheesepress("printed", "game")
    kit, said = reprinted()
    assert kit.copies == {"cards/rest": 7} and "Redrawn by the new release" in said
    cheesepress("printed", "game")
    assert "release" not in reprinted("back: basic-back", "back: basic")[1]


def test_a_record_holds_one_hash_for_a_part_and_one_for_its_front(built, cheesepress):
    listed = built(GAME, None, "--ink", "low").manifest["components"]
    cheesepress("printed", "game")
    recorded = json.loads(Path("game/printed.json").read_text(encoding="utf-8"))["components"]
    assert [each["hash"] for each in recorded] == [each["look"] for each in listed]
    assert not any("look" in key for each in recorded for key in each)


def test_each_command_says_what_must_come_first(cheesepress, write_game):
    game = write_game(GAME)
    assert "cheesepress build" in cheesepress("printed", game).err
    assert "cheesepress printed" in cheesepress("reprint", game).err
    (game / "printed.json").write_text("{")
    assert "[bad-record]" in cheesepress("reprint", game).err


def test_a_shipped_games_record_is_kept_in_the_current_folder(cheesepress, here):
    cheesepress("build", "cheese-chase")
    cheesepress("printed", "cheese-chase")
    assert (here / "cheese-chase.printed.json").is_file()
    assert "Nothing has changed" in cheesepress("reprint", "cheese-chase").out


def test_a_back_that_was_not_reprinted_is_still_owed(reprinted, cheesepress):
    reprinted("back: basic-back", "back: basic", "--backs", "none")
    cheesepress("printed", "game")
    assert reprinted("back: basic-back", "back: basic")[0].copies == {"cards/sprint": 4, "cards/rest": 7}


def test_a_kit_printed_without_backs_is_remembered(reprinted, cheesepress, built):
    built(GAME, None, "--backs", "none")
    cheesepress("printed", "game")
    assert [each["side"] for each in reprinted("three", "four")[0].placements] == ["front"] * 4
    assert "with no backs" in reprinted("", "", "--backs", "duplex")[1]


def test_a_reprint_has_the_options_of_its_kit_unless_others_are_given(cheesepress, write_game, built):
    game = "    players: {min: 2, max: 4}" + GAME.replace("copies: 7", "copies: 7, min_players: 4")
    options = "--players 3 --ink low --paper letter --bleed 2 --marks lines --flip short --scale 101 --gap 1,2"
    first = built(game, None, *options.split()).manifest["print"]
    cheesepress("printed", "game")
    assert "Nothing has changed" in cheesepress("reprint", "game").out

    def options_after(wording, *more):
        assert cheesepress("reprint", write_game(game.replace("three", wording)), *more).status == 0
        return BuiltKit(Path("output/game/reprint")).manifest["print"]

    assert options_after("four") == first
    cheesepress("printed", "game")
    Path("printer.yaml").write_text("paper: a4\nscale: 99")
    assert options_after("five") == first | {"scale_percent": [99, 99]}
    given = options_after("five", "--players", "all", "--ink", "full")
    assert (given["players"], given["ink"], given["marks"]) == (None, "full", "lines")


@pytest.mark.parametrize(("kind", "owed"), [("reprint", {"cards/rest": 7}), ("build", {})])
def test_it_asks_whether_a_reprint_or_the_build_after_it_was_printed(reprinted, cheesepress, built, kind, owed):
    reprinted("three", "four")
    before, both = Path("game/printed.json").read_bytes(), GAME.replace("three", "four").replace("Stay", "Sit")
    built(both)
    ran = cheesepress("printed", "game")
    assert ran.status == 1 and "--from reprint" in ran.err and Path("game/printed.json").read_bytes() == before
    assert f"Took the {kind}" in cheesepress("printed", "game", "--from", kind).out
    assert f"Took the {kind}" in cheesepress("printed", "game").out
    assert reprinted(GAME, both)[0].copies == owed


def test_a_few_more_cards_need_no_new_box(cheesepress):
    composed("hold-the-cheese")  # Its art is then read once for all three commands.
    cheesepress("build", "hold-the-cheese")
    cheesepress("printed", "hold-the-cheese")
    cheesepress("reprint", "hold-the-cheese", "--set", "sets.bonus.items.grab.copies=11")
    assert BuiltKit(Path("output/hold-the-cheese/reprint")).copies == {"bonus/grab": 2}


@pytest.mark.parametrize("has_cover", [False, True])
def test_a_changed_card_changes_the_rulebook_only_if_it_is_on_a_printed_cover(built, cheesepress, has_cover):
    built("sets: {cards: {items: [{id: a, name: A}]}}", {"rulebook.md": "Play on. " * (500 if has_cover else 1)})
    cheesepress("printed", "game")
    ran = cheesepress("reprint", "game", "--set", "sets.cards.items.a.name=B")
    assert ran.status == 0 and ("[new-rules]" in ran.err) == has_cover


def test_a_short_rulebook_that_was_printed_with_a_cover_is_still_good(built, cheesepress, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("generator.rulebook.read._SHORT_BOOK", 0)
        built(GAME, {"rulebook.md": "Play."})
        cheesepress("printed", "game")
    ran = cheesepress("reprint", "game")
    assert ran.status == 0 and "[new-rules]" not in ran.err


def test_a_change_that_only_the_rulebook_shows_is_told(built, cheesepress):
    built(f"    rules: {{hand: 4}}{GAME}", {"rulebook.md": "Hold {{ rules.hand }}."})
    cheesepress("printed", "game")
    assert "[new-rules]" not in cheesepress("reprint", "game", "--set", "version=2", "--paper", "letter").err
    assert "[new-rules]" in cheesepress("reprint", "game", "--set", "rules.hand=5").err
