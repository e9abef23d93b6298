"""Text that runs on from one face to the next."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial

from generator.base import limits
from generator.graphics.text.collect import Spans
from generator.graphics.text.style import TextStyle
from generator.layout.drawn import Drawn
from generator.layout.elements import Element
from generator.layout.face import Face
from generator.layout.face_names import FaceNames
from generator.layout.flow.lettering import largest_scale, points_at
from generator.layout.flow.state import Carried, Flow
from generator.layout.item_messages import Message, has_errors
from generator.layout.values import filled_in, is_shown

Page = tuple[Face, tuple[Message, ...]]
DrawPage = Callable[[int, int, Flow], Page]
"""Takes the page's number, and how many there are."""

_SCALES = 32


def left_over(drawn: Drawn, names: FaceNames, carried: Carried) -> tuple[tuple[Element, str | Spans], ...]:
    """Of a whole face. A text that got no room at all was never drawn, and so is left whole."""
    rest: dict[Element, str | Spans] = dict(_continuing(Drawn(drawn.element, drawn.size, drawn.drawer), names))
    return tuple({**rest, **carried.rest, **dict(drawn.left_over)}.items())


def _continuing(scratch: Drawn, names: FaceNames, holder: Element | None = None) -> Iterator[tuple[Element, str]]:
    for child in (holder or scratch.element).children:
        if child.holds_continuing and is_shown(scratch, child, names):
            keys = filled_in(scratch, child.fixed, child.words, names) if child.fixed.get("continues") else {}
            if text := keys.get("text"):
                yield child, text
            yield from _continuing(scratch, names, child)


def pages_of(draw: DrawPage, flow: Flow) -> list[Page]:
    """As few as hold the text at its floor, with it then as large as that many allow.

    A layout may change with the number of pages, so each number is tried from the first page.
    """
    whole = draw(1, 1, flow)
    errors = {message.code for message in whole[1] if message.severity == "error"}
    if errors != {"text-overflow"}:
        return [whole]

    attempts: dict[tuple[int, bool], list[tuple[float, set[TextStyle], list[Page]]]] = defaultdict(list)

    def attempt(count: int, scale: float, is_trial: bool) -> list[Page]:
        for earlier, styles, pages in attempts[count, is_trial]:
            if all(points_at(style, scale) == points_at(style, earlier) for style in styles):
                return pages
        styles, pages = set(), []
        while len(pages) < count and not (pages and has_errors(pages[-1][1])):
            carried = Carried(dict(pages[-1][0].left_over) if pages else {}, scale, is_trial, styles)
            pages.append(draw(len(pages) + 1, count, flow._replace(carried=carried)))
        attempts[count, is_trial].append((scale, styles, pages))
        return pages

    def fits(count: int, scale: float, is_trial: bool = False) -> bool:
        face, messages = attempt(count, scale, is_trial)[-1]
        return not has_errors(messages) and not any(rest for _, rest in face.left_over)

    for count in range(2, limits.FACES_OF_AN_ITEM + 1):
        if fits(count, 0, True) or has_errors(attempt(count, 0, True)[-1][1]):
            scale = largest_scale(partial(fits, count, is_trial=True), steps=_SCALES) or 0
            if not fits(count, scale):  # Once it is set, it has a fault, such as being clipped.
                scale = largest_scale(partial(fits, count), steps=_SCALES) or 0
            pages = attempt(count, scale, False)
            return pages[-1:] if has_errors(pages[-1][1]) else pages
    element = next(element for element, rest in attempt(count, 0, True)[-1][0].left_over if rest)
    text = f"'{element.name}' doesn't end within the limit of {limits.FACES_OF_AN_ITEM} faces."
    reads = frozenset(element.quoted["text"].template.names if "text" in element.quoted else ())
    hint = "Shorten the text, or give it a larger box on the later faces."
    return [(whole[0], (Message("error", "text-overflow", element.place, text, hint, reads=reads),))]
