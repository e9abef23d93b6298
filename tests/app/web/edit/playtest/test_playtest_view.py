import json
import multiprocessing
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from generator.app.web.edit.playtest.apart import run_apart
from generator.app.web.edit.playtest.tweaks import chosen_tweaks
from generator.app.web.routes import Refusal
from generator.base.diagnostics import Problem, Report
from generator.base.resources import SHIPPED_GAMES, TEMPLATES
from generator.content.overrides import looked_up
from generator.kit.reprint.kept_version import restore_version
from generator.play.loading import load
from tests.app.web.edit.bench import Bench

QUICK = {"games": 30, "players": 2, "bot": "random"}


def retype(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


@pytest.mark.parametrize("folder", [TEMPLATES / "starters/one-more-door", SHIPPED_GAMES / "cheese-chase"])
def test_each_number_on_offer_is_one_that_a_setting_reaches(here, folder):
    bench = Bench(folder)
    values = [value for each in bench.get("/playtest")["subjects"] for value in each["values"]]
    assert {value["key"].split(".")[0] for value in values} == {"rules", "sets"}
    for value in values:
        looked_up(bench.workbench.reading.game.tree, value["key"])


@pytest.mark.parametrize("sent", [{}, {"title": "3"}, {"rules.traps": "many"}, {"rules.traps": "2"}, ["rules.traps"]])
def test_a_tweak_that_would_test_nothing_is_refused(starter, sent):
    with pytest.raises(Refusal):
        chosen_tweaks(Bench(starter).workbench.reading, sent)


def test_the_version_that_was_built_is_kept_at_home_and_played(starter, cheesepress, tmp_path):
    retype(starter / "game.yaml", "format: 1", "format: 1  # hush-hush")
    cheesepress("build", starter, "--set", "rules.rounds=2")
    retype(starter / "game.yaml", "traps: 2", "traps: 2  # edited after the build")
    assert cheesepress("printed", starter).status == 0
    settings = restore_version(starter, tmp_path / "then")
    assert load(tmp_path / "then", settings, Report()).game.tree["rules"]["rounds"] == "2"
    kept = (tmp_path / "then/game.yaml").read_bytes()
    assert b"hush-hush" in kept and b"edited after" not in kept

    found = Bench(starter).job("simulate", compare="printed", **QUICK)["result"]
    assert (found["versions"], found["differences"]) == (["As printed", "Now"], ["Rounds: 2 → 3"])
    assert any("up from" in each["says"] for each in found["findings"])

    cheesepress("reprint", starter)
    sent = [starter / "printed.json", *(each for each in Path("output").rglob("*") if each.is_file())]
    assert not [path for path in sent if path.suffix == ".zip" or b"hush-hush" in path.read_bytes()]
    assert cheesepress("printed", starter).status == 0 and restore_version(starter, tmp_path / "now") == ()

    record = json.loads((starter / "printed.json").read_bytes())
    (starter / "printed.json").write_text(json.dumps(record | {"version": "older"}), encoding="utf-8")
    assert "can't be played" in Bench(starter).get("/playtest")["whyNotAsPrinted"]


def test_a_kit_whose_version_was_lost_never_borrows_the_last_one(starter, cheesepress, tmp_path, monkeypatch):
    cheesepress("build", starter)
    cheesepress("printed", starter)
    retype(starter / "game.yaml", "rounds: 3", "rounds: 4")
    cheesepress("build", starter)
    monkeypatch.setenv("CHEESEPRESS_CACHE", str(tmp_path / "empty"))
    assert cheesepress("printed", starter).status == 0
    with pytest.raises(Problem, match="without a copy of its rules"):
        restore_version(starter, tmp_path / "then")


def hold_for_ever(lock):
    with FileLock(lock):
        Path(f"{lock}.held").touch()
        time.sleep(600)


def with_a_busy_worker(lock, progress):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        pool.submit(hold_for_ever, lock).result()


def test_stop_ends_even_a_worker_that_reports_no_progress(tmp_path):
    def stop(*_):
        raise threading.BrokenBarrierError

    with pytest.raises(threading.BrokenBarrierError):
        run_apart(with_a_busy_worker, tmp_path / "lock", stop, (tmp_path / "lock.held").exists)
    with FileLock(tmp_path / "lock", timeout=10) as lock:
        assert lock.is_locked


def test_a_tweak_is_chosen_from_lists_and_changes_no_file_and_a_finding_leads_to_its_card(opened, page):
    bench, hand = opened("Playtest")
    before = bench.files()
    for label, value in {"Games": "100", "The bots": "random", "Compare with": "tweak"}.items():
        page.get_by_label(label, exact=True).select_option(value)
    page.get_by_label("Which number").select_option(label="rounds")
    page.get_by_label("Try", exact=True).fill("5")
    page.keyboard.press("Enter")
    expect(page.get_by_role("list", name="What differs")).to_have_text("The rules, rounds: 3 → 5")
    expect(page.get_by_role("cell", name="more than noise").first).to_be_visible()
    assert bench.files() == before

    bench.app.jobs.shown()["simulate"]["result"]["findings"][0]["cards"] = ["cards/trap"]
    page.reload()
    hand.tap("Go to Trap")
    expect(page.get_by_role("button", name="Cards", exact=True).first).to_have_attribute("aria-current", "page")
    assert (
        page.evaluate("import('/static/edit/shell/store.js').then((store) => store.currentItem().id)") == "cards/trap"
    )
