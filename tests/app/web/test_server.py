import json
import os
import socket
import sys
from contextlib import closing
from http.client import HTTPConnection

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from generator.app.web.preview.session import Session
from generator.app.web.routes import as_json
from generator.app.web.server import Server
from tests.app.web.previewing import previewing

GAME = "sets: {cards: {items: [{name: Sprint}]}}"


@pytest.fixture
def server(write_game):
    session = Session(write_game(GAME, {"notes.txt": "private"}).resolve(), [], {})
    session.refresh()
    with Server(session.routes, 0) as running:
        running.routes = session.routes
        yield running


def status(server, path, host="127.0.0.1:{port}", method="GET"):
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request(method, path, headers={"Host": host.format(port=server.port)})
        with connection.getresponse() as response:
            return response.status


def test_it_listens_on_loopback_only(server):
    assert server.socket.getsockname()[0] == "127.0.0.1"


def test_it_answers_only_to_its_own_names(server):
    assert [status(server, "/", host) for host in ("127.0.0.1:{port}", "localhost:{port}")] == [200, 200]
    for host in ("other.test", "other.test:{port}", "localhost.other.test:{port}", "localhost", ""):
        assert [status(server, path, host) for path in ("/", "/summary", "/static/shared/dom.js")] == [403] * 3


def test_it_serves_no_files(server, here):
    paths = ["/game.yaml", "/notes.txt", "/game/notes.txt", "/pictures/../notes.txt", "/%2e%2e/game/notes.txt"]
    for path in [*paths, "/pictures/", "/rulebook.html", "/page.css", (here / "game/notes.txt").as_posix()]:
        assert status(server, path) == 404
    assert status(server, "/", method="POST") == 501


def test_it_serves_our_modules_and_nothing_beside_them(server):
    for path in ("/static/shared/follow.js", "/static/shared/look.css"):
        assert status(server, path) == 200
    for path in ("/static/shared/page.html", "/static/../reports/balance.css", "/static/%2e%2e/reports/balance.css"):
        assert status(server, path) == 404


def test_only_our_own_page_can_post_and_only_so_much(server):
    taken = []
    server.routes.post("/take", lambda request: as_json(taken.append(request.json())), most_bytes=20)
    host = f"127.0.0.1:{server.port}"

    def post(body=b"{}", **changes):
        headers = {"Host": host, "Origin": f"http://{host}", "X-Secret": server.secret, **changes}
        with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
            connection.request("POST", "/take", body, {name: value for name, value in headers.items() if value})
            with connection.getresponse() as response:
                return response.status

    for name, wrong in [("Host", "other.test"), ("Origin", "http://other.test"), ("Origin", "null"), ("X-Secret", "é")]:
        assert post(**{name: wrong}) == 403
    assert post(Origin=None) == post(**{"X-Secret": None}) == 403
    assert (post(b" " * 21), post(b"[]"), post(b"{"), post(iter([]))) == (413, 400, 400, 411)
    assert post(**{"Content-Length": "-1"}) == 400
    assert post(**{"X-Place": "another game"}) == 409
    assert not taken
    assert post(b'{"a": 1}') == 200 and taken == [{"a": 1}]


def test_our_own_tab_hears_of_each_change_and_no_other_page_does(server):
    address = f"ws://127.0.0.1:{server.port}/news"
    with connect(address, origin=f"http://127.0.0.1:{server.port}", proxy=None) as tab:
        seen = json.loads(tab.recv(20))["editions"]
        server.routes.changed()
        assert json.loads(tab.recv(20))["editions"] != seen
    for origin in ("http://other.test", None):
        with pytest.raises(InvalidStatus, match="403"), connect(address, origin=origin, proxy=None):
            pass


def test_every_answer_has_the_content_policy(server):
    for path in ("/", "/nowhere"):
        with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
            connection.request("GET", path)
            with connection.getresponse() as response:
                assert response.headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")


def test_preview_has_no_editing_routes(server):
    assert not server.routes.actions
    assert [status(server, path) for path in ("/state", "/jobs")] == [404, 404]


def test_a_port_in_use_is_reported(cheesepress, write_game):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ran = cheesepress("preview", write_game(GAME), "--no-open", "--port", taken.getsockname()[1])
    assert ran.status == 1 and "[port-in-use]" in ran.err


def test_a_wrong_option_is_refused_at_once(cheesepress, write_game):
    assert cheesepress("preview", write_game(GAME), "--no-open", "--backs", "sideways").status == 2


def test_it_opens_a_browser_at_its_address(write_game):
    browser = f"{sys.executable} -c 'import sys; print(sys.argv[1])' %s"
    with previewing(write_game(GAME), env={**os.environ, "BROWSER": browser}) as preview:
        assert "Ctrl-C" in preview.process.stdout.readline()
        assert preview.process.stdout.readline().strip() == preview.url
