"""What our own web pages share: their templates and their lettering."""

import string
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from generator.render.web_fonts import font_face
from generator.resources import TEMPLATES
from generator.text.fonts import Fonts

_CHARACTERS = string.printable + "‘’“”×·–…"


@cache
def _templates() -> Environment:
    # With the same syntax settings as a game's templates, Jinja reuses their lexer, which is slow to make.
    return Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        optimized=False,
        keep_trailing_newline=True,
    )


def render(template: str, /, **values: object) -> str:
    return _templates().get_template(template).render(values)


def style_sheet(name: str, characters: str = "") -> str:
    """A file from templates/, after the fonts Title and Text, which are cut down to ASCII and these characters."""
    fonts, wanted = Fonts(), _CHARACTERS + characters
    rules = [
        font_face(family.title(), fonts.font(family, bold=weight > 400), wanted, f"font-weight:{weight};") + "\n"
        for family, weight in (("title", 400), ("text", 400), ("text", 700))
    ]
    return "".join(rules) + (TEMPLATES / name).read_text(encoding="utf-8")
