"""Remembering never changes what is drawn or reported, whatever the order of the items."""

import json
import random
from contextlib import nullcontext
from unittest.mock import patch

import pytest

from generator.base.diagnostics import Report
from generator.graphics.drawing.low_ink import LowInk
from generator.kit.composing import compose_game
from generator.layout.memo import Memo

LAYOUT = """
    defaults: {colour: red, mark: "{{ colour | darker }}", long: "{{ text | length > 3 }}", text: "", n: 1, icon: ""}
    background: "{{ colour }}"
    draw:
      grid: {grid: square, columns: "{{ n or 1 }}", rows: 1, box: {top: 70, height: 9}, turn: 180}
      pips:
        repeat: {pip: "[1, '1', n, 'yes']"}
        columns: 4
        box: {inset: 5, top: 5, height: 9}
        draw: {pip: {text: "{{ pip * 2 if pip is number else pip }}", colour: white}}
      words: {text: "{{ text }}", when: text is given, box: {inset: 20}, colour: "{{ mark }}", bold: "{{ long }}"}
      icon: {icon: "{{ icon }}", when: icon is given, box: {top: 50, height: 9}}
      count: {text: "{{ copies }} {{ n }} {{ title }}", box: {inset: 5, bottom: 5, height: 6}, colour: white}
      aside: {note: "Odd.", when: "n == 3"}
"""
FLOW = """
    defaults: {n: 1, text: "", story: ""}
    draw:
      badge: {shape: circle, when: n > 1, box: {top: 14, right: 5, width: auto, height: "{{ 4 * (n or 1) }}"}}
      panel:
        shape: rect
        fill: white
        box: {inset: 5, top: 15, height: "{{ 'auto' if n != 2 else 20 }}", max_height: 20}
        stack: down
        draw:
          tags: {stack: rows, draw: {tag: {text: "{{ tag }}", repeat: {tag: text | split}, box: {width: auto}}}}
          story: {text: "{{ story }}", box: {height: auto}, around: badge, continues: true}
          page: {text: "{{ part.page }}/{{ part.pages }}", when: part.pages > 1, box: {height: auto}}
"""
FIELDS = {
    "colour": ["red", "navy", "redd"],
    "mark": ["white"],
    "text": ["abc", "xyz", "a\nb", "Longer", "yes", "1", "01"],
    "n": ["1", "01", "1.0", "2", "3"],
    "icon": ["coin", "lost"],
    "title": ["Own"],
    "copies": ["2"],
}


def forgetting():
    return patch.object(Memo, "__setitem__", lambda *_: None)


def drawn(write_game, items, is_remembered):
    sets = {"cards": {"front": "own", "back": "own", "secret": True, "items": items}}
    sets["discs"] = {"kind": "token", "shape": "round", "size": "63x88", "front": "own", "items": items[:3]}
    sets["plain"] = {"items": items}
    folder, report = write_game(f"sets: {json.dumps(sets)}", {"layouts/own.yaml": LAYOUT}), Report()
    with nullcontext() if is_remembered else forgetting():
        parts = compose_game(folder, (), report).parts
    looks = {
        (part.item.id, side): (face.drawing.digest, LowInk().redraw(face.drawing).digest, face.seams)
        for part in parts
        for side, face in (("front", part.front), ("back", part.back))
        if face
    }
    return looks, list(report), parts


@pytest.mark.parametrize("seed", range(12))
def test_remembered_output_equals_fresh_in_any_order(write_game, seed):
    chance = random.Random(seed)
    items = [
        {"id": f"i{number}"} | {name: chance.choice(each) for name, each in FIELDS.items() if chance.random() < 0.3}
        for number in range(14)
    ]
    for _ in range(2):
        chance.shuffle(items)
        assert drawn(write_game, items, True)[:2] == drawn(write_game, items, False)[:2]


