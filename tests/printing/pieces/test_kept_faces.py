"""After any series of saves, a game that is drawn from kept faces is the same as one that is drawn afresh."""

import csv
import gc
import io
import random
import weakref
from itertools import pairwise
from pathlib import Path

import pytest
from PIL import Image

from generator.base.diagnostics import Problem, Report
from generator.base.resources import packaged_file
from generator.content.load import load_game
from generator.graphics.drawing.nodes import leaves
from generator.kit.composing import compose_game
from generator.kit.leftovers import note_leftovers
from generator.layout.artwork import Artwork
from generator.printing.pieces.compose import compose
from generator.printing.pieces.kept_faces import KeptFaces, Watched

GAME = """title: {title}
values: {{reach: {reach}}}
keywords: [{keyword}]
sets:
  cards: {{items: cards.csv, front: card, back: back, size: {size}{more}}}
  lists: {{front: list, items: [{{name: All}}]}}
"""
CARD = """defaults: {{colour: white, image: "", text: "", face: text}}
background: "{{{{ colour }}}}"
draw:
  art: {{picture: "{{{{ image }}}}", when: image is given, box: {{inset: 5, top: 5, height: 20}}}}
  say: {{text: "{{{{ text }}}}", font: "{{{{ face }}}}", box: {{inset: {inset}, top: 30, height: 12}}, continues: true}}
  foot: {{text: "{{{{ {foot} }}}}", box: {{inset: 5, bottom: 5, height: 6}}}}
"""
BACK = 'draw: {name: {text: "{{ game.title }}", box: {inset: 9}}}'
LIST = """draw: {all: {text: "{% for card in sets.cards %}{{ card.name }} {% endfor %}", box: {inset: 9}}}"""
FOREIGN = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z"/><foreignObject/></svg>'
CELLS = {
    "name": ["Ant", "Bee", "Cow", ""],
    "text": ["Run.", "Jump now.", "Take :mud: and run.", "{{ values.reach }} steps", "long " * 40, ":nothing:", ""],
    "image": ["", "", "mud", "odd", "star", "lost"],
    "colour": ["", "yellow", "black", "010"],
    "face": ["", "", "own", "Fira Sans"],
    "copies": ["", "2", "0"],
}
SETTINGS = {
    "title": ["One", "Two"],
    "reach": [1, 2],
    "keyword": ["Jump", "run"],
    "size": ["standard", "mini"],
    "more": ["", ", overflow: card", ", one_type_size: true", ", defaults: {image: mud}"],
    "inset": [5, 2],
    "foot": ["values.reach", "item.number", "item.count", "id", "copies", "game.sets.cards | length"],
    "all": ["sets.cards", "game.game.sets.cards", "game['sets'].cards", "[game][0].sets.cards"],
    "mud": ["brown", "green", None],
}


def save(name, content):
    """Only what differs is written, as an editor would."""
    path, data = Path("game", name), content.encode() if isinstance(content, str) else content
    path.parent.mkdir(parents=True, exist_ok=True)
    if data is None:
        path.unlink(missing_ok=True)
    elif not path.exists() or path.read_bytes() != data:
        path.write_bytes(data)


def save_all(rows, **changed):
    settings = {name: values[0] for name, values in SETTINGS.items()} | changed
    table, picture = io.StringIO(), io.BytesIO()
    writer = csv.DictWriter(table, list(CELLS))
    writer.writeheader()
    writer.writerows(rows)
    Image.new("RGB", (8, 8), settings["mud"]).save(picture, "PNG")
    save("cards.csv", table.getvalue())
    save("art/mud.png", settings["mud"] and picture.getvalue())
    save("art/odd.svg", FOREIGN)
    save("game.yaml", GAME.format(**settings))
    for name, text in (
        ("card", CARD.format(**settings)),
        ("back", BACK),
        ("list", LIST.replace("sets.cards", settings["all"])),
    ):
        save(f"layouts/{name}.yaml", text)
    for name, style in (("own", "Bold"), ("other", "Regular")):
        save(f"fonts/{name}.ttf", packaged_file("fira_sans", f"FiraSans-{style}.ttf").read_bytes())


def seen(kept=None):
    report = Report()
    try:
        composed = compose_game(Path("game"), (), report, kept=kept)
    except Problem as problem:
        return problem.message
    note_leftovers(composed, report)
    return [(each.id, each.name, each.copies, each.hash) for each in composed.components], sorted(report, key=repr)


