import json
import subprocess
import sys
from dataclasses import asdict
from functools import partial

import pytest
from pydantic import ValidationError

from generator.content.schema import CheckSpec, GameSpec, Players, SetSpec, SpanStyle
from generator.content.specs import adapter_for, read_spec
from generator.content.validation import keys_of_model

WORDS = [
    "",
    "card",
    "0",
    "1",
    "2.0",
    "2.5",
    "101",
    "-1",
    "1_0",
    " 3",
    "yes",
    "off",
    "true",
    "No",
    "007",
    "nan",
    "inf",
    None,
]
VALUES = [*WORDS, [], ["a"], [["a"]], [{"set": "a"}], {}, {"min": "1"}, {"min": "x"}, {"a": "b"}, {"a": {"bold": "no"}}]
NEEDED = {GameSpec: {"title": "T"}, CheckSpec: {"set": "a"}}


def outcome(check, written):
    try:
        return json.dumps(asdict(check(written)))
    except ValidationError as failure:
        return {error["loc"][0] for error in failure.errors()}


@pytest.mark.parametrize("spec", [GameSpec, SetSpec, CheckSpec, Players, SpanStyle])
def test_every_key_is_read_as_pydantic_reads_it(spec):
    for key in [*keys_of_model(spec), "unknown"]:
        for value in VALUES:
            written = NEEDED.get(spec, {}) | {key: value}
            assert outcome(partial(read_spec, spec), written) == outcome(adapter_for(spec).validate_python, written)


def test_a_plain_game_is_built_without_the_libraries_that_it_does_not_need(tmp_path):
    (tmp_path / "game.yaml").write_text("title: T\nsets: {cards: {items: [{name: A, icon: star}]}}")
    program = "import sys; from generator.api import build; assert build('.').ok; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert not {"pydantic_core", "importlib.metadata", "markdown_it", "babel", "rich"} & set(loaded.stdout.split())
