from itertools import pairwise

import pytest

from tests.games.playing import RACE, edited, errors, loaded, source_line, summary

FIRST = "{from: 1, to: 8, limit: 8}"


@pytest.mark.parametrize(
    ("code", "file", "old", "new"),
    [
        ("segments-overlap", "board.yaml", "{from: 9, to: 16,", "{from: 8, to: 16,"),
        ("segment-backwards", "board.yaml", FIRST, "{from: 8, to: 1, limit: 8}"),
        ("segment-off-track", "board.yaml", FIRST, "{from: 0, to: 8, limit: 8}"),
        ("segment-off-track", "board.yaml", "to: 80", "to: 81"),
        ("segment-off-track", "examples.yaml", "{from: 6, to: 8,", "{from: 6, to: 9,"),
        ("limit-out-of-range", "board.yaml", FIRST, "{from: 1, to: 8, limit: 11}"),
        ("bad-value", "rules.yaml", "min: 6", "min: 11"),
        ("bad-value", "rules.yaml", "at_bottom: waits", "at_bottom: sulks"),
        ("bad-value", "cards.yaml", "steps: 3, copies: 4", "steps: 300, copies: 4"),
        ("missing-key", "board.yaml", FIRST, "{from: 1, to: 8}"),
        ("card-does-nothing", "cards.yaml", "Jog, steps: 1,", "Jog,"),
        ("bad-card", "cards.yaml", "injury: true, copies: 2,", "injury: true, steps: 1, copies: 2,"),
        ("bad-card", "cards.yaml", "Trundle, steps: 1", "Trundle, injury: true"),
        ("bad-card", "cards.yaml", "injury: true, copies: 22", "steps: 1, copies: 22"),
        ("too-many-cards", "cards.yaml", "steps: 1, copies: 5", "steps: 1, copies: 500"),
        ("unknown-ability", "cards.yaml", "ability: jump", "ability: fly"),
        ("unknown-obstacle", "obstacles.yaml", "- id: shrub", "- {id: sheep}\n      - id: shrub"),
        ("cheese-off-track", "rules.yaml", "head_start: 6", "head_start: 81"),
        ("too-many-obstacles", "rules.yaml", "first_row: 8", "first_row: 75"),
    ],
)
def test_a_fault_is_reported_at_its_line(tmp_path, code, file, old, new):
    game, report = edited(tmp_path, RACE, (file, old, new))
    (error,) = report
    assert (error.code, game.setup) == (code, None)
    assert new.splitlines()[0] in source_line(tmp_path, RACE, error) and error.hint


@pytest.mark.parametrize(
    ("setting", "codes"),
    [
        ("players.max=8", {"too-few-lanes", "too-few-racers"}),
        ("sets.obstacles.size=19mm", {"obstacle-too-large"}),
        ("sets.obstacles.size=23x18mm", {"obstacle-too-large"}),
        ("track.lanes=[]", {"too-few-lanes"}),
        ("sets.starting-deck.items=[{name: Injury, injury: true}]", {"deck-cannot-move"}),
        ("sets.starting-deck.items=[{name: Jog, steps: 1, min_players: 3}]", {"deck-cannot-move"}),
        ("sets.cheese-roll.items=[{name: Trundle, steps: 1, copies: 0}]", {"empty-cheese-roll"}),
        ("sets.starting-deck={items: [{name: Jog, steps: 1}]}", {"deck-not-repeated"}),
    ],
)
def test_a_fault_in_a_whole_set(setting, codes):
    assert {error.code for error in errors(RACE, setting)} == codes


def test_a_missing_set_is_named(tmp_path):
    game, report = edited(tmp_path, RACE, ("obstacles.yaml", "  obstacles:", "  hazards:"))
    assert game.setup is None and "'obstacles'" in next(each for each in report if each.code == "missing-set").message


def test_faults_in_different_files_are_all_reported():
    found = errors(RACE, "rules.max_rounds=many", "track.lanes.0.1.from=3", "sets.bonus.items.jump.ability=fly")
    assert {error.code for error in found} == {"bad-value", "segments-overlap", "unknown-ability"}


def test_an_unknown_ability_may_be_printed_and_left_out_of_play():
    setup = loaded(RACE, "sets.bonus.items.jump.ability=fly", "sets.bonus.items.jump.playtest=false").setup
    assert {card.ability for card in setup.bonus} == {"grab", "stop", "roll"}


def test_the_shipped_track_is_staggered_and_no_lane_is_best():
    lanes = loaded(RACE).setup.track.lanes
    limits = [[segment.limit for segment in lane for _ in range(segment.first, segment.last + 1)] for lane in lanes]
    assert [len(lane) for lane in limits] == [80] * 7
    assert all(5 <= segment.last - segment.first + 1 <= 8 for lane in lanes for segment in lane)
    assert all({each.last for each in a} & {each.last for each in b} == {80} for a, b in pairwise(lanes))
    for lane in limits:
        best = [limit == max(row) for limit, row in zip(lane, zip(*limits, strict=True), strict=True)]
        assert 0 < sum(best) < 40


def test_the_racers_move_up_when_one_is_left_out_of_play():
    game = loaded(RACE, "players.max=6", "sets.racers.items.postie.playtest=false")
    assert [racer.name for racer in game.setup.racers[:2]] == ["Bobby", "Farmer"]
    assert summary(game, 2, 3).stalled == 0


@pytest.mark.parametrize("length", [20, 64, 80, 83, 150])
def test_a_length_cuts_or_repeats_the_track(length):
    whole, game = loaded(RACE).setup.hill, loaded(RACE, f"track.length={length}")
    for lane in range(1, 8):
        assert game.setup.hill.limits[lane][1:-1] == (whole.limits[lane][1:-1] * 2)[:length]
    assert game.game.scope["track"]["rows"] == length == game.setup.track.rows


def test_rows_keeps_its_checks_beside_a_length():
    assert {error.code for error in errors(RACE, "track.rows=64", "track.length=64")} == {"segment-off-track"}
    assert {error.code for error in errors(RACE, "track.length=5")} == {"cheese-off-track", "too-many-obstacles"}
