"""`export`: pictures, print-shop uploads, a virtual table, files for a cutting machine, or the kit in one file."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from generator.base.diagnostics import Report, listing
from generator.base.files.json_file import MANIFEST, as_json
from generator.base.files.ownership import signed
from generator.base.files.spool import Spool, spooling
from generator.base.files.writer import write_files
from generator.base.units import PAPER_SIZES
from generator.content.game import ItemSet
from generator.graphics.drawing.raster import PRINT_DPI
from generator.graphics.render.pixels import Shot, pngs
from generator.kit.composing import Composed, Progress, compose_game, quietly
from generator.kit.export.archive import as_zip
from generator.kit.export.cutting import make_cutting_kit
from generator.kit.export.designs import designs_of
from generator.kit.export.face_files import QUANTITIES, Design, Filed, blank, file_names, quantities
from generator.kit.export.plain_faces import plain_shot
from generator.kit.export.print_shops import SHOPS, upload_shot
from generator.kit.export.screentop import Asset, add_screentop
from generator.kit.export.tabletop import saved_object
from generator.kit.export.tabletop_images import TabletopImages
from generator.kit.folders import game_folder
from generator.kit.front_page.titles import unmarked
from generator.kit.on_show.parts import OnShow
from generator.kit.translations import report_gaps
from generator.kit.whole_kit import make_kit
from generator.layout.face import Face
from generator.printing.sheets.options import PrintOptions
from generator.printing.sheets.pages import in_ink

SAVED_OBJECT = "saved-object.json"


@dataclass(frozen=True)
class ExportRequest:
    target: str
    options: PrintOptions
    dpi: int = PRINT_DPI
    base_url: str | None = None
    corner_radius: float = 0


class Exported(NamedTuple):
    title: str
    path: Path
    pictures: int
    assets: Sequence[Asset] = ()


def export(
    folder: Path,
    output: Path,
    settings: Iterable[str],
    request: ExportRequest,
    report: Report,
    progress: Progress = quietly,
) -> Exported | None:
    composed = compose_game(folder, settings, report, request.options, progress)
    if composed is None or report.has_errors:
        return None
    game, target, place = composed.game, request.target, game_folder(output, folder, request.options.language)

    def one_file(name: str, data: bytes | None) -> Exported | None:
        if data is None or report.has_errors:
            return None
        write_files(place, {name: data}, chosen=output)
        return Exported(game.title, place / name, 0)

    if target == "zip":
        return one_file(f"{game.name}.zip", as_zip(_kits(composed, request.options, report, progress)))
    if target == "pdf":
        from generator.kit.export.one_pdf.binding import file_name, one_pdf

        return one_file(file_name(game), one_pdf(composed, request.options, report, progress))
    if target == "cut":
        kit = make_cutting_kit(composed, request.options, request.corner_radius, report, progress)
        if kit is None:
            return None
        report_gaps(game, report)
        write_files(place / target, kit.files, replacing_kit=True, chosen=output)
        return Exported(game.title, place / target, 0)

    on_show = OnShow(composed)
    designs = _that_it_makes(list(designs_of(composed.chosen(request.options), on_show)), target, report)
    if not designs:
        hint = "Print shops are sent cards only." if target in SHOPS else "List some items under `sets`."
        report.error("nothing-to-print", game.place("sets"), "There is nothing to export.", hint)
        return None
    report_gaps(game, report)
    path = place / target
    assets, advance = list[Asset](), _counting(progress, len(designs))
    if target == "vtt":
        from generator.kit.export.virtual_tabletop.room import room_file

        return one_file(f"{game.name}.vtt", room_file(designs, on_show, request.options.players, advance))
    with spooling() as files:
        if target == "tts":
            images = TabletopImages(request.dpi, request.base_url or path.resolve(), files.add)
            files.add(
                SAVED_OBJECT,
                saved_object(unmarked(game.title, composed.studio.pictures.has), designs, images, on_show, advance),
            )
        elif target == "screentop":
            assets = add_screentop(designs, request.dpi, files.add, advance)
        else:
            _add_faces(files, designs, request, report, progress)
        if report.has_errors:
            return None
        listed = {"format": 1, "game": game.name, "version": game.spec.version, "export": target, "files": list(files)}
        files.add(MANIFEST, as_json(listed))
        write_files(path, files, replacing_kit=True, chosen=output)
        return Exported(game.title, path, sum(name.endswith(".png") for name in files), assets)


def _kits(composed: Composed, options: PrintOptions, report: Report, progress: Progress) -> Iterator[tuple[str, bytes]]:
    top = composed.game.name.encode(errors="replace").decode()  # Names in a zip are Unicode, and a folder's may not be.
    for paper in ("a4", "letter"):
        if kit := make_kit(composed, replace(options, paper=PAPER_SIZES[paper]), report, progress, to_send=True):
            yield from ((f"{top}/{paper}/{name}", data) for name, data in signed(kit.files, is_kit=False))


def _sets_of(designs: Iterable[Design]) -> list[ItemSet]:
    return list(dict.fromkeys(design.part.item_set for design in designs))


def _that_it_makes(designs: list[Design], target: str, report: Report) -> list[Design]:
    if target == "png":
        return designs
    if target not in SHOPS:
        for each in _sets_of(design for design in designs if design.part.kind == "box"):
            report.note("left-out", each.place("kind"), f"'{each.name}' is left out: the table needs no box.")
        return [design for design in designs if design.part.kind != "box"]
    if others := _sets_of(design for design in designs if design.part.kind != "card"):
        names = listing((each.name for each in others), most=len(others))
        message = f"Only cards are exported for {SHOPS[target].name}, which leaves out: {names}."
        hint = "Print them at home, or export them with --to png --bleed 3."
        report.warning("left-out", others[0].place("kind"), message, hint)
    cards = [design for design in designs if design.part.kind == "card"]
    for each in _sets_of(card for card in cards if not card.back):
        message = f"In '{each.name}', cards with no back get a plain white one, since the shop needs a picture."
        report.note("blank-back", each.place(), message, "For a patterned one, add back: basic-back.")
    return [card._replace(back=card.back or blank(card.front)) for card in cards]


def _add_faces(
    files: Spool, designs: Sequence[Design], request: ExportRequest, report: Report, progress: Progress
) -> None:
    shop, redraw = SHOPS.get(request.target), in_ink(request.options.ink)

    @cache
    def shot(face: Face, is_back: bool) -> Shot:
        if shop:
            return upload_shot(face, shop.product_for(face.size), is_back)
        return plain_shot(face, request.dpi, request.options.bleed, redraw)

    names: defaultdict[Shot, list[str]] = defaultdict(list)  # Parts that share a face share its drawing.
    rows: list[tuple[Filed, str]] = []
    for filed in file_names(designs):
        design, size = filed.design, filed.design.front.size
        with report.catching(design.part.item_set.place("size")):
            names[shot(design.front, is_back=False)].append(filed.front)
            if filed.back and design.back:
                names[shot(design.back, is_back=True)].append(filed.back)
            rows.append((filed, shop.product_for(size).name if shop else str(size)))
    if report.has_errors:
        return
    advance = _counting(progress, len(names))
    with closing(pngs(names, request.dpi)) as pictures:
        for alike, picture in zip(names.values(), pictures, strict=True):
            for name in dict.fromkeys(alike):
                files.add(name, picture)
            advance(1)
    files.add(QUANTITIES, quantities(rows))


def _counting(progress: Progress, total: int) -> Callable[[int], None]:
    done = 0

    def advance(more: int) -> None:
        nonlocal done
        done += more
        progress("Exporting", done, total)

    return advance
