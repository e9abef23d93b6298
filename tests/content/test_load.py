import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from generator import api
from generator.content.schema import CheckSpec, GameSpec, SetSpec
from generator.content.validation import keys_of_model
from tests.kits import only

ONE_CARD = "sets:\n  cards:\n    items: [{name: A}]\n"


def test_included_files_merge_mapping_by_mapping(built):
    files = {"more.yaml": "rules: {b: 2}\nsets:\n  more:\n    items: [{name: '{{ rules.a }}x{{ rules.b }}'}]"}
    kit = built(f"include: [more.yaml]\nrules: {{a: 1}}\n{ONE_CARD}", files)
    assert list(kit.copies) == ["cards/a", "more/1x2"]


def test_a_value_in_two_files_names_both(diagnose):
    found = only(
        diagnose(f"include: [b.yaml]\nrules: {{a: 1}}\n{ONE_CARD}", {"b.yaml": "rules: {a: 2}"}), "duplicate-key"
    )
    assert "game.yaml, line 4" in found["message"] and "b.yaml, line 1" in found["message"]


def test_a_file_that_includes_itself_is_an_error(diagnose):
    only(diagnose("include: [game.yaml]"), "included-twice")


def test_a_missing_include_suggests_the_nearest(diagnose):
    assert "cards.yaml" in only(diagnose("include: [card.yaml]", {"cards.yaml": ONE_CARD}), "missing-file")["hint"]


def test_a_newer_format_is_refused(diagnose):
    only(diagnose("", {"game.yaml": "format: 2\ntitle: X"}), "unknown-format")


def test_rows_that_share_a_name_are_different_cards(built):
    kit = built(
        "sets:\n  cards:\n    items: [{name: A, value: 1}, {name: A, value: 2}, {id: a-2, name: B}, {value: 4}]"
    )
    assert list(kit.copies) == ["cards/a", "cards/a-3", "cards/a-2", "cards/4"]
    assert len(set(kit.hashes.values())) == 4


def test_an_id_written_twice_names_both_lines(diagnose):
    found = only(diagnose("sets:\n  cards:\n    items:\n      - {id: a}\n      - {id: a}"), "duplicate-id")
    assert "line 6" in found["message"] and "line 7" in found["message"]


def test_an_id_never_holds_a_path(built):
    assert list(built("sets:\n  cards:\n    items: [{id: ../x, name: A}]").copies) == ["cards/x"]


FOR_EACH = """
    players: {min: 1, max: 3, each: teams}
    values: {teams: [Red, Blue, Green]}
    sets:
      deck:
        for_each: {team: teams}
        items:
          - {name: Go, text: "{{ team }} goes", copies: 2}
      extras:
        items: [{name: Crowd, min_players: 3}]
"""


def test_for_each_repeats_a_set_over_a_list(built):
    kit = built(FOR_EACH)
    assert kit.copies == {"deck/red/go": 2, "deck/blue/go": 2, "deck/green/go": 2, "extras/crowd": 1}
    assert "Blue goes" in kit.text()


def test_players_keeps_the_first_of_the_list(built):
    assert list(built(FOR_EACH, None, "--players", 2).copies) == ["deck/red/go", "deck/blue/go"]


def test_a_player_count_outside_the_range_is_a_wrong_call(cheesepress, write_game):
    ran = cheesepress("build", write_game(FOR_EACH), "--players", 9)
    assert ran.status == 2 and "1 to 3" in ran.err


def test_for_each_over_a_later_set_and_over_two_lists(built):
    kit = built("""
        values: {ranks: [1, 2]}
        sets:
          deck: {for_each: {suit: suits, rank: ranks}, items: [{id: c, name: "{{ suit.name }} {{ rank + 1 }}"}]}
          suits: {items: [{name: Sun}]}
    """)
    assert list(kit.copies) == ["deck/sun-1/c", "deck/sun-2/c", "suits/sun"]
    assert "Sun 3" in kit.text()


@pytest.mark.parametrize(
    "text",
    ["sets: {a: {for_each: {x: a}, items: [{name: A}]}}", "sets: {a: {items: [{name: '{{ name }}'}]}}"],
)
def test_what_depends_on_itself_is_an_error(diagnose, text):
    only(diagnose(text), "quotes-itself")


QUOTING = (
    "rules: {slide: 2}\nsets:\n  cards:\n    items: [{name: Mud, text: 'Slide {{ rules.slide | plural(\"space\") }}'}]"
)


def test_set_changes_a_value_for_one_run(built):
    assert "Slide 1 space " in built(QUOTING, None, "--set", "rules.slide=1").text()
    assert built(QUOTING, None, "--set", "sets.cards.items.mud.copies=3").copies == {"cards/mud": 3}
    assert "Slide 2 spaces" in built(QUOTING).text()


@pytest.mark.parametrize("setting", ["rules.slid=1", "rule.slide=1"])
def test_set_with_an_unknown_key_lists_what_there_is(cheesepress, write_game, setting):
    ran = cheesepress("build", write_game(QUOTING), "--set", setting)
    assert ran.status == 2 and "Did you mean" in ran.err


def test_a_misspelt_field_is_named_with_the_nearest(diagnose):
    found = diagnose("sets:\n  cards:\n    items:\n      - {name: A, copys: 3, txet: B, designer_notes: C}")
    assert [(each["severity"], each["code"], each["line"]) for each in found] == [("error", "unused-field", 6)] * 2
    assert "'copies'" in found[0]["hint"] and "'text'" in found[1]["hint"]


