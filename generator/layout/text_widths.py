"""A layout's `part.widths`, for the choices that `auto` can't make, such as leaving out what has no room."""

from collections.abc import Iterator, Mapping
from types import MappingProxyType

from generator.base.diagnostics import OverLimit, Problem
from generator.base.units import MM_PER_POINT
from generator.content.quoting.bilingual import as_shown
from generator.content.quoting.steps import spend
from generator.content.quoting.values import printed
from generator.graphics.text.fitting import TextSetter
from generator.graphics.text.style import TextStyle, Typography

_STYLES = {"text": TextStyle(), "bold": TextStyle(bold=True), "title": TextStyle(font="title")}
_USUAL_LETTER_MM = MM_PER_POINT / 2


class _Widths(Mapping[object, float]):
    """For any text, the millimetres that its longest line takes at 1 pt. Templates can look up, but not call."""

    def __init__(self, setter: TextSetter, style: TextStyle) -> None:
        self._setter, self._style = setter, style

    def __getitem__(self, value: object) -> float:
        text = printed(as_shown(value))
        spend(len(text))
        try:
            return self._setter.passage(text, self._style, Typography()).width(1) if text else 0
        except OverLimit:
            raise
        except Problem:
            return len(text) * _USUAL_LETTER_MM  # It is reported where it is drawn.

    def __iter__(self) -> Iterator[object]:
        return iter(())

    def __len__(self) -> int:
        return 0


def text_widths(setter: TextSetter) -> Mapping[str, Mapping[object, float]]:
    return MappingProxyType({name: _Widths(setter, style) for name, style in _STYLES.items()})
