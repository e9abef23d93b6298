import io
import re
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import openpyxl
import pytest

from generator.base import limits
from generator.content.pull import download as downloading

FIRST, SECOND = b"name,cost\nAxe,2\nBow,1\n", b"name,cost\nCap,5\nAxe,3\n"
FILE = Path("game/cards.csv")


@pytest.fixture
def server():
    """On this computer. Its `replies` are a status, a body and headers for each path; None never answers."""
    finished = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            made.asked.append(self.path)
            if (reply := made.replies[self.path]) is None:
                finished.wait()
                return
            status, body, headers = reply
            self.send_response(status)
            for name, value in {"Content-Length": len(body), **headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as made:
        made.replies, made.asked, made.url = {"/a": (200, FIRST, {})}, [], f"http://127.0.0.1:{made.server_port}"
        threading.Thread(target=made.serve_forever, args=(0.01,)).start()
        yield made
        finished.set()
        made.shutdown()


@pytest.fixture
def game(write_game, server):
    return write_game(f"sets: {{cards: {{items: cards.csv, source: '{server.url}/a'}}}}")


def test_it_shows_each_address_and_says_which_cards_changed(cheesepress, server, game):
    assert "cheesepress pull" in cheesepress("build", game).err
    assert cheesepress("pull", game).status == 0 and FILE.read_bytes() == FIRST
    server.replies |= {"/a": (307, b"", {"Location": "/b"}), "/b": (200, SECOND, {})}
    assert cheesepress("pull", game).out.splitlines() == [
        f"Fetching {server.url}/a",
        f"Fetching {server.url}/b",
        f"{FILE}: 3 changes.",
        "  New: Cap",
        "  Changed: Axe (cost: 2 → 3)",
        "  Removed: Bow",
    ]
    assert "no card has changed" in cheesepress("pull", game).out and FILE.read_bytes() == SECOND


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        ((200, b"<!DOCTYPE html>\n<p>Sign in\n<p>Now", {}), "Anyone with the link"),
        ((401, SECOND, {}), "Anyone with the link"),
        ((500, SECOND, {}), "error 500"),
        ((410, b"", {}), "deleted"),
        ((429, b"", {}), "too often"),
        ((200, "Loading…\nPlease wait\n".encode(), {}), "not the table"),
        ((200, b"name,cost\nLoading...,\n", {}), "says 'Loading...'"),
        ((200, b"name,cost\n#REF!,\n", {}), "says '#REF!'"),
        ((200, b"name,score\nAnn,3\nBob,4\n", {}), "not the table"),
        ((200, b"", {}), "Anyone with the link"),
        ((200, b"name,cost\n", {}), "no rows"),
        ((200, b'{\n"error": 1\n}', {}), "not a spreadsheet"),
        ((200, b"PK\3\4", {}), "cards.xlsx"),
        ((200, SECOND, {"Content-Length": 999}), "broke off"),
        ((200, SECOND, {"Content-Length": 10**9}), "limit of 8 MiB"),
        ((302, b"", {"Location": "/a"}), "limit of 8 times"),
        (None, "seconds"),
    ],
)
def test_a_bad_reply_leaves_the_old_file_whole(cheesepress, server, game, monkeypatch, reply, said):
    FILE.write_bytes(FIRST)
    server.replies["/a"] = reply
    if reply is None:
        monkeypatch.setattr(limits, "PULL_SECONDS", 0.1)
    ran = cheesepress("pull", game, "--force")
    assert (ran.status, FILE.read_bytes()) == (1, FIRST) and said in ran.err


@pytest.mark.parametrize("own", ["", ", encoding: cp1251"])
@pytest.mark.parametrize("charset", ["koi8-r", "utf-8", "utf-16"])
def test_a_declared_charset_is_used(cheesepress, server, write_game, charset, own):
    server.replies["/a"] = 200, "name\nМеч\n".encode(charset), {"Content-Type": f"text/csv; charset={charset}"}
    game = write_game(f"sets: {{cards: {{items: cards.csv, source: '{server.url}/a'{own}}}}}")
    assert "New: Меч" in cheesepress("pull", game).out and cheesepress("check", game).status == 0


def test_a_table_whose_headings_were_renamed_is_still_pulled(cheesepress, server, game):
    cheesepress("pull", game)
    server.replies["/a"] = 200, FIRST.replace(b"name,cost", b"title,price"), {}
    assert cheesepress("pull", game).status == 0 and b"price" in FILE.read_bytes()


@pytest.mark.parametrize("was_pulled", [True, False])
def test_local_edits_are_kept_unless_it_is_forced(cheesepress, game, was_pulled):
    if was_pulled:
        cheesepress("pull", game)
    FILE.write_bytes(SECOND)
    ran = cheesepress("pull", game)
    assert (ran.status, FILE.read_bytes()) == (1, SECOND) and "--force" in ran.err
    assert (cheesepress("pull", game, "--force").status, FILE.read_bytes()) == (0, FIRST)


def test_a_shared_workbook_is_fetched_once_for_all_its_sets(cheesepress, server, write_game):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for name in "ab":
        sheet = book.create_sheet(name)
        sheet["A1"], sheet["A2"] = "name", name.upper()
    book.save(file)
    server.replies["/spreadsheets/d/K/export?format=xlsx"] = 200, file.getvalue(), {}
    link = f"{server.url}/spreadsheets/d/K/edit#gid=0"
    ran = cheesepress("pull", write_game(f"sets: {{a: {{items: d/a.xlsx, source: '{link}'}}, b: {{items: d/a.xlsx}}}}"))
    assert "a: New: A" in ran.out and "b: New: B" in ran.out and len(server.asked) == 1


@pytest.mark.parametrize(
    ("items", "link"),
    [("a.csv", "http://a.invalid/"), *((name, "https://a.invalid/") for name in ("../a.csv", "game.yaml", "[{a: 1}]"))],
)
def test_nothing_is_fetched_for_a_bad_address_or_a_bad_file(cheesepress, write_game, monkeypatch, items, link):
    monkeypatch.setattr(downloading, "_ask", lambda *_: pytest.fail("It was fetched."))
    ran = cheesepress("pull", write_game(f"sets: {{a: {{items: {items}, source: '{link}'}}}}"))
    assert (ran.status, ran.out) == (1, "")


def test_no_other_command_connects(cheesepress, server, game, monkeypatch):
    FILE.write_bytes(SECOND)
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("It connected."))
    for verb, *more in (["check"], ["build"], ["printed"], ["reprint"], ["export", "--to", "zip"]):
        assert cheesepress(verb, game, *more).status == 0
    assert cheesepress("new", "copy", "--from", game).status == 0
    assert server.asked == []


def test_no_other_command_imports_a_way_to_connect():
    root = Path(downloading.__file__).parents[2]
    ways = r"urllib\.request|urllib import .*request|http\.client|requests|httpx|urllib3|ftplib"
    ways = rf"^\s*(from|import) ({ways}|generator\.content\.pull\.download|generator\.app\.commands\.pull)"
    users = [path for path in root.rglob("*.py") if re.search(ways, path.read_text(encoding="utf-8"), re.MULTILINE)]
    names = sorted(path.relative_to(root).as_posix() for path in users)
    assert names == ["app/cli/pull.py", "app/commands/pull.py", "content/pull/download.py"]
