"""Whether a reply is the table that was asked for, and the bytes to keep of it."""

import codecs
import re

from generator.base.diagnostics import Problem, listing
from generator.base.files.encodings import is_utf_8
from generator.content.names import field_name
from generator.content.read.doubtful_cells import FAILED_FORMULA
from generator.content.tree import Map, Seq

# What a sheet shows while its formulas are being worked out.
_LOADING = re.compile(
    r"(loading|wird geladen|chargement|cargando|carregando|caricamento|загрузка)[\w ]*(\.{3}|…)", re.I
)


def text_to_keep(body: bytes, charset: str, encoding: str | None) -> bytes:
    """A file can't keep the charset that its reply declared, so it is saved as the set will read it."""
    is_unicode = is_utf_8(body) and b"\0" not in body  # Many servers call every file Latin-1.
    declared = "utf-8-sig" if is_unicode else charset
    if not declared or declared == "utf-8" or (is_unicode and not encoding):
        return body
    try:
        is_latin = codecs.lookup(declared).name in ("iso8859-1", "ascii")  # As browsers read these.
        text = body.decode("cp1252" if is_latin else declared)
    except (LookupError, ValueError) as error:
        message = f"The reply can't be read as '{declared}', which it claims to be."
        raise Problem("pull-failed", None, message, "Have the file saved as UTF-8.") from error
    try:
        return text.encode(encoding or "utf-8-sig")
    except (LookupError, ValueError) as error:
        raise Problem("pull-failed", None, f"The reply can't be kept as {encoding}.", "Remove `encoding`.") from error


def require_same_table(before: Seq, after: Seq, file: str) -> None:
    """Any of its headings or its rows may have changed, but not most of both."""
    old, new = ([row for row in table if isinstance(row, Map) and row] for table in (before, after))
    for row in new:
        waiting = [str(value) for key, value in row.items() if _LOADING.fullmatch(str(value)) and key != "name"]
        if all(_LOADING.fullmatch(str(value)) or FAILED_FORMULA.fullmatch(str(value)) for value in row.values()):
            waiting = list(map(str, row.values()))
        if waiting:
            message = f"{row.place.cell} of the reply says '{waiting[0]}', so {file} was left as it is."
            raise Problem("pull-failed", None, message, "Open the sheet, see that its formulas work, and pull again.")
    if not old or not new:
        return
    were, are = ({field_name(key) for key in rows[0].blanks} for rows in (old, new))
    cells = {str(value) for row in new for value in row.values()}
    rows_kept = sum(str(next(iter(row.values()))) in cells for row in old)
    if len(were & are) <= len(were) / 2 and rows_kept <= len(old) / 2:
        message = f"The reply is not the table in {file}, which was left as it is. "
        message += f"Its headings are {listing(new[0].blanks)}, in place of {listing(old[0].blanks)}."
        hint = f"See that the link is to the right tab, and try again. If the table is really new, delete {file} first."
        raise Problem("pull-failed", None, message, hint)
