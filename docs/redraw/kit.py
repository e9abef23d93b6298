"""Redraws kit.png, the README's picture, from the real PDFs."""

import json
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw, ImageFilter

from docs.redraw.camera import save_in_few_colours
from generator import api

PIXELS_PER_MM = 5
TABLE = Image.new("RGB", (640 * PIXELS_PER_MM, 350 * PIXELS_PER_MM), "#6b4a2f")
# Each is a part, where its middle lies on the table in mm, and its turn anticlockwise.
HOLD_THE_CHEESE = [
    ("starting-deck/granny/injury", "back", 58, 62, 12),
    ("cheese-roll/hurtle", "front", 128, 58, -5),
    ("starting-deck/bobby/jog", "front", 50, 178, 14),
    ("starting-deck/farmer/run", "front", 100, 170, 2),
    ("starting-deck/granny/flail", "front", 150, 176, -11),
    ("starting-deck/vicar/injury", "front", 58, 288, 6),
    ("bonus/grab", "front", 132, 290, -6),
    ("obstacles/mud", "front", 276, 280.7, 3),
    ("obstacles/stone", "front", 364, 243.7, -4),
    ("obstacles/shrub", "front", 320, 299.2, 2),
    ("holding-the-cheese/holding-the-cheese", "front", 500, 62, 7),
    ("starting-deck/postie/flail", "front", 578, 66, -8),
    ("whistle/whistle", "front", 474, 146, 10),
]
CHEESE_CHASE = [
    ("cards/cat", "back", 592, 188, -14),
    ("cards/stilton", "front", 538, 182, 3),
    ("cards/cat", "front", 498, 286, 9),
    ("cards/mouse", "front", 572, 290, -7),
]


def cut_out(kit: Path, name: str, side: str) -> Image.Image:
    placements = json.loads((kit / "manifest.json").read_text(encoding="utf-8"))["placements"]
    placed = next(each for each in placements if (each["id"], each["side"]) == (name, side))
    page = pypdfium2.PdfDocument(kit / placed["file"])[placed["page"] - 1].render(scale=PIXELS_PER_MM * 25.4 / 72)
    x, y, width, height = (round(mm * PIXELS_PER_MM) for mm in placed["box_mm"])
    return (
        page.to_pil()
        .convert("RGBA")
        .crop((x + 1, y + 1, x + width - 1, y + height - 1))
        .rotate(placed["turn"], expand=True)
    )


def lay(part: Image.Image, x: float, y: float, turn: float, radius_mm: float = 0) -> None:
    mask = Image.new("L", part.size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *part.size), radius_mm * PIXELS_PER_MM, fill=255)
    part.putalpha(mask)
    padded = Image.new("RGBA", (part.width + 80, part.height + 80))
    padded.paste(part, (40, 40))
    padded = padded.rotate(turn, Image.Resampling.BICUBIC, expand=True)
    left, top = round(x * PIXELS_PER_MM - padded.width / 2), round(y * PIXELS_PER_MM - padded.height / 2)
    shadow = padded.getchannel("A").filter(ImageFilter.GaussianBlur(7)).point(lambda level: level // 2)
    TABLE.paste("black", (left + 4, top + 7), shadow)
    TABLE.paste(padded, (left, top), padded)


def redraw() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for game in ("hold-the-cheese", "cheese-chase"):
            assert api.build(game, scratch, options={"paper": "a4", "ink": "full", "backs": "duplex"}).ok
        race, chase = Path(scratch, "hold-the-cheese"), Path(scratch, "cheese-chase")
        first, second = (cut_out(race, f"board/tile-{number}", "front") for number in (1, 2))
        board = Image.new("RGBA", (first.width, first.height + second.height))
        board.paste(first)
        board.paste(second, (0, first.height))
        lay(board, 320, 12 + board.height / PIXELS_PER_MM / 2, 0)
        for kit, parts in ((race, HOLD_THE_CHEESE), (chase, CHEESE_CHASE)):
            for name, side, x, y, turn in parts:
                lay(cut_out(kit, name, side), x, y, turn, 17.5 if name.startswith("whistle") else 2)
    save_in_few_colours(TABLE.resize((1920, 1050), Image.Resampling.LANCZOS), "kit.png")
