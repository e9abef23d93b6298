import pytest

from generator.base.diagnostics import Report
from generator.kit.composing import compose_game
from generator.layout.keys import SORTS


@pytest.fixture
def look(write_game):
    def draw(layouts, front="own"):
        files, report = {name if "/" in name else f"layouts/{name}.yaml": layouts[name] for name in layouts}, Report()
        game = write_game(f"sets: {{cards: {{front: {front}, items: [{{name: A}}]}}}}", files)
        parts = compose_game(game, (), report).parts
        assert not report.has_errors, list(report)
        return parts[0].front.drawing.digest

    return draw


@pytest.mark.parametrize("name", [*SORTS, "box", "repeat", "draw", "when"])
def test_a_default_or_an_element_may_have_any_name(look, name):
    parent = f"""
        defaults: {{tone: red, icon: star, note: B, {name}s: 1}}
        draw: {{{name}: {{shape: star, fill: "{{{{ tone }}}}", box: {{inset: 9}}}}, b: {{icon: star}}}}
    """
    child = f"extends: parent\ndefaults: {{{name}: C}}\ndraw: {{{name}: {{stroke: blue}}}}"
    whole = "draw: {a: {shape: star, fill: red, stroke: blue, box: {inset: 9}}, b: {icon: star}}"
    assert look({"parent": parent, "own": child}) == look({"own": whole})


def test_a_new_default_keeps_those_of_basic(look):
    assert look({"own": "extends: basic\ndefaults: {note: Starter, shape: a, picture: b}"}) == look({}, "basic")


@pytest.mark.parametrize(
    "layout", ["style: {KEY: VALUE}", "draw: {a: {KEY: VALUE}}", "defaults: {KEY: VALUE}"], ids=lambda text: text[:4]
)
@pytest.mark.parametrize(("one", "other"), [("colour", "color"), ("color", "colour")])
def test_the_last_word_on_a_colour_wins_however_it_is_spelt(look, layout, one, other):
    def over(parent, key, value):
        return f"extends: {parent}\n" + layout.replace("KEY", key).replace("VALUE", value)

    base = "defaults: {colour: black}\nstyle: {colour: '{{ colour }}'}\ndraw: {a: {text: A}}"
    chain = {"base": base, "a": over("base", one, "red"), "b": over("a", other, "green"), "own": over("b", one, "navy")}
    assert look(chain) == look({"own": "draw: {a: {text: A, colour: navy}}"})


@pytest.mark.parametrize("file", ["Layouts/Basic.yaml", "layouts/BASIC.YAML", "layouts/basic.yml"])
def test_a_games_own_layout_is_found_in_any_case_and_may_extend_ours(look, file):
    layout = "extends: basic\ndefaults: {colour: red}"
    ours, expected = look({}, "Basic"), look({"own": layout})
    assert look({file: layout}, "basic") == expected != ours
