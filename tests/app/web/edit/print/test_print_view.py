import io
import json
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from generator.app.commands.export_targets import TARGETS
from generator.app.web.routes import Refusal, Request
from generator.base.diagnostics import Problem, Report
from generator.base.resources import TEMPLATES
from generator.kit.printer import print_options
from tests.app.commands.test_pull import FIRST, server  # noqa: F401
from tests.app.web.asking import read
from tests.app.web.edit.bench import Bench

GAME = "sets:\n  cards: {items: cards.csv}\n"
MINE = b"name,cost\nAxe,9\n"
PRINTER = Path("printer.yaml")


@pytest.fixture
def bench(write_game):
    game = write_game(GAME)
    (game / "cards.csv").write_bytes(MINE)
    return Bench(game)


def post(bench, address, **body):
    return bench.post(address, json.dumps(body).encode())


def test_the_printer_is_remembered_with_its_comments_and_spelling_and_can_be_undone(bench):
    PRINTER.write_bytes(before := b"# The one upstairs\r\nback_offset: [1, 1]  # it drifts\r\n")
    post(bench, "/print/printer", paper="letter", back_offset="0.5, -1", scale="127/126, 127/127")
    options = print_options({}, Report())
    assert (options.paper_name, options.back_offset, options.scale) == ("Letter", (0.5, -1), (100.794, 100))
    assert all(words in PRINTER.read_bytes() for words in (b"# The one upstairs\r\n", b"# it drifts", b"back_offset"))
    assert bench.get("/print")["printer"]["values"]["across"] == "126"
    bench.post("/undo")
    assert PRINTER.read_bytes() == before


@pytest.mark.parametrize("before", [b"", b"# Nothing yet\n"])
def test_a_printer_file_with_no_settings_gains_one(bench, before):
    PRINTER.write_bytes(before)
    post(bench, "/print/printer", ink="low")
    assert PRINTER.read_bytes() == before + b"ink: low\n"


@pytest.mark.parametrize("wrong", [{"paper": "huge"}, {"language": "de"}, {"scale": "127/12"}])
def test_a_wrong_setting_writes_nothing(bench, wrong):
    with pytest.raises((Refusal, Problem)):
        post(bench, "/print/printer", **wrong)
    assert not PRINTER.exists()


def test_only_the_sheets_that_the_page_shows_are_recorded(bench, cheesepress):
    kit = bench.job("build")["result"]
    assert kit["stamp"] == bench.get("/print")["stamp"]
    cheesepress("build", bench.folder, "--paper", "letter")
    with pytest.raises(Refusal, match="made again"):
        post(bench, "/print/printed", kind="build", manifest=kit["manifest"])
    post(bench, "/print/printed", kind="build", manifest=bench.job("build")["result"]["manifest"])
    assert bench.get("/print")["record"] and bench.job("reprint")["result"]["hasChanges"] is False
    bench.post("/undo")
    assert not bench.get("/print")["record"]
    post(bench, "/print/printer", ink="low")
    assert kit["stamp"] != bench.get("/print")["stamp"]


@pytest.mark.parametrize("target", TARGETS)
def test_every_export_is_offered_and_comes_as_one_file(bench, target):
    assert f"\n  {target}: [" in (TEMPLATES / "web/edit/print/exports.js").read_text(encoding="utf-8")
    made = bench.job("export", target=target, dpi="150")["result"]
    data, path = read(bench.app.routes, Request("/print/exported")).body, Path(made["path"])
    if path.is_file():
        assert data == path.read_bytes()
    else:
        written = {each.relative_to(path).as_posix() for each in path.rglob("*") if each.is_file()}
        assert set(ZipFile(io.BytesIO(data)).namelist()) == written - {"manifest.json"}


def test_a_shared_sheet_replaces_own_cards_only_when_asked_and_can_be_undone(bench, server):  # noqa: F811
    bench.edit("link_sheet", name="cards", value=f"{server.url}/a")
    (refusal,) = bench.job("pull")["messages"]
    assert refusal["code"] == "local-edits" and "--force" not in refusal["hint"]
    assert bench.files()["cards.csv"] == MINE
    assert "New: Bow" in bench.job("pull", force=True)["result"]["files"][0]["changes"]
    assert bench.files()["cards.csv"] == FIRST
    bench.post("/undo")
    assert bench.files()["cards.csv"] == MINE and "pulled.json" not in bench.files()
    bench.edit("link_sheet", name="cards", value="")
    assert "source" not in bench.text("game.yaml")


def test_a_game_is_calibrated_printed_changed_and_reprinted_by_the_page_alone(opened, page, game):
    shutil.rmtree(game)
    game.mkdir()
    (game / "game.yaml").write_text(f"title: Tiny\n{GAME}", encoding="utf-8")
    (game / "cards.csv").write_bytes(FIRST)
    bench, hand = opened("Print")
    page.get_by_label("Paper", exact=True).select_option("US Letter")
    page.get_by_text("Line up the backs").click()
    page.get_by_label("A", exact=True).select_option("-1.5")
    hand.tap("Save the answers")
    hand.tap("Make all the sheets")
    expect(page.get_by_role("img", name="Page 1 of cards.pdf")).to_have_js_property("naturalHeight", 420)
    hand.tap("I have printed this")
    expect(page.get_by_text("This is recorded as printed")).to_be_visible()
    recorded = json.loads(bench.text("printed.json"))["options"]
    assert (recorded["paper"], recorded["back_offset"]) == ("letter", "-1.5,0")
    (game / "cards.csv").write_bytes(FIRST.replace(b"Bow", b"Cap"))
    bench.app.refresh()
    expect(page.get_by_text("have changed since these were made")).to_be_visible()
    hand.tap("Only what has changed")
    expect(page.get_by_role("listitem")).to_contain_text("Bow")
    with page.expect_popup() as changes:
        page.get_by_role("link", name="See what has changed").click()
    expect(changes.value.locator("body")).to_contain_text("Cap")
