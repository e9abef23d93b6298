"""Every example in the manual of the rules is played, and the reference leaves nothing out."""

import re
from dataclasses import fields
from pathlib import Path
from textwrap import indent

import pytest

from generator.base.diagnostics import Report
from generator.play.chance import Chance
from generator.play.loading import load
from generator.play.rules.engine import start
from generator.play.rules.reading import keys
from generator.play.rules.reading.formulas import FUNCTIONS
from generator.play.rules.reading.sentences import SENTENCES, Matcher
from generator.play.rules.reading.vocabulary import NOUNS, PROPERTIES
from generator.play.rules.wording.book import sections as in_words

DOCS = Path(__file__).parents[2] / "docs"
LESSON, RECIPES, REFERENCE = (
    (DOCS / f"rules{page}.md").read_text(encoding="utf-8") for page in ("", "-recipes", "-reference")
)


def blocks(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def sections(page):
    return {text.partition("\n")[0]: text for text in page.split("\n## ")[1:]}


def plays_soundly(folder, files, games=5):
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    report = Report()
    loaded = load(folder, (), report)
    assert not report.has_errors, list(report)
    assert list(in_words(loaded.game, loaded.setup)["goal"])  # Every example can be put in words, too.
    for players in loaded.game.player_counts:
        for seed in range(games):
            state, chooser = start(loaded.setup, players, Chance(seed)), Chance(seed + 100)
            while not state.over:
                state.apply(chooser.pick(state.actions))
            assert not state.faults and not state.is_stalled
    return list(report)


@pytest.mark.parametrize("stage", range(3))
def test_each_stage_of_the_lesson_plays(stage, tmp_path):
    (game, *stages), cards = blocks(LESSON, "yaml"), blocks(LESSON, "csv")
    assert len(stages) == 3
    files = {"game.yaml": game, "play.yaml": stages[stage], "cards.csv": cards[stage == 2]}
    assert plays_soundly(tmp_path, files) == []


def test_the_lessons_commands_work(cheesepress, here):
    (game, *_, play), cards = blocks(LESSON, "yaml"), blocks(LESSON, "csv")[-1]
    (here / "rock-pools").mkdir()
    for name, text in {"game.yaml": game, "play.yaml": play, "cards.csv": cards}.items():
        (here / "rock-pools" / name).write_text(text, encoding="utf-8")
    for command in re.findall(r"^cheesepress (?!play)(.*)", LESSON, re.MULTILINE):
        quick = ["--games", "10", "--bots", "random", "--jobs", "1"] * command.startswith("simulate")
        ran = cheesepress(*command.split(), *quick)
        assert ran.status == 0 and "warning" not in ran.err, ran.err


def test_check_finds_the_fault_that_the_lesson_says(cheesepress, write_game):
    (game, *_, play), cards = blocks(LESSON, "yaml"), blocks(LESSON, "csv")[-1]
    files = {"game.yaml": game, "play.yaml": play.replace(" if you can", ""), "cards.csv": cards}
    assert "runs out" in cheesepress("check", write_game("", files)).err


def merged(*texts):
    """As the recipes say: lines are added under a key, and a `winner` is replaced."""
    found = {}
    for key, rest in re.findall(r"^(\w+):(.*\n(?: .*\n)*)", "".join(texts), re.MULTILINE):
        found[key] = found[key] + rest[1:] if key in found and key != "winner" else rest
    return "".join(f"{key}:{rest}" for key, rest in found.items())


BASE, *EACH_RECIPE = sections(RECIPES).values()
HEAD = "title: Trial\nplayers: {min: 3, max: 4}\nsets:\n  cards: {items: cards.csv}\n"


@pytest.mark.parametrize("recipe", EACH_RECIPE, ids=lambda text: text.partition("\n")[0])
def test_each_recipe_plays(recipe, tmp_path):
    *top, play = blocks(recipe, "yaml")
    head = HEAD.replace("min: 3", "min: 1") if "solo" in recipe else HEAD
    game = merged(head, *top) + "play:\n" + indent(merged(*blocks(BASE, "yaml"), play), "  ")
    plays_soundly(tmp_path, {"game.yaml": game, "cards.csv": blocks(recipe + BASE, "csv")[0]})


def examples(section):
    cells = re.findall(r"^\| (`.*?) \| ", sections(REFERENCE)[section], re.MULTILINE)
    return [example for cell in cells for example in re.findall(r"`(.*?)`", cell)]


def in_its_place(step):
    """With whatever must be before it, round it or under it."""
    if step == "cancel the attack":
        step = "announce an attack"  # A card answers it with that very step.
    lines = f"- {step}\n"
    if step.endswith(":"):
        lines += "    - stop repeating\n" if step == "repeat:" else "    - add 1 to your score\n"
    if step.startswith("otherwise"):
        return "- if the pot > 1: set the pot to 0\n" + lines
    return "- repeat:\n" + indent(lines, "    ") if step == "stop repeating" else lines


def plays_in_the_references_game(folder, steps):
    spaces = "  spaces: {items: [{name: Start}, {name: Lane}]}\n"
    game = HEAD.replace("min: 3", "min: 4") + spaces + blocks(REFERENCE, "yaml")[0]
    last = "        - steal 1 from target\n"
    game = game.replace(last, last + indent(steps, " " * 8)).replace("turns == 4", "turns >= 1")
    cards = "name,suit,rank,cost,effect,copies,when,then\nSpark,sun,1,1,add 1 to the pot,20,,\n"
    cards += 'Drop,rain,3,2,,20,"an attack, while in your hand",cancel the attack\n'
    if "announce" not in steps:
        cards = cards.replace('"an attack, while in your hand",cancel the attack', ",")
    plays_soundly(folder, {"game.yaml": game, "cards.csv": cards}, games=2)


def test_each_step_of_the_reference_plays_and_none_is_missing(tmp_path, monkeypatch):
    matched, match = set(), Matcher.match

    def noting(matcher):
        found = match(matcher)
        matched.add(found.sentence)
        return found

    monkeypatch.setattr(Matcher, "match", noting)
    text = sections(REFERENCE)["Steps"]
    in_a_cell = re.search(r"more steps follow: `(.*?)`", text)[1]
    for steps in (*map(in_its_place, examples("Steps")), *blocks(text, "yaml"), f"- '{in_a_cell}'\n"):
        plays_in_the_references_game(tmp_path, steps)
    assert set(SENTENCES) <= matched


def test_each_formula_of_the_reference_is_worked_out(tmp_path):
    formulas = examples("Formulas")
    assert len(formulas) > 50
    plays_in_the_references_game(tmp_path, "".join(f"- let result be {each}\n" for each in formulas))


def test_the_reference_has_every_key_name_and_function():
    specs = (keys.PlaySpec, keys.PileSpec, keys.CounterSpec, keys.PawnSpec, keys.NeedSpec)
    for spec, table in zip(specs, sections(REFERENCE)["Keys"].split("\n### "), strict=True):
        listed = re.findall(r"`(\w+)`", " ".join(re.findall(r"^\| (`.*?) \|", table, re.MULTILINE)))
        assert sorted(listed) == sorted(each.name for each in fields(spec))
    code = " ".join(re.findall(r"`(.*?)`", sections(REFERENCE)["Formulas"]))
    assert [name for name in (*NOUNS, *PROPERTIES) if not re.search(rf"\b{name}\b", code)] == []
    assert [name for name in FUNCTIONS if f"{name}(" not in code] == []