@pytest.mark.parametrize("order", [1, -1])
def test_only_a_colour_of_the_items_own_gets_a_ring_in_low_ink(write_game, order):
    items = [{"id": "own", "colour": "red"}, {"id": "default"}][::order]
    looks = drawn(write_game, items, True)[0]
    own, default = looks["cards/own", "front"], looks["cards/default", "front"]
    assert own[0] == default[0] and own[1] != default[1]
    assert looks == drawn(write_game, items, False)[0]


@pytest.mark.parametrize("is_remembered", [True, False])
def test_faces_that_read_the_same_are_one_object_unless_it_is_off(write_game, is_remembered):
    first, second, *_ = drawn(write_game, [{"id": "a"}, {"id": "b"}], is_remembered)[2]
    assert (first.front is second.front) == is_remembered


@pytest.mark.parametrize("seed", range(3))
def test_remembered_flow_equals_fresh(write_game, seed):
    chance = random.Random(seed)
    stories = ["Once.", "On and on. " * 12, "On and on. " * 24, "On and on. " * 24]
    items = [
        {"story": story, "n": chance.choice("123"), "text": chance.choice(["", "a, b"])}
        for story in chance.sample(stories, 4)
    ]
    more = {"plain": {}, "even": {"one_type_size": True, "overflow": "back"}, "long": {"overflow": "card"}}
    sets = {name: {"front": "own", "items": items} | keys for name, keys in more.items()}
    folder, results = write_game(f"sets: {json.dumps(sets)}", {"layouts/own.yaml": FLOW}), []
    for memory in (nullcontext(), forgetting()):
        with memory:
            components = compose_game(folder, (), report := Report()).components
        results.append(({each.id: each.hash for each in components}, list(report)))
    assert results[0] == results[1] and any("+2" in id for id in results[0][0])


@pytest.mark.parametrize("seed", range(3))
def test_boxes_that_are_recalled_by_the_lengths_of_texts_equal_fresh_ones(write_game, seed):
    chance = random.Random(seed)
    words = ["roll", "tumble", "**down**", "the", "hill", ":coin:"]
    items = [
        {"id": f"i{number}", "name": "Ab " * chance.choice([1, 9]), "value": chance.choice([1, 22, 12345])}
        | {"icon": chance.choice(["coin", "star"])}
        | {"text": " ".join(chance.choices(words, k=chance.choice([0, 3, 40, 41, 42, 300, 305])))}
        for number in range(16)
    ]
    items[-1]["text"], items[-2]["text"] = "roll :lost:", "x" * 90
    folder, results = write_game(f"sets: {json.dumps({'cards': {'items': items, 'overflow': 'card'}})}"), []
    for memory in (nullcontext(), forgetting()):
        with memory:
            components = compose_game(folder, (), report := Report()).components
        results.append(({each.id: each.hash for each in components}, list(report)))
    assert results[0] == results[1]


def test_pictures_of_other_shapes_and_blank_obstacles_move_their_neighbours_as_on_a_fresh_face(write_game):
    layout = """
        defaults: {mark: "", twice: "{{ mark }}{{ later }}", later: "{{ mark }}!"}
        draw:
          mark: {text: "{{ mark }}", box: {left: 5, top: 5, width: 20, height: 9}}
          words: {text: "{{ later }} Roll down the hill and on", box: {inset: 5}, valign: top, around: mark}
          column:
            stack: down
            box: {inset: 5, top: 30}
            draw:
              art: {picture: "{{ art }}", box: {width: 20, height: auto}}
              under: {text: "{{ twice }}.", box: {height: auto}}
    """
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 {}"><rect width="9" height="9"/></svg>'
    files = {"layouts/own.yaml": layout} | {f"art/{name}.svg": svg.format(10 * len(name)) for name in ("a", "b", "cc")}
    items = [{"art": art, "mark": mark} for art in ("a", "b", "cc") for mark in ("", "X")] + [{"art": "a", "later": 1}]
    folder, results = write_game(f"sets: {json.dumps({'cards': {'front': 'own', 'items': items}})}", files), []
    for memory in (nullcontext(), forgetting()):
        with memory:
            results.append([each.hash for each in compose_game(folder, (), Report()).components])
    assert results[0] == results[1] and len(set(results[0])) == 5
