import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from generator.base.resources import TEMPLATES

ROOT = TEMPLATES.parent
SHIPPED = sorted(
    path.relative_to(ROOT).as_posix()
    for top in ("content", "templates", "docs")
    for path in (ROOT / top).rglob("*.yaml")
)


def faults(schema, text):
    # By way of JSON, whose keys are all text, as an editor's are.
    document = json.loads(json.dumps(yaml.load(text, yaml.CSafeLoader)))
    return [
        f"{error.json_path}: {error.message}" for error in Draft7Validator(json.loads(schema)).iter_errors(document)
    ]


@pytest.mark.parametrize("name", ["game", "layout", "language", "printer", "hold-the-cheese", "cheese-chase"])
def test_the_committed_schemas_are_fresh(cheesepress, name):
    printed = cheesepress("schema", name).out
    Draft7Validator.check_schema(json.loads(printed))
    is_fresh = printed == (TEMPLATES / "schemas" / f"{name}.json").read_text(encoding="utf-8")
    assert is_fresh, "Run: cheesepress schema -o templates/schemas"


@pytest.mark.parametrize("name", SHIPPED)
def test_each_shipped_file_names_a_schema_that_it_satisfies(name):
    text = (ROOT / name).read_text(encoding="utf-8")
    line = re.match(r"# yaml-language-server: \$schema=(\S+)\n", text)
    assert line, "Its first line must name its schema."
    assert faults(((ROOT / name).parent / line[1]).read_bytes(), text) == []


@pytest.mark.parametrize(
    ("name", "good", "bad"),
    [
        ("game", "sets: {a: {kind: token, size: 25}}", "sets: {a: {kind: tokn}}"),
        ("game", "{version: 1.0, include: a.yaml, teams: [a]}", "titel: Tiny"),
        ("game", "sets: {a: {secret: '{{ rules.secret }}'}}", "sets: {a: {secret: maybe}}"),
        ("hold-the-cheese", "rules: {mud: {slide: '{{ values.far }}'}}", "rules: {mud: {slide: far}}"),
        ("cheese-chase", "rules: {declare: always}", "rules: {declare: sometimes}"),
        ("layout", "draw: {a: {draw: {b: {shape: '{{ s }}'}}}}", "draw: {a: {draw: {b: {shape: blob}}}}"),
        ("layout", "draw: {a: {text: 3, box: {top: 50%}}}", "draw: {a: {text: 3, top: 50%}}"),
        ("language", "sets: {a: {items: {b: {name: c}}}}", "sets: {a: {items: [{name: c}]}}"),
        ("printer", "{paper: 200x300, back_offset: [1, 2], ink: low}", "ink: some"),
    ],
)
def test_a_schema_tells_right_from_wrong(cheesepress, name, good, bad):
    schema = cheesepress("schema", name).out
    assert faults(schema, good) == []
    assert faults(schema, bad)


def test_the_default_is_the_game_schema_and_a_folder_gets_them_all(cheesepress):
    assert cheesepress("schema", "-o", "here").status == 0
    assert {"game.json", "layout.json", "printer.json", "cheese-chase.json"} <= {p.name for p in Path("here").iterdir()}
    assert cheesepress("schema").out == Path("here/game.json").read_text(encoding="utf-8")


def test_an_unknown_schema_is_a_wrong_call(cheesepress):
    ran = cheesepress("schema", "layuot")
    assert (ran.status, ran.out) == (2, "") and "Did you mean 'layout'" in ran.err
