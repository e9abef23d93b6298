"""The quick way for plain English sets exactly what the full way does."""

import random

from generator.graphics.drawing.geometry import Box
from generator.graphics.text.style import TextStyle
from generator.layout.fonts_and_art import Studio

WORDS = ["a", "To", "jump,", "AVAST", "cheese.", "12", "Incomprehensibilities"]


def test_plain_words_are_set_as_any_others():
    chance, setter = random.Random(1), Studio().setter
    for _ in range(300):
        align, valign = chance.choice(["left", "centre", "right"]), chance.choice(["top", "centre", "bottom"])
        style = TextStyle(font=chance.choice(["text", "title"]), align=align, valign=valign, wrap=chance.random() < 0.8)
        quick = setter.passage(" ".join(chance.choices(WORDS, k=chance.randint(1, 20))), style)
        full, box = quick._replace(is_plain=False), Box(3.2, 7, chance.uniform(5, 60), chance.uniform(5, 40))
        assert quick.is_plain
        assert quick.fitted(box, 9) == full.fitted(box, 9)
        one, other = quick.set(box, 9), full.set(box, 9)
        assert (one.runs, one.bounds) == (other.runs, other.bounds)
