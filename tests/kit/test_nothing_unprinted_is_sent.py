"""A marker is planted in all that a game doesn't print, and looked for in all that can be sent."""

import base64
import io
import json
import random
import re
import shutil
import zlib
from contextlib import suppress
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pypdfium2
import pytest
from openpyxl.comments import Comment
from PIL import Image, PngImagePlugin

from generator.base.resources import SHIPPED_GAMES, TEMPLATES
from tests.app.web.play.tables import Visitor
from tests.app.web.play.tables import opened as opened_table
from tests.kits import picture_file

MARKER = "zqxj"
PRINTABLE = ("name", "text", "cost", "role", "id")
EXPORTS = [("pdf",), ("vtt",), ("zip",), ("cut",), ("png", "--dpi", 20), ("screentop", "--dpi", 20)]
EXPORTS += [("tts", "--dpi", 20, "--base-url", "https://example.com/"), ("tgc",), ("mpc",)]
SVG = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><!-- {MARKER}-comment -->
<title>{MARKER}-title</title><desc>{MARKER}-desc</desc><metadata>{MARKER}-metadata</metadata>
<g id="{MARKER}-layer" style="display:none"><text y="5" font-size="1">{MARKER}-hidden</text></g>
<rect id="{MARKER}-shape" width="9" height="9" fill="teal"/></svg>"""
BOOK = f"""## Start

