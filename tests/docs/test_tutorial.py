"""The tutorial, followed to the letter. A comment above a table or a block of code names the file that it is."""

import csv
import re
import shlex
import shutil
import zipfile
from pathlib import Path

from generator.app.web.edit.app import App
from generator.app.web.server import Server
from generator.base.resources import TEMPLATES
from tests.app.web.edit.designing import Designer
from tests.kits import BuiltKit

DOCS = TEMPLATES.parent / "docs"
STEP = re.compile(r"<!-- (\S+) -->\n(?:```\w+\n(.*?)```|(\|.*?\|)\n\n)|```sh\n(.*?)```", re.DOTALL)


def save_table(path, table):
    headings, _, *rows = ([cell.strip() for cell in line.strip("|").split("|")] for line in table.splitlines())
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([headings, *rows])


def follow_in_the_workbench(page, tutorial):
    hand, table = Designer(page), tutorial.partition("| Click |")[2].partition("\n\n")[0]
    starter, game = re.search(r"picture of \*\*(.+?)\*\*, type `(.+?)`", tutorial).groups()
    with Server(App(None, [], {}).routes, 0) as server:
        page.goto(server.url)
        hand.press(f"Start from {starter}")
        page.keyboard.type(f"{game}\n")
        page.wait_for_url("**/#cards")
        for clicks, box, typed in re.findall(r"^\| (.+) \| (.+) \| (.+) \|$", table, re.MULTILINE):
            for name in clicks.split(", then "):
                hand.press(name)
            (hand.pick if page.locator(f'select[aria-label="{box}"]').count() else hand.type)(box, typed)
        hand.press("Print")
        hand.press("Make all the sheets")
        page.get_by_role("link", name="Open the kit").wait_for()
    kit = BuiltKit(Path("output", game))
    assert kit.copies["cards/nettle"] == 6 and "It stings." in kit.text() and "Potions" in kit.text("rulebook.pdf")
    assert "shape: burst" in Path(game, "layouts/treasure.yaml").read_text(encoding="utf-8")


def test_the_tutorial_ends_in_a_printed_deck(cheesepress, page):
    kits, tutorial = [], "".join((DOCS / name).read_text(encoding="utf-8") for name in ("tutorial.md", "by-hand.md"))
    for name, text, table, commands in STEP.findall(tutorial):
        if table:
            save_table(Path(name), table)
        elif text:
            Path(name).write_text(text, encoding="utf-8")
        for program, *arguments in map(shlex.split, commands.splitlines()):
            if arguments[0] == "edit":
                follow_in_the_workbench(page, tutorial)
                continue
            ran = cheesepress(*arguments)
            assert (program, ran.status) == ("cheesepress", 0) and "warning" not in ran.err, ran.err
            if arguments[0] == "build":
                kits.append(BuiltKit(Path("output/potions")))
    plain, own, folded = kits
    assert plain.copies == {"cards/nettle": 4, "cards/dew": 3, "cards/ember": 2} and plain.pages() == 2
    assert "Shuffle the 9 cards" in plain.text("rulebook.pdf")
    assert "Worth 2. Draw a card." in own.text() and "Worth" not in plain.text()
    assert folded.manifest["print"]["backs"] == "fold"
    assert zipfile.is_zipfile("output/potions/potions.zip")


def test_each_example_in_the_reference_builds(cheesepress):
    page = (DOCS / "games.md").read_text(encoding="utf-8")
    examples = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    assert len(examples) >= 4
    for example in examples:
        Path("game.yaml").write_text(example, encoding="utf-8")
        assert cheesepress("check", "--strict").status == 0, example
    shutil.copytree(TEMPLATES / "starters/one-more-door", "my-game")
    (command,) = re.findall(r"```sh\ncheesepress (.*)\n", page)
    assert cheesepress(*shlex.split(command)).status == 0
