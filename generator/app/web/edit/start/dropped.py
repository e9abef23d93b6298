"""The files that were dropped on the page. They wait in a hidden folder, until a game is made of them."""

import re
import secrets
import shutil
import tempfile
import weakref
from pathlib import Path

from generator.app.web.routes import Refusal
from generator.base import limits
from generator.base.files.folder import is_junk
from generator.content.read.tables import TEXT_TABLES, WORKBOOKS
from generator.content.ready.picture_folders import pictures_in
from generator.kit.game_argument import is_game

ALL = "."
"""As a source: the folder itself."""
_PLAIN_NAME = re.compile(r"[^\0-\x1f:\\]{1,200}")
_DEEPEST = 8


class Dropped:
    def __init__(self, home: Path) -> None:
        self.id = secrets.token_hex(16)
        scratch = Path(tempfile.mkdtemp(prefix=".cheesepress-", dir=home))
        self.discard = weakref.finalize(self, shutil.rmtree, scratch, ignore_errors=True)
        """It is also called when the command ends."""
        self.folder, self.trials = scratch / "dropped", scratch / "trials"
        self.folder.mkdir()
        self._files = self._bytes = 0

    def add(self, name: str, data: bytes) -> None:
        if any(is_junk(part) for part in name.split("/") if part not in (".", "..")):
            return
        path = self._path(name)
        most = limits.PDF_BYTES if path.suffix.lower() == ".pdf" else limits.BINARY_FILE_BYTES
        if len(data) > most:
            raise Refusal(f"'{name}' is over the limit of {most // limits.MIB} MiB.")
        self._files, self._bytes = self._files + 1, self._bytes + len(data)
        if self._files > limits.DROPPED_FILES or self._bytes > limits.DROPPED_BYTES:
            limit = f"{limits.DROPPED_FILES:,} files, or {limits.DROPPED_BYTES // limits.MIB:,} MiB in all"
            raise Refusal(f"That is over the limit of {limit}.")
        if path.exists():
            raise Refusal(f"Two of these files are called '{name}'. Rename one, and drop them again.")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)

    def rename(self, name: str, new_name: str) -> None:
        """With no new name, it is left out. Only our copy is touched."""
        path = self._path(name)
        if not path.is_file():
            raise Refusal(f"'{name}' isn't among these files.")
        if not new_name:
            path.unlink()
        elif self._path(new_name).exists():
            raise Refusal(f"There is already a '{new_name}' among these files.")
        else:
            path.rename(self._path(new_name))

    def sources(self) -> dict[str, str]:
        """What a game could be made from, the likeliest first, each with its words."""
        if is_game(self.folder):
            return {ALL: "A copy of this game"}
        names = sorted(path.name for path in self.folder.iterdir() if path.is_file())
        tables = [name for name in names if name.lower().endswith(WORKBOOKS + TEXT_TABLES)]
        pdfs = [name for name in names if name.lower().endswith(".pdf")]
        found = {name: name for name in tables if not name.lower().endswith(".txt")}
        if [path.name for path in pictures_in(self.folder)] not in ([], pdfs[:1]):
            found[ALL] = "A card for each picture"
        found |= {name: name for name in pdfs}
        if not (found or tables):
            kinds = "a spreadsheet (XLSX, ODS or CSV), pictures (PNG, JPEG or SVG), or a PDF"
            raise Refusal(f"We can't make cards of that. Drop {kinds}. Of a folder, drop the one that holds them.")
        return found or {name: name for name in tables}

    def source(self, name: str) -> Path:
        if name not in self.sources():
            raise Refusal("That isn't among the files that were dropped.")
        return self.folder / name

    def _path(self, name: str) -> Path:
        parts = name.split("/")
        if len(parts) > _DEEPEST or not all(_PLAIN_NAME.fullmatch(part) and part.strip(". ") for part in parts):
            raise Refusal(f"A game can't have a file called '{name}'. Rename it, and drop it again.")
        return self.folder.joinpath(*parts)