def drawn(kept):
    return {part.id: part for part in compose_game(Path("game"), (), Report(), kept=kept).parts}


@pytest.mark.parametrize("seed", range(3))
def test_any_series_of_saves_shows_what_a_fresh_start_would(here, seed):
    chance, kept, settings = random.Random(seed), KeptFaces(), {}
    rows = [{"name": name, "text": "Run."} for name in ("Ant", "Bee", "Cow")]
    for step in range(20):
        row, luck = chance.choice(rows), chance.random()
        if luck < 0.6:
            column = chance.choice([*CELLS, "text", "image"])
            row[column] = chance.choice(CELLS[column])
        elif luck < 0.7:
            rows.insert(chance.randrange(len(rows)), {"name": f"New {step}", "text": "Sit."})
        elif luck < 0.8 and len(rows) > 2:
            rows.remove(row)
        else:
            name = chance.choice(list(SETTINGS))
            settings[name] = chance.choice(SETTINGS[name])
        save_all(rows, **settings)
        kept.watched = Watched(f"cards/{('cow', 'bee', 'gone')[step % 3]}", "front", lambda faces: None)
        assert seen(kept) == seen(), (step, rows, settings)


@pytest.mark.parametrize(("name", "value"), [(name, each) for name, values in SETTINGS.items() for each in values[1:]])
def test_whatever_a_face_may_read_is_noticed(here, name, value):
    rows, kept = (
        [{"name": "Ant", "text": "Jump and run.", "image": "mud"}, {"name": "Bee", "text": "Sit."}],
        KeptFaces(),
    )
    for each, settings in ((rows, {}), (rows, {name: value}), ([{"name": "Cow"}, *rows], {name: value})):
        save_all(each, **settings)
        assert seen(kept) == seen()


@pytest.mark.parametrize("cell", [{"image": "mud"}, {"text": ":mud:"}, {"image": "odd"}, {"face": "own"}])
def test_a_file_counts_as_used_until_its_last_card_has_gone(here, cell):
    kept, found = KeptFaces(), []
    for users in ("AB", "A", ""):
        save_all([{"name": name, "text": "Run.", **(cell if name in users else {})} for name in "ABC"])
        found.append(seen(kept))
        assert found[-1] == seen()
    assert found[1][1] != found[2][1]


def test_faces_that_read_other_items_are_kept_until_what_they_read_changes(here):
    game = """title: Teams
sets:
  teams: {{items: [{{name: {team}, motto: {motto}, text: {text}, copies: {copies}}}, {{name: Blue}}]}}
  kits: {{for_each: {{team: teams}}, front: kit, items: [{{name: {kit}}}]}}
"""
    layout = 'draw: {{a: {{text: "{{{{ name }}}} {{{{ team and team.{field} }}}}", box: {{inset: 9}}}}}}'
    values, kept = (
        {"team": "Red", "motto": "Go", "text": "Run", "copies": 1, "kit": "Hat", "field": "motto"},
        KeptFaces(),
    )
    changes = [
        {},
        {"text": "Sit"},
        {"motto": "On"},
        {"kit": "Cap"},
        {"field": "copies"},
        {"copies": 2},
        {"team": "Tan"},
    ]
    faces = []
    for change in changes:
        values |= change
        save("game.yaml", game.format(**values))
        save("layouts/kit.yaml", layout.format(**values))
        assert seen(kept) == seen() == seen(kept), change
        faces.append(drawn(kept)["kits/blue/" + values["kit"].lower()].front)
    assert faces[1] is faces[0] and len(set(faces)) == len(changes) - 1


def test_only_the_card_that_was_changed_is_drawn_again(here):
    rows, kept = [{"name": name, "text": name, "image": "mud"} for name in "ABC"], KeptFaces()
    save_all(rows)
    before = drawn(kept)
    save_all([{"name": "New"}, rows[0], rows[1] | {"text": "Other"}, rows[2]])
    after = drawn(kept)
    assert [name for name in before if after[name].front is before[name].front] == ["cards/a", "cards/c"]


