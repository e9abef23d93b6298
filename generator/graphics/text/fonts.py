"""Finding a font by name: in the game's fonts folder, among our own, or in an installed package."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

import uharfbuzz

from generator.base import limits
from generator.base.diagnostics import OverLimit, Place, Problem, choices, located
from generator.base.files.folder import Folder, read_bytes, shown
from generator.base.resources import packaged_file
from generator.graphics.drawing.font import Font
from generator.graphics.text.font_files import BOLD, REGULAR, SUFFIXES, Typeface, key_of, read_typefaces

_STYLES = {(False, False): "Regular", (True, False): "Bold", (False, True): "Italic", (True, True): "BoldItalic"}
_WEIGHTS = {"thin": 100, "extralight": 200, "light": 300, "regular": 400, "medium": 500, "semibold": 600}
_WEIGHTS |= {"bold": 700, "extrabold": 800, "black": 900}
_WEIGHED = re.compile(rf"(.+?)({'|'.join(_WEIGHTS)}|[1-9]\d0)")
_USUAL = {"text": ("fira_sans", "FiraSans-Regular.ttf"), "title": ("alfa_slab_one", "AlfaSlabOne-Regular.ttf")}


@cache
def packaged(path: Path) -> Typeface:
    return Typeface(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(path)), path.stem.partition("[")[0])


def nearest_font(family: Sequence[Typeface], weight: float, bold: bool, italic: bool, width: float = 100) -> Font:
    """By what the faces say of themselves, as a browser chooses."""
    wanted = min(900, max(BOLD, weight + 200)) if bold else weight
    best = min(
        family,
        key=lambda face: (
            abs(face.width - width),
            face.is_italic != italic,
            abs(face.nearest_weight(wanted) - wanted - 1),
        ),
    )
    return best.font(wanted, bold and best.nearest_weight(wanted) < max(600, weight + 1), italic and not best.is_italic)


class Fonts:
    """A game's files come first, by their names and then by the names inside them. None is read until it is needed."""

    def __init__(self, folder: Folder | None = None) -> None:
        self._folder = folder
        files = [name for name in folder.names("fonts") if name.lower().endswith(SUFFIXES)] if folder else []
        self._files = {
            Path(name).stem.lower().replace(" ", ""): f"fonts/{name}"
            for name in sorted(files, key=lambda f: f.endswith("ttf"))
        }
        self._chosen: dict[tuple[str, bool, bool], Font] = {}
        self._read: dict[str, tuple[Typeface, ...]] = {}
        self._paths: dict[Typeface, Path] = {}
        self._used: set[Path] = set()
        self._bytes = 0
        self.unreadable: dict[str, Problem] = {}
        """The files that were passed over."""

    @property
    def has_files(self) -> bool:
        return bool(self._files)

    def font(self, family: str = "text", bold: bool = False, italic: bool = False) -> Font:
        key = family, bold, italic
        if key not in self._chosen:
            self._chosen[key] = self.usable(self._choose(family, bold, italic))
        return self._chosen[key]

    def usable(self, font: Font) -> Font:
        for face, path in self._paths.items():
            if face.face is font.face:
                self._used.add(path)
                with located(Place(shown(path))):
                    face.require_embeddable()
        return font

    def count_as_used(self, files: set[Path]) -> None:
        self._used |= files

    def only_searched(self) -> set[Path]:
        """A search for a family or a character opens every file, and uses few of them."""
        damaged = [self._folder.need(self._files[stem]) for stem in self.unreadable] if self._folder else []
        return {*self._paths.values(), *damaged} - self._used

    def own(self) -> Iterator[tuple[str, Typeface]]:
        """Each face in the game's folder that can be read, after the name of its file."""
        for stem in self._files:
            try:
                faces = () if stem in self.unreadable else self._faces(stem)
            except Problem as problem:
                self.unreadable[stem], faces = problem, ()
            yield from ((stem, face) for face in faces)

    def styled(self, stem: str, face: Typeface, bold: bool, italic: bool) -> Font:
        """A face of the game's, or its bold or italic: the file named so, or else the one that says it is."""
        weight, root = face.nearest_weight(REGULAR), stem.removesuffix("-regular")
        for has_bold, has_italic in ((bold, italic), (bold, False), (False, italic)):
            if (has_bold or has_italic) and (name := f"{root}-{_STYLES[has_bold, has_italic].lower()}") in self._files:
                faces = self._faces(name)
                named = next((each for each in faces if each.family == face.family), faces[0])
                if (has_bold, has_italic) == (bold, italic) or len(self._kin(face)) < 4:
                    return named.font(BOLD if has_bold else weight, bold and not has_bold, italic and not has_italic)
        if not (bold or italic):
            return face.font(weight)
        # A file that is itself bold or italic keeps that, and the other is added.
        kin = [each for each in self._kin(face) if each.weight == face.weight or (bold and each.weight > face.weight)]
        if kin == [face]:
            return face.font(weight, bold, italic)
        return nearest_font([face, *kin], weight, bold, italic or face.is_italic, face.width)

    def _kin(self, face: Typeface) -> list[Typeface]:
        return [each for _, each in self.own() if each.family == face.family and each.width == face.width]

    def _faces(self, stem: str) -> tuple[Typeface, ...]:
        assert self._folder
        if stem not in self._read:
            path = self._folder.need(self._files[stem])
            with located(Place(shown(path))):
                if self._bytes > limits.FONT_BYTES:
                    raise OverLimit(
                        None, f"The game's fonts are over the limit of {limits.FONT_BYTES // limits.MIB} MiB."
                    )
                data = read_bytes(path)
                self._bytes += len(data)
                faces = self._read[stem] = read_typefaces(data)
            self._bytes += max(0, len(faces[0].face.blob) - len(data))
            self._paths |= dict.fromkeys(faces, path)
        return self._read[stem]

    def _choose(self, asked: str, bold: bool, italic: bool) -> Font:
        file = Path(asked.replace("\\", "/").lower())
        name = file.stem if file.suffix in SUFFIXES else file.name
        stem = name.replace(" ", "")
        root = stem.removesuffix("-regular")
        for each in (f"{root}-regular", stem):
            if each in self._files:
                return self.styled(each, self._faces(each)[0], bold, italic)
        for has_bold, has_italic in ((bold, italic), (bold, False), (False, italic)):
            if (each := f"{root}-{_STYLES[has_bold, has_italic].lower()}") in self._files:
                weight = BOLD if has_bold else REGULAR
                return self._faces(each)[0].font(weight, bold and not has_bold, italic and not has_italic)
        if stem == "text":
            return packaged(packaged_file("fira_sans", f"FiraSans-{_STYLES[bold, italic]}.ttf")).font()
        if stem == "title":
            return packaged(packaged_file(*_USUAL["title"])).font(italicise=italic)
        return self._by_family(name, bold, italic)

    def _by_family(self, name: str, bold: bool, italic: bool) -> Font:
        """Like `Cinzel`, or with a weight, like `Cinzel Black` or `Cinzel 550`."""
        key, own = key_of(name), list(self.own())
        wanted = [(key, REGULAR)]
        if weighed := _WEIGHED.fullmatch(key):
            wanted.append((weighed[1], _WEIGHTS.get(weighed[2]) or int(weighed[2])))
        for family, weight in wanted:
            named = [face for stem, face in own if family in (key_of(face.family), key_of(stem.split("[")[0]))]
            if faces := self._usual_family(family) or named:
                return nearest_font(faces, weight, bold, italic)
            for stem, face in own:
                if family == key and key in face.keys:
                    return self.styled(stem, face, bold, italic)
        for family, weight in wanted:
            if faces := _installed(family):
                return nearest_font(faces, weight, bold, italic)
        for stem, problem in self.unreadable.items():
            if key_of(stem).startswith(wanted[-1][0]):
                raise Problem(problem.code, problem.place, problem.message, problem.hint)
        known = dict.fromkeys(re.sub(r"-(regular|bold|italic|bolditalic)$", "", stem) for stem in self._files)
        words = re.findall("[a-z0-9]+", name)
        while len(words) > 1 and weighed and key_of("".join(words)) != weighed[1]:
            words.pop()
        hint = (
            f"{choices(name, ['text', 'title', *known])} Put your own font files in the game's fonts folder. "
            f"Many free fonts can be installed instead: pip install fontpkg-{'-'.join(words) or 'NAME'}"
        )
        raise Problem("unknown-font", None, f"There is no font '{name}'.", hint)

    def _usual_family(self, name: str) -> list[Typeface]:
        """Every weight of `text` or `title`, whether that is the game's or ours."""
        if name not in _USUAL:
            return []
        if own := [face for stem, face in self.own() if stem.partition("-")[0] == name]:
            return [*own, *self._kin(own[0])]
        return [packaged(path) for path in sorted(packaged_file(*_USUAL[name]).parent.glob("*.ttf"))]


def _installed(key: str) -> list[Typeface]:
    import fontpkg

    with suppress(StopIteration):
        family = next(each for slug, each in fontpkg.families(refresh=True).items() if key_of(slug) == key)
        return [face for file in family.files for face in read_typefaces(file.path.read_bytes())]
    return []
