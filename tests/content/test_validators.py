import json
import subprocess
import sys
from dataclasses import asdict

import pytest
from pydantic import TypeAdapter, ValidationError

from generator.content.schema import CheckSpec, GameSpec, Players, SetSpec, SpanStyle
from generator.content.validation import keys_of_model
from generator.content.validators import validator_for
from generator.plugin import Schema

WORDS = ["", "card", "0", "1", "2.0", "2.5", "101", "-1", "1_0", " 3", "yes", "off", "true", "No", "007", "nan", "inf"]
VALUES = [*WORDS, [], ["a"], [["a"]], [{"set": "a"}], {}, {"min": "1"}, {"min": "x"}, {"a": "b"}, {"a": {"bold": "no"}}]
NEEDED = {GameSpec: {"title": "T"}, CheckSpec: {"set": "a"}}


def outcome(check, written):
    try:
        return json.dumps(asdict(check(written)))
    except ValidationError as failure:
        return [(error["type"], error["input"]) for error in failure.errors()]


@pytest.mark.parametrize("spec", [GameSpec, SetSpec, CheckSpec, Players, SpanStyle])
def test_every_key_is_read_as_an_engines_would_be(spec):
    theirs = TypeAdapter(tuple[spec], config=Schema.model_config)
    for key in [*keys_of_model(spec), "unknown"]:
        for value in VALUES:
            written = NEEDED.get(spec, {}) | {key: value}
            assert outcome(validator_for(spec).validate_python, written) == outcome(
                lambda given: theirs.validate_python([given])[0], written
            )


def test_a_plain_game_is_built_without_the_libraries_that_it_does_not_need(tmp_path):
    (tmp_path / "game.yaml").write_text("title: T\nsets: {cards: {items: [{name: A, icon: star}]}}")
    program = "import sys; from generator.api import build; assert build('.').ok; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert not {"pydantic", "importlib.metadata", "markdown_it", "babel", "rich"} & set(loaded.stdout.split())
