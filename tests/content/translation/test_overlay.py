"""A translation changes what players read, and nothing else."""

import json

import pytest

from generator.base.diagnostics import Report
from generator.graphics.drawing.nodes import Text, leaves
from generator.kit.composing import compose_game
from generator.printing.sheets.options import PrintOptions
from tests.kits import plain_picture

GAME = """
rules: {draw: 2}
values:
  colours: {Spell: navy, Beast: maroon}
  suits: [Sun, Moon]
sets:
  cards:
    front: card
    defaults: {text: Nothing happens.}
    items:
      - {name: Star, type: Spell, tags: "Fast, Rare", text: "Draw {{ rules.draw | plural('card') }}."}
      - {name: Paw, type: Beast, tags: Slow}
"""
LAYOUT = """
defaults: {art: "{{ name | lower }}"}
draw:
  band: {shape: rect, box: {top: 0, height: 6}, fill: "{{ values.colours[type] }}"}
  other: {shape: rect, box: {top: 6, height: 2}, fill: "{{ type | lookup(values.colours) }}"}
  art: {icon: "{{ art }}", box: {top: 9, height: 8}}
  name: {text: ":{{ name | lower }}: {{ name | upper }}", box: {inset: 5, top: 18, height: 8}}
  magic: {text: Magic!, when: type | lower == "spell" and "Fast" in tags, box: {inset: 5, top: 27, height: 8}}
  kind: {text: "{{ type }}{% if type in ['Beast'] %} *{% endif %}", box: {inset: 5, top: 36, height: 8}}
  tag: {text: "{{ tag }}", repeat: {tag: tags | split}, when: tag != "Rare", box: {inset: 5, top: 45, height: 8}}
  text: {text: "{{ text }}", box: {inset: 5, top: 60, height: 12}}
"""
GERMAN = """
title: Winzig
sets:
  cards:
    defaults: {text: Nichts geschieht.}
    items:
      star: {name: Stern, tags: "Schnell, Selten", text: "Ziehe {{ rules.draw | words }} Karten."}
      Paw: {name: Pfote, tags: Langsam, type: Tier}
phrases:
  Magic!: Magie!
  Spell: Zauber
"""
COLUMNS = "sets: {cards: {items: cards.csv}}"
CSV = "Name,Name (DE),text,text_de\nStar,Stern,Shine.,Leuchte.\nPaw,,Tread.,\n"


@pytest.fixture
def drawn(write_game):
    def run(german=GERMAN, game=GAME, language="de", **files):
        files = {"layouts/card.yaml": LAYOUT, **({"languages/de.yaml": german} if german else {}), **files}
        report = Report()
        composed = compose_game(write_game(game, files), (), report, PrintOptions(language=language))
        assert not report.has_errors, list(report)
        return {part.item.id: part.front.drawing for part in composed.parts}

    return run


@pytest.fixture
def found(cheesepress, write_game):
    def run(german, *arguments, game=GAME, **files):
        files = {"layouts/card.yaml": LAYOUT, **({"languages/de.yaml": german} if german else {}), **files}
        listed = json.loads(cheesepress("check", write_game(game, files), "--json", *arguments).out)
        return [(each["severity"], each["code"], each["message"]) for each in listed]

    return run


def words(drawing):
    return [leaf.words.strip() for leaf, _ in leaves(drawing) if isinstance(leaf, Text)]


def fills(drawing):
    return [leaf.fill for leaf, _ in leaves(drawing) if not isinstance(leaf, Text)]


def test_words_change_while_ids_conditions_lookups_and_pictures_hold(drawn):
    german, english = drawn(), drawn(language=None)
    assert words(german["cards/star"]) == ["STERN", "Magie!", "Zauber", "Schnell", "Ziehe zwei Karten."]
    assert words(german["cards/paw"]) == ["PFOTE", "Tier *", "Langsam", "Nichts geschieht."]
    assert words(english["cards/star"]) == ["STAR", "Magic!", "Spell", "Fast", "Draw 2 cards."]
    assert [fills(each) for each in german.values()] == [fills(each) for each in english.values()]


def test_a_whole_translation_has_no_faults(found):
    assert found(GERMAN, "--strict") == []


def test_an_untranslated_sentence_stays_in_one_language(drawn):
    assert words(drawn("title: Winzig")["cards/star"])[-1] == "Draw 2 cards."


def test_only_what_is_printed_is_missed_and_once_for_each_source(found):
    messages = [message for _, code, message in found("title: Winzig", "--language", "de") if code == "untranslated"]
    assert len(messages) == 2 and "8 texts of 'cards'" in messages[0] and "'Magic!'" in messages[1]


def test_lists_are_translated_and_keep_their_ids(drawn):
    game = "values: {suits: [Sun, Moon]}\nsets: {cards: {combine: {name: suits}}}"
    for german in ("values: {suits: [Sonne, Mond]}", "values: {suits: {1: Sonne, 2: Mond}}"):
        assert {id: words(each) for id, each in drawn(german, game).items()} == {
            "cards/sun": ["Sonne"],
            "cards/moon": ["Mond"],
        }


def test_columns_work_alone_and_beneath_a_file(drawn):
    files = {"cards.csv": CSV}
    assert words(drawn(None, COLUMNS, **files)["cards/star"]) == ["Stern", "Leuchte."]
    assert words(drawn(None, COLUMNS, None, **files)["cards/star"]) == ["Star", "Shine."]
    both = drawn("sets: {cards: {items: {star: {text: Funkle.}, paw: {name: Pfote}}}}", COLUMNS, **files)
    assert [words(each) for each in both.values()] == [["Stern", "Funkle."], ["Pfote", "Tread."]]