@pytest.mark.parametrize("reads_sets", [True, False])
def test_an_engines_drawing_outlasts_a_cards_save_only_if_it_reads_no_sets(write_game, reads_sets):
    kept, faces = KeptFaces(), []
    artwork = Artwork({"hill": lambda box, studio: studio.picture("hill", box)}, reads_sets=reads_sets)
    for card, reach in (("A", 1), ("B", 1), ("B", 2)):
        sets = f"{{map: {{front: map, items: [{{name: Map}}]}}, cards: {{items: [{{name: {card}}}]}}}}"
        files = {"layouts/map.yaml": "draw: {hill: {drawing: hill}}", "art/hill.svg": FOREIGN}
        folder = write_game(f"values: {{reach: {reach}}}\nsets: {sets}", {} if faces else files)
        game = load_game(folder, report := Report())
        faces.append(compose(game, report, artwork, kept=kept).parts[0].front)
        assert "hill.svg" in {path.name for path in game.folder.found}
    assert [faces[1] is faces[0], faces[2] is faces[1]] == [not reads_sets, False]


def test_an_engines_drawing_outlasts_its_face_until_what_it_is_made_from_changes(write_game):
    kept, counts, made = KeptFaces(), [], []
    for title, height in (("A", 1), ("A", 1), ("B", 1), ("B", 2)):
        drawings = {"hill": lambda box, studio: made.append(box) or studio.picture("hill", box)}
        layout = 'draw: {hill: {drawing: hill}, name: {text: "{{ values.a }}", box: {inset: 9}}}'
        files = {} if counts else {"layouts/map.yaml": layout, "art/hill.svg": FOREIGN}
        folder = write_game(f"values: {{a: {title}}}\nsets: {{map: {{front: map, items: [{{name: Map}}]}}}}", files)
        game = load_game(folder, report := Report())
        face = compose(game, report, Artwork(drawings, made_from={"hill": height}), kept=kept).parts[0].front
        assert list(leaves(face.drawing))[-1][0].words == title
        assert "hill.svg" in {path.name for path in game.folder.found}
        counts.append(len(made))
    assert counts == [1, 1, 1, 2]


@pytest.mark.parametrize(
    ("quote", "redrawn_by"),
    [
        ("name", ""),
        ("values.one.a", "a"),
        ("game.values.one.a + 1", "a"),
        ("short", "a"),
        ("values.one[which]", "ab"),
        ("values.sum", "ab"),
        ("racer", "abc"),
    ],
)
def test_a_value_redraws_only_the_faces_that_quote_it(here, quote, redrawn_by):
    game = """title: Values
values: {{one: {{a: {a}, b: {b}}}, sum: "{{{{ values.one.a + values.one.b }}}}", list: [{c}]}}
sets: {{cards: {{front: card, items: [{{name: A, which: b}}], for_each: {each}}}}}
"""
    defaults = 'defaults: {short: "{{ values.one.a }}", other: "{{ values.one.b }}"}'
    save("layouts/card.yaml", f'{defaults}\ndraw: {{a: {{text: "{{{{ {quote} }}}}", box: {{inset: 9}}}}}}')
    values, kept, faces = {"a": 1, "b": 1, "c": 1}, KeptFaces(), {}
    for name in ("", *values):
        values[name] = 2
        save("game.yaml", game.format(**values, each="{racer: values.list}" if quote == "racer" else "{}"))
        faces[name] = next(iter(drawn(kept).values())).front
        assert seen(kept) == seen()
    redrawn = "".join(name for before, name in pairwise(faces) if faces[name] is not faces[before])
    assert redrawn == redrawn_by
    save("game.yaml", game.replace("b: {b}", "z: 1").format(**values, each="{}").replace(" + values.one.b", ""))
    assert seen(kept) == seen()


def test_nothing_is_held_of_earlier_saves_but_the_faces_that_are_shown(here):
    kept, earlier = KeptFaces(), []
    for number in range(4):
        save_all([{"name": "A", "text": "Run."}, {"name": "B", "text": str(number)}])
        part = drawn(kept)["cards/b"]
        earlier.append([weakref.ref(each) for each in (part.front, part.item_set)])
    gc.collect()
    assert [[each() is not None for each in both] for both in earlier] == [[False, False]] * 3 + [[True, True]]


def test_a_box_is_kept_until_the_number_of_its_cards_changes(here):
    kept, boxes = KeptFaces(), []
    save("layouts/lid.yaml", 'draw: {count: {text: "{{ box.cards }} cards", box: {inset: 9}}}')
    for text, copies in (("Go", 20), ("Stop", 20), ("Stop", 21)):
        cards = f"cards: {{items: [{{text: {text}, copies: {copies}}}]}}"
        save("game.yaml", f"sets: {{{cards}, box: {{kind: box, holds: [cards], front: lid}}}}")
        boxes.append(drawn(kept)["box/1"].front)
    assert boxes[0] is boxes[1] and [text.words for text in boxes[2].texts] == ["21 cards"]
