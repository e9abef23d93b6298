import json
from pathlib import Path

import pytest

from generator.rulebook.helpers import NAMES
from tests.kits import plain_picture
from tests.rulebook.books import TINY, faults

AWKWARD = [
    "R&D",
    "R&amp;D",
    "a<b",
    "<Grab>",
    "<script>alert(1)</script>",
    "5 * 3 * 2",
    "a | b",
    "_under_",
    "[x](y)",
    "![x](art/x.png)",
    "<https://example.org>",
    "`tick`",
    "# One",
    "1. One",
    "---",
    "back\\slash",
    "$title",
    "Příliš Сыр ♥ ♠ ★ → ✓",
]


@pytest.mark.parametrize("text", AWKWARD)
def test_quoted_text_stays_text_wherever_it_goes(book, text):
    markdown = """
        ## In {{ values.text }} heading

        {{ values.text }}

        | A | B |
        |---|---|
        | cell {{ values.text }} | next |

        **bold {{ values.text }}** and `code {{ values.text }}`

        {{ table("cards", "name") }}
    """
    quoted = json.dumps(text, ensure_ascii=False)
    written = book(markdown, f"values: {{text: {quoted}}}\nsets: {{cards: {{items: [{{name: {quoted}}}]}}}}")
    for context in ("In {0} heading {0} A B", "cell {} next", "bold {} and", "code {} Name", "Name {}"):
        assert written.says(context.format(text)), context
    assert not written.html.all("script") and [a["href"][0] for a in written.html.all("a")] == ["#", "#"]


def test_html_typed_in_the_markdown_is_text(book):
    written = book('<script>alert(1)</script>\n\nR&D <img src="x"> 5 * 3 * 2')
    assert written.says('<script>alert(1)</script> R&D <img src="x"> 5 * 3 * 2')
    assert not written.html.all("script") + written.html.all("img")


def test_a_cards_own_markup_shows_as_on_the_card(book):
    game = 'sets: {cards: {items: [{name: A, text: "**Big**, *sly* :star:"}]}}'
    written = book("{{ sets.cards[0].text }} and :heart: but \\:heart: at 10:30:00", game)
    assert "<strong>Big</strong>, <em>sly</em> <svg" in written.html.markup
    assert [svg["aria-label"] for svg in written.html.all("svg") if svg.get("class")] == ["star", "heart"]
    assert written.says("but :heart: at 10:30:00")


def test_a_line_that_holds_only_a_tag_leaves_no_blank(book):
    written = book("| N |\n|---|\n{% for card in sets.cards %}\n{# note #}\n| {{ card.name }} |\n{% endfor %}\n")
    assert len(written.html.all("td")) == 2


def test_every_helper_shows_something(book):
    markdown = """
        # My rules
        {{ colours(accent="teal") }}{{ cover(logo="logo", tagline="Run!", cards=["walk"]) }}

        {{ card("cards/sprint") }} {{ card("Walk", side="back", width="30mm") }} {{ piece("coin") }}

        {{ cards("cards") }} {{ parts() }} {{ table("cards", "picture", "name", "value") }} {{ board() }}

        Ours. {{ house }} {{ picture("logo", "Our mark") }} ![Red](logo.png) [Top](#my-rules) {{ page_break() }} Last.
    """
    game = (
        TINY + "  coin: {kind: token, items: [{name: Coin}]}\n  map: {kind: board, size: 300x200, items: [{name: Map}]}"
    )
    written = book(markdown, game, {"art/logo.png": plain_picture("red")})
    labels = {svg.get("aria-label") for svg in written.html.all("svg")}
    assert labels >= {"Sprint", "The back of Walk", "Coin", "Map", "Our mark", "Red", "The cover of My rules"}
    assert written.says("Cards × 5") and written.says("Sprint × 4") and written.says("Run!") and written.says("Ours.†")
    assert "--accent:#008080" in written.html.markup and written.html.all("h1")[0]["id"] == "my-rules"
    assert written.pages[-1].startswith("Last.")


