"""Whatever a designer gives us is used, or is named in a message."""

import io
import json
import random
import re
from pathlib import Path

import pytest
from PIL import Image

from generator.base.resources import packaged_file
from tests.kits import only

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'
SQUARE = SVG.format('<rect width="9" height="9"/>')
FONT = packaged_file("alfa_slab_one", "AlfaSlabOne-Regular.ttf").read_bytes()
CSV = "sets: {cards: {items: cards.csv}}"
JUNK = [
    "art/Thumbs.db",
    "art/._a.png",
    "art/.DS_Store",
    "fonts/._a.ttf",
    "fonts/OFL.txt",
    "art/LICENSE",
    "layouts/a.yaml~",
]


@pytest.fixture
def checked(cheesepress, write_game):
    def check(text, files=None):
        ran = cheesepress("check", write_game(text, files), "--strict", "--json")
        assert ran.status == 0, ran.out
        return json.loads(ran.out)

    return check


def random_game(chance):
    """Gives each column and file one use, or none, and says which have none."""
    files, unused, fields, draw, checks, book = dict.fromkeys(JUNK, "junk"), set(), {}, {}, [], ["# Rules"]
    other = {"draw": {}}

    def show(to, **element):
        to[f"e{len(to)}"] = {"box": {"inset": 5, "top": 5 + 4 * len(to), "height": 4}, **element}

    for name in chance.sample(["kiln", "moss", "wharf", "yoke", "zinc", "lark", "jute"], 5):
        fields[name], quote = 1, f"{{{{ {name} }}}}"
        match chance.choice(
            ["layout", "check", "where", "field", "table", "loop", "other set", "own in other", "none"]
        ):
            case "layout":
                show(draw, text=quote)
            case "check":
                checks.append({"set": "cards", "field": name})
            case "where":
                checks.append({"set": "cards", "where": f"{name} == 1", "count": 1})
            case "field":
                fields["name"] = fields.get("name", "") + quote
            case "table":
                book.append(f'{{{{ table("cards", "{name}") }}}}')
            case "loop":
                book.append(f"{{% for each in sets.cards %}}{{{{ each.{name} }}}}{{% endfor %}}")
            case "other set":
                show(other["draw"], text=f"{{{{ sets.cards[0].{name} }}}}")
            case "own in other":
                show(other["draw"], text=quote)
                other.setdefault("defaults", {})[name] = 2
                unused.add(name)
            case _:
                unused.add(name)
    Image.new("1", (99, 99)).save(png := io.BytesIO(), "PNG")
    for number in range(5):
        name = f"pic{number}"
        files[path := f"art/{name}.svg"] = SQUARE
        match chance.choice(["layout", "text", "rulebook", "link", "otherwise", "hidden", "none"]):
            case "layout":
                show(draw, picture=name.upper())
            case "text":
                show(draw, text=f"A :{name}:")
            case "rulebook":
                book.append(f"![A picture]({path})")
            case "link":
                files[f"art/holder{number}.svg"] = SVG.format(f'<image href="{name}.svg" width="9" height="9"/>')
                show(draw, picture=f"holder{number}")
            case "otherwise":
                show(draw, picture="star", otherwise=name)
            case "hidden":
                files[f"art/{name}.png"] = png.getvalue()
                show(draw, picture=name)
                unused.add(path)
            case _:
                unused.add(path)
    files |= {"fonts/Slab.ttf": FONT, "fonts/Slab-Bold.ttf": FONT, "layouts/parent.yaml": "draw: {}"}
    own = {"draw": draw}
    show(draw, text="{{ name }}")
    if chance.random() < 0.5:
        own["style"] = {"font": "slab"}
    else:
        unused |= {"fonts/Slab.ttf", "fonts/Slab-Bold.ttf"}
    if chance.random() < 0.5:
        own["extends"] = "parent"
    else:
        unused.add("layouts/parent.yaml")
    sets = {
        "cards": {"front": "own", "items": [{"name": "A", **fields}]},
        "more": {"front": "other", "items": [{"id": 1}]},
    }
    files |= {"layouts/own.yaml": json.dumps(own), "layouts/other.yaml": json.dumps(other)}
    files["rulebook.md"] = "\n\n".join(book)
    return f"sets: {json.dumps(sets)}\nchecks: {json.dumps(checks)}", files, unused, {*fields, *files}


