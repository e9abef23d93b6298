"""The gallery's trading deck, and the game that shows the built-in looks."""

import json
import re
from pathlib import Path

import zxingcpp

from generator.base.resources import TEMPLATES
from tests.kits import BuiltKit

DOCS = TEMPLATES.parent / "docs"


def test_it_has_one_layout_that_uses_paint_flow_and_data():
    (layout,) = (DOCS / "moths" / "layouts").iterdir()
    text = layout.read_text(encoding="utf-8")
    keys = "from stops radial shadow glow opacity mask fade tint radius qr stack pack around continues table"
    assert set(keys.split()) <= set(re.findall(r"(\w+): ", text))
    assert all(each in text for each in ("height: auto", "moths#", "item.count", "| split", "| lookup"))


def test_it_builds_twelve_cards_with_nothing_to_say_and_its_code_scans(cheesepress):
    assert json.loads(cheesepress("build", DOCS / "moths", "--json").out) == []
    kit = BuiltKit(Path("output/moths"))
    assert sum(kit.copies.values()) == 12 and "12/12" in kit.text()
    back = next(
        n for n, each in enumerate(kit.placements) if (each["id"], each["side"]) == ("cards/the-empress", "back")
    )
    assert [code.text for code in zxingcpp.read_barcodes(kit.face(back))] == ["https://example.org/lamp"]


def test_the_examples_of_the_looks_have_no_faults(cheesepress):
    ran = cheesepress("check", DOCS / "looks", "--strict", "--json")
    assert (ran.status, json.loads(ran.out)) == (0, [])
