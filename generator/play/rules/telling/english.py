"""The little English grammar that lets a designer's own words stand in a sentence."""

import re

_PARTICLES = ("from", "with", "to", "on", "at", "for", "up", "out", "off", "away", "back", "down", "over", "aside")
_IRREGULAR = {"have": "has", "be": "is"}
_PARTICIPLE = re.compile(r"\w+[^e]ed|taken|won|spent|kept|chosen|drawn|built|bought|sold|held|lost|stolen|hidden")
_NEEDS_NO_ARTICLE = re.compile(r"(the|an?) .*|.*\D \d+\)?|\S+['’]s .*", re.IGNORECASE)
_VOWEL_SOUND = re.compile(r"(?!uni|us[eu]|eu|one\b)[aeiou]|hour|heir|hono|8|1[18]\b", re.IGNORECASE)
_SUBJECT = re.compile(r"\{player\} (\w+)")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def takes_an_object(purpose: str) -> bool:
    """`play` and `draw from` do, and `put on your deck` doesn't."""
    return all(word in _PARTICLES for word in purpose.lower().split()[1:])


def third_person(purpose: str) -> str:
    verb, space, rest = purpose.partition(" ")
    if verb in _IRREGULAR:
        return _IRREGULAR[verb] + space + rest
    stem = re.sub(r"(?<=[^aeiou])y$", "ie", verb)
    return stem + ("es" if re.search(r"(s|sh|ch|x|z|[^o]o)$", stem) else "s") + space + rest


def said_of_you(sentence: str) -> str:
    """One of our own sentences, with the verb after {player} as it goes with "you"."""

    def plain(found: re.Match[str]) -> str:
        return "{player} " + ("are" if found[1] == "is" else re.sub(r"(?<=ss)es$|(?<=go)es$|s$", "", found[1]))

    return _SUBJECT.sub(plain, sentence)


def said_of_them(words: str) -> str:
    return re.sub(r"\byour\b", "their", words)


def with_article(name: str, is_unique: bool) -> str:
    if _NEEDS_NO_ARTICLE.fullmatch(name):
        return name
    return f"{'the' if is_unique else 'an' if _VOWEL_SOUND.match(name) else 'a'} {name}"


def as_noun(pile: str) -> str:
    return f"{pile} pile" if _PARTICIPLE.fullmatch(pile.lower()) else pile


def is_plural(noun: str) -> bool:
    return bool(re.search(r"[^su]s$", noun))
