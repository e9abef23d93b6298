"""Finding a picture by name, and reading it."""

import os
from functools import lru_cache
from pathlib import Path
from weakref import WeakValueDictionary

from generator.base import limits
from generator.base.colours import INK
from generator.base.diagnostics import Diagnostic, Place, Problem, Report, Severity, choices, listing, located
from generator.base.files.cache import Cache
from generator.base.files.folder import Folder, read_bytes, shown
from generator.base.resources import TEMPLATES
from generator.graphics.drawing.geometry import scaled
from generator.graphics.drawing.nodes import Group
from generator.graphics.pictures.photo_files import PhotoFiles
from generator.graphics.pictures.picture import Picture
from generator.graphics.pictures.svg_file import SvgFile
from generator.graphics.pictures.svg_fonts import SvgFonts
from generator.graphics.pictures.svg_known import known_properties
from generator.graphics.pictures.svg_omissions import ROOT_CLIP
from generator.graphics.pictures.svg_vector import vector_drawing
from generator.graphics.text.fonts import Fonts

# A PNG or JPEG dropped in beside an SVG of the same name replaces it.
_SUFFIXES = ("", ".png", ".jpg", ".jpeg", ".svg")
_RARER_SUFFIXES = (".webp", ".gif", ".bmp", ".jfif", ".jpe", ".apng")
_UNREAD_SUFFIXES: tuple[str, ...] = (
    ".tif",
    ".tiff",
    ".pdf",
    ".eps",
    ".ai",
    ".psd",
    ".xcf",
    ".kra",
    ".ora",
    ".svgz",
    ".avif",
    ".heic",
)
_UNREAD_SUFFIXES += (".heif", ".jxl", ".jp2", ".ico", ".tga", ".emf", ".wmf", ".cdr", ".afdesign", ".afphoto", ".odg")
_SAVE_AGAIN = "Save it as PNG, JPEG or SVG."

# By their file's bytes. A preview holds on to its last result, so the next save reads only the SVGs that are new.
_IN_USE: WeakValueDictionary[tuple[bytes, str, str], Picture] = WeakValueDictionary()


