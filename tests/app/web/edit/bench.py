"""The workbench in this process: as its page would call it, or served to a browser."""

import json
import shutil
import time

from generator.app.web.edit.app import App
from generator.app.web.edit.start.shelf import starter_folder
from generator.app.web.routes import Request
from generator.app.web.server import Server
from tests.app.web.asking import read


def copy_of(starter, folder):
    return shutil.copytree(starter_folder(starter), folder / "game")


class Bench:
    def __init__(self, folder, settings=()):
        self.folder = folder.resolve()
        self.app = App(self.folder, settings, {})
        self.workbench = self.app.bench
        self.look()

    def look(self, **wanted):
        self.state = self.get("/state", **wanted)
        self.wanted = wanted
        return self.state

    def get(self, address, **query):
        return json.loads(read(self.app.routes, Request(address, query)).body)

    def job(self, name, **asked):
        """Runs it to its end."""
        self.post(f"/jobs/{name}", json.dumps(asked).encode())
        self.app.jobs.wait()
        return self.get("/jobs")[name]

    def upload(self, edit, data, **details):
        return self.post("/upload", data, edit=self.sent(edit, details))

    def post(self, address, body=b"{}", **query):
        result = json.loads(self.app.routes.actions[address](Request(address, query, body)).body)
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
        return self.upload("drop_picture", data, **self.face(), name=name, element=element)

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

        actions = self.app.routes.actions
        actions.update({address: slowly(answer) for address, answer in actions.items()})

    def served(self, port=0):
        return Server(self.app.routes, port)
