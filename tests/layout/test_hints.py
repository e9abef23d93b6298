"""A newcomer's slip is met with what they meant."""

import pytest

from tests.kits import only

GAME = "sets: {cards: {front: own, items: [{id: a}]}}"


@pytest.mark.parametrize(
    ("keys", "code", "hint"),
    [
        ("shape: square", "bad-value", "Did you mean 'rect'?"),
        ("stack: vertical, draw: {b: {text: Hi}}", "bad-value", "Did you mean 'down'?"),
        ("icon: star, fade: down", "bad-value", "Did you mean 'bottom'?"),
        ("icon: star, rotate: 10", "unknown-key", "Did you mean 'turn'?"),
        ("shape: rect, gradient: {from: red, to: blue}", "unknown-key", "Did you mean 'fill'?"),
        ("icon: star, radius: 3", "unknown-key", "It is for: shape. To round anything else, put it inside a rect"),
        ("padding: [4, 5], draw: {b: {text: Hi}}", "bad-value", "For other room at one side"),
    ],
)
def test_the_hint_leads_to_the_cure(diagnose, keys, code, hint):
    assert only(diagnose(GAME, {"layouts/own.yaml": f"draw: {{a: {{{keys}}}}}"}), code)["hint"].startswith(hint)


def test_a_short_text_that_shrinks_with_its_set_is_not_blamed(diagnose):
    files = {"layouts/own.yaml": "draw: {a: {text: '{{ name }}', size: 30, box: {inset: 5}}}"}
    game = "sets: {cards: {front: own, one_type_size: true, items: [{name: Elk}, {name: Mmmmmmmmmmmm}]}}"
    hint = only(diagnose(game, files), "text-shrunk")["hint"]
    assert "one_type_size" in hint and "longest" in hint
