"""What the app gives to every view: edits of whole files, jobs, addresses, fields, and another game."""

import threading
import time

import pytest
from playwright.sync_api import expect

from generator.app.web.edit.app import App
from generator.app.web.edit.edits import Edit
from generator.app.web.routes import Refusal, Request
from tests.app.web.asking import read
from tests.app.web.edit.bench import Bench

GAME = "sets: {cards: {items: [{name: One}]}}\n"
BOUND_TITLE = """async () => {
    const { bindField } = await import("/static/edit/shell/fields.js");
    const { afterLoad, known } = await import("/static/edit/shell/store.js");
    const field = document.querySelector("header").appendChild(document.createElement("input"));
    const details = () => ({ path: ["title"] });
    const update = bindField(field, { id: "bound", label: "Bound", edit: "set_value", details, isCompared: true });
    afterLoad(() => update(known.game.title));
    update(known.game.title);
}"""


def swap(draft, name: str, gone: str, data: bytes):
    draft.replace_file(draft.reading.folder / name, data)
    draft.remove_file(draft.reading.folder / gone)
    return "Swap"


def endless(job):
    while True:
        job.progress("counting", 1, 4)
        time.sleep(0.01)


def test_replacing_and_removing_files_is_one_step_and_stays_inside_the_game(write_game, here):
    bench = Bench(write_game(GAME, {"notes/a.bin": "old", "notes/b.bin": "other"}))
    bench.app.add_edits(Edit(swap))
    before = bench.files()
    bench.upload("swap", b"new", name="notes/a.bin", gone="notes/b.bin")
    assert bench.text("notes/a.bin") == "new" and "notes/b.bin" not in bench.files()
    bench.post("/undo")
    (here / "outside").write_text("theirs")
    with pytest.raises(Refusal, match="not inside"):
        bench.upload("swap", b"new", name="notes/a.bin", gone="../outside")
    assert bench.files() == before and (here / "outside").is_file()


def test_a_job_runs_once_at_a_time_beside_edits_and_a_refusal_is_its_message(write_game):
    bench, may_end = Bench(write_game(GAME)), threading.Event()

    def waiting(job):
        may_end.wait(20)
        raise Refusal(job.asked["why"])

    bench.app.add_job(waiting, "Waiting")
    bench.post("/jobs/waiting", b'{"why": "No paper."}')
    with pytest.raises(Refusal, match="already"):
        bench.post("/jobs/waiting")
    bench.edit("set_value", path=["title"], value="Meanwhile")
    may_end.set()
    bench.app.jobs.wait()
    job = bench.get("/jobs")["waiting"]
    assert (job["state"], job["messages"][0]["message"]) == ("failed", "No paper.")
    assert "/kit/cards.pdf" in bench.job("build")["result"]["files"]


def test_with_no_game_there_is_a_page_and_nothing_to_change():
    app = App(None, [], {})
    app.refresh()
    assert b'data-place=""' in read(app.routes, Request("/")).body
    with pytest.raises(Refusal, match="Open a game"):
        app.routes.actions["/undo"](Request("/undo"))


def test_a_job_shows_its_progress_in_any_view_and_can_be_stopped(opened, page):
    bench, hand = opened("Cards")
    bench.app.add_job(endless, "Trying")
    bench.post("/jobs/endless")
    hand.tap("Rules")
    expect(page.get_by_role("progressbar", name="Trying")).to_have_attribute("value", "0.25")
    hand.tap("Stop")
    expect(page.get_by_role("progressbar")).to_be_hidden()
    assert bench.get("/jobs")["endless"]["state"] == "stopped"


def test_views_have_addresses_and_the_preview_and_table_are_among_them(opened, page):
    bench, hand = opened("Preview")
    frame = page.frame_locator("iframe")
    frame.locator("img").first.evaluate("(image) => image.decode()")
    bench.edit("set_cell", set="cards", row=bench.row(0), field="name", value="Groat")
    expect(frame.get_by_role("link", name="Groat").first).to_be_visible()
    hand.tap("Table")
    frame.get_by_role("button", name="Start").click()
    expect(frame.locator("#turn h2")).to_be_visible()
    assert page.url.endswith("/#table")
    page.go_back()
    expect(page.get_by_role("button", name="Preview")).to_have_attribute("aria-current", "page")


def test_a_message_leads_to_its_card(opened, page):
    bench, hand = opened("Rules")
    bench.edit("set_cell", set="cards", row=bench.row(2), field="text", value="Far too long. " * 90)
    page.get_by_role("button", name="1 error").click()
    hand.tap("Show me")
    expect(page.locator("[aria-current]").get_by_label("Text of Gem")).to_be_visible()


def test_a_bound_field_keeps_its_typing_and_another_game_gets_none_of_it(opened, page, game, here):
    bench, hand = opened("Cards")
    hand.settle()
    page.evaluate(BOUND_TITLE)
    hand.retype("Bound", "Mine")
    bench.edit("set_cell", set="cards", row=bench.row(0), field="name", value="Groat")
    expect(hand.field("Name of Groat")).to_be_visible()
    page.keyboard.type(" too\n")
    hand.saved()
    assert "Mine too" in bench.text("game.yaml")

    (here / "other").mkdir()
    (here / "other/game.yaml").write_text(f"title: Other\n{GAME}")
    page.on("dialog", lambda leaving: leaving.accept())
    hand.retype("Bound", "Late")
    bench.app.open(here / "other")
    expect(hand.field("Name of One")).to_be_visible()
    hand.settle()
    assert (here / "other/game.yaml").read_text() == f"title: Other\n{GAME}"