def test_columns_alone_cannot_fail_a_plain_check_and_are_not_called_unused(found):
    files = {"cards.csv": CSV.replace("Leuchte.", "Leuchte. " * 400)}
    plain = found(None, game=COLUMNS, **files)
    assert ("note", "text-overflow") in [each[:2] for each in plain]
    assert {severity for severity, _, _ in plain} == {"note"} and "unread-field" not in str(plain)
    assert ("error", "text-overflow") in [each[:2] for each in found(None, "--language", "de", game=COLUMNS, **files)]


def test_a_plain_check_finds_overflow_in_a_translation(found):
    ((severity, code, message),) = found(GERMAN.replace("Nichts geschieht.", "Nichts geschieht. " * 40))
    assert (severity, code) == ("error", "text-overflow") and message.startswith("With --language de: ")


@pytest.mark.parametrize(
    ("old", "new", "code", "named"),
    [
        ("{{ rules.draw | words }}", "2", "lost-quote", "{{ rules.draw }}"),
        ("      Paw:", "      comet: {name: Komet}\n      Paw:", "unused-translation", "'comet'"),
        ("name: Stern,", "name: Stern, txet: Hallo,", "unused-translation", "'txet'"),
        ("phrases:", "value: {a: b}\nphrases:", "unused-translation", "'value'"),
        ("phrases:", "phrases:\n  Sorcery!: Hexerei!", "unused-translation", "'Sorcery!'"),
        ("phrases:", "rules: {draw: 3}\nphrases:", "not-translatable", "played with 2"),
        ("name: Stern,", "name: Stern, copies: 5,", "not-translatable", "'copies'"),
        ("phrases:", "phrases:\n  'Version {version}': Fassung", "lost-quote", "{version}"),
    ],
)
def test_a_slip_in_a_translation_is_named(found, old, new, code, named):
    ((severity, found_code, message),) = found(GERMAN.replace(old, new))
    assert (severity, found_code) == ("warning", code) and named in message


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("{{ rules.draw | words }}", "7", "stale-figure"),
        ("words }} Karten", "plural('Karte') }}", "no-plural"),
        ("phrases:", "phrases:\n  'Version {version}': Fassung {fassung}", "unknown-placeholder"),
    ],
)
def test_a_slip_that_would_print_wrongly_stops(found, old, new, code):
    assert [each[1] for each in found(GERMAN.replace(old, new)) if each[0] == "error"] == [code]


@pytest.mark.parametrize("german", ["sets: [a]", "sets: {cards: {items: [a]}}", "title: [a]", "phrases: [a]", "- a"])
def test_a_file_of_the_wrong_shape_is_an_error(found, german):
    assert ("error", "wrong-type") in [each[:2] for each in found(german)]


def test_a_rulebook_must_be_translated_and_keep_its_quotes(found):
    book = {"rulebook.md": "## Play\n\nDraw {{ rules.draw }}. {{ card('Star') }}\n"}
    assert [each[1] for each in found(GERMAN, **book)] == ["untranslated"]
    assert [each[1] for each in found(GERMAN, **book, **{"rulebook.de.md": "## Spiel\n\nZiehe 2."})] == ["lost-quote"]
    assert found(GERMAN, **book, **{"rulebook.de.md": "Ziehe {{ rules.draw }}. {{ card('Star') }}"}) == []


def test_an_included_file_is_no_translation(found):
    game = "include: [languages/de.yaml]\n" + GAME
    assert found("values: {greeting: Hallo}", "--strict", game=game) == []


def test_a_title_that_only_repeats_a_name_gets_a_note(found):
    game = "sets: {spells: {items: [{name: A1}]}, beasts: {title: Wild things, items: [{name: A2}]}}"
    listed = found("title: Winzig", "--language", "de", game=game)
    assert [(severity, message.rpartition(" ")[2]) for severity, _, message in listed] == [
        ("note", "spells.title."),
        ("warning", "beasts.title."),
    ]


@pytest.mark.parametrize("ending", ["png", "JPG", "jfif"])
def test_any_field_may_be_given_another_picture(write_game, ending):
    files = {
        "layouts/card.yaml": 'draw: {sign: {picture: "{{ sign }}"}}',
        "languages/de.yaml": f"sets: {{cards: {{items: {{a: {{sign: halt.{ending}}}}}}}}}",
        "art/stop.png": plain_picture("red"),
        f"art/halt.{ending}": plain_picture("blue"),
    }
    game = write_game("sets: {cards: {front: card, items: [{name: A, sign: stop.png}]}}", files)
    composed = compose_game(game, (), Report(), PrintOptions(language="de"))
    assert f"halt.{ending}" in {path.name for path in composed.game.folder.found}


def test_a_translation_may_quote_a_value_where_the_original_quotes_none(tmp_path):
    (tmp_path / "languages").mkdir()
    (tmp_path / "game.yaml").write_text("title: T\nrules: {draw: 7}\nsets: {cards: {items: [{id: a, text: Draw.}]}}")
    (tmp_path / "languages" / "de.yaml").write_text('sets: {cards: {items: {a: {text: "Ziehe {{ rules.draw }}."}}}}')
    (part,) = compose_game(tmp_path, (), Report(), PrintOptions(language="de")).parts
    assert "Ziehe 7." in [leaf.words for leaf, _ in leaves(part.front.drawing) if isinstance(leaf, Text)]
