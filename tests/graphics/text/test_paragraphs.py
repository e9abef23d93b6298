"""Lines, their order, and the room between letters."""

import math
import subprocess
import sys
from itertools import groupby

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.base.diagnostics import Problem
from generator.base.units import MM_PER_POINT
from generator.graphics.drawing.geometry import Box
from generator.graphics.drawing.nodes import Path, Text, leaves
from generator.graphics.text import scripts
from generator.graphics.text.glyphs import placed_glyphs
from generator.graphics.text.style import TextStyle, Typography
from generator.layout.fonts_and_art import Studio
from tests.graphics.text.made_fonts import EAST_ASIAN, made_font, noto, studio_with
from tests.kits import only

STUDIO = Studio()
EM = 10 * MM_PER_POINT
STYLE = TextStyle(size=10, min_size=10, align="left", valign="top")
WORDS = "the **quick brown** fox jumps over the :star: lazy dog and runs *far away* again"


def drawn(text, width=50, studio=STUDIO, align="left", **more):
    return studio.setter.fit(text, Box(0, 0, width, 200), STYLE._replace(align=align), Typography(**more))


def rows(node):
    runs = [run for text, _ in leaves(node) if isinstance(text, Text) for run in text.runs]
    return [list(alike) for _, alike in groupby(runs, lambda run: run.y)]


def lines(*arguments, **more):
    return ["".join(run.text for run in row) for row in rows(drawn(*arguments, **more))]


def seen(text, studio=STUDIO):
    """From left to right, with @ for an icon."""
    found = []
    for node, transform in leaves(drawn(text, 200, studio)):
        if isinstance(node, Path):
            found.append((transform.box(node.bounds).x, "@"))
        else:
            for run in node.runs:
                names = [(at, run.font.harfbuzz.get_nominal_glyph, glyph) for glyph, at in placed_glyphs(run)]
                found += [
                    (run.x + at * EM, next((each for each in "()" if id_of(ord(each)) == glyph.id), glyph.text))
                    for at, id_of, glyph in names
                ]
    return "".join(character for _, character in sorted(found)).replace(" ", "")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("אב (גד) 12 :star: ה!", "!ה@12(דג)בא"),
        ("אב ab (cd) ג", "גab(cd)בא"),
        ("ab **אב** :star: גד cd", "abדג@באcd"),
        ("א \u2066ab!\u2069 ב", "בab!א"),
    ],
)
def test_mixed_directions(typed, shown):
    assert seen(typed) == shown


def test_a_right_to_left_language_decides_for_a_mixed_paragraph():
    hebrew = Studio(language="he")
    assert (seen("ab אב"), seen("ab אב", hebrew), seen("+2", hebrew)) == ("abבא", "באab", "+2")


def test_right_to_left_text_starts_from_the_right():
    assert lines("אחת שתיים שלוש ארבע", 22) == ["אחת שתיים", "שלוש ארבע"]
    for align in ("left", "justify", "right"):
        assert drawn("אחת", align=align).bounds.right == pytest.approx(50)
    assert drawn("אחת", align="end").bounds.x == 0


def test_arabic_joins_across_a_change_of_style_and_is_never_spaced(tmp_path):
    studio = studio_with(tmp_path, {"Arabic.ttf": noto("Arabic")})

    def ids(text, **more):
        return [glyph.id for run in rows(drawn(text, 50, studio, **more))[0] for glyph, _ in placed_glyphs(run)]

    assert ids("**سل**م") == ids("سلم") != ids("م") + ids("ل") + ids("س")
    assert drawn("سلم", 50, studio, letter_spacing=0.3).bounds == drawn("سلم", 50, studio).bounds


@pytest.mark.parametrize("ems", range(4, 10))
def test_japanese_lines_start_and_end_only_where_they_may(tmp_path, ems):
    studio = studio_with(tmp_path, {"J.ttf": made_font(EAST_ASIAN)})
    text = "日本語の、「ちょっと」カードを引く。まで警戒を"
    found = lines(text.replace("警戒", "**警戒**"), ems * EM + 0.01, studio)
    assert "".join(found) == text and max(map(len, found)) > ems - 2
    assert not any(line[0] in "、。」ょっー" or line[-1] == "「" for line in found)


