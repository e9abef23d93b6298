import re
from dataclasses import replace
from functools import cache

import pytest
import yaml

from generator.base.diagnostics import Report
from generator.base.resources import SHIPPED_GAMES
from generator.graphics.drawing.nodes import Text, leaves
from generator.kit.rulebook import check_rulebook, rulebook_html
from generator.play.loading import load
from generator.printing.sheets.options import PrintOptions
from tests.games.playing import composed, loaded
from tests.rulebook.books import SHIPPED, Html

HOLD, CHASE = SHIPPED
OTHERWISE = {"waits": "escapes", "optional": "always", "all": 2}


@cache
def page_of(name, *settings):
    """The cards are drawn once and for all, so any change is the rulebook's own."""
    report = Report()
    tweaked = replace(composed(name), loaded=load(SHIPPED_GAMES / name, settings, report))
    html = rulebook_html(tweaked, PrintOptions(), report)
    assert html, list(report)
    return html


@cache
def prose(name, *settings):
    return Html(re.sub(r"<figure.*?</figure>", "", page_of(name, *settings), flags=re.DOTALL)).text


def content(name, key):
    return yaml.safe_load((SHIPPED_GAMES / name / f"{key}.yaml").read_text(encoding="utf-8"))[key]


def tweaks(path, value):
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from tweaks(f"{path}.{key}", inner)
    else:
        step = -1 if path.endswith(".min") or ".rows." in path else 1
        yield f"{path}={OTHERWISE.get(value) or value + step}"


@pytest.mark.parametrize(
    ("name", "setting"), [(name, each) for name in SHIPPED for each in tweaks("rules", content(name, "rules"))]
)
def test_the_words_change_with_each_rule(name, setting):
    assert prose(name, setting) != prose(name)


@pytest.mark.parametrize(
    ("name", "setting", "now", "no_longer"),
    [
        (HOLD, "rules.cheese.at_bottom=escapes", "waits for nobody", "waits on the last row"),
        (HOLD, "rules.mud.slide=1", "The slide is 1 space long", "1 spaces"),
        (HOLD, "rules.mud.slide=0", "nobody slides", "You slide"),
        (HOLD, "rules.shrub.discards=1", "Put your leftmost unplayed card on", "leftmost unplayed cards"),
        (HOLD, "rules.deck_fix.discards=0", "It costs nothing", "Discard any"),
        (HOLD, "rules.grab.reach=1", "at most 1 lane away", "1 lanes"),
        (HOLD, "rules.cheese.extra_cards=0", "plays no further card", "one more"),
        (HOLD, "sets.bonus.items.1.copies=0", "Bonus cards × 21", "to clear an obstacle"),
        (HOLD, "sets.starting-deck.items.3.copies=3", "Deal your 3 Injuries", "Shuffle one Injury"),
        (CHASE, "rules.declare=always", "you must declare", "may declare"),
        (CHASE, "rules.cheeses_to_find=1", "once 1 cheese is crossed out", "every cheese in play"),
    ],
)
def test_a_tweak_changes_the_sentence(name, setting, now, no_longer):
    assert now in prose(name, setting) and no_longer not in prose(name, setting)


@pytest.mark.parametrize("name", SHIPPED)
def test_every_example_is_a_figure_with_a_picture_and_a_caption(shipped, name):
    figures = re.findall(r'<figure class="example"><svg.*?</figure>', shipped[name].html.markup, flags=re.DOTALL)
    titles = [example["title"] for example in content(name, "examples")]
    assert len(figures) == len(titles) >= (9 if name == HOLD else 2)
    assert all(shipped[name].says(f"Example: {title}") for title in titles)


def test_an_example_is_drawn_and_told_from_what_happened():
    def figure(*settings):
        return re.search(r'aria-label="Sliding in the mud.*?</figure>', page_of(HOLD, *settings), flags=re.DOTALL)[0]

    assert "to row 6" not in figure() and "to row 6" in figure("rules.mud.slide=3")
    assert figure("rules.mud.slide=3").count("<path") > figure().count("<path")


def test_an_illegal_move_is_drawn_as_far_as_it_goes_and_is_never_printed():
    assert "The example stops here." in page_of(HOLD, "rules.grab.reach=1")
    report, tweaked = Report(), replace(composed(HOLD), loaded=loaded(HOLD, "rules.grab.reach=1"))
    assert check_rulebook(tweaked, PrintOptions(), report, to_print=True) is None
    assert {each.code for each in report if each.severity == "error"} == {"example-illegal"}


@pytest.mark.parametrize(
    ("name", "setting", "title"),
    [
        (HOLD, "examples.0.racers=[]", "Building a hand"),
        (HOLD, "examples.1.racers=[{lane: 12, row: 150, hand: [9]}]", "Taking steps"),
        (HOLD, "examples.1.racers=[{lane: 2, row: 0, speed: 99, hand: [3, roll, 1, 1, 1, 1]}]", "Taking steps"),
        (CHASE, "examples.0.hands=[]", "The cat slips into another hand"),
        (CHASE, "examples.0.hands=[[], [dog], [cat, cat]]", "The cat slips into another hand"),
    ],
)
def test_an_odd_position_is_still_drawn(name, setting, title):
    assert f'aria-label="{title}' in page_of(name, setting)


def test_the_credits(shipped):
    assert shipped[HOLD].says("Big Crow Games") and shipped[CHASE].says("Nova Suecia")


def test_cheese_chase_can_be_set_up_and_ended_by_two_to_four():
    def between(start, end, *settings):
        return prose(CHASE, *settings).rpartition(start)[2].partition(end)[0]

    set_up = between("Count out the cards", "Your turn")
    assert "With 2, 3 or 4 players" in set_up and "Shuffle those cards" in set_up and "skip" not in prose(CHASE)
    ending = "The mouse feasts", "Playing with rows"
    assert "With 2, 3 or 4 players, the game ends when the 3rd cheese" in between(*ending)
    assert "4 players, every cheese" in between(
        *ending, "rules.cheeses_to_find=2", "rules.cheeses_to_find_with_rows=all"
    )


def test_the_tally_sheet_says_that_a_cheese_is_crossed_out_once():
    sheet = next(part for part in composed(CHASE).parts if part.item_set.name == "tally")
    words = " ".join(node.words for node, _ in leaves(sheet.front.drawing) if isinstance(node, Text))
    assert "unless it is already crossed out" in " ".join(words.split())


@pytest.mark.parametrize(
    ("game", "item", "name", "now", "gone"),
    [
        (HOLD, "bonus.items.stop", "Brake", ">Brake</h3>", "a Stop"),
        (HOLD, "bonus.items.grab", "Ambush", "It takes an Ambush", "a Grab"),
        (HOLD, "obstacles.items.stone", "Anvil", "a halt on an anvil", "on a stone"),
        (HOLD, "starting-deck.items.injury", "Bruise", "takes a Bruise for breaking", "takes an Injury"),
        (CHASE, "cards.items.cat", "Fox", "The fox pounces", "The cat pounces"),
        (CHASE, "cards.items.mouse", "Field vole", "The field vole feasts", "Follow the mouse"),
    ],
)
def test_a_part_goes_by_the_name_that_is_printed_on_it(game, item, name, now, gone):
    page = page_of(game, f"sets.{item}.name={name}")
    assert now in page and gone not in page
