from pathlib import Path

import pytest
import yaml

GAME = """
values: {mottos: [Be bold., Be wise.], ink: navy}
sets:
  cards:
    front: card
    items:
      - {name: Star, role: light, text: "Shine.\\nTwice."}
      - {name: Paw, role: beast, text: "{{ values.mottos | join(' ') }}"}
"""
LAYOUT = """
draw:
  name: {text: "{{ name }}", when: role != "none", colour: "{{ values.ink }}", box: {inset: 5, height: 10, top: 5}}
  text: {text: 'Say "{{ text }}"', box: {inset: 5, top: 30}}
"""
FILE = Path("game/languages/de.yaml")
BLANK = {
    "title": "",
    "values": {"mottos": {1: "", 2: ""}},
    "sets": {"cards": {"items": {"star": {"name": "", "text": ""}, "paw": {"name": ""}}}},
    "phrases": {'Say "{{ text }}"': ""},
}


@pytest.fixture
def translate(cheesepress, write_game):
    def run(existing=None, code="de", **files):
        files |= {"layouts/card.yaml": LAYOUT, **({"languages/de.yaml": existing.encode()} if existing else {})}
        return cheesepress("translate", write_game(GAME, files), code)

    return run


def test_a_new_file_has_a_blank_for_each_printed_text_and_no_more(translate, cheesepress):
    assert "7 texts to translate" in translate(**{"rulebook.md": "Play."}).out
    text = FILE.read_text(encoding="utf-8")
    assert yaml.safe_load(text) == BLANK and "# original: Shine.\n        # original: Twice.\n" in text
    assert Path("game/rulebook.de.md").read_text(encoding="utf-8") == "Play."
    assert "is unchanged" in cheesepress("translate", "game", "de").out and FILE.read_text(encoding="utf-8") == text
    FILE.write_text(text.replace('\\"": ""', '\\"": "„{{ text }}“"').replace(': ""', ": Wort"), encoding="utf-8")
    Path("game/rulebook.de.md").write_text("Spiele.", encoding="utf-8")
    assert cheesepress("check", "game", "--strict").status == 0


@pytest.mark.parametrize(
    "existing",
    [
        "# Mine\ntitle: 'Winzig'  # short\nsets:\n    cards:\n        items:\n          star:\n           name: Stern",
        "sets:\r\n  cards:\r\n    items:\r\n      Star: {name: Stern}\r\n      gone: {name: Fort}\r\n",
        "sets:\n  cards:\n    items:\n      star:\n        name: Stern\n        text: |\n          Eins\n",
        "\ufeffsets:\r\n  cards:\r\n    items:\r\n      star:\r\n        name: >\r\n          Stern",
        "{sets: {cards: {items: {star: {name: Stern}}}}}",
        "phrases:\n  Star: Stern\nsets:\n  cards:   # later\nvalues:\n",
    ],
)
def test_an_existing_file_only_gains(translate, existing):
    assert translate(existing).status == 0
    after = FILE.read_bytes().decode()
    letters = iter(after)
    assert all(letter in letters for letter in existing)
    assert after.count("\r\n") in (0, after.count("\n"))
    read = yaml.safe_load(after)
    items = {key.lower(): fields for key, fields in read["sets"]["cards"]["items"].items()}
    assert items["paw"] == {"name": ""} and "text" in items["star"] and read["values"] == BLANK["values"]
    assert after.count("Stern") == 1 and 'Say "{{ text }}"' in read["phrases"]


@pytest.mark.parametrize(
    ("codec", "mark", "name", "saved_as"),
    [
        ("cp1252", "", "Café", "cp1252"),
        ("cp1252", "", "Star ★", "utf-8"),
        ("utf-8", "\ufeff", "Star ★", "utf-8"),
        ("utf-16-le", "\ufeff", "Star ★", "utf-16-le"),
        ("utf-16-be", "\ufeff", "Star ★", "utf-16-be"),
    ],
)
def test_a_file_keeps_its_encoding_if_that_can_hold_the_texts(cheesepress, write_game, codec, mark, name, saved_as):
    existing = f"{mark}title: Größe\r\n"
    game = write_game(f"sets: {{cards: {{items: [{{name: {name}}}]}}}}", {"languages/de.yaml": existing.encode(codec)})
    ran = cheesepress("translate", game, "de")
    assert ran.status == 0 and ("saved as UTF-8" in ran.err) == (saved_as != codec)
    after = FILE.read_bytes().decode(saved_as)
    assert after.startswith(f"{mark}# original: Tiny\r\ntitle: Größe\r\n") and f"# original: {name}\r\n" in after
    assert "is unchanged" in cheesepress("translate", game, "de").out


def test_a_damaged_file_is_left_alone(translate):
    assert translate("title: [").status == 1 and FILE.read_text(encoding="utf-8") == "title: ["


def test_a_language_with_no_catalogue_is_asked_for_our_words(translate, cheesepress):
    translate(code="it")
    assert yaml.safe_load(Path("game/languages/it.yaml").read_text(encoding="utf-8"))["phrases"]["Contents"] == ""
    assert "[no-catalogue]" in cheesepress("check", "game").err


def test_a_name_that_is_no_code_is_refused(translate):
    assert translate(code="../de").status == 2 and not Path("game/languages").exists()
