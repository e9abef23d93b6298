"""The docs name every key, bot, metric and public name."""

import json
import re
from pathlib import Path

import pytest

import generator.plugin.drawing
from generator.app.commands.schema import schema_file
from tests.games.playing import CHASE, RACE, leaf_keys, loaded

DOCS = Path(__file__).parents[2] / "docs"


def quoted(page):
    return set(re.findall(r"`([^`\n]+)`", (DOCS / page).read_text(encoding="utf-8")))


@pytest.mark.parametrize("name", [RACE, CHASE])
def test_every_key_bot_and_metric_is_documented(name):
    game = loaded(name)
    schema, play = game.engine.schema.model_json_schema(), game.engine.play
    fields = [pair for model in (schema, *schema["$defs"].values()) for pair in model["properties"].items()]
    for_editors = json.loads(schema_file(name))
    models = [
        for_editors,
        *(for_editors["definitions"][model] for model in schema["$defs"] if model in for_editors["definitions"]),
    ]
    assert all(field.get("description") for model in models for field in model["properties"].values())
    words = set().union(*(quoted(page) for page in ("playtesting.md", f"{name}.md")))
    parts = {part for word in words for part in word.split(".")}
    figures = game.game.tree["rules"] if name == CHASE else leaf_keys(game.setup.rules)
    assert {key for key, _ in fields} <= parts
    assert {*figures, *play.all_bots, *(metric.name for metric in play.metrics)} <= words


@pytest.mark.parametrize("module", [generator.plugin, generator.plugin.drawing])
def test_every_public_name_is_documented(module):
    assert set(module.__all__) <= {re.match(r"\w*", word)[0] for word in quoted("engines.md")}
