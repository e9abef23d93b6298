"""Each translation is on its own card, and is current or stops."""

import random
import re
import shutil
from pathlib import Path

import pytest
import yaml

from generator.base.diagnostics import Report
from generator.content.translation.figures import differing_figures
from generator.play.loading import load, translated

MARKET = Path(__file__).parents[2] / "format_1/release-0.2/market"
FILE = Path("game/languages/de.yaml")
WORDS = ["Deal", "Draw", "Lose", "Keep", "Swap"]
NAMES = ["Gold", "Gold", "Fox", "Owl", "Gold 2", "Café", "Cafe", None, None, None]


def in_german(game="game", name="cards"):
    """The set's items as they print, and the codes of the errors."""
    report = Report()
    items = translated(load(Path(game).resolve(), (), report), (), "de", report).game.sets[name].items
    cards = [{key: str(value) for key, value in item.fields.items()} for item in items]
    return cards, [each.code for each in report if each.severity == "error"]


def change(path, old, new):
    text = Path(path).read_text(encoding="utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new), encoding="utf-8")


def translate_all():
    """As a translator does: fills each blank, mends what is marked, and deletes the marks."""
    pattern = r'(# original: (.*)\n)(?: *# CHANGED.*\n)( *\w+: ).*|(# original: (.*)\n)( *\w+: )""'
    text = re.sub(r" *# original:\n.*\n.*\n", "", FILE.read_text(encoding="utf-8"))
    text = re.sub(pattern, lambda m: f'{m[1] or m[4]}{m[3] or m[6]}"de {m[2] or m[5]}"', text)
    FILE.write_text(text, encoding="utf-8")


def _text(chance):
    return f"{chance.choice(WORDS)} {chance.randrange(4)} cards."


def _card(chance):
    name = chance.choice(NAMES)
    return {"text": _text(chance)} | ({"name": name} if name else {})


def _edit(cards, chance):
    card, edit = chance.choice(cards), chance.choice(["rename", "reword", "insert", "delete", "copy", "clear"])
    if edit == "rename":
        card["name"] = chance.choice(NAMES) or "Bear"
    elif edit == "reword":
        card["text"] = _text(chance)
    elif edit == "delete" and len(cards) > 2:
        cards.remove(card)
    elif edit == "clear" and len(card) > 1:
        del card[chance.choice(sorted(card))]
    else:
        cards.insert(chance.randrange(len(cards)), dict(card) if edit == "copy" else _card(chance))


@pytest.mark.parametrize("seed", range(12))
def test_after_any_edits_each_translation_is_on_its_own_card_and_current_or_stops(seed, cheesepress, write_game):
    chance = random.Random(seed)
    cards = [_card(chance) for _ in range(6)]

    def save():
        write_game(yaml.safe_dump({"sets": {"cards": {"items": cards}}}, allow_unicode=True))

    def assert_wholly_translated():
        assert in_german() == ([{key: f"de {text}" for key, text in card.items()} for card in cards], [])

    save()
    for _ in range(4):
        assert cheesepress("translate", "game", "de").status == 0
        translate_all()
        assert_wholly_translated()
        chance.shuffle(cards)
        save()
        assert_wholly_translated()
        for _ in range(chance.randint(1, 3)):
            _edit(cards, chance)
        chance.shuffle(cards)
        save()
        printed, errors = in_german()
        assert set(errors) <= {"stale-translation"}
        for shown, card in zip(printed, cards, strict=True) if not errors else ():
            assert {key: text.removeprefix("de ") for key, text in shown.items()} == card


@pytest.fixture
def market(here):
    return shutil.copytree(MARKET, Path("game"))


def test_a_reworded_original_stops_its_language_until_its_mark_is_deleted(market, cheesepress):
    change("game/stalls.csv", "Deal 2", "Deal 5")
    ran = cheesepress("build", market, "--language", "de")
    assert ran.status == 1 and 'to "Deal 5 cards.", from "Deal 2 cards."' in ran.err and "translate game de" in ran.err
    for _ in range(2):
        assert "changed for 1 translation" in cheesepress("translate", market, "de").out
        assert in_german(name="stalls")[1] == ["stale-translation"]
    (mark,) = re.findall(r".*# CHANGED.*\n", text := FILE.read_text(encoding="utf-8"))
    assert "Deal 2 cards." in mark and "# Deal 2" not in text
    change(FILE, mark, "")
    assert in_german(name="stalls")[1] == []


def test_a_translators_own_comments_are_no_originals_and_stay(market, cheesepress):
    change(FILE, "        # Deal 2 cards.\n", "        # Ask about this\n        # Deal 2 cards.\n        # Done\n")
    assert in_german(name="stalls")[1] == []
    cheesepress("translate", market, "de")
    assert "# Ask about this\n        # Done\n        # original: Deal 2 cards.\n" in FILE.read_text(encoding="utf-8")
    assert "is unchanged" in cheesepress("translate", market, "de").out


@pytest.mark.parametrize(
    "entry",
    [
        "\n        # Too long?\n        text: Teile 2 aus.",
        " {name: Fuchs, text: Teile 2 aus.}",
        "\n        text: |\n          Teile 2 aus.\n          # Ja\n        name: Fuchs",
        "\n        text: &same Teile 2 aus.\n        name: *same",
    ],
)
def test_one_with_no_record_is_current_until_translate_records_it(entry, cheesepress, write_game):
    game = 'sets: {cards: {items: [{name: Fox, text: "Deal 2.\\nPass."}]}}'
    write_game(game, {"languages/de.yaml": f"sets:\n  cards:\n    items:\n      fox:{entry}\n".encode()})
    assert cheesepress("translate", "game", "de").status == 0 and in_german()[1] == []
    change("game/game.yaml", "\\nPass.", "")
    assert in_german()[1] == ["stale-translation"]


def test_stored_rows_with_no_names_follow_their_cards(market):
    heading, *rows = Path("game/events.csv").read_text(encoding="utf-8").splitlines()
    Path("game/events.csv").write_text("\n".join([heading, "Sun.,1", *reversed(rows)]), encoding="utf-8")
    cards, errors = in_german(name="events")
    assert not errors and [card["text"].split()[0] for card in cards] == ["Sun.", "Diebe.", "Gedränge.", "Regen."]


def test_the_entries_of_a_list_are_followed_too(cheesepress, write_game):
    write_game("values: {tips: [Be bold., Be wise.]}\nsets: {cards: {items: [{text: '{{ values.tips | join }}'}]}}")
    cheesepress("translate", "game", "de")
    translate_all()
    change("game/game.yaml", "Be bold., Be wise.", "Run., Be wise., Be bold.")
    assert in_german() == ([{"text": "Run., de Be wise., de Be bold."}], [])
    cheesepress("translate", "game", "de")
    translate_all()
    assert in_german() == ([{"text": "de Run., de Be wise., de Be bold."}], [])


@pytest.mark.parametrize("has_originals", [True, False])
def test_ids_that_lacked_their_marks_still_find_their_cards(market, cheesepress, has_originals):
    if not has_originals:
        FILE.write_text(re.sub(r"(?m)^ *#.*\n", "", FILE.read_text(encoding="utf-8")), encoding="utf-8")
    for _ in range(2):
        assert [card["name"] for card in in_german(name="sweets")[0]] == ["Kaugummi", "Nocke", "Brot"]
        assert [card["name"] for card in in_german(name="spices")[0]][:2] == ["Kurkuma", "Safran"]
        assert cheesepress("translate", market, "de").status == 0
    assert list(yaml.safe_load(FILE.read_bytes())["sets"]["sweets"]["items"]) == ["ガム", "カム", "パン"]


def test_an_id_that_has_meant_two_cards_stops(market):
    FILE.write_text("sets:\n  sweets:\n    items:\n      カム: {name: Nocke}\n", encoding="utf-8")
    assert in_german(name="sweets")[1] == ["ambiguous-translation"]
    change(FILE, "Nocke}\n", "Nocke}\n      ガム: {}\n")
    cards, errors = in_german(name="sweets")
    assert not errors and [card["name"] for card in cards] == ["ガム", "Nocke", "パン"]


def test_a_stored_record_and_a_setting_find_a_card_by_its_former_id(market, cheesepress):
    settings = [
        "sets.sweets.items.カム-2.text=A cog.",
        "sets.sweets.items.ハン.text=A bun.",
        "sets.spices.items.हलद.द_म=4",
    ]
    ran = cheesepress("reprint", market, *(f"--set={each}" for each in settings))
    assert ran.status == 0 and "New:" not in ran.out and "no longer has" not in ran.out, ran.err
    page = Path("output/game/reprint/changes.html").read_text(encoding="utf-8")
    assert "cog" in page and "bun" in page


@pytest.mark.parametrize(
    ("original", "translation", "differs"),
    [
        ("Deal 5.", "Teile 2 aus.", True),
        ("Pay 5, gain 5.", "Zahle 2, nimm 5.", True),
        ("Draw 1 card.", "Ziehe eine Karte.", False),
        ("Gain 1,000 or 2.5.", "Nimm 2,5 oder 1.000.", False),
        ("Draw 3, or two.", "३ या 2", False),
        ("{{ card('a', width=50) }}", "{{ card('a', width=40) }}", False),
    ],
)
def test_figures_are_compared_as_they_are_read(original, translation, differs):
    assert bool(differing_figures(original, translation)) == differs


def test_a_column_and_a_rulebook_with_other_figures_get_warnings(cheesepress, write_game):
    files = {"cards.csv": "text,text_de\nDeal 5.,Teile 2 aus.\n", "rulebook.md": "Take 5.", "rulebook.de.md": "Nimm 2."}
    ran = cheesepress("check", write_game("sets: {cards: {items: cards.csv}}", files), "--language", "de")
    assert ran.status == 0 and ran.err.count("The original has 5 where this translation has 2") == 2