Deal {{{{ rules.hand }}}} cards.{{# {MARKER}-note #}}
{{% if rules.hand > 99 %}}{{{{ values.{MARKER}_unreached }}}}{{% endif %}}

{{{{ card(sets.cards[0].id) }}}}

![](art/{MARKER}-photo.jpg)

{{{{ parts() }}}}

{{{{ table("cards") }}}}
"""


def art():
    picture, exif, notes = Image.new("RGB", (400, 400), "orange"), Image.Exif(), PngImagePlugin.PngInfo()
    exif[0x013B] = f"{MARKER}-artist"
    notes.add_text("Author", f"{MARKER}-author")
    notes.add_itxt("XML:com.adobe.xmp", f"{MARKER}-xmp")
    return {
        f"art/{MARKER}-photo.jpg": picture_file(picture, "JPEG", exif=exif, comment=MARKER, xmp=MARKER.encode()),
        f"art/{MARKER}-painting.png": picture_file(picture, pnginfo=notes, exif=exif),
        f"art/{MARKER}-drawing.svg": SVG.encode(),
    }


def workbook(rows):
    """With a hidden column, row and sheet, and a comment."""
    book, file = openpyxl.Workbook(), io.BytesIO()
    sheet = book.active
    for row in [rows[0].keys(), *(row.values() for row in rows)]:
        sheet.append(list(row))
    sheet.append([f"{MARKER}-row"] * len(rows[0]))
    sheet.row_dimensions[sheet.max_row].hidden = True
    sheet.column_dimensions[sheet.cell(1, len(rows[0])).column_letter].hidden = True
    sheet["A2"].comment = Comment(f"{MARKER}-comment", f"{MARKER}-author")
    book.create_sheet(f"{MARKER}-sheet").append([f"{MARKER}-cell"])
    book.worksheets[1].sheet_state = "hidden"
    book.properties.creator = MARKER
    book.save(file)
    return file.getvalue()


def write(folder, seed, edition):
    """Each edition changes every field, whether or not it is printed."""
    chance = random.Random(seed)
    shown = ["text", *chance.sample([name for name in PRINTABLE if name != "text"], seed % 3)]
    pictures = [name.removeprefix("art/") for name in art()]
    rows = []
    for number, word in enumerate(["ash", "birch", "cedar", "damson"][edition : edition + 3], edition):
        row = {name: f"{word}{MARKER * (name not in shown)}{edition * (name != 'id')}" for name in PRINTABLE}
        # A fee that equals a printed number is still not printed.
        row |= {"picture": pictures[number % 3], f"{MARKER}_fee": edition, "gate": f"{MARKER}{edition}"}
        rows.append(row | {"email": f"{MARKER}{edition}@example.com"})
    draw = {name: {"text": f"{{{{ {name} }}}}", "box": {"top": 5 + 9 * n, "height": 8}} for n, name in enumerate(shown)}
    draw["art"] = {"picture": "{{ picture }}", "when": "gate != 'no'", "box": {"top": 50, "width": 20, "height": 20}}
    draw["never"] = {"text": f"{{{{ {MARKER}_fee }}}} {{{{ email }}}}", "when": "gate == 'no'"}
    draw["either"] = {"text": f"{{{{ 'Yes' if values.{MARKER}_flag else 'No' }}}}", "box": {"top": 36, "height": 8}}
    cards = {"front": f"{MARKER}-face", "back": "basic-back", "items": rows}
    files = {**art(), "rulebook.md": BOOK.encode(), f"layouts/{MARKER}-face.yaml": json.dumps({"draw": draw}).encode()}
    if seed % 2:
        files[f"{MARKER}.xlsx"] = workbook(rows)
        cards |= {"items": f"{MARKER}.xlsx", "hidden_rows": "skip", "source": f"https://example.com/{MARKER}.xlsx"}
    values = {f"{MARKER}_{name}": edition + 2 for name in ("flag", "unreached")} | {"plan": f"{MARKER}{edition}"}
    aids = {"for_each": {"spy": [f"{MARKER}-a", f"{MARKER}-b"]}, "items": [{"text": "Listen."}]}
    game = {"format": 1, "title": "Tiny", "rules": {"hand": edition + 2, f"{MARKER}_budget": edition + 2}}
    files["game.yaml"] = json.dumps(game | {"values": values, "sets": {"cards": cards, "aids": aids}}).encode()
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def opened(name, data):
    """Itself, and all that is packed inside it."""
    yield name, name.encode() + b" " + data.replace(b"\0", b"")
    if data.startswith(b"PK"):
        with ZipFile(io.BytesIO(data)) as archive:
            for inner in archive.namelist():
                yield from opened(f"{name}/{inner}", archive.read(inner))
    elif data.startswith(b"%PDF"):
        with pypdfium2.PdfDocument(data) as pdf:
            yield name, " ".join(page.get_textpage().get_text_range() for page in pdf).encode()
        for stream in re.findall(rb"stream\r?\n(.*?)endstream", data, re.DOTALL):
            with suppress(zlib.error):
                yield name, zlib.decompress(stream)
    elif data.startswith((b"\x89PNG", b"\xff\xd8", b"RIFF")):
        yield name, repr(Image.open(io.BytesIO(data)).info).encode()


def leaks(folder):
    found = []
    for path in filter(Path.is_file, folder.rglob("*")):
        data, name = path.read_bytes(), path.relative_to(folder).as_posix()
        if path.name == "manifest.json" and "export" not in json.loads(data):
            data = re.sub(rb'"id": "[^"]*"', b"", data)  # A kit's own manifest is how scripts find a part by its id.
        found += opened(name, data)
    marked, link = [], re.compile(rb"base64,([\w+/=]+)")
    for name, data in found:
        for packed in link.findall(data):
            found += opened(f"{name} (embedded)", base64.b64decode(packed))
        marked += [(name, each) for each in re.findall(f".{{0,30}}{MARKER}.{{0,30}}".encode(), _plain(link, data))]
    return marked


def _plain(link, data):
    data = link.sub(b"", data).lower()
    return data if MARKER.encode() in data else b""


@pytest.mark.parametrize("seed", range(3))
def test_no_marker_is_in_a_kit_an_export_or_a_page(cheesepress, here, seed):
    game = here / f"{MARKER}-home" / "game"

    def run(command, *more):
        ran = cheesepress(command, game, *more)
        assert ran.status == 0, ran.err
        return ran

    write(game, seed, 0)
    run("build")
    run("printed")
    write(game, seed, 1)
    assert "rules.hand: 2 → 3" in (said := run("reprint").out) and "text: birch0 → birch1" in said
    for export in [*EXPORTS[:7], *EXPORTS[7 + seed : 8 + seed]]:
        run("export", "--to", *export)
    assert Path("output/game/reprint/changes.html").is_file() and leaks(Path("output")) == []


def test_the_search_finds_a_marker_that_is_printed(cheesepress, write_game):
    cheesepress("export", write_game(f"sets: {{cards: {{items: [{{text: {MARKER}}}]}}}}"), "--to", "zip")
    assert {name.rpartition("/")[2] for name, _ in leaks(Path("output"))} == {"cards.pdf"}


def test_what_an_earlier_record_holds_besides_is_not_sent(cheesepress, write_game):
    game = "values: {plan: %s}\nsets: {cards: {items: [{name: Ash, text: %s, email: %s}]}, dice: {items: [{value: 1}]}}"
    ran = cheesepress("build", write_game(game % ("a", "Old.", "b")))
    assert ran.status == 0, ran.err
    cheesepress("printed", "game")
    record = json.loads(Path("game/printed.json").read_bytes())
    record |= {"hash_version": 1, "values": {"plan": MARKER}}
    for each in record["components"]:
        each["fields"]["email"] = MARKER
    Path("game/printed.json").write_text(json.dumps(record))
    ran = cheesepress("reprint", write_game(game % ("c", "New.", "d")), "--only", "cards")
    assert "text: Old. → New." in ran.out and leaks(Path("output")) == []


def test_the_balance_report_holds_nothing_that_is_not_played_by(cheesepress):
    game = Path(shutil.copytree(SHIPPED_GAMES / "cheese-chase", f"{MARKER}-home/chase"))
    text = (game / "game.yaml").read_text(encoding="utf-8")
    assert "\nvalues:\n" in text
    (game / "game.yaml").write_text(text.replace("\nvalues:\n", f"\nvalues:\n  plan: {MARKER}\n"), encoding="utf-8")
    ran = cheesepress("simulate", game, "--games", 10, "--bots", "random")
    assert ran.status == 0 and list(Path("output").rglob("balance.html")) and leaks(Path("output")) == [], ran.err


def test_what_players_are_called_and_what_they_said_is_in_the_balance_report_alone(cheesepress, here):
    game = shutil.copytree(TEMPLATES / "starters/one-more-door", here / "game")

    def run(command, *more):
        ran = cheesepress(command, game, *more)
        assert ran.status == 0 and MARKER not in ran.out + ran.err, ran.err

    visitor = Visitor(opened_table(game), ["", "random"], 1)
    visitor.sitting.names[0] = f"{MARKER}-name"
    visitor.ask("/look")
    list(visitor.play_out(random.Random(1)))
    visitor.ask("/opinion", game=visitor.shown["asked"]["game"], seat=0, said=f"{MARKER}-said")
    run("simulate", "--games", 4, "--bots", "random", "--no-skill", "--json")
    run("build")
    run("printed")
    run("reprint", "--set", "rules.traps=3")
    for export in EXPORTS:
        run("export", "--to", *export)
    assert {name for name, _ in leaks(Path("output"))} == {"game/balance.html"}
    assert [name for name, _ in leaks(game) if not name.endswith(".played.json")] == []
    assert b"balance.html" not in Path("output/game/manifest.json").read_bytes()
