"""A written rulebook, seen from the outside."""

import json
import re
from html.parser import HTMLParser
from pathlib import Path

import pypdfium2

SHIPPED = ("hold-the-cheese", "cheese-chase")
TINY = """
rules: {speed: 3}
sets:
  cards:
    back: basic-back
    items:
      - {name: Sprint, value: 3, text: Move **three**., copies: 4}
      - {name: Walk, value: 1}
"""


class Html(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.markup, self.tags, self._words = markup, [], []
        self.feed(re.sub(r"<style>.*?</style>|(?<=>)<(?:path|use|g|/g)\b[^>]*>", "", markup, flags=re.DOTALL))
        self.text = " ".join("".join(self._words).split())

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))
        self._words.append(" " * (tag in ("td", "th", "li", "p")))

    def handle_data(self, data):
        self._words.append(data)

    def all(self, tag):
        return [attributes for name, attributes in self.tags if name == tag]


class Book:
    def __init__(self, folder):
        self.folder = Path(folder)
        self.html = Html((self.folder / "rulebook.html").read_text(encoding="utf-8"))
        self.pdf = (self.folder / "rulebook.pdf").read_bytes()
        with pypdfium2.PdfDocument(self.pdf) as pdf:
            self.pages = [page.get_textpage().get_text_range() for page in pdf]
        unbroken = re.sub(r"(?<=\S/)\r\n", "", " ".join(self.pages))  # A line may end after a slash.
        self.printed = " ".join(unbroken.split())

    def says(self, words):
        return words in self.html.text and words in self.printed


def faults(ran):
    return [(each["code"], Path(each["file"]).name, each["line"]) for each in json.loads(ran.out)]
