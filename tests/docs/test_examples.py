"""The layout reference shows what its YAML really draws, and has an example of every key."""

import re

import pytest
import yaml

from docs.redraw.camera import DOCS
from docs.redraw.examples import EXAMPLES, MOST_BYTES, PAGES, digest_in, examples, scene
from generator.base.diagnostics import Report
from generator.layout.keys import BOX_KEYS, KEYS, LAYOUT_KEYS, STRUCTURE_KEYS
from generator.layout.paint.compound import PARTS

ALL = list(examples())
SOURCES = [(DOCS / page).read_text(encoding="utf-8") for page in PAGES]
BLOCKS = [block for source in SOURCES for block in re.findall(r"```yaml\n(.*?)```", source, re.DOTALL)]
# Only a game with an engine has a `drawing`.
BLOCKS += re.findall(r"```yaml\n(# content/.*?)```", (DOCS / "hold-the-cheese.md").read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("example", ALL, ids=lambda example: example.name)
def test_it_builds_cleanly_and_its_picture_is_fresh(example):
    drawing = scene(example, report := Report())
    assert [each.message for each in report if each.code != "layout-note"] == []
    assert digest_in(example.picture) == drawing.digest, "Run `make pictures`, and look at what has changed."
    assert example.picture.stat().st_size < MOST_BYTES


def test_a_changed_example_makes_its_picture_stale():
    first = ALL[0]
    changed = first._replace(files={name: text.replace("oldlace", "ivory") for name, text in first.files.items()})
    assert digest_in(first.picture) != scene(changed, Report()).digest


def test_each_picture_is_shown_once_and_described():
    shown = [name for source in SOURCES for name in re.findall(r"!\[[^\]]{20,}\]\(examples/(.*?)\)", source)]
    assert sorted(shown) == sorted(path.name for path in EXAMPLES.glob("*.webp"))


def test_each_block_is_drawn_or_is_part_of_a_shipped_game():
    drawn = {text for example in ALL for text in example.files.values()}
    for block in set(BLOCKS) - drawn:
        name, _, text = block.partition("\n")
        if block != "language: he\n":
            assert text in (DOCS.parent / name.removeprefix("# ")).read_text(encoding="utf-8")


def keys_in(holder):
    for element in holder.get("draw", {}).values():
        yield from (*element, *keys_in(element))
        for name, value in element.items():
            if isinstance(value, dict) and name in ("box", *PARTS):
                yield from ((id(PARTS.get(name, BOX_KEYS)), part) for part in value)


def test_every_key_is_in_an_example():
    layouts = [yaml.safe_load(block) for block in BLOCKS if not block.startswith("# game.yaml")]
    used = {key for layout in layouts for key in (*layout, *keys_in(layout))}
    assert [key for key in (*KEYS, *STRUCTURE_KEYS, *LAYOUT_KEYS) if key not in used] == []
    assert [part for table in (BOX_KEYS, *PARTS.values()) for part in table if (id(table), part) not in used] == []