class Pictures:
    """A game's art/ comes first, then the rest of its folder, then the built-in icons."""

    def __init__(self, folder: Folder | None, fonts: Fonts, photos: PhotoFiles) -> None:
        self._folder, self._fonts = folder, fonts
        self.photos = photos
        self.cache = self.photos.cache
        self._found: dict[str, tuple[Path, str] | None] = {}
        self._loaded: dict[tuple[str, str], Picture] = {}
        self._absent: dict[str, Problem] = {}
        self._remarks: list[Diagnostic] = []

    def has(self, name: str) -> bool:
        return self._find(name) is not None

    def get(self, name: str, colour: str = INK) -> Picture:
        """`colour` stands in for an SVG's `currentColor`."""
        if (name, colour) not in self._loaded:
            found = self._find(name)
            if found is None:
                if name not in self._absent:  # Saying why takes dozens of searches, and every repeat may ask.
                    self._absent[name] = self._missing(name)
                why = self._absent[name]
                raise Problem(why.code, why.place, why.message, why.hint)
            place = Place(shown(found[0]))
            with located(place):
                picture = self._loaded[name, colour] = self._read(*found, name, colour)
            for severity, hint in dict.fromkeys((each.severity, each.hint) for each in picture.omissions):
                left_out = [each.what for each in picture.omissions if (each.severity, each.hint) == (severity, hint)]
                verb = "holds what we can't draw:" if severity == "error" else "is drawn without"
                message = f"The SVG '{name}' {verb} {listing(left_out, most=3)}."
                self._remarks.append(Diagnostic.at(severity, "svg-left-out", place, message, hint))
        return self._loaded[name, colour]

    def get_file(self, name: str) -> Picture:
        """By its path from the game's folder, even where art/ has a file of the same name."""
        if self._folder and (path := self._folder.find(name)):
            name = f"./{name}" if self._folder.subfolder("art") and self._find(name) != (path, "") else name
            self._found[name] = path, ""
        return self.get(name)

    def of_svg(self, data: bytes) -> Picture:
        """A drawing of our own, which links to nothing."""
        return _from_svg(SvgFile(data, lambda link: b""), "", INK, self._fonts, self.cache)

    def report_to(self, report: Report) -> None:
        """What there is to say about the pictures that have been asked for so far."""
        report.extend(self._remarks)

    def _missing(self, name: str) -> Problem:
        if unread := self._own(name, _UNREAD_SUFFIXES):
            self._remarks = [each for each in self._remarks if each.file != shown(unread)]  # The error says it all.
            message = f"'{name}' is a {unread.suffix.lower()} file, which we can't read."
            return Problem("bad-picture", Place(shown(unread)), message, _SAVE_AGAIN)
        own = [os.path.splitext(file)[0] for file in self._folder.names("art")] if self._folder else []  # noqa: PTH122
        hint = f"{choices(name, [*own, *icon_names()])} Your own go in the game's art folder."
        return Problem("missing-picture", None, f"There is no picture or icon '{name}'.", hint)

    def _find(self, name: str) -> tuple[Path, str] | None:
        """The file, and the layer or object that is wanted from it, if any."""
        if name not in self._found:
            self._found[name] = self._search(name)
        return self._found[name]

    def _search(self, name: str) -> tuple[Path, str] | None:
        if path := self._own(name, _SUFFIXES) or self._own(name, _RARER_SUFFIXES):
            return path, ""
        for at in [at for at, character in enumerate(name[:255]) if character == "#" and at]:
            path, part = self._own(name[:at], ("", ".svg")), name[at + 1 :].strip()
            if path and part and path.suffix.lower() == ".svg":
                return path, part
        icon = name.strip().lower()
        if unread := self._own(name, _UNREAD_SUFFIXES):
            # Beside game.yaml, a PDF called `book` may well be no picture.
            severity: Severity = "note" if self._folder and unread.parent == self._folder.root else "error"
            instead = f"the built-in icon '{icon}' is used" if icon in icon_names() else f"'{name}' has no picture"
            message = f"We can't read a {unread.suffix.lower()} file, so {instead}."
            hint = f"{_SAVE_AGAIN} If it isn't meant to be printed, rename it."
            self._remarks.append(Diagnostic.at(severity, "unread-picture", Place(shown(unread)), message, hint))
        return (TEMPLATES / "icons" / f"{icon}.svg", "") if icon in icon_names() else None

    def _own(self, name: str, suffixes: tuple[str, ...]) -> Path | None:
        if self._folder is None:
            return None
        name = name.strip().replace("\\", "/")
        self._folder.find(name)  # Refuses a URL or an absolute path before "art/" disguises it.
        files = (stem + suffix for stem in (f"art/{name}", name) for suffix in suffixes)
        return next(filter(None, map(self._folder.find, files)), None)

    def _read(self, path: Path, part: str, name: str, colour: str) -> Picture:
        if path.suffix.lower() != ".svg":
            return self.photos.read(path, f"'{name}'")
        links = []

        def read_linked(link: str) -> bytes:
            links.append(link)
            folder = self._folder or Folder(path.parent)
            if ":" in link or link.startswith(("/", "\\")):
                return read_bytes(folder.need(link))
            return read_bytes(folder.need(f"{path.parent.relative_to(folder.root).as_posix()}/{link}"))

        data = read_bytes(path, limits.TEXT_FILE_BYTES)
        key = data, colour, part
        may_use_fonts = self._fonts.has_files and b"font" in data
        picture = None if may_use_fonts else _IN_USE.get(key)
        if picture is None:
            svg = SvgFile(data, read_linked, f"The SVG '{name.removesuffix(f'#{part}')}'")
            try:
                picture = _from_svg(svg, part, colour, self._fonts, self.cache)
            except (ValueError, RecursionError) as error:
                message = f"{svg.subject} can't be drawn: {error}."
                raise Problem("bad-picture", None, message, "Save it as plain SVG or PNG.") from error
        if not (links or may_use_fonts):
            _IN_USE[key] = picture
        return picture


def _from_svg(svg: SvgFile, part: str, colour: str, fonts: Fonts, cache: Cache) -> Picture:
    if part or svg.has_margins:
        from generator.graphics.pictures.svg_parts import keep_only, trim_empty_margins  # They need the rasteriser.

        if svg.has_margins:
            trim_empty_margins(svg, SvgFonts(fonts))
        if part:
            keep_only(svg, part, SvgFonts(fonts))
    stretch = scaled(svg.size.width / svg.view.width, svg.size.height / svg.view.height)
    view = svg.view if svg.size == svg.view.size else stretch.box(svg.view)
    plain = svg
    if svg.has_style_sheet:
        from generator.graphics.pictures.svg_styles import with_sheets_applied  # Its libraries are slow to import.

        plain = with_sheets_applied(svg)
    if drawing := vector_drawing(plain, colour):
        is_clipped = known_properties("svg", plain.root).get("clip-path", "none") != "none"
        return Picture(view, drawing if view is svg.view else Group((drawing,), stretch), (ROOT_CLIP,) * is_clipped)
    from generator.graphics.pictures.svg_raster import svg_raster  # Most art never needs the rasteriser.

    return Picture(view, *svg_raster(svg, colour, SvgFonts(fonts), cache))


@lru_cache(maxsize=1)
def icon_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (TEMPLATES / "icons").glob("*.svg")))
