"""Output whose encoding lacks some of our characters, as a pipe's does on Windows."""

import codecs
import io
import sys

_STAND_INS = {"█": "#", "…": "...", "–": "-", "—": "-", "−": "-", "‘": "'", "’": "'", "×": "x", "→": "->", "·": "."}


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    """A game's own letters may be lacking too, and have no stand-in."""
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(_STAND_INS.get(character, "?") for character in lacking), error.end


def keep_output_readable() -> None:
    codecs.register_error("stand-in", _stand_in)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="stand-in")
