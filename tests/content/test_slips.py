import shutil

import pytest

from generator.base.resources import SHIPPED_GAMES
from tests.content.loading import read_folder
from tests.kits import only


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("sets:\n  cards:\n    front treasure\n    items: []\n", 5),
        ("sets:\n  cards:\n    size: poker\n    front treasure\n\n    # Later\n    items: []\n", 6),
        ("sets:\n  cards:\n    items:\n      - name Big Gem\n        text: Hi\n", 6),
        ("sets\n  cards: {}\n", 3),
        ("version = 2\n", 3),
    ],
)
def test_a_missing_colon_is_blamed_on_its_own_line(read, text, line):
    [found] = read(text).found
    assert found.line == line and "colon" in found.message


@pytest.mark.parametrize("opened", ['version: "0.1', "version: '0.1", 'version: "0.1”', 'values: {a: "b, c: d}'])
@pytest.mark.parametrize("later", ["A", '"A"', "'A'", 'Six"', "Boys'", '"#fff"'])
def test_an_open_quote_is_blamed_on_its_own_line(read, opened, later):
    [found] = read(
        f"{opened}\nsets:\n  cards:\n    items:\n      - name: {later}\nchecks: [{{set: cards, count: 1}}]"
    ).found
    assert found.line == 3 and "quote" in found.message


def test_text_in_quotes_may_run_over_lines(read):
    assert read('sets:\n  cards:\n    items:\n      - text: "One\n          then: two"').column("text") == [
        "One then: two"
    ]


def test_a_misspelt_rule_is_the_only_error(here):
    game = shutil.copytree(SHIPPED_GAMES / "hold-the-cheese", here / "g")
    (game / "rules.yaml").write_text((game / "rules.yaml").read_text().replace("mud: {slide:", "mud: {slyde:"))
    [found] = [each for each in read_folder(game).found if each.severity != "note"]
    assert found.file == "g/rules.yaml" and "'slyde'" in found.message and "Did you mean 'slide'" in found.hint


@pytest.mark.parametrize("typo", [("rules:", "rulse:"), ("items", "itmes"), ("for_each", "for_eahc"), ("sets", "stes")])
def test_nothing_follows_from_a_misspelt_key(read, typo):
    text = "rules: {a: [1]}\nsets: {cards: {for_each: {n: a}, items: [{name: '{{ n + rules.a[0] }}'}]}}\n"
    assert read(text.replace(*typo) + "checks: [{set: cards, count: 1}]").codes == [("error", "unknown-key")]


@pytest.mark.parametrize(
    ("text", "stops"),
    [
        *(
            (text, True)
            for text in ("Pay {cost}", "{Cost}", "{ rules.n }", "{cost | words}", "{title}", "{{ w }} {cost}")
        ),
        *((text, False) for text in ("Pay {W}", "{2}{U}", "{gold}", "{{ cost }}", "{{ '{cost}' }}", "{rules}")),
    ],
)
def test_single_braces_stop_only_round_a_name_that_exists(read, text, stops):
    got = read(f'rules: {{n: 1}}\nsets: {{cards: {{items: [{{cost: 1, w: 2, text: "{text}"}}]}}}}')
    assert got.codes == [("error", "single-braces")] * stops


def test_single_braces_in_a_layout_stop(read):
    [found] = read(
        "sets: {cards: {items: [{cost: 1}]}}", {"layouts/a.yaml": "# {cost}\ndraw: {a: {text: '{cost}'}}"}
    ).found
    assert (found.code, found.file, found.line) == ("single-braces", "game/layouts/a.yaml", 2)


@pytest.mark.parametrize(
    ("item", "stops"),
    [
        ("text: Draw one, then: discard", True),
        ("text: Draw one, if you do: discard", True),
        ("text: Choose one, gain: 2 coins", True),
        ("text: When played, gain: 2 coins", True),
        ("name: When Pigs Fly, gain: 2 coins", False),
        ("text: 'Draw one', then: discard", False),
        ("text: Draw one, cost: 2", False),
        ("text: Block, when: 'You are attacked'", False),
        ("text: Choose one, gain: '2 coins'", True),
        ("name: Draw one, then: discard, text: '{{ then }}'", False),
    ],
)
def test_a_comma_that_cuts_a_sentence_short_stops(read, item, stops):
    assert read(f"sets: {{cards: {{items: [{{{item}}}]}}}}").codes == [("error", "needs-quotes")] * stops


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        ("sets: {cards: {items: [{text: Take a card, gain: 2 coins}]}}", 1),
        ("values: {tip: Take a card, gain: 2 coins}", 1),
        ("sets: {cards: {items: [{text: 'Take a card', gain: 2 coins}]}}", 0),
        ("sets: {cards: {items: [{text: Take a card, value: 2}]}}", 0),
    ],
)
def test_text_that_a_comma_may_have_cut_short_is_shown_in_a_note(diagnose, text, notes):
    found = [(each["severity"], each["message"]) for each in diagnose(text) if each["code"] == "needs-quotes"]
    assert [(severity, "'Take a card'" in message) for severity, message in found] == [("note", True)] * notes


TABLE = {"cards.csv": "name,cost,note\nAxe,2,x\nBow,,\n"}
SUMS = "cost|plural('coin')", "cost|noun('coin')", "cost|ordinal", "cost|signed", "cost|round", "cost|abs", "-cost"
SUMS += "cost + 1", "1 + cost", "cost - 1", "2 * cost", "'x' * cost", "cost / 2", "4 // cost", "cost % 2", "cost ** 2"
SUMS += "range(cost)|length", "cost is odd", "'red'|lighter(cost / 9)"


@pytest.mark.parametrize("sum_", SUMS)
def test_a_sum_on_a_blank_names_the_card_and_the_field(read, sum_):
    [found] = read(
        f'sets: {{cards: {{items: cards.csv, defaults: {{text: "{{{{ note }}}}{{{{ {sum_} }}}}"}}}}}}', TABLE
    ).found
    assert found.message == "For Bow, this can't be worked out, since 'cost' is blank." and "default" in found.hint


@pytest.mark.parametrize(
    ("more", "files"),
    [
        ("", {"layouts/basic.yaml": "draw: {a: {text: \"{{ cost | plural('coin') }}\"}}"}),
        ("", {"rulebook.md": "{% for card in sets.cards %}{{ card.cost | plural('coin') }}{% endfor %}"}),
        ("checks: [{set: cards, every: cost + 1 > 0}]", {}),
    ],
)
def test_a_blank_is_named_in_a_layout_a_rulebook_and_a_check(diagnose, more, files):
    found = diagnose(f"sets: {{cards: {{items: cards.csv}}}}\n{more}", TABLE | files)
    message = only([each for each in found if each["severity"] == "error"], "template")["message"]
    assert "bow" in message.lower() and "'cost'" in message


def test_default_fills_a_blank_and_leaves_a_zero(read):
    text = "sets: {cards: {items: cards.csv, defaults: {text: \"{{ cost | default(1) | plural('coin') }}\"}}}"
    assert read(text, {"cards.csv": "name,cost\nA,0\nB,\n"}).column("text") == ["0 coins", "1 coin"]