def test_thai_breaks_between_words_or_says_how_to(tmp_path, monkeypatch):
    studio = studio_with(tmp_path, {"Thai.ttf": noto("Thai")})
    assert lines("พลังชีวิตของศัตรู", 15, studio) == ["พลังชีวิต", "ของศัตรู"]
    monkeypatch.setattr(scripts, "has_dictionary", lambda: False)
    studio = studio_with(tmp_path, {"Thai.ttf": noto("Thai")})
    with pytest.raises(Problem) as raised:
        drawn("พลังชีวิตของศัตรู", 15, studio)
    assert "pip install icu4py" in raised.value.hint


def test_soft_hyphens_show_only_where_a_line_ends():
    assert lines("Donau\xaddampf\xadschiff", 25) == ["Donaudampf-", "schiff"]
    assert drawn("Donau\xaddampf\xadschiff").digest == drawn("Donaudampfschiff").digest
    assert lines("Donau\u200bdampf", 13) == ["Donau", "dampf"]


def test_hyphens_follow_the_language():
    assert lines("Die Zuckerwatte", 19, Studio(language="de"), hyphenate=True) == ["Die Zucker-", "watte"]
    assert lines("Die Zuckerwatte", 21, Studio(language="de")) == ["Die", "Zuckerwatte"]
    with pytest.raises(Problem, match="'tlh'"):
        drawn("Die Zuckerwatte", 21, Studio(language="tlh"), hyphenate=True)


@pytest.mark.parametrize("mark", "/–—")
def test_a_line_ends_after_a_slash_or_a_dash_before_the_text_shrinks(mark):
    assert lines(f"an attack{mark}defence", 26) == [f"an attack{mark}", "defence"]
    node = STUDIO.setter.fit(f"attack{mark}defence", Box(0, 0, 21, 20), STYLE._replace(min_size=5))
    assert node.shrunk == 1 and len(node.runs) == 2


@pytest.mark.parametrize("whole", ["1/2", "+1/+1", "-1/-1", "-1", "–1", "-X", "X/X", "10–12", "100:star::star:"])
def test_what_reads_as_one_stays_on_one_line(whole):
    width = drawn(f"Gain a bonus {whole}").bounds.width
    assert lines(f"Gain a bonus {whole}", width - 0.5)[0] == "Gain a bonus"


def test_what_reads_as_one_is_parted_rather_than_refused():
    assert lines("+10/+10", 9) == ["+10/", "+10"]


def test_french_keeps_its_marks_with_their_words():
    assert lines("a mmmm !", 15.5, Studio(language="fr")) == ["a", "mmmm !"]


def test_justified_lines_fill_the_box_but_for_the_last():
    *full, last = rows(drawn(WORDS.replace(":star:", ""), 40, align="justify"))
    for row in full:
        glyph, at = list(placed_glyphs(row[-1]))[-1]
        assert row[0].x == 0 and row[-1].x + (at + glyph.advance) * EM == pytest.approx(40)
    assert len(full) > 1 and last[-1].x + last[-1].width < 39


def test_spacing_widens_and_changes_the_hash():
    plain, spaced = drawn("abcd"), drawn("abcd", letter_spacing=0.1)
    assert spaced.bounds.width - plain.bounds.width == pytest.approx(0.4 * EM) and spaced.digest != plain.digest
    first, second = rows(drawn("a\nb", paragraph_spacing=0.5))
    assert second[0].y - first[0].y == pytest.approx(1.7 * EM)


def test_bullets_hang_only_where_asked():
    text = "- one two three four"
    first, second = rows(drawn(text, 25, bullets=True))
    assert first[0].text == "•" and 0 < second[0].x == pytest.approx(first[-1].x)
    assert lines(text, 25)[0].startswith("- one") and rows(drawn(text, 25))[1][0].x == 0


@pytest.mark.parametrize(("side", "sign"), [("top", -1), ("bottom", 1)])
def test_text_follows_an_arc(side, sign):
    node = STUDIO.setter.fit("Cheese champion", Box(0, 0, 30, 30), TextStyle(), Typography(arc=side))
    feet = [transform.point(text.bounds.centre[0], 0) for text, transform in leaves(node)]
    radii = [math.dist(foot, (15, 15)) for foot in feet]
    assert len(feet) == 15 and max(radii) - min(radii) < 0.01 and 11 < radii[0] < 15
    assert feet == sorted(feet) and sign * (feet[7][1] - feet[0][1]) > 3


def test_a_layout_reaches_them_all(built):
    layout = """
    style: {hyphenate: true, letter_spacing: 5%, paragraph_spacing: 1, bullets: true}
    draw:
      a: {text: "- Die Zuckerwatte", align: justify, size: 10, box: {top: 40, width: 24, height: 30}}
      b: {text: Rim, arc: top, box: {top: 5, width: 30, height: 30}}
    """
    kit = built("language: de\nsets: {cards: {front: own, items: [{id: a}]}}", {"layouts/own.yaml": layout})
    assert "• Die Zucker" in kit.text() and "Zuckerwatte" not in kit.text()


