"""The only way into a game's files, so that a stranger's game can read nothing outside its folder."""

import os
import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import lru_cache
from itertools import islice
from pathlib import Path, PurePosixPath

from generator.base import limits
from generator.base.diagnostics import OverLimit, Place, Problem, Report, nearest
from generator.base.files.encodings import EncodedFile, NamedEncoding, decoded

RULEBOOK = "rulebook.md"
_URL_OR_ABSOLUTE = re.compile(r"[a-z][a-z0-9+.-]*:[/\\]|(data|file):|/", re.IGNORECASE)
_JUNK = ("thumbs.db", "desktop.ini", "__macosx", "icon\r")
_OF_A_GAME = ("art", "fonts", "layouts", "languages")
_MOST_SPELLINGS = 64  # Links named a and A that lead back to their own folder would double them at each step.
_UNSAVED: ContextVar[Mapping[Path, str] | None] = ContextVar("unsaved", default=None)


def shown(path: Path) -> str:
    """A path as messages give it: from the current folder, when it lies inside."""
    return _seen_from(os.getcwd(), path)  # noqa: PTH109 (a save asks hundreds of times)


@lru_cache(maxsize=1024)
def _seen_from(here: str, path: Path) -> str:
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


@lru_cache(maxsize=4096)
def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def is_junk(name: str) -> bool:
    """A file or folder that a system or an editor leaves behind, such as macOS's `._Gothic.ttf`."""
    return name.startswith((".", "~$")) or name.endswith("~") or _folded(name) in _JUNK


def natural_order(name: str) -> list[tuple[str, int]]:
    """card2 comes before card10."""
    pieces = re.findall(r"([^0-9]*)([0-9]{0,18})", unicodedata.normalize("NFKD", name).casefold())
    return [(words, int(digits or -1)) for words, digits in pieces]