@pytest.mark.parametrize("seed", range(14))
def test_exactly_what_is_unused_is_named(checked, seed):
    text, files, unused, given = random_game(random.Random(seed))
    found = checked(text, files)
    said = " ".join(f" {each['file'][5:]}" if "comes first" in each["message"] else each["message"] for each in found)
    assert {name for name in given if re.search(rf"[ ']{re.escape(name)}(['., ]|$)", said)} == unused


def test_columns_that_the_built_in_layout_lacks(diagnose):
    found = only(
        diagnose(CSV, {"cards.csv": "Name,Description,Cost,Amount\nAxe,Sharp,2,1\nBow,Far,1,\n"}), "unread-field"
    )
    assert (found["severity"], found["file"]) == ("note", "game/cards.csv")
    assert "'description', 'cost', 'amount'" in found["message"] and "Is 'amount' how many" in found["message"]
    assert "'copies'" in found["hint"] and "{{ description }}" in found["hint"] and "text" in found["hint"]


@pytest.mark.parametrize(
    "table",
    [
        "name,colour\nA,red",
        "name,color\nA,red",
        "name,convert2_type,convert2_num\nA,wood,2",
        "name,convert2_type,convert2_num\nA,wood,\nB,,2",
        "name,convert2_type,copies,count\nA,wood,1,2",
    ],
)
def test_no_guess_is_the_field_itself_or_another_column(checked, table):
    files = {
        "cards.csv": table,
        "layouts/own.yaml": "defaults: {convert2_type: a}\ndraw: {a: {text: '{{ convert2_type }}'}}",
    }
    (found,) = checked("sets: {cards: {front: own, items: cards.csv}}", files)
    assert found["code"] == "unread-field" and "Did you mean" not in found["hint"]


def test_a_file_that_another_hides_is_named_with_it(checked):
    files = {"layouts/own.yaml": "draw: {}", "layouts/own.yml": "draw: {}", "layouts/basic-token.yaml": "draw: {}"}
    hidden, idle = checked("sets: {cards: {front: own, items: [{name: A}]}}", files)
    assert hidden["file"] == "game/layouts/own.yml" and "layouts/own.yaml" in hidden["message"]
    assert "layouts/basic-token.yaml" in idle["message"]


def test_a_font_that_was_only_searched_for_a_character_is_not_used(checked):
    files = {"fonts/Slab.ttf": FONT, "fonts/Torn.ttf": "torn"}
    assert (
        "fonts/Slab.ttf, fonts/Torn.ttf"
        in only(checked("sets: {cards: {items: [{name: ♠}]}}", files), "unused-file")["message"]
    )


def test_only_says_nothing_of_what_the_rulebook_may_use(diagnose):
    files = {"art/map.svg": SQUARE, "rulebook.md": "![Map](art/map.svg)"}
    assert diagnose("sets: {cards: {items: [{name: A}]}}", files, "--only", "cards") == []


@pytest.mark.parametrize(
    ("column", "values", "stops"),
    [("Amount", "312", True), ("Number", "4424", True), ("Number", "1234", False), ("No", "123123", False)],
)
def test_a_column_that_may_say_how_many_to_print_stops_until_it_is_settled(diagnose, column, values, stops):
    rows = "".join(f"Card {row},{value}\n" for row, value in enumerate(values))
    files = {"cards.csv": f"Name,{column}\n{rows}"}
    assert [each["code"] for each in diagnose(CSV, files)] == ["unread-count" if stops else "unread-field"]
    assert Path("output/game").exists() != stops
    settled = diagnose("sets: {cards: {items: cards.csv, defaults: {copies: 1}}}", files)
    assert [each["severity"] for each in settled] == ["note"]
