"""The filters whose words depend on the language."""

import re
from typing import Literal

from generator.base.diagnostics import Problem, counted
from generator.base.language.codes import family
from generator.content.quoting.bilingual import counting_language
from generator.content.quoting.values import printed

_WORDS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_ADD_S_TO_A_VOWEL = ("ca", "es", "fr", "gl", "pt")


def noun(number: float, one: str, many: str = "", *more: str) -> str:
    language = counting_language()
    if language.is_english:
        return counted(number, one, many or _several(str(one))).partition(" ")[2]
    from generator.base.language.grammar import plural_categories, plural_form

    forms = [printed(form) for form in (one, many, *more) if printed(form)] or [""]
    if len(forms) == 1 and family(language.code) in _ADD_S_TO_A_VOWEL and re.fullmatch(r"\w*[aeoé](?<!ão)", forms[0]):
        forms.append(f"{forms[0]}s")
    # A language with a single form, such as Japanese, needs no more.
    if len(forms) < len(plural_categories(language.code)) and abs(number) != 1:
        count = len(plural_categories(language.code))
        message = f"A noun has {count} forms in '{language.code}', and we can't tell the rest from '{forms[0]}'."
        hint = 'Give each form, like {{ n | plural("Karte", "Karten") }}, even where they are alike.'
        raise Problem("no-plural", None, message, hint)
    return plural_form(language.code, number, forms)


def _several(one: str) -> str:
    if re.search(r"(s|sh|x|z|ch)$", one) and not re.search(r"(monarch|[mp]atriarch|stomach|och|[mt]ech)$", one.lower()):
        return f"{one}es"
    return re.sub(r"(?<=[b-df-hj-np-tv-z])y$", "ie", one) + "s"


def plural(number: float, one: str, many: str = "", *more: str) -> str:
    return f"{number} {noun(number, one, many, *more)}"


def words(number: int, form: object = "") -> str:
    if not (isinstance(number, int) and 0 <= number < len(_WORDS)):
        return printed(number)
    if (language := counting_language()).is_english:
        return _WORDS[number]
    from generator.base.language.grammar import spelt

    return spelt(language.code, int(number), printed(form))


def ordinal(number: int, form: object = "") -> str:
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    if (language := counting_language()).is_english:
        return f"{number}{ending}"
    from generator.base.language.grammar import ordinal_in_figures

    return ordinal_in_figures(language.code, number, printed(form))


def in_a_list(words: list[str], between: str, last: str | None) -> str:
    """A comma, " and " and " or " stand for the language's own."""
    if not (language := counting_language()).is_english and words:
        from generator.base.language.grammar import comma, listed

        if last in (" and ", ", and ", " or ", ", or "):
            style: Literal["standard", "or"] = "or" if "or" in last else "standard"
            if between == ", ":
                return listed(language.code, words, style)
            return listed(language.code, [between.join(words[:-1]), words[-1]] if words[1:] else words, style)
        between = comma(language.code) if between == ", " else between
    return between.join(words[:-1]) + last + words[-1] if last and len(words) > 1 else between.join(words)