class Folder:
    """Finds names in any case and Unicode form, as macOS does, so that a game builds alike everywhere."""

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self._listings: dict[Path, dict[str, list[str]]] = {}
        self._parents: dict[str, tuple[Path | None, list[Path]]] = {}
        self._searched: dict[str, Path | None] = {}
        self.found: set[Path] = set()
        """The files that were asked for by name, so that the others can be named as unused."""
        self.included: set[Path] = set()

    def is_included(self, path: Path) -> bool:
        """Whether it is one of the YAML files that make up the game."""
        return _real(path) in self.included

    def find(self, name: str) -> Path | None:
        """The file of this name, if there is one. A name that leads outside is refused, there or not."""
        if name not in self._searched:
            self._searched[name] = self._search(name)
        if path := self._searched[name]:
            self.found.add(path)
        return path

    def _search(self, name: str) -> Path | None:
        relative = name.strip().replace("\\", "/")
        hint = "Put the file inside the game's folder, and give its path from there, like art/goblin.png."
        refusal = Problem("outside-folder", None, f"'{name}' is not inside the game's folder.", hint)
        if _URL_OR_ABSOLUTE.match(relative) or "\0" in relative:
            raise refusal
        if self._plainly_lacks(relative):
            return None
        if not self._holds(exact := self.root / relative):
            raise refusal
        matches = self._spellings(relative)
        if exact in matches and os.path.isfile(exact):  # noqa: PTH113 (Path.is_file raises on a very long name)
            return _real(exact)
        if not all(map(self._holds, matches)):
            raise refusal
        files = sorted({_real(each) for each in matches or [_real(exact)] if os.path.isfile(each)})  # noqa: PTH113
        if len(files) > 1:
            twins = " or ".join(f"'{file.relative_to(self.root).as_posix()}'" for file in files)
            raise Problem("same-name", None, f"'{name}' could be {twins}.", "Rename or remove one of them.")
        return files[0] if files else None

    def _plainly_lacks(self, relative: str) -> bool:
        """A picture is tried with dozens of endings, so the way to its folder is followed only once."""
        parent, _, last = relative.rpartition("/")
        if parent not in self._parents:
            inside = _real(self.root / parent) if self._holds(self.root / parent) else None
            self._parents[parent] = inside, self._spellings(parent)
        inside, spellings = self._parents[parent]
        if inside is None or last in ("", ".", "..") or any(_folded(last) in self._listing(at) for at in spellings):
            return False
        return not os.path.lexists(f"{inside}/{last}")

    def need(self, name: str) -> Path:
        if path := self.find(name):
            return path
        names = {file.lower(): file for file in self.names()}
        guess = nearest(name, names)
        hint = f"Did you mean '{names[guess]}'?" if guess else "Paths start from the folder that holds game.yaml."
        raise Problem("missing-file", None, f"There is no file '{name}'.", hint)

    def names(self, under: str = "") -> list[str]:
        """The files in a folder and those inside it, as paths from there, without junk."""
        return list(self.files(under))

    def subfolder(self, name: str) -> Path | None:
        """The folder of this name, if there is one inside."""
        found = filter(self._holds, self._spellings(name.strip().replace("\\", "/")))
        return next((_real(path) for path in found if path.is_dir()), None)

    def files(self, under: str) -> dict[str, Path]:
        """The same names, each with where it is."""
        found: dict[str, Path] = {}
        for top in filter(self._holds, self._spellings(under.strip().replace("\\", "/"))):
            for at, folders, files in os.walk(top):
                folders[:] = [name for name in folders if not is_junk(name)]
                here = Path(at)
                prefix = "".join(f"{step}/" for step in here.relative_to(top).parts)
                found |= {prefix + file: here / file for file in files if not is_junk(file)}
        return dict(sorted(found.items()))

    def note_twins(self, report: Report) -> None:
        """Of two names that differ only in case, Windows and macOS keep one."""
        waiting = [self.root]
        for at in waiting:
            for name, spellings in self._listing(at).items():
                if len(spellings) > 1 and not is_junk(name):
                    message = f"This and '{spellings[1]}' have the same name on Windows and macOS, so one may be lost."
                    report.note("same-name", Place(shown(at / spellings[0])), message, "Rename or remove one of them.")
            with suppress(OSError), os.scandir(at) as entries:
                folders = sorted(each.name for each in entries if each.is_dir(follow_symlinks=False))
                inside = (name for name in folders if at != self.root or _folded(name) in _OF_A_GAME)
                waiting += [at / name for name in inside if not is_junk(name)]

    def _holds(self, path: Path) -> bool:
        return _real(path).is_relative_to(self.root)

    def _spellings(self, relative: str) -> list[Path]:
        """Every path there is that this one could mean."""
        paths = [self.root]
        for step in PurePosixPath(relative).parts:
            found = (
                at / name
                for at in paths
                for name in ([step] if step == ".." else self._listing(at).get(_folded(step), ()))
            )
            paths = list(islice(found, _MOST_SPELLINGS))
        return paths

    def _listing(self, at: Path) -> dict[str, list[str]]:
        if at not in self._listings:
            listing = self._listings[at] = {}
            with suppress(OSError):
                for name in sorted(os.listdir(at)) if self._holds(at) else ():  # noqa: PTH208
                    listing.setdefault(_folded(name), []).append(name)
        return self._listings[at]


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def read_bytes(path: Path, most: int = limits.BINARY_FILE_BYTES) -> bytes:
    try:
        if path.stat().st_size > most:
            raise OverLimit(Place(shown(path)), f"This file is over the limit of {most // limits.MIB} MiB.")
        return path.read_bytes()
    except OSError as error:
        message = f"This file can't be read: {error.strerror}."
        raise Problem("unreadable", Place(shown(path)), message, "Close any program that has it open.") from error


@contextmanager
def as_if_saved(texts: Mapping[Path, str]) -> Iterator[None]:
    """On this thread alone, `read_text` gives these in place of their files."""
    token = _UNSAVED.set(texts)
    try:
        yield
    finally:
        _UNSAVED.reset(token)


def read_text(
    path: Path, report: Report | None = None, encoding: NamedEncoding | None = None, is_table: bool = False
) -> str:
    """Given a `report`, it notes a file that isn't Unicode, whose letters are only a guess."""
    if (unsaved := _UNSAVED.get()) and path in unsaved:
        return unsaved[path]
    data, place = read_bytes(path, limits.TEXT_FILE_BYTES), Place(shown(path))
    return decoded(data, place, report or Report(), encoding, is_table)


class SourceLines:
    """The lines that diagnostics point at."""

    def __init__(self) -> None:
        self._files: dict[str, list[str]] = {}

    def line(self, file: str | None, number: int | None) -> str:
        """Nothing for a file that isn't text, or has gone."""
        if not file or not number or file.lower().endswith((".xlsx", ".xlsm", ".ods")):
            return ""
        if file not in self._files:
            self._files[file] = []
            with suppress(Problem):
                encoding = file.encoding if isinstance(file, EncodedFile) else None
                self._files[file] = re.split("\r\n|[\r\n]", read_text(Path(file), encoding=encoding))
        return "".join(self._files[file][number - 1 : number])[:200]
