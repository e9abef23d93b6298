"""The showcase has every kind of part, so a change to any of them shows here."""

import json
from collections import Counter
from pathlib import Path
from typing import get_args

import pytest

from generator.base.resources import TEMPLATES
from generator.content.schema import Kind
from tests.kits import BuiltKit, colour_at, is_near

SHOWCASE = TEMPLATES.parent / "docs" / "showcase"
SIZES = {
    "voyages/seed-corn": [63, 88],
    "winds/gale": [68, 44],
    "boats/tern": [26, 88],
    "crates/oil": [18, 18],
    "flags/tern/1": [18, 36],
    "pearls/1": [20, 20],
    "lamps/lamp": [26, 52],
    "reefs/reef": [34.64, 30],
    "isles/holm": [72, 41.57],
    "quay/tile-1": [159, 150],
    "coast/tile-1": [210, 160],
    "tide/die": [80, 60],
    "log/1": [148, 105],
    "box/1": [144, 130.5],
}


def built_soundly(cheesepress, options=""):
    """With nothing to say, and with each part at its size."""
    assert json.loads(cheesepress("build", SHOWCASE, "--json", *options.split()).out) == []
    kit = BuiltKit(Path("output/showcase"))
    components = kit.manifest["components"]
    assert {each["kind"] for each in components} == set(get_args(Kind))
    assert {each["id"]: each["size_mm"] for each in components if each["id"] in SIZES} == SIZES
    assert Counter(name.split("/")[0] for name in kit.copies if "/tile-" in name) == {"sea": 4, "quay": 2, "coast": 2}
    assert Counter(each["id"] for each in kit.placements if each["side"] == "front") == kit.copies
    return kit


def test_it_builds_for_another_printer(cheesepress):
    assert built_soundly(cheesepress, "--paper letter --margin 6.35,13 --ink low --backs fold").copies


def test_its_parts_have_their_colours_on_paper(cheesepress):
    kit = built_soundly(cheesepress)
    night, sand, sea = (0x16, 0x32, 0x4F), (0xF7, 0xEA, 0xCB), (0x2E, 0x7F, 0x9A)
    for name, x, y, colour in [
        ("voyages/seed-corn", 7, 65, sand),
        ("winds/gale", 62, 38, sand),
        ("lamps/lamp", 13, 3, night),
        ("isles/holm", 18, 37, sea),
        ("boats/tern", 13, 84, night),
        ("sea/tile-1", 4, 100, night),
        ("coast/tile-1", 49, 137, night),
    ]:
        index = next(n for n, each in enumerate(kit.placements) if (each["id"], each["side"]) == (name, "front"))
        assert is_near(colour_at(kit.face(index), x, y), colour), name


@pytest.mark.parametrize("target", ["png", "tts"])
def test_every_part_exports(cheesepress, target):
    ran = cheesepress("export", SHOWCASE, "--to", target, "--dpi", 20)
    assert ran.status == 0 and "warning" not in ran.err
    assert len(list(Path("output/showcase", target).glob("*.png"))) > 30
