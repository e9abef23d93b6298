import pytest

from generator.content.names import slug, tidy_name
from tests.kits import BuiltKit


@pytest.mark.parametrize("names", ["दाम दीम दम", "ガム カム", "パン バン ハン", "ข้าว ขาว ข่าว", "பல் பால் பல", "কাল কুল"])
def test_marks_that_spell_a_word_stay(names):
    for spelt in (slug, tidy_name):
        assert list(map(spelt, names.split())) == names.split()


def test_accents_and_symbols_go():
    assert list(map(slug, ["Gruyère!", "Ёлка", "Star ⭐️ 1️⃣", "ｶﾞﾑ"])) == ["gruyere", "елка", "star-1", "ガム"]


def test_columns_and_sets_that_differ_by_a_mark_are_two(cheesepress, write_game, here):
    layout = 'draw: {text: {text: "{{ दाम }}-{{ दीम }}", box: {inset: 6}}}'
    files = {"a.csv": "दाम,दीम\n3,7\n", "layouts/card.yaml": layout}
    ran = cheesepress("build", write_game("sets: {मसाले: {front: card, items: a.csv, title: Spices}}", files))
    assert ran.status == 0 and "3-7" in BuiltKit(here / "output/game").text(), ran.err
