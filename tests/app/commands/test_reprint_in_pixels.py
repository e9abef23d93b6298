"""The printed kit, less what `reprint` takes out, plus the reprint, is a fresh build. No hash of ours is consulted."""

import json
import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from PIL import ImageChops, ImageFilter

from tests.kits import PIXELS_PER_MM, BuiltKit

COLOURS = ["crimson", "navy", "gold", "seagreen"]
WORDS = ["Run", "Hide", "Swim", "Climb", "Duck", "Wait"]


def first_design():
    cards = [{"name": name, "word": word, "copies": 2} for name, word in zip("ABC", WORDS, strict=False)]
    return {"cards": cards, "made": 0, "back": "navy", "mark": "x", "rule": 1} | dict.fromkeys(
        ["two_sided", "no_back", "wide", "round", "tall"], False
    )


def edit(design, chance):
    card, kind = chance.choice(design["cards"]), chance.randrange(13)
    design["made"] += 1
    if kind == 0:
        card["word"] = chance.choice(WORDS)
    elif kind == 1:
        card["copies"] = chance.randint(1, 3)
    elif kind == 2:
        design["cards"].append({"name": f"N{design['made']}", "word": chance.choice(WORDS), "copies": 1})
    elif kind == 3 and len(design["cards"]) > 1:
        design["cards"].remove(card)
    elif kind == 4:
        card["name"] = f"R{design['made']}"
    elif kind == 5:
        design["back"] = chance.choice(COLOURS)
    elif kind == 6:
        design["mark"] += "o"
    elif kind == 7:
        design["rule"] += 1
    else:
        switch = ["two_sided", "no_back", "wide", "round", "tall"][kind % 5]
        design[switch] = not design[switch]


def write(design, write_game):
    cards = {"size": "32x30" if design["wide"] else "30x30", "front": "face", "items": design["cards"]}
    cards |= {} if design["no_back"] else {"back": "rear", "two_sided": design["two_sided"]}
    sets = {
        "cards": cards,
        "chip": {"kind": "token", "size": 20, "front": "plain", "shape": "round" if design["round"] else "square"},
        "map": {"kind": "board", "size": "40x60" if design["tall"] else "40x40", "front": "plain"},
    }
    sets["chip"]["items"] = [{"name": "Chip"}]
    middle = {"size": 14, "box": {"inset": 5}}
    mark = {"text": design["mark"], "ink": "low", "size": 12, "box": {"left": 4, "right": 4, "bottom": 4, "height": 6}}
    layouts = {
        "face": {"draw": {"word": {"text": "{{ word }}", **middle}, "mark": mark}},
        "rear": {"draw": {"spot": {"shape": "rect", "fill": design["back"], "box": {"inset": 8}}}},
        "plain": {"background": "gold"},
    }
    files = {f"layouts/{name}.yaml": json.dumps(layout) for name, layout in layouts.items()}
    rules = "Take {{ rules.hand }} of the {{ sets.cards | sum(attribute='copies') }} cards."
    return write_game(f"rules: {{hand: {design['rule']}}}\nsets: {json.dumps(sets)}", files | {"rulebook.md": rules})


def pieces(kit):
    """Each piece of paper, as its name and the pictures on it. Cut marks reach a little way in from the edge."""
    names, pages, sides = {each["id"]: each["name"] for each in kit.manifest["components"]}, {}, {}
    for placed in kit.placements:
        page = placed["file"], placed["page"]
        pages[page] = pages.get(page) or kit.picture(*page)
        x, y, width, height = (PIXELS_PER_MM * number for number in placed["box_mm"])
        left, top, rim = round(x), round(y), 2 * PIXELS_PER_MM
        face = pages[page].crop((left + rim, top + rim, left + round(width) - rim, top + round(height) - rim))
        face = face.rotate(placed["turn"], expand=True).filter(ImageFilter.GaussianBlur(1))
        sides.setdefault(placed["id"], {}).setdefault(placed["side"], []).append(face)
    return [(names[name], faces) for name, each in sides.items() for faces in zip(*each.values(), strict=True)]


def are_alike(ours, theirs):
    """A piece may lie a pixel from where it lay before, so each pixel is held against those around its place."""

    def excess(one, other):
        return max(high for _, high in ImageChops.subtract(one, other.filter(ImageFilter.MaxFilter(3))).getextrema())

    return [face.size for face in ours] == [face.size for face in theirs] and all(
        excess(one, other) < 30 and excess(other, one) < 30 for one, other in zip(ours, theirs, strict=True)
    )


def without(table, lines):
    for line in lines:
        name, some = re.fullmatch(r"(.*?)(?: \((?:(\d+) of the|all) \d+ copies\))?, (?:which|since) .*", line).groups()
        named = [piece for piece in table if piece[0] == name]
        assert named, line
        table = [piece for piece in table if piece[0] != name] + (named[int(some) :] if some else [])
    return table


def renamed(table, fresh):
    """The table's pieces under their new names, which fails unless they are the same pieces."""
    left, named = list(table), []
    for name, faces in fresh:
        index = next((index for index, (_, old) in enumerate(left) if are_alike(old, faces)), None)
        assert index is not None, f"{name} is missing from the table"
        named.append((name, left.pop(index)[1]))
    assert not Counter(name for name, _ in left)
    return named


@pytest.mark.parametrize(
    ("seed", "options"),
    list(enumerate(["", "--ink low", "--backs none", "--backs none --ink low", "--backs fold --bleed 1"])),
)
def test_any_edit_is_made_good(cheesepress, write_game, seed, options):
    def run(command, *more):
        ran = cheesepress(command, write(design, write_game), *more)
        assert ran.status == 0, ran.err
        return ran

    chance, design, options = Random(seed), first_design(), ["--paper", "140x160", *options.split()]
    run("build", *options)
    last = BuiltKit(Path("output/game"))
    table = pieces(last)
    for _ in range(3):
        run("printed")
        for _ in range(chance.randint(1, 3)):
            edit(design, chance)
        said = run("reprint", *options).err
        run("build", "-o", "fresh", *options)
        reprint, fresh = BuiltKit(Path("output/game/reprint")), BuiltKit(Path("fresh/game"))
        table = renamed(without(table, reprint.manifest["take_out"]) + pieces(reprint), pieces(fresh))
        has_new_rules = fresh.files["rulebook.pdf"] != last.files["rulebook.pdf"]
        assert ("[new-rules]" in said) == has_new_rules
        assert reprint.files.get("rulebook.pdf") == (fresh.files["rulebook.pdf"] if has_new_rules else None)
        last = fresh
