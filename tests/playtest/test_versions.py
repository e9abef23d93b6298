import json
from collections import Counter

from generator.base.resources import STARTERS
from generator.play.playout import Match
from generator.play.protocol import Metric
from generator.playtest.findings import Findings, PlayedVersion
from generator.playtest.relearning import discounted
from generator.playtest.summary import Summary
from tests.playtest.test_headlines import copied, simulated


def test_another_folder_is_compared_as_a_tweak_is(cheesepress, here):
    copied("one-more-door", here / "old", "cards.csv", "Crown,5,", "Crown,50,")
    command = ["simulate", STARTERS / "one-more-door", "--bots", "random", "--games", 50]
    against = json.loads(cheesepress(*command, "--against", "old", "--json").out)["vs"]
    assert against == json.loads(cheesepress(*command, "--vs", *against["settings"], "--json").out)["vs"]
    assert (against["settings"], against["was"]) == (["sets.cards.items.crown.value=50"], ["5"])
    told = cheesepress(*command, "--against", "old").out
    assert "crown.value=50 (was 5)" in told and "Turn score: up from" in told


def test_a_mended_card_is_named_and_a_harmless_change_names_none():
    broken = "sets.cards.items.map.value=50"
    mended = simulated("one-more-door", broken, tweak=["sets.cards.items.map.value=3"])
    assert next(each.says for each in mended.headlines if each.cards) == "Map is worth less with the tweak."
    harmless = simulated("one-more-door", broken, tweak=["sets.cards.items.map.value=51"])
    assert not any(each.cards for each in harmless.headlines)


def test_a_step_that_is_added_is_the_only_difference(here):
    step = "    - shuffle the deck\n"
    other = copied("hearts", here / "other", "play.yaml", step, step * 2)
    found = simulated("hearts", games=1, against=other)
    assert [each.setting.partition("=")[2] for each in found.tweak] == ["shuffle the deck"]


def test_versions_that_learn_apart_differ_only_where_their_rules_do():
    options = {"bots": ["expert"], "games": 100, "players": 2, "tweak": ["rules.rounds=4"]}
    alone, shared = (simulated("one-more-door", jobs=jobs, **options).as_json() for jobs in (1, 2))
    assert alone == shared
    assert [name for name, each in alone["vs"]["differences"]["metrics"].items() if each["real"]] == ["decisions"]


def test_a_small_difference_is_real_only_if_one_expert_shows_it_too():
    def compared(shift):
        samples = [Counter({start: 2000, start + 2: 2000}) for start in (0, shift)]
        runs = [PlayedVersion(Summary(games=4000, metrics={"m": sample})) for sample in samples]
        return Findings.of("", Match(2, ("expert",), 1), [Metric("m", "M")], runs)

    def is_real(found, control):
        return discounted(found, control).metrics[0].difference.real

    small = compared(0.2)
    assert small.metrics[0].difference.real and is_real(small, small) and is_real(compared(2), None)
    assert not (is_real(small, None) or is_real(small, compared(0)) or is_real(small, compared(-0.2)))
