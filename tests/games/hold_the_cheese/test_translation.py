"""The worked examples and the figures, in a language that is English in capitals."""

import re
import shutil

import yaml

from generator.app.commands.translate import translate
from generator.base.diagnostics import Report
from generator.base.resources import SHIPPED_GAMES
from generator.graphics.drawing.nodes import Text, leaves
from generator.kit.composing import compose_game
from generator.kit.rulebook import check_rulebook
from generator.printing.sheets.options import PrintOptions
from generator.rulebook.document import plain
from tests.games.playing import RACE, loaded


def test_each_word_of_the_examples_and_figures_is_asked_for_and_then_used(tmp_path):
    folder = shutil.copytree(SHIPPED_GAMES / RACE, tmp_path / "mine")
    book = "{{ figure('set-up') }} {{ figure('draw-pile') }} {{ other_examples() }}"
    (folder / "rulebook.md").write_text(book, encoding="utf-8")
    file = translate(folder, "de", Report()).file
    asked = [text for text in yaml.safe_load(file.read_bytes())["phrases"] if not re.search("{[{%]|:", text)]
    names = [item.name for each in loaded(RACE).game.sets.values() for item in each.items]
    phrases = {text: re.sub(r"({\w+})|.", lambda found: found[1] or found[0].upper(), text) for text in asked + names}
    file.write_text(yaml.safe_dump({"phrases": phrases}), encoding="utf-8")

    report, options = Report(), PrintOptions(language="de")
    composed = compose_game(folder, [], Report(), options)  # Capitals overflow the board's signs.
    figures = check_rulebook(composed, options, report).blocks
    captions = [plain(figure.caption) for figure in figures]
    assert {example.caption.upper() for example in loaded(RACE).examples} < set(captions)
    assert all(caption.isupper() for caption in captions)
    labels = {node.words for each in figures for node, _ in leaves(each.picture.drawing) if isinstance(node, Text)}
    english = {"Lane 3", "Postie", "The Cheese", "played", "grabbed", "gained", "lost", "paid", "gone", "Top", "Bottom"}
    assert {label.upper() for label in english} <= labels and not english & labels
    assert not [each for each in report if "examples in English" in each.message]
