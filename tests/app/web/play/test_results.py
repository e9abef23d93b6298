"""What people played and said is kept, and is shown to the designer alone."""

from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from generator.app.web.play.page import PlayPage
from generator.app.web.routes import Refusal
from generator.app.web.saves import watching
from generator.base.resources import SHIPPED_GAMES
from generator.playtest.people.results import read_results
from tests.app.web.edit.bench import Bench
from tests.app.web.play.phones import join, start, turns
from tests.app.web.play.tables import SHORT_RACE, Visitor, opened, played

MARKUP = "<img src=x onerror=alert(1)> {{ 7 * 7 }}"


def kept(starter):
    shelf = read_results(starter / "played-games")
    assert shelf.unread == []
    return shelf.results


def answer(visitor, seat=0, **sent):
    visitor.ask("/opinion", game=visitor.shown["asked"]["game"], seat=seat, **sent)


def test_a_game_that_is_undone_and_finished_again_is_kept_once_with_what_was_said(starter, cheesepress):
    visitor = played(opened(starter))
    answer(visitor, rating=4, said=" Good\nfun ")
    visitor.ask("/undo")
    assert visitor.shown["asked"] is None
    list(visitor.play_out(Random(5)))
    [result] = kept(starter)
    assert result.actions == list(visitor.sitting.transcript().actions)
    opinion = result.result.players[0].opinion
    assert (opinion.rating, opinion.said) == (4, "Good fun") and b"Good" not in visitor.sent()
    assert cheesepress("replay", starter, "--saved", next(starter.glob("*/*.played.json"))).status == 0


def test_it_is_kept_with_the_rules_that_it_began_with(starter):
    table, before = opened(starter), (starter / "game.yaml").read_bytes()
    visitor = Visitor(table, ["", "random"], 1)
    (starter / "game.yaml").write_bytes(before.replace(b"traps: 2", b"traps: 3"))
    table.refresh()
    list(visitor.play_out(Random(1)))
    with ZipFile(next(starter.glob("*/*.played.zip"))) as rules:
        assert rules.read("game/game.yaml") == before
    played(table)
    titles = [each["title"] for each in Bench(starter).get("/playtest/people")["versions"]]
    assert titles == ["These rules, with 2 players", "Other rules, with 2 players"]


def test_bots_alone_are_not_kept(starter):
    assert Visitor(opened(starter), ["random", "random"], 1).game["result"] and kept(starter) == []


def test_each_seat_answers_once_for_itself_and_within_bounds_even_after_a_restart(starter):
    table = opened(starter)
    with table.table.changing():
        guest = table.table.seating.welcome("Ann", table.table.language.say)
    visitor = played(table := opened(starter), ["", "", "random"])
    visitor.ask("/hand-to", seat=2, occupant="")
    visitor.ask("/hand-to", seat=1, occupant=guest.id)
    table.close()
    visitor.table = table = opened(starter)
    visitor.ask("/look")
    wrong = [{"rating": each} for each in (0, 6, True, "3", 2.5, None)] + [{"said": "a" * 301}, {"said": "\ud83d"}]
    for sent in [*wrong, *({"seat": seat, "rating": 3} for seat in (1, 2, -3, False))]:
        with pytest.raises(Refusal):
            answer(visitor, **sent)
    for seat in range(3):
        with pytest.raises(Refusal):
            table.table.results.hear(guest.id, {"game": table.table.game.id, "seat": seat, "rating": 1}, str)
    answer(visitor, said="a" * 300)
    with pytest.raises(Refusal):
        answer(visitor, rating=1)
    assert [each.opinion and each.opinion.said for each in kept(starter)[0].result.players] == ["a" * 300, None, None]


def test_a_long_pause_counts_as_ten_minutes(starter, monkeypatch):
    now = [0]
    monkeypatch.setattr("generator.app.web.play.results.monotonic", lambda: now[0])
    visitor = Visitor(opened(starter), ["", "random"], 1)
    now[0] = 86400
    moves = 0
    for _ in visitor.play_out(Random(1)):
        now[0], moves = now[0] + 30, moves + 1
    assert kept(starter)[0].result.minutes == 10 + (moves - 1) / 2


def test_a_result_that_cannot_be_written_is_told_and_tried_again(starter):
    (starter / "played-games").write_text("In the way")
    visitor = played(opened(starter))
    assert visitor.shown["asked"]["isUnwritten"]
    with pytest.raises(Refusal, match="disk"):
        answer(visitor, rating=2)
    (starter / "played-games").unlink()
    answer(visitor, rating=2)
    assert len(kept(starter)) == 1 and not visitor.shown["asked"]["isUnwritten"]


def test_keeping_is_no_save_and_is_not_copied(starter, cheesepress):
    with watching(starter) as saves:
        answer(played(opened(starter)), rating=5)
        (starter / "played-games/notes.txt").write_text("Mine")
        assert next(filter(None, saves)) == {starter / "played-games/notes.txt"}
    assert cheesepress("new", "copy", "--from", starter).status == 0
    assert [path.name for path in Path("copy/played-games").iterdir()] == ["notes.txt"]


def test_a_shipped_game_is_kept_in_the_current_folder_and_shown_beside_the_bots(here, cheesepress):
    visitor = played(opened(SHIPPED_GAMES / "hold-the-cheese", [SHORT_RACE]), ["", "careful", "careful"])
    answer(visitor, rating=3, said=MARKUP)
    (here / "hold-the-cheese.played-games/torn.played.json").write_text("{")
    quick = "--games", 4, "--bots", "careful", "--players", 3, "--no-skill", "--jobs", 1, "--set", SHORT_RACE
    assert cheesepress("simulate", "hold-the-cheese", *quick).status == 0
    page = Path("output/hold-the-cheese/balance.html").read_text(encoding="utf-8")
    assert "&lt;img src=x onerror=alert(1)&gt; {{ 7 * 7 }}" in page and "torn.played.json" in page
    assert "Games</th><td>1</td><td>4</td>" in page and "<b>Starting lanes</b>" in page


def test_a_phone_keeps_its_sentence_when_the_host_deals_again_and_the_designer_reads_it(starter, browser, page):
    table = PlayPage(starter, [], {}, kept_by="play", host="127.0.0.1")
    table.refresh()
    table.sharing.open()
    phone = join(browser, table.sharing.url, "<b>Ann", 320, 568)
    try:
        start(table, 2, 1)
        list(turns(table, [phone], Random(1)))
        phone.get_by_label("4", exact=True).check()
        phone.get_by_label("A sentence for the designer").fill(MARKUP)
        start(table, 2, 2)
        phone.locator("dialog").get_by_role("button", name="Send").click()
        expect(phone.locator("dialog")).to_have_count(0)
        assert phone.faults == []
    finally:
        phone.context.close()
        table.close()
    bench = Bench(starter)
    bench.job("simulate", games=10, players=2, bot="random")
    with bench.served() as server:
        page.goto(f"{server.url}#playtest")
        expect(page.locator(".version blockquote")).to_have_text(f"{MARKUP}<b>Ann · 4 of 5")
        expect(page.locator(".version tr", has_text="Games").first.locator("td")).to_have_text(["1", "10"])
