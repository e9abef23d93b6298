import re
from functools import cache

import pytest

from generator.base.language.grammar import plural_categories
from generator.base.language.phrasebook import CATALOGUES, PLACEHOLDER, Language, catalogue
from tests.base.language.sentences import ROOT, our_sentences

CODES = sorted(path.stem for path in CATALOGUES.glob("*.yaml"))
said = cache(our_sentences)


def test_german_french_and_spanish_are_shipped_and_marked_as_model_translated():
    assert CODES == ["de", "es", "fr"]
    assert all("Model-translated" in (CATALOGUES / f"{code}.yaml").read_text(encoding="utf-8") for code in CODES)


@pytest.mark.parametrize("code", CODES)
def test_a_catalogue_has_every_sentence_and_no_other(code):
    """A sentence that is added or reworded must be put in each file of templates/languages/."""
    assert set(catalogue(code)) == set(said())


@pytest.mark.parametrize("code", CODES)
def test_each_form_keeps_the_placeholders_and_the_bold(code):
    for english, translated in catalogue(code).items():
        forms, model = translated.split("|"), english.split("|")[0]
        assert len(forms) in ((1, len(plural_categories(code))) if "|" in english else (1,)), english
        for form in forms:
            assert set(PLACEHOLDER.findall(form)) == set(PLACEHOLDER.findall(model)), english
            assert form.count("**") == model.count("**"), english


@pytest.mark.parametrize("page", ["front-page.html", "steps/*.html", "changes.html"])
def test_a_page_has_no_words_but_those_that_it_says(page):
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "templates" / "reports").glob(page))
    assert source
    bare = re.sub(r"<[^>]*>", " ", re.sub(r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}", " ", source, flags=re.DOTALL))
    assert re.findall(r"[A-Za-z]{3,}", re.sub(r"[\w-]+\.(pdf|html)|SVG|DXF", "", bare)) == []


def test_a_sentence_is_counted_by_the_rules_of_its_language():
    cards = "{count} card|{count} cards"
    assert [Language(code).say(cards, count=0) for code in ("en", "de-AT", "fr")] == ["0 cards", "0 Karten", "0 carte"]
    polish = Language("pl", {cards: "{count} karta|{count} karty|{count} kart"})
    assert [polish.say(cards, count=n) for n in (1, 2, 5, 22)] == ["1 karta", "2 karty", "5 kart", "22 karty"]


def test_a_value_is_never_read_as_a_placeholder():
    assert Language("de").say("{name}: tile {number}", name="{number}", number=2) == "{number}: Teil 2"