def test_five_mistakes_give_five_messages(diagnose):
    found = diagnose("""
        sets:
          cards:
            bakc: basic-back
            items:
              - {name: A, copies: 2.5}
              - {name: B, colour: reddd}
              - {name: C, icon: stra}
              - {name: D, text: "{{ rules.nope }}"}
    """)
    assert sorted((each["line"], each["code"]) for each in found) == [
        (5, "unknown-key"),
        (7, "bad-copies"),
        (8, "bad-colour"),
        (9, "missing-picture"),
        (10, "unknown-name"),
    ]


def test_an_unknown_engine_lists_those_installed(diagnose):
    assert "cheese-chase" in only(diagnose(f"engine: chase\n{ONE_CARD}"), "unknown-engine")["hint"]


KEYS = st.sampled_from(
    [*keys_of_model(GameSpec), *keys_of_model(SetSpec), *keys_of_model(CheckSpec), "name", "id", "copies", "each"]
)
WORDS = st.sampled_from(
    ["a", "cards", "0", "-1", "3", "yes", "", "token", "box", "board", "basic", "{{ a }}", "{{ sets }}", "{% x", "9x9"]
)
VALUES = st.recursive(
    WORDS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3), max_leaves=6
)
MAPS = st.dictionaries(KEYS, VALUES, max_size=2)


@settings(max_examples=250)
@given(top=MAPS, in_set=MAPS, item=MAPS)
def test_any_game_file_gives_a_kit_or_a_diagnostic(write_game, top, in_set, item):
    game = {"title": "T", "sets": {"cards": {"items": [{"name": "A", **item}], **in_set}}, **top}
    result = api.check(write_game("", {"game.yaml": yaml.safe_dump(json.loads(json.dumps(game)))}))
    assert all(each.file and each.message for each in result.diagnostics)


def test_a_field_that_only_another_field_quotes_is_used(diagnose):
    assert diagnose("sets: {cards: {items: [{names: A, text: 'For {{ names }}'}]}}") == []


def test_fields_may_have_the_names_that_layouts_use(built):
    item = "{name: Ace, part: Two, game: Other, box: 3, title: Sir, rules: None, items: 2, loop: x}"
    assert "Ace" in built(f"sets: {{cards: {{back: basic-back, items: [{item}]}}}}").text()


def test_a_slip_is_named_even_when_a_default_has_the_right_name(diagnose):
    found = only(diagnose("sets: {cards: {defaults: {copies: 1}, items: [{name: A, copys: 3}]}}"), "unused-field")
    assert "'copies'" in found["hint"]


def test_ordinary_unused_columns_are_no_fault(diagnose):
    found = diagnose("sets: {cards: {items: [{name: A, damage: 1, country: B, account: C, players: 2, cost: 1}]}}")
    assert only(found, "unread-field")["severity"] == "note"


def test_cards_that_would_show_none_of_their_fields_are_not_printed_silently(diagnose):
    found = only(diagnose("sets: {cards: {items: [{Title: Sword, Description: Sharp, copies: 2}]}}"), "nothing-shown")
    assert "description, title" in found["message"]


@pytest.mark.parametrize("name", ["1", "3", "gem-2", "A1"])
def test_set_finds_an_item_by_its_real_id(built, name):
    items = "[{value: 1}, {name: Gem}, {value: 3}, {name: Gem}, {id: A1, name: B}]"
    copies = built(f"sets: {{cards: {{items: {items}}}}}", None, "--set", f"sets.cards.items.{name}.copies=2").copies
    assert [each for each, count in copies.items() if count == 2] == [f"cards/{name}"]


def test_an_empty_value_clears_a_default_and_a_hyphen_is_quoted_as_an_underscore(built):
    text = "rules: {hand-size: 4}\n"
    text += "sets: {c: {defaults: {text: 'Hold {{ rules.hand_size }}'}, items: [{name: A}, {name: B, text: ''}]}}"
    assert built(text).text().count("Hold 4") == 1


@pytest.mark.parametrize("cost", ["X", "'1,5'", "''"])
def test_text_is_not_multiplied(diagnose, cost):
    only(diagnose(f"sets: {{c: {{items: [{{cost: {cost}, text: 'Pay {{{{ cost * 2 }}}}'}}]}}}}"), "template")


def test_a_file_that_notepad_gave_a_second_ending_is_named(diagnose):
    only(diagnose(ONE_CARD, {"rulebook.md.txt": "Rules"}), "misnamed-file")
    found = diagnose("sets: {cards: {front: own, items: [{name: A}]}}", {"layouts/own.yaml.txt": "draw: {}"})
    assert "Rename layouts/own.yaml.txt" in found[0]["hint"]


def test_sets_whose_names_are_nearly_alike_are_told_apart(built):
    kit = built("""
        sets:
          a-b: {items: [{name: Sun}]}
          a_b: {items: [{name: Moon}, {name: Star}]}
          deck: {for_each: {each: a-b}, items: [{id: c, name: "{{ each.name }} {{ sets.a_b | length }}"}]}
    """)
    assert "Sun 2" in kit.text()


def test_a_merge_that_lacks_its_star_gets_a_note(diagnose):
    (note,) = diagnose("sets: {cards: {items: [&base {name: A, text: B}, {<<: base, name: C}]}}")
    assert (note["severity"], note["code"]) == ("note", "unused-key") and "*base" in note["hint"]
