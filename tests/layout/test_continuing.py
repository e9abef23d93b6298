"""A paragraph that is split between cards."""

from itertools import groupby

import pytest

from generator.base.diagnostics import Report
from generator.graphics.drawing.nodes import Text, leaves
from generator.graphics.text.prepare import Shaper
from generator.kit.composing import compose_game

WORDS = "Deal two damage to each foe and then draw a card. "
TEXT = "text: '{{ text }}', continues: true, bullets: true, align: left, valign: top, min_size: 10"
ALONE = f"draw:\n  rule: {{{TEXT}, box: {{inset: 5}}}}"
STACKED = f"draw:\n  all: {{stack: down, box: {{inset: 5}}, draw: {{rule: {{{TEXT}, box: {{height: auto}}}}}}}}"


@pytest.fixture
def lines(write_game):
    """Of each card, as where each starts and its first words."""

    def run(text, layout=ALONE):
        game = f'sets:\n  cards: {{size: 50x30, front: own, overflow: card, items: [{{id: a, text: "{text}"}}]}}'
        made = compose_game(write_game(game, {"layouts/own.yaml": layout}), (), report := Report())
        assert list(report) == []
        texts = [[leaf for leaf, _ in leaves(part.front.drawing) if isinstance(leaf, Text)] for part in made.parts]
        rows = [groupby([run for text in card for run in text.runs], lambda run: run.y) for card in texts]
        return [[(round((first := next(runs)).x, 2), first.text) for _, runs in card] for card in rows]

    return run


@pytest.mark.parametrize("layout", [ALONE, STACKED], ids=["alone", "stacked"])
@pytest.mark.parametrize("mark", ["-", "12."])
def test_a_split_entry_keeps_its_indent_on_every_card(lines, layout, mark):
    cards = lines(f"{mark} {WORDS * 6}\\nThe end.", layout)
    first, *further, last = [x for card in cards for x, _ in card]
    assert len(cards) > 2 and first == last == 5
    assert len(set(further)) == 1 and further[0] > 6


def test_a_dash_that_happens_to_start_a_card_is_no_bullet(lines):
    _, second = lines("One\\nTwo\\nThree\\nMmmmmmmmmmmmm - and then some more words to wrap.")
    assert second[0][1].startswith("- and") and {x for x, _ in second} == {5}


def test_a_long_text_is_shaped_only_a_few_times(lines, monkeypatch):
    shaped, paragraphs = [], Shaper.paragraphs
    monkeypatch.setattr(Shaper, "paragraphs", lambda *given: shaped.append(tuple(given[1])) or paragraphs(*given))
    assert len(lines(f"**Now:** {WORDS * 6}", STACKED)) > 2
    assert len(shaped) == len(set(shaped)) > 0
