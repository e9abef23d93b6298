"""A designer's titles, without the markup that a card would act on."""

from collections.abc import Callable

from generator.graphics.text.collect import Look, Markup, Vocabulary


def unmarked(text: str, has_icon: Callable[[str], bool]) -> str:
    """An icon is left out, unless there is nothing else. One that doesn't exist stays as typed."""
    found = Markup(has_icon, Vocabulary()).spans(text, Look())
    words = "".join((" " if has_icon(each.text) else f":{each.text}:") if each.is_icon else each.text for each in found)
    return " ".join(words.split() or [each.text for each in found if each.is_icon])
