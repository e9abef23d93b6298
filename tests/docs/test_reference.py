"""Whatever a user can type is in the docs, in backticks."""

import re
from typing import get_args

import click
import pytest

from docs.redraw.examples import PAGES
from generator.app.cli.group import COMMANDS, cheesepress
from generator.base.resources import TEMPLATES
from generator.base.units import CARD_SIZES, PAPER_SIZES
from generator.content.names import ALIASES, BASIC_FIELDS, BUILT_IN_FIELDS
from generator.content.quoting.filters import FILTERS
from generator.content.schema import CheckSpec, GameSpec, Kind, Players, SetSpec
from generator.content.validation import keys_of_model
from generator.layout.key_readers import OneOf
from generator.layout.keys import BOX_KEYS, KEYS, LAYOUT_KEYS, STRUCTURE_KEYS
from generator.layout.paint.compound import PARTS

DOCS = TEMPLATES.parent / "docs"
PROSE = {
    page.name: re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL) for page in DOCS.glob("*.md")
}


def undocumented(names, *pages):
    """A name counts where it stands alone in backticks, or starts a usage like `--bleed MM`."""
    spans = [span for page in pages for span in re.findall(r"`([^`\n]+)`", PROSE[page])]
    return sorted(set(names) - {*spans, *(span.split()[0] for span in spans)})


def test_a_name_that_the_docs_lack_is_found():
    assert undocumented(["--paper", "--pap", "--nonesuch"], *PROSE) == ["--nonesuch", "--pap"]


@pytest.mark.parametrize("model", [GameSpec, Players, SetSpec, CheckSpec])
def test_every_key_of_a_game(model):
    assert undocumented(keys_of_model(model), "games.md") == []


def test_every_field_kind_and_size():
    assert undocumented([*BUILT_IN_FIELDS, *BASIC_FIELDS, *ALIASES, *get_args(Kind), *CARD_SIZES], "games.md") == []
    assert undocumented(PAPER_SIZES, "printing.md") == []


def test_every_key_and_choice_of_a_layout():
    choices = [name for key in KEYS.values() if isinstance(key.parse, OneOf) for name in key.parse.names]
    parts = [part for table in PARTS.values() for part in table]
    assert undocumented([*KEYS, *BOX_KEYS, *STRUCTURE_KEYS, *LAYOUT_KEYS, *choices, *parts], *PAGES) == []


def test_every_filter():
    assert undocumented(FILTERS, "layout-data.md") == []


def test_every_icon():
    assert undocumented((path.stem for path in (TEMPLATES / "icons").glob("*.svg")), *PROSE) == []


def test_every_command_and_option():
    commands = [cheesepress, *(cheesepress.get_command(None, name) for name in COMMANDS)]
    options = [name for each in commands for one in each.params if isinstance(one, click.Option) for name in one.opts]
    assert undocumented(COMMANDS, "commands.md") == []
    assert undocumented(options, "commands.md", "printing.md") == []


def test_every_key_of_the_manifest(built):
    manifest = built("sets: {cards: {items: [{name: A}]}}").manifest
    keys = [*manifest, *manifest["print"], *manifest["components"][0], *manifest["placements"][0]]
    assert undocumented(keys, "scripting.md") == []
