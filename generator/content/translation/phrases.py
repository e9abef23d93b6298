"""`phrases`: translations that are found by the text itself, such as a layout's words and our own sentences."""

from collections.abc import Iterable

from generator.base.diagnostics import Place, Report, listing
from generator.base.files.folder import Folder
from generator.base.language.phrasebook import PHRASES, PLACEHOLDER, Gap, Language, phrase_key
from generator.content.quoting.bilingual import as_original, as_shown
from generator.content.quoting.printed_words import printable
from generator.content.read.yaml_file import read_yaml
from generator.content.translation.languages import language_file
from generator.content.tree import BilingualScalar, Map, Scalar, Seq, Tree, bilingual, key_place, mapping, seq


def read_language_file(folder: Folder, code: str, report: Report) -> Map:
    """Empty, if there is none."""
    path = language_file(folder, code)
    return read_yaml(path, report) if path and not folder.is_included(path) else mapping((), Place("languages"))


def own_language(folder: Folder, code: str, report: Report) -> Language:
    """The file for the language that a game is written in can only reword our sentences, and an engine's."""
    phrases = {}
    with report.catching():
        file = read_language_file(folder, code, report)
        phrases = read_phrases(file, report)
        if others := [key for key in file if key != PHRASES]:
            message = f"The game is written in '{code}', so only `{PHRASES}` is read from this file."
            hint = "If it is written in another language, give that as `language` in game.yaml."
            report.note("unused-translation", key_place(file, others[0]), message, hint)
    return Language(code, phrases)


def read_phrases(file: Map, report: Report) -> dict[str, str]:
    given, phrases = file.get(PHRASES, Map()), dict[str, str]()
    hint = 'Write each like "Your turn": "Du bist dran". A text that starts with { or [ needs quotes.'
    if not isinstance(given, Map):
        report.error("wrong-type", given.place, f"'{PHRASES}' pairs each text with its translation.", hint)
        return phrases
    for text, words in given.items():
        if not isinstance(words, Scalar):
            report.error("wrong-type", words.place, "A phrase's translation must be one text.", hint)
        elif words.strip():
            phrases[phrase_key(text)] = words
    pairs = [(text, words) for text, words in phrases.items() if isinstance(words, Scalar)]
    warn_of_lost_quotes(pairs, report)
    for text, words in pairs:
        if (known := set(PLACEHOLDER.findall(text))) and (extra := set(PLACEHOLDER.findall(words)) - known):
            message = f"'{{{min(extra)}}}' would be printed as it is."
            report.error("unknown-placeholder", words.place, message, f"Keep these as they are: {_braced(known)}.")
    return phrases


def _braced(names: Iterable[str]) -> str:
    return listing(f"{{{name}}}" for name in sorted(names))


def warn_of_lost_quotes(pairs: Iterable[tuple[str, Scalar]], report: Report) -> None:
    """Once for each value, however many translations leave it out."""
    lost: dict[str, dict[Place, Place]] = {}
    for text, words in pairs:
        if "{" in text:
            names = [f"{{{{ {name} }}}}" for name in printable(str(text)).quotes - printable(str(words)).reads]
            names += [f"{{{name}}}" for name in set(PLACEHOLDER.findall(text)) - set(PLACEHOLDER.findall(words))]
            for name in sorted(names):
                lost.setdefault(name, {}).setdefault(words.place.whole_line, words.place)
    for name, by_line in lost.items():
        first, *others = by_line.values()
        more = listing(place.cell or f"line {place.line}" for place in others)
        message = f"This translation leaves out {name}, which the original quotes." + f" See also {more}." * bool(more)
        report.warning("lost-quote", first, message, "Quote it too, so that the translation follows when it changes.")


def by_phrase(text: Scalar, language: Language, path: tuple[str, ...] = ()) -> Scalar:
    """Translated, or else marked as a gap if it has words. The `path` is where its translation would best go."""
    original = str(as_original(text))
    if isinstance(text, BilingualScalar) or not original:
        return text
    if isinstance(words := language.phrase(original), Scalar):
        return bilingual(words, original, words.place)
    if not printable(original).has_words:
        return text
    gap = Gap(path or (PHRASES, phrase_key(original)), as_shown(original), text.place)
    return bilingual(text, original, text.place, frozenset([gap]))


def with_phrases(layout: Map, language: Language) -> Map:
    """A layout, with the words of its elements and its defaults translated."""

    def walked(tree: Tree, is_wording: bool) -> Tree:
        if isinstance(tree, Scalar):
            return by_phrase(tree, language) if is_wording else tree
        if isinstance(tree, Seq):
            return seq((walked(entry, is_wording) for entry in tree), tree.place)
        return mapping(
            ((key, walked(value, is_wording or is_text(key, value))) for key, value in tree.items()), tree.place
        )

    def is_text(key: str, value: Tree) -> bool:
        return key in ("text", "table") and isinstance(value, Scalar)

    return mapping(((key, walked(value, key == "defaults")) for key, value in layout.items()), layout.place)
