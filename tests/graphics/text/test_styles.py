"""Markup, and a game's own styles, keywords and tokens."""

import pytest

from generator.graphics.text.collect import Look, Markup, Vocabulary
from tests.kits import only

VOCABULARY = Vocabulary(
    {"fire": {"colour": "#ff0000"}},
    {"Guard": {"bold": True}, "First strike": {"italic": True}, "警戒": {"bold": True}},
    {"{W}": "star", "{WW}": "heart", "🔒": "coin"},
)
GAME = """
values: {hot: red}
styles:
  fire: {colour: "{{ values.hot }}", size: 150%, underline: true}
  sign: {font: title, size: 14}
keywords: {Burn: fire, Guard: bold}
tokens: {"{W}": star, "🔒": heart}
sets: {cards: {items: [{name: Card, text: "%s"}]}}
""".replace("150%", "150%%")


def marked(text, vocabulary=Vocabulary()):  # noqa: B008
    return "".join(
        f"<icon {text}>" if is_icon else f"<{tag}>{text}</>" if tag else text
        for text, look, is_icon in Markup(lambda name: False, vocabulary).spans(text, Look())
        for tag in ["b" * look.bold + "i" * look.italic + look.colour]
    )


def has_red(picture):
    return any(red > 230 and green < 40 and blue < 40 for _, (red, green, blue) in picture.getcolors(10**6))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("**Guard**s", "<b>Guard</>s"),
        ("**Draw:**2", "<b>Draw:</>2"),
        ("*Draw:*2", "<i>Draw:</>2"),
        ("まで**警戒**を", "まで<b>警戒</>を"),
        ("まで*警戒*を、*速攻*。", "まで<i>警戒</>を、<i>速攻</>。"),
        ("re**roll** un**believ**able", "re<b>roll</> un<b>believ</>able"),
        ("**Guard**s and **Thief**", "<b>Guard</>s and <b>Thief</>"),
        ("**Guard**s and **Thieve**s", "<b>Guard</>s and <b>Thieve</>s"),
        ("*Guard*s and *Thief*", "<i>Guard</>s and <i>Thief</>"),
        ("ו**שני קלפים**", "ו<b>שני קלפים</>"),
        ("*Spieler*innen und Gegner*innen*", "<i>Spieler*innen und Gegner*innen</>"),
        ("**d**n this**", "<b>d**n this</>"),
    ],
)
def test_emphasis_may_touch_letters(typed, meant):
    assert marked(typed) == meant


@pytest.mark.parametrize(
    "typed",
    [
        *[
            "5 * 3 * 2",
            "2*x*3",
            "2**3**4",
            "(a+b)*c*d",
            "2*x*(y+1)",
            "攻撃*2と防御*3",
            "a*b*c",
            "*Terms for Spieler*innen",
        ],
        *["Spieler*innen und Gegner*innen", "Spieler*innen/Gegner*innen", "d**n this h**l", "[fire]x[/fire] {W}"],
    ],
)
def test_what_is_not_markup_prints_as_typed(typed):
    assert marked(typed) == typed


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("a [fire]b **c**[/fire] [ice]", "a <#ff0000>b </><b#ff0000>c</> [ice]"),
        ("Guard, Guards, guard: First strike", "<b>Guard</>, Guards, guard: <i>First strike</>"),
        ("まで警戒を", "まで<b>警戒</>を"),
        ("{W}{WW}{X}🔒\ufe0f", "<icon star><icon heart>{X}<icon coin>"),
    ],
)
def test_a_games_own_markup(typed, meant):
    assert marked(typed, VOCABULARY) == meant


def test_it_reaches_the_card_and_both_rulebooks(built):
    book = "# Rules\n\n[sign]Keep **very** {{ 'still' }}[/sign], Burn {W} and **Draw:**2"
    kit = built(GAME % "Burn and [sign]run[/sign] {W} 🔒", {"rulebook.md": book})
    assert "Burn and run" in kit.text() and "{W}" not in kit.text() and has_red(kit.face())
    assert "Keep very still, Burn and Draw:2" in kit.text("rulebook.pdf") and has_red(kit.picture("rulebook.pdf", 1))
    html = kit.files["rulebook.html"].decode()
    assert 'color:#ff0000;font-size:1.5em;text-decoration:underline;">Burn<' in html
    assert 'font-family:var(--title-font);font-size:1.4em;"> still<' in html and "<strong>Draw:</strong>2" in html


@pytest.mark.parametrize(
    ("right", "wrong", "code", "line"),
    [
        ("Guard: bold", "Guard: fiery", "unknown-style", 7),
        ('": star', '": stra', "missing-picture", 8),
        ("font: title", "font: titel", "unknown-font", 6),
        ("size: 14", "size: 0", "bad-value", 6),
        ("Plain", "[fire]hot", "bad-markup", 9),
        ("values:", "language: German\nvalues:", "bad-value", 3),
    ],
)
def test_a_mistake_is_reported_at_its_line(diagnose, right, wrong, code, line):
    assert only(diagnose((GAME % "Plain").replace(right, wrong)), code)["line"] == line


def test_a_style_left_open_in_the_rulebook_is_an_error(diagnose):
    found = only(diagnose(GAME % "Plain", {"rulebook.md": "# Rules\n\n[fire]Hot"}), "bad-markup")
    assert found["line"] == 3


@pytest.mark.parametrize("key", ["language", "styles", "keywords", "tokens"])
def test_a_list_for_for_each_keeps_its_name(built, key):
    cards = "sets: {cards: {for_each: {one: KEY}, items: [{id: x, name: '{{ one.name }}'}]}}"
    assert "Elvish" in built(f"KEY: [{{id: a, name: Elvish}}]\n{cards}".replace("KEY", key)).text()


def test_words_with_unicodes_stroke_are_struck_out_and_tildes_are_not(built):
    typed = "**a " + "".join(f"{letter}\u0336" for letter in "b :x:") + " c** ~~d~~"
    spans = Markup(bool, Vocabulary()).spans(typed, Look())
    assert [(text, look.bold) for text, look, _ in spans if look.strike] == [("b ", True), ("x", True)]
    assert "".join(span.text for span in spans) == "a b x c ~~d~~"
    assert "Plain" in built(GAME % "P\u0336l\u0336ain").text()
