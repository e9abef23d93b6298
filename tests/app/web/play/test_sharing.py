import json
import re
import socket
import threading
from random import Random
from types import SimpleNamespace

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from generator.app.web.play.page import PlayPage
from generator.app.web.play.sharing import address, door
from generator.base.diagnostics import Problem
from generator.play.chance import Chance
from generator.play.minds import Thought
from tests.app.web.play.guests import Guest, as_host
from tests.app.web.play.phones import start


def seated(table, count, players=None, seed=3):
    guests = [Guest(table.sharing.url, f"Guest {number}") for number in range(count)]
    start(table, players or count, seed)
    table.table.bots.resting.wait()
    return guests


def pictures_in(shown):
    return set(re.findall(r"/pictures/\w+\.svg", json.dumps(shown)))


def news_of(guest, **headers):
    netloc = guest.url.netloc
    headers = {"Cookie": guest.cookie, "Origin": f"http://{netloc}"} | headers
    return connect(f"ws://{netloc}/news", additional_headers=headers, proxy=None)


def building_hands(table):
    guests = seated(table, 2)
    for _ in guests:
        guests[table.table.game.sitting.due[0]].move()
    return guests


def test_nine_guests_are_sent_no_secret_in_whole_games(share):
    table, luck = share("cheese-chase"), Random(1)
    guests, refused = seated(table, 9), 0
    for seed in (731_946_285_017_420, 731_946_285_017_457):  # Short games.
        start(table, 9, seed)
        game, seen = table.table.game, [set() for _ in guests]
        while not game.sitting.over:
            looks = [guest.look() for guest in guests]
            seat = luck.randrange(9)
            game.sitting.state.redeal(seat, Chance(luck.randrange(1000)))
            game.changed()
            assert guests[seat].look() == looks[seat]  # Whatever the secrets are, they are sent the same.
            game.sitting._deal(game.sitting.transcript().actions)
            game.changed()
            seen = [before | pictures_in(shown) for before, shown in zip(seen, looks, strict=True)]
            for picture in sorted(set().union(*seen) - seen[seat])[:2]:
                assert guests[seat].get(picture) == 404
                refused += 1
            due = game.sitting.due[0]
            guests[due].move(0, looks[due])
            assert guests[due].status == 200
        assert guests[0].get(min(seen[0])) == 200
        assert all(guest.look()["game"]["result"] for guest in guests)
    assert refused > 20
    secrets = [each.secret.encode() for each in table.table.seating.guests]
    for guest, own in zip(guests, secrets, strict=True):
        everything = b"".join(guest.received)
        assert [each for each in secrets if each in everything] == [own]
        assert b"7319462850174" not in everything and str(table.folder).encode() not in everything


def test_hands_are_built_at_once_and_a_rival_hears_nothing_of_it(share):
    first, second = building_hands(share("hold-the-cheese"))
    with news_of(second) as news:
        edition, before = news.recv(), second.look()
        assert first.move()["game"]["account"] and first.status == 200
        assert second.look() == before
        with news_of(second) as afresh:
            assert afresh.recv() == edition
        assert second.move(0, before)["game"] != before["game"]
        assert news.recv(timeout=20) != edition
    second.move(0, before)
    assert second.status == 409


def test_a_guest_reaches_the_table_and_the_rulebook_and_nothing_else(share):
    table = share("cheese-chase")
    (guest,) = seated(table, 1, 3)
    assert "host" not in guest.look()
    assert [guest.get(each) for each in ("/", "/static/play/page.js", "/rulebook.html")] == [200] * 3
    for path in ("/game.yaml", "/state", "/static/edit/page.js", "/static/play/../edit/page.js", "/preview/"):
        assert guest.get(path) == 404
    for path in ("/undo", "/new", "/saved", "/seat", "/hand-to", "/share", "/dismiss", "/count", "/edit", "/join"):
        guest.post(path)
        assert guest.status == 404
    guest.ask("POST", "/look", "{}", Origin="http://127.0.0.1:1")
    assert guest.status == 403
    guest.ask("POST", "/look", " " * 5000)
    assert guest.status == 413
    guest.post("/sit", seat=1)  # That is for the next game, so it shows nobody's cards.
    assert guest.status == 200 and table.table.game.occupants[1] == "random"


def test_joining_needs_the_secret_and_a_name_of_ones_own(share):
    table = share("cheese-chase")
    stranger = Guest(table.sharing.url[:-1])
    assert {stranger.get(each) for each in ("/", "/rulebook.html", "/static/play/page.js")} == {403}
    assert "whole address" in stranger.post("/join", name="Eve")["message"]
    with pytest.raises(InvalidStatus):
        news_of(stranger)
    seated(table, 1, 2)
    newcomer = Guest(table.sharing.url)
    assert newcomer.look()["game"] is None
    for name in ("", "  ", 7, "x" * 21, "guest  0", "a\x00", "\ud800"):
        assert "name" in newcomer.post("/join", name=name)["message"]
    newcomer.post("/join", name="<b>Zoë</b>")
    assert (newcomer.look()["name"], newcomer.look()["game"]) == ("<b>Zoë</b>", None)
    assert "taken" in newcomer.post("/sit", seat=0)["message"]


