import json
from pathlib import Path

import pytest

from generator.base.diagnostics import Report
from generator.kit.composing import compose_game
from generator.printing.pieces.cut_lines import cut_lines
from tests.kits import BuiltKit, colour_at, is_near

INKS = ["#ff0000", "#00ff00", "#0000ff", "#ffff00", "#ff00ff", "#00ffff"]
FACES = json.dumps([{"colour": ink} for ink in INKS])


def test_faces_that_add_up_to_seven_end_up_opposite(write_game, cheesepress):
    game = write_game(f"sets: {{d: {{kind: die, dice: 2, front: flat, items: {FACES}}}}}", FLAT)
    assert cheesepress("build", game, "--output", "kit").status == 0
    kit = BuiltKit(next(Path("kit").rglob("manifest.json")).parent)
    assert kit.copies == {"d/die": 2}
    for ink, at in zip(INKS, [(10, 30), (30, 30), (30, 10), (30, 50), (70, 30), (50, 30)], strict=True):
        assert is_near(colour_at(kit.face(0), *at), tuple(bytes.fromhex(ink[1:])))


FLAT = {"layouts/flat.yaml": 'background: "{{ colour }}"'}


def test_a_machine_cuts_one_outline_round_the_faces_and_tabs(write_game):
    [die] = compose_game(write_game("sets: {d: {kind: die}}"), (), Report()).components
    cuts, folds = cut_lines(die)
    assert cuts.verbs.count("M") == 1 and tuple(cuts.bounds) == (-6, 0, 86, 60)
    assert tuple(folds.bounds) == (0, 20, 80, 20)


def test_stickers_are_printed_for_every_face_of_every_die(write_game):
    game = write_game("sets: {d: {kind: die, stickers: true, dice: 3, items: [{pips: 1, copies: 4}, {copies: 2}]}}")
    stickers = compose_game(game, (), Report()).components
    assert [(each.copies, tuple(each.size)) for each in stickers] == [(12, (14, 14)), (6, (14, 14))]


def test_a_changed_face_changes_its_die_alone(write_game):
    def hashes(last):
        sets = f"{{a: {{kind: die}}, b: {{kind: die, items: [{{pips: 1, copies: 5}}, {{pips: {last}}}]}}}}"
        return [each.hash for each in compose_game(write_game(f"sets: {sets}"), (), Report()).components]

    assert [old == new for old, new in zip(hashes(2), hashes(3), strict=True)] == [True, False]


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ("items: [{pips: 1}]", "has 1 face."),
        ("size: 20x30", "square"),
        ("size: 8mm", "too small"),
        ("back: x", "no back"),
    ],
)
def test_what_would_make_no_die_is_refused(write_game, cheesepress, keys, told):
    ran = cheesepress("check", write_game(f"sets: {{d: {{kind: die, {keys}}}}}"))
    assert ran.status and told in ran.err


def test_the_rules_roll_the_faces_that_are_printed(write_game, cheesepress):
    game = write_game("""
        players: {min: 1, max: 1}
        sets: {fate: {kind: die, items: [{value: 7, copies: 6}]}}
        play:
          dice: {fate: fate}
          counters: {score: {each: player}}
          steps:
            - take turns: [roll a fate as luck, add luck to your score, {if your score == 21: [end the game]}]
          winner: highest score
    """)
    ran = cheesepress("simulate", game, "--games", 2, "--bots", "random", "--json")
    assert ran.status == 0, ran.err
    assert json.loads(ran.out)["metrics"]["stalled"]["mean"] == 0


def test_exports_count_every_die(write_game, cheesepress):
    game = write_game("sets: {d: {kind: die, dice: 2, items: [{pips: 1, copies: 4}, {pips: 2, copies: 2}]}}")
    for target in ("tts", "png"):
        assert cheesepress("export", game, "--to", target, "--dpi", 30).status == 0
    states = json.loads(Path("output/game/tts/saved-object.json").read_text())["ObjectStates"]
    assert [state["Name"] for state in states] == ["Custom_Dice"] * 2
    rows = Path("output/game/png/quantities.csv").read_text(encoding="utf-8").splitlines()[1:]
    assert [row.split(",")[3] for row in rows] == ["8", "4"]
