import json
import random
from types import SimpleNamespace
from typing import get_args

from generator.base.diagnostics import Place, Report
from generator.content.read.yaml_file import parse_yaml
from generator.games.hold_the_cheese.rules.effect_schema import MOST_ACTS, read_effect
from generator.games.hold_the_cheese.rules.effects import ANY_DISTANCE, Word, every_act

AMOUNTS = [1, 1, 2, 20, 0, -1, True, "nan", "1e9", "²", 2.5, "", [], {}]


def made_effect(chance, depth):
    def amount(word):
        if depth and word in ("choose", "rival", "cheese"):
            inner = made_effect(chance, depth - 1)
            return {"choose": {"a": inner, "b": []}, "rival": {"effect": inner}, "cheese": inner}[word]
        return chance.choice(AMOUNTS)

    return [{word: amount(word)} for word in chance.choices(get_args(Word), k=chance.randint(1, 2))]


def test_any_effect_is_read_within_its_limits_or_is_an_error():
    chance, acts = random.Random(1), []
    for _ in range(400):
        report = Report()
        fields = parse_yaml(json.dumps({"effect": made_effect(chance, 2)}), "cards.yaml", report)
        item = SimpleNamespace(name="Trick", fields=fields, place=lambda *_: Place("cards.yaml"))
        effect = read_effect(item, report, is_obstacle=True)
        assert (effect is None) == report.has_errors
        acts += every_act(effect or ())
    assert len(acts) > MOST_ACTS and all(type(act.amount) is int for act in acts)
    assert all(abs(act.amount) <= (ANY_DISTANCE if act.word in ("swap", "rival") else 20) for act in acts)