def test_one_guest_who_asks_too_often_holds_up_no_other(share, monkeypatch):
    monkeypatch.setattr(door, "MOST_AT_ONCE", 8)
    monkeypatch.setattr(door, "MOST_A_SECOND", 0)
    eager, other = seated(share("cheese-chase"), 2)
    assert [eager.get("/static/play/page.js") for _ in range(10)] == [200] * 8 + [429] * 2
    assert other.get("/") == 200


def test_everyone_is_told_of_an_undo_and_of_a_bot_that_takes_a_seat(share):
    table = share("cheese-chase", "de")
    guests = seated(table, 2)
    before = [guest.look()["game"] for guest in guests]
    guests[table.table.game.sitting.due[0]].move()
    as_host(table, "/undo")
    assert [guest.look()["game"] for guest in guests] == before
    assert all("zurückgenommen" in guest.look()["notice"] for guest in guests)
    assert as_host(table, "/hand-to", seat=0, occupant="random")["game"]["isCovered"]
    assert guests[0].look()["game"] is None and "für Guest 0" in guests[1].look()["notice"]
    while table.table.bots.resting.wait() and not guests[1].look()["game"]["result"]:
        guests[1].move()
    assert guests[0].look()["asked"] is None
    assert guests[1].look()["asked"]["seats"] == [{"seat": 1, "name": "Guest 1"}]


def test_a_thinking_bot_and_a_learning_one_hold_nobody_up(share, monkeypatch):
    table, has_begun, may_go_on = share("hold-the-cheese"), threading.Event(), threading.Event()
    think = Thought.think

    def learn(loaded, players, seats, progress):
        progress("learning", 1, 4)
        has_begun.set()
        may_go_on.wait()

    guest = Guest(table.sharing.url, "Ann")
    with monkeypatch.context() as patch:
        patch.setattr("generator.app.web.play.bots.prepare_bots", learn)
        start(table, 2, 3)
        assert has_begun.wait(20) and guest.look()["learnt"] == 25
        may_go_on.set()
        table.table.bots.resting.wait()
    assert guest.look()["learnt"] is None
    may_go_on.clear()
    monkeypatch.setattr(Thought, "think", lambda thought: may_go_on.wait() and think(thought))
    while table.table.bots.resting.is_set():
        guest.move()
    assert guest.look()["game"]["rows"]
    may_go_on.set()


def test_a_restart_keeps_the_address_and_seats_until_the_guests_are_sent_away(share, tmp_path):
    table = share("hold-the-cheese")
    url, guests = table.sharing.url, building_hands(table)
    guests[1].move()
    before = [guest.look()["game"] for guest in guests]
    table = share("hold-the-cheese")
    assert table.sharing.url == url and [guest.look()["game"] for guest in guests] == before
    assert [path.stat().st_mode & 0o077 for path in (tmp_path / "tables").iterdir()] == [0]
    as_host(table, "/share", isOn=False)
    with pytest.raises(ConnectionRefusedError):
        guests[0].look()
    assert as_host(table, "/share", isOn=True)["host"]["url"] != url
    assert guests[0].get("/") == Guest(url).status == 403


def test_a_game_waits_for_its_own_rules_and_nothing_listens_unasked(cheesepress, here, monkeypatch):
    def restarted():
        table = PlayPage(here / "mine", [], {}, kept_by="play", host="127.0.0.1")
        table.refresh()
        return table

    monkeypatch.setattr(socket.socket, "listen", lambda *_: pytest.fail("It listened."))
    cheesepress("new", "mine", "--from", "pig")
    table, file = restarted(), here / "mine/game.yaml"
    before, text = as_host(table, "/new", seats=["", ""], seed=1)["game"], file.read_text(encoding="utf-8")
    table.close()
    file.write_text(re.sub(r"(?m)^(  \w+: )(\d\d+)", r"\g<1>77", text, count=1), encoding="utf-8")
    shown = as_host(restarted(), "/look")
    assert shown["game"] is None and shown["host"]["isPutAside"]
    file.write_text(text, encoding="utf-8")
    assert as_host(restarted(), "/look")["game"] == before


def test_the_usual_address_is_the_home_networks_and_never_a_public_one(monkeypatch):
    def having(*addresses):
        adapter = SimpleNamespace(ips=[SimpleNamespace(ip=each, is_IPv4=True) for each in addresses])
        monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])
        return address.network_address()

    assert having("127.0.0.1", "172.17.0.1", "10.8.0.2", "192.168.1.20") == "192.168.1.20"
    with pytest.raises(Problem, match="isn't on a home"):
        having("127.0.0.1", "11.0.0.1")
