import pytest

from generator.base.diagnostics import OverLimit, Problem
from generator.content.quoting.templates import Template, expression
from generator.content.quoting.values import typed

SCOPE = {"n": typed("010"), "no": typed("No"), "card": {"items": "swords", "copy": "text"}, "blank": ""}


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        ("{{ n }} {{ n + 1 }} {{ n / 2 }} {{ n ~ '!' }}", "010 11 5 010!"),
        ("{{ n == 10 }} {{ n == '010' }} {{ n > 9 }}", "True True True"),
        ("{{ no }} {{ 'on' if no else 'off' }} {{ no is given }} {{ blank is given }}", "No off True False"),
        (
            "{% for word in ['Radish', 'Berry', 'Key', 'Monarch'] %}{{ 2 | noun(word) }}.{% endfor %}",
            "Radishes.Berries.Keys.Monarchs.",
        ),
        ("{{ card.items }} {{ card.copy }}", "swords text"),
        (
            "{{ 1 | plural('Injury', 'Injuries') }}, {{ 2 | plural('card') }}, {{ 2 | noun('card') }}",
            "1 Injury, 2 cards, cards",
        ),
        (
            "{{ 2 | words }} {{ 12 | ordinal }} {{ 22 | ordinal }} {{ -1 | signed }} {{ 7 | signed }}",
            "two 12th 22nd −1 +7",
        ),
        ("{{ '★' * 3 }} {{ n | length }} {{ 'a\\nb' | lines }}", "★★★ 3 2"),
        ("{{ [5, 4, 3] | join(', ', ' and ') }}", "5, 4 and 3"),
        ("{{ 'red' | lighter(1) }} {{ 'navy' | readable }}", "#ffffff #ffffff"),
        ("{% for i in range(3) %}{{ loop.index }}{% endfor %}{{ 'x' if blank }}", "123"),
        ("{{ missing | default('a') }} {{ card.missing is given }}", "a False"),
    ],
)
def test_templates_print(source, printed):
    assert Template(source).render(SCOPE) == printed


@pytest.mark.parametrize(
    "source",
    [
        "{{ crad }}",
        "{{ crad.items }}",
        "{{ card.itmes }}",
        "{{ crad + 1 }}",
        "{{ crad | upper }}",
        "{{ crad | plural('a') }}",
    ],
)
def test_a_wrong_name_is_an_error_at_its_line_with_the_nearest(source):
    with pytest.raises(Problem) as raised:
        Template(f"one\ntwo {source}", "f.md").render(SCOPE)
    assert (raised.value.code, raised.value.place.line) == ("unknown-name", 2)
    assert "Did you mean" in raised.value.hint


def test_a_condition_needs_no_braces():
    assert expression("n > 2").value(SCOPE) is expression("{{ n > 2 }}").value(SCOPE) is True


@pytest.mark.parametrize(
    "source",
    [
        "{{ ''.__class__ }}",
        "{{ card['__class__'] }}",
        "{{ 'a'.ljust(10) }}",
        "{{ range.__globals__ }}",
        "{{ self }}",
        "{{ lipsum() }}",
        "{{ 'a' | attr('upper') }}",
        "{{ '%9s' % 'a' }}",
        "{{ ['a'] | map(attribute='upper') | join }}",
        "{% include 'x' %}",
        "{% macro m() %}{% endmacro %}",
    ],
)
def test_no_code_can_be_reached(source):
    with pytest.raises(Problem):
        Template(source).render(SCOPE)


@pytest.mark.parametrize(
    "source",
    [
        "{{ 9 ** (9 ** 9) }}",
        "{{ 'a' * 10 ** 10 }}",
        "{{ range(10 ** 12) | length }}",
        "{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}",
        "{% set a = 'xx' %}" + "{% set a = a ~ a %}" * 60,
        "{% set a = 'xx' %}" + "{% set a = a + a %}" * 60,
        "{% set a = [1] %}" + "{% set a = [a, a] %}" * 60 + "{{ a | string }}",
        "{% set a = 99 %}" + "{% set a = a * a %}" * 60,
        "{% set a = 'x' * 50000 %}{{ a | replace('x', a) }}",
        "{% set a = 'x' * 50000 %}{{ a | join(a) }}",
        "{{ " + "(" * 2000 + "1" + ")" * 2000 + " }}",
    ],
)
def test_runaway_work_is_refused(source):
    with pytest.raises(OverLimit, match="limit"):
        Template(source).render(SCOPE)
