"""Guests with no browser, who ask a shared table over loopback as its script does."""

import json
from http.client import HTTPConnection
from urllib.parse import urlsplit

from generator.app.web.routes import Request


class Guest:
    def __init__(self, url, name=None):
        self.url, self.cookie, self.received = urlsplit(url), "", []
        self.ask("GET", f"/?{self.url.query}")
        if name:
            assert self.post("/join", name=name) == {}

    def ask(self, method, address, body=None, **headers):
        connection = HTTPConnection(self.url.netloc, timeout=30)
        connection.request(
            method, address, body, {"Cookie": self.cookie, "Origin": f"http://{self.url.netloc}"} | headers
        )
        with connection.getresponse() as answer:
            self.status, data = answer.status, answer.read()
            self.cookie = answer.getheader("Set-Cookie", self.cookie).partition(";")[0]
            self.received.append(str(answer.headers).encode() + data)
        connection.close()
        return data

    def get(self, address):
        self.ask("GET", address)
        return self.status

    def post(self, address, **sent):
        data = self.ask("POST", address, json.dumps(sent))
        return json.loads(data) if data.startswith(b"{") else None

    def look(self):
        return self.post("/look")

    def move(self, number=0, shown=None):
        return self.post("/move", move=number, moment=(shown or self.look())["moment"])


def as_host(table, address, **sent):
    body = json.dumps({"moment": table.screen.moment if table.screen else "", **sent}).encode()
    return json.loads(table.routes.actions[address](Request(address, body=body)).body)
