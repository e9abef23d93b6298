"""Plurals, numbers and lists by Unicode's locale data (CLDR). English never comes here, so it loads neither library."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Literal

from babel import Locale, UnknownLocaleError
from babel.lists import format_list
from babel.numbers import format_decimal

from generator.base.diagnostics import Problem, choices
from generator.base.language.codes import family, with_parents

_CATEGORIES = ("zero", "one", "two", "few", "many", "other")
_CARDINAL = "spellout-cardinal-"
# Neither library writes ordinals in figures rightly. Masculine, then feminine; most languages write "3."
_ORDINALS = {
    "es": ("{}.º", "{}.ª"),
    "fr": ("{}e",),
    "id": ("ke-{}",),
    "it": ("{}º", "{}ª"),
    "ja": ("第{}",),
    "ko": ("{}번째",),
    "nl": ("{}e",),
    "pt": ("{}º", "{}ª"),
    "ru": ("{}-й", "{}-я"),
    "sv": ("{}:e",),
    "th": ("ที่ {}",),
    "uk": ("{}-й", "{}-а"),
    "vi": ("thứ {}",),
    "zh": ("第{}",),
}
_FIRST_ORDINALS = {"fr": ("{}er", "{}re"), "sv": ("{}:a",)}


@lru_cache(maxsize=32)
def _known_locale(code: str) -> Locale | None:
    for each in with_parents(code):
        try:
            return Locale.parse(each, sep="-")
        except (UnknownLocaleError, ValueError):
            continue
    return None


def _locale(code: str) -> Locale:
    """A language that Unicode doesn't know counts as English does."""
    return _known_locale(code) or Locale("en")


@lru_cache(maxsize=32)
def plural_categories(code: str) -> tuple[str, ...]:
    """Those of whole numbers, from the singular upwards: one and other in German; one, few and many in Polish."""
    used = set(map(_locale(code).plural_form, range(200)))
    return tuple(category for category in _CATEGORIES if category in used)


def plural_form(code: str, number: float, forms: Sequence[str]) -> str:
    """With fewer forms than the language has, they are taken for the singular and the rest."""
    categories, category = plural_categories(code), _locale(code).plural_form(abs(number))
    if len(forms) < len(categories):
        return forms[0] if category == "one" else forms[-1]
    return forms[categories.index(category)] if category in categories else forms[-1]


@lru_cache(maxsize=32)
def _speller(code: str) -> Any:
    from unicode_rbnf import RbnfEngine

    known = RbnfEngine.get_supported_languages()
    names = [name.replace("-", "_") for name in with_parents({"nb": "no"}.get(code, code))]
    return next((RbnfEngine.for_language(name) for name in names if name in known), None)


def spelt(code: str, number: int, form: str) -> str:
    """In figures, where there are no rules. A `form`, such as feminine, does nothing in a language that has none."""
    if (speller := _speller(code)) is None:
        return str(number)
    forms = [name.removeprefix(_CARDINAL) for name in speller.rulesets if name.startswith(_CARDINAL)]
    if form and forms and form not in forms:
        raise Problem("bad-value", None, f"Numbers have no form '{form}' in this language.", choices(form, forms))
    result = speller.format_number(number, ruleset_names=[_CARDINAL + form] if form and forms else None)
    return str(result.text)


def ordinal_in_figures(code: str, number: int, form: str) -> str:
    patterns = _ORDINALS.get(family(code), ("{}.",))
    if _locale(code).ordinal_form(abs(number)) == "one":
        patterns = _FIRST_ORDINALS.get(family(code), patterns)
    return patterns[-1 if form == "feminine" else 0].format(number)


def listed(code: str, words: Sequence[str], style: Literal["standard", "or"]) -> str:
    return format_list(words, style, _locale(code))


def comma(code: str) -> str:
    return _locale(code).list_patterns["standard"]["middle"].format("", "")  # type: ignore[no-any-return]


def in_figures(code: str, number: float) -> str:
    return format_decimal(number, locale=_locale(code))
