"""Layouts whose boxes are measured, lined up or turned, and whose text runs on."""

import pytest
from playwright.sync_api import expect

from generator.app.web.routes import Refusal
from tests.app.web.edit.bench import Bench
from tests.app.web.edit.designing import Designer

NAME = ["contents", "header", "plate", "name"]


def bench_of(folder, keys, layout="", text="Go."):
    (folder / "layouts").mkdir()
    (folder / "game.yaml").write_text(f"title: T\nsets: {{cards: {{{keys}, items: [{{name: One, text: {text}}}]}}}}\n")
    if layout:
        (folder / "layouts/own.yaml").write_text(layout)
    return Bench(folder)


@pytest.mark.parametrize("is_typed", [False, True])
def test_a_measured_size_that_is_fixed_loses_its_limits(here, is_typed):
    bench = bench_of(here, "front: trading")
    wanted = round(bench.spot(*NAME)["box"][3] + 2, 2)
    if is_typed:
        bench.edit_look("set_key", element=NAME, key=["box", "height"], value=str(wanted))
    else:
        assert "Type auto as its height" in bench.move(NAME, [0, 0, 0, 2])["note"]
    assert not bench.state["messages"] and bench.spot(*NAME)["box"][3] == pytest.approx(wanted, abs=0.01)


@pytest.mark.parametrize("line_up", ["start", "left", "centre", "end", "right"])
def test_an_element_moves_from_where_its_stack_lines_it_up(here, line_up):
    inside = "{dot: {shape: rect, fill: red, box: {width: 9, height: 9}}}"
    bench = bench_of(here, "front: own", f"draw: {{all: {{stack: down, line_up: {line_up}, draw: {inside}}}}}")
    left = bench.spot("all", "dot")["box"][0]
    bench.move(["all", "dot"], [-1, 0, -1, 0])
    assert bench.spot("all", "dot")["box"][0] == pytest.approx(left - 1)


DOT = "{dot: {shape: rect, fill: red, box: {%s width: 9, height: 9}}}"


@pytest.mark.parametrize(
    ("holder", "dot"), [("top: 9,", ""), ("top: 9,", "top: 1,"), ("", "top: 1,"), ("", ""), ("", "bottom: 1,")]
)
def test_an_element_lands_where_it_is_put_though_its_holder_fits_itself_round_it(here, holder, dot):
    bench = bench_of(here, "front: own", f"draw: {{all: {{box: {{{holder} height: auto}}, draw: {DOT % dot}}}}}")
    before, (left, top, *size) = bench.files(), bench.spot("all", "dot")["box"]
    assert "note" not in bench.move(["all", "dot"], [1, 3, 1, 3])
    assert bench.spot("all", "dot")["box"] == pytest.approx([left + 1, top + 3, *size], abs=0.03)
    assert not bench.state["redo"]
    bench.post("/undo")
    assert bench.files() == before and not bench.state["undo"]


def test_a_built_in_layout_is_extended_once_however_often_a_move_is_corrected(here):
    bench = bench_of(here, "front: trading")
    top = bench.spot(*NAME)["box"][1]
    assert "called cards" in bench.move(NAME, [0, 2, 0, 2])["note"]
    assert bench.spot(*NAME)["box"][1] == pytest.approx(top + 2, abs=0.03)
    assert [path.name for path in (here / "layouts").iterdir()] == ["cards.yaml"]


@pytest.mark.parametrize(
    ("holder", "why"),
    [
        ("stack: down", "in a stack, so it can't be moved up or down"),
        ("box: {bottom: 9, height: auto}", "can't go down"),
    ],
)
def test_an_element_that_can_follow_only_one_way_says_why(here, holder, why):
    bench = bench_of(here, "front: own", f"draw: {{all: {{{holder}, draw: {DOT % ''}}}}}")
    before, (left, *rest) = bench.files(), bench.spot("all", "dot")["box"]
    with pytest.raises(Refusal, match=why):
        bench.move(["all", "dot"], [0, 3, 0, 3])
    assert bench.files() == before and not bench.look()["undo"] and not bench.state["redo"]
    assert why in bench.move(["all", "dot"], [1, 3, 1, 3])["note"]
    assert bench.spot("all", "dot")["box"] == pytest.approx([left + 1, *rest])


@pytest.mark.parametrize(("overflow", "second"), [("card", "Card 2"), ("back", "Back of card 1")])
def test_each_face_that_text_runs_on_to_can_be_shown_and_changed(here, overflow, second):
    layout = """draw:
  words: {text: "{{ text }}", box: {top: 5, width: 40, height: 10}, continues: true}
  more: {shape: rect, fill: red, when: part.page == 2, box: {width: 9, height: 9}}
"""
    bench = bench_of(here, f"front: own, overflow: {overflow}", layout, "Go on and on. " * 20)
    first = bench.state["face"]
    assert first["pages"][:2] == ["Card 1", second] and len(first["spots"]) == 1
    assert bench.look(page="1")["face"]["picture"] != first["picture"]
    bench.move(["more"], [0, 0, 2, 0])
    assert bench.spot("more")["box"][2] == 11
    assert bench.look(page="99")["face"]["page"] == 0
    back = bench.look(side="back")["face"]
    assert ("continues on its back" in back.get("why", "")) == (overflow == "back") and not back["spots"]


def test_a_cell_whose_default_is_worked_out_is_still_offered(here):
    layout = 'defaults: {text: "Play {{ name }}."}\ndraw: {words: {text: "{{ text }}"}}'
    assert bench_of(here, "front: own", layout).state["face"]["root"]["inside"][0]["reads"] == ["text", "name"]


def test_a_turned_element_is_picked_where_it_is_seen_and_follows_the_arrows(page, here):
    layout = """draw:
  under: {shape: rect, fill: tan}
  bar: {shape: rect, fill: red, box: {left: 10, top: 18, width: 40, height: 8}, turn: 30}
  side:
    box: {left: 5, top: 45, width: 10, height: 30}
    turn: 90
    draw: {dot: {shape: rect, box: {left: 9, width: 9}, fill: red}}
"""
    bench, hand = bench_of(here, "front: own", layout), Designer(page)
    with bench.served() as server:
        page.goto(server.url)
        hand.click(47, 19, "under")
        hand.click(44, 30, "bar")
        hand.click(10, 58, "dot")
        page.keyboard.press("Shift+ArrowDown")
        expect(page.get_by_label("Left", exact=True)).to_have_value("14")
