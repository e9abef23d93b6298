import subprocess
import sys

import pytest

from generator.base.diagnostics import Problem
from generator.base.language.codes import language_code
from generator.base.language.phrasebook import Language, speaking
from generator.content.quoting.templates import template

CASES = [
    ("en", "{{ 0 | words }} {{ 2 | plural('card') }} {{ 22 | ordinal }}", "no 2 cards 22nd"),
    ("en-US", "{{ ['a', 'b', 'c'] | join(', ', ' and ') }}", "a, b and c"),
    ("de", "die {{ 3 | words }} {{ 3 | noun('Karte', 'Karten') }}, {{ 13 | words }}", "die drei Karten, 13"),
    ("de", "{{ 1 | words('feminine') }} {{ 1 | plural('Karte', 'Karten') }} {{ 3 | ordinal }}", "eine 1 Karte 3."),
    ("de", "{{ ['a', 'b', 'c'] | join(', ', ' and ') }}; {{ [1, 2] | join(', ', ' or ') }}", "a, b und c; 1 oder 2"),
    ("de", "{{ ['a', 'b'] | join }}; {{ ['a', 'b'] | join(', ', ' sowie ') }}{{ [] | join }}", "a, b; a sowie b"),
    ("fr", "{{ 0 | plural('carte') }}, {{ 2 | plural('carte') }}", "0 carte, 2 cartes"),
    ("fr", "{{ 1 | ordinal }} {{ 1 | ordinal('feminine') }} {{ 2 | ordinal }}", "1er 1re 2e"),
    ("es-MX", "{{ 2 | ordinal }} {{ 7 | words }}", "2.º siete"),
    ("ru", "{% for n in [21, 3, 11] %}{{ n | noun('карта', 'карты', 'карт') }} {% endfor %}", "карта карты карт "),
    ("ja", "{{ 2 | noun('枚') }}{{ ['火', '水'] | join }}{{ 3 | ordinal }}", "枚火、水第3"),
    ("qqq", "{{ 3 | words }} {{ 2 | plural('a', 'b') }}", "3 2 b"),
]


@pytest.mark.parametrize(("code", "source", "expected"), CASES)
def test_filters_follow_the_language(code, source, expected):
    with speaking(Language(code)):
        assert template(source).render({}) == expected


def test_a_german_plural_is_not_guessed():
    with speaking(Language("de")):
        assert template("{{ 1 | plural('Karte') }}").render({}) == "1 Karte"
        with pytest.raises(Problem, match="can't tell the rest from 'Karte'"):
            template("{{ 2 | plural('Karte') }}").render({})
        with pytest.raises(Problem, match="no form 'female'"):
            template("{{ 1 | words('female') }}").render({})


def test_a_code_has_one_spelling():
    assert [language_code(each) for each in ("PT_br", "zh-hant", "../de", "German")] == ["pt-BR", "zh-Hant", None, None]


def test_english_loads_neither_library():
    script = (
        "import sys; from generator.content.quoting.templates import template;"
        """template("{{ 2|words }}{{ 2|plural('a') }}{{ 2|ordinal }}{{ [1]|join }}{{ 'x'|say }}").render({});"""
        "print({'babel', 'unicode_rbnf'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "set()\n"
