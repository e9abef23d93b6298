"""The workbench in this process: as its page would call it, or served to a browser."""

import json
import threading
import time
from contextlib import contextmanager

from generator.app.web.edit.workbench import Workbench
from generator.app.web.routes import Request
from generator.app.web.server import Server


class Bench:
    def __init__(self, folder, settings=()):
        self.folder = folder.resolve()
        self.workbench = Workbench(self.folder, settings, {})
        self.workbench.refresh()
        self.look()

    def look(self, **wanted):
        self.state = json.loads(self.workbench.routes.read(Request("/state", wanted)).body)
        self.wanted = wanted
        return self.state

    def post(self, address, body=b"{}", **query):
        result = json.loads(self.workbench.routes.actions[address][0](Request(address, query, body)).body)
        self.look(**self.wanted)
        return result

    def sent(self, edit, details):
        return json.dumps({"edit": edit, "edition": self.state["edition"], **details})

    def edit(self, edit, **details):
        return self.post("/edit", self.sent(edit, details).encode())

    def row(self, number, set="cards"):
        """Its key."""
        return next(each for each in self.state["game"]["sets"] if each["name"] == set)["rows"][number]["key"]

    def face(self):
        return {key: self.state["face"][key] for key in ("set", "item", "side")}

    def edit_look(self, edit, **details):
        return self.edit(edit, **self.face(), **details)

    def drop(self, name, data, element=()):
        return self.post(
            "/picture", data, edit=self.sent("drop_picture", {**self.face(), "name": name, "element": element})
        )

    def spot(self, *path):
        return next(spot for spot in self.state["face"]["spots"] if spot["path"] == list(path))

    def move(self, path, edges, **more):
        spot = self.spot(*path)
        placed = {"size": spot["box"][2:], "room": spot["room"], "stacked_axis": spot["stack"]}
        return self.edit_look("move", element=path, edges=edges, **placed, **more)

    def files(self):
        paths = sorted(self.folder.rglob("*"))
        return {path.relative_to(self.folder).as_posix(): path.is_file() and path.read_bytes() for path in paths}

    def text(self, name):
        return (self.folder / name).read_bytes().decode()

    def slow_down(self, seconds):
        """Before each change. `seconds` is asked each time."""

        def slowly(answer):
            return lambda request: time.sleep(seconds()) or answer(request)

        actions = self.workbench.routes.actions
        actions.update({address: (slowly(answer), most) for address, (answer, most) in actions.items()})

    @contextmanager
    def served(self, port=0):
        with Server(self.workbench.routes, port) as server:
            threading.Thread(target=server.serve_forever, args=(0.01,)).start()
            try:
                yield server
            finally:
                server.shutdown()
