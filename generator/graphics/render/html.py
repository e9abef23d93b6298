"""What our own web pages share: their templates and their lettering."""

import re
import string
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from generator.base.language.phrasebook import Language, Say, catalogue, our_sentences
from generator.base.resources import TEMPLATES
from generator.graphics.render.web_fonts import font_face
from generator.graphics.text.fonts import Fonts
from generator.graphics.text.scripts import runs_right_to_left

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


def page_say(language: Language) -> Say:
    """It gives HTML, in which **bold** is bold."""

    def say(sentence: str, /, **values: object) -> Markup:
        pattern = re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", str(escape(language.pattern(sentence, values.get("count")))))
        safe = {name: value if type(value) is float else escape(value) for name, value in values.items()}
        return Markup(language.filled(pattern, safe))

    return say


def in_language(language: Language) -> dict[str, object]:
    """What a page's template needs to be written in the kit's language."""
    code = language.code if language.code != "en" and _is_mostly_in(language) else "en-GB"
    return {"say": page_say(language), "language": code, "direction": Markup(' dir="rtl"' * runs_right_to_left(code))}


def _is_mostly_in(language: Language) -> bool:
    """A page that falls back on English must not run from right to left."""
    if language.is_english or catalogue(language.code):
        return True
    return 2 * len(our_sentences() & language.phrases.keys()) > len(our_sentences())


def letters_of(language: Language) -> str:
    """All that its sentences may need from a font."""
    return "".join(sorted(set("".join([*catalogue(language.code).values(), *language.phrases.values()]))))


def style_sheet(name: str, characters: str = "") -> str:
    """A file from templates/, after the fonts Title and Text, which are cut down to ASCII and these characters."""
    fonts, wanted = Fonts(), _CHARACTERS + characters
    rules = [
        font_face(family.title(), fonts.font(family, bold=weight > 400), wanted, f"font-weight:{weight};") + "\n"
        for family, weight in (("title", 400), ("text", 400), ("text", 700))
    ]
    return "".join(rules) + (TEMPLATES / name).read_text(encoding="utf-8")
