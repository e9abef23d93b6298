"""Languages' codes, such as de and pt-BR."""

import re

from generator.base.diagnostics import Unusable

_CODE = re.compile(r"([a-z]{2,3})((?:-[a-z0-9]{2,8}){0,4})", re.IGNORECASE | re.ASCII)


def language_code(typed: str) -> str | None:
    """In its usual spelling, so that PT_br and pt-BR name one folder. None if it isn't shaped like a code."""
    found = _CODE.fullmatch(typed.strip().replace("_", "-"))
    if not found:
        return None
    rest = [{2: part.upper(), 4: part.title()}.get(len(part), part) for part in found[2].lower().split("-")[1:]]
    return "-".join([found[1].lower(), *rest])


def required_code(typed: str) -> str:
    if code := language_code(typed):
        return code
    hint = "Give its code, like en for English, de for German or pt-BR for Brazilian Portuguese."
    raise Unusable("bad-value", None, f"'{typed}' is not a language's code.", hint)


def family(code: str) -> str:
    return code.partition("-")[0]


def with_parents(code: str) -> list[str]:
    """pt-BR, and then pt."""
    parts = code.split("-")
    return ["-".join(parts[:length]) for length in range(len(parts), 0, -1)]
