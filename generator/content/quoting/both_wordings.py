"""In a translation each template is filled in twice: for players to read, and as the game was written."""

import re
from collections.abc import Mapping
from typing import Any

from generator.base.language.phrasebook import spoken
from generator.content.quoting.bilingual import Bilingual, as_original, as_shown, reading
from generator.content.quoting.templates import Template, template
from generator.content.quoting.values import is_template

_IN_AN_ICON = re.compile(r"(?<!\w)(:[\w-]*\{\{)([^{}]+)(\}\}[\w-]*:)")


def quoting(text: str) -> Template:
    """The template of a game's text, in the language that is being spoken."""
    return _BilingualTemplate(text) if spoken().source else template(text)


class _BilingualTemplate(Template):
    def __init__(self, text: str) -> None:
        # An icon's name, as in :{{ suit }}:, is not for players to read.
        self._wordings = _IN_AN_ICON.sub(r"\1(\2) | original\3", as_shown(text)), str(as_original(text))
        self.source = text
        self._gaps = text.gaps if isinstance(text, Bilingual) else frozenset()
        parts = [template(each) for each in self._wordings if is_template(each)]
        self.inputs = tuple({each for part in parts for each in part.inputs})
        self.names = frozenset(name for part in parts for name in part.names)
        self.filters = frozenset(name for part in parts for name in part.filters)
        self._own = set(self.names.difference(*(part.needed_names for part in parts)))

    def render(self, scope: Mapping[str, Any]) -> str:
        shown, original = self._wordings
        with reading(counts_as_source=bool(self._gaps)) as gaps:
            shown = template(shown).render(scope) if is_template(shown) else shown
        with reading(is_original=True):
            original = template(original).render(scope) if is_template(original) else original
        gaps |= self._gaps
        return Bilingual.of(shown, original, frozenset(gaps)) if gaps or shown != original else shown
