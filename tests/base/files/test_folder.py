import unicodedata

import pytest

from generator.base import limits
from generator.base.diagnostics import Problem
from generator.base.files.folder import Folder
from tests.kits import only

ONE_CARD = "sets:\n  cards:\n    items: [{name: A}]\n"


def folder_of(here, *names):
    for name in names:
        (here / "g" / name).parent.mkdir(parents=True, exist_ok=True)
        (here / "g" / name).write_text(name)
    return Folder(here / "g")


@pytest.mark.parametrize(
    ("saved", "asked"),
    [
        ("Art/Coin.PNG", "art/coin.png"),
        ("cards.csv", "Cards.CSV"),
        ("Art/Deep/a.png", "ART\\deep\\A.png"),
        ("Art/a.png", "art/../art/./a.png"),
        (unicodedata.normalize("NFD", "Été/Café.png"), "été/café.png"),
    ],
)
def test_a_file_is_found_in_any_case_and_unicode_form(here, saved, asked):
    assert folder_of(here, saved).need(asked).read_text() == saved


def test_a_folder_is_listed_in_any_case_without_junk(here):
    junk = "._A.ttf", ".DS_Store", "Thumbs.db", "__MACOSX/A.ttf", "~$a.xlsx", "A.ttf~", ".git/HEAD"
    folder = folder_of(here, "Fonts/A.ttf", "fonts/more/B.ttf", *(f"Fonts/{name}" for name in junk))
    assert folder.names("fonts") == ["A.ttf", "more/B.ttf"]


def test_of_two_spellings_the_exact_one_is_used_and_any_other_is_refused(here):
    folder = folder_of(here, "a.csv", "A.csv")
    assert [folder.need(name).read_text() for name in ("a.csv", "A.csv")] == ["a.csv", "A.csv"]
    with pytest.raises(Problem, match=r"could be 'A\.csv' or 'a\.csv'"):
        folder.find("a.CSV")


def test_two_spellings_get_a_note(diagnose):
    found = only(diagnose(ONE_CARD, {"Notes.txt": "", "notes.txt": ""}), "same-name")
    assert (found["severity"], found["file"]) == ("note", "game/Notes.txt")


def test_a_link_that_leads_out_is_not_followed_in_another_case(here):
    folder = folder_of(here, "a.csv", "../outside/b.csv")
    (here / "g" / "Art").symlink_to(here / "outside")
    (here / "g" / "B.csv").symlink_to(here / "outside" / "b.csv")
    assert folder.names("art") == [] and folder.find("art/b.csv") is None
    with pytest.raises(Problem, match="not inside"):
        folder.find("b.csv")


def test_a_game_uses_its_own_files_in_any_case(built):
    files = {
        "More.YAML": "sets: {cards: {items: cards.csv}}",
        "Cards.csv": "name\nA\n",
        "Layouts/Basic.yaml": "draw: {own: {text: 'Own {{ name }}'}}",
    }
    assert "Own A" in built("include: more.yaml", files).text()


@pytest.mark.parametrize(("more", "codes"), [(0, []), (1, ["over-limit"])])
def test_as_many_files_as_the_limit_may_be_included(diagnose, more, codes):
    files = {f"{n}.yaml": f"values: {{v{n}: 1}}" for n in range(limits.INCLUDED_FILES + more)}
    assert [each["code"] for each in diagnose(f"include: [{', '.join(files)}]\n{ONE_CARD}", files)] == codes


def test_the_game_file_is_found_in_any_case(cheesepress, write_game):
    game = write_game(ONE_CARD)
    (game / "game.yaml").rename(game / "Game.YAML")
    assert [cheesepress("check", name).status for name in (game, game / "Game.YAML")] == [0, 0]