@pytest.mark.parametrize(
    ("mistake", "code"),
    [
        ("{{ rules.sped }}", "unknown-name"),
        ("{{ crad('walk') }}", "unknown-name"),
        ("{{ card(walk) }}", "unknown-name"),
        ("{{ card('wlak') }}", "unknown-part"),
        ("{{ card('walk', side='top') }}", "bad-value"),
        ("{{ card('walk', width=0) }}", "bad-length"),
        ("{{ card() }}", "bad-call"),
        ("{{ parts }}", "not-text"),
        ("{{ 'a' ~ card('walk') }}", "not-text"),
        ("{{ rules }}", "not-text"),
        ("{{ cards('crads') }}", "unknown-set"),
        ("{{ table('cards', 'valeu') }}", "unknown-name"),
        ("{{ board() }}", "unknown-part"),
        ("{{ example('mud') }}", "unknown-example"),
        ("{{ figure('set-up') }}", "unknown-figure"),
        ("{{ cover(logo='lgo') }}", "missing-picture"),
        ("{{ colours(ink='rde') }}", "bad-colour"),
        ("{{ rules.speed + }}", "template"),
        ("{{ card.__globals__ }}", "unknown-name"),
        ("{% for a in range(9999) %}{% for b in range(9999) %}x{% endfor %}{% endfor %}", "over-limit"),
        ("{% set all = parts() %}{% for a in range(99999) %}{{ all }}{% endfor %}", "over-limit"),
        ("## {{ parts() }}", "misplaced"),
        ("a :strr: b", "missing-picture"),
        ("a 漢 b", "missing-glyph"),
        ("{{ '漢' }}", "missing-glyph"),
        ("ج", "missing-glyph"),
        ("[a](#nowhere)", "dead-link"),
        ("[a](javascript:alert(1))", "dead-link"),
        ("[a](other.html)", "dead-link"),
        ("![a](nothing.png)", "missing-picture"),
        ("![a](https://example.org/a.png)", "outside-folder"),
        ("![a](../secret.png)", "outside-folder"),
        ("![a](%2E%2E/secret.png)", "outside-folder"),
    ],
)
def test_a_mistake_is_an_error_at_its_line(cheesepress, write_game, here, mistake, code):
    (here / "secret.png").write_bytes(plain_picture("red"))
    before = "{% for n in range(3) %}\nLine {{ n }}\n\n{% endfor %}\n{# a\ncomment #}\nFirst line\n"
    ran = cheesepress("rulebook", write_game(TINY, {"rulebook.md": f"{before}{mistake}\nlast"}), "--json")
    assert (ran.status, faults(ran)) == (1, [(code, "rulebook.md", 8)])
    assert json.loads(ran.out)[0]["hint"] and not Path("output").exists()


@pytest.mark.parametrize("command", ["build", "check", "rulebook"])
def test_mistakes_are_found_together_and_with_those_of_the_content(cheesepress, write_game, command):
    game = TINY + "      - {name: Odd, colour: rde}\n"
    ran = cheesepress(command, write_game(game, {"rulebook.md": "{{ a }}\n{{ card('odd') }}\n{{ b }}\n漢"}), "--json")
    found = faults(ran)
    assert found[0][0] == "bad-colour"
    assert [(file, line) for _, file, line in found[1:]] == [("rulebook.md", line) for line in (1, 3, 4)]


def test_a_character_that_only_a_table_would_print_is_an_error_at_its_item(cheesepress, write_game):
    game = "sets:\n  cards:\n    items:\n      - {name: A, note: 漢}"
    ran = cheesepress("rulebook", write_game(game, {"rulebook.md": "{{ table('cards', 'note') }}"}), "--json")
    assert faults(ran) == [("missing-glyph", "game.yaml", 6)]


def test_windows_line_ends_and_encoding(book):
    assert book("## Gruyère\r\n\r\n{% if true %}\r\nYes\r\n{% endif %}\r\n".encode("cp1252")).says("Gruyère Yes")


def test_every_helper_is_documented():
    manual = (Path(__file__).parents[2] / "docs/rulebooks.md").read_text(encoding="utf-8")
    assert [name for name in NAMES if f"| `{name}(" not in manual] == []


@pytest.mark.parametrize(
    ("link", "id"),
    [
        ("égalité", "egalite"),
        ("%C3%A9galit%C3%A9", "egalite"),
        ("Égalité", "egalite"),
        ("egalite", "egalite"),
        ("côte", "cote"),
        ("côté", "cote-2"),
        ("whos-first", "who-s-first"),
        ("cats--mice", "cats-mice"),
        ("твой-ход", "твои-ход"),
    ],
)
def test_a_link_finds_its_heading_however_it_is_spelt(book, link, id):
    titles = ["Égalité", "Côte", "Côté", "Who's first?", "Cats & mice", "Твой ход"]
    written = book(f"[See](#{link})\n\n" + "".join(f"## {title}\n\nWords.\n\n" for title in titles))
    assert f'<a href="#{id}">See</a>' in written.html.markup and f'<h2 id="{id}">' in written.html.markup