def test_text_that_shrinks_by_more_than_a_third_gets_a_note(diagnose):
    files = {"layouts/own.yaml": "draw: {a: {text: '{{ name }}', size: 30, box: {inset: 5}}}"}
    game = "sets: {cards: {front: own, items: [{id: a, name: Mmmmmm}, {id: b, name: Mmmmmmmmmmmm}]}}"
    found = only(diagnose(game, files), "text-shrunk")
    assert found["severity"] == "note" and found["message"].startswith("cards/b:")


def test_a_passage_fits_the_box_that_it_measures():
    passage = STUDIO.setter.passage(WORDS, STYLE)
    width, height = passage.width(12), passage.height_of(passage.rows(Box(0, 0, 30, 99), 12), 12)
    assert len(passage.fitted(Box(0, 0, width, 99), 12)) == 1 < len(passage.fitted(Box(0, 0, width - 0.1, 99), 12))
    assert passage.fitted(Box(0, 0, 30, height), 12) and not passage.fitted(Box(0, 0, 30, height - 0.1), 12)


@pytest.mark.parametrize("valign", ["top", "middle", "bottom"])
@pytest.mark.parametrize("badge", [Box(0, 0, 15, 12), Box(25, 15, 15, 15), Box(0, 0, 38, 6)])
def test_lines_run_round_a_badge(valign, badge):
    node = STUDIO.setter.fit(WORDS, Box(0, 0, 40, 30), STYLE._replace(valign=valign), Typography(around=(badge,)))
    boxes = [Box(run.x, run.y - 0.7 * EM, run.width, 0.9 * EM).inset(0.01) for row in rows(node) for run in row]
    assert all(Box(0, 0, 40, 30).contains(box) and not box.overlaps(badge) for box in boxes)


def test_a_remainder_keeps_its_styles():
    passage = STUDIO.setter.passage("one **two thr\xadee** :star:\n*four*", STYLE)

    def divided(box):
        return passage.divide(box, 10, passage.rows(box, 10))

    head, rest = divided(Box(0, 0, 21.5, 5))
    assert [(each.text, each.look.bold) for each in head] == [("one ", False), ("two thr\xad-", True)]
    assert drawn(rest).digest == drawn("**ee** :star:\n*four*").digest
    assert divided(Box(0, 0, 20, 1))[0] == () == divided(Box(0, 0, 20, 99))[1]


@settings(max_examples=80)
@given(
    text=st.lists(
        st.sampled_from(
            [*"אב ()1a\n-\xad\u200b\u200d\u200f\u202e\u2067\u05b8\u0301\ufe0f\t", "**", ":star:", "wonderful"]
        )
    ).map("".join),
    width=st.floats(5, 60),
    align=st.sampled_from(["left", "justify", "end"]),
    more=st.builds(
        Typography,
        letter_spacing=st.sampled_from([0, 0.2]),
        paragraph_spacing=st.just(0),
        around=st.just(()),
        largest=st.floats(min_value=1),
        hyphenate=st.booleans(),
        bullets=st.booleans(),
        arc=st.sampled_from(["none", "none", "top"]),
    ),
)
def test_no_letter_is_lost_or_leaves_its_box(text, width, align, more):
    try:
        node = drawn(text, width, align=align, **more._asdict())
    except Problem as problem:
        assert problem.code == "text-overflow"
        return
    shown = "".join(glyph.text for row in rows(node) for run in row for glyph, _ in placed_glyphs(run))
    assert [shown.count(letter) for letter in "אבw1"] == [text.count(letter) for letter in "אבw1"]
    if more.arc == "none":
        assert all(run.x > -0.01 and run.x + run.width < width + 0.01 for row in rows(node) for run in row)


def test_plain_english_loads_no_library_for_other_scripts():
    code = """
import sys
from generator.plugin.drawing import Box, Studio, TextStyle
from generator.graphics.render.pdf import write_pdf
box = Box(0, 0, 30, 30)
write_pdf([Studio().text("A well-known **card’s** text — and/or more ★ " * 2, box, TextStyle())], box.size, "")
print(*{"bidi", "pyphen", "icu4py", "fontpkg", "fontTools.fontBuilder"} & set(sys.modules))
"""
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout.strip() == b""
