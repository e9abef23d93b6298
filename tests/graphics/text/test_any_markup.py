import random
import re

from generator.base.diagnostics import Problem
from generator.graphics.text.collect import Look, Markup, Vocabulary

MARKUP = Markup("star".__eq__, Vocabulary({"red": {"colour": "#ff0000"}}, {"Fly": {"bold": True}}, {"{T}": "tap"}))
PIECES = [*"**\\: \n(2a飛.", "**", "***", "\\*", ":star:", "[red]", "[/red]", "{T}", "Fly", "word", "in"]


def test_any_text_loses_only_its_marks():
    chance = random.Random(1)
    for _ in range(3000):
        text = "".join(chance.choices(PIECES, k=chance.randint(1, 14)))
        try:
            spans = MARKUP.spans(text, Look())
        except Problem as problem:
            assert problem.code == "bad-markup" and "red]" in text
            continue
        shown = "".join(f":{each.text}:".replace(":tap:", "{T}") if each.is_icon else each.text for each in spans)
        assert re.sub(r"[*\\]", "", shown) == re.sub(r"[*\\]|\[/?red\]", "", text)
        assert shown.count("*") >= text.count("\\*") and (text.count("*") - shown.count("*")) % 2 == 0, text
        assert text.count("\\") - shown.count("\\") == text.count("\\*") + text.count("\\:"), text


def test_many_pairs_of_stars_inside_words_each_close_at_once():
    spans = MARKUP.spans("**飛行**和" * 60 + "**飛行**。", Look())
    assert [each.text for each in spans if each.look.bold] == ["飛行"] * 61
